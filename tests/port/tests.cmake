add_subdirectory(port/trail)
