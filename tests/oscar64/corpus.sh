# Oscar64's samples and tutorials. GOLDFRAME_CORPUS is a folder that holds checkouts named oscar64 and
# OscarTutorials.

corpus_sources() { grep -lE '\bmain *\(' "$GOLDFRAME_CORPUS"/{oscar64/samples,OscarTutorials}/*/*.c; }

# own_flags SOURCE PATTERN: those flags in its line of make.bat.
own_flags() { grep -swF "${1##*/}" "${1%/*}/make.bat" | head -1 | grep -oE -- " -($2)\b" | xargs || true; }
build_flags() { own_flags "$1" 'n|O[0-3s]|d[A-Z][A-Z_=0-9]*'; }
macros_of() { own_flags "$1" 'd[A-Z][A-Z_=0-9]*' | sed 's/-d/-D /g'; }

# random_play SOURCE: a script of 500 ticks for the joystick in port 2, if the program reads one.
random_play() {
    grep -q joy_poll "$1" || return 0
    local ways=(left right up down 'left up' 'right up' 'left down' 'right down') seed=1 tick=5 last
    while ((tick < 500)); do
        seed=$(((seed * 1103515245 + 12345) % 2147483648))
        last=$((tick + (seed >> 8) % 16))
        echo "$tick..$last ${ways[(seed >> 16) % 8]} $( (((seed >> 20) % 3)) || echo fire)"
        tick=$((last + 1 + (seed >> 24) % 4))
    done
}
