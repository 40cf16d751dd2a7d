# The docs keep up with the program.
source "$SOURCE_DIR/tests/support/lib.sh"

sed 's/\\-/-/g; s/\\&//g' "$BUILD_DIR/goldframe.1" >manual
for source in "$SOURCE_DIR"/src/cli/commands/*.c; do
    command=$(basename "$source" .c)
    says manual "^\.SS $command\$"
    says "$SOURCE_DIR/docs/commands.md" "goldframe $command( |\$)"
    for flag in $(goldframe "$command" --help | sed -nE 's/^  (-., )?(--[a-z-]+) .*/\2/p'); do
        says manual "$flag\\b"
    done
done

for header in "$SOURCE_DIR"/include/goldframe/*.h; do
    says "$SOURCE_DIR/docs/api.md" "\\b$(basename "$header")"
done

sed -n '/^```json$/,/^```$/{/```/!p;}' "$SOURCE_DIR/docs/formats.md" >scene.json
exits 0 goldframe render scene.json -o scene.png
exits 0 goldframe show scene.png
says out '^00 \|HI '

for page in "$SOURCE_DIR"/README.md "$SOURCE_DIR"/docs/*.md; do
    [[ $page = */README.md ]] || says "$SOURCE_DIR/README.md" "\\(docs/$(basename "$page")\\)"
    for link in $(grep -oE '\]\([^) ]+\)' "$page" | sed -E '/:\/\//d; s/^..|.$//g'); do
        target=$(dirname "$page")/${link%%#*}
        [[ $link != \#* ]] || target=$page
        [ -e "$target" ] || fail "$page links to $link, which is missing"
        if [[ $link = *#* ]]; then
            sed -n 's/^##* //p' "$target" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-' >anchors
            says anchors "^${link#*#}\$"
        fi
    done
done
