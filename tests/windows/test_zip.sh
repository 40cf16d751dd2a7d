# The zip, with nothing else installed, writes and verifies goldens.
source "$SOURCE_DIR/tests/support/lib.sh"
source "$SOURCE_DIR/tests/windows/zip.sh"
needs "$OPEN_ROMS"
export WINEPATH=
unpack

for program in goldframe/bin/*.exe; do x86_64-w64-mingw32-objdump -p "$program"; done |
    sed -n 's/.*DLL Name: //p' | grep -viE '^(kernel32|msvcrt|ws2_32|advapi32|gdi32|imm32|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll$' &&
    fail "those DLLs are no part of Windows"
for library in libpng zlib Jansson giflib stb SDL2 MinGW-w64; do
    says goldframe/share/licences/$library.txt '[Cc]opyright'
done

mkdir -p 'mon jeu/goldens'
echo '3..9 left' >'mon jeu/à gauche.input'
printf 'fixture chute\r\nmodel blocks\r\ninput ..\\à gauche.input\r\nticks 8 152\r\n' >'mon jeu/goldens/manifest.txt'
case='mon jeu/goldens/chute.pal.tick-00152'
exits 1 goldframe test 'mon jeu\goldens\'
says out '^2 new$'
exits 0 goldframe test "$HOME_ON_WINDOWS\\mon jeu" --junit 'résultat.xml'
says out '^2 matched$'
says résultat.xml 'tests="2" failures="0"'

# A change, and the command that accepts it, quoted for cmd.
sed -i 's/ticks 8/regions pal\ncosts none.txt\n&/' 'mon jeu/goldens/manifest.txt'
refuses 'none.txt: cannot read: No such file' test 'mon jeu'
sed -i '/^costs/d' 'mon jeu/goldens/manifest.txt'
goldframe dump overlay --tick 152 -o "$case.png"
exits 1 goldframe test 'mon jeu'
says out "^DIFFERS +$case"
says out 'If they are right: "C:\\Zoë Жук [^"]*\\goldframe" accept "mon jeu"$'
exits 0 goldframe accept 'mon jeu'
sed -i 's/$/\r/' "$case.txt" # as git may check it out
exits 0 goldframe test 'mon jeu'

# Captures of the real build, named by a wildcard that cmd would not expand.
cp "$REFERENCE/overlay/pal-250-open.png" 'écran.png'
cp "$OPEN_ROMS/chargen" 'caractères'
export C64_CHARGEN=$HOME_ON_WINDOWS\\caractères
exits 0 goldframe verify overlay 'écr*.png' --tick 200..300
says out '^MATCH.* tick 250 '
exits 1 goldframe verify overlay écran.png --tick 100..110
refuses 'would replace' verify overlay écran.png --tick 250 --diff "$HOME_ON_WINDOWS\\ÉCRAN.PNG"
unset C64_CHARGEN
exits 0 goldframe dump overlay --tick 1 --format png -o NUL
[ ! -e NUL ] || fail "NUL was taken for a file"

cp "$SOURCE_DIR/examples/lantern/lantern.c" .
refuses 'lantern.c: LLVM is not installed.*winget install LLVM' dump lantern.c --tick 1
mkdir -p 'Program Files/LLVM/'{bin,lib/clang/21}
touch 'Program Files/LLVM/bin/'{clang.exe,LLVM-C.dll}
WINEPATH="$HOME_ON_WINDOWS\\Program Files\\LLVM\\bin" refuses 'LLVM/bin.* does not suit.*14 to 19' dump lantern.c --tick 1
