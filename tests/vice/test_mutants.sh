# Lantern's model against builds with one line changed. A build that passes must be one whose own
# model draws the same pictures. GOLDFRAME_MUTANTS="FIRST LAST" chooses the seeds.
. "$SOURCE_DIR/tests/support/lib.sh"
needs x64sc "$OPEN_ROMS" cl65
needs_translator
cp "$SOURCE_DIR/examples/lantern/lantern.c" .
play=(--compiler cc65 --input "$SOURCE_DIR/examples/lantern/goldens/hunt.input")
TICKS=100

# mutate SEED: adds 1 to one decimal number of one statement, or turns a + into a -.
mutate() {
    awk -v seed="$1" '
        { lines[NR] = $0 }
        /^    .*;$/ && !/"|static/ && /[ (]([0-9]+[;), ]|\+ )/ { choices[count++] = NR }
        END {
            chosen = choices[(seed * 7919) % count]
            line = lines[chosen]
            if (line ~ / \+ / && (seed % 2 || line !~ /[ (][0-9]+[;), ]/)) {
                sub(/ \+ /, " - ", line)
            } else if (match(line, /[ (][0-9]+[;), ]/)) {
                line = substr(line, 1, RSTART) (substr(line, RSTART + 1, RLENGTH - 2) + 1) \
                       substr(line, RSTART + RLENGTH - 1)
            }
            lines[chosen] = line
            for (i = 1; i <= NR; i++) print lines[i]
        }' lantern.c >mutant.c
    ! cmp -s lantern.c mutant.c || fail "seed $1 changes nothing"
}

pictures() {
    mkdir -p "$2"
    exits 0 goldframe dump "$1" "${play[@]}" --tick "1..$TICKS" -o "$2/{tick}.png"
}
pictures lantern.c usual

caught=0
for seed in $(seq ${GOLDFRAME_MUTANTS:-82 84}); do
    mutate "$seed"
    cl65 -t c64 -O -o mutant.prg mutant.c 2>/dev/null || { echo "$seed does not build"; continue; }
    status=0
    goldframe lockstep lantern.c mutant.prg "${play[@]}" --ticks $TICKS >out 2>err || status=$?
    echo "$seed exits $status: $(diff lantern.c mutant.c | grep '^>' || true)"
    if [ $status = 0 ]; then
        pictures mutant.c mutated
        diff -rq usual mutated || fail "seed $seed changes the picture, and passes"
    else
        [ $status = 1 ] || says err "did not reach .* within"
        caught=$((caught + 1))
    fi
done
[ $caught -gt 0 ] || fail "no mutant was caught"
