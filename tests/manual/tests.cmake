# The pages link the library into other projects, which are not built with the sanitizers.
if(GOLDFRAME_SANITIZE OR NOT GOLDFRAME_INSTALL)
  set_tests_properties(manual.commands PROPERTIES DISABLED TRUE)
endif()
