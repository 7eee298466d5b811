//! C and C++, by Clang as WebAssembly. A judge has GCC on 64 bits, so the source is first made to mean the same here.
//!
//! ```text
//! source  -->  names: hides what GCC  -->  widths: 64-bit long  -->  Clang  -->  meter: looks at  -->  sandbox
//!              would not declare           and size_t                            the clock
//! ```

mod aids;
mod arrays;
mod clang;
mod copies;
mod meter;
mod names;
mod widths;

use std::sync::Arc;

use base::columns::clipped;
use base::error::Result;
use base::text::{Text, pattern, printable, text};
use judge::limits::Limits;
use judge::{Aid, CompileError, Execution, Source, languages};
use rewrite::Dialect;
use toolkit::c_family::{ALL_HEADERS, COMPILED_AS_CPP, NEEDS_CPP_20, is_really_cpp, likelier_complaint};
use toolkit::copies::Workshop;
use toolkit::syntax::Parsed;

use crate::machine::no_verdict;
use crate::program::{Build, Built, Copies, Language};
use crate::sandbox::{Folder, Handle, Ran, Run};
use clang::{Recipe, Version};

/// What Clang or its library refuses in a browser, and a judge's GCC takes.
const ONLY_ON_A_COMPUTER: &str = r"(?x) .*(?:
    with\ exceptions\ disabled | variable-sized\ object\ may\ not | '(?:ext|tr1|bits|sys)/[\w/.+]+'\ file\ not\ found
    | identifier\ '(?:__(?:lg|gcd|gnu_\w+)|fork|popen|kill)' | immintrin | WASI | wasm\ lacks | signature\ mismatch | symbol\ type\ mismatch
    | duplicate\ symbol | undefined\ symbol:\ (?:fork|popen|kill|exec\w+|__\w+) | non-trivial\ type.*variadic
).*";
/// Of a name of the program's own that the library has too. Which names it has differs from library to library.
const CLASH: &str = r"reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind of symbol";
const QUOTED_COLUMNS: usize = 160;

struct Compiled {
    source: Source,
    recipe: Recipe,
    program: Handle,
}

fn parse(text: &str, dialect: Dialect) -> Parsed {
    Parsed::new(text, if dialect == Dialect::C { tree_sitter_c::LANGUAGE } else { tree_sitter_cpp::LANGUAGE })
}

pub fn build(source: &Source, language: &languages::Language) -> Result<Build> {
    let is_named_c = language.id == languages::C.id;
    let parsed = parse(&source.text, if is_named_c { Dialect::C } else { Dialect::Cpp });
    let is_c = is_named_c && !is_really_cpp(&parsed.code);
    let mut notes: Vec<_> = (is_named_c && !is_c).then_some(COMPILED_AS_CPP).into_iter().collect();
    let mut recipe = Recipe::new(if is_c { Version::C } else { Version::Cpp17 }, &parsed.code);
    let mut built = build_in(&mut recipe, source, &parsed)?;
    if let (Err(of_the_older), false) = (&built, is_c) {
        recipe = Recipe::new(Version::Cpp20, &parsed.code);
        notes.push(NEEDS_CPP_20);
        built = match recipe.check(&source.text)? {
            Ok(()) => build_in(&mut recipe, source, &parsed)?,
            Err(of_the_newer) => Err(likelier_complaint(of_the_older.clone(), of_the_newer)),
        };
    }
    match built {
        Ok(program) => {
            let language = Arc::new(Compiled { source: source.clone(), recipe, program });
            Ok(Ok(Built { language, parsed, notes, aids: vec![Aid::Sanitizers, Aid::Warnings] }))
        }
        Err(complaint) => {
            let said = recipe.in_users_terms(complaint.get(base::text::Lang::English), &source.name);
            match doubt_about(&said, &parsed.code) {
                Some(reason) => Err(no_verdict(reason)),
                None => Ok(Err(CompileError { complaint: Text::neutral(said.trim_end()), code: parsed.code })),
            }
        }
    }
}

