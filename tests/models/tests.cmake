# Each model's goldens are the test MODEL.goldens. With CI set, a golden that is missing stays
# missing; 'goldframe test tests/models/MODEL/goldens' writes it.

file(GLOB manifests CONFIGURE_DEPENDS models/*/goldens/manifest.txt)
foreach(manifest IN LISTS manifests)
  string(REGEX MATCH ".*/([^/]+)/goldens" folder "${manifest}")
  set(test ${CMAKE_MATCH_1}.goldens)
  add_test(NAME ${test} COMMAND goldframe test "${folder}")
  set_tests_properties(${test} PROPERTIES ENVIRONMENT CI=1)
endforeach()
