#include "run/input_words.h"

#include "base/limits.h"
#include "c64/kernal/keys.h"

#include <string.h>

static const char *const button_names[GF_BUTTON_COUNT] = {"up", "down", "left", "right", "fire"};

/* Other names for a key, and names for what Shift makes of one. */
static const struct {
    const char *name, *key;
    bool shifted;
} aliases[] = {
    {"enter", "return", false},  {"delete", "del", false},
    {"control", "ctrl", false},  {"left-shift", "shift", false},
    {"run/stop", "stop", false}, {"run-stop", "stop", false},
    {"up", "down", true},        {"left", "right", true},
    {"insert", "del", true},     {"clear", "home", true},
    {"f2", "f1", true},          {"f4", "f3", true},
    {"f6", "f5", true},          {"f8", "f7", true},
};

static gf_text after(gf_text text, size_t count) {
    return (gf_text){text.start + count, text.length - count};
}

/* The first UTF-8 character of text that is not empty. */
static gf_text first_character(gf_text text) {
    size_t length = 1;
    while (length < text.length && (text.start[length] & 0xC0) == 0x80) {
        length++;
    }
    return (gf_text){text.start, length};
}

static uint64_t named_keys(gf_text name) {
    uint64_t keys = 0;
    for (size_t i = 0; i < GF_COUNT(aliases); i++) {
        if (gf_text_is(name, aliases[i].name)) {
            keys = (uint64_t)aliases[i].shifted << GF_KEY_LEFT_SHIFT;
            name = gf_text_of(aliases[i].key);
            break;
        }
    }
    for (unsigned key = 0; key < GF_KEY_COUNT; key++) {
        if (gf_text_is(name, gf_key_name(key))) {
            return keys | UINT64_C(1) << key;
        }
    }
    return gf_keys_for(name);
}

static bool parse_key(gf_text name, gf_controls *controls, gf_error *error) {
    if (gf_text_is(name, "restore")) {
        controls->restore = true;
        return true;
    }
    const uint64_t keys = named_keys(name);
    controls->keys |= keys;
    return keys != 0 ||
           gf_error_set(error,
                        "'%.*s' is not a key: use a letter, a digit, or a name such as space, "
                        "return, f1, shift, stop, plus or comma",
                        GF_TEXT_ARGS(name));
}

static bool parse_button(gf_text name, uint8_t *buttons) {
    for (int button = 0; button < GF_BUTTON_COUNT; button++) {
        if (gf_text_is(name, button_names[button])) {
            *buttons |= (uint8_t)(1U << button);
            return true;
        }
    }
    return false;
}

static bool parse_word(gf_text word, gf_controls *controls, gf_error *error) {
    gf_text device;
    gf_text name;
    if (!gf_text_split(word, ":", &device, &name)) {
        device = gf_text_of("joy2");
        name = word;
    }
    if (gf_text_is(device, "key")) {
        return parse_key(name, controls, error);
    }
    if ((gf_text_is(device, "joy1") && parse_button(name, &controls->port1)) ||
        (gf_text_is(device, "joy2") && parse_button(name, &controls->port2))) {
        return true;
    }
    return gf_error_set(
        error,
        "'%.*s' is not a button: use up, down, left, right or fire, as in joy1:fire "
        "for port 1, or a key, as in key:space",
        GF_TEXT_ARGS(word));
}

bool gf_controls_parse(gf_text words, gf_controls *controls, gf_error *error) {
    for (gf_text word; gf_text_next_word(&words, ",+", &word);) {
        if (!parse_word(word, controls, error)) {
            return false;
        }
    }
    return true;
}

static bool parse_braces(gf_text *text, gf_controls *stroke, gf_error *error) {
    gf_text names;
    if (!gf_text_split(after(*text, 1), "}", &names, text)) {
        return gf_error_set(error, "a { has no }");
    }
    for (gf_text name; gf_text_next_word(&names, "+", &name);) {
        if (!parse_key(name, stroke, error)) {
            return false;
        }
    }
    return true;
}

bool gf_controls_parse_stroke(gf_text *text, gf_controls *stroke, gf_error *error) {
    *stroke = (gf_controls){0};
    if (text->start[0] == '{') {
        return parse_braces(text, stroke, error);
    }
    gf_text character = first_character(*text);
    size_t length = character.length;
    if (text->start[0] == '\\' && text->length > 1 && strchr("nN\"", text->start[1]) != NULL) {
        character = gf_text_of(text->start[1] == '"' ? "\"" : "\n");
        length = 2;
    }
    *text = after(*text, length);
    stroke->keys = gf_keys_for(character);
    return stroke->keys != 0 ||
           gf_error_set(error, "the C64's keyboard has no '%.*s'", GF_TEXT_ARGS(character));
}

static void write_buttons(uint8_t buttons, const char *prefix, gf_buffer *text) {
    for (int button = 0; button < GF_BUTTON_COUNT; button++) {
        if (buttons >> button & 1) {
            gf_buffer_printf(text, " %s%s", prefix, button_names[button]);
        }
    }
}

void gf_controls_write(gf_controls controls, gf_buffer *text) {
    write_buttons(controls.port2, "", text);
    write_buttons(controls.port1, "joy1:", text);
    for (unsigned key = 0; key < GF_KEY_COUNT; key++) {
        if (controls.keys >> key & 1) {
            gf_buffer_printf(text, " key:%s", gf_key_name(key));
        }
    }
    if (controls.restore) {
        gf_buffer_puts(text, " key:restore");
    }
}
