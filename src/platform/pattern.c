#include "platform/pattern.h"

#include "platform/files.h"
#include "platform/host.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* With the pattern's first part, which ends at a slash. */
static bool matches(const char *name, const char *pattern) {
    if (*pattern == '*') {
        return matches(name, pattern + 1) || (*name != '\0' && matches(name + 1, pattern));
    }
    if (*pattern == '\0' || *pattern == '/') {
        return *name == '\0';
    }
    return *name == *pattern && matches(name + 1, pattern + 1);
}

/* The first number with a dot in it, in a form in which 3.10 is later than 3.9. */
static unsigned long version_in(const char *name) {
    for (; *name != '\0'; name++) {
        char *end = NULL;
        const unsigned long major = isdigit((unsigned char)*name) ? strtoul(name, &end, 10) : 0;
        if (end != NULL && *end == '.') {
            return 1000 * major + strtoul(end + 1, NULL, 10);
        }
    }
    return 0;
}

static int latest_first(const void *left, const void *right) {
    const char *one = *(char *const *)left;
    const char *other = *(char *const *)right;
    const int later = (version_in(one) < version_in(other)) - (version_in(one) > version_in(other));
    return later != 0 ? later : strcmp(one, other);
}

static void add_endings(gf_listing *found, const char *start, const char *const *endings) {
    gf_path path;
    gf_error ignored;
    for (; *endings != NULL; endings++) {
        if (gf_path_format(&path, &ignored, "%s%s", start, *endings) && gf_file_exists(path.text)) {
            gf_listing_add(found, path.text);
        }
    }
}

/* `start` is taken as it is. `rest` is empty or begins with a slash. */
static void find(gf_listing *found, const char *start, const char *rest,
                 const char *const *endings) {
    gf_path path;
    gf_error ignored;
    const char *part = strchr(rest, '*');
    while (part != NULL && part[-1] != '/') {
        part--;
    }
    const size_t fixed = part != NULL ? (size_t)(part - rest) : strlen(rest);
    if (!gf_path_format(&path, &ignored, "%s%.*s", start, (int)fixed, rest)) {
        return;
    }
    gf_listing entries = {0};
    if (part == NULL) {
        add_endings(found, path.text, endings);
    } else if (gf_folder_list(path.text, &entries, &ignored) && entries.count > 0) {
        qsort((void *)entries.names, entries.count, sizeof *entries.names, latest_first);
        for (size_t i = 0; i < entries.count; i++) {
            gf_path inner;
            if (matches(entries.names[i], part) &&
                gf_path_format(&inner, &ignored, "%s%s", path.text, entries.names[i])) {
                find(found, inner.text, part + strcspn(part, "/"), endings);
            }
        }
    }
    gf_listing_free(&entries);
}

void gf_patterns_find(gf_listing *found, const char *const *patterns, const char *const *endings) {
    for (; *patterns != NULL; patterns++) {
        const char *rest = *patterns + strcspn(*patterns, "/");
        const char *start = "";
        if (**patterns == '$') {
            char variable[32];
            snprintf(variable, sizeof variable, "%.*s", (int)(rest - *patterns) - 1, *patterns + 1);
            start = gf_setting(variable);
        }
        if (start != NULL) {
            find(found, start, rest, endings);
        }
    }
}
