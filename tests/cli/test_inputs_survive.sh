# No command writes over a file that it reads.
source "$SOURCE_DIR/tests/cli/counter.sh"

# spares FILE COMMAND...
spares() {
    local file=$1
    shift
    cp "$file" before
    exits 2 "$@"
    says err 'would replace'
    cmp before "$file"
}
echo '3 fire' >p.txt
ln -s p.txt link.txt
for output in p.txt ./p.txt link.txt; do
    spares p.txt goldframe dump overlay --tick 5 --input p.txt -o $output
done
cp p.txt p00006.txt
spares p00006.txt goldframe dump overlay --tick 5..6 --input p00006.txt -o 'p{tick}.txt'
spares p.txt goldframe expect overlay --tick 5 --input p.txt -o p.txt
spares p.txt goldframe budget overlay --ticks 5 --input p.txt --plot p.txt
spares p.txt goldframe dump shmup --tick 5 --input p.txt --set hiscore=p.txt
spares p.txt counter play counter --input p.txt --record p.txt
goldframe dump overlay --tick 5 -o shot.png
spares p.txt goldframe verify overlay shot.png --tick 5 --input p.txt --diff p.txt

echo '{"load": [{"address": 1024, "file": "p.txt"}]}' >scene.json
spares scene.json goldframe render scene.json -o scene.json
spares p.txt goldframe render scene.json -o p.txt

printf '\x01\x08\x0b\x08\x0a\x00\x9e2061\x00\x00\x00\x60' >a.prg
spares a.prg goldframe calibrate overlay a.prg --sync 080d -o a.prg

for file in g/manifest.txt g/play.ntsc.tick-00010.{txt,png}; do
    spares "$file" counter test g --region pal --junit "$file"
done
cp p.txt g/moves.xml
echo 'input moves.xml' >>g/manifest.txt
spares g/moves.xml counter test g --junit g/moves.xml

# An old output is no input.
echo stale >report.xml
exits 0 counter test g --junit report.xml
says report.xml 'errors="0"'
exits 0 goldframe dump overlay --tick 6 -o shot.png
