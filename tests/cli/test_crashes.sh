# A model that ends the program, and the report of such a run.
source "$SOURCE_DIR/tests/cli/counter.sh"

for mistake in 'segv:crashed at tick 150: .*SIGSEGV' 'recursion:crashed at tick 150: .*stack' \
    'abort:crashed at tick 150: .*SIGABRT' 'describe:crashed at tick 150' \
    'exit0:called exit at tick 150'; do
    exits 0 counter test g --junit report.xml
    says report.xml 'tests="6" failures="0" errors="0"'
    BAD=${mistake%%:*} exits 2 counter test g --junit report.xml
    says err "g/manifest.txt: fixture play on pal: model counter ${mistake#*:}"
    says report.xml 'errors="1"'
    BAD=${mistake%%:*} exits 2 counter dump counter --tick 150
    says err "^misbehaving dump: model counter ${mistake#*:}"
done
BAD=exit0 exits 2 counter budget counter --ticks 200 --max-cycles 1

BAD=sizeptr exits 2 counter test g --junit report.xml
says err 'g/play.pal.tick-00010: model counter failed at tick 0: .*state_size'
says report.xml 'errors="6"'

# Nor does a passing report outlive a mistake in the arguments.
for mistake in --nonsense extra '--region pal --region ntsc'; do
    exits 0 counter test g --junit report.xml
    exits 2 counter test g $mistake --junit report.xml
    says report.xml 'errors="1"'
done
