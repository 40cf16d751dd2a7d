# Gives every test a label for its folder, and `quick` or `slow`. A test is slow if it is listed here,
# or if its source matches `starts_slow_things`. Any other is quick, and should take under 2 s.

set(slow_tests run.edited_costs vice.fit_large
               oscar64.corpus oscar64.real_drawing oscar64.real_floats translate.autotest
               assembler.forms assembler.refusals
               bintris.random_play blocks.properties cli.hangs compare.golden preview.history
               preview.programs preview.view shmup.costs shmup.random verify.any_model verify.captures
               verify.commodore_font verify.mutations verify.locating verify.other_emulators goldens.c_programs goldens.saving_programs
               budget.source budget.pace estimates.overlay_captures estimates.paces estimates.verify
               structris.game tilemap.scroller)
# Long runs over many seeds or ticks, which CI does not repeat under the sanitizers.
set_property(TEST atari.atari800 bintris.random_play blocks.calibrate blocks.lockstep c64.against_vice
                  cc65.against_vice port.trail shmup.random tilemap.scroller verify.any_model
                  verify.mutations vice.mutants vice.pictures vice.stalls APPEND PROPERTY LABELS sweep)
set(starts_slow_things "x64sc|atari800|Xvfb|kernal/trial\\.h|(vice/replay|c64/twin)\\.h|(package/package|preview/window|(vice|blocks)/lib)\\.sh")

get_property(tests DIRECTORY PROPERTY TESTS)
foreach(test IN LISTS tests)
  string(REGEX MATCH "^([^.]*)\\.?(.*)" matched "${test}")
  set(folder "${CMAKE_MATCH_1}")
  set(name "${CMAKE_MATCH_2}")
  file(GLOB source "${folder}/test_${name}.*" "models/${folder}/test_${name}.*")
  set(signs "")
  foreach(file IN LISTS source)
    file(STRINGS "${file}" found REGEX "^(#include)?[^#*]*(${starts_slow_things})")
    string(APPEND signs "${found}")
  endforeach()
  if(NOT signs STREQUAL "")
    list(APPEND tests_with_tools ${test})
  endif()
  if(test IN_LIST slow_tests OR NOT signs STREQUAL "")
    set_property(TEST ${test} APPEND PROPERTY LABELS ${folder} slow)
  else()
    set_property(TEST ${test} APPEND PROPERTY LABELS ${folder} quick)
  endif()
endforeach()
