//! Encodings, and the characters that come from pasting a web page.

use std::io::{self, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Even after an error in the first token, this much has been read to recognise the input by.
const FIRST_READ: usize = 1 << 12;

/// Transcodes UTF-16, with or without a byte-order mark. Anything else passes through untouched.
pub fn as_utf8<'a>(source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let (mut start, mut source) = (Vec::new(), BufReader::with_capacity(FIRST_READ, source));
    source.by_ref().take(2).read_to_end(&mut start)?;
    let encoding = match start[..] {
        [0xff, 0xfe] | [1..=0x7f, 0] => Some(UTF_16LE),
        [0xfe, 0xff] | [0, 1..=0x7f] => Some(UTF_16BE),
        [_, _] => None,
        // A terminal would wait again if it were read after its end.
        _ => return Ok(Box::new(Cursor::new(start))),
    };
    let whole = Cursor::new(start).chain(source);
    Ok(match encoding {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
        None => Box::new(whole),
    })
}

pub enum Meaning {
    LineBreak,
    Blank,
    /// Dropped, so that the input means what it looks like.
    Invisible,
    Visible(char),
}

pub fn meaning(c: char) -> Meaning {
    match c {
        '!'..='~' => Meaning::Visible(c),
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Meaning::LineBreak,
        // Old Windows tools end a file with Ctrl-Z.
        '\u{1a}' => Meaning::Blank,
        _ if c.is_whitespace() => Meaning::Blank,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Meaning::Invisible,
        '\u{2010}'..='\u{2013}' | '\u{2212}' | '－' => Meaning::Visible('-'),
        '０'..='９' => Meaning::Visible(char::from(b'0' + (c as u32 - '０' as u32) as u8)),
        _ => Meaning::Visible(c),
    }
}
