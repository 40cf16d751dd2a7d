# Builds programs for the C64 from sources that use goldframe/target.h.

find_program(GOLDFRAME_CL65 cl65 DOC "The cc65 driver, which builds programs for the C64")
find_program(GOLDFRAME_OSCAR64 oscar64 DOC "The Oscar64 compiler, which builds programs for the C64")
if(NOT DEFINED GOLDFRAME_MODEL_COMPILER)
  set(GOLDFRAME_MODEL_COMPILER cc65 CACHE STRING "What builds the PRG of a model: cc65 or oscar64")
endif()

# Reads its caller's variables. It runs in every build, because Oscar64 does not tell which files it
# has read.
function(_goldframe_add_oscar64_prg target)
  set(flags -O2 ${arg_OPTIONS} "-i=${arg_INCLUDE_DIR}")
  foreach(folder IN LISTS arg_INCLUDES)
    get_filename_component(folder "${folder}" ABSOLUTE)
    list(APPEND flags "-i=${folder}")
  endforeach()
  list(TRANSFORM arg_DEFINITIONS PREPEND "-d")
  add_custom_target(${target} ALL
    COMMAND ${CMAKE_COMMAND} -E make_directory "${output_folder}" "${work}"
    COMMAND ${CMAKE_COMMAND} -E rm -f "${output}"
    COMMAND "${GOLDFRAME_OSCAR64}" ${flags} ${arg_DEFINITIONS} "-o=${output}" ${arg_SOURCES} ${parts}
            "${arg_PARTS_DIR}/multiplexer.c" "${arg_PARTS_DIR}/bullets.c"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Building C64 program ${stem}.prg"
    VERBATIM)
endfunction()

# _goldframe_add_prg(TARGET OUTPUT game.prg INCLUDE_DIR DIR PARTS_DIR DIR SOURCES FILE...
#                    [INCLUDES DIR...] [DEFINITIONS NAME=VALUE...] [OPTIONS FLAG...])
# Adds TARGET to the default build, with a VICE label file beside OUTPUT (game.lbl). Without its
# compiler it adds nothing. INCLUDE_DIR holds goldframe/target.h; PARTS_DIR holds the parts' sources.
function(_goldframe_add_prg target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT;INCLUDE_DIR;PARTS_DIR"
                        "SOURCES;INCLUDES;DEFINITIONS;OPTIONS")
  get_filename_component(output "${arg_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  get_filename_component(output_folder "${output}" DIRECTORY)
  get_filename_component(stem "${output}" NAME_WLE)
  set(work "${CMAKE_CURRENT_BINARY_DIR}/generated/${target}")
  if(GOLDFRAME_MODEL_COMPILER STREQUAL "oscar64")
    set(compiler "${GOLDFRAME_OSCAR64}")
  elseif(GOLDFRAME_MODEL_COMPILER STREQUAL "cc65")
    set(compiler "${GOLDFRAME_CL65}")
  else()
    message(FATAL_ERROR "GOLDFRAME_MODEL_COMPILER is cc65 or oscar64, not '${GOLDFRAME_MODEL_COMPILER}'")
  endif()
  if(NOT compiler)
    message(STATUS "goldframe: not building ${arg_OUTPUT}, which needs ${GOLDFRAME_MODEL_COMPILER}")
    if(EXISTS "${work}") # what was built here before would go stale
      file(REMOVE_RECURSE "${work}" "${output}")
    endif()
    return()
  endif()
  set(parts "${arg_PARTS_DIR}/playfield.c" "${arg_PARTS_DIR}/overlay.c")
  if(GOLDFRAME_MODEL_COMPILER STREQUAL "oscar64")
    _goldframe_add_oscar64_prg(${target})
    return()
  endif()

  set(flags -t c64 -Oirs --codesize 500 ${arg_OPTIONS})
  list(APPEND flags -I "${arg_INCLUDE_DIR}")
  foreach(folder IN LISTS arg_INCLUDES)
    get_filename_component(folder "${folder}" ABSOLUTE)
    list(APPEND flags -I "${folder}")
  endforeach()
  foreach(definition IN LISTS arg_DEFINITIONS)
    list(APPEND flags -D "${definition}")
  endforeach()

  # In two steps, because cl65 otherwise writes its assembler source beside the C file. Each
  # step lists every file that it read: headers, .include and .incbin.
  set(objects "")
  foreach(source IN LISTS arg_SOURCES parts)
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(name "${source}" NAME_WLE)
    list(LENGTH objects number)
    set(object "${work}/${number}-${name}.o")
    set(assembly "${source}")
    if(source MATCHES "\\.c$")
      set(assembly "${work}/${number}-${name}.s")
      add_custom_command(
        OUTPUT "${assembly}"
        COMMAND ${CMAKE_COMMAND} -E make_directory "${work}"
        COMMAND "${GOLDFRAME_CL65}" ${flags} --create-full-dep "${assembly}.d" -S -o "${assembly}"
                "${source}"
        DEPENDS "${source}"
        DEPFILE "${assembly}.d"
        COMMENT "Compiling ${name}.c for ${stem}.prg"
        VERBATIM)
    endif()
    add_custom_command(
      OUTPUT "${object}"
      COMMAND ${CMAKE_COMMAND} -E make_directory "${work}"
      COMMAND "${GOLDFRAME_CL65}" -t c64 --create-dep "${object}.d" -c -o "${object}" "${assembly}"
      DEPENDS "${assembly}"
      DEPFILE "${object}.d"
      COMMENT "Assembling ${name}.o for ${stem}.prg"
      VERBATIM)
    list(APPEND objects "${object}")
  endforeach()

  add_custom_command(
    OUTPUT "${output}" "${output_folder}/${stem}.lbl"
    COMMAND ${CMAKE_COMMAND} -E make_directory "${output_folder}"
    COMMAND "${GOLDFRAME_CL65}" -t c64 -Ln "${output_folder}/${stem}.lbl" -o "${output}" ${objects}
    DEPENDS ${objects}
    COMMENT "Linking C64 program ${stem}.prg"
    VERBATIM)
  add_custom_target(${target} ALL DEPENDS "${output}")
endfunction()
