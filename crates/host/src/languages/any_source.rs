//! What the fuzzer and a test assert of the reading of sources.

use std::path::{Component, Path};

use toolkit::syntax::{JavaOutline, Parsed, named_files};

/// Reads any bytes in every language, and asserts what the judge relies on.
pub fn check_inspection(bytes: &[u8]) {
    let Ok(judge::Source { text, .. }) = judge::Source::new("any", bytes) else { return };
    for language in judge::languages::ALL {
        let parsed = Parsed::new(&text, crate::languages::setup(language).grammar);
        assert_eq!(parsed.code.len(), text.len());
        for file in named_files(&text, &parsed.literals) {
            if let judge::NamedFile::Input(name) = file {
                let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
                assert!(Path::new(&name).components().all(stays_inside), "{name}");
            }
        }
    }
    let outline = JavaOutline::new(&text, &Parsed::new(&text, tree_sitter_java::LANGUAGE));
    assert_eq!(outline.text.matches('\n').count(), text.matches('\n').count());
    assert!(outline.file_stem.chars().all(|c| c.is_ascii_alphanumeric() || "_$".contains(c)), "{}", outline.file_stem);
    assert!(outline.entry.is_none_or(|entry| entry.is_ascii() && !entry.starts_with(['-', '@'])));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(23288), failure_persistence: None, ..ProptestConfig::with_cases(256) })]

        #[test]
        fn any_source_can_be_inspected(
            bytes: Vec<u8>,
            code in r#"(public |class |package |void main\(|open\(|[{};"'/*#\\\n. ]|\.\./|a\.txt|[A가1])*"#,
        ) {
            check_inspection(&bytes);
            check_inspection(code.as_bytes());
        }
    }
}
