# Builds programs for the C64 with the real compilers.

find_program(GOLDFRAME_CL65 cl65 DOC "The cc65 driver, which builds programs for the C64")
find_program(GOLDFRAME_OSCAR64 oscar64 DOC "The Oscar64 compiler, which builds programs for the C64")
if(NOT DEFINED GOLDFRAME_MODEL_COMPILER)
  set(GOLDFRAME_MODEL_COMPILER cc65 CACHE STRING "What builds the PRG of a model: cc65 or oscar64")
endif()

function(_goldframe_make_absolute list)
  set(paths "")
  foreach(path IN LISTS ${list})
    get_filename_component(path "${path}" ABSOLUTE)
    list(APPEND paths "${path}")
  endforeach()
  set(${list} "${paths}" PARENT_SCOPE)
endfunction()

# Sets `result` to the program of `compiler`, or to a false value if that is not installed.
function(_goldframe_find_compiler result compiler setting)
  if(compiler STREQUAL "oscar64")
    set(${result} "${GOLDFRAME_OSCAR64}" PARENT_SCOPE)
  elseif(compiler STREQUAL "cc65")
    set(${result} "${GOLDFRAME_CL65}" PARENT_SCOPE)
  else()
    message(FATAL_ERROR "${setting} is oscar64 or cc65, not '${compiler}'")
  endif()
endfunction()

# This and the next read the variables of _goldframe_add_real_build. This one runs in every build,
# because Oscar64 does not tell which files it has read.
function(_goldframe_build_with_oscar64 target)
  list(TRANSFORM arg_INCLUDES PREPEND "-i=")
  list(TRANSFORM arg_DEFINITIONS PREPEND "-d")
  add_custom_target(${target} ALL
    ${prepare}
    COMMAND "${program}" ${arg_OPTIONS} ${arg_INCLUDES} ${arg_DEFINITIONS} "-o=${output}" ${arg_SOURCES}
    BYPRODUCTS "${output}" "${labels}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Building C64 program ${stem}.prg"
    VERBATIM)
endfunction()

