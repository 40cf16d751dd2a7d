# A model that crashes or never ends a tick is reported. Windows has no signals for either.
source "$SOURCE_DIR/tests/cli/counter.sh"

for mistake in 'segv:crashed at tick 150: .*access violation' 'recursion:crashed at tick 150: .*stack' \
    'abort:crashed at tick 150: .*SIGABRT' 'exit0:called exit at tick 150' 'loop:hangs at tick 150'; do
    exits 0 counter test g --junit report.xml
    GOLDFRAME_HANG_SECONDS=1 BAD=${mistake%%:*} exits 2 counter test g --junit report.xml
    says err "g/manifest.txt: fixture play on pal: model counter ${mistake#*:}"
    says report.xml 'errors="1"'
done
