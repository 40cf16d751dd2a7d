# The starter and the example are also built in place, so that they get this project's warnings, linters and
# sanitizers, and so that a change which outdates their goldens fails at once.
set(_goldframe_test_labels package quick)
add_subdirectory("${PROJECT_SOURCE_DIR}/assets/starter" starter)
add_subdirectory("${PROJECT_SOURCE_DIR}/examples/lantern" lantern)

# These link the library into other projects, which are not built with the sanitizers.
set(package_tests package.installed package.bare_machine package.fetch_content package.pkg_config
                  package.cpack package.cmake_function package.two_builds
                  package.cost_header package.released package.game package.new_game)
if(GOLDFRAME_SANITIZE OR NOT GOLDFRAME_INSTALL)
  set_tests_properties(${package_tests} PROPERTIES DISABLED TRUE)
endif()
