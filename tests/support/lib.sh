# Sourced by every test script, which then runs in an empty folder of its own.
set -euo pipefail

goldframe() { "$BUILD_DIR/goldframe" "$@"; }
REFERENCE=$SOURCE_DIR/tests/reference
# Other people's files, which cannot be part of the project; see tests/README.md.
THIRD_PARTY=${GOLDFRAME_THIRD_PARTY:-$SOURCE_DIR/../shared/reference}
OPEN_ROMS=/usr/share/open-roms/C64
unset C64_CHARGEN

SCRATCH=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$SCRATCH"' EXIT
cd "$SCRATCH"

fail() { echo "FAILED: $*" >&2; exit 1; }
skip() { echo "skipped: $*"; exit 77; }

# needs PROGRAM-OR-PATH...: skips without them, or fails where every tool is meant to be installed.
needs() {
    for tool; do
        command -v "$tool" >/dev/null || [ -e "$tool" ] && continue
        [ -z "${GOLDFRAME_REQUIRE_TOOLS:-}" ] || fail "$tool is missing"
        skip "$tool is missing"
    done
}

# Oscar64 is no Debian package, so a test that needs it skips even where all tools are required.
needs_oscar64() { command -v oscar64 >/dev/null || skip "oscar64 is not on the PATH"; }
needs_translator() { needs "$BUILD_DIR/goldframe-translate"; }

# exits STATUS COMMAND...: runs it with its output in the files out and err.
exits() {
    local expected=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    [ "$status" = "$expected" ] || fail "'$*' exited $status, not $expected: $(cat out err)"
}

# says FILE PATTERN and lacks FILE PATTERN, with an extended regular expression.
says() { grep -qE -- "$2" "$1" || fail "$1 lacks /$2/: $(head -c 4000 "$1")"; }
lacks() { ! grep -qE -- "$2" "$1" || fail "$1 has /$2/: $(head -c 4000 "$1")"; }

# refuses PATTERN ARGUMENT...: goldframe exits 2 and names the cause.
refuses() {
    local cause=$1
    shift
    exits 2 goldframe "$@"
    says err "$cause"
}
