/*
 * Makes `cin` read whole numbers about as fast as GCC's does. Clang's library takes tens of times as long, and would
 * turn a right program into a time-out. assemble.js compiles this, and it is linked with each program that names `cin`.
 */

#include <cstdio>
#include <iostream>
#include <limits>
#include <locale>

namespace {

/* It holds nothing back, so a program may use `scanf` too. */
class StandardInput : public std::streambuf {
    int_type last = EOF;

    int_type underflow() override { return ungetc(getc_unlocked(stdin), stdin); }
    int_type uflow() override { return last = getc_unlocked(stdin); }
    int_type pbackfail(int_type letter) override { return ungetc(letter == EOF ? last : letter, stdin); }
};

/* The same as the library's for decimal numbers, without its locales. */
class WholeNumbers : public std::num_get<char> {
    using State = std::ios_base::iostate;
    using num_get::do_get;

    iter_type do_get(iter_type at, iter_type end, std::ios_base &stream, State &state, long &number) const override {
        return read(at, end, stream, state, number);
    }

    iter_type do_get(iter_type at, iter_type end, std::ios_base &stream, State &state, long long &number) const override {
        return read(at, end, stream, state, number);
    }

    template <class Number>
    iter_type read(iter_type at, iter_type end, std::ios_base &stream, State &state, Number &number) const {
        bool is_decimal = (stream.flags() & std::ios_base::basefield) == std::ios_base::dec;
        if (!is_decimal || static_cast<std::ios &>(stream).rdbuf() != input) {
            return num_get::do_get(at, end, stream, state, number);
        }
        int letter = getc_unlocked(stdin);
        int sign = letter == '-' ? -1 : 1;
        if (letter == '-' || letter == '+') letter = getc_unlocked(stdin);
        bool has_digits = false;
        bool is_too_large = false;
        number = 0;
        for (; letter >= '0' && letter <= '9'; letter = getc_unlocked(stdin)) {
            has_digits = true;
            is_too_large |= __builtin_mul_overflow(number, 10, &number);
            is_too_large |= __builtin_add_overflow(number, sign * (letter - '0'), &number);
        }
        if (is_too_large) number = sign < 0 ? std::numeric_limits<Number>::min() : std::numeric_limits<Number>::max();
        if (is_too_large || !has_digits) state |= std::ios_base::failbit;
        if (ungetc(letter, stdin) == EOF) state |= std::ios_base::eofbit;
        return at;
    }

    const std::streambuf *input;

public:
    explicit WholeNumbers(const std::streambuf *standard) : input(standard) {}
};

/* After the library has made `cin`, and before the program's own globals are filled. */
__attribute__((constructor(200))) void speed_up() {
    std::cin.rdbuf(new StandardInput);
    std::cin.imbue(std::locale(std::cin.getloc(), new WholeNumbers(std::cin.rdbuf())));
}

}
