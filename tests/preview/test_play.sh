# `play` without a window: its arguments, and how it finds the preview program.
source "$SOURCE_DIR/tests/support/lib.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER XDG_RUNTIME_DIR
export XDG_DATA_HOME=$SCRATCH/data

exits 0 goldframe play --help
says out '--record FILE'
refuses "no model 'pong'" play pong
refuses "--scale: '0'" play overlay --scale 0
refuses "missing.txt: cannot read" play overlay --input missing.txt
refuses "^goldframe play: .*no region 'secam'" play overlay --region secam

mkdir installed links
cp "$BUILD_DIR/goldframe" installed/mygame
exits 2 installed/mygame play overlay
says err 'installed/mygame-preview is missing: .*SDL2'
exits 2 installed/mygame play pong
says err "no model 'pong'"

printf '#!/bin/sh\nprintf "[%%s]" "$@"\n' >installed/mygame-preview
exits 2 installed/mygame play overlay
says err 'mygame-preview: cannot start'
chmod +x installed/mygame-preview
ln -s ../installed/mygame links/other-name
PATH=$SCRATCH/links:$PATH exits 0 other-name play overlay --record 'a b.txt'
says out '^\[overlay\]\[--record\]\[a b.txt\]$'

[ -e "$BUILD_DIR/goldframe-preview" ] || exit 0
SDL_VIDEODRIVER=dummy refuses 'no/folder.txt: cannot write' play overlay --record no/folder.txt
echo '1 fire' >kept.txt
SDL_VIDEODRIVER=x11 refuses 'there is no display' play overlay --record kept.txt
says kept.txt '^1 fire$'
# On a console, SDL would draw straight to the graphics card.
if [ "$(uname)" = Linux ] && [ ! -e /dev/dri ]; then
    refuses 'there is no display' play overlay
    [ "$(wc -l <err)" = 1 ] || fail "more than one message: $(cat err)"
fi
