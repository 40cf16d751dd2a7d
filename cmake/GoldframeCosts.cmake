# Turns a cost file into the header <goldframe/costs/SYMBOL.h>, so that a cost is named only there.

# Sets `result` to the first word of each line that names a cost. Characters that CMake's lists or a
# C string would trip on become '?'.
function(_goldframe_read_cost_names result file)
  file(READ "${file}" text)
  string(ASCII 239 187 191 byte_order_mark)
  string(REGEX REPLACE "^${byte_order_mark}" "" text "${text}")
  string(REGEX REPLACE "#[^\r\n]*" "" text "${text}")
  string(REGEX REPLACE "[][;\"\\\\]" "?" text "${text}")
  string(REGEX MATCHALL "[\r\n][ \t]*[^ \t\r\n=:]+" names "\n${text}")
  list(TRANSFORM names STRIP)
  set(kept "")
  foreach(name IN LISTS names)
    string(TOLOWER "${name}" word)
    if(NOT word MATCHES "^(basis|goldframe-costs)$")
      list(APPEND kept "${name}")
    endif()
  endforeach()
  set(${result} "${kept}" PARENT_SCOPE)
endfunction()

# A model need not include the header, so a name that does not suit it is an error only in there.
function(_goldframe_write_cost_header folder symbol file)
  get_filename_component(file "${file}" ABSOLUTE)
  if(NOT EXISTS "${file}") # the build makes it
    return()
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  get_filename_component(file_name "${file}" NAME)
  _goldframe_read_cost_names(names "${file}")
  set(constants "")
  set(strings "")
  foreach(name IN LISTS names)
    string(MAKE_C_IDENTIFIER "COST_${name}" constant)
    string(TOUPPER "${constant}" constant)
    if(NOT name MATCHES "^[A-Za-z0-9_.-]+$")
      string(APPEND constants
             "#error \"${file_name}: name the cost '${name}' with letters, digits, '.', '_' and '-'\"\n")
    elseif(DEFINED name_of_${constant})
      string(APPEND constants
             "#error \"${file_name}: '${name_of_${constant}}' and '${name}' would both be ${constant}\"\n")
    else()
      set(name_of_${constant} "${name}")
      string(APPEND constants "    ${constant},\n")
      string(APPEND strings "    \"${name}\", \\\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT "${folder}/goldframe/costs/${symbol}.h" @ONLY CONTENT
[[/* Made from @file_name@ by goldframe_add_model. */
#ifndef GOLDFRAME_COSTS_@symbol@_H
#define GOLDFRAME_COSTS_@symbol@_H

enum {
@constants@    GF_COST_COUNT
};

/* For the cost_names and the costs of the gf_model. */
#define GF_COST_NAMES (const char *const[]){ \
@strings@    0}
extern const char @symbol@_costs[];

#endif
]])
endfunction()
