# test and accept, as a user meets them.
source "$SOURCE_DIR/tests/support/lib.sh"
needs xmllint convert
unset CI

count() { xmllint --xpath "count(//$1)" report.xml; }
goldens_sum() { cat goldens/*[0-9].txt goldens/*[0-9].png | cksum; }
leftovers() { find goldens -name '*.candidate.*' -o -name '*.diff.png' | wc -l; }

refuses 'goldens: cannot list' test
mkdir goldens
refuses 'no manifest.txt' test
cat >goldens/manifest.txt <<'END'
model overlay
fixture fall
    regions pal ntsc
    costs   my.costs
    ticks   8 152
fixture beam
    frames  10
END
refuses 'manifest.txt: line 2: fixture fall: goldens/my.costs: cannot read' test --junit report.xml
[ "$(count error)" = 1 ] || fail "the report hides the refusal"
goldframe costs overlay -o goldens/my.costs
case=goldens/fall.pal.tick-00152

# A missing golden fails, and only outside CI is it written.
CI=1 exits 1 goldframe test
says out '^5 missing$'
[ ! -e $case.txt ] && [ ! -e $case.png ] && [ -e $case.candidate.png ] || fail "a golden made in CI"
exits 1 goldframe test
says out '^5 new$'
CI=1 exits 0 goldframe test --junit report.xml
[ "$(count testcase) $(count failure) $(leftovers)" = "5 0 0" ] || fail "$(cat report.xml)"
exits 0 goldframe test goldens/ --only FALL --region ntsc
says out '^2 matched$'
refuses 'no fixture fal$' test --only fal
refuses 'no fixture on ntsc-old' test --region ntsc-old

# What an editor or a PNG optimiser does is no difference.
sed -i -e '1s/^/\xEF\xBB\xBF/' -e 's/$/ \r/' $case.txt goldens/manifest.txt
convert $case.png -interlace PNG PNG32:$case.png
exits 0 goldframe test

# A change leaves candidates and diffs, and the goldens as they were.
before=$(goldens_sum)
sed -i 's/^fixture fall.*/&\nset gravity=4/' goldens/manifest.txt
exits 1 goldframe test --junit report.xml
says out "^DIFFERS +$case: text and picture"
says out '^1 matched, 4 different$'
[ "$(count failure) $(leftovers) $(goldens_sum)" = "4 12 $before" ] || fail "$(ls goldens)"
exits 0 goldframe accept --region ntsc
exits 0 goldframe test --region ntsc
exits 1 goldframe test
exits 0 goldframe accept
says out '^2 accepted$'
[ "$(leftovers)" = 0 ] || fail "accept left files"
exits 0 goldframe test
exits 0 goldframe accept
says out 'no candidates'

# One pixel, one digit of a readout, or one register is a difference.
cp $case.png good.png
cp $case.txt good.txt
convert good.png -fill '#000001' -draw 'point 383,271' PNG24:$case.png
exits 1 goldframe test
says out ': picture changed'
cp good.png $case.png
for edit in 's/OVERLAY [0-9][0-9]/OVERLAY 99/' 's/d027=01/d027=02/'; do
    sed "$edit" good.txt >$case.txt
    exits 1 goldframe test
    says out ': text changed'
done

# Half a golden is not completed from a run that differs from the other half.
rm $case.png
exits 1 goldframe test
[ ! -e $case.png ] || fail "a picture was made beside a different text"

# A damaged golden is an error that accept can repair.
echo '<<<<<<< HEAD' >$case.txt
refuses "$case.txt: " test
exits 0 goldframe accept
exits 0 goldframe test
: >$case.png
refuses "$case.png: " test
exits 0 goldframe accept --fresh
says out '^1 accepted, 4 unchanged$'

# Orphans fail, under whatever name, which stays text.
echo notes >goldens/README.txt
cp good.png goldens/gone.pal.tick-00001.png
cp good.txt goldens/$'<a>&"\e[2J\xff.txt'
exits 1 goldframe test --junit report.xml
says out '^5 matched, 2 orphaned$'
lacks out $'\e'
[ "$(xmllint --xpath 'string(//testcase[failure]/@name)' report.xml)" = '<a>&"?[2J?.txt' ] ||
    fail "$(cat report.xml)"

# A folder of folders, in one of which the manifest has gone.
mkdir -p tests/goldens
mv goldens tests/goldens/one
cp -r "$SOURCE_DIR/tests/models/overlay/goldens" tests/goldens/two
rm tests/goldens/one/manifest.txt
exits 1 goldframe test
says out '^13 matched, 11 orphaned$'

# Our own goldens show what the real build does.
for fixture in game.pal.tick-00250:pal-250 no-erase.pal.tick-00250:fault-no-erase-250; do
    for picture in "tests/goldens/two/${fixture%:*}.png" "$REFERENCE/overlay/${fixture#*:}.png"; do
        convert "$picture" -crop 384x176+0+43 -depth 8 RGB:- | cksum
    done | uniq | wc -l | grep -qx 1 || fail "$fixture is not the real build's field"
done
