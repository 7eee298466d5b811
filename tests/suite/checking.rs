//! `check`, on a study group's repository.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Finish, Ran, has, project, simjudge};

fn repository(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join("study").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn check(folder: &TempDir, words: &str) -> Ran {
    let mut command = simjudge(&format!("check {words}"));
    command.env("SIMJUDGE_CACHE", folder.path().join("cache")).env("SIMJUDGE_DATA", folder.path().join("data"));
    command.env_remove("SIMJUDGE_HISTORY").current_dir(folder.path().join("study")).finish()
}

fn gears() -> String {
    fs::read_to_string(project("tests/programs/right/gears.c")).unwrap()
}

#[test]
fn each_file_gets_a_verdict_or_a_reason() {
    if !has("gcc") {
        return;
    }
    let (right, wrong) = (gears(), gears().replace("= -turns", "= turns"));
    let folder = repository(&[
        ("mina/week1/BOJ_14891.c", &right),
        ("mina/week1/BOJ_1000.c", ""),
        ("mina/README.md", ""),
        ("지수/톱니바퀴.c", &wrong),
        ("지수/14499.c", "half a program"),
        ("지수/3190.kt", ""),
        ("지수/14888.py", "\0"),
        (".git/14891.c", ""),
    ]);
    let objects: Vec<Value> =
        check(&folder, ". --json").out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let told = |object: &Value| {
        format!(
            "{} {} {}",
            object["member"],
            object["problem"],
            object["verdict"].as_str().or(object["reason"].as_str()).unwrap()
        )
    };
    let expected = [
        "\"mina\" null its problem is not in the set",
        "\"mina\" \"gears\" AC",
        "\"지수\" \"dice-stamp\" CE",
        "not source text",
        "\"지수\" \"snake\" its language is not supported",
        "\"지수\" \"gears\" WA",
    ];
    assert!(
        objects.len() == 6 && objects.iter().zip(expected).all(|(object, words)| told(object).contains(words)),
        "{objects:?}"
    );
    let table = check(&folder, ".");
    assert!(
        table.status == 1 && table.out.lines().any(|line| line.starts_with("14891") && line.ends_with("AC    WA")),
        "{table:?}"
    );
    assert_eq!([check(&folder, "mina").status, check(&folder, "mina/week1/BOJ_1000.c").status], [0, 1]);
    check(&folder, "nowhere").refused(2, &["nowhere"]);
    assert!(!folder.path().join("data").exists());
}

#[test]
#[cfg(unix)]
fn an_unchanged_file_is_not_run_again() {
    if !has("gcc") {
        return;
    }
    let folder = repository(&[("a/14891.c", "")]);
    let (source, marker) = (folder.path().join("study/a/14891.c"), folder.path().join("ran"));
    let program = format!("#include <stdio.h>\nint main() {{ fopen({marker:?}, \"w\"); }}");
    let runs =
        |options: &str| check(&folder, &format!(". {options}")).out.contains("WA") && fs::remove_file(&marker).is_ok();
    fs::write(&source, &program).unwrap();
    assert_eq!([runs(""), runs(""), runs("--again")], [true, false, true]);
    fs::write(&source, program + "\n").unwrap();
    assert!(runs(""));
}

#[test]
#[cfg(unix)]
fn names_stay_text_and_links_are_not_followed() {
    let folder = repository(&[("a|b`@all <img>\n\u{1b}[2J/14891.kt", "")]);
    std::os::unix::fs::symlink(project("tests/programs/right/gears.c"), folder.path().join("study/15662.c")).unwrap();
    let (plain, markdown) = (check(&folder, ".").out, check(&folder, ". --markdown").out);
    assert!(plain.contains("it is a link") && !plain.contains('\u{1b}'), "{plain}");
    assert!(markdown.starts_with(r"|  | `` a\|b`@all <img>\n\u{1b}[2J `` | `study` |"), "{markdown}");
}
