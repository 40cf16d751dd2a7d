# Writes OUTPUT, a module definition for LLVM-C.dll with every function that SOURCES calls.

file(GLOB_RECURSE files "${SOURCES}/*.c" "${SOURCES}/*.h")
set(names "")
foreach(file IN LISTS files)
  file(READ "${file}" text)
  string(REGEX MATCHALL "LLVM[A-Z][A-Za-z0-9]+\\(" calls "${text}")
  string(REPLACE "(" "" calls "${calls}")
  list(APPEND names ${calls})
endforeach()
list(REMOVE_DUPLICATES names)
list(SORT names)
list(JOIN names "\n" names)
file(WRITE "${OUTPUT}" "LIBRARY LLVM-C.dll\nEXPORTS\n${names}\n")
