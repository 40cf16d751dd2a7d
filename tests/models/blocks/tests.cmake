add_executable(blocks_play models/blocks/tools/play.c models/blocks/bot.c)
target_link_libraries(blocks_play PRIVATE test_support)

# The real game with one text replaced in one file, as planted/NAME.prg.
function(plant_bug name file right wrong)
  set(folder "${PROJECT_SOURCE_DIR}/src/models/blocks")
  set(planted "${CMAKE_CURRENT_BINARY_DIR}/planted/${name}.c")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${file}")
  file(READ "${folder}/${file}" sound)
  string(REPLACE "${right}" "${wrong}" broken "${sound}")
  if(broken STREQUAL sound)
    message(FATAL_ERROR "${file} no longer has '${right}', in which to plant ${name}")
  endif()
  file(CONFIGURE OUTPUT "${planted}" CONTENT "@broken@" @ONLY)
  set(sources ${blocks_c64_sources})
  list(REMOVE_ITEM sources "${folder}/${file}")
  _goldframe_add_prg(planted-${name} OUTPUT planted/${name}.prg SOURCES ${sources} "${planted}"
                     INCLUDES "${folder}" INCLUDE_DIR "${PROJECT_SOURCE_DIR}/include"
                     PARTS_DIR "${PROJECT_SOURCE_DIR}/src/parts")
endfunction()

if(GOLDFRAME_CL65)
  plant_bug(dull-border draw.c "GF_STORE(system, GF_C64_BORDER, colour)" "")
  plant_bug(short-flash draw.c "i != game->full_count" "i != game->full_count && i != 3")
  plant_bug(wrong-letter screens.c "GAME  OVER" "GAME  0VER")
endif()
