//! Java, under whatever package and class names the file uses.

use std::fs;
use std::path::Path;

use super::java_classes::{RUNNER, can_share_a_jvm};
use super::tools::Tools;
use super::{Copying, Recipe, Setup, Warming, Word, plain, words};
use base::error::Result;
use base::text::{Text, text};
use judge::Source;
use judge::limits::{Limits, MEGABYTE};
use toolkit::syntax::{JavaOutline, Parsed};

const COMPILING: &str = "-J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 \
    -encoding UTF-8 -nowarn -proc:none -cp . -d .";
const RUNNING: &str = "-Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -Dstderr.encoding=UTF-8 -Duser.language=en -Duser.country=US -DONLINE_JUDGE=1 -DBOJ=1 -cp";
/// Each run's classes are new, so the optimising compiler only wastes time on them. A small nursery stays in the cache.
const SERVING: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-Xmn16m"];
/// The JVM does not start with much less.
const LEAST_HEAP_MEGABYTES: u64 = 16;

pub const JAVA: Setup = Setup {
    echo: "class Main { public static void main(String[] a) { System.out.print(new java.util.Scanner(System.in).next()); } }",
    grammar: tree_sitter_java::LANGUAGE,
    tools: &TOOLS,
    recipe,
};

static TOOLS: Tools = Tools {
    title: "JDK (Java)",
    commands: &["javac"],
    version_flag: "-version",
    sources: ["winget install Microsoft.OpenJDK.21", "brew install --cask temurin", "sudo apt install default-jdk"],
};

fn recipe(source: &Source, parsed: &Parsed, limits: &Limits) -> Result<Recipe> {
    let compiler = TOOLS.find()?;
    // The first `java` on the PATH may be older than the compiler.
    let beside = fs::canonicalize(&compiler.path).map(|path| path.with_file_name("java"));
    let runtime = if cfg!(windows) { Some(compiler.path.with_file_name("java.exe")) } else { beside.ok() };
    let runtime =
        runtime.filter(|path| path.is_file()).or_else(|| which::which("java").ok()).ok_or_else(|| TOOLS.missing())?;

    let as_java_8 = as_java_8(&runtime);

    let outline = JavaOutline::new(&source.text, parsed);
    let (notes, classes) = (notes(&outline), classes(&outline));
    let entry: Vec<_> = outline.package.iter().chain(&outline.entry).map(String::as_str).collect();

    let heap = (limits.memory / MEGABYTE).max(LEAST_HEAP_MEGABYTES);
    let mut launch = vec![plain(runtime), plain(format!("-Xmx{heap}m"))];
    launch.extend(RUNNING.split_whitespace().map(plain));
    launch.push(Word::WayToBuild);
    let machine = [&launch[..], &SERVING.map(plain)].concat();
    let serving = [&machine[..], &[plain(RUNNER), Word::WayToBuild, plain(entry.join("."))]].concat();
    let copying = outline.entry.clone().map(|entry| Copying::Java { machine, package: outline.package.clone(), entry });
    let warming = Some(Warming { launch: serving, suits: can_share_a_jvm });
    launch.push(plain(entry.join(".")));

    let file = format!("{}.java", outline.file_stem);
    let flaw = outline.entry.is_none().then(|| {
        text!(
            "no class has the method `public static void main(String[] args)`",
            "`public static void main(String[] args)` 메서드가 있는 클래스가 없습니다"
        )
    });
    let mut recipe = Recipe::new(&file, &outline.text, compiler, &format!("{COMPILING} {file} {RUNNER}.java"), launch);
    recipe.files.push((format!("{RUNNER}.java"), include_str!("SimjudgeRunner.java").to_owned()));
    let recipe = Recipe { warming, copying, stand_ins: outline.stand_ins, notes, classes, flaw, ..recipe };

    let mut newer = recipe.clone();
    newer.notes.push(text!(
        "The program needs a newer Java than 8, as for var, a record, List.of or a main outside a class. A judge with an older Java would refuse it.",
        "var, record, List.of, 클래스 밖의 main처럼 Java 8에 없는 기능을 쓰고 있습니다. 예전 버전의 Java를 쓰는 채점기에서는 컴파일되지 않습니다."
    ));
    let arguments = [words(as_java_8), recipe.arguments].concat();
    Ok(Recipe { arguments, newer: Some(Box::new(newer)), ..recipe })
}

/// `--release` also checks the library, but only a JDK with modules knows it.
fn as_java_8(runtime: &Path) -> &'static str {
    let has_modules = runtime.ancestors().nth(2).is_some_and(|home| home.join("lib/modules").is_file());
    if has_modules { "--release 8" } else { "-source 8 -target 8" }
}

fn notes(outline: &JavaOutline) -> Vec<Text> {
    let mut notes = Vec::new();
    if outline.package.is_some() {
        notes.push(text!(
            "The file has a package line. A judge such as Baekjoon would refuse it.",
            "파일에 package 줄이 있습니다. 백준 같은 채점 사이트에 제출할 때는 지워야 합니다."
        ));
    }
    notes
}

/// By the user's own names.
fn classes(outline: &JavaOutline) -> Vec<String> {
    let own = |name: String, (stand_in, own): &(String, String)| name.replace(stand_in, own);
    let names = outline.entry.iter().chain([&outline.file_stem]);
    names.map(|class| outline.stand_ins.iter().fold(class.clone(), own)).collect()
}
