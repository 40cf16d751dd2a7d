/* What clang's code takes for granted on Windows. The translator prints this at the top of a model
 * there, which then links no library, so LLVM is all that a user has to install. */
#ifndef GF_RUNTIME_DLL_SUPPORT_H
#define GF_RUNTIME_DLL_SUPPORT_H

#include <stddef.h>

int _fltused;

void *memcpy(void *to, const void *from, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((char *)to)[i] = ((const char *)from)[i];
    }
    return to;
}

void *memset(void *to, int value, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((char *)to)[i] = (char)value;
    }
    return to;
}

/* The stack grows only when its next page is touched. A function whose frame is larger than a page
 * calls this first, with the size in RAX, and expects all registers but R10 and R11 to be kept. */
__attribute__((naked)) void __chkstk(void) {
    __asm__("   mov %rsp, %r10\n"
            "   mov %rax, %r11\n"
            "1: sub $4096, %r10\n"
            "   test %r10, (%r10)\n"
            "   sub $4096, %r11\n"
            "   ja 1b\n"
            "   ret\n");
}

#endif
