# How the tests of a build for Windows run under Wine. left_out.cmake has those that do not.

# A script beside each program, under its name on Linux, lets the same test scripts run it.
get_directory_property(programs DIRECTORY "${PROJECT_SOURCE_DIR}" BUILDSYSTEM_TARGETS)
get_directory_property(tools BUILDSYSTEM_TARGETS)
foreach(target IN LISTS programs tools)
  get_target_property(type ${target} TYPE)
  if(TEST ${target}) # a long has 32 bits there, and so no longer holds every uint32_t
    target_compile_options(${target} PRIVATE -Wno-sign-compare)
  endif()
  if(type STREQUAL "EXECUTABLE" AND NOT TEST ${target})
    file(GENERATE OUTPUT "$<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>"
         CONTENT "#!/bin/sh\nexec '${CMAKE_CROSSCOMPILING_EMULATOR}' '$<TARGET_FILE:${target}>' \"$@\"\n"
         FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endif()
endforeach()

if(TARGET goldframe-translate)
  file(GLOB stand_in_sources CONFIGURE_DEPENDS windows/stand_ins/*)
  add_custom_command(
    OUTPUT "${PROJECT_BINARY_DIR}/stand-ins/bin/LLVM-C.dll"
    COMMAND "${CMAKE_CURRENT_LIST_DIR}/stand_ins/build.sh" "${PROJECT_BINARY_DIR}/stand-ins"
            "${generated}/LLVM-C.def" "${GOLDFRAME_LLVM_CONFIG}"
    DEPENDS ${stand_in_sources} goldframe-translate
    VERBATIM)
  add_custom_target(stand-ins ALL DEPENDS "${PROJECT_BINARY_DIR}/stand-ins/bin/LLVM-C.dll")
endif()

# leave_out(REASON PATTERN...): ctest lists them as not run, and left-out.txt gives the reason.
function(leave_out reason)
  get_directory_property(tests TESTS)
  list(JOIN ARGN "|" pattern)
  string(REPLACE "." "\\." pattern "${pattern}")
  string(REPLACE "*" ".*" pattern "${pattern}")
  list(FILTER tests INCLUDE REGEX "^(${pattern})$")
  foreach(test IN LISTS tests)
    get_test_property(${test} DISABLED disabled)
    if(NOT disabled)
      set_tests_properties(${test} PROPERTIES DISABLED TRUE)
      file(APPEND "${PROJECT_BINARY_DIR}/left-out.txt" "${test}: ${reason}\n")
    endif()
    if(TARGET ${test})
      set_target_properties(${test} PROPERTIES EXCLUDE_FROM_ALL TRUE)
    endif()
  endforeach()
endfunction()

file(WRITE "${PROJECT_BINARY_DIR}/left-out.txt" "")
set_target_properties(fake_vice PROPERTIES EXCLUDE_FROM_ALL TRUE)
if(TARGET preview.controller)
  target_compile_definitions(preview.controller PRIVATE SDL_MAIN_HANDLED)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/left_out.cmake")
set_tests_properties(windows.preview PROPERTIES RUN_SERIAL TRUE) # it restarts Wine
