# Runs the commands of a page as its reader would. tests/README.md has the notation.

# Every page of the project but the released starter's, which must stay as it is.
all_pages() {
    (cd "$SOURCE_DIR" && find README.md assets bench cmake docs examples include scripts src tests \
        -path tests/package/released -prune -o -name '*.md' -print | sort)
}

start_afresh() {
    cd "$(mktemp -d "$SCRATCH/page.XXXXXX")"
    cp "$SOURCE_DIR/examples/lantern/lantern.c" game.c
    cp "$SOURCE_DIR/examples/lantern/goldens/hunt.input" play.input
}

# A command gets its own copy of whatever it names in goldframe's tree.
provide_files() {
    local path from
    for path in $(grep -oE '(^| )(examples|tests|build/c64)/[A-Za-z0-9_./-]+' <<<"$1" || true); do
        path=${path%/}
        from=$SOURCE_DIR/$path
        [[ $path != build/* ]] || from=$BUILD_DIR/${path#build/}
        [ -e "$path" ] || [ ! -e "$from" ] || { mkdir -p "$(dirname "$path")" && cp -R "$from" "$path"; }
    done
}

run_in_window() {
    eval "exec $1" >>"$printed" 2>"$SCRATCH/preview.log" &
    preview=$!
    (cd "$SCRATCH" && eventually find_window && xdotool windowfocus --sync "$window" && press q)
    wait "$preview"
}

run_command() {
    local command=$1 expected=0 status=0
    [[ ! $command =~ \#\ exits\ ([0-9]+)$ ]] || expected=${BASH_REMATCH[1]}
    echo "$place: $command"
    provide_files "$command"
    case $command in
    *"# opens a window") run_in_window "$command" || status=$? ;;
    "make "*) (cd "$SOURCE_DIR" && eval "make -n ${command#make }") >>"$printed" 2>&1 || status=$? ;;
    *) eval "$command" >>"$printed" 2>&1 </dev/null || status=$? ;;
    esac
    [ $status = $expected ] || fail "$place: it exited $status, not $expected: $(tail -n 60 "$printed")"
}

squeeze() { sed -E 's/[[:space:]]+/ /g; s/^ //; s/ $//'; }

# Looks in the output from line $seen on, and moves that past the match.
expect_output() {
    local pattern found
    pattern=$(squeeze <<<"$1" | sed -E 's/[][\\.*^$+?(){}|]/\\&/g; s/(\\\.){3}/.*/g')
    found=$(squeeze <"$printed" | tail -n "+$((seen + 1))" | grep -anxE -- "$pattern" | sed -n '1s/:.*//p') ||
        fail "$place: it did not print '$1': $(cat "$printed")"
    seen=$((seen + found))
}

# Says what to do with the lines of a block, from its language and the note before it.
open_block() {
    block=other
    case $1:$note in
    *:file:*) block=file && file=${note#file: } && : >"$file" ;;
    *:"not run: "?*) output=none ;;
    sh:needs:*) command -v "${note#needs: }" >/dev/null && block=sh || output=unseen ;;
    sh:) block=sh ;;
    text:)
        [ $output != none ] || fail "$place: this output follows no command"
        [ $output = unseen ] || block=text
        ;;
    c: | cmake: | json: | plain:) ;;
    *) fail "$place: the test cannot tell what this block is" ;;
    esac
    [ $block != sh ] || { output=printed && seen=0 && : >"$printed"; }
    note=
}

# run_page FILE. Call it in a subshell, since a page changes the folder and the PATH.
run_page() {
    local printed=$SCRATCH/printed block= note= output=none number=0 begun= line place file seen
    start_afresh
    while IFS= read -r line <&4; do
        number=$((number + 1))
        place=${1#"$SOURCE_DIR"/}:$number
        case $block:$line in
        ':```'*) open_block "${line#'```'}" ;;
        *':```') block= ;;
        ':<!-- test: '*' -->') run_command "${line:11:-4}" ;;
        ':<!-- '*' -->') note=${line:5:-4} ;;
        ':    '[a-z.]* | ': '*'```'*) fail "$place: the test does not run an indented block" ;;
        sh:*\\) begun+=${line%\\} ;;
        sh:*) run_command "$begun$line" && begun= ;;
        text:...) ;;
        text:*) expect_output "$line" ;;
        file:*) printf '%s\n' "$line" >>"$file" ;;
        esac
    done 4<"$1"
    [ -z "$block" ] || fail "$place: a block is not closed"
}
