//! `int seen[n] = {0}`, which GCC takes and Clang does not. The array is declared without it, and then filled with zeros.

use base::text::pattern;

const REFUSAL: &str = r":(\d+):\d+: error: variable-sized object may not be initialized";
/// A name, its sizes, and an initialiser that only says zero.
const ZEROED: &str = r"(\w+)(?:\s*\[[^\]]*\])+\s*(=\s*\{[ \t{]*(?:0|false)?[ \t,}]*\})";

/// By their names, since a copy of the program has them on other lines.
#[derive(Clone, Default)]
pub struct Zeroed(Vec<String>);

impl Zeroed {
    /// Nothing if the compiler has refused no such array. `code` has no comments and no literals.
    pub fn refused_in(complaint: &str, code: &str) -> Option<Self> {
        let mut names = Vec::new();
        for refusal in pattern(REFUSAL).captures_iter(complaint) {
            let line = code.lines().nth(refusal[1].parse::<usize>().ok()?.checked_sub(1)?)?;
            names.extend(pattern(ZEROED).captures_iter(line).map(|found| found[1].to_owned()));
        }
        (!names.is_empty()).then_some(Self(names))
    }

    /// The filling is the first value of one more variable, so that it can stand within the declaration.
    pub fn filled(&self, text: &str, code: &str) -> String {
        let mut filled = String::new();
        let mut done = 0;
        for found in pattern(ZEROED).captures_iter(code) {
            let (name, initialiser) = (&found[1], found.get(2).expect("it always matches"));
            if self.0.iter().any(|known| known == name) && !initialiser.as_str().contains('\n') {
                filled += &text[done..initialiser.start()];
                filled += &format!(", sj_zeroed_{name} = (__builtin_memset({name}, 0, sizeof {name}), 0)");
                done = initialiser.end();
            }
        }
        filled + &text[done..]
    }
}

#[test]
fn only_the_arrays_that_were_refused_are_filled() {
    let code = "int a[3] = {0};\nbool b[n][m] = { {false,}, }, c[n] = {1};";
    let zeroed = Zeroed::refused_in("a.cpp:2:8: error: variable-sized object may not be initialized", code).unwrap();
    let expected = "int a[3] = {0};\nbool b[n][m] , sj_zeroed_b = (__builtin_memset(b, 0, sizeof b), 0), c[n] = {1};";
    assert_eq!(zeroed.filled(code, code), expected);
}
