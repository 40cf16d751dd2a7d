#include "expect/expect.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

#include <goldframe/c64_names.h>

#include <stdlib.h>
#include <string.h>

/* Small enough that a place in cells, times 8, fits an int. */
enum { MAX_PLACE = 1000000, MAX_COUNT = 1000000000 };
enum { PICTURE_X_OF_VIC_0 = 8, SEARCH_MARGIN = 16, LAST_COLOUR = 15 };

const gf_expect_geometry gf_expect_geometries[GF_EXPECT_REGIONS] = {
    {"pal", "PAL", 384, 272, 16, 312, 19656},
    {"ntsc", "NTSC", 384, 247, 28, 263, 17095},
};

gf_area gf_area_at_beam(gf_expect_region region, int vic_x, int line, int width, int height) {
    const gf_expect_geometry *geometry = &gf_expect_geometries[region];
    /* NTSC's picture ends with the first lines of the next frame. */
    const int wrap = line >= 0 && line < geometry->first_line ? geometry->lines : 0;
    return (gf_area){vic_x + PICTURE_X_OF_VIC_0, line + wrap - geometry->first_line, width, height};
}

bool gf_area_contains(gf_area outer, gf_area inner) {
    return inner.width > 0 && inner.height > 0 && inner.x >= outer.x && inner.y >= outer.y &&
           inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

static bool to_int(const json_t *value, int min, int max, int *number) {
    const json_int_t whole = json_integer_value(value);
    const bool valid = json_is_integer(value) && whole >= min && whole <= max;
    *number = valid ? (int)whole : 0;
    return valid;
}

static bool has(const json_t *object, const char *key) {
    return json_object_get(object, key) != NULL;
}

/* Leaves `number` as it is if the key is absent. */
static bool optional(const json_t *object, const char *key, int min, int max, int *number,
                     gf_error *error) {
    return !has(object, key) || to_int(json_object_get(object, key), min, max, number) ||
           gf_error_set(error,
                        "'%s' must be a whole number from %d to %d, without quotes or a point", key,
                        min, max);
}

static bool required(const json_t *object, const char *key, int min, int max, int *number,
                     gf_error *error) {
    *number = 0;
    return has(object, key) ? optional(object, key, min, max, number, error)
                            : gf_error_set(error, "'%s' is missing", key);
}

static bool place(const json_t *object, const char *key, int *number, gf_error *error) {
    return required(object, key, -MAX_PLACE, MAX_PLACE, number, error);
}

static bool to_places(const json_t *list, size_t count, int *numbers) {
    bool valid = json_array_size(list) == count;
    for (size_t i = 0; valid && i < count; i++) {
        valid = to_int(json_array_get(list, i), -MAX_PLACE, MAX_PLACE, &numbers[i]);
    }
    return valid;
}

static void put_at_beam(gf_area *areas, int vic_x, int line, int width, int height) {
    for (gf_expect_region region = 0; region < GF_EXPECT_REGIONS; region++) {
        areas[region] = gf_area_at_beam(region, vic_x, line, width, height);
    }
}

/* `inset` is in pixels from the corner of the cell; the size is in pixels too. */
static void put_at_cell(gf_area *areas, int row, int column, gf_area inset) {
    put_at_beam(areas, GF_TEXT_VIC_X, GF_TEXT_LINE, inset.width, inset.height);
    for (int region = 0; region < GF_EXPECT_REGIONS; region++) {
        areas[region].x += GF_CELL_SIDE * column + inset.x;
        areas[region].y += GF_CELL_SIDE * row + inset.y;
    }
}

static void put_at_pixel(gf_area *areas, int x, int y) {
    areas[GF_EXPECT_PAL] = areas[GF_EXPECT_NTSC] = (gf_area){x, y, 1, 1};
}

static bool parse_area(const json_t *object, gf_area *areas, gf_error *error) {
    gf_area beam;
    if (!place(object, "vic_x", &beam.x, error) || !place(object, "line", &beam.y, error) ||
        !required(object, "width", 1, MAX_PLACE, &beam.width, error) ||
        !required(object, "height", 1, MAX_PLACE, &beam.height, error)) {
        return false;
    }
    put_at_beam(areas, beam.x, beam.y, beam.width, beam.height);
    return true;
}

static bool parse_inner_area(const json_t *object, const char *key, gf_area *areas,
                             gf_error *error) {
    return parse_area(json_object_get(object, key), areas, error) ||
           gf_error_prefix(error, "'%s' is an object with vic_x, line, width and height", key);
}

static bool parse_verdict(const json_t *object, gf_expectation *check, gf_error *error) {
    int at[2] = {GF_VERDICT_X, GF_VERDICT_Y};
    if (has(object, "at") && !to_places(json_object_get(object, "at"), 2, at)) {
        return gf_error_set(error, "'at' must be [x, y]");
    }
    check->colour = GF_GREEN;
    put_at_pixel(check->area, at[0], at[1]);
    return true;
}

static bool parse_colour(const json_t *object, gf_expectation *check, gf_error *error) {
    return required(object, "colour", 0, LAST_COLOUR, &check->colour, error);
}

static bool parse_pixel(const json_t *object, gf_expectation *check, gf_error *error) {
    int x = 0;
    int y = 0;
    bool placed;
    if (has(object, "vic_x")) {
        placed = place(object, "vic_x", &x, error) && place(object, "line", &y, error);
        put_at_beam(check->area, x, y, 1, 1);
    } else if (has(object, "row")) {
        placed = place(object, "row", &y, error) && place(object, "col", &x, error);
        put_at_cell(check->area, y, x, (gf_area){GF_CELL_SIDE / 2, GF_CELL_SIDE / 2, 1, 1});
    } else {
        placed = (place(object, "x", &x, error) && place(object, "y", &y, error)) ||
                 gf_error_prefix(error, "a point is x and y, vic_x and line, or row and col");
        put_at_pixel(check->area, x, y);
    }
    return placed && parse_colour(object, check, error);
}

static bool parse_rect(const json_t *object, gf_expectation *check, gf_error *error) {
    return parse_area(object, check->area, error) && parse_colour(object, check, error);
}

static bool parse_sprite(const json_t *object, gf_expectation *check, gf_error *error) {
    if (!parse_rect(object, check, error)) {
        return false;
    }
    for (int region = 0; region < GF_EXPECT_REGIONS; region++) {
        const gf_area area = check->area[region];
        check->search[region] =
            (gf_area){area.x - SEARCH_MARGIN, area.y - SEARCH_MARGIN,
                      area.width + 2 * SEARCH_MARGIN, area.height + 2 * SEARCH_MARGIN};
    }
    check->has_search = has(object, "search");
    return !check->has_search || parse_inner_area(object, "search", check->search, error);
}

static bool parse_max(const json_t *object, const char *key, gf_expectation *check,
                      gf_error *error) {
    return optional(object, key, -MAX_COUNT, MAX_COUNT, &check->max[GF_EXPECT_PAL], error) &&
           optional(object, key, -MAX_COUNT, MAX_COUNT, &check->max[GF_EXPECT_NTSC], error);
}

static bool parse_ink(const json_t *object, gf_expectation *check, gf_error *error) {
    const json_t *colours = json_object_get(object, "colours");
    bool valid = colours == NULL || json_is_array(colours);
    check->colours = colours == NULL ? UINT32_MAX : 0;
    for (size_t i = 0; valid && i < json_array_size(colours); i++) {
        int colour;
        valid = to_int(json_array_get(colours, i), 0, LAST_COLOUR, &colour);
        check->colours |= 1U << colour;
    }
    check->colour = GF_BLACK;
    check->max[GF_EXPECT_PAL] = check->max[GF_EXPECT_NTSC] = MAX_COUNT;
    return (valid || gf_error_set(error, "'colours' must be a list of colours from 0 to 15")) &&
           parse_area(object, check->area, error) &&
           required(object, "min", -MAX_COUNT, MAX_COUNT, &check->min, error) &&
           parse_max(object, "max", check, error) &&
           optional(object, "background", 0, LAST_COLOUR, &check->colour, error);
}

static bool parse_cells(const json_t *object, int count, gf_expectation *check, gf_error *error) {
    int row;
    int column;
    int dy = 0;
    if (!place(object, "row", &row, error) || !place(object, "col", &column, error) ||
        !optional(object, "dy", 0, GF_CELL_SIDE - 1, &dy, error)) {
        return false;
    }
    put_at_cell(check->area, row, column, (gf_area){0, dy, GF_CELL_SIDE * count, GF_CELL_SIDE});

    const json_t *charset = json_object_get(object, "charset");
    const char *name = !charset || json_is_null(charset) ? "rom-upper" : json_string_value(charset);
    if (name == NULL) {
        return gf_error_set(error, "'charset' must be rom-upper, rom-lower or a file's name");
    }
    check->lower_case = strcmp(name, "rom-lower") == 0;
    check->charset_file = check->lower_case || strcmp(name, "rom-upper") == 0 ? NULL : name;
    return true;
}

static bool parse_text(const json_t *object, gf_expectation *check, gf_error *error) {
    check->text = json_string_value(json_object_get(object, "text"));
    if (check->text == NULL || check->text[0] == '\0') {
        return gf_error_set(error, "'text' is missing, empty or not a string");
    }
    return parse_cells(object, gf_character_count(check->text), check, error);
}

static bool parse_same(const json_t *object, gf_expectation *check, gf_error *error) {
    check->applies[GF_EXPECT_PAL] = check->applies[GF_EXPECT_NTSC] = true;
    if (has(object, "area")) {
        return parse_inner_area(object, "area", check->area, error);
    }
    int cells[4];
    if (!to_places(json_object_get(object, "cells"), 4, cells)) {
        return gf_error_set(error, "it needs 'cells': [row0, col0, row1, col1], or an 'area'");
    }
    put_at_cell(check->area, cells[0], cells[1],
                (gf_area){0, 0, GF_CELL_SIDE * (cells[3] - cells[1] + 1),
                          GF_CELL_SIDE * (cells[2] - cells[0] + 1)});
    return true;
}

static bool parse_meter(const json_t *object, gf_expectation *check, gf_error *error) {
    check->min = 1;
    for (int region = 0; region < GF_EXPECT_REGIONS; region++) {
        check->max[region] = gf_expect_geometries[region].frame_cycles;
    }
    check->has_frames = has(object, "frames");
    return parse_cells(object, GF_METER_CELLS, check, error) &&
           optional(object, "frames", -MAX_COUNT, MAX_COUNT, &check->frames, error) &&
           optional(object, "min_typical", -MAX_COUNT, MAX_COUNT, &check->min, error) &&
           parse_max(object, "max_worst", check, error);
}

static const struct {
    const char *name;
    bool (*parse)(const json_t *object, gf_expectation *check, gf_error *error);
    const char *keys;
} types[GF_EXPECT_TYPES] = {
    [GF_EXPECT_VERDICT] = {"verdict", parse_verdict, "at"},
    [GF_EXPECT_PIXEL] = {"pixel", parse_pixel, "x y vic_x line row col colour"},
    [GF_EXPECT_RECT] = {"rect", parse_rect, "vic_x line width height colour"},
    [GF_EXPECT_SPRITE] = {"sprite", parse_sprite, "vic_x line width height colour search"},
    [GF_EXPECT_INK] = {"ink", parse_ink, "vic_x line width height min max background colours"},
    [GF_EXPECT_TEXT] = {"text", parse_text, "row col text dy charset"},
    [GF_EXPECT_SAME] = {"same", parse_same, "cells area"},
    [GF_EXPECT_METER] = {"meter", parse_meter, "row col dy charset frames max_worst min_typical"},
};

static bool is_listed(const char *key, const char *list) {
    gf_text rest = gf_text_of(list);
    gf_text word;
    while (gf_text_next_word(&rest, "", &word)) {
        if (gf_text_equals(word, gf_text_of(key))) {
            return true;
        }
    }
    return false;
}

static const char *find_unused_key(json_t *object, gf_expect_type type) {
    for (void *at = json_object_iter(object); at != NULL; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        if (key[0] != '_' && !is_listed(key, "type name models comment note") &&
            !is_listed(key, types[type].keys)) {
            return key;
        }
    }
    return NULL;
}

static bool equals(const json_t *value, const char *text) {
    return json_is_string(value) && strcmp(json_string_value(value), text) == 0;
}

static bool parse_models(const json_t *models, gf_expectation *check, gf_error *error) {
    size_t known = 0;
    for (int region = 0; region < GF_EXPECT_REGIONS; region++) {
        check->applies[region] = models == NULL;
        for (size_t i = 0; i < json_array_size(models); i++) {
            if (equals(json_array_get(models, i), gf_expect_geometries[region].region)) {
                check->applies[region] = true;
                known++;
            }
        }
    }
    return models == NULL || (known > 0 && known == json_array_size(models)) ||
           gf_error_set(error, "'models' must be a list of \"pal\", \"ntsc\" or both");
}

static bool lies_in_picture(gf_area area, int region, gf_error *error) {
    const gf_expect_geometry *geometry = &gf_expect_geometries[region];
    return gf_area_contains((gf_area){0, 0, geometry->width, geometry->height}, area) ||
           gf_error_set(error, "%d x %d pixels at (%d, %d) are outside the %s picture of %d x %d",
                        area.width, area.height, area.x, area.y, geometry->label, geometry->width,
                        geometry->height);
}

static bool parse_check(json_t *object, gf_expectation *check, gf_error *error) {
    char known[80] = "";
    while (!equals(json_object_get(object, "type"), types[check->type].name)) {
        gf_list_append(known, sizeof known, types[check->type].name);
        if (++check->type == GF_EXPECT_TYPES) {
            return gf_error_set(error, "'type' must be one of: %s", known);
        }
    }
    if (!parse_models(json_object_get(object, "models"), check, error) ||
        !optional(object, "colour", 0, LAST_COLOUR, &check->colour, error) ||
        !types[check->type].parse(object, check, error)) {
        return false;
    }
    for (int region = 0; region < GF_EXPECT_REGIONS; region++) {
        if (check->applies[region] &&
            (!lies_in_picture(check->area[region], region, error) ||
             (check->has_search && !lies_in_picture(check->search[region], region, error)))) {
            return false;
        }
    }
    check->unused_key = find_unused_key(object, check->type);
    return true;
}

static bool parse_checks(gf_expect *expect, gf_error *error) {
    const json_t *list = json_object_get(expect->document, "checks");
    expect->count = json_array_size(list);
    if (expect->count == 0 || expect->count > GF_EXPECT_MAX_CHECKS) {
        return gf_error_set(error, "it needs \"checks\", a list of 1 to %d checks",
                            GF_EXPECT_MAX_CHECKS);
    }
    expect->checks = calloc(expect->count, sizeof *expect->checks);
    if (expect->checks == NULL) {
        return gf_error_set(error, "out of memory");
    }
    bool has_verdict = false;
    for (size_t i = 0; i < expect->count; i++) {
        json_t *object = json_array_get(list, i);
        gf_expectation *check = &expect->checks[i];
        const char *name = json_string_value(json_object_get(object, "name"));
        if (!parse_check(object, check, error)) {
            return name != NULL ? gf_error_prefix(error, "check %zu, '%.200s'", i + 1, name)
                                : gf_error_prefix(error, "check %zu", i + 1);
        }
        check->name = name != NULL && name[0] != '\0' ? name : types[check->type].name;
        has_verdict |= check->type == GF_EXPECT_VERDICT;
    }
    return has_verdict || json_is_true(json_object_get(expect->document, "mid_run")) ||
           gf_error_set(error, "it needs a 'verdict' check, or \"mid_run\": true for a picture "
                               "taken before the program's own verdict");
}

bool gf_expect_parse(gf_expect *expect, const void *bytes, size_t size, gf_error *error) {
    *expect = (gf_expect){.document = gf_json_parse(bytes, size, error)};
    const bool parsed = expect->document != NULL && parse_checks(expect, error);
    if (!parsed) {
        gf_expect_free(expect);
    }
    return parsed;
}

void gf_expect_free(gf_expect *expect) {
    free(expect->checks);
    json_decref(expect->document);
    *expect = (gf_expect){0};
}
