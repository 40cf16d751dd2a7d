# lockstep and calibrate find an x64sc.exe that is not on the PATH, talk to it, and leave nothing running.
source "$SOURCE_DIR/tests/vice/lib.sh"
source "$SOURCE_DIR/tests/windows/zip.sh"
needs x64sc cl65 "$OPEN_ROMS" ps "$BUILD_DIR/c64/blocks.prg" "$LINUX_PROGRAM"
export WINEPATH=
real=$(command -v x64sc)
unpack
cp "$BUILD_DIR/c64/blocks.prg" .
run=(lockstep blocks blocks.prg --ticks 5)

refuses 'x64sc: cannot start.*install VICE' "${run[@]}"

# The stand-in runs the x64sc that is first on Linux's PATH.
mkdir -p local/Programs/GTK3VICE-3.9-win64/bin scripts
cp "$BUILD_DIR/stand-ins/bin/x64sc.exe" local/Programs/GTK3VICE-3.9-win64/bin
ln -s ../vice scripts/x64sc
export PATH=$PWD/scripts:$PATH
goldframe() { wine cmd /c "set LOCALAPPDATA=local&& goldframe\\bin\\goldframe $*"; }

emulator "exec '$real' \"\$@\""
exits 0 goldframe "${run[@]}" --timeout 600
eventually none_alive
emulator "exec '$real' \"\$@\""
exits 0 goldframe calibrate blocks blocks.prg --ticks 20 --timeout 600 -o windows.costs
exits 0 on_linux calibrate blocks blocks.prg --ticks 20 --timeout 600 --vice "$real" -o linux.costs
cmp windows.costs linux.costs || fail "Linux measures other costs"
exits 1 goldframe "${run[@]}" --timeout 600 --set seed=2
says out '^differs at tick'

cp "$SOURCE_DIR/examples/lantern/lantern.c" .
cl65 -t c64 -O -Ln lantern.lbl -o lantern.prg lantern.c
emulator "exec '$real' \"\$@\""
WINEPATH=Z:$BUILD_DIR/stand-ins/bin exits 0 goldframe lockstep lantern.c lantern.prg --compiler cc65 --ticks 20 --timeout 600

emulator 'echo "no display" >&2; exit 3'
refuses "exited with status 3 after printing 'no display'" "${run[@]}" --timeout 600
emulator 'exec sleep 600'
refuses 'did not answer within 2 s' "${run[@]}" --timeout 2
[ ! -s pids ] || eventually none_alive # a slow machine may not have started it by then
