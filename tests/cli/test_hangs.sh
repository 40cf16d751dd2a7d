# A model that never ends a tick.
source "$SOURCE_DIR/tests/cli/counter.sh"
needs timeout

# The limit only keeps a broken guard from hanging the tests.
limited() { timeout "${HANG_LIMIT:-300}" "$BUILD_DIR/tests/misbehaving" "$@"; }

BAD=loop exits 2 limited dump counter --tick 200
says err '^misbehaving dump: model counter hangs at tick 150: .*without spending'

export GOLDFRAME_HANG_SECONDS=1
for mistake in 'poll:without spending' 'waitfire:never ends' 'spendloop:never ends' \
    'failloop:the first cause'; do
    exits 0 counter test g --junit report.xml
    BAD=${mistake%:*} exits 2 limited test g --junit report.xml
    says err "g/manifest.txt: fixture play on pal: model counter .* at tick 150: .*${mistake#*:}"
    says report.xml 'errors="1"'
done

# A long tick whose clock moves is no hang, and time in which we do not run does not count.
BAD=slow "$BUILD_DIR/tests/misbehaving" dump counter --tick 151 >slow.txt &
sleep 0.3
kill -STOP $!
sleep 1.5
kill -CONT $!
wait $! || fail "a long tick was taken for a hang"
says slow.txt '^ticks = 151$'

GOLDFRAME_HANG_SECONDS=soon refuses "GOLDFRAME_HANG_SECONDS: 'soon'" dump overlay --tick 1
