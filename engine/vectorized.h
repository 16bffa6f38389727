#pragma once

/* Compiles a function for each width of vector, and picks among them when the program starts. That
 * is too early for ThreadSanitizer, and Clang cannot call such a function from another file. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define VECTORIZED [[gnu::target_clones("avx512f", "fma", "default")]]
#define HAS_WIDEST_VECTORS __builtin_cpu_supports("avx512f")
#else
#define VECTORIZED
#define HAS_WIDEST_VECTORS false
#endif

/* Gives each caller a copy of a function, whose loops are fitted to that caller's constants. */
#define UNROLLED [[gnu::always_inline]] static inline
