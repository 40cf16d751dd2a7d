/* One translation: its memory, the files that it has read, and the way out when it cannot go on. */
#ifndef GF_TRANSLATE_JOB_H
#define GF_TRANSLATE_JOB_H

#include "base/buffer.h"
#include "runtime/request.h"

#include <setjmp.h>

/* A growing array in the job's memory. Zeroed, it is empty. */
#define GF_LIST(type)            \
    struct {                     \
        __typeof__(type) *items; \
        size_t count, capacity;  \
    }
#define GF_PUSH(job, list, ...)                                                                \
    ((list).items = gf_job_grow(job, (void *)(list).items, (list).count + 1, &(list).capacity, \
                                (size_t)sizeof(__typeof__(*(list).items))),                    \
     (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)
#define GF_NEW(job, type, count) ((type *)gf_job_alloc(job, sizeof(type) * (count)))

typedef GF_LIST(const char *) gf_names;
typedef GF_LIST(char) gf_output; /* always followed by a NUL, once anything is printed */

typedef enum gf_origin { GF_FROM_USER, GF_FROM_LIBRARY, GF_FROM_STAND_IN } gf_origin;

typedef struct gf_source_file {
    const char *path;
    gf_origin origin;
    const uint8_t *bytes; /* NULL if it was looked for in vain, which the cache must know too */
    size_t size;
} gf_source_file;

/* A place in the source. Line 0 is nowhere in particular. */
typedef struct gf_spot {
    uint32_t line;
    uint16_t file;
    bool exact; /* the code here spends its own cycles, so nothing is estimated for it */
} gf_spot;

typedef struct gf_job {
    const gf_request *request;
    const char *clang;
    GF_LIST(gf_source_file) files;
    gf_names warnings;

    jmp_buf escape;
    gf_error error;
    struct gf_job_block *blocks;
    const char **interned;
    size_t interned_count, interned_capacity;
} gf_job;

/* Runs `work`, and returns false with job->error if that calls gf_job_fail. */
bool gf_job_run(gf_job *job, void (*work)(gf_job *job, void *context), void *context);
void gf_job_free(gf_job *job);

/* Whether a -D names this macro. */
bool gf_job_is_given(const gf_job *job, const char *macro);

/* The message begins "FILE:LINE: ". */
_Noreturn void gf_job_fail(gf_job *job, gf_spot spot, const char *format, ...) GF_PRINTF(3);
/* Shown whenever the program is opened. */
void gf_job_warn(gf_job *job, gf_spot spot, const char *format, ...) GF_PRINTF(3);

/* All of these last until gf_job_free, and fail the job if memory is short. */
void *gf_job_alloc(gf_job *job, size_t size); /* zeroed */
void *gf_job_grow(gf_job *job, void *items, size_t count, size_t *capacity, size_t item_size);
const char *gf_job_format(gf_job *job, const char *format, ...) GF_PRINTF(2);
void gf_print(gf_job *job, gf_output *output, const char *format, ...) GF_PRINTF(3);
/* As a C string literal. */
void gf_print_quoted(gf_job *job, gf_output *output, const void *bytes, size_t size);
/* Equal texts get the same pointer. */
const char *gf_intern(gf_job *job, const char *text, size_t length);
const char *gf_intern_string(gf_job *job, const char *string);

#endif
