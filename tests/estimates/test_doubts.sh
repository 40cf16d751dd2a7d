# What dump, expect and test say of a picture that depends on estimated costs, and of one that does not.
source "$SOURCE_DIR/tests/estimates/gauge.sh"

for format in text bin png json scene; do
    exits 0 goldframe dump "$GAUGE" --tick 40 --format $format -o quiet
    lacks err .
    exits 0 goldframe dump "$GAUGE" --tick 40 --format $format -o loud --input reading.txt
    says err "^warning: tick 40 depends on costs that are estimates.* cells? \(row 24, columns? 2[01]"
    exits 0 goldframe dump "$GAUGE" --tick 40 --format $format -o quiet --input reading.txt --costs real.txt
    lacks err .
done

exits 0 goldframe dump "$GAUGE" --tick 40 --format json --input reading.txt
packed
says packed '"not_modelled":\{"what":"timing[^}]*\},"costs_are_estimates":true'
says packed '"depends_on_estimates":\{"everything":false,"cells":\[\[24,20\],\[24,21\]\]'
exits 0 goldframe dump "$GAUGE" --tick 40 --format json
packed
says packed '"not_modelled":null,"costs_are_estimates":true,"depends_on_estimates":null'
exits 0 goldframe dump "$GAUGE" --tick 40 --format json --input reading.txt --costs real.txt
packed
says packed '"costs_are_estimates":false,"depends_on_estimates":null'

# Only the costs that a file names stop being estimates.
grep '^show\.' real.txt >some.txt
exits 0 goldframe dump "$GAUGE" --tick 40 --input reading.txt --costs some.txt
says err "depends on costs"

# A series warns once, at the first tick in doubt.
echo "17..30 fire" >later.txt
exits 0 goldframe dump "$GAUGE" --tick 0..30 --input later.txt
says err "^warning: tick 17 "
[ "$(wc -l <err)" = 1 ] || fail "more than one warning: $(cat err)"

# The tick that a frame shows depends on how long the boot takes.
exits 0 goldframe dump "$GAUGE" --frame 40
says err "^warning: frame 40 .*row 20"

# `expect` pins none of the reading, so the real build passes, and a mistake beside it does not.
check_real() {
    for region in pal ntsc; do
        goldframe dump "$GAUGE" --tick 40 --input "$2" --costs real.txt --region $region -o $region.png
    done
    exits "$1" goldframe check expect.json pal.png ntsc.png
}
exits 0 goldframe expect "$GAUGE" --tick 40 -o expect.json
lacks err .
exits 0 goldframe expect "$GAUGE" --tick 40 --input reading.txt -o expect.json
says err "^warning: .*estimates"
says expect.json '"00040"'
lacks expect.json "text at row 24"
check_real 0 reading.txt
echo "1..40 fire left" >mistake.txt
check_real 1 mistake.txt

# A golden in doubt fails until its fixture allows that, or has measured costs.
unset CI
mkdir goldens
cp "$GAUGE" reading.txt real.txt goldens
manifest() { printf '%s\n' "goldframe-manifest 1" "model gauge.c" "fixture a" "ticks 40" "$@" >goldens/manifest.txt; }
renew() {
    manifest "$@"
    rm -f goldens/a.*
    goldframe test goldens >first || true
}
renew
exits 0 goldframe test goldens
lacks out "estimate"
renew "input reading.txt"
says first "warning: tick 40 depends on costs"
exits 1 goldframe test goldens
says out "DOUBTFUL.*estimated costs"
manifest "input reading.txt" "allow doubts"
exits 0 goldframe test goldens
says out "warning: tick 40 depends on costs"
renew "input reading.txt" "costs real.txt"
exits 0 goldframe test goldens
lacks out "estimate"