# Step by step, because cl65 otherwise writes its work beside the sources. Each step lists every file
# that it read: headers, .include and .incbin.
function(_goldframe_build_with_cc65 target)
  list(TRANSFORM arg_INCLUDES PREPEND "-I")
  list(TRANSFORM arg_DEFINITIONS PREPEND "-D")
  set(cl65 ${prepare} COMMAND "${program}" -t c64 ${arg_OPTIONS})
  set(ending WORKING_DIRECTORY "${arg_CC65_FOLDER}" VERBATIM)
  set(objects "")
  foreach(source IN LISTS arg_SOURCES)
    get_filename_component(name "${source}" NAME_WLE)
    list(LENGTH objects number)
    set(object "${work}/${number}-${name}.o")
    set(assembly "${source}")
    if(source MATCHES "\\.[cC]$")
      set(assembly "${work}/${number}-${name}.s")
      add_custom_command(
        OUTPUT "${assembly}"
        ${cl65} ${arg_INCLUDES} ${arg_DEFINITIONS} --create-full-dep "${assembly}.d" -S -o "${assembly}"
                "${source}"
        DEPENDS "${source}"
        DEPFILE "${assembly}.d"
        COMMENT "Compiling ${name}.c for ${stem}.prg"
        ${ending})
    endif()
    add_custom_command(
      OUTPUT "${object}"
      ${cl65} --create-dep "${object}.d" -c -o "${object}" "${assembly}"
      DEPENDS "${assembly}"
      DEPFILE "${object}.d"
      COMMENT "Assembling ${name}.o for ${stem}.prg"
      ${ending})
    list(APPEND objects "${object}")
  endforeach()

  # The linker lists nothing, so any option that names a file counts, such as its configuration.
  set(named "")
  string(REPLACE "," ";" words "${arg_OPTIONS}")
  list(TRANSFORM words REPLACE "^-C" "")
  foreach(word IN LISTS words)
    get_filename_component(path "${word}" ABSOLUTE BASE_DIR "${arg_CC65_FOLDER}")
    if(EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
      list(APPEND named "${path}")
    endif()
  endforeach()
  add_custom_command(
    OUTPUT "${output}" "${labels}"
    ${cl65} -Ln "${labels}" -o "${output}" ${objects}
    DEPENDS ${objects} ${named}
    COMMENT "Linking C64 program ${stem}.prg"
    ${ending})
  add_custom_target(${target} ALL DEPENDS "${output}")
endfunction()

# _goldframe_add_real_build(TARGET COMPILER NAME OUTPUT game.prg CC65_FOLDER DIR SOURCES FILE...
#                           [INCLUDES DIR...] [DEFINITIONS NAME=VALUE...] [OPTIONS FLAG...])
# Adds TARGET to the default build, with a VICE label file beside OUTPUT (game.lbl). Without its
# compiler it adds nothing. cc65 runs in CC65_FOLDER.
function(_goldframe_add_real_build target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "COMPILER;OUTPUT;CC65_FOLDER"
                        "SOURCES;INCLUDES;DEFINITIONS;OPTIONS")
  get_filename_component(output "${arg_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  get_filename_component(output_folder "${output}" DIRECTORY)
  get_filename_component(stem "${output}" NAME_WLE)
  set(labels "${output_folder}/${stem}.lbl")
  set(work "${CMAKE_CURRENT_BINARY_DIR}/generated/${target}")
  _goldframe_find_compiler(program "${arg_COMPILER}" GOLDFRAME_MODEL_COMPILER)
  if(NOT program)
    message(STATUS "goldframe: not building ${arg_OUTPUT}, which needs ${arg_COMPILER}")
    if(EXISTS "${work}") # what was built here before would go stale
      file(REMOVE_RECURSE "${work}" "${output}")
    endif()
    return()
  endif()
  _goldframe_make_absolute(arg_SOURCES)
  _goldframe_make_absolute(arg_INCLUDES)
  # A step that fails leaves no stale program.
  set(prepare COMMAND ${CMAKE_COMMAND} -E make_directory "${output_folder}" "${work}"
              COMMAND ${CMAKE_COMMAND} -E rm -f "${output}")
  cmake_language(CALL _goldframe_build_with_${arg_COMPILER} ${target})
endfunction()

# _goldframe_add_prg(TARGET OUTPUT game.prg INCLUDE_DIR DIR PARTS_DIR DIR SOURCES FILE...
#                    [INCLUDES DIR...] [DEFINITIONS NAME=VALUE...] [OPTIONS FLAG...])
# The real build of a hand-written model. INCLUDE_DIR holds goldframe/target.h; PARTS_DIR holds the
# parts' sources.
function(_goldframe_add_prg target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT;INCLUDE_DIR;PARTS_DIR"
                        "SOURCES;INCLUDES;DEFINITIONS;OPTIONS")
  set(parts playfield.c overlay.c)
  set(usual_options -Oirs --codesize 500)
  if(GOLDFRAME_MODEL_COMPILER STREQUAL "oscar64")
    list(APPEND parts multiplexer.c bullets.c)
    set(usual_options -O2)
  endif()
  list(TRANSFORM parts PREPEND "${arg_PARTS_DIR}/")
  _goldframe_add_real_build(${target} COMPILER "${GOLDFRAME_MODEL_COMPILER}" OUTPUT "${arg_OUTPUT}"
                            CC65_FOLDER "${CMAKE_CURRENT_BINARY_DIR}" SOURCES ${arg_SOURCES} ${parts}
                            INCLUDES "${arg_INCLUDE_DIR}" ${arg_INCLUDES} DEFINITIONS ${arg_DEFINITIONS}
                            OPTIONS ${usual_options} ${arg_OPTIONS})
endfunction()
