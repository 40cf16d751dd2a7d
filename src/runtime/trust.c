#include "runtime/trust.h"

#include "base/error.h"
#include "run/run.h"
#include "runtime/entry.h"

bool gf_run_can_be_trusted(const gf_run *run, gf_error *error) {
    const gf_game *game = run->setup->model->game;
    const gf_doubt *doubt = &run->system->lasting_doubt;
    return gf_run_check(run, error) &&
           (game == NULL || game->recipe.desc.allow_doubts || doubt->what == NULL ||
            gf_error_set(error,
                         "the real build may differ since %s in frame %u; to test it all the "
                         "same, set .allow_doubts in its gf_game_desc",
                         doubt->what, doubt->frame));
}
