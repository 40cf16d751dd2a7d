#include "translate/source/files.h"

#include "platform/files.h"
#include "translate/limits.h"

#define STAND_IN_FOLDER "goldframe's "

const gf_built_in_file *gf_built_in_file_named(const char *name) {
    for (const gf_built_in_file *file = gf_built_in_files; file->name != NULL; file++) {
        if (strcmp(file->name, name) == 0) {
            return file;
        }
    }
    return NULL;
}

uint16_t gf_source_add(gf_job *job, gf_source_file file) {
    if (job->files.count == GF_MAX_SOURCE_FILES) {
        gf_job_fail(job, (gf_spot){0}, "%s: a program may look at no more than %d files", file.path,
                    GF_MAX_SOURCE_FILES);
    }
    file.path = gf_intern_string(job, file.path);
    GF_PUSH(job, job->files, file);
    return (uint16_t)(job->files.count - 1);
}

static int known_file(gf_job *job, const char *path) {
    path = gf_intern_string(job, path);
    for (size_t i = 0; i < job->files.count; i++) {
        if (job->files.items[i].path == path) {
            return (int)i;
        }
    }
    return -1;
}

static uint16_t read_file(gf_job *job, gf_spot from, const char *path, gf_origin origin) {
    const uint16_t index = gf_source_add(job, (gf_source_file){.path = path, .origin = origin});
    gf_buffer contents = {0};
    gf_error error;
    if (!gf_file_read(path, &contents, &error)) {
        gf_job_fail(job, from, "%s", error.message);
    }
    gf_source_file *file = &job->files.items[index];
    file->size = contents.size;
    file->bytes = memcpy(gf_job_alloc(job, file->size + 1), gf_buffer_text(&contents), file->size);
    gf_buffer_free(&contents);
    return index;
}

uint16_t gf_source_open(gf_job *job, const char *path) {
    const int known = known_file(job, path);
    return known >= 0 ? (uint16_t)known : read_file(job, (gf_spot){0}, path, GF_FROM_USER);
}

static int built_in(gf_job *job, const char *path) {
    const gf_built_in_file *file = gf_built_in_file_named(path + strlen(STAND_IN_FOLDER));
    const int known = known_file(job, path);
    if (file == NULL || known >= 0) {
        return known;
    }
    return gf_source_add(
        job, (gf_source_file){path, GF_FROM_STAND_IN, (const uint8_t *)file->bytes, file->size});
}

int gf_source_stand_in(gf_job *job, const char *name) {
    return built_in(job, gf_job_format(job, STAND_IN_FOLDER "%s/%s",
                                       gf_compiler_name(job->request->compiler), name));
}

static int try_path(gf_job *job, gf_spot from, const char *path, gf_origin origin) {
    if (origin == GF_FROM_STAND_IN) {
        return built_in(job, path);
    }
    const int known = known_file(job, path);
    if (known >= 0) {
        return job->files.items[known].bytes != NULL ? known : -1;
    }
    if (gf_file_exists(path) && !gf_is_folder(path)) {
        return read_file(job, from, path, origin);
    }
    gf_source_add(job, (gf_source_file){.path = path, .origin = origin});
    return -1;
}

uint16_t gf_source_label(gf_job *job, const char *path, gf_origin origin) {
    try_path(job, (gf_spot){0}, path, origin == GF_FROM_STAND_IN ? GF_FROM_USER : origin);
    return (uint16_t)known_file(job, path);
}

/* Sources that were written on Windows part their folders with backslashes. */
static const char *with_slashes(gf_job *job, const char *name) {
    char *copy = memcpy(gf_job_alloc(job, strlen(name) + 1), name, strlen(name) + 1);
    for (char *mark = strchr(copy, '\\'); mark != NULL; mark = strchr(mark, '\\')) {
        *mark = '/';
    }
    return copy;
}

static int try_beside(gf_job *job, gf_spot from, const char *name) {
    const gf_source_file includer = job->files.items[from.file];
    gf_path path;
    gf_error error;
    if (!gf_path_beside(&path, includer.path, name, &error)) {
        gf_job_fail(job, from, "%s", error.message);
    }
    return try_path(job, from, path.text, includer.origin);
}

uint16_t gf_source_find(gf_job *job, gf_spot from, const char *name, bool nearby) {
    const gf_request *request = job->request;
    const bool is_users = job->files.items[from.file].origin == GF_FROM_USER;
    name = with_slashes(job, name);
    int found = nearby ? try_beside(job, from, name) : -1;
    for (const char *const *folder = request->includes; found < 0 && is_users && *folder;
         folder++) {
        found = try_path(job, from, gf_job_format(job, "%s/%s", *folder, name), GF_FROM_USER);
    }
    if (found < 0 && request->library != NULL) {
        found = try_path(job, from, gf_job_format(job, "%s/%s", request->library, name),
                         GF_FROM_LIBRARY);
    }
    if (found < 0 && !nearby && is_users && request->compiler == GF_OSCAR64) {
        found = try_beside(job, from, name);
    }
    if (found >= 0) {
        return (uint16_t)found;
    }
    const char *compiler = gf_compiler_name(request->compiler);
    if (request->library == NULL && nearby) {
        gf_job_fail(
            job, from,
            "cannot find %s; add its folder with -I, or, if it is one of %s's, put that on the PATH",
            name, compiler);
    }
    if (request->library == NULL) {
        gf_job_fail(job, from,
                    "cannot find %s. goldframe takes the library from the compiler, and %s is not "
                    "on the PATH; install it, or choose the other with --compiler",
                    name, compiler);
    }
    gf_job_fail(job, from,
                "cannot find %s, here or in %s's library; add its folder with -I, or check "
                "--compiler",
                name, compiler);
}

const char *gf_source_library_name(const gf_job *job, uint16_t file) {
    const gf_source_file *source = &job->files.items[file];
    return source->origin == GF_FROM_LIBRARY ? source->path + strlen(job->request->library) + 1
                                             : NULL;
}
