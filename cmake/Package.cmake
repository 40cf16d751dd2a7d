# What `cmake --install` and `cpack` give. No file names the prefix, so the result can be moved.

include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/goldframe")
set(staged "${PROJECT_BINARY_DIR}/package")
file(GLOB modules CONFIGURE_DEPENDS cmake/Goldframe*.cmake cmake/*.c.in)

# Writes the file that find_package reads, for a package that will be in the folder `home`.
function(write_config output home root headers parts)
  file(RELATIVE_PATH headers "${root}" "${headers}")
  file(RELATIVE_PATH parts "${root}" "${parts}")
  file(RELATIVE_PATH root "${home}" "${root}")
  configure_file(cmake/goldframe-config.cmake.in "${output}/goldframe-config.cmake" @ONLY)
  write_basic_package_version_file("${output}/goldframe-config-version.cmake"
                                   COMPATIBILITY SameMajorVersion)
endfunction()

# The build folder is a package too, so that a game can use a goldframe that was never installed.
set(build_package "${PROJECT_BINARY_DIR}/goldframe-package")
write_config("${build_package}" "${build_package}" "${PROJECT_SOURCE_DIR}"
             "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src/parts")
foreach(module IN LISTS modules)
  configure_file("${module}" "${build_package}" COPYONLY)
endforeach()

function(install_library target name description requires)
  install(TARGETS ${target} EXPORT ${name}-targets)
  install(EXPORT ${name}-targets NAMESPACE goldframe:: DESTINATION "${package_dir}")
  export(EXPORT ${name}-targets NAMESPACE goldframe:: FILE "${build_package}/${name}-targets.cmake")
  file(RELATIVE_PATH headers_from_libraries "${CMAKE_INSTALL_FULL_LIBDIR}"
       "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  configure_file(cmake/goldframe.pc.in "${staged}/${name}.pc" @ONLY)
  install(FILES "${staged}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

if(TARGET goldframe-translate)
  install(TARGETS goldframe-translate EXPORT goldframe-targets)
  file(RELATIVE_PATH programs "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_BINDIR}")
  set(translator "\${libdir}/${programs}/goldframe-translate${CMAKE_EXECUTABLE_SUFFIX}")
  string(REGEX REPLACE "\\..*" "" llvm_major "${llvm_version}")
  set(debian_clang ", clang-${llvm_major}")
endif()
list(TRANSFORM CMAKE_DL_LIBS PREPEND " -l" OUTPUT_VARIABLE loader)
if(WIN32)
  list(JOIN windows_link_options " " loader)
  string(PREPEND loader " -lws2_32 ")
endif()
install_library(goldframe_library goldframe "${PROJECT_DESCRIPTION}" "libpng zlib jansson")
if(TARGET goldframe_preview)
  install_library(goldframe_preview goldframe-preview "The preview window of goldframe"
                  "goldframe sdl2")
endif()
foreach(program IN ITEMS goldframe goldframe-preview)
  if(TARGET ${program})
    install(TARGETS ${program})
  endif()
endforeach()

write_config("${staged}" "${CMAKE_INSTALL_FULL_LIBDIR}/cmake/goldframe" "${CMAKE_INSTALL_PREFIX}"
             "${CMAKE_INSTALL_FULL_INCLUDEDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/goldframe/parts")
install(FILES ${modules} "${staged}/goldframe-config.cmake"
              "${staged}/goldframe-config-version.cmake" DESTINATION "${package_dir}")
install(DIRECTORY include/goldframe TYPE INCLUDE)
install(FILES src/parts/playfield.c src/parts/overlay.c src/parts/multiplexer.c src/parts/bullets.c
        DESTINATION "${CMAKE_INSTALL_DATADIR}/goldframe/parts")

# With the libraries that are linked in, a game's project needs nothing but MinGW, CMake and
# pkg-config. Check is left out: none of it is in the programs, and its licence asks for its source.
if(GOLDFRAME_BUNDLE)
  install(DIRECTORY "${GOLDFRAME_BUNDLE}/" DESTINATION . REGEX "/(lib)?[Cc]heck[^/]*$" EXCLUDE)
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VENDOR "The goldframe project")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(\\.git|build[^/]*)(/|$)")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libpng-dev, zlib1g-dev, libjansson-dev, libgif-dev, pkg-config${debian_clang}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, check, libsdl2-dev, cc65, liblapack3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "vice, open-roms")
include(CPack)
