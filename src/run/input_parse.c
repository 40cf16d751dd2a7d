/* Reads an input script: each line gives presses and releases, which are then put in order. */
#include "run/input.h"

#include "base/limits.h"
#include "run/input_words.h"

#include <stdlib.h>

/* Typed keys are down long enough for the KERNAL's scan to see each press and each release. */
enum { TICKS_DOWN = 2, TICKS_A_STROKE = 4, MOST_STROKES = 1000000 };

/* One end of a range of ticks. */
typedef struct edge {
    gf_controls controls;
    uint32_t tick;
    int32_t step; /* +1 at the press, -1 at the release */
} edge;

typedef struct script {
    gf_buffer edges;
    uint32_t strokes;
} script;

static void hold(script *read, uint32_t first, uint32_t last, gf_controls controls) {
    const edge ends[2] = {{controls, first, 1}, {controls, last + 1, -1}};
    if (gf_controls_any(controls)) {
        gf_buffer_append(&read->edges, ends, sizeof ends);
    }
}

static bool parse_tick(gf_text word, uint32_t *tick, gf_error *error) {
    uint64_t number;
    if (!gf_text_number(word, GF_MAX_TICKS, &number)) {
        return gf_error_set(error,
                            "'%.*s' is not a tick from 0 to %d; write a line as '3 fire' or "
                            "'10..24 left fire'",
                            GF_TEXT_ARGS(word), GF_MAX_TICKS);
    }
    *tick = (uint32_t)number;
    return true;
}

/* Takes a tick or a range off the entry. */
static bool parse_ticks(gf_text *entry, uint32_t *first, uint32_t *last, gf_error *error) {
    gf_text from;
    gf_text to;
    gf_text rest;
    if (gf_text_split(*entry, "..", &from, &rest)) {
        from = gf_text_trim(from);
        gf_text_next_word(&rest, ",+", &to);
        *entry = rest;
    } else {
        gf_text_next_word(entry, ",+", &from);
        to = from;
    }
    return parse_tick(from, first, error) && parse_tick(to, last, error) &&
           (*first <= *last ||
            gf_error_set(error, "the range %u..%u runs backwards", *first, *last));
}

/* `text` follows the opening quotation mark. */
static bool parse_typing(script *read, uint32_t tick, gf_text text, gf_error *error) {
    for (; text.length > 0 && text.start[0] != '"'; tick += TICKS_A_STROKE) {
        gf_controls stroke;
        if (!gf_controls_parse_stroke(&text, &stroke, error)) {
            return false;
        }
        if (++read->strokes > MOST_STROKES) {
            return gf_error_set(error, "a script may type at most %d keys", MOST_STROKES);
        }
        if (tick + TICKS_DOWN - 1 > GF_MAX_TICKS) {
            return gf_error_set(error, "the text goes on past tick %d", GF_MAX_TICKS);
        }
        hold(read, tick, tick + TICKS_DOWN - 1, stroke);
    }
    if (text.length == 0) {
        return gf_error_set(error, "the text has no closing \"");
    }
    gf_text extra;
    gf_text comment;
    gf_text_split((gf_text){text.start + 1, text.length - 1}, "#", &extra, &comment);
    extra = gf_text_trim(extra);
    return extra.length == 0 ||
           gf_error_set(error, "'%.*s' follows the text; within it, write a \" as \\\"",
                        GF_TEXT_ARGS(extra));
}

static bool parse_line(script *read, gf_text line, gf_error *error) {
    gf_text entry;
    gf_text rest;
    gf_text_split(line, "#", &entry, &rest);
    /* Typed text may hold a # or two dots, so only what comes before it is split up. */
    const bool has_text = gf_text_split(entry, "\"", &entry, &rest);
    const gf_text from_quote = {entry.start + entry.length, line.length - entry.length};
    entry = gf_text_trim(entry);
    if (entry.length == 0 && !has_text) {
        return true;
    }
    uint32_t first = 0;
    uint32_t last = 0;
    if (!parse_ticks(&entry, &first, &last, error)) {
        return false;
    }
    gf_text word;
    rest = entry;
    const bool types = gf_text_next_word(&rest, ",+", &word) && gf_text_is(word, "type");
    if (!types && !has_text) {
        gf_controls controls = {0};
        const bool parsed = gf_controls_parse(entry, &controls, error);
        hold(read, first, last, controls);
        return parsed;
    }
    if (!types || !has_text || first != last || gf_text_next_word(&rest, ",+", &word)) {
        return gf_error_set(error, "write typed text after one tick and in plain quotation marks, "
                                   "as in 20 type \"run\\n\"");
    }
    return parse_typing(read, first, (gf_text){from_quote.start + 1, from_quote.length - 1}, error);
}

static int by_tick(const void *left, const void *right) {
    const edge *a = left;
    const edge *b = right;
    return (a->tick > b->tick) - (a->tick < b->tick);
}

/* Counts the lines that hold each bit of a set, and returns the bits that any line holds. */
static uint64_t count_holders(int32_t *holders, uint64_t held, uint64_t bits, int32_t step) {
    for (unsigned bit = 0; bits != 0; bit++, bits >>= 1) {
        if (bits & 1) {
            holders[bit] += step;
            held = holders[bit] > 0 ? held | UINT64_C(1) << bit : held & ~(UINT64_C(1) << bit);
        }
    }
    return held;
}

static bool merge_edges(gf_input *input, edge *edges, size_t count) {
    if (count > 0) {
        qsort(edges, count, sizeof *edges, by_tick);
    }
    int32_t port2[GF_BUTTON_COUNT] = {0};
    int32_t port1[GF_BUTTON_COUNT] = {0};
    int32_t keys[64] = {0};
    int32_t restore = 0;
    gf_controls held = {0};
    for (size_t i = 0; i < count; i++) {
        const edge *next = &edges[i];
        held.port2 = (uint8_t)count_holders(port2, held.port2, next->controls.port2, next->step);
        held.port1 = (uint8_t)count_holders(port1, held.port1, next->controls.port1, next->step);
        held.keys = count_holders(keys, held.keys, next->controls.keys, next->step);
        held.restore = count_holders(&restore, held.restore, next->controls.restore, next->step);
        const bool last_of_tick = i + 1 == count || edges[i + 1].tick != next->tick;
        if (last_of_tick && !gf_input_append(input, next->tick, held)) {
            return false;
        }
    }
    return true;
}

bool gf_input_parse(gf_input *input, const void *bytes, size_t size, gf_error *error) {
    gf_lines lines;
    gf_text line;
    script read = {0};
    bool parsed = gf_lines_open(&lines, bytes, size, error);
    while (parsed && gf_lines_next(&lines, &line)) {
        gf_error cause;
        parsed =
            parse_line(&read, line, &cause) || gf_lines_error(&lines, error, "%s", cause.message);
    }
    if (parsed && (read.edges.failed ||
                   !merge_edges(input, (void *)read.edges.bytes, read.edges.size / sizeof(edge)))) {
        gf_input_free(input);
        parsed = gf_error_set(error, "out of memory");
    }
    gf_buffer_free(&read.edges);
    return parsed;
}
