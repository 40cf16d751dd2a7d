# The goldframe programs. Each folder src/models/NAME is a built-in model: it defines NAME_model,
# each FILE.txt in it becomes `const char NAME_FILE[]`, and its model.cmake, if any, is included.

add_library(goldframe_models STATIC)
target_link_libraries(goldframe_models PUBLIC goldframe::goldframe)
target_compile_options(goldframe_models PRIVATE -funsigned-char) # as goldframe_add_model has it

set(models "")
file(GLOB cost_files CONFIGURE_DEPENDS src/models/*/costs.txt)
foreach(cost_file IN LISTS cost_files)
  get_filename_component(folder "${cost_file}" DIRECTORY)
  get_filename_component(name "${folder}" NAME)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.c")
  target_sources(goldframe_models PRIVATE ${sources})
  file(GLOB texts CONFIGURE_DEPENDS "${folder}/*.txt")
  foreach(text IN LISTS texts)
    get_filename_component(stem "${text}" NAME_WE)
    _goldframe_embed(goldframe_models ${name}_${stem} "${text}")
  endforeach()
  list(APPEND models ${name})
  include("${folder}/model.cmake" OPTIONAL)
endforeach()

_goldframe_add_programs(goldframe goldframe_models ${models})

# All that `make run` needs: no tests, and nothing for the C64.
add_custom_target(programs)
add_dependencies(programs goldframe)
if(TARGET goldframe-preview)
  add_dependencies(programs goldframe-preview)
endif()

if(TARGET goldframe-translate)
  add_dependencies(goldframe goldframe-translate)
endif()

# The same list, for the tests and the benchmark.
list(JOIN models "_model, " declared)
list(JOIN models "_model, &" listed)
file(CONFIGURE OUTPUT generated/built_in_models.c CONTENT "#include <goldframe/model.h>
extern const gf_model @declared@_model;
const gf_model *const built_in_models[] = {&@listed@_model, NULL};\n" @ONLY)
add_library(built_in_models STATIC EXCLUDE_FROM_ALL "${generated}/built_in_models.c")
target_link_libraries(built_in_models PUBLIC goldframe_models)
