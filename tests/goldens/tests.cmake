# Each folder here with a manifest is the test goldens.FOLDER. With CI set, a golden that is missing
# stays missing; 'goldframe test tests/goldens/FOLDER' writes it.

file(GLOB manifests CONFIGURE_DEPENDS goldens/*/manifest.txt)
foreach(manifest IN LISTS manifests)
  get_filename_component(folder "${manifest}" DIRECTORY)
  get_filename_component(name "${folder}" NAME)
  add_test(NAME goldens.${name} COMMAND goldframe test "${folder}")
  set_tests_properties(goldens.${name} PROPERTIES ENVIRONMENT CI=1)
endforeach()
