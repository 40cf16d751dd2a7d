target_link_libraries(atari.atari800 PRIVATE structris.helpers)
