# Every change of named state is a difference.
source "$SOURCE_DIR/tests/cli/counter.sh"

# changes MISTAKE OLD NEW PATTERN
changes() {
    export BAD=$1
    N=$2 exits 0 counter accept g --fresh
    N=$2 exits 0 counter test g
    N=$3 exits 1 counter test g
    says out "found: $4"
}
changes many 1 2 'enemies\[699\]\.position\.x = 50$'
changes long 1 2 'board = "0{200}2"$'
changes text $'\x01' $'\x02' 'board = "\\x02"$'

BAD=many exits 0 counter dump counter --tick 1 --format json
[ "$(grep -c '"enemies\[[0-9]*\].position.x": ' out)" = 700 ] || fail "JSON lacks some state"
BAD=many counter dump counter --tick 1 -o many.txt
cmp many.txt <(goldframe show many.txt)
BAD=twice exits 2 counter dump counter --tick 1 --format json
says err "two values 'ticks'"
BAD=text N=$'\xff' exits 2 counter dump counter --tick 1 --format json
says err "'board' is not UTF-8"

# The first release cut this name short, and changed its brackets.
export BAD=names
exits 0 counter accept g --fresh
sed -i 's/^the_levels\[2\].enemies\[12\].position.x =/the_levels_2].enemies_12].posit =/' g/*0.txt
says g/play.pal.tick-00010.txt 'posit ='
exits 0 counter test g
N=1 exits 1 counter test g
