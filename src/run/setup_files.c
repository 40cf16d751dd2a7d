#include "run/setup_files.h"

#include "base/error.h"
#include "platform/files.h"

#include <goldframe/c64.h>

#include <string.h>

typedef bool parser(void *target, const gf_buffer *contents, gf_error *error);

static bool load(void *target, const char *path, parser *parse, gf_error *error) {
    gf_buffer contents = {0};
    const bool loaded = gf_file_read(path, &contents, error) &&
                        (parse(target, &contents, error) || gf_error_prefix(error, "%s", path));
    gf_buffer_free(&contents);
    return loaded;
}

static bool parse_input(void *setup, const gf_buffer *contents, gf_error *error) {
    return gf_setup_input(setup, contents->bytes, contents->size, error);
}

static bool parse_costs(void *setup, const gf_buffer *contents, gf_error *error) {
    return gf_setup_costs(setup, contents->bytes, contents->size, error);
}

static bool parse_chargen(void *chargen, const gf_buffer *contents, gf_error *error) {
    return gf_chargen_parse(chargen, contents->bytes, contents->size, error);
}

static bool parse_save(void *target, const gf_buffer *contents, gf_error *error) {
    (void)error;
    gf_save *save = target;
    save->size = GF_MIN(contents->size, sizeof save->bytes);
    memcpy(save->bytes, contents->bytes, save->size);
    return true;
}

bool gf_setup_load_input(gf_setup *setup, const char *path, gf_error *error) {
    return load(setup, path, parse_input, error);
}

bool gf_setup_load_costs(gf_setup *setup, const char *path, gf_error *error) {
    return load(setup, path, parse_costs, error);
}

bool gf_chargen_load(uint8_t chargen[GF_CHARGEN_SIZE], const char *path, gf_error *error) {
    return load(chargen, path, parse_chargen, error);
}

bool gf_setup_load_chargen(gf_setup *setup, const char *path, gf_error *error) {
    if (setup->config.machine != &gf_c64) {
        return gf_error_set(error, "%s: a character ROM is for a C64, and %s runs on the %s", path,
                            setup->model->name, setup->config.machine->title);
    }
    return gf_chargen_load(setup->config.chargen, path, error);
}

bool gf_setup_load_save(gf_setup *setup, gf_error *error) {
    const char *path = gf_setup_save_path(setup);
    setup->save = (gf_save){.attached = path[0] != '\0'};
    return !setup->save.attached || !gf_file_exists(path) ||
           load(&setup->save, path, parse_save, error);
}

bool gf_save_flush(const gf_setup *setup, const gf_save *save, gf_error *error) {
    if (!save->attached || save->writes == 0) {
        return true;
    }
    gf_buffer contents = {0};
    gf_buffer_append(&contents, save->bytes, save->size);
    const bool written = gf_file_write(gf_setup_save_path(setup), &contents, error);
    gf_buffer_free(&contents);
    return written;
}
