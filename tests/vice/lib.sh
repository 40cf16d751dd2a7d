# For the tests of what happens to the emulator's process.
. "$SOURCE_DIR/tests/support/lib.sh"

# 10 SYS2061, then SEI and a jump to itself at $080E.
printf '\x01\x08\x0b\x08\x0a\x00\x9e2061\x00\x00\x00\x78\x4c\x0e\x08' >spin.prg

# emulator COMMANDS: writes ./vice, a script that notes its process in ./pids.
emulator() {
    printf '#!/bin/bash\necho $$ >>pids\n%s\n' "$1" >vice
    chmod +x vice
    : >pids
}

# A zombie is dead, whether or not the system's first process collects it.
alive() { ps -o stat= -p "$1" | grep -qv '^ *Z'; }

# eventually COMMAND...: for up to a minute.
eventually() {
    for _ in $(seq 600); do
        "$@" && return
        sleep 0.1
    done
    fail "never true: $*"
}

none_alive() {
    [ -s pids ] || return 1
    for pid in $(cat pids); do ! alive "$pid" || return 1; done
}
