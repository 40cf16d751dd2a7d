list(TRANSFORM models REPLACE "(.+)" "\\1_model" OUTPUT_VARIABLE symbols)
list(JOIN symbols ", " declared)
list(JOIN symbols ", &" listed)
file(CONFIGURE OUTPUT verify_models.c CONTENT "#include <goldframe/model.h>
extern const gf_model @declared@;
const gf_model *const built_in_models[] = {&@listed@, NULL};\n" @ONLY)
target_sources(verify.helpers PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/verify_models.c")
