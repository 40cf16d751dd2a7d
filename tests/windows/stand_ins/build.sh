#!/usr/bin/env bash
# build.sh FOLDER LLVM-C.def LLVM-CONFIG: Debian has no LLVM, cc65 or VICE for Windows. This lays out
# stand-ins for them in FOLDER, which call the Linux ones from inside Wine.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
names=$(tail -n +3 "$2")
mkdir -p "$1"/{bin,share,"lib/clang/$("$3" --version)"}
cd "$1"

winegcc -m64 -municode -o native "$here/native.c" -lntdll
for program in clang cc65 x64sc; do cp native.exe.so "bin/$program.exe"; done
ln -sfn /usr/share/cc65 share/cc65

cp "$here/llvm.c" llvm.c
for name in $names; do
    grep -q "forward_$name(" "$here/llvm.c" || echo "FORWARD($name)" >>llvm.c
    echo "@ cdecl $name(ptr) forward_$name"
done >LLVM-C.spec
winegcc -m64 -shared -o LLVM-C.dll -DLLVM_LIBRARY="\"$("$3" --libfiles)\"" llvm.c LLVM-C.spec -ldl
mv LLVM-C.dll.so bin/LLVM-C.dll
