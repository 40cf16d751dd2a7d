# Runs the sh blocks of docs/tutorial.md. Each line of a text block must be in the output of the sh
# block before it.
source "$SOURCE_DIR/tests/package/package.sh"
needs cl65 x64sc "$OPEN_ROMS"

install_to prefix
PATH=$SCRATCH/prefix/bin:$PATH
unset -f goldframe
unset CI
printed=$SCRATCH/printed

run_line() {
    local expected=0 status=0
    case $1 in
    *"# opens a window") return ;;
    *"# exits 1") expected=1 ;;
    esac
    echo "\$ $1"
    eval "$1" >>"$printed" 2>&1 </dev/null || status=$?
    [ $status = $expected ] || fail "it exited $status, not $expected: $(tail -n 60 "$printed")"
}

block=
while IFS= read -r line; do
    case $block:$line in
    ':```sh') block=sh && : >"$printed" ;;
    ':```text') block=text ;;
    *':```') block= ;;
    sh:*) run_line "$line" ;;
    text:*) grep -qxF -- "$line" "$printed" || fail "it did not print '$line': $(cat "$printed")" ;;
    esac
done <"$SOURCE_DIR/docs/tutorial.md"

[ -s tick-95.png ] || fail "the tutorial's commands were not found"
