# The man page, which src/cli/man writes from the commands' own tables, and the installed manual.

# A cross build cannot run the tool; --help says the same there.
if(NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
  set(man_page "${PROJECT_BINARY_DIR}/goldframe.1")
  add_executable(goldframe_man src/cli/man/main.c)
  set_target_properties(goldframe_man PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${generated}")
  target_include_directories(goldframe_man PRIVATE src)
  target_compile_definitions(goldframe_man PRIVATE GF_VERSION="${PROJECT_VERSION}")
  target_link_libraries(goldframe_man PRIVATE goldframe::goldframe)
  add_custom_command(OUTPUT "${man_page}" COMMAND goldframe_man "${man_page}" DEPENDS goldframe_man VERBATIM)
  add_custom_target(goldframe_man_page ALL DEPENDS "${man_page}")
  add_dependencies(programs goldframe_man_page)
  if(GOLDFRAME_INSTALL)
    install(FILES "${man_page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  endif()
endif()

# Every page keeps its place in the tree, so that the links between them work.
if(GOLDFRAME_INSTALL)
  install(DIRECTORY docs TYPE DOC)
  file(GLOB pages CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
       README.md bench/README.md src/*/README.md src/*/*/README.md tests/README.md)
  foreach(page IN LISTS pages)
    get_filename_component(folder "${page}" DIRECTORY)
    install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/${folder}")
  endforeach()
endif()
