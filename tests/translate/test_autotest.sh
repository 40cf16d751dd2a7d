# Oscar64's own self-checking programs return 0. See "The corpus" in tests/README.md.
source "$SOURCE_DIR/tests/translate/lib.sh"
needs_oscar64
[ -d "${GOLDFRAME_CORPUS:-}/oscar64/autotest" ] || skip "GOLDFRAME_CORPUS has no oscar64/autotest"

passed=0 total=0
for program in "$GOLDFRAME_CORPUS"/oscar64/autotest/*.c; do
    total=$((total + 1))
    goldframe dump "$program" --tick 60000 --format json >out 2>err || true
    if grep -qE '"exit.status": 0,?$' out; then
        passed=$((passed + 1))
    else
        echo "${program##*/}: $(grep -h 'exit.status' out || cat err)"
    fi
done
echo "$passed of $total return 0"
[ "$passed" -ge 85 ] || fail "fewer than 85"
