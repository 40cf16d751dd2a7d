# The accept that test suggests, several at once, and one that is killed.
source "$SOURCE_DIR/tests/cli/counter.sh"

for folder in 'a $(b)' "it's" '-x'; do
    cp -r g "./$folder"
    BAD=text exits 1 counter test --region pal -- "$folder"
    exits 0 bash -c "$(sed -n 's/.*If they are right: //p' out)"
    says out '^3 accepted$'
done

# With enough candidates for the commands to overlap, even on one processor.
mkdir crowd
touch crowd/{1..4000}.candidate.txt
pids=()
for i in 1 2 3 4; do
    counter accept crowd >accepted.$i 2>&1 &
    pids+=($!)
done
for pid in "${pids[@]}"; do
    wait "$pid" || fail "$(grep -h ERROR accepted.* | head -3)"
done
[ "$(cat accepted.* | grep -c '^accepted ')" = 4000 ] || fail "some were taken twice, or not at all"
[ "$(ls crowd | grep -c '^[0-9]*\.txt$')" = 4000 ] || fail "goldens are missing"

fixture many 1..60
BAD=text N=3 exits 0 counter accept many --fresh

# A limit on file size kills it in the middle of its first write.
before=$(ls many | cksum)
status=0
(ulimit -c 0 -f 1 && BAD=text N=4 counter accept many --fresh) >/dev/null 2>&1 || status=$?
[ $status != 0 ] || fail "it was not stopped"
[ "$(ls many | cksum)" = "$before" ] || fail "it left $(ls many | grep -v '[0-9]\.\(txt\|png\)$')"
BAD=text N=3 exits 0 counter test many

if [ "$(uname)" = Linux ]; then
    for round in $(seq 10 29); do
        BAD=text N=$round "$BUILD_DIR/tests/misbehaving" accept many --fresh >/dev/null &
        sleep 0.0$round
        kill -KILL $! 2>/dev/null || true
        wait $! 2>/dev/null || true
    done
    [ -z "$(find many -name '*.tmp')" ] || fail "SIGKILL left $(find many -name '*.tmp')"
    exits 0 counter accept many --fresh
    [ "$(ls many | cksum)" = "$before" ] || fail "a later accept did not tidy up"
fi
