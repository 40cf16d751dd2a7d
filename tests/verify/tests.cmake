add_executable(grey verify/tools/grey.c)
target_link_libraries(grey PRIVATE goldframe::goldframe)
