# awk -v seed=N -v attempt=N -f mutate.awk FILE...: chooses one line of the files and one change to
# it, writes that file with the change as mutant.c, and prints the file's name.

# The same numbers under every awk.
function draw(count) {
    state = state * 48271 % 2147483647
    return int(state / 16) % count
}

function offer(text) {
    changes[offered++] = text
}

function offer_swaps(code, from, to,    done, at) {
    for (done = 0; (at = index(substr(code, done + 1), " " from " ")) > 0; done += at + 1) {
        offer(substr(code, 1, done + at) to substr(code, done + at + 1 + length(from)))
    }
}

# A decimal number grows by 1, and so does the last digit of a hex one.
function offer_numbers(code,    done, start, word, digit) {
    for (done = 0; match(substr(code, done + 1), /[A-Za-z0-9_]+/); done = start + length(word) - 1) {
        start = done + RSTART
        word = substr(code, start, RLENGTH)
        if (word ~ /^[0-9]+$/) {
            offer(substr(code, 1, start - 1) (word + 1) substr(code, start + length(word)))
        } else if (word ~ /^0x[0-9A-F]+$/) {
            digit = substr("123456789ABCDEF0", index("0123456789ABCDEF", substr(word, length(word))), 1)
            offer(substr(code, 1, start + length(word) - 2) digit substr(code, start + length(word)))
        }
    }
}

function offer_changes(line,    pairs, count, i) {
    offered = 0
    if (line ~ /^ *(#|\/?\*)/) {
        return
    }
    sub(/ *\/\*.*/, "", line)
    count = split("+ - - + += -= -= += < <= <= < > >= >= > == != != == && || || && & | | & << >> >> <<", pairs)
    for (i = 1; i < count; i += 2) {
        offer_swaps(line, pairs[i], pairs[i + 1])
    }
    offer_numbers(line)
    if (line ~ /^ +[^ ]+( [-+|&^]?= .*|\(.*\))?;$/) {
        offer("    ;")
    }
}

{
    lines[NR] = $0
    files[NR] = FILENAME
    offer_changes($0)
    if (offered > 0) {
        choices[choice_count++] = NR
    }
}

END {
    state = seed * 1000 + attempt + 1
    draw(1)
    draw(1)
    chosen = choices[draw(choice_count)]
    offer_changes(lines[chosen])
    lines[chosen] = changes[draw(offered)]
    for (i = 1; i <= NR; i++) {
        if (files[i] == files[chosen]) {
            print lines[i] >"mutant.c"
        }
    }
    print files[chosen]
}
