/* Frames recorded from VICE's test programs and Oscar64's samples, against VICE 3.10's pictures. */
#include "scene/recordings.h"

#include "platform/files.h"
#include "run/setup_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char folder[] = "/tmp/goldframe-recorded-XXXXXX";
static uint8_t chargen[GF_CHARGEN_SIZE];

/* The index counts the pixels that change in VICE with what the CPU has on its bus. */
START_TEST(all_are_identical_but_for_the_cpus_bus) {
    gf_buffer index = read_file("%s/recorded/index.csv", folder);
    int scenes = 0;
    int failures = 0;
    strtok((char *)gf_buffer_text(&index), "\n");
    for (char *row = strtok(NULL, "\n"); row != NULL; row = strtok(NULL, "\n"), scenes++) {
        const long from_bus = strtol(strrchr(row, ',') + 1, NULL, 10);
        char path[512];
        snprintf(path, sizeof path, "%s/recorded/%.*s.json", folder, (int)strcspn(row, ","), row);
        const likeness seen = compare_recording(path, chargen, 0, gf_c64.regions);
        /* A whole byte of a sprite is marked, of which only some bits need have changed. */
        const bool marks_fit = seen.marked == from_bus || (from_bus < 8 && seen.marked == 8);
        if (seen.differing != 0 || !marks_fit || seen.in_doubt != (from_bus != 0)) {
            printf("%s: %d differ, first at %d, %d; %d marked\n", row, seen.differing, seen.first_x,
                   seen.first_y, seen.marked);
            fflush(stdout);
            failures++;
        }
    }
    ck_assert_int_eq(scenes, 716);
    ck_assert_int_eq(failures, 0);
    gf_buffer_free(&index);
}

int main(void) {
    gf_error error;
    char command[GF_MAX_PATH + 64];
    needs("xz");
    const bool has_font =
        gf_chargen_load(chargen, third_party_file("chargen-901225-01.bin"), &error);
    const char *archive = third_party_file("recorded.tar.xz");
    if (!has_font || mkdtemp(folder) == NULL) {
        return EXIT_FAILURE;
    }
    snprintf(command, sizeof command, "tar -C %s -xf '%s'", folder, archive);
    const int status =
        system(command) == 0 ? RUN_TESTS(all_are_identical_but_for_the_cpus_bus) : EXIT_FAILURE;
    snprintf(command, sizeof command, "rm -rf %s", folder);
    return system(command) == 0 ? status : EXIT_FAILURE;
}
