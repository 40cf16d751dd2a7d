# Only the preview's sdl_*.c files need SDL2, so the rest is tested without it too.
if(TARGET goldframe::preview)
  target_link_libraries(preview.helpers PUBLIC goldframe::preview)

  add_executable(preview.controller preview/sdl/controller.c)
  target_link_libraries(preview.controller PRIVATE preview.helpers PkgConfig::GOLDFRAME_SDL2)
  add_test(NAME preview.controller COMMAND preview.controller)
  set_tests_properties(preview.controller PROPERTIES SKIP_RETURN_CODE 77)
else()
  file(GLOB portable_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/preview/*.c")
  list(FILTER portable_sources EXCLUDE REGEX "/sdl_[^/]+$")
  target_sources(preview.helpers PRIVATE ${portable_sources})
endif()
