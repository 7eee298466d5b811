//! C and C++, with GCC, MinGW or Clang.

use super::tools::Tools;
use super::{Copying, EXECUTABLE, Header, Recipe, Setup, Word, words};
use crate::compile;
use base::error::Result;
use base::text::pattern;
use judge::Source;
use judge::limits::STACK_BYTES;
use rewrite::Dialect;
use toolkit::c_family::{
    ALL_HEADERS, COMPILED_AS_CPP, CPP_17, CPP_20, DEFINITIONS, LENIENT_C, LENIENT_CPP, NEEDS_CPP_20, WARNING,
    is_really_cpp, stand_in,
};
use toolkit::syntax::Parsed;

/// The two definitions make GCC's library and Clang's check their indexes.
const SANITIZING: &str =
    "-g -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
/// The address sanitizer hangs on macOS 26.4 and later, unless Xcode is as new.
const SANITIZERS: &str = if cfg!(target_os = "macos") { "undefined" } else { "address,undefined" };
/// It would go below the user's own folder, and its linker cannot read a path with Korean letters.
const MINGW: &str = r"winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\mingw";

pub const C: Setup = Setup {
    echo: "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n); }",
    grammar: tree_sitter_c::LANGUAGE,
    tools: &C_TOOLS,
    recipe: |source, parsed, _| c_recipe(source, parsed),
};

pub const CPP: Setup = Setup {
    echo: "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }",
    grammar: tree_sitter_cpp::LANGUAGE,
    tools: &CPP_TOOLS,
    recipe: |source, _, _| cpp_recipe(source),
};

static C_TOOLS: Tools = Tools {
    title: "GCC/Clang (C)",
    commands: &["gcc", "clang", "cc"],
    version_flag: "--version",
    sources: [MINGW, "xcode-select --install", "sudo apt install gcc"],
};

static CPP_TOOLS: Tools = Tools {
    title: "GCC/Clang (C++)",
    commands: &["g++", "clang++", "c++"],
    version_flag: "--version",
    sources: [MINGW, "xcode-select --install", "sudo apt install g++"],
};

fn c_recipe(source: &Source, parsed: &Parsed) -> Result<Recipe> {
    if !is_really_cpp(&parsed.code) {
        return recipe(source, "submitted.c", &C_TOOLS, LENIENT_C);
    }
    let mut recipe = cpp_recipe(source)?;
    recipe.newer.iter_mut().for_each(|newer| newer.notes.push(COMPILED_AS_CPP));
    recipe.notes.push(COMPILED_AS_CPP);
    Ok(recipe)
}

fn cpp_recipe(source: &Source) -> Result<Recipe> {
    let includes_all = source.text.contains(ALL_HEADERS);
    let as_it_comes = format!("#include <{ALL_HEADERS}>\n");
    // Clang's library has no such header, and that of MinGW-w64 8.1 does not compile.
    let needs_stand_in =
        includes_all && !compile::accepts(&CPP_TOOLS.find()?, "all.cpp", &as_it_comes, &[CPP_17, "-fsyntax-only"])?;
    let in_dialect = |dialect: &str| -> Result<Recipe> {
        let mut recipe = recipe(source, "submitted.cpp", &CPP_TOOLS, &format!("{dialect} {LENIENT_CPP} -I include"))?;
        if needs_stand_in {
            recipe.files.push((format!("include/{ALL_HEADERS}"), stand_in()));
        }
        Ok(recipe)
    };
    let mut newer = in_dialect(CPP_20)?;
    newer.notes.push(NEEDS_CPP_20);
    let header = Header {
        name: ALL_HEADERS,
        text: if needs_stand_in { stand_in() } else { as_it_comes },
        arguments: words(&format!("-O2 {CPP_17} {LENIENT_CPP} -w {DEFINITIONS} -x c++-header")),
    };
    Ok(Recipe { newer: Some(Box::new(newer)), header: includes_all.then_some(header), ..in_dialect(CPP_17)? })
}

/// Anything but a plain name in angle brackets may be a file of the user's.
fn includes_own_file(source: &Source) -> bool {
    let (inclusion, of_the_system) =
        (pattern(r"#\s*(?:include|import|embed)\w*(.*)"), pattern(r"^\s*<\w[\w+]*(?:/[\w+]+)*(?:\.h)?>"));
    inclusion.captures_iter(&source.text).any(|found| !of_the_system.is_match(&found[1]))
}

fn recipe(source: &Source, file: &str, tools: &'static Tools, dialect: &str) -> Result<Recipe> {
    let compiler = tools.find()?;
    // Only Linux lets the parent choose the stack. A static program does not need MinGW's libraries on the PATH.
    let linking = if cfg!(target_os = "macos") {
        format!("-Wl,-stack_size,{STACK_BYTES:#x}")
    } else if cfg!(windows) && !compiler.path.file_stem().is_some_and(|name| name == "clang" || name == "clang++") {
        format!("-static -Wl,--stack,{STACK_BYTES}")
    } else if cfg!(windows) {
        format!("-Xlinker /stack:{STACK_BYTES}")
    } else {
        "-lm".to_owned()
    };
    let common = format!("{dialect} -w {DEFINITIONS} {file} -o {EXECUTABLE} {linking}");
    let recipe = Recipe::new(file, &source.text, compiler, &format!("-O2 {common}"), vec![Word::Built(EXECUTABLE)]);
    let sanitizing_arguments = Some(words(&format!("{SANITIZING} -fsanitize={SANITIZERS} {common}")));
    let reads_elsewhere = includes_own_file(source);
    let starts_another = pattern(r"fork|clone|spawn|exec|daemon|syscall|system|popen").is_match(&source.text);
    let is_childless = !reads_elsewhere && !starts_another;
    let warning_arguments = Some(words(&format!("{dialect} {DEFINITIONS} -S {WARNING} {file}")));
    let copying = Some(Copying::CFamily {
        dialect: if file.ends_with(".c") { Dialect::C } else { Dialect::Cpp },
        reading: words(&format!("{dialect} -w {DEFINITIONS}")),
        linking: words(&format!("-o {EXECUTABLE} {linking}")),
    });
    Ok(Recipe { sanitizing_arguments, warning_arguments, copying, reads_elsewhere, is_childless, ..recipe })
}
