add_executable(small_models verify/tools/small_models.c)
target_link_libraries(small_models PRIVATE goldframe::goldframe)
