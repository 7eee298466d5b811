#![no_main]

use rewrite::macros::Masked;
use rewrite::{Code, Dialect, Edits};

// The first byte chooses the language.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((choice, Ok(text))) = bytes.split_first().map(|(choice, rest)| (choice, str::from_utf8(rest))) else {
        return;
    };
    let dialect = [Dialect::C, Dialect::Cpp, Dialect::Java][usize::from(choice % 3)];
    Masked::new(text).restored(text, "a.c");
    if let Ok(guarded) = rewrite::guarded(text.to_owned(), dialect) {
        assert!(guarded.lines().count() <= text.lines().count());
    }
    let Some(code) = Code::parse(text.to_owned(), dialect) else { return };
    let lines = text.matches('\n').count() + 1;
    assert!(rewrite::watched(&code).places.iter().all(|place| (1..=lines).contains(&place.line)));
    let edits = Edits::new(code);
    assert!(edits.list().iter().all(|edit| (1..=lines).contains(&edit.line)));
    let all: Vec<_> = (0..edits.list().len()).collect();
    edits.holding(&all, true);
    if let Some(&last) = all.last() {
        edits.source_with(last);
    }
});
