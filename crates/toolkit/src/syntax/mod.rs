//! Reads a source with tree-sitter, which makes what it can of a program that does not compile.

mod files;
mod java;

use std::ops::{ControlFlow, Range};

use tree_sitter::{Node, ParseOptions, Parser, Tree};
use tree_sitter_language::LanguageFn;

pub use files::named_files;
pub use java::JavaOutline;

/// The parser reports after each hundred steps. A program of a thousand lines takes under a tenth of this.
const MOST_REPORTS: usize = 5000;
const LITERALS: [&str; 7] =
    ["string", "template_string", "string_literal", "raw_string_literal", "char_literal", "character_literal", "regex"];
/// The body of a `#define`, which the grammar leaves as text.
const MACRO_BODY: &str = "preproc_arg";

pub struct Parsed {
    /// Absent if the text is too much for the parser. All of it then counts as code.
    tree: Option<Tree>,
    /// The text with a space for each byte of a comment or a literal, so that positions stay.
    pub code: String,
    /// With their quotes and prefixes.
    pub literals: Vec<Range<usize>>,
}

impl Parsed {
    pub fn new(text: &str, grammar: LanguageFn) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammar fits the library");
        let tree = parse(&mut parser, text);
        let mut parsed = Self { tree: None, code: text.to_owned(), literals: Vec::new() };
        for body in parsed.blank_out(tree.as_ref(), 0) {
            parsed.blank_out(parse(&mut parser, &text[body.clone()]).as_ref(), body.start);
        }
        parsed.literals.sort_by_key(|literal| literal.start);
        Self { tree, ..parsed }
    }

    /// The tree is of the text from `start` on. Gives the bodies of its macros.
    fn blank_out(&mut self, tree: Option<&Tree>, start: usize) -> Vec<Range<usize>> {
        let mut macro_bodies = Vec::new();
        walk(tree, |node| {
            let range = start + node.start_byte()..start + node.end_byte();
            let is_literal = node.is_named() && LITERALS.contains(&node.kind());
            if node.kind() == MACRO_BODY {
                macro_bodies.push(range);
                return false;
            }
            if !is_literal && !node.kind().ends_with("comment") {
                return true;
            }
            let Some(part) = self.code.get(range.clone()) else { return false };
            let blank: String = part.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
            self.code.replace_range(range.clone(), &blank);
            if is_literal {
                self.literals.push(range);
            }
            false
        });
        macro_bodies
    }
}

fn parse(parser: &mut Parser, text: &str) -> Option<Tree> {
    let mut reports = 0;
    let mut count = |_: &_| {
        reports += 1;
        if reports < MOST_REPORTS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    parser.reset();
    let options = ParseOptions::new().progress_callback(&mut count);
    parser.parse_with_options(&mut |at, _| text.as_bytes().get(at..).unwrap_or_default(), None, Some(options))
}

/// Visits the nodes in order. `visit` says whether to go into a node.
fn walk<'tree>(tree: Option<&'tree Tree>, mut visit: impl FnMut(Node<'tree>) -> bool) {
    let Some(mut cursor) = tree.map(Tree::walk) else { return };
    loop {
        if visit(cursor.node()) && cursor.goto_first_child() {
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_are_no_code_in_any_language() {
        for (grammar, text, code) in [
            (tree_sitter_python::LANGUAGE, "a = f'{x}#' // 2 # b", "a=//2"),
            (tree_sitter_cpp::LANGUAGE, "int n = 1'000; auto s = R\"(\")\"; /* b */", "intn=1'000;autos=;"),
            (tree_sitter_c::LANGUAGE, "#define IN f(\"a\") // b\nchar c = '\"';", "#defineINf()charc=;"),
            (tree_sitter_rust::LANGUAGE, "fn f<'a>(s: &'a str) { 'b'; } // c", "fnf<'a>(s:&'astr){;}"),
            (tree_sitter_javascript::LANGUAGE, "a.split(/'/); b(`c`) // d", "a.split();b()"),
        ] {
            assert_eq!(Parsed::new(text, grammar).code.split_whitespace().collect::<String>(), code);
        }
    }
}
