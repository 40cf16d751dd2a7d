# The rules of docs/architecture.md, as functions that print each breach in the tree ./src.

# A folder may include itself and the rows above it. Folders in one row do not know each other.
ROWS=(base platform machine "c64 atari sam" run runtime estimates image budget scene compare capture verify
    goldens expect vice cli preview)
STATES="c64/state.h atari/antic.h sam/state.h"
TRANSLATE_USES="base platform machine c64 runtime"

# Prints "FILE HEADER" for every #include, with the headers of src named from src.
includes() {
    (cd src && find . -name '*.[ch]' | sort | cut -c3- | xargs awk '
        match($0, /^[ \t]*#[ \t]*include[ \t]*[<"][^>"]+/) {
            header = substr($0, 1, RLENGTH)
            quoted = header ~ /"/
            sub(/.*[<"]/, "", header)
            beside = FILENAME
            sub(/[^\/]*$/, header, beside)
            if (quoted && (getline ignored <beside) >= 0) header = beside
            close(beside)
            while (sub(/[^\/.]+\/\.\.\//, "", header)) {}
            print FILENAME, header
        }')
}

wrong_includes() {
    includes | awk -v rows="$(printf '%s,' "${ROWS[@]}")" -v translate=" $TRANSLATE_USES " \
        -v folders=" $(ls src | tr '\n' ' ')" '
        function folder(path,    parts) {
            split(path, parts, "/")
            return parts[1] == "models" ? parts[1] "/" parts[2] : parts[1]
        }
        BEGIN {
            for (r = split(rows, list, ","); r > 0; r--)
                for (i = split(list[r], names, " "); i > 0; i--) row[names[i]] = r
        }
        {
            from = folder($1)
            to = folder($2)
            public_only = from == "parts" || from ~ /^models\//
            if (!(from in row) && !public_only && from != "translate")
                print $1 " is in a folder that has no row"
            else if ($2 ~ /^SDL/ && from != "preview" || $2 ~ /^(llvm|clang)/ && from != "translate")
                print $1 " may not know " $2
            else if (to == from || !index(folders, " " to " ") && to !~ /^models\//)
                next
            else if (from == "translate" ? !index(translate, " " to " ") \
                                         : public_only || !(to in row) || row[to] >= row[from])
                print $1 " may not include " $2
        }' | sort -u
}

# The header with a machine's state is private, and so is each header that leads to it.
leaked_state() {
    includes | awk -v states=" $STATES " '
        { from[NR] = $1; to[NR] = $2 }
        index(states, " " $2 " ") { owner[$2] = $2; sub(/[^\/]*$/, "", owner[$2]) }
        END {
            for (grown = 1; grown;) {
                grown = 0
                for (i = 1; i <= NR; i++)
                    if (to[i] in owner && !(from[i] in owner)) grown = owner[from[i]] = owner[to[i]]
            }
            for (i = 1; i <= NR; i++)
                if (to[i] in owner && index(from[i], owner[to[i]]) != 1)
                    print from[i] " reaches the state of " owner[to[i]] " through " to[i]
        }'
}

# Prints "USER USED" for the files, without .c, whose objects under this folder call each other.
calls() {
    local object source
    find "$1" -path '*.dir/src/*.c.o' | while read -r object; do
        source=${object##*.dir/src/}
        [ ! -e "src/${source%.o}" ] || printf '%s\0' "$object"
    done | xargs -0 nm -A -g -P | sed 's|^.*\.dir/src/||; s|\.c\.o:||' |
        awk '$3 == "U" { user[++n] = $1; wanted[n] = $2; next }
             $3 == "T" { home[$2] = $1 }
             END { for (i = 1; i <= n; i++) if (wanted[i] in home) print user[i], home[wanted[i]] }'
}

# mutual_uses OBJECT-FOLDER: pairs that include or call each other. The models are left out, because
# each keeps the shape of the program that it models.
mutual_uses() {
    { includes | sed 's/\.[ch] / /; s/\.h$//' && calls "$1"; } | awk '
        $1 ~ /^models\// { next }
        { uses[$1, $2] }
        $1 != $2 && ($2, $1) in uses && !told[$1 < $2 ? $1 SUBSEP $2 : $2 SUBSEP $1]++ {
            print $1 " and " $2 " use each other"
        }'
}
