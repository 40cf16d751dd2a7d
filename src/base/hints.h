/* Hints for the compiler, which change no result. */
#ifndef GF_BASE_HINTS_H
#define GF_BASE_HINTS_H

/* For the slow half of a hot function, so that the fast half has no registers to save. */
#if defined(__GNUC__)
#define GF_OUT_OF_LINE __attribute__((noinline))
#else
#define GF_OUT_OF_LINE
#endif

/* For a function that becomes much simpler once an argument is known. */
#ifdef __GNUC__
#define GF_IN_LINE static inline __attribute__((always_inline))
#else
#define GF_IN_LINE static inline
#endif

/* Before a short, hot loop. */
#ifdef __GNUC__
#define GF_UNROLLED _Pragma("GCC unroll 8")
#else
#define GF_UNROLLED
#endif

#endif
