source "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
PROGRAMS=$SOURCE_DIR/tests/translate/programs

# returns STATUS PROGRAM [FLAG...]: its main does, within its first tick.
returns() {
    local status=$1
    shift
    exits 0 goldframe dump "$@" --tick 0 --format json
    says out "\"exit.status\": $status\$"
}
