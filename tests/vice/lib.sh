# For the tests of what happens to the emulator's process.
. "$SOURCE_DIR/tests/support/lib.sh"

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
