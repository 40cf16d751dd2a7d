#include "translate/job.h"

#include "base/error.h"
#include "base/limits.h"
#include "runtime/digest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 1 << 18 };

struct gf_job_block {
    struct gf_job_block *previous;
    size_t used, capacity;
    max_align_t bytes[];
};

bool gf_job_run(gf_job *job, void (*work)(gf_job *job, void *context), void *context) {
    jmp_buf outer;
    memcpy(outer, job->escape, sizeof outer);
    if (setjmp(job->escape) != 0) {
        memcpy(job->escape, outer, sizeof outer);
        return false;
    }
    work(job, context);
    memcpy(job->escape, outer, sizeof outer);
    return true;
}

void gf_job_free(gf_job *job) {
    while (job->blocks != NULL) {
        struct gf_job_block *block = job->blocks;
        job->blocks = block->previous;
        free(block);
    }
}

bool gf_job_is_given(const gf_job *job, const char *macro) {
    for (const char *const *given = job->request->definitions; *given != NULL; given++) {
        if (strcspn(*given, "=") == strlen(macro) && strncmp(*given, macro, strlen(macro)) == 0) {
            return true;
        }
    }
    return false;
}

static void add_place(const gf_job *job, gf_spot spot, gf_error *error) {
    if (spot.line > 0) {
        gf_error_prefix(error, "%s:%u", job->files.items[spot.file].path, spot.line);
    }
}

void gf_job_fail(gf_job *job, gf_spot spot, const char *format, ...) {
    gf_error error;
    va_list arguments;
    va_start(arguments, format);
    gf_error_vset(&error, format, arguments);
    va_end(arguments);
    add_place(job, spot, &error);
    job->error = error;
    longjmp(job->escape, 1);
}

void gf_job_warn(gf_job *job, gf_spot spot, const char *format, ...) {
    gf_error warning;
    va_list arguments;
    va_start(arguments, format);
    gf_error_vset(&warning, format, arguments);
    va_end(arguments);
    add_place(job, spot, &warning);
    const char *text = gf_intern_string(job, warning.message);
    for (size_t i = 0; i < job->warnings.count; i++) {
        if (job->warnings.items[i] == text) {
            return; /* from a header that two files include */
        }
    }
    GF_PUSH(job, job->warnings, text);
}

void *gf_job_alloc(gf_job *job, size_t size) {
    const size_t units = size / sizeof(max_align_t) + 1;
    struct gf_job_block *block = job->blocks;
    if (block == NULL || block->used + units > block->capacity) {
        const size_t capacity = GF_MAX(units, BLOCK_BYTES / sizeof(max_align_t));
        block = calloc(1, sizeof *block + capacity * sizeof(max_align_t));
        if (block == NULL) {
            gf_job_fail(job, (gf_spot){0}, "out of memory");
        }
        block->previous = job->blocks;
        block->capacity = capacity;
        job->blocks = block;
    }
    block->used += units;
    return block->bytes + block->used - units;
}

void *gf_job_grow(gf_job *job, void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count <= *capacity) {
        return items;
    }
    void *larger = gf_job_alloc(job, 2 * count * item_size);
    if (items != NULL) {
        memcpy(larger, items, *capacity * item_size);
    }
    *capacity = 2 * count;
    return larger;
}

#if defined(__GNUC__)
__attribute__((format(GF_FORMAT_STYLE, 3, 0)))
#endif
static void
print_list(gf_job *job, gf_output *output, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    output->items =
        gf_job_grow(job, output->items, output->count + length + 1, &output->capacity, 1);
    vsnprintf(output->items + output->count, length + 1, format, again);
    va_end(again);
    output->count += length;
}

void gf_print(gf_job *job, gf_output *output, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_list(job, output, format, arguments);
    va_end(arguments);
}

const char *gf_job_format(gf_job *job, const char *format, ...) {
    gf_output output = {0};
    va_list arguments;
    va_start(arguments, format);
    print_list(job, &output, format, arguments);
    va_end(arguments);
    return output.items;
}

void gf_print_quoted(gf_job *job, gf_output *output, const void *bytes, size_t size) {
    gf_print(job, output, "\"");
    for (size_t i = 0; i < size; i++) {
        const uint8_t byte = ((const uint8_t *)bytes)[i];
        const bool plain = byte >= ' ' && byte <= '~' && strchr("\"\\?", byte) == NULL;
        gf_print(job, output, plain ? "%c" : "\\%03o", byte);
    }
    gf_print(job, output, "\"");
}

static const char **interned_slot(const gf_job *job, const char *text, size_t length) {
    for (size_t i = (size_t)gf_digest(GF_DIGEST_START, text, length);; i++) {
        const char **slot = &job->interned[i & (job->interned_capacity - 1)];
        if (*slot == NULL || (strncmp(*slot, text, length) == 0 && (*slot)[length] == '\0')) {
            return slot;
        }
    }
}

const char *gf_intern(gf_job *job, const char *text, size_t length) {
    if (2 * job->interned_count >= job->interned_capacity) {
        const char **old = job->interned;
        const size_t old_capacity = job->interned_capacity;
        job->interned_capacity = GF_MAX(4 * old_capacity, (size_t)1024);
        job->interned = GF_NEW(job, const char *, job->interned_capacity);
        for (size_t i = 0; i < old_capacity; i++) {
            if (old[i] != NULL) {
                *interned_slot(job, old[i], strlen(old[i])) = old[i];
            }
        }
    }
    const char **slot = interned_slot(job, text, length);
    if (*slot == NULL) {
        *slot = memcpy(gf_job_alloc(job, length + 1), text, length);
        job->interned_count++;
    }
    return *slot;
}

const char *gf_intern_string(gf_job *job, const char *string) {
    return gf_intern(job, string, strlen(string));
}
