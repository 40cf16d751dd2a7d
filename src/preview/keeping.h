/* What the preview keeps on disk: the recording, the model's saved file, and goldens. */
#ifndef GF_PREVIEW_KEEPING_H
#define GF_PREVIEW_KEEPING_H

#include "preview/session.h"

/* Writes the input script, under a comment with the arguments that show this moment again. */
bool gf_keep_recording(const gf_session *session, const char *path, gf_error *error);

/* Whether the model has a saved file that nobody named, and no script would be upset by one. */
bool gf_wants_default_save(const gf_setup *setup, bool recording);
/* Names a file in `folder`, which ends with a separator, and reads it; or changes nothing. */
bool gf_use_default_save(gf_setup *setup, const char *folder, gf_error *error);
/* Writes the saved file if the game has changed it. Replaying old ticks writes nothing. */
bool gf_keep_save(gf_session *session, gf_error *error);

/* Saves the moment on show as a golden. Either way `outcome` is a sentence for the player. */
bool gf_keep_golden(const gf_session *session, const char *folder, gf_error *outcome);

#endif
