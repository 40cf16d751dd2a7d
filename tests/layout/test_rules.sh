# src keeps to the layout of docs/architecture.md, and each rule can fail.
source "$SOURCE_DIR/tests/support/lib.sh"
source "$SOURCE_DIR/tests/layout/layout.sh"
needs nm cc
cp -R "$SOURCE_DIR/src" src

breaches() { { wrong_includes && leaked_state && mutual_uses "$1"; } >breaches; }
breaches "$BUILD_DIR/CMakeFiles"
[ ! -s breaches ] || fail "$(cat breaches)"
calls "$BUILD_DIR/CMakeFiles" >called
says called '^machine/clock machine/system$'
for folder in $(ls src); do
    says "$SOURCE_DIR/docs/architecture.md" "^\|[^|]*\`$folder\`"
done

plant() { mkdir -p "$(dirname "src/$1")" && echo "$2" >>"src/$1"; }
plant run/up.c '#include "cli/command.h"'
plant run/round.c '#  include "../verify/verify.h"'
plant sam/sideways.c '#include "c64/vic.h"'
plant parts/inside.c '#include "base/text.h"'
plant models/blocks/other.c '#include "models/shmup/shmup.h"'
plant translate/far.c '#include "run/run.h"'
plant cli/near.c '#include "translate/far.h"'
plant cli/window.c '#include <SDL.h>'
plant runtime/compiler.c '#include <llvm-c/Core.h>'
plant misc/lost.c '#include <stdio.h>'
plant scene/nosy.c '#include "c64/beam.h"'
plant base/hen.h '#include "base/egg.h"'
plant base/egg.c '#include "base/hen.h"'
plant base/ping.c 'void pong(void); void ping(void) { pong(); }'
plant base/pong.c 'void ping(void); void pong(void) { ping(); }'
mkdir -p objects/a.dir/src/base
for name in ping pong; do cc -c src/base/$name.c -o objects/a.dir/src/base/$name.c.o; done
breaches objects
for file in run/up run/round sam/sideways parts/inside models/blocks/other translate/far cli/near; do
    says breaches "^$file.c may not include"
done
says breaches '^cli/window.c may not know SDL'
says breaches '^runtime/compiler.c may not know llvm'
says breaches '^misc/lost.c is in a folder that has no row'
says breaches '^scene/nosy.c reaches the state of c64/ through c64/beam.h'
says breaches '^base/(hen|egg) and base/(hen|egg) use each other'
says breaches '^base/p[io]ng and base/p[io]ng use each other'
