/* Comes before every C and C++ program on the site. c_family/widths.rs and meter.rs say what it is for. */

#ifdef __cplusplus
extern "C" {
#endif

__attribute__((import_module("env"), import_name("look"))) int sj_look_at_the_clock(void);
/* The linker would drop an import that nothing calls yet. */
__attribute__((used)) static int (*const sj_kept)(void) = sj_look_at_the_clock;

typedef unsigned long long sj_size_t;

/* On a judge a real number goes in another register, and a whole one of 32 bits has zeros above it. */
#define SJ_IS_REAL(...) (__builtin_classify_type(__VA_ARGS__) == 8)
#define SJ_AS_INT(...) (SJ_IS_REAL(__VA_ARGS__) ? 0 : (int)(__VA_ARGS__))
#define SJ_AS_LONG(...)                                                       \
    (SJ_IS_REAL(__VA_ARGS__)        ? 0                                       \
     : sizeof(__VA_ARGS__) <= 4     ? (long long)(unsigned)(__VA_ARGS__)      \
                                    : (long long)(__VA_ARGS__))

#ifdef __cplusplus
}

namespace std {
using ::sj_size_t;
}

struct sj_widening {};
constexpr sj_size_t operator->*(unsigned long size, sj_widening) { return size; }
/* The program's own `size()` may give anything. */
template <class T> constexpr T operator->*(T other, sj_widening) { return other; }
#endif
