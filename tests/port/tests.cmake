add_subdirectory(port/trail)
add_subdirectory(port/bars)
add_subdirectory(port/flock)
