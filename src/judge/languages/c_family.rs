//! C and C++, with GCC, MinGW or Clang.

use super::toolchain::Toolchain;
use super::{EXECUTABLE, Language, Recipe, Word, words};
use crate::error::Result;
use crate::judge::limits::{Allowance, STACK_BYTES};
use crate::judge::source::{Source, Syntax, code_only, pattern};
use crate::text::text;

/// What our stand-in for GCC's `bits/stdc++.h` includes.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex \
    cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator \
    limits list map memory numeric optional queue random regex set sstream stack stdexcept string string_view tuple \
    type_traits unordered_map unordered_set utility valarray variant vector";
const SANITIZING: &str = "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
const MINGW: &str = "winget install BrechtSanders.WinLibs.POSIX.UCRT";

pub const C: Language = Language {
    id: "c",
    extensions: &["c"],
    syntax: Syntax::Braces,
    allowance: Allowance::NONE,
    recipe: |source, _| c_recipe(source),
};

pub const CPP: Language =
    Language { id: "cpp", extensions: &["cpp", "cc", "cxx", "c++"], recipe: |source, _| cpp_recipe(source), ..C };

static C_TOOLS: Toolchain = Toolchain {
    title: "GCC/Clang (C)",
    commands: &["gcc", "clang", "cc"],
    version_flag: "--version",
    sources: [MINGW, "xcode-select --install", "sudo apt install gcc"],
};

static CPP_TOOLS: Toolchain = Toolchain {
    title: "GCC/Clang (C++)",
    commands: &["g++", "clang++", "c++"],
    version_flag: "--version",
    sources: [MINGW, "xcode-select --install", "sudo apt install g++"],
};

fn c_recipe(source: &Source) -> Result<Recipe> {
    let only_in_cpp = pattern(r"#\s*include\s*<(?:\w+|bits/stdc\+\+\.h)>|\busing\s+namespace\b");
    if !only_in_cpp.is_match(&code_only(&source.text, Syntax::Braces)) {
        return recipe(source, "submitted.c", &C_TOOLS, "-std=gnu11");
    }
    let mut recipe = cpp_recipe(source)?;
    recipe.notes.push(text!(
        "The file is C++, so it was compiled as C++. A real judge would refuse it as C.",
        "파일의 내용이 C++이어서 C++로 컴파일했습니다. 실제 채점기에 C로 제출하면 컴파일되지 않습니다."
    ));
    Ok(recipe)
}

fn cpp_recipe(source: &Source) -> Result<Recipe> {
    // `-idirafter` is searched last, so a compiler that has the header uses its own.
    let mut recipe = recipe(source, "submitted.cpp", &CPP_TOOLS, "-std=gnu++17 -idirafter include")?;
    let header = STANDARD_HEADERS.split_whitespace().map(|header| format!("#include <{header}>\n")).collect();
    recipe.files.push(("include/bits/stdc++.h".to_owned(), header));
    Ok(recipe)
}

fn recipe(source: &Source, file: &str, toolchain: &'static Toolchain, dialect: &str) -> Result<Recipe> {
    let compiler = toolchain.find()?;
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
    let common = format!("{dialect} -w -DONLINE_JUDGE -DBOJ {file} -o {EXECUTABLE} {linking}");
    let recipe = Recipe::new(file, &source.text, compiler, &format!("-O2 {common}"), vec![Word::Built(EXECUTABLE)]);
    Ok(Recipe { sanitizing_arguments: Some(words(&format!("{SANITIZING} {common}"))), ..recipe })
}
