//! How C and C++ are compiled, whichever compiler does it.

use base::text::{Lang, Text, pattern};

/// What our stand-in for GCC's `bits/stdc++.h` includes.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex \
    cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator \
    limits list map memory numeric optional queue random regex set sstream stack stdexcept string string_view tuple \
    type_traits unordered_map unordered_set utility valarray variant vector";
pub const ALL_HEADERS: &str = "bits/stdc++.h";
pub const CPP_17: &str = "-std=gnu++17";
/// Older compilers know it only by this name.
pub const CPP_20: &str = "-std=gnu++2a";
pub const DEFINITIONS: &str = "-DONLINE_JUDGE -DBOJ";
/// Those that both GCC and Clang know. `explain` has a sentence for each that it passes on.
pub const WARNING: &str = "-Wuninitialized -Wformat -Wparentheses -Wunused-value -Wempty-body \
    -Wsizeof-pointer-memaccess -Wmemset-transposed-args";
/// The judge's GCC only warns of these. GCC 14 and Clang refuse them unless they are told otherwise.
pub const LENIENT_C: &str = "-std=gnu11 -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -Wno-return-type \
    -Wno-return-mismatch -Wno-error=parentheses";
/// The same for Clang and its library. GCC ignores the names that it does not know.
pub const LENIENT_CPP: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal -Wno-error=parentheses \
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION";

pub const SANITIZING_ACTIVITY: Text = Text::new("Checking with sanitizers", "새니타이저로 검사하는 중");
pub const COMPILED_AS_CPP: Text = Text::new(
    "The file is C++, so it was compiled as C++. A judge such as Baekjoon would refuse it as C.",
    "파일의 내용이 C++이어서 C++로 컴파일했습니다. 백준 같은 채점 사이트에 C로 제출하면 컴파일되지 않습니다.",
);
pub const NEEDS_CPP_20: Text = Text::new(
    "The program needs C++20, and was compiled as that. A judge that has only C++17 would refuse it.",
    "C++20 기능을 쓰고 있어 C++20으로 컴파일했습니다. C++17까지만 지원하는 채점기에서는 컴파일되지 않습니다.",
);

/// For a file that is named as C. `code` has no comments and no literals.
pub fn is_really_cpp(code: &str) -> bool {
    pattern(r"#\s*include\s*<(?:\w+|bits/stdc\+\+\.h)>|\busing\s+namespace\b").is_match(code)
}

pub fn stand_in() -> String {
    STANDARD_HEADERS.split_whitespace().map(|header| format!("#include <{header}>\n")).collect()
}

/// Of a source that no version of its language takes. The older may complain of what is no fault, so the newer wins a tie.
pub fn likelier_complaint(of_the_older: Text, of_the_newer: Text) -> Text {
    let errors = |complaint: &Text| complaint.get(Lang::English).matches(": error: ").count();
    if errors(&of_the_older) < errors(&of_the_newer) { of_the_older } else { of_the_newer }
}
