# The libraries that goldframe links, for its own build and for projects that find the package.
if(MINGW) # programs are linked statically there
  set(ZLIB_USE_STATIC_LIBS ON)
endif()
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
# The static giflib comes first, since each shared library slows the start of every command.
find_library(GOLDFRAME_GIF_LIBRARY NAMES libgif.a gif REQUIRED)
if(NOT TARGET goldframe::giflib)
  add_library(goldframe::giflib UNKNOWN IMPORTED GLOBAL)
  set_target_properties(goldframe::giflib PROPERTIES IMPORTED_LOCATION "${GOLDFRAME_GIF_LIBRARY}")
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(GOLDFRAME_JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
pkg_check_modules(GOLDFRAME_SDL2 QUIET IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(GOLDFRAME_CHECK QUIET IMPORTED_TARGET GLOBAL check)
