# Which folders test and accept take.
source "$SOURCE_DIR/tests/cli/counter.sh"

for inner in g/sub g/y/z; do
    fixture $inner 5
    exits 0 counter accept $inner --fresh
    sed -i 's/^ticks = 5/ticks = 6/' $inner/play.pal.tick-00005.txt
    exits 1 counter test g
    says out "^DIFFERS +$inner/play.pal.tick-00005"
    exits 0 counter accept g
    exits 0 counter test g
done
says out '^10 matched$'

# A link in a circle is followed once, and a build folder's goldens are another project's.
ln -s .. g/sub/up
mkdir -p g/build/_deps
touch g/build/CMakeCache.txt
echo nonsense >g/build/_deps/manifest.txt
exits 0 counter test g
says out '^10 matched$'

mv g/y/z/manifest.txt g/y/z/manifest.old
exits 1 counter test g
says out '4 orphaned$'
mv g/y/z/manifest.old g/y/z/manifest.txt

mkdir -p set/empty
fixture set/full 5
exits 0 counter accept set --fresh
for text in '' '# fixture play' 'model counter'; do
    echo "$text" >set/empty/manifest.txt
    exits 2 counter test set
    says err 'set/empty/manifest.txt: it has no fixture'
done

exits 2 counter accept g --only paly
says err 'no fixture paly'
exits 0 counter accept g --only play

cp -r set/full goldens
exits 0 counter test
fixture tests/goldens 5
exits 2 counter test
says err 'both goldens and tests/goldens'
