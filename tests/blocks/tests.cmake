add_executable(blocks_play blocks/tools/play.c blocks/bot.c)
target_link_libraries(blocks_play PRIVATE test_support)
