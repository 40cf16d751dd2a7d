add_executable(bench bench.c measure.c programs.c)
target_include_directories(bench PRIVATE ../src)
target_compile_definitions(bench PRIVATE _DEFAULT_SOURCE _DARWIN_C_SOURCE
                           SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(bench PRIVATE built_in_models goldframe::preview)
