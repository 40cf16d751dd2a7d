#include "goldens/scratch.h"

#include "support/support.h"

#include "platform/files.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PREFIX "goldframe-scratch-"

void enter_scratch(void) {
    char path[] = BUILD_DIR "/" PREFIX "XXXXXX";
    ck_assert(mkdtemp(path) != NULL && chdir(path) == 0 && unsetenv("CI") == 0);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void remove_scratch(void) {
    gf_path here;
    ck_assert(getcwd(here.text, sizeof here.text) != NULL && strstr(here.text, PREFIX) != NULL);
    ck_assert(chdir("..") == 0 && nftw(here.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
}

void write_text(const char *path, const char *text) {
    gf_buffer contents = {0};
    gf_error error;
    gf_buffer_puts(&contents, text);
    ck_assert(gf_file_write(path, &contents, &error));
    gf_buffer_free(&contents);
}
