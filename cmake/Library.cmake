# goldframe::goldframe, and goldframe::preview where SDL2 is present.

set(generated "${PROJECT_BINARY_DIR}/generated")
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" src/*.c)
list(FILTER library_sources EXCLUDE REGEX "^src/(cli/man|models|preview|translate|runtime/(oscar64|cc65))/")
if(WIN32)
  list(FILTER library_sources EXCLUDE REGEX "^src/platform/posix/")
else()
  list(FILTER library_sources EXCLUDE REGEX "^src/platform/windows/")
endif()

# Each file in src/cli/commands defines gf_command_NAME.
file(GLOB command_files CONFIGURE_DEPENDS src/cli/commands/*.c)
list(TRANSFORM command_files REPLACE ".*/([^/]+)\\.c$" "GF_COMMAND(\\1)" OUTPUT_VARIABLE commands)
list(JOIN commands "\n" commands)
file(CONFIGURE OUTPUT "${generated}/commands.inc" CONTENT "@commands@\n" @ONLY)

add_custom_command(
  OUTPUT "${generated}/font.c"
  COMMAND ${CMAKE_COMMAND} "-DINPUT=${PROJECT_SOURCE_DIR}/assets/font.txt"
          "-DOUTPUT=${generated}/font.c" -P "${PROJECT_SOURCE_DIR}/cmake/Font.cmake"
  DEPENDS assets/font.txt cmake/Font.cmake
  VERBATIM)

function(_goldframe_embed_files output header type folder)
  list(JOIN ARGN "|" names)
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE files)
  add_custom_command(
    OUTPUT "${generated}/${output}"
    COMMAND ${CMAKE_COMMAND} "-DFOLDER=${folder}" "-DFILES=${names}" "-DHEADER=${header}" "-DTYPE=${type}"
            "-DOUTPUT=${generated}/${output}" -P "${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake"
    DEPENDS ${files} cmake/EmbedFiles.cmake
    VERBATIM)
endfunction()

# The project that `new` writes, without what a test run or a build in that folder leaves behind.
set(starter "${PROJECT_SOURCE_DIR}/assets/starter")
file(GLOB_RECURSE starter_files CONFIGURE_DEPENDS RELATIVE "${starter}" "${starter}/*")
list(FILTER starter_files EXCLUDE REGEX "^build|\\.candidate\\.|\\.diff\\.png$")
_goldframe_embed_files(starter.c cli/starter.h gf_starter_file "${starter}" ${starter_files})

set_property(GLOBAL PROPERTY GOLDFRAME_INCLUDE_DIR "${PROJECT_SOURCE_DIR}/include")
set_property(GLOBAL PROPERTY GOLDFRAME_PARTS_DIR "${PROJECT_SOURCE_DIR}/src/parts")

add_library(goldframe_library STATIC ${library_sources} "${generated}/font.c" "${generated}/starter.c")
add_library(goldframe::goldframe ALIAS goldframe_library)
set_target_properties(goldframe_library PROPERTIES OUTPUT_NAME goldframe EXPORT_NAME goldframe)
target_compile_features(goldframe_library PUBLIC c_std_11)
target_compile_definitions(goldframe_library PRIVATE GF_VERSION="${PROJECT_VERSION}")
target_include_directories(goldframe_library
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src "${generated}")
target_link_libraries(goldframe_library PRIVATE PNG::PNG ZLIB::ZLIB PkgConfig::GOLDFRAME_JANSSON
                                                goldframe::giflib m ${CMAKE_DL_LIBS})

# A translated program's one symbol is named after the text of its interface, so that a library
# cannot load what a translator of another version wrote.
file(SHA256 "${PROJECT_SOURCE_DIR}/src/runtime/abi.h" interface)
string(SUBSTRING "${interface}" 0 16 interface)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/runtime/abi.h)
set_property(SOURCE src/runtime/game.c src/translate/emit/image.c src/translate/ir/clang.c
             APPEND PROPERTY COMPILE_DEFINITIONS GF_IMAGE_SYMBOL="gf_image_${interface}")

# stb_image is compiled in from its header, so only this build needs it.
find_path(GOLDFRAME_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(GOLDFRAME_GIF_INCLUDE_DIR gif_lib.h REQUIRED)
target_include_directories(goldframe_library SYSTEM PRIVATE "${GOLDFRAME_STB_INCLUDE_DIR}"
                                                            "${GOLDFRAME_GIF_INCLUDE_DIR}")

# Only src/platform sees the operating system.
file(GLOB_RECURSE platform_sources src/platform/*.c)
if(WIN32)
  set(platform_definitions _WIN32_WINNT=0x0601 WIN32_LEAN_AND_MEAN)
  # Programs need no DLL but Windows' own, and get as much stack as on Linux.
  target_link_libraries(goldframe_library PRIVATE ws2_32)
  set(windows_link_options -static -Wl,--stack,8388608)
  target_link_options(goldframe_library INTERFACE ${windows_link_options})
else()
  set(platform_definitions _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
endif()
set_source_files_properties(${platform_sources} PROPERTIES COMPILE_DEFINITIONS "${platform_definitions}")

file(GLOB preview_sources CONFIGURE_DEPENDS src/preview/*.c)
if(GOLDFRAME_PREVIEW AND GOLDFRAME_SDL2_FOUND AND preview_sources)
  add_library(goldframe_preview STATIC ${preview_sources})
  add_library(goldframe::preview ALIAS goldframe_preview)
  set_target_properties(goldframe_preview PROPERTIES OUTPUT_NAME goldframe-preview
                                                     EXPORT_NAME preview)
  target_include_directories(goldframe_preview PRIVATE src)
  target_compile_definitions(goldframe_preview PRIVATE SDL_MAIN_HANDLED)
  target_link_libraries(goldframe_preview PUBLIC goldframe::goldframe
                                          PRIVATE PkgConfig::GOLDFRAME_SDL2)
else()
  message(STATUS "goldframe: building without the preview window, which needs SDL2")
endif()
