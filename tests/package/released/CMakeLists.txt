cmake_minimum_required(VERSION 3.20)
project(sokoban LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()

set(GOLDFRAME_GIT_URL "" CACHE STRING "Fetch goldframe from here instead of finding it installed")
set(GOLDFRAME_GIT_TAG HEAD CACHE STRING "The branch, tag or commit to fetch")
if(GOLDFRAME_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(goldframe GIT_REPOSITORY "${GOLDFRAME_GIT_URL}" GIT_TAG ${GOLDFRAME_GIT_TAG})
  FetchContent_MakeAvailable(goldframe)
elseif(NOT TARGET goldframe::goldframe)
  find_package(goldframe 1.0 REQUIRED)
endif()

enable_testing()
goldframe_add_model(sokoban
  SOURCES src/game.c src/rules.c src/levels.c src/draw.c # for the host and the C64
  HOST_SOURCES src/model.c
  INCLUDES src
  COSTS costs.txt
  PRG sokoban.prg
  TESTS tests/test_rules.c tests/test_screen.c
  GOLDENS goldens
  BUDGET --input goldens/solution.input --ticks 1000 --max-lost-frames 0
  REGIONS pal ntsc)
