# The high score file, through the command line.
source "$SOURCE_DIR/tests/support/lib.sh"

holds() { [ "$(od -An -tx1 "$1" | tr -d ' \n')" = "$2" ] || fail "$1 holds $(od -An -tx1 "$1")"; }
state() { exits 0 goldframe dump shmup --format json "$@"; }
game=(--input "$SOURCE_DIR/tests/models/shmup/goldens/short-game.input" --tick 1000)

mkdir home
HOME=$PWD/home XDG_DATA_HOME='' state "${game[@]}"
says out '"hiscore": 50,'
[ -z "$(find . -type f ! -name out ! -name err)" ] || fail "a run that named no file saved one"

state --set hiscore=best --tick 0
holds best 5356010000
ln best former
state --set hiscore=best "${game[@]}"
holds best 5356010500
holds former 5356010000 # so it was replaced, not written over

printf 'SV\1\x39\x30' >best
state --set hiscore=best "${game[@]}"
says out '"hiscore": 123450,'
holds best 5356013930

for damage in '' 'SV\1\5' 'SV\1\5\0\0' 'XV\1\5\0' 'SV\2\5\0'; do
    printf "$damage" >best
    state --set hiscore=best --tick 1
    says out '"hiscore": 0,'
    holds best 5356010000
done

printf 'mine' >best
state --set hiscore=best --set autopilot=graded --tick 300
says out '"verdict": "pass"'
holds best 6d696e65
state --set hiscore=absent --set autopilot=graded --tick 300
[ ! -e absent ] || fail "the graded run made a file"

refuses 'nowhere/best' dump shmup --set hiscore=nowhere/best --tick 1
