# The same sources, but for the model's description, make the real game.
include("${PROJECT_SOURCE_DIR}/cmake/GoldframeC64.cmake")
file(GLOB blocks_c64_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c")
list(FILTER blocks_c64_sources EXCLUDE REGEX "/model\\.c$")
_goldframe_add_prg(blocks_prg OUTPUT "${PROJECT_BINARY_DIR}/c64/blocks.prg"
                   INCLUDE_DIR "${PROJECT_SOURCE_DIR}/include"
                   PARTS_DIR "${PROJECT_SOURCE_DIR}/src/parts" SOURCES ${blocks_c64_sources})
