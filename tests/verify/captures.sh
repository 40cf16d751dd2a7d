# verify_captures FONT [FLAG...]: every row of captures.csv that shows that font; "" for memory.
verify_captures() {
    local wanted=$1 rows=0 files region tick options font
    shift
    while IFS=, read -r files region tick options font _; do
        [ "$font" = "$wanted" ] || continue
        local paths=() flags=("$@") file
        for file in $files; do paths+=("$REFERENCE/overlay/$file"); done
        # A dump does not tell its region.
        [ -n "$font" ] || flags+=(--region "$region")
        exits 0 goldframe verify overlay "${paths[@]}" "${flags[@]}" ${options:+--set "$options"} --json
        says out "\"match\": true"
        says out "\"tick\": $tick,"
        says out "\"region\": \"$region\""
        exits 0 goldframe verify overlay "${paths[@]}" "${flags[@]}" ${options:+--set "$options"} --tick "$tick"
        for other in $((tick - 1)) $((tick + 1)); do
            exits 1 goldframe verify overlay "${paths[@]}" "${flags[@]}" ${options:+--set "$options"} --tick $other
            says out "Diagnosis: other-tick. The capture shows tick $tick\."
        done
        [ -z "$options" ] || is_diagnosed "${options#fault=}" "$tick" "${paths[@]}" "${flags[@]}"
        rows=$((rows + 1))
    done <"$REFERENCE/overlay/captures.csv"
    [ $rows -ge 9 ] || fail "only $rows rows have the font '$wanted'"
}

# is_diagnosed FAULT TICK ARGUMENT...: with and without --tick.
is_diagnosed() {
    local fault=$1 tick=$2 cells=8 given
    shift 2
    [ "$fault" = ungated ] || cells=96
    for given in "" "--tick=$tick"; do
        exits 1 goldframe verify overlay "$@" $given --json
        says out "\"tick\": $tick,"
        says out "\"differing_cells\": $cells,"
        tr -d ' \n' <out >packed
        says packed "\"diagnosis\":\[\"$fault\"\]"
    done
}
