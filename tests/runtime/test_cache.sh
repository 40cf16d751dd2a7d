# The cache is used, is never stale, and is safe under parallel runs.
source "$SOURCE_DIR/tests/translate/lib.sh"
export GOLDFRAME_CACHE=$PWD/cache

# clang, counting its calls.
printf '#!/bin/sh\necho >>"%s/calls"\nexec clang "$@"\n' "$PWD" >counting
chmod +x counting
export GOLDFRAME_CLANG=$PWD/counting
needs clang
is_cached() { : >calls && returns "$@" && [ ! -s calls ] || fail "it translated again"; }
# Same size and same time, so that only the content tells.
change() { cp -p "$1" was && sed -i "$2" "$1" && touch -r was "$1"; }

mkdir early late
echo '#define HUNDREDS 100' >late/value.h
printf '\1' >data.bin
printf '#include <value.h>\nchar data[] = {\n#embed "data.bin"\n};\n' >game.c
echo 'int main(void) { return HUNDREDS + 10 + data[0]; }' >>game.c
game=(game.c -I early -I late)

for run in 1 2 3 4; do goldframe dump "${game[@]}" --tick 0 --format json >"parallel-$run" & done
for run in 1 2 3 4; do wait -n || fail "a parallel run failed"; done
for run in 1 2 3 4; do says "parallel-$run" '"exit.status": 111$'; done
is_cached 111 "${game[@]}"

change game.c 's/+ 10/+ 20/' && returns 121 "${game[@]}"
change late/value.h 's/100/200/' && returns 221 "${game[@]}"
change data.bin 's/\x01/\x02/' && returns 222 "${game[@]}"
change data.bin 's/\x02/\x01/' && is_cached 221 "${game[@]}"
echo '#define HUNDREDS 300' >early/value.h && returns 321 "${game[@]}"
rm early/value.h late/value.h
refuses 'game.c:1: cannot find value.h' dump "${game[@]}" --tick 0
echo '#define HUNDREDS 400' >late/value.h && returns 421 "${game[@]}"

# A full cache loses only its oldest builds.
folder=$(echo cache/*)
oldest=$(ls "$folder"/*.model)
sleep 1 # for a file system that keeps whole seconds
for n in {1..15}; do : >"$folder/newer-$n.model"; done
change game.c 's/+ 20/+ 30/' && returns 431 "${game[@]}"
for build in $oldest; do [ ! -e "$build" ] || fail "$build is still there"; done
[ "$(ls "$folder"/*.model | wc -l)" = 16 ] || fail "it did not keep 16 builds: $(ls "$folder")"

for build in cache/*/*.model; do echo damaged >"$build"; done
returns 431 "${game[@]}"
[ -z "$(find cache -name 'work-*')" ] || fail "a translation left its work behind"
refuses 'late/value.h' dump "${game[@]}" --tick 0 --format text -o late/value.h
says late/value.h 400
GOLDFRAME_CACHE=$PWD/game.c/cache refuses 'game.c' dump "${game[@]}" --tick 0

# What a translator with another interface wrote is not run.
printf '#!/bin/sh\nsed -i.old s/gf_image_[0-9a-f]*.=/other=/ cache/*/work-*/model.c 2>/dev/null\nexec clang "$@"\n' >other
chmod +x other
GOLDFRAME_CLANG=$PWD/other refuses 'game.c: goldframe-translate is of another version' dump "${game[@]}" --tick 0
