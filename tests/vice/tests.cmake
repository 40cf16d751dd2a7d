add_executable(fake_vice vice/tools/fake_vice.c)
target_compile_definitions(fake_vice PRIVATE _XOPEN_SOURCE=700)

# For test_mutants.sh.
add_executable(film vice/tools/film.c)
target_link_libraries(film PRIVATE test_support)

add_subdirectory(vice/ticker)
