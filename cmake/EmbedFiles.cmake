# A script: turns the FILES in FOLDER, separated by '|', into OUTPUT. That defines the table TYPEs,
# which HEADER declares.
cmake_minimum_required(VERSION 3.20)

string(REPLACE "|" ";" names "${FILES}")
set(entries "")
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" hex HEX)
  file(SIZE "${FOLDER}/${name}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "{\"${name}\", \"${bytes}\", ${size}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"${HEADER}\"\nconst ${TYPE} ${TYPE}s[] = {\n${entries}{0}};\n")
