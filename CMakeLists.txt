cmake_minimum_required(VERSION 3.20)
project(goldframe VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Golden screens and raster budgets for 8-bit games, without an emulator")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(GOLDFRAME_PROGRAMS "Build goldframe itself and its built-in models" ${top_level})
option(GOLDFRAME_TESTS "Build the tests and the benchmark, if Check is found" ${top_level})
option(GOLDFRAME_PREVIEW "Build the preview window, if SDL2 is found" ON)
option(GOLDFRAME_WERROR "Treat warnings as errors" OFF)
option(GOLDFRAME_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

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

include(GNUInstallDirs)
include(cmake/GoldframeDependencies.cmake)
include(cmake/GoldframeEmbed.cmake)
include(cmake/Library.cmake)
include(cmake/Package.cmake OPTIONAL)
if(GOLDFRAME_PROGRAMS)
  include(cmake/Programs.cmake)
  if(GOLDFRAME_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
