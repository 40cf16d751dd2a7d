source "$SOURCE_DIR/tests/support/lib.sh"

exits 0 goldframe --version
says out '^goldframe [0-9]+\.[0-9]+\.[0-9]+$'
goldframe --help >overview
for source in "$SOURCE_DIR"/src/cli/commands/*.c; do
    command=$(basename "$source" .c)
    says overview "^  $command "
    exits 0 goldframe "$command" --help
    says out "^  goldframe $command"
    refuses "unknown option '--nonsense'" "$command" --nonsense
    [ "$(wc -l <err)" = 1 ] || fail "$command gave more than one message"
done

exits 0 goldframe list
says out '^overlay: '
says out 'fault=no-erase'
says out 'vice-3.10.*'
says out 'colodore'

refuses 'no command'
refuses "unknown command 'dumb'" dumb
refuses "'overlya'.*overlay" dump overlya --tick 1
refuses 'exactly one of' dump overlay
refuses 'exactly one of' dump overlay --tick 1 --frame 1
refuses "unknown option '--tic'" dump overlay --tic 1
refuses 'needs a value' dump overlay --tick
for tick in -1 1.5 ten 5..2 0..9/0 99999999999999999999; do
    refuses "'$tick' is not" dump overlay --tick $tick
done
refuses 'past the limit' dump overlay --tick 100000001
refuses 'before overlay starts' dump overlay --cycle 1000
refuses "'secam'" dump overlay --tick 1 --region secam
refuses "'speed'.*gravity" dump overlay --tick 1 --set speed=1
refuses '1 to 255' dump overlay --tick 1 --set gravity=0
refuses 'outside the field' dump overlay --tick 1 --set sequence=I7
refuses 'no-erase' dump overlay --tick 1 --set fault=typo
refuses "'sepia'|sepia:" dump overlay --tick 1 --palette sepia -o x.png
for flag in input costs chargen; do
    refuses 'absent.txt: cannot read' dump overlay --tick 1 --$flag absent.txt
done
printf '3 fire\n4 jump\n' >bad.input
refuses "bad.input.*2.*'jump' is not a button" dump overlay --tick 1 --input bad.input
printf '3\xc2\xa0fire\n' >pasted.input
refuses "pasted.input: line 1: '3.*fire'" dump overlay --tick 1 --input pasted.input
refuses 'bad.input.*4,?096' dump overlay --tick 1 --chargen bad.input
