//! Source files as learners really have them. Nothing here touches the disk but [`Source::open`].

mod files;
mod java;
mod lexer;

use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::{EUC_KR, Encoding, UTF_8};
use walkdir::DirEntry;

use super::limits::MEGABYTE;
use crate::error::{AtPath, Error, Result, open_file};
use crate::text::{Text, printable, text};
pub use files::{NamedFile, named_files};
pub use java::JavaOutline;
pub use lexer::{Syntax, code_only, pattern};

#[derive(Clone)]
pub struct Source {
    /// The file's name, safe to print.
    pub name: String,
    pub text: String,
    /// Where the user keeps it.
    pub folder: PathBuf,
    encoding: &'static Encoding,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        open_file(path)?.take(MEGABYTE + 1).read_to_end(&mut bytes).at(path)?;
        let source = Self::new(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes).at(path)?;
        Ok(Self { folder: path.with_file_name(""), ..source })
    }

    pub fn new(name: &str, bytes: &[u8]) -> Result<Self> {
        let (text, encoding) = decode(bytes);
        if text.contains('\0') {
            return Err(Error::usage(text!(
                "this is not source text. To judge a built program, put `--` before it",
                "소스 코드가 아닙니다. 실행 파일을 채점하려면 그 앞에 `--`를 쓰세요"
            )));
        }
        if bytes.len() as u64 > MEGABYTE {
            return Err(Error::usage(text!(
                "a source file may hold at most 1 MB",
                "소스 파일은 1 MB를 넘을 수 없습니다"
            )));
        }
        Ok(Self { name: printable(name), text, folder: PathBuf::new(), encoding })
    }

    pub fn encoding_note(&self) -> Option<Text> {
        let name = if self.encoding == EUC_KR { "CP949" } else { self.encoding.name() };
        (self.encoding != UTF_8).then(|| {
            text!(
                "The file was read as {name}. A real judge expects UTF-8.",
                "파일을 {name} 인코딩으로 읽었습니다. 실제 채점기에는 UTF-8로 제출해야 합니다."
            )
        })
    }

    /// Counts from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }
}

/// For a walk through a folder of solutions.
pub fn is_written_by_hand(entry: &DirEntry) -> bool {
    /// Tools fill these, and hidden folders too.
    const NOT_WRITTEN: [&str; 5] = ["node_modules", "target", "venv", "__pycache__", "site-packages"];
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !name.starts_with('.') && !NOT_WRITTEN.contains(&&*name)
}

/// A byte-order mark decides. Without one, what is not UTF-8 is CP949, which `EUC_KR` stands for.
fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let guess = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    let (text, encoding, _) = guess.decode(bytes);
    (text.into_owned(), encoding)
}

/// Programs on Korean Windows write CP949. A byte-order mark stays, because a judge would see it.
pub fn decode_output(bytes: &[u8]) -> String {
    let strictly = |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    strictly(UTF_8).or_else(|| strictly(EUC_KR)).unwrap_or_else(|| String::from_utf8_lossy(bytes)).into_owned()
}

/// Runs every inspection on any bytes, and asserts what the judge relies on.
#[cfg(any(test, fuzzing))]
pub fn check_inspection(bytes: &[u8]) {
    let Ok(source) = Source::new("any", bytes) else { return };
    for syntax in [Syntax::Braces, Syntax::Python] {
        assert_eq!(code_only(&source.text, syntax).len(), source.text.len());
        for file in named_files(&source.text, syntax) {
            if let NamedFile::Input(name) = file {
                let stays_inside =
                    |part| matches!(part, std::path::Component::Normal(_) | std::path::Component::CurDir);
                assert!(Path::new(&name).components().all(stays_inside), "{name}");
            }
        }
    }
    let outline = JavaOutline::new(&source.text);
    assert_eq!(outline.text.matches('\n').count(), source.text.matches('\n').count());
    assert!(outline.file_stem.chars().all(|c| c.is_ascii_alphanumeric() || "_$".contains(c)), "{}", outline.file_stem);
    assert!(outline.entry.is_none_or(|entry| entry.is_ascii() && !entry.starts_with(['-', '@'])));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        let text = "# 똠방각하\r\nprint(1)\n";
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), format!("\u{feff}{text}").as_bytes(), &EUC_KR.encode(text).0, &utf16] {
            assert_eq!(Source::new("a.py", bytes).unwrap().text, text);
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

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
