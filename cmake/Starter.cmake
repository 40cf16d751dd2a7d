# A script: turns the FILES in FOLDER, separated by '|', into OUTPUT, the table that `new` writes.
cmake_minimum_required(VERSION 3.20)

string(REPLACE "|" ";" names "${FILES}")
set(entries "")
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" hex HEX)
  file(SIZE "${FOLDER}/${name}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "{\"${name}\", \"${bytes}\", ${size}},\n")
endforeach()
file(WRITE "${OUTPUT}"
     "#include \"cli/starter.h\"\nconst gf_starter_file gf_starter_files[] = {\n${entries}{0}};\n")
