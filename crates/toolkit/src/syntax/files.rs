//! The files that a program names. Many read `input.txt` while they are being written.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use base::text::pattern;
use judge::NamedFile;

const MOST_FILES: usize = 16;
const LONGEST_NAME: usize = 200;
/// How many bytes on each side of a literal are searched for the call that it is in.
const CONTEXT: usize = 48;

static OPENS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:open|File\w*|Paths\.get|Path\.of|read_to_string|ReadStream|fstream\s+\w+)\s*[({]\s*$")
});
static WRITES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:Writer|OutputStream|PrintStream|writeFile\w*|create|ofstream\s+\w+)\s*[({]\s*$"));
static WRITE_MODE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^\s*,\s*(?:mode\s*=\s*)?["'][wa][bt+]*["']"#));

/// What is joined to the script's own folder, perhaps in a template.
static BESIDE_THE_SCRIPT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:\$?\{.*\})?[/\\]((?:[^/\\]+[/\\])?[^/\\]+)$"));

pub fn named_files(text: &str, literals: &[Range<usize>]) -> Vec<NamedFile> {
    let mut files = Vec::new();
    let knows_its_folder = ["__dirname", "__file__", "import.meta"].iter().any(|word| text.contains(word));
    for literal in literals.iter().filter(|literal| literal.len() <= LONGEST_NAME) {
        let before = &text[text.floor_char_boundary(literal.start.saturating_sub(CONTEXT))..literal.start];
        let after = &text[literal.end..text.floor_char_boundary(literal.end + CONTEXT)];
        let name = text[literal.clone()]
            .trim_start_matches(char::is_alphabetic)
            .trim_matches(['"', '\'', '`'])
            .replace(r"\\", r"\");
        let name = match BESIDE_THE_SCRIPT.captures(&name) {
            Some(found) if knows_its_folder && !name.starts_with("/dev/") => found[1].to_owned(),
            _ => name,
        };
        let looks_like_one = [".txt", ".in", ".inp", "dev/stdin"].iter().any(|end| name.to_lowercase().ends_with(end));
        if name.is_empty() || name.starts_with("/dev/") || !(looks_like_one || OPENS.is_match(before)) {
            continue;
        }
        let file = if WRITES.is_match(before) || WRITE_MODE.is_match(after) {
            NamedFile::Output(name)
        } else if stays_inside(&name) {
            NamedFile::Input(name)
        } else {
            NamedFile::Elsewhere(name)
        };
        if files.len() < MOST_FILES && !files.contains(&file) {
            files.push(file);
        }
    }
    files
}

fn stays_inside(name: &str) -> bool {
    // Windows drops a part's trailing dots and spaces, so ".. " climbs too.
    let is_plain = |part: &str| part == "." || !part.trim_end_matches(['.', ' ']).is_empty();
    !name.contains(':') && !name.contains(char::is_control) && name.split(['/', '\\']).all(is_plain)
}

#[cfg(test)]
mod tests {
    use judge::NamedFile::*;

    use super::*;
    use crate::syntax::Parsed;

    #[test]
    fn files_are_told_apart_by_where_they_are_and_how_they_are_opened() {
        let code = r#"
            #define HOME freopen("input3.txt", "r", stdin);
            int main() { freopen("out.txt", "w", stdout); // fopen("old.txt")
            new FileReader("C:\\Users\\me\\in.txt"); ifstream in("data"); puts("data2");
            readFileSync(linux ? "/dev/stdin" : "./dev/stdin"); fopen("../up.txt", "r"); }
        "#;
        let expected = [
            Input("input3.txt".into()),
            Output("out.txt".into()),
            Elsewhere(r"C:\Users\me\in.txt".into()),
            Input("data".into()),
            Input("./dev/stdin".into()),
            Elsewhere("../up.txt".into()),
        ];
        assert_eq!(named_files(code, &Parsed::new(code, tree_sitter_cpp::LANGUAGE).literals), expected);
    }
}
