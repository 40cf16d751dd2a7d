#include "cli/play.h"

#include "cli/shared_flags.h"
#include "platform/host.h"
#include "platform/inputs.h"
#include "platform/program.h"

/* Other commands start without a saved file, and this game would change it in any case. */
static bool can_replay(const gf_play *play, gf_error *error) {
    return play->record_path == NULL || !play->setup->save.attached ||
           gf_error_set(error,
                        "--record starts with no saved file, so that the recording replays "
                        "exactly; leave out --set %s",
                        play->setup->model->save_option);
}

bool gf_play_parse(gf_play *play, const gf_args *args, gf_error *error) {
    enum { LARGEST_SCALE = 16 };
    uint64_t tick = 0;
    uint64_t scale = 0;
    if (!gf_arg_number(args, "tick", 0, GF_MAX_TICKS, &tick, error) ||
        !gf_arg_number(args, "scale", 1, LARGEST_SCALE, &scale, error)) {
        return false;
    }
    *play = (gf_play){.setup = gf_args_setup(args, error),
                      .default_palette = gf_arg(args, "palette") == NULL,
                      .record_path = gf_arg(args, "record"),
                      .goldens_folder = gf_arg(args, "goldens"),
                      .paused = gf_arg(args, "tick") != NULL,
                      .full_screen = gf_arg(args, "fullscreen") != NULL,
                      .muted = gf_arg(args, "mute") != NULL,
                      .tick = (uint32_t)tick,
                      .scale = (int)scale};
    if (play->setup != NULL && gf_args_palette(args, &play->setup->config, &play->palette, error) &&
        can_replay(play, error) &&
        (play->record_path == NULL || gf_inputs_spare(play->record_path, error))) {
        return true;
    }
    gf_setup_release(play->setup);
    return false;
}

static bool find_preview(gf_path *preview, const gf_args *args, gf_error *error) {
    gf_path self;
    return gf_program_find(&self, args->program_path, error) &&
           gf_program_companion(preview, self.text, "-preview", error) &&
           (gf_file_exists(preview->text) ||
            gf_error_set(error, "%s is missing: the window is built only where SDL2 is found; %s",
                         preview->text,
                         GF_ON_WINDOWS ? "goldframe's zip has it"
                                       : "install SDL2 (libsdl2-dev on Debian) and build again"));
}

/* The window is a program of its own, so that no other command pays for loading SDL. It checks the
 * arguments itself; they are read only once, because a file among them may be a pipe. */
static gf_exit run(const gf_args *args, gf_error *error) {
    gf_path preview;
    gf_play play;
    if (find_preview(&preview, args, error)) {
        gf_program_become(preview.text, args->program_path, args->argc - 1, args->argv + 1, error);
    } else if (gf_play_parse(&play, args, error)) {
        gf_setup_release(play.setup); /* a mistake in them would have been the first to report */
    }
    return GF_EXIT_NOT_DONE;
}

const gf_command gf_command_play = {
    .name = "play",
    .group = GF_GROUP_LOOK,
    .summary = "play a model in a window, and step through it",
    .usage = "MODEL [--record FILE]",
    .description =
        "Runs the model in a window at the machine's own frame rate. Play with the arrow keys\n"
        "and Space, or a game controller. P pauses, the full stop and the comma step forwards\n"
        "and back, Backspace rewinds, and H lists every key. A script given with --input plays\n"
        "until you press a button.",
    .examples = (const char *const[]){"game.c", "overlay --region ntsc", "blocks --record game.txt",
                                      "blocks --input game.txt --tick 1200", NULL},
    .flags =
        (const gf_flag[]){
            {"record", "FILE", "write the buttons as a script that --input replays", 0},
            {"tick", "N", "start paused at this tick", 0},
            {"goldens", "DIR", "where the K key saves; by default where 'test' looks", 0},
            {"scale", "N", "open the window with the picture at N times its size", 0},
            {"fullscreen", NULL, "start in full screen", 0},
            {"mute", NULL, "start with the sound off", 0},
            {0}},
    .shared_flags = GF_TAKES_ALL,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
