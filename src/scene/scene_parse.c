#include "scene/scene_file.h"

#include "base/error.h"
#include "base/json.h"
#include "platform/files.h"

#include <string.h>

enum { FORMAT_VERSION = 1, MAX_LOADS = 4096 };

static bool read_number(const json_t *value, const char *what, unsigned max, unsigned *number,
                        gf_error *error) {
    uint64_t read = UINT64_MAX;
    if (json_is_string(value)) {
        if (!gf_text_number(gf_text_trim(gf_text_of(json_string_value(value))), max, &read)) {
            return gf_error_set(error,
                                "the %s '%.40s' is not a number from 0 to %u; hex starts with $",
                                what, json_string_value(value), max);
        }
    } else if (json_is_number(value)) {
        const double real = json_number_value(value);
        if (real < 0 || real > max || real != (unsigned)real) {
            return gf_error_set(error, "the %s %.10g is not a whole number from 0 to %u", what,
                                real, max);
        }
        read = (unsigned)real;
    } else {
        return gf_error_set(error, "the %s is %s", what, value ? "not a number" : "missing");
    }
    *number = (unsigned)read;
    return true;
}

static bool read_hex(const json_t *value, gf_buffer *bytes, gf_error *error) {
    if (!json_is_string(value)) {
        return gf_error_set(error, "\"hex\" must be a string");
    }
    gf_text rest = gf_text_of(json_string_value(value));
    gf_text word;
    while (gf_text_next_word(&rest, ",\r\n", &word)) {
        for (size_t at = 0; at < word.length; at += 2) {
            const gf_text digits = {word.start + at, GF_MIN(word.length - at, 2U)};
            uint64_t byte;
            if (digits.length < 2 || digits.start[0] == '$' || !gf_text_hex(digits, 255, &byte)) {
                return gf_error_set(error, "byte %zu of \"hex\" is '%.*s', not two hex digits",
                                    bytes->size, GF_TEXT_ARGS(digits));
            }
            gf_buffer_append(bytes, &(uint8_t){(uint8_t)byte}, 1);
        }
    }
    return !bytes->failed || gf_error_set(error, "out of memory");
}

static bool read_file(const json_t *name, const char *scene_path, gf_buffer *bytes,
                      gf_error *error) {
    if (!json_is_string(name) || scene_path == NULL) {
        return gf_error_set(error, "\"file\" must be the name of a file beside the scene");
    }
    gf_path path;
    return gf_path_beside(&path, scene_path, json_string_value(name), error) &&
           gf_file_read(path.text, bytes, error);
}

static bool read_load(gf_scene *scene, const json_t *load, const char *path, gf_error *error) {
    const json_t *hex = json_object_get(load, "hex");
    const json_t *file = json_object_get(load, "file");
    if ((hex == NULL) == (file == NULL)) {
        return gf_error_set(error, "it needs an \"address\" and either \"hex\" or \"file\"");
    }
    unsigned address = 0;
    gf_buffer bytes = {0};
    bool read =
        read_number(json_object_get(load, "address"), "address", UINT16_MAX, &address, error) &&
        (hex != NULL ? read_hex(hex, &bytes, error) : read_file(file, path, &bytes, error));
    if (read && address + bytes.size > UINT16_MAX + 1) {
        read = gf_error_set(error, "%zu bytes from $%04X run past $FFFF", bytes.size, address);
    }
    const bool under_io = json_is_true(json_object_get(load, "ram"));
    for (size_t i = 0; read && i < bytes.size; i++) {
        uint8_t *byte = gf_scene_byte(&scene->memory, (uint16_t)(address + i), under_io);
        if (byte != NULL) {
            *byte = bytes.bytes[i];
        }
    }
    gf_buffer_free(&bytes);
    return read;
}