/// The complaint is of the source at its own widths, so that it quotes the user's own lines.
fn build_in(recipe: &mut Recipe, source: &Source, parsed: &Parsed) -> Result<std::result::Result<Handle, Text>> {
    let mut built = recipe.build(&source.text)?;
    if let Err(complaint) = &built
        && recipe.dialect() == Dialect::Cpp
        && let Some(zeroed) = arrays::Zeroed::refused_in(complaint, &parsed.code)
    {
        let filling = recipe.with_zeroed(zeroed);
        if let Ok(program) = filling.build(&source.text)? {
            *recipe = filling;
            built = Ok(program);
        }
    }
    if built.is_err() && recipe.widens(&source.text) {
        recipe.keep_widths();
        built = recipe.build(&source.text)?;
        if built.is_ok() && widths::names_long(&parsed.code) {
            return Err(no_verdict(text!(
                "`long` has 32 bits in a browser, and this program does not compile with `long long` in its place. Write `long long`.",
                "브라우저에서는 `long`이 32비트인데, 이 프로그램은 `long long`으로 바꾸면 컴파일되지 않습니다. `long long`을 쓰세요."
            )));
        }
    }
    match built {
        Ok(program) => Ok(Ok(Handle::of_program(&meter::metered(&program)?)?)),
        Err(complaint) => Ok(Err(Text::neutral(complaint))),
    }
}

/// Only the first error counts, since later ones often follow from it.
fn doubt_about(complaint: &str, code: &str) -> Option<Text> {
    let first = complaint.lines().find(|line| line.contains("error:"))?;
    if pattern(ONLY_ON_A_COMPUTER).is_match(first) {
        let error = clipped(&printable(first), QUOTED_COLUMNS);
        return Some(text!(
            "The browser's compiler refuses something that a judge's g++ may take ({error}).",
            "채점기의 g++에서는 될 수 있지만 브라우저의 컴파일러는 받지 않는 코드가 있습니다({error})."
        ));
    }
    let is_the_librarys = complaint.contains("/usr/include/") && !code.contains(ALL_HEADERS);
    let clash = pattern(CLASH).captures(first).filter(|_| is_the_librarys)?;
    let name = clash.get(1).or(clash.get(2))?.as_str();
    Some(text!(
        "The library here has a `{name}` of its own, and a judge's may or may not. Give yours another name.",
        "`{name}` 이름이 이곳의 라이브러리와 겹치고, 채점기에서도 겹칠 수 있습니다. 이름을 바꾸세요."
    ))
}

impl Language for Compiled {
    fn run(&self, input: &str, files: Folder, limits: &Limits) -> Result<Ran> {
        Run { program: Some(self.program.0), files, stdin: input.to_owned(), ..Run::default() }.within(limits)
    }

    fn run_with(&self, aid: Aid, input: &str, files: Folder, limits: &Limits) -> Result<Option<Execution>> {
        match aid {
            Aid::Sanitizers => aids::sanitized(&self.recipe, &self.source.text, input, files, limits),
            Aid::Warnings => aids::warnings(&self.recipe, &self.source.text).map(Some),
            Aid::Locator => Ok(None),
        }
    }

    fn in_users_terms(&self, message: &str) -> String {
        self.recipe.in_users_terms(message, &self.source.name)
    }

    fn workshop(self: Arc<Self>, copies: Copies) -> Arc<dyn Workshop> {
        copies::workshop(&self.recipe, &self.source.text, copies)
    }
}

/// Rewrites any text as both languages, and asserts what the rest relies on.
#[cfg(fuzzing)]
pub fn check_rewriting(text: &str) {
    for version in [Version::C, Version::Cpp17] {
        let code = parse(text, Dialect::Cpp).code;
        let zeroed = arrays::Zeroed::refused_in(":1:1: error: variable-sized object may not be initialized", &code);
        let rewritten = Recipe::new(version, &code).with_zeroed(zeroed.unwrap_or_default()).rewritten(text);
        assert_eq!(rewritten.matches('\n').count(), text.matches('\n').count());
    }
}
