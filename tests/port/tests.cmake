add_subdirectory(port/trail)
add_subdirectory(port/bars)
