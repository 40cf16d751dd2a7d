add_executable(misbehaving cli/tools/misbehaving.c)
target_link_libraries(misbehaving PRIVATE goldframe::goldframe)
set_target_properties(misbehaving PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
