# Builds programs for the C64 from sources that use goldframe/target.h.

find_program(GOLDFRAME_CL65 cl65 DOC "The cc65 driver, which builds programs for the C64")

# _goldframe_add_prg(TARGET OUTPUT game.prg INCLUDE_DIR DIR PARTS_DIR DIR SOURCES FILE...
#                    [INCLUDES DIR...] [DEFINITIONS NAME=VALUE...] [OPTIONS FLAG...])
# Adds TARGET to the default build, with a VICE label file beside OUTPUT (game.lbl). Without cc65 it
# adds nothing. INCLUDE_DIR holds goldframe/target.h; PARTS_DIR holds playfield.c and overlay.c.
function(_goldframe_add_prg target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT;INCLUDE_DIR;PARTS_DIR"
                        "SOURCES;INCLUDES;DEFINITIONS;OPTIONS")
  if(NOT GOLDFRAME_CL65)
    message(STATUS "goldframe: not building ${arg_OUTPUT}, which needs cc65")
    return()
  endif()
  get_filename_component(output "${arg_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  get_filename_component(output_folder "${output}" DIRECTORY)
  get_filename_component(stem "${output}" NAME_WLE)
  set(work "${CMAKE_CURRENT_BINARY_DIR}/generated/${target}")
  set(parts "${arg_PARTS_DIR}/playfield.c" "${arg_PARTS_DIR}/overlay.c")

  # cc65's own dependency files name the assembler source, so any header in reach counts instead.
  set(flags -t c64 -Oirs --codesize 500 ${arg_OPTIONS})
  file(GLOB headers "${arg_INCLUDE_DIR}/goldframe/*.h")
  list(APPEND flags -I "${arg_INCLUDE_DIR}")
  foreach(folder IN LISTS arg_INCLUDES)
    get_filename_component(folder "${folder}" ABSOLUTE)
    file(GLOB found CONFIGURE_DEPENDS "${folder}/*.h")
    list(APPEND headers ${found})
    list(APPEND flags -I "${folder}")
  endforeach()
  foreach(definition IN LISTS arg_DEFINITIONS)
    list(APPEND flags -D "${definition}")
  endforeach()

  # In two steps, because cl65 otherwise writes its assembler source beside the C file.
  set(objects "")
  foreach(source IN LISTS arg_SOURCES parts)
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(folder "${source}" DIRECTORY)
    get_filename_component(name "${source}" NAME_WLE)
    file(GLOB neighbours CONFIGURE_DEPENDS "${folder}/*.h")
    list(LENGTH objects number)
    set(object "${work}/${number}-${name}.o")
    set(assembly "${source}")
    set(compile "")
    if(source MATCHES "\\.c$")
      set(assembly "${work}/${number}-${name}.s")
      set(compile COMMAND "${GOLDFRAME_CL65}" ${flags} -S -o "${assembly}" "${source}")
    endif()
    add_custom_command(
      OUTPUT "${object}"
      COMMAND ${CMAKE_COMMAND} -E make_directory "${work}"
      ${compile}
      COMMAND "${GOLDFRAME_CL65}" -t c64 -c -o "${object}" "${assembly}"
      DEPENDS "${source}" ${headers} ${neighbours}
      COMMENT "Building C64 object ${name}.o for ${stem}.prg"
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