static bool read_write(gf_scene *scene, const json_t *write, gf_error *error) {
    static const char *const names[] = {"line", "cycle", "address", "value"};
    const unsigned limits[] = {scene->region->lines - 1, scene->region->cycles_per_line - 1,
                               UINT16_MAX, UINT8_MAX};
    const char *mark = json_string_value(json_array_get(write, 4));
    const bool under_io = mark != NULL && strcmp(mark, "ram") == 0;
    if (json_array_size(write) != GF_COUNT(names) + under_io) {
        return gf_error_set(error, "it must be [line, cycle, address, value]");
    }
    unsigned parts[4] = {0};
    for (size_t i = 0; i < GF_COUNT(names); i++) {
        if (!read_number(json_array_get(write, i), names[i], limits[i], &parts[i], error)) {
            return false;
        }
    }
    return gf_scene_add_write(scene,
                              (gf_scene_write){(uint16_t)parts[0], (uint16_t)parts[1],
                                               (uint16_t)parts[2], (uint8_t)parts[3], under_io},
                              error);
}

/* Notes of the user's own are welcome, but a misspelt key must not be passed over. */
static bool check_keys(json_t *root, gf_error *error) {
    const char *key;
    const json_t *value;
    json_object_foreach(root, key, value) {
        const bool is_list = strcmp(key, "load") == 0 || strcmp(key, "writes") == 0;
        if (is_list && !json_is_array(value)) {
            return gf_error_set(error, "\"%s\" must be a list", key);
        }
        if ((!is_list && json_is_array(value)) ||
            (gf_text_is(gf_text_of(key), "region") && strcmp(key, "region") != 0)) {
            return gf_error_set(error, "unknown key \"%.40s\"; a scene has region, load and writes",
                                key);
        }
    }
    return json_object_get(root, "load") || json_object_get(root, "writes") ||
           json_object_get(root, "region") ||
           gf_error_set(error, "not a scene, which is an object with region, load and writes");
}

static bool read_header(gf_scene *scene, json_t *root, const char *region, gf_error *error) {
    const json_t *version = json_object_get(root, "version");
    if (json_number_value(version) > FORMAT_VERSION) {
        return gf_error_set(error, "this version of the scene format needs a newer goldframe");
    }
    const json_t *own_region = json_object_get(root, "region");
    if (own_region != NULL && !json_is_string(own_region)) {
        return gf_error_set(error, "\"region\" must be a string");
    }
    scene->region = gf_region_find(&gf_c64, region ? region : json_string_value(own_region), error);
    return scene->region != NULL && check_keys(root, error);
}

static bool read_lists(gf_scene *scene, const json_t *root, const char *path, gf_error *error) {
    const json_t *loads = json_object_get(root, "load");
    const json_t *writes = json_object_get(root, "writes");
    if (json_array_size(loads) > MAX_LOADS) {
        return gf_error_set(error, "more than the limit of %d loads", MAX_LOADS);
    }
    for (size_t i = 0; i < json_array_size(loads); i++) {
        if (!read_load(scene, json_array_get(loads, i), path, error)) {
            return gf_error_prefix(error, "load[%zu]", i);
        }
    }
    for (size_t i = 0; i < json_array_size(writes); i++) {
        if (!read_write(scene, json_array_get(writes, i), error)) {
            return gf_error_prefix(error, "writes[%zu]", i);
        }
    }
    return gf_scene_sort(scene, error);
}

gf_scene *gf_scene_parse(const void *bytes, size_t size, const char *path, const char *region,
                         gf_error *error) {
    json_t *root = gf_json_parse(bytes, size, error);
    gf_scene *scene = root != NULL ? gf_scene_new(error) : NULL;
    if (scene != NULL &&
        !(read_header(scene, root, region, error) && read_lists(scene, root, path, error))) {
        gf_scene_free(scene);
        scene = NULL;
    }
    json_decref(root);
    return scene;
}

gf_scene *gf_scene_load(const char *path, const char *region, gf_error *error) {
    gf_buffer contents = {0};
    if (!gf_file_read(path, &contents, error)) {
        return NULL;
    }
    gf_scene *scene = gf_scene_parse(contents.bytes, contents.size, path, region, error);
    gf_file_parsed(path, &contents, scene != NULL, error);
    return scene;
}
