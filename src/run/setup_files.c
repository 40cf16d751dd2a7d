#include "run/setup_files.h"

#include "platform/files.h"

#include <goldframe/c64.h>

#include <string.h>

bool gf_setup_load_input(gf_setup *setup, const char *path, gf_error *error) {
    gf_buffer file = {0};
    return gf_file_read(path, &file, error) &&
           gf_file_parsed(path, &file, gf_setup_input(setup, file.bytes, file.size, error), error);
}

bool gf_setup_load_costs(gf_setup *setup, const char *path, gf_error *error) {
    gf_buffer file = {0};
    return gf_file_read(path, &file, error) &&
           gf_file_parsed(path, &file, gf_setup_costs(setup, file.bytes, file.size, error), error);
}

bool gf_chargen_load(uint8_t chargen[GF_CHARGEN_SIZE], const char *path, gf_error *error) {
    gf_buffer file = {0};
    return gf_file_read(path, &file, error) &&
           gf_file_parsed(path, &file, gf_chargen_parse(chargen, file.bytes, file.size, error),
                          error);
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
    if (!setup->save.attached || !gf_file_exists(path)) {
        return true;
    }
    gf_buffer file = {0};
    const bool read = gf_file_read(path, &file, error);
    setup->save.size = GF_MIN(file.size, sizeof setup->save.bytes);
    memcpy(setup->save.bytes, gf_buffer_text(&file), setup->save.size);
    gf_buffer_free(&file);
    return read;
}

bool gf_save_flush(const gf_setup *setup, const gf_save *save, gf_error *error) {
    if (!save->attached || save->writes == 0) {
        return true;
    }
    gf_buffer contents = {0};
    gf_buffer_append(&contents, save->bytes, save->size);
    const bool written = gf_file_update(gf_setup_save_path(setup), &contents, error);
    gf_buffer_free(&contents);
    return written;
}
