# A model builds with a compiler and pkg-config alone.
source "$SOURCE_DIR/tests/package/package.sh"
needs cc

install_to prefix
PKG_CONFIG_PATH=$(dirname "$(find "$SCRATCH/prefix" -name goldframe.pc)")${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
export PKG_CONFIG_PATH
[ "goldframe $(pkg-config --modversion goldframe)" = "$(goldframe --version)" ] || fail "wrong version"

# The example is the one in the manual.
sed -n '/^<!-- file: split.c -->$/,/^```$/{/^<!--/!{/^```/!p;};}' "$SOURCE_DIR/docs/models.md" >split.c
cc split.c -o split $(pkg-config --cflags --libs goldframe)
if [ -e "$BUILD_DIR/goldframe-preview" ]; then
    cc split.c -Dgf_main=gf_preview_main -o split-preview $(pkg-config --cflags --libs goldframe-preview)
fi

echo '2..4 fire' >presses.txt
exits 0 ./split dump split --tick 9 --input presses.txt
says out '^presses = 3$'
says out 'd020=02'

if has_translator; then
    PATH=$(dirname "$(pkg-config --variable=translator goldframe)"):$PATH \
        exits 0 ./split dump "$SOURCE_DIR/examples/lantern/lantern.c" --tick 3
    says out 'SCORE 000'
fi

# Each public header stands alone.
for header in prefix/include/goldframe/*.h; do
    cc -fsyntax-only -x c "$header" $(pkg-config --cflags goldframe check)
done
