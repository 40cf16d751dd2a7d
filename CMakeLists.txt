cmake_minimum_required(VERSION 3.20)
project(goldframe VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Golden screens and raster budgets for 8-bit games, without an emulator")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(GOLDFRAME_PROGRAMS "Build goldframe itself and its built-in models" ${top_level})
option(GOLDFRAME_TESTS "Build the tests and the benchmark, if Check is found" ${top_level})
option(GOLDFRAME_INSTALL "Add the rules for cmake --install and cpack" ${top_level})
option(GOLDFRAME_PREVIEW "Build the preview window, if SDL2 is found" ON)
option(GOLDFRAME_TRANSLATOR "Build goldframe-translate, if clang and LLVM are found" ON)
option(GOLDFRAME_WERROR "Treat warnings as errors" OFF)
option(GOLDFRAME_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
set(GOLDFRAME_BUNDLE "" CACHE PATH "A prefix of static libraries and their licences, to install too")

if(top_level)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # No fused multiply-add: the same input gives the same bytes on every processor.
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wformat=2 -Wundef
                      -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -ffp-contract=off
                      -Wno-overlength-strings $<$<BOOL:${GOLDFRAME_WERROR}>:-Werror>)
  if(GOLDFRAME_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g)
    add_link_options(-fsanitize=address,undefined)
  endif()
endif()

if(MINGW)
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1) # printf as C99 has it, in place of Microsoft's
  add_compile_options(-Wno-float-conversion) # which its own isnan sets off
endif()

if(WIN32 AND CMAKE_CROSSCOMPILING AND GOLDFRAME_TESTS)
  configure_file(tests/windows/wine.in wine @ONLY)
  set(CMAKE_CROSSCOMPILING_EMULATOR "${PROJECT_BINARY_DIR}/wine")
endif()

include(GNUInstallDirs)
include(cmake/GoldframeDependencies.cmake)
include(cmake/GoldframeModel.cmake)
include(cmake/Library.cmake)
include(cmake/Translator.cmake)
if(GOLDFRAME_PROGRAMS)
  include(cmake/Programs.cmake)
  include(cmake/Manual.cmake)
  if(GOLDFRAME_TESTS)
    enable_testing()
    add_subdirectory(tests)
    if(TARGET goldframe::preview AND NOT WIN32)
      add_subdirectory(bench)
    endif()
  endif()
endif()
if(GOLDFRAME_INSTALL)
  include(cmake/Package.cmake)
endif()
