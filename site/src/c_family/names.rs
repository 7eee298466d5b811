//! Hides the library's names that GCC would not declare. Clang's library brings in more with each header, so a global
//! `visit` would clash only here, and a `memset` without its header would compile only here.
//!
//! Such a name is given a suffix throughout the program, and so means only what the program says that it does.

use base::text::pattern;
use regex_lite::Captures;

const SUFFIX: &str = "_sj";

/// What these bring in with GCC 12 has been looked at. A program with any other header keeps all its names.
const KNOWN_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdio cstdlib cstring ctime deque \
    fstream functional iomanip iostream list map numeric queue set sstream stack string tuple unordered_map \
    unordered_set utility vector assert.h ctype.h limits.h math.h memory.h stdio.h stdlib.h string.h time.h";

/// Names, and the known headers that declare them, be it only as members.
const DECLARED: [(&str, &str); 17] = [
    ("visit optional", ""),
    ("y0 y1 j0 j1 yn jn sqrt pow floor ceil round log exp gamma remainder", "cmath math.h"),
    ("index memset memcpy memmove strlen strcmp strcpy", "cstring memory.h string.h"),
    ("INT_MAX INT_MIN LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN", "climits limits.h"),
    ("rotate next_permutation max_element min_element", "algorithm functional"),
    ("sort reverse unique", "algorithm functional list"),
    ("count", "algorithm functional bitset map set unordered_map unordered_set"),
    ("accumulate gcd", "numeric"),
    ("function", "functional"),
    ("array", "array functional map tuple unordered_map unordered_set"),
    ("vector", "functional queue vector"),
    ("deque", "deque queue stack"),
    ("queue", "queue"),
    ("stack", "stack"),
    ("map", "map"),
    ("set", "set bitset"),
    ("list", "list"),
];

#[derive(Clone, Default)]
pub struct Hidden(Vec<&'static str>);

impl Hidden {
    /// `code` has no comments and no literals.
    pub fn in_program(code: &str) -> Self {
        let mut included = Vec::new();
        for found in pattern(r"#\s*include[ \t]*<?([^>\n]*)").captures_iter(code) {
            match KNOWN_HEADERS.split_whitespace().find(|known| *known == &found[1]) {
                Some(header) => included.push(header),
                None => return Self::default(),
            }
        }
        let mut hidden = Vec::new();
        for (names, headers) in DECLARED {
            if !headers.split_whitespace().any(|header| included.contains(&header)) {
                hidden.extend(names.split_whitespace());
            }
        }
        Self(hidden)
    }

    pub fn renamed(&self, text: &str, code: &str) -> String {
        let mut renamed = String::new();
        let mut done = 0;
        for word in pattern(r"#\s*pragma.*|[\w\u{80}-\u{10ffff}]+").find_iter(code) {
            if self.0.contains(&word.as_str()) {
                renamed += &text[done..word.end()];
                renamed += SUFFIX;
                done = word.end();
            }
        }
        renamed + &text[done..]
    }

    pub fn restored(message: &str) -> String {
        pattern(&format!(r"(\w){SUFFIX}\b")).replace_all(message, |found: &Captures| found[1].to_owned()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn renamed(code: &str) -> String {
        Hidden::in_program(code).renamed(code, code)
    }

    #[test]
    fn a_name_is_hidden_only_if_no_header_of_the_program_has_it() {
        let body = "\nint visit, visited, y1; memset(a); sort(a);";
        let hidden = renamed(&format!("#include <algorithm>{body}"));
        assert_eq!(hidden, "#include <algorithm>\nint visit_sj, visited, y1_sj; memset_sj(a); sort(a);");
        assert!(Hidden::restored(&hidden).ends_with(body));
        assert!(renamed(&format!("#include <bits/stdc++.h>{body}")).ends_with(body));
    }
}
