# Without a cost file, the typical program's ticks are estimated within 20% of its -O2 build's. The
# prices were fitted to the programs whose file name has an even checksum, so only the others are judged.
# GOLDFRAME_VICE and GOLDFRAME_COMMODORE_ROMS name another VICE and its ROMs.
. "$SOURCE_DIR/tests/support/lib.sh"
. "$SOURCE_DIR/tests/oscar64/corpus.sh"
[ -n "${GOLDFRAME_CORPUS:-}" ] || skip "GOLDFRAME_CORPUS is not set"
needs "${GOLDFRAME_VICE:-x64sc}" "${GOLDFRAME_COMMODORE_ROMS:-$OPEN_ROMS}"
needs_translator
needs_oscar64
LONGEST_BOOT=$((500 * 19656))

# measure SOURCE: prints the median error of its ticks, or why it has none.
measure() {
    random_play "$1" >play.txt
    local run=($(macros_of "$1") --input play.txt --ticks 100)
    goldframe budget "$1" "${run[@]}" >out 2>err || { echo "not translated"; return; }
    if grep -q 'the program does 0.0%, libraries 0.0%' out; then
        echo "no work after the boot"
    elif (($(awk '$1 == "boot" { gsub(",", ""); print $3; exit }' out) > LONGEST_BOOT)); then
        echo "boots for over 500 frames"
    elif ! (cd "${1%/*}" && oscar64 -n -O2 $(own_flags "$1" 'd[A-Z][A-Z_=0-9]*') -o="$SCRATCH/game.prg" "$1") >out 2>&1; then
        echo "not built"
    else
        goldframe calibrate "$1" game.prg "${run[@]}" --check --vice "${GOLDFRAME_VICE:-x64sc}" \
            --roms "${GOLDFRAME_COMMODORE_ROMS:-$OPEN_ROMS}" >out 2>err || true
        grep -oP '^error in tick times: median \K[0-9.]+%|^differs' out || echo "no tick is timed"
    fi
}

mapfile -t sources < <(corpus_sources)
for source in "${sources[@]}"; do
    read -r sum _ < <(printf %s "${source##*/}" | cksum)
    ((sum % 2 == 0)) || echo "${source#"$GOLDFRAME_CORPUS"/}: $(measure "$source")"
done | tee results
mapfile -t errors < <(grep -oP '[0-9.]+(?=%$)' results | sort -n)
count=${#errors[@]}
((count >= 20)) || fail "only $count programs were timed"
median=${errors[count / 2]}
echo "$count programs: the median error is $median%, and nine in ten are within ${errors[(count * 9 - 1) / 10]}%"
((${median%.*} < 20)) || fail "the median error is $median%"
