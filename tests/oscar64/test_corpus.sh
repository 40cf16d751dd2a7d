# Oscar64's samples and tutorials run unchanged for 1,000 frames, or are refused at a line of theirs.
# GOLDFRAME_CORPUS is a folder that holds checkouts named oscar64 and OscarTutorials.
. "$SOURCE_DIR/tests/support/lib.sh"
[ -n "${GOLDFRAME_CORPUS:-}" ] || skip "GOLDFRAME_CORPUS is not set"
needs_translator
needs_oscar64

ran=0
for source in "$GOLDFRAME_CORPUS"/{oscar64/samples,OscarTutorials}/*/*.c; do
    grep -qE '\bmain *\(' "$source" || continue
    macros=$(grep -swF "${source##*/}" "${source%/*}/make.bat" | grep -oE -- ' -d[A-Z][A-Z_=0-9]*' |
        sed 's/-d/-D /') || true
    status=0
    goldframe dump "$source" $macros --frame 1000 >out 2>err || status=$?
    if [ $status = 0 ]; then
        ran=$((ran + 1))
        continue
    fi
    cat err
    [ $status = 2 ] || fail "$source exited $status"
    says err '\.[ch]:[0-9]+.*(cannot be translated|not modelled|outside)'
done
echo "$ran programs ran"
[ $ran -ge 135 ] || fail "only $ran programs ran"
