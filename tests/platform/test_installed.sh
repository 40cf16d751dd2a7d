# VICE, its ROMs and its palettes are found where each system keeps them. All the folders are fakes.
source "$SOURCE_DIR/tests/support/lib.sh"
mkdir empty
root="$SCRATCH/Zoë Жук"
program=$(realpath "$BUILD_DIR/goldframe")
found() {
    env PATH="$SCRATCH/empty${MORE_PATH:+:$MORE_PATH}" HOME="$root/home" XDG_DATA_HOME= USERPROFILE="$root/user" \
        ProgramFiles="$root/Program Files" LOCALAPPDATA="$root/local" APPDATA="$root/roaming" \
        SystemDrive="$root/C" "$program" "$@"
}

# palette FOLDER GREY: sixteen colours that begin with that level of red.
palette() {
    mkdir -p "$1"
    for i in {0..15}; do printf '%s %02X 00\n' "$2" $((i * 8)); done >"$1/mine.vpl"
}
uses() {
    found dump overlay --tick 1 --palette mine -o found.png
    goldframe dump overlay --tick 1 --palette "$1/mine.vpl" -o named.png
    cmp found.png named.png || fail "the palette in $1 was not used"
}

flatpak=home/.local/share/flatpak/app/net.sf.VICE/current/active/files
for folder in 'Program Files/GTK3VICE-3.9-win64' C/SDL2VICE-3.8-win64 user/scoop/apps/vice/current roaming/vice \
    local/Microsoft/WinGet/Packages/VICE-Team.VICE.GTK3_x/GTK3VICE-3.10-win64 \
    home/Applications/vice-arm64-gtk3-3.9/VICE.app/Contents/Resources/share/vice \
    $flatpak/share/vice home/.var/app/net.sf.VICE/data/vice home/.local/share/vice; do
    exits 2 found dump overlay --tick 1 --palette mine
    says err "no palette 'mine'"
    palette "$root/$folder/C64" 11
    uses "$root/$folder/C64"
    rm -r "$root"
done

for version in 8 10 9; do palette "$root/C/GTK3VICE-3.$version-win64/C64" $version; done
uses "$root/C/GTK3VICE-3.10-win64/C64"

# emulator FILE: it fails, saying how it was started.
emulator() {
    mkdir -p "$(dirname "$1")"
    printf '#!/bin/sh\necho "${0#%s/} $1 $2 $3 $4 $5 $6" >&2; exit 1\n' "'$root'" >"$1"
    chmod +x "$1"
}
printf '\x01\x08\x0b\x08\x0a\x00\x9e2061\x00\x00\x00\x60' >a.prg
starts() { exits 2 found lockstep blocks a.prg --ticks 1 --sync 080d && says err "$1"; }

if [ ! -e /var/lib/flatpak/app/net.sf.VICE ] && ! compgen -G '/Applications/[Vv][Ii][Cc][Ee]*' >/dev/null; then
    starts 'x64sc: cannot start.*install VICE'
    emulator "$root/$flatpak/bin/x64sc"
    emulator "$root/tools/flatpak"
    MORE_PATH=$root/tools starts "'tools/flatpak run --die-with-parent --share=network --command=x64sc net.sf.VICE -default'"
fi
emulator "$root/home/Applications/vice-arm64-gtk3-3.9/bin/x64sc"
starts "'home/Applications/vice-arm64-gtk3-3.9/bin/x64sc -default"

# One on the PATH comes first, and so do its files.
emulator "$root/anywhere/bin/x64sc"
palette "$root/anywhere/C64" 22
MORE_PATH=$root/anywhere/bin starts "'anywhere/bin/x64sc -default"
MORE_PATH=$root/anywhere/bin uses "$root/anywhere/C64"
