#include "verify/omissions.h"

#include "verify/estimated.h"

#include <string.h>

static void add_if(gf_omissions *omissions, bool omitted, const char *what) {
    if (omitted && omissions->count < (int)GF_COUNT(omissions->what)) {
        omissions->what[omissions->count++] = what;
    }
}

static bool any_unknown(const gf_golden *memory, uint8_t what) {
    bool any = false;
    for (int cell = 0; cell < memory->screen.rows * memory->screen.columns; cell++) {
        any |= (memory->unknown[cell] & what) != 0;
    }
    return any;
}

static void add_of_window(gf_omissions *omissions, const gf_screenshot *shot,
                          const gf_region *region) {
    const gf_view *view = &shot->view;
    const gf_view *usual = region->views;
    if (view->left > usual->left || view->left + view->width < usual->left + usual->width ||
        view->top > usual->top || view->top + view->height < usual->top + usual->height) {
        add_if(omissions, true,
               strcmp(view->name, "none") == 0 ? "the border" : "the border beyond the picture");
    }
    add_if(omissions, view->width < shot->whole.width || view->height < shot->whole.height,
           "the plain margin around the screen");
    add_if(omissions, shot->placing == GF_PLACED_BY_GUESS, "where the picture lies on the screen");
}

static void add_of_picture(gf_omissions *omissions, const gf_verdict *verdict) {
    const gf_screenshot *shot = &verdict->capture.shot;
    const bool unknown_font = verdict->trial.font_unknown;
    add_of_window(omissions, shot, verdict->attempt.setup->config.region);
    const int lines = (int)verdict->attempt.setup->config.region->lines;
    add_if(omissions,
           verdict->match ? verdict->attempt.finding.has_marks
                          : gf_raster_has_marks(&verdict->still.raster, lines, &shot->view),
           "the pixels that show the CPU's bus");
    add_if(omissions, shot->dotted_colours != 0,
           "the grey dots of writes to colour registers, which a model without costs cannot place");
    add_if(omissions, shot->has_look_alikes, "colours that the palette draws alike");
    add_if(omissions, unknown_font,
           "the shapes of characters, whose font differs (give --chargen FILE)");
    add_if(omissions,
           unknown_font && !verdict->capture.has_memory && verdict->trial.setup->model->readouts,
           "the readouts");
}

static void add_of_memory(gf_omissions *omissions, const gf_verdict *verdict) {
    const gf_golden *memory = &verdict->capture.memory;
    add_if(omissions, verdict->still.screen.has_colours && !memory->screen.has_colours, "colours");
    add_if(omissions, any_unknown(memory, GF_UNKNOWN_CODE),
           "the cells that the golden leaves unknown");
    add_if(omissions, any_unknown(memory, GF_UNKNOWN_COLOUR), "the colours that it leaves unknown");
    add_if(omissions, memory->screen.register_count == 0,
           "registers (such as the border's colour)");
    add_if(omissions, verdict->comparison.idle_registers > 0, "registers that have no effect");
    add_if(omissions, memory->state.count > 0, "named state");
}

gf_omissions gf_verdict_omissions(const gf_verdict *verdict) {
    const gf_capture *capture = &verdict->capture;
    const bool picture_compared =
        capture->has_picture && (verdict->match || gf_verdict_is_of_picture(verdict));
    gf_omissions omissions = {0};
    add_if(&omissions, gf_verdict_leaves_out_spread(verdict), "what depends on estimated costs");
    if (capture->has_memory) {
        add_of_memory(&omissions, verdict);
    }
    add_if(&omissions, !capture->has_memory, "memory that does not show");
    add_if(&omissions, !picture_compared,
           "the drawn picture, and the glyphs and sprites in memory");
    if (picture_compared) {
        add_of_picture(&omissions, verdict);
    }
    return omissions;
}
