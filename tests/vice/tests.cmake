add_executable(fake_vice vice/tools/fake_vice.c)
target_compile_definitions(fake_vice PRIVATE _XOPEN_SOURCE=700)
