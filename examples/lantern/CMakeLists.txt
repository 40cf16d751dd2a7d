cmake_minimum_required(VERSION 3.20)
project(lantern LANGUAGES C)

if(NOT TARGET goldframe::goldframe)
  find_package(goldframe 1.0 REQUIRED)
endif()

enable_testing()
goldframe_add_game(lantern
  SOURCES lantern.c
  TESTS tests/test_rules.c
  GOLDENS goldens
  BUDGET --input goldens/hunt.input --ticks 1000 --max-lost-frames 0
  REGIONS pal ntsc)
