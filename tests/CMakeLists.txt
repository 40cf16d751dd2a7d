# In each folder here, test_NAME.c is a Check program and test_NAME.sh a script; both become the
# test FOLDER.NAME. A folder's other .c files are linked into its programs, and its tests.cmake, if
# any, is included. Exit status 77 is a skip.

if(NOT GOLDFRAME_CHECK_FOUND)
  message(STATUS "goldframe: building without the tests, which need Check")
  return()
endif()

# Check's macros convert freely.
add_compile_options(-Wno-conversion -Wno-sign-conversion -Wno-pedantic -Wno-format-extra-args)

if(WIN32)
  add_compile_options("SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/windows/posix/missing.h\"")
  include_directories(windows/posix)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ../src)
target_compile_definitions(test_support PUBLIC _XOPEN_SOURCE=700
                           SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC built_in_models PkgConfig::GOLDFRAME_CHECK PNG::PNG
                                          ZLIB::ZLIB PkgConfig::GOLDFRAME_JANSSON m)

file(GLOB test_files CONFIGURE_DEPENDS */test_*.c */test_*.sh models/*/test_*.c models/*/test_*.sh)
if(NOT CMAKE_CROSSCOMPILING_EMULATOR)
  list(FILTER test_files EXCLUDE REGEX "/windows/test_[^/]+$")
endif()
foreach(file IN LISTS test_files)
  string(REGEX MATCH "([^/]+)/test_([^/]+)\\.(c|sh)$" matched "${file}")
  get_filename_component(path "${file}" DIRECTORY)
  set(folder ${CMAKE_MATCH_1})
  set(test ${folder}.${CMAKE_MATCH_2})
  if(CMAKE_MATCH_3 STREQUAL "c")
    file(GLOB helpers CONFIGURE_DEPENDS "${path}/*.c")
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]+$")
    if(helpers AND NOT TARGET ${folder}.helpers)
      add_library(${folder}.helpers STATIC ${helpers})
      target_link_libraries(${folder}.helpers PUBLIC test_support)
    endif()
    add_executable(${test} "${file}")
    target_link_libraries(${test} PRIVATE $<TARGET_NAME_IF_EXISTS:${folder}.helpers> test_support)
    add_test(NAME ${test} COMMAND ${test})
  else()
    add_test(NAME ${test} COMMAND bash "${file}")
  endif()
  set_tests_properties(${test} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1200 ENVIRONMENT
                       "SOURCE_DIR=${PROJECT_SOURCE_DIR};BUILD_DIR=${PROJECT_BINARY_DIR}")
endforeach()

file(GLOB extras CONFIGURE_DEPENDS */tests.cmake models/*/tests.cmake)
foreach(extra IN LISTS extras)
  include("${extra}")
endforeach()

# Tests leave the user's own cache of translated programs alone.
get_directory_property(all_tests TESTS)
set_property(TEST ${all_tests} APPEND PROPERTY ENVIRONMENT "GOLDFRAME_CACHE=${PROJECT_BINARY_DIR}/cache")

include(labels.cmake)
if(CMAKE_CROSSCOMPILING_EMULATOR)
  include(windows/Wine.cmake)
endif()
