# goldframe_add_model, and what goldframe_add_game shares with it. docs/building.md is their manual.

cmake_policy(VERSION 3.20...3.25)
include("${CMAKE_CURRENT_LIST_DIR}/GoldframeAlias.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GoldframeC64.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GoldframeCosts.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GoldframeEmbed.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GoldframeGame.cmake")

# Adds PROGRAM, and PROGRAM-preview if there is SDL2, for the models in `library` named after it.
function(_goldframe_add_programs program library)
  set(declarations "")
  set(preparation "")
  set(addresses "")
  foreach(model IN LISTS ARGN)
    string(APPEND declarations "extern const gf_model ${model}_model;\n")
    string(APPEND addresses "&${model}_model, ")
  endforeach()
  _goldframe_add_main(${program} gf_main ${library})
  if(TARGET goldframe::preview)
    _goldframe_add_main(${program}-preview gf_preview_main ${library} goldframe::preview)
  endif()
endfunction()

# Reads `declarations`, `addresses` and any `preparation` from its caller.
function(_goldframe_add_main program entry)
  set(main "${CMAKE_CURRENT_BINARY_DIR}/generated/${program}.c")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/main.c.in" "${main}" @ONLY)
  add_executable(${program} "${main}")
  target_link_libraries(${program} PRIVATE ${ARGN})
endfunction()

# Paths in a test's arguments are then relative to the project, like all others.
function(_goldframe_add_test name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS "${_goldframe_test_labels}")
endfunction()

function(_goldframe_add_check_test program source)
  get_filename_component(stem "${source}" NAME_WLE)
  string(MAKE_C_IDENTIFIER "${stem}" stem)
  set(test ${program}.${stem})
  if(TARGET PkgConfig::GOLDFRAME_CHECK)
    add_executable(${test} "${source}")
    target_link_libraries(${test} PRIVATE ${program}-model PkgConfig::GOLDFRAME_CHECK)
    _goldframe_add_test(${test} ${test})
  else()
    # Listed as not run, so that its absence is not taken for a pass.
    message(STATUS "goldframe: not building ${source}, which needs Check")
    _goldframe_add_test(${test} ${CMAKE_COMMAND} -E false)
    set_tests_properties(${test} PROPERTIES DISABLED TRUE)
  endif()
endfunction()

# Reads the arg_ variables of the public function `caller`, as the next one does.
function(_goldframe_add_model_tests caller program)
  foreach(source IN LISTS arg_TESTS)
    _goldframe_add_check_test(${program} "${source}")
  endforeach()
  if(DEFINED arg_GOLDENS)
    _goldframe_add_test(${program}.goldens ${program} test "${arg_GOLDENS}")
  endif()
  if(NOT DEFINED arg_BUDGET)
    return()
  endif()
  if(NOT arg_BUDGET MATCHES "(^|;)--max-")
    message(FATAL_ERROR "${caller}(${program}): BUDGET sets no limit, so it could never "
                        "fail. Add --max-cycles N or --max-lost-frames N.")
  endif()
  if(NOT DEFINED arg_REGIONS)
    _goldframe_add_test(${program}.budget ${program} budget ${arg_MODEL} ${arg_BUDGET})
  endif()
  foreach(region IN LISTS arg_REGIONS)
    _goldframe_add_test(${program}.budget.${region}
                        ${program} budget ${arg_MODEL} --region ${region} ${arg_BUDGET})
  endforeach()
endfunction()

# The sources come last.
function(_goldframe_check_arguments caller program)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${caller}(${program}): unexpected '${arg_UNPARSED_ARGUMENTS}'")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "${caller}(${program}): no value after ${arg_KEYWORDS_MISSING_VALUES}")
  elseif(ARGC EQUAL 2)
    message(FATAL_ERROR "${caller}(${program}): no SOURCES are given")
  endif()
endfunction()

# A plain char is unsigned on the C64 unless cc65 is told otherwise; on the host it depends on the CPU.
function(_goldframe_match_char target)
  set(sign unsigned)
  if("--signed-chars" IN_LIST ARGN OR "-j" IN_LIST ARGN)
    set(sign signed)
  endif()
  target_compile_options(${target} PUBLIC $<$<COMPILE_LANGUAGE:C,CXX>:-f${sign}-char>)
endfunction()

function(goldframe_add_model program)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MODEL;COSTS;GOLDENS;PRG"
    "SOURCES;HOST_SOURCES;C64_SOURCES;INCLUDES;DEFINITIONS;C64_OPTIONS;TESTS;BUDGET;REGIONS")
  _goldframe_check_arguments(goldframe_add_model ${program} ${arg_SOURCES} ${arg_HOST_SOURCES})
  if(NOT DEFINED arg_MODEL)
    set(arg_MODEL ${program})
  endif()
  string(MAKE_C_IDENTIFIER "${arg_MODEL}" symbol)

  add_library(${program}-model STATIC ${arg_SOURCES} ${arg_HOST_SOURCES})
  target_link_libraries(${program}-model PUBLIC goldframe::goldframe)
  target_include_directories(${program}-model PUBLIC . ${arg_INCLUDES})
  target_compile_definitions(${program}-model PUBLIC ${arg_DEFINITIONS})
  _goldframe_match_char(${program}-model ${arg_C64_OPTIONS})
  if(DEFINED arg_COSTS)
    set(generated_headers "${CMAKE_CURRENT_BINARY_DIR}/generated/${program}-include")
    _goldframe_write_cost_header("${generated_headers}" ${symbol} "${arg_COSTS}")
    target_include_directories(${program}-model PUBLIC "${generated_headers}")
    list(APPEND arg_INCLUDES "${generated_headers}")
    _goldframe_embed(${program}-model ${symbol}_costs "${arg_COSTS}")
  endif()
  set_target_properties(${program}-model PROPERTIES GOLDFRAME_MODEL ${symbol}_model
                                                    GOLDFRAME_PRG "${arg_PRG}")
  _goldframe_add_programs(${program} ${program}-model ${symbol})
  _goldframe_add_model_tests(goldframe_add_model ${program})

  if(DEFINED arg_PRG)
    get_property(headers GLOBAL PROPERTY GOLDFRAME_INCLUDE_DIR)
    get_property(parts GLOBAL PROPERTY GOLDFRAME_PARTS_DIR)
    _goldframe_add_prg(${program}-prg OUTPUT "${arg_PRG}" INCLUDE_DIR "${headers}"
                       PARTS_DIR "${parts}" SOURCES ${arg_SOURCES} ${arg_C64_SOURCES}
                       INCLUDES . ${arg_INCLUDES} DEFINITIONS ${arg_DEFINITIONS}
                       OPTIONS ${arg_C64_OPTIONS})
  endif()
endfunction()
