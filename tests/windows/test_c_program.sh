# The zip translates a C program into a DLL, which is cached, never stale, and safe under parallel runs.
source "$SOURCE_DIR/tests/translate/lib.sh"
source "$SOURCE_DIR/tests/windows/zip.sh"
unpack
export GOLDFRAME_CACHE="$HOME_ON_WINDOWS\\mémoire"

mkdir -p 'mon jeu/en-têtes'
printf '#define HUNDREDS 100\r\n' >'mon jeu/en-têtes/value.h'
printf '#include <value.h>\r\nint main(void) { return HUNDREDS + 11; }\r\n' >'mon jeu/été.c'
game=('mon jeu\été.c' -I 'mon jeu\en-têtes')

runs=()
for run in 1 2 3; do
    goldframe dump "${game[@]}" --tick 0 --format json >"parallel-$run" &
    runs+=($!)
done
for run in "${runs[@]}"; do wait "$run" || fail "a parallel run failed"; done
for run in 1 2 3; do says "parallel-$run" '"exit.status": 111$'; done

# Without LLVM, only the cache can answer.
WINEPATH= returns 111 "${game[@]}"
sed -i 's/100/200/' 'mon jeu/en-têtes/value.h'
WINEPATH= refuses 'LLVM is not installed' dump "${game[@]}" --tick 0
returns 211 "${game[@]}"

for build in mémoire/*/*.model; do echo damaged >"$build"; done
returns 211 "${game[@]}"
[ -z "$(find mémoire -name 'work-*')" ] || fail "a translation left its work behind"

sed -i 's/+ 11/+ missing/' 'mon jeu/été.c'
refuses 'mon jeu.été.c:2: .*missing' dump "${game[@]}" --tick 0
GOLDFRAME_CLANG='C:\absent\clang.exe' refuses 'GOLDFRAME_CLANG: .*no suitable clang' dump "${game[@]}" --tick 0
