#include "preview/keeping.h"

#include "goldens/fixture_save.h"
#include "platform/files.h"
#include "run/setup_files.h"

#include <inttypes.h>

bool gf_keep_recording(const gf_session *session, const char *path, gf_error *error) {
    const gf_setup *setup = session->history->setup;
    gf_buffer text = {0};
    gf_buffer_printf(&text, "# Recorded by play: %s --region %s", setup->model->name,
                     setup->config.region->name);
    gf_assignment option;
    for (unsigned i = 0; gf_setup_changed_option(setup, i, &option); i++) {
        gf_make_printable(option.text);
        gf_buffer_printf(&text, " --set %s", option.text);
    }
    gf_buffer_printf(&text, " --tick %u\n", gf_session_tick(session));
    gf_input_write(&setup->input, &text);
    const bool written = gf_file_write(path, &text, error);
    gf_buffer_free(&text);
    return written;
}

bool gf_wants_default_save(const gf_setup *setup, bool recording) {
    return setup->model->save_option != NULL && !setup->save.attached && !recording &&
           setup->input.count == 0;
}

bool gf_use_default_save(gf_setup *setup, const char *folder, gf_error *error) {
    gf_path assignment;
    const gf_config without = setup->config;
    if (gf_path_format(&assignment, error, "%s=%s%s.sav", setup->model->save_option, folder,
                       setup->model->name) &&
        gf_setup_option(setup, assignment.text, error) && gf_setup_load_save(setup, error)) {
        return true;
    }
    setup->config = without;
    setup->save = (gf_save){0};
    return false;
}

bool gf_keep_save(gf_session *session, gf_error *error) {
    const gf_save *save = &session->trace.save;
    if (save->writes <= session->saves_kept) {
        return true;
    }
    session->saves_kept = save->writes;
    return gf_save_flush(session->history->setup, save, error);
}

bool gf_keep_golden(const gf_session *session, const char *folder, gf_error *outcome) {
    const gf_setup *setup = session->history->setup;
    const gf_moment moment = session->still.moment;
    gf_saved_fixture saved;
    folder = folder != NULL ? folder : gf_goldens_folder();
    const uint32_t tick = session->still.timing.tick;
    gf_input so_far;
    const bool kept = ((gf_input_copy(&so_far, &setup->input) &&
                        gf_input_record(&so_far, tick, gf_input_at(&so_far, tick))) ||
                       gf_error_set(outcome, "out of memory")) &&
                      gf_fixture_save(folder, NULL, setup, &so_far, moment, &saved, outcome);
    gf_input_free(&so_far);
    if (!kept) {
        return false;
    }
    gf_error_set(outcome, "Saved %s %" PRIu64 " as the golden %s in %s%s",
                 gf_moment_word(moment.kind), moment.number, saved.name, saved.folder.text,
                 saved.doubt.what != NULL ? ", though its picture is not exact" : "");
    return true;
}
