//! Gives `long`, `size_t` and `size()` the 64 bits that they have on a judge. In WebAssembly they have 32.
//!
//! It works on words and not on a tree, so that it reaches into macros. What it puts in is defined in `browser.h`.

use std::ops::Range;

use base::text::pattern;
use regex_lite::Captures;
use rewrite::Dialect;
use toolkit::syntax::Parsed;

const WIDER_NAMES: [(&str, &str); 15] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("SIZE_MAX", "UINT64_MAX"),
    ("labs", "llabs"),
    ("atol", "atoll"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("lround", "llround"),
    ("__builtin_popcountl", "__builtin_popcountll"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("size_t", "sj_size_t"),
];
/// Of `printf` and `scanf`: what comes before the length, the length, and the letter.
const CONVERSION: &str = r"(%[-+ #0]*[\d*]*(?:\.[\d*]*)?)(hh|ll|[hlzjtL]|)([a-zA-Z%\[])";
const WHOLE_NUMBERS: &str = "diuoxX";

/// A part of the text, and what takes its place. No two overlap.
type Patches = Vec<(Range<usize>, String)>;

/// Every line stays where it was.
pub fn widened(text: &str, parsed: &Parsed, dialect: Dialect) -> String {
    let code = &parsed.code;
    let mut patches = Patches::new();
    for end in ends_of_longs(code) {
        patches.push((end..end, " long".to_owned()));
    }
    for found in pattern(r"(?i)[\w.]*").find_iter(code) {
        let word = found.as_str();
        if is_a_long_number(word) {
            let at = found.start() + word.rfind(['l', 'L']).expect("it has one");
            patches.push((at..at, text[at..=at].to_owned()));
        }
    }
    for found in pattern(r"\w+").find_iter(code) {
        if let Some((_, wider)) = WIDER_NAMES.iter().find(|(name, _)| *name == found.as_str()) {
            patches.push((found.range(), (*wider).to_owned()));
        }
    }
    if dialect == Dialect::Cpp {
        widen_sizes(code, &mut patches);
    } else if let Some(found) = pattern(r"\bvoid\s+main\b").find(code) {
        // WebAssembly refuses to call a function by another type than its own.
        patches.push((found.start()..found.start() + "void".len(), "int".to_owned()));
    }
    widen_formats(text, parsed, &mut patches);
    patches.sort_by_key(|(range, _)| (range.start, range.end));
    let mut widened = String::new();
    let mut done = 0;
    for (range, new) in patches {
        widened += &text[done..range.start];
        widened += &new;
        done = range.end;
    }
    widened + &text[done..]
}

pub fn names_long(code: &str) -> bool {
    !ends_of_longs(code).is_empty()
}

/// Of each `long` that is no part of `long long` or `long double`.
fn ends_of_longs(code: &str) -> Vec<usize> {
    let mut ends = Vec::new();
    for words in pattern(r"(?:\b(?:long|int|double|signed|unsigned|const)\b[ \t]*)+").find_iter(code) {
        let longs: Vec<_> = words.as_str().match_indices("long").collect();
        if let [(at, long)] = longs[..]
            && !words.as_str().contains("double")
        {
            ends.push(words.start() + at + long.len());
        }
    }
    ends
}

fn is_a_long_number(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let digits = word.trim_end_matches(['u', 'l']);
    let is_whole = match digits.strip_prefix("0x") {
        Some(digits) => digits.chars().all(|digit| digit.is_ascii_hexdigit()),
        None => !digits.is_empty() && digits.chars().all(|digit| digit.is_ascii_digit()),
    };
    is_whole && ["l", "ul", "lu"].contains(&&word[digits.len()..])
}

/// `->*` binds more tightly than any arithmetic, so the start of the call need not be found.
fn widen_sizes(code: &str, patches: &mut Patches) {
    for call in pattern(r"(?:\.|->)\s*(?:size|length)\s*\(\s*\)").find_iter(code) {
        let rest = code[call.end()..].trim_start();
        if !rest.starts_with(['.', '[', '(']) && !rest.starts_with("->") {
            patches.push((call.end()..call.end(), "->*sj_widening()".to_owned()));
        }
    }
}

/// On a judge each argument of `printf` has a register of 64 bits, so `%d` takes a `long long` without harm. Here the
/// arguments lie in a row, and each must have just the size that the format says.
fn widen_formats(text: &str, parsed: &Parsed, patches: &mut Patches) {
    let conversion = pattern(CONVERSION);
    for call in pattern(r"\b(?:f|s|sn)?(printf|scanf)\s*\(").captures_iter(&parsed.code) {
        let arguments = arguments_after(&parsed.code, call.get(0).expect("it is the whole").end());
        let literal_in =
            |argument: &Range<usize>| parsed.literals.iter().find(|literal| argument.contains(&literal.start));
        let is_only_literal = |argument: &Range<usize>| parsed.code[argument.clone()].trim().is_empty();
        let Some(at) = arguments.iter().position(|argument| {
            is_only_literal(argument) && literal_in(argument).is_some_and(|literal| text[literal.clone()].contains('%'))
        }) else {
            continue;
        };
        let format = literal_in(&arguments[at]).expect("it was found so").clone();
        let conversions: Vec<_> =
            conversion.captures_iter(&text[format.clone()]).filter(|found| &found[3] != "%").collect();
        for found in conversions.iter().filter(|found| is_wide(found)) {
            let length = found.get(2).expect("it always matches");
            patches.push((format.start + length.start()..format.start + length.end(), "ll".to_owned()));
        }
        let values = &arguments[at + 1..];
        if &call[1] != "printf" || values.len() != conversions.len() {
            continue;
        }
        for (value, found) in values.iter().zip(&conversions) {
            if WHOLE_NUMBERS.contains(&found[3]) || &found[3] == "c" {
                let name = if is_wide(found) { "SJ_AS_LONG(" } else { "SJ_AS_INT(" };
                patches.push((value.start - 1..value.start, format!(",{name}")));
                patches.push((value.end..value.end, ")".to_owned()));
            }
        }
    }
}

fn is_wide(conversion: &Captures) -> bool {
    WHOLE_NUMBERS.contains(&conversion[3]) && ["l", "ll", "z", "j", "t"].contains(&&conversion[2])
}

/// Of the call whose bracket ends at `start`. None if the call does not end.
fn arguments_after(code: &str, start: usize) -> Vec<Range<usize>> {
    let mut arguments = Vec::new();
    let mut from = start;
    let mut depth = 0;
    for (at, byte) in code.bytes().enumerate().skip(start) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth > 0 => depth -= 1,
            b',' | b')' if depth == 0 => {
                arguments.push(from..at);
                from = at + 1;
                if byte == b')' {
                    return arguments;
                }
            }
            b';' | b'#' if depth == 0 => break,
            _ => {}
        }
    }
    Vec::new()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::c_family::parse;

    fn wide(text: &str) -> String {
        widened(text, &parse(text, Dialect::Cpp), Dialect::Cpp)
    }

    #[test]
    fn only_a_lone_long_is_widened() {
        assert_eq!(
            wide("#define L long\nunsigned long int a = 1L << 0x2lu;"),
            "#define L long long\nunsigned long long int a = 1LL << 0x2llu;"
        );
        let others = "long long a = 1LL; long double b = 1.5L, c = 1e9L; long unsigned long along; // long 1L";
        assert_eq!(wide(others), others);
    }

    #[test]
    fn a_size_is_widened_where_it_is_a_number() {
        assert_eq!(
            wide("size_t n = a.size() - p->length();"),
            "sj_size_t n = a.size()->*sj_widening() - p->length()->*sj_widening();"
        );
        assert_eq!(wide("int size() { return box.size().width; }"), "int size() { return box.size().width; }");
    }

    #[test]
    fn each_whole_number_is_passed_as_its_format_says() {
        assert_eq!(
            wide(r#"void f() { printf("%d%% %s %3ld", g(a, b), "x", v.size()); scanf("%ld %lf", &a, &b); }"#),
            r#"void f() { printf("%d%% %s %3lld",SJ_AS_INT( g(a, b)), "x",SJ_AS_LONG( v.size()->*sj_widening())); scanf("%lld %lf", &a, &b); }"#
        );
    }
}
