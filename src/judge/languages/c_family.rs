//! C and C++, with GCC, MinGW or Clang.

use super::toolchain::Toolchain;
use super::{EXECUTABLE, Header, Language, Recipe, Word, words};
use crate::error::Result;
use crate::judge::limits::{Allowance, STACK_BYTES};
use crate::judge::source::{Source, Syntax, code_only, pattern};
use crate::text::text;

/// What our stand-in for GCC's `bits/stdc++.h` includes.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex \
    cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator \
    limits list map memory numeric optional queue random regex set sstream stack stdexcept string string_view tuple \
    type_traits unordered_map unordered_set utility valarray variant vector";
const ALL_HEADERS: &str = "bits/stdc++.h";
const COMMON: &str = "-w -DONLINE_JUDGE -DBOJ";
const SANITIZING: &str = "-g -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// The address sanitizer hangs on macOS 26.4 and later, unless Xcode is as new.
const SANITIZERS: &str = if cfg!(target_os = "macos") { "undefined" } else { "address,undefined" };
/// It would go below the user's own folder, and its linker cannot read a path with Korean letters.
const MINGW: &str = r"winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\mingw";

pub const C: Language = Language {
    id: "c",
    title: "C",
    extensions: &["c"],
    usual_name: "solution.c",
    echo: "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n); }",
    syntax: Syntax::Braces,
    allowance: Allowance::NONE,
    toolchain: &C_TOOLS,
    recipe: |source, _| c_recipe(source),
};

pub const CPP: Language = Language {
    id: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    usual_name: "solution.cpp",
    echo: "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }",
    toolchain: &CPP_TOOLS,
    recipe: |source, _| cpp_recipe(source),
    ..C
};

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
    let note = text!(
        "The file is C++, so it was compiled as C++. A real judge would refuse it as C.",
        "파일의 내용이 C++이어서 C++로 컴파일했습니다. 실제 채점기에 C로 제출하면 컴파일되지 않습니다."
    );
    recipe.newer.iter_mut().for_each(|newer| newer.notes.push(note.clone()));
    recipe.notes.push(note);
    Ok(recipe)
}

fn cpp_recipe(source: &Source) -> Result<Recipe> {
    // Older compilers know C++20 only by this name.
    let mut newer = in_dialect(source, "-std=gnu++2a")?;
    newer.notes.push(text!(
        "The program needs C++20, and was compiled as that. A judge that has only C++17 would refuse it.",
        "C++20 기능을 쓰고 있어 C++20으로 컴파일했습니다. C++17까지만 지원하는 채점기에서는 컴파일되지 않습니다."
    ));
    let dialect = "-std=gnu++17";
    let arguments = words(&format!("-O2 {dialect} {COMMON} -x c++-header"));
    let header = source.text.contains(ALL_HEADERS).then_some(Header { name: ALL_HEADERS, arguments });
    Ok(Recipe { newer: Some(Box::new(newer)), header, ..in_dialect(source, dialect)? })
}

fn in_dialect(source: &Source, dialect: &str) -> Result<Recipe> {
    // `-idirafter` is searched last, so a compiler that has the header uses its own.
    let mut recipe = recipe(source, "submitted.cpp", &CPP_TOOLS, &format!("{dialect} -idirafter include"))?;
    let header = STANDARD_HEADERS.split_whitespace().map(|header| format!("#include <{header}>\n")).collect();
    recipe.files.push((format!("include/{ALL_HEADERS}"), header));
    Ok(recipe)
}

/// Anything but a plain name in angle brackets may be a file of the user's.
fn includes_own_file(source: &Source) -> bool {
    let (inclusion, of_the_system) =
        (pattern(r"#\s*(?:include|import|embed)\w*(.*)"), pattern(r"^\s*<\w[\w+]*(?:/[\w+]+)*(?:\.h)?>"));
    inclusion.captures_iter(&source.text).any(|found| !of_the_system.is_match(&found[1]))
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
    let common = format!("{dialect} {COMMON} {file} -o {EXECUTABLE} {linking}");
    let recipe = Recipe::new(file, &source.text, compiler, &format!("-O2 {common}"), vec![Word::Built(EXECUTABLE)]);
    let sanitizing_arguments = Some(words(&format!("{SANITIZING} -fsanitize={SANITIZERS} {common}")));
    Ok(Recipe { sanitizing_arguments, reads_elsewhere: includes_own_file(source), ..recipe })
}

#[test]
fn the_stand_in_names_only_real_headers() {
    let (Ok(source), Ok(folder)) = (Source::new("a.cpp", b""), tempfile::tempdir()) else { unreachable!() };
    let Ok(recipe) = cpp_recipe(&source) else { return eprintln!("SKIPPED: the test that needs g++") };
    let path = folder.path().join("stand-in.cpp");
    std::fs::write(&path, &recipe.files[1].1).unwrap();
    assert!(recipe.compiler.ask(&["-std=gnu++17", "-M", path.to_str().unwrap()]).is_some());
}
