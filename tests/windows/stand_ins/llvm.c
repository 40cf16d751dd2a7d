/* A Winelib LLVM-C.dll that passes each call on to Linux's LLVM, in the other calling convention.
 * build.sh appends a FORWARD for each function whose arguments and result are all plain words. */
#include <dlfcn.h>
#include <stdint.h>
#include <windows.h>

#define ON_WINDOWS __attribute__((ms_abi))

typedef uintptr_t word;
typedef word linux_function(word, word, word, word, word, word);
typedef ON_WINDOWS void diagnostic_handler(word, word);

static void *find(const char *name) {
    static void *llvm;
    llvm = llvm != NULL ? llvm : dlopen(LLVM_LIBRARY, RTLD_NOW);
    return dlsym(llvm, name);
}

#define FORWARD(name)                                                                \
    ON_WINDOWS word forward_##name(word a, word b, word c, word d, word e, word f) { \
        static linux_function *function;                                             \
        function = function != NULL ? function : find(#name);                        \
        return function(a, b, c, d, e, f);                                           \
    }

ON_WINDOWS double forward_LLVMConstRealGetDouble(word value, word loses) {
    return ((double (*)(word, word))find("LLVMConstRealGetDouble"))(value, loses);
}

ON_WINDOWS word forward_LLVMCreateMemoryBufferWithContentsOfFile(const char *path, word buffer,
                                                                 word message) {
    WCHAR wide[4096];
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, 4096);
    path = wine_get_unix_file_name(wide);
    return ((linux_function *)find("LLVMCreateMemoryBufferWithContentsOfFile"))((word)path, buffer,
                                                                                message, 0, 0, 0);
}

static diagnostic_handler *windows_handler;

static void diagnose(word diagnostic, word context) {
    windows_handler(diagnostic, context);
}

ON_WINDOWS void forward_LLVMContextSetDiagnosticHandler(word llvm, diagnostic_handler *handler,
                                                        word context) {
    windows_handler = handler;
    ((linux_function *)find("LLVMContextSetDiagnosticHandler"))(llvm, (word)diagnose, context, 0, 0,
                                                                0);
}
