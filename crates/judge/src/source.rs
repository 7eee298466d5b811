//! What is judged: a source file as learners really have it, or a command.

use std::ffi::OsString;
use std::path::PathBuf;

use base::error::{Error, Result};
use base::text::{Text, printable, text};
use encoding_rs::{EUC_KR, Encoding, UTF_8};

use crate::languages::Language;
use crate::limits::MEGABYTE;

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
        // Compilers end a line at a lone CR too, but our own reading of the source does not.
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        Ok(Self { name: printable(name), text, folder: PathBuf::new(), encoding })
    }

    pub fn encoding_note(&self) -> Option<Text> {
        let name = if self.encoding == EUC_KR { "CP949" } else { self.encoding.name() };
        (self.encoding != UTF_8).then(|| {
            text!(
                "The file was read as {name}. A judge such as Baekjoon expects UTF-8.",
                "파일을 {name} 인코딩으로 읽었습니다. 백준 같은 채점 사이트에는 UTF-8로 제출해야 합니다."
            )
        })
    }

    /// Counts from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }
}

/// A byte-order mark decides. Without one, what is not UTF-8 is CP949, which `EUC_KR` stands for.
fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let guess = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    let (text, encoding, _) = guess.decode(bytes);
    (text.into_owned(), encoding)
}

#[derive(Clone)]
pub enum Subject {
    Source(Source, &'static Language),
    Command(Vec<OsString>),
}

impl Subject {
    /// Safe to print.
    pub fn name(&self) -> String {
        match self {
            Self::Source(source, _) => source.name.clone(),
            Self::Command(words) => printable(&words.join(" ".as_ref()).to_string_lossy()),
        }
    }

    pub fn source(&self) -> Option<&Source> {
        if let Self::Source(source, _) = self { Some(source) } else { None }
    }

    pub fn language(&self) -> Option<&'static Language> {
        if let Self::Source(_, language) = self { Some(language) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        let text = "# 똠방각하\r\nprint(1)\n";
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), format!("\u{feff}{text}").as_bytes(), &EUC_KR.encode(text).0, &utf16] {
            assert_eq!(Source::new("a.py", bytes).unwrap().text, text);
        }
    }
}
