/* The three standard streams, which are the keyboard and the screen, and formatting in memory. */
#include "machine.h"

#include "characters.h"
#include "errors.h"
#include "format.h"
#include "scan.h"
#include <stdio.h>

struct _FILE {
    byte number, has_pushed, pushed;
};

static FILE streams[] = {{0}, {1}, {2}};
FILE *stdin = &streams[0], *stdout = &streams[1], *stderr = &streams[2];

#pragma goldframe exact(on)

static void put(output *to, char character) {
    if (to == 0 || to->text == 0) {
        __gf_cycles_about(40);
        PRINT(character);
    } else if ((unsigned)to->count + 1 < to->room) {
        __gf_cycles_about(15);
        to->text[to->count] = character;
    }
}

/* Each write chooses the screen as the KERNAL's channel, and lets it go again. */
static size_t write_screen(const char *text, size_t count) {
    __gf_cycles_about(700);
    for (size_t i = 0; i < count; i++) {
        put(0, text[i]);
    }
    return count;
}

int vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
    char unwanted;
    __gf_cycles_about(280);
    output to = {size > 0 ? text : &unwanted, size > 0 ? size : 1};
    const size_t count = format_into(&to, format, arguments);
    to.text[count < to.room ? count : to.room - 1] = 0;
    return count;
}

int vsprintf(char *text, const char *format, va_list arguments) {
    return vsnprintf(text, 0x7FFF, format, arguments);
}

int vfprintf(FILE *stream, const char *format, va_list arguments) {
    __gf_cycles_about(1000);
    return format_into(&(output){0}, format, arguments);
}

int vprintf(const char *format, va_list arguments) {
    return vfprintf(stdout, format, arguments);
}

int snprintf(char *text, size_t size, const char *format, ...) {
    WITH_ARGUMENTS(vsnprintf(text, size, format, arguments));
}

int sprintf(char *text, const char *format, ...) {
    WITH_ARGUMENTS(vsprintf(text, format, arguments));
}

int fprintf(FILE *stream, const char *format, ...) {
    WITH_ARGUMENTS(vfprintf(stream, format, arguments));
}

int printf(const char *format, ...) {
    WITH_ARGUMENTS(vprintf(format, arguments));
}

#pragma goldframe exact(off)

size_t fwrite(const void *items, size_t size, size_t count, FILE *stream) {
    return write_screen(items, size * count) > 0 ? count : 0;
}

int fputc(int character, FILE *stream) {
    const char text = character;
    write_screen(&text, 1);
    return text;
}

int putchar(int character) {
    return fputc(character, stdout);
}

int fputs(const char *text, FILE *stream) {
    size_t length = 0;
    while (text[length] != 0) {
        length++;
    }
    return write_screen(text, length);
}

int puts(const char *text) {
    fputs(text, stdout);
    putchar('\n');
    return 0;
}

void perror(const char *what) {
    if (what != 0 && *what != 0) {
        fputs(what, stderr);
        fputs(": ", stderr);
    }
    puts(error_text(_errno));
}

int fgetc(FILE *stream) {
    if (stream->has_pushed) {
        stream->has_pushed = 0;
        return stream->pushed;
    }
    while (!__gf_jump(CHRIN)) {
    }
    const char character = __gf_register(__GF_A);
    if (character == '\n') {
        PRINT(character);
    }
    return character;
}

int getchar(void) {
    return fgetc(stdin);
}

int ungetc(int character, FILE *stream) {
    if (character != EOF) {
        stream->has_pushed = 1;
        stream->pushed = character;
    }
    return character;
}

char *fgets(char *text, size_t size, FILE *stream) {
    size_t length = 0;
    if (size == 0) {
        _errno = INVALID;
        return 0;
    }
    while (length + 1 < size && (text[length++] = fgetc(stream)) != '\n') {
    }
    text[length] = 0;
    return text;
}

char *gets(char *text) {
    size_t length = 0;
    while ((text[length] = getchar()) != '\n') {
        length++;
    }
    text[length] = 0;
    return text;
}

size_t fread(void *items, size_t size, size_t count, FILE *stream) {
    for (size_t i = 0; i < size * count; i++) {
        ((char *)items)[i] = fgetc(stream);
    }
    return size > 0 ? count : 0;
}

static int get(input *from) {
    return from->text == 0 ? getchar() : *from->text != 0 ? *from->text++ : END;
}

int vsscanf(const char *text, const char *format, va_list arguments) {
    return scan_from(&(input){text, NOTHING}, format, arguments);
}

int vfscanf(FILE *stream, const char *format, va_list arguments) {
    input from = {0, NOTHING};
    const int assigned = scan_from(&from, format, arguments);
    if (from.ahead != NOTHING) {
        ungetc(from.ahead, stream);
    }
    return assigned;
}

int vscanf(const char *format, va_list arguments) {
    return vfscanf(stdin, format, arguments);
}

int sscanf(const char *text, const char *format, ...) {
    WITH_ARGUMENTS(vsscanf(text, format, arguments));
}

int fscanf(FILE *stream, const char *format, ...) {
    WITH_ARGUMENTS(vfscanf(stream, format, arguments));
}

int scanf(const char *format, ...) {
    WITH_ARGUMENTS(vscanf(format, arguments));
}

int fileno(FILE *stream) {
    return stream->number;
}

/* The keyboard and the screen have no buffer, no end and no errors. */
int fflush(FILE *stream) {
    return 0;
}

int feof(FILE *stream) {
    return 0;
}

int ferror(FILE *stream) {
    return 0;
}

void clearerr(FILE *stream) {
}

NEEDS_DISK(FILE *, fopen, (const char *name, const char *mode))
NEEDS_DISK(FILE *, freopen, (const char *name, const char *mode, FILE *stream))
NEEDS_DISK(FILE *, fdopen, (int number, const char *mode))
NEEDS_DISK(int, fclose, (FILE * stream))
NEEDS_DISK(int, remove, (const char *name))
NEEDS_DISK(int, rename, (const char *name, const char *new_name))
NEEDS_DISK(void, _poserror, (const char *what))
