#!/usr/bin/env bash
# Builds the fuzzers in build-fuzz and runs each one, or those named, for FUZZ_SECONDS (600).
# What breaks a target is saved in findings/NAME, where ctest replays it from then on.
set -euo pipefail
cd "$(dirname "$0")/../.."

names=("$@")
if [ $# = 0 ]; then
    for source in tests/fuzz/fuzz_*.c; do
        name=${source#tests/fuzz/fuzz_}
        names+=("${name%.c}")
    done
fi

cmake -S . -B build-fuzz -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=RelWithDebInfo \
    -DGOLDFRAME_SANITIZE=ON -DGOLDFRAME_FUZZ=ON >/dev/null
cmake --build build-fuzz --target "${names[@]/#/fuzz.}"

fuzz() {
    local corpus=build-fuzz/corpus/$1 findings=tests/fuzz/findings/$1 log=build-fuzz/$1.log
    local result=clean
    mkdir -p "$corpus" "$findings"
    "build-fuzz/tests/fuzz.$1" -max_total_time="${FUZZ_SECONDS:-600}" -timeout=60 \
        -malloc_limit_mb=512 -print_final_stats=1 -artifact_prefix="$findings/" \
        "$corpus" "tests/fuzz/seeds/$1" "$findings" >"$log" 2>&1 || result="FAILED; see $log"
    echo "$1: $(sed -n 's/^stat::number_of_executed_units: *//p' "$log") executions, $result"
    [ "$result" = clean ]
}
export -f fuzz
printf '%s\n' "${names[@]}" | xargs -n 1 -P "${FUZZ_JOBS:-2}" bash -c 'fuzz "$0"'
