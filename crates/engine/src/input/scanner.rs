//! Streams tokens through a small buffer, and counts lines.
//!
//! [`Scanner::token`] understands everything. [`Scanner::bulk`] lends the buffer to a fast path that
//! takes only what is in the usual layout, and leaves anything else to the tokens.

use std::io::{self, Read};

use super::decode::{Meaning, as_utf8, meaning};
use base::error::Result;

/// Small inputs should not pay for a large buffer, so it starts at one page and doubles.
const FIRST_BUFFER: usize = 1 << 12;
const LARGEST_BUFFER: usize = 1 << 16;
/// No valid token is this long, so an endless one is cut here and then refused.
const LONGEST_TOKEN: usize = 64;

/// What lies between the last token and the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    SameLine,
    NewLine,
    End,
}

/// What a fast path took: whole tokens, each with the separator after it.
#[derive(Default)]
pub struct Taken {
    pub bytes: usize,
    /// Zero, or the number of whole lines.
    pub lines: u64,
}

pub struct Scanner<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    position: usize,
    filled: usize,
    ended: bool,
    line: u64,
    token: String,
    token_line: u64,
    crlf: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: as_utf8(source),
            buffer: vec![0; FIRST_BUFFER],
            position: 0,
            filled: 0,
            ended: false,
            line: 1,
            token: String::new(),
            token_line: 0,
            crlf: false,
        }
    }

    /// The line of the last token, or 0 before the first.
    pub fn token_line(&self) -> u64 {
        self.token_line
    }

    pub fn last_token(&self) -> &str {
        &self.token
    }

    /// The line break that fast paths should expect: the last one seen.
    pub fn line_break(&self) -> &'static [u8] {
        if self.crlf { b"\r\n" } else { b"\n" }
    }

    /// Skips to the next token.
    pub fn gap(&mut self) -> Result<Gap> {
        let mut after_cr = false;
        while let Some((c, width)) = self.peek()? {
            match meaning(c) {
                Meaning::Visible(_) => {
                    return Ok(if self.line > self.token_line { Gap::NewLine } else { Gap::SameLine });
                }
                Meaning::LineBreak => {
                    self.crlf = after_cr && c == '\n';
                    self.line += u64::from(!self.crlf);
                }
                Meaning::Blank | Meaning::Invisible => {}
            }
            after_cr = c == '\r';
            self.position += width;
        }
        Ok(Gap::End)
    }

    /// Reads the token that [`Scanner::gap`] stopped at.
    pub fn token(&mut self) -> Result<&str> {
        self.token.clear();
        self.token_line = self.line;
        while let Some((c, width)) = self.peek()? {
            match meaning(c) {
                Meaning::Visible(_) if self.token.len() >= LONGEST_TOKEN => {
                    self.token.push_str("...");
                    break;
                }
                Meaning::Visible(c) => self.token.push(c),
                Meaning::Invisible => {}
                Meaning::Blank | Meaning::LineBreak => break,
            }
            self.position += width;
        }
        Ok(&self.token)
    }

    /// Offers the buffered bytes to `take`. Call it where [`Scanner::gap`] stopped.
    #[inline]
    pub fn bulk(&mut self, take: impl FnOnce(&[u8]) -> Taken) {
        let taken = take(&self.buffer[self.position..self.filled]);
        if taken.bytes > 0 {
            self.position += taken.bytes;
            self.token_line = self.line + taken.lines.saturating_sub(1);
            self.line += taken.lines;
        }
    }

    /// The next character and its width in bytes.
    #[inline]
    fn peek(&mut self) -> io::Result<Option<(char, usize)>> {
        match self.buffer[..self.filled].get(self.position) {
            Some(&byte) if byte.is_ascii() => Ok(Some((char::from(byte), 1))),
            _ => self.peek_slowly(),
        }
    }

    #[cold]
    fn peek_slowly(&mut self) -> io::Result<Option<(char, usize)>> {
        self.buffer_at_least(1)?;
        let Some(lead) = self.buffer[..self.filled].get(self.position) else { return Ok(None) };
        let width = lead.leading_ones().clamp(1, 4) as usize;
        self.buffer_at_least(width)?;
        let bytes = &self.buffer[self.position..self.filled.min(self.position + width)];
        let decoded = str::from_utf8(bytes).ok().and_then(|text| text.chars().next());
        Ok(Some(decoded.map_or((char::REPLACEMENT_CHARACTER, 1), |c| (c, width))))
    }

    /// Waits for no more than it must, so that a bad header is refused while the pipe is still open.
    fn buffer_at_least(&mut self, count: usize) -> io::Result<()> {
        while self.filled - self.position < count && !self.ended {
            if self.filled == self.buffer.len() {
                self.buffer.resize(LARGEST_BUFFER.min(self.filled * 2), 0);
            }
            self.buffer.copy_within(self.position..self.filled, 0);
            self.filled -= self.position;
            self.position = 0;
            match self.source.read(&mut self.buffer[self.filled..]) {
                Ok(0) => self.ended = true,
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
