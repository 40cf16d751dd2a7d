# The archive and the Debian package hold what an install does, and the program runs from them.
source "$SOURCE_DIR/tests/package/package.sh"
needs cpack

contents() { (cd "$1" && find . -type f | sort); }

install_to installed
exits 0 cpack --config "$BUILD_DIR/CPackConfig.cmake" -B "$SCRATCH/made"
mkdir unpacked
tar -xzf made/goldframe-*.tar.gz -C unpacked --strip-components 1
diff <(contents installed) <(contents unpacked) || fail "the archive differs from an install"
contents unpacked >listed
for file in bin/goldframe libgoldframe.a include/goldframe/model.h goldframe-config.cmake \
    goldframe.pc share/goldframe/parts/overlay.c docs/building.md; do
    says listed "/$file\$"
done

exits 0 unpacked/bin/goldframe dump overlay --tick 99
cmp out <(goldframe dump overlay --tick 99) || fail "the packed program differs"
if has_translator; then
    lantern=(dump "$SOURCE_DIR/examples/lantern/lantern.c" --tick 99)
    GOLDFRAME_CACHE=cache exits 0 unpacked/bin/goldframe "${lantern[@]}"
    cmp out <(goldframe "${lantern[@]}") || fail "the packed translator differs"
fi

if command -v dpkg-shlibdeps >/dev/null && command -v file >/dev/null; then
    exits 0 cpack --config "$BUILD_DIR/CPackConfig.cmake" -B "$SCRATCH/made" -G DEB
    dpkg-deb --extract made/goldframe_*.deb deb
    diff listed <(contents deb/usr) || fail "the Debian package differs from an install"
    exits 0 dpkg-deb --field made/goldframe_*.deb Depends
    says out "libjansson[0-9]"
    ! has_translator || says out "clang-[0-9]+"
fi
