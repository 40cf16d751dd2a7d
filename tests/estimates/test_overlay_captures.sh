# The unchanged overlay.c against the real build's captures. Its two readouts are declared nowhere.
source "$SOURCE_DIR/tests/support/lib.sh"
needs_translator
needs_oscar64
needs "$OPEN_ROMS/chargen"
OVERLAY=$THIRD_PARTY/programs/overlay.c
ROM=$THIRD_PARTY/chargen-901225-01.bin
[ -e "$OVERLAY" ] || skip "$OVERLAY is missing"

rows=0
while IFS=, read -r files region tick fault font _; do
    paths=() flags=()
    for file in $files; do paths+=("$REFERENCE/overlay/$file"); done
    case $font in
    font) continue ;;
    commodore) [ -e "$ROM" ] && flags=(--chargen "$ROM") || continue ;;
    "") flags=(--region "$region") ;;
    esac
    case $fault in
    "") status=0 cells=0 ;;
    *ungated) status=1 cells=8 flags+=(--tick 0..3000) ;;
    *) status=1 cells=96 flags+=(--tick 0..3000) ;;
    esac
    exits $status goldframe verify "$OVERLAY" "${paths[@]}" "${flags[@]}" --json
    tr -d ' \n' <out >packed
    says packed "\"tick\":$tick,\"differing_cells\":$cells,"
    says packed "\"region\":\"$region\""
    says packed '"everything":false,"cells":\[(\[24,(1[1-4]|3[23])\],?)+\]'
    rows=$((rows + 1))
done <"$REFERENCE/overlay/captures.csv"
[ $rows -ge 20 ] || fail "only $rows captures were tried"

# The cell after each readout.
for cell in $((24 * 40 + 15)) $((24 * 40 + 34)); do
    cp "$REFERENCE/overlay/pal-654-screen.bin" changed.bin
    printf 0 | dd of=changed.bin bs=1 seek=$cell conv=notrunc status=none
    exits 1 goldframe verify "$OVERLAY" changed.bin
    says out "tick 654 \(pal\) in 1 cell$"
done
