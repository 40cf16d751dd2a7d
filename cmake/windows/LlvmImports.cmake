# Writes OUTPUT, a module definition for LLVM-C.dll with every function of it that OBJECTS call.

execute_process(COMMAND "${NM}" --undefined-only ${OBJECTS} OUTPUT_VARIABLE undefined COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " LLVM[A-Za-z0-9]+" names "${undefined}")
list(TRANSFORM names STRIP)
list(REMOVE_DUPLICATES names)
list(JOIN names "\n" names)
file(WRITE "${OUTPUT}" "LIBRARY LLVM-C.dll\nEXPORTS\n${names}\n")
