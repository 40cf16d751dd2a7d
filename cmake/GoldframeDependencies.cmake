# The libraries that goldframe links, for its own build and for projects that find the package.
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GOLDFRAME_JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
pkg_check_modules(GOLDFRAME_SDL2 QUIET IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(GOLDFRAME_CHECK QUIET IMPORTED_TARGET GLOBAL check)
