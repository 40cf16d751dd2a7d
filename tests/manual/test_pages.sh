# Every link and flag in a page is real, every page can be reached, and the man page is complete.
source "$SOURCE_DIR/tests/support/lib.sh"
source "$SOURCE_DIR/tests/manual/page.sh"

goldframe --help | sed -nE 's/^  ([a-z]+) .*/\1/p' >commands
[ "$(wc -l <commands)" = "$(ls "$SOURCE_DIR"/src/cli/commands/*.c | wc -l)" ] || fail "--help lacks a command"
for command in $(cat commands); do
    goldframe "$command" --help | sed -nE '/--help/d; s/^  (-., )?(--[a-z-]+) .*/\2/p' | tee -a flags >own
    [ -e "$BUILD_DIR/goldframe.1" ] || continue
    sed -n 's/\\f.//g; s/\\&//g; s/\\-/-/g; '"/^\.SS $command\$/,/^Examples:/p" "$BUILD_DIR/goldframe.1" >section
    says section "^goldframe $command "
    sed -nE '/^\.TP$/{n; s/^(-., )?(--[a-z-]+).*/\2/p;}' section | diff own - || fail "the man page's $command differs"
done
# Besides the commands' own, pages name one of cc65's and one of ctest's.
printf '%s\n' --help --version --signed-chars --test-dir >>flags

# These print each mistake in a page.
wrong_flags() {
    sed '/^```/,/^```/d' "$1" | grep -oE '`[^`]+`' | grep -oE '(`| )--[a-z][a-z-]*' | cut -c2- | grep -vxFf flags || true
}
wrong_links() {
    local link target
    for link in $(grep -oE '\]\([^) ]+\)' "$1" | sed -E '/:\/\//d; s/^..|.$//g'); do
        target=$(dirname "$1")/${link%%#*}
        [[ $link != \#* ]] || target=$1
        if [ ! -e "$target" ]; then
            echo "$link"
        elif [[ $link = *#* ]]; then
            sed -n 's/^##* //p' "$target" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-' >anchors
            grep -qxF -- "${link#*#}" anchors || echo "$link"
        fi
        [ ! -e "$target" ] || [[ $link = \#* ]] || realpath "$target" >>reached
    done
}

printf '%s\n' '# A b' '[1](#a-b) [2](#c) [3](none.md) [4](sample.md) `dump --tick 1 --tock`' >sample.md
[ "$(wrong_links sample.md; wrong_flags sample.md)" = $'#c\nnone.md\n--tock' ] || fail "the checks miss mistakes"

for page in $(all_pages); do
    mistakes=$(wrong_links "$SOURCE_DIR/$page"; wrong_flags "$SOURCE_DIR/$page")
    [ -z "$mistakes" ] || fail "$page names what does not exist: $mistakes"
done
for page in $(all_pages | grep -vE '^(README\.md|assets/)'); do
    grep -qxF "$(realpath "$SOURCE_DIR/$page")" reached || fail "no page links to $page"
    [[ $page != docs/* ]] || says "$SOURCE_DIR/README.md" "\\($page\\)"
done

# Comments and messages name pages too.
cd "$SOURCE_DIR"
for page in $(grep -rIohE --exclude-dir=released --exclude-dir=trail --exclude='*.md' \
    '\b(docs|bench|tests|src)/[a-z0-9/_-]*[A-Za-z-]+\.md\b' assets bench cmake examples include scripts src tests | sort -u); do
    [ -e "$page" ] || fail "$(grep -rIl "$page" assets bench cmake examples include scripts src tests) names $page, which is missing"
done
