//! A program that is edited or watched changes nothing outside its folder.

use std::fs;
use std::process::Command;

use crate::support::{Finish, has, project, simjudge};

#[test]
fn an_edit_that_would_empty_the_users_file_does_not() {
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes.md");
    fs::write(&notes, "mine").unwrap();
    // An edit may put one of the program's own letters for another, and `io` has the real `open`.
    let start = format!("from io import *\nimport random\nWHITE = 'w'\nopen({notes:?}, 'r').close()\n");
    let right = fs::read_to_string(project("tests/learners/gears.py")).unwrap();
    let line = start.lines().count() + 1 + right.lines().position(|line| line.contains("[6]")).unwrap();
    for start in [start.replace("import random", ""), start] {
        fs::write(folder.path().join("a.py"), start + &right.replacen("[6]", "[5]", 1)).unwrap();
        let judged = simjudge("judge gears a.py --json --budget 3600").current_dir(&folder).finish().json();
        assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");
        assert_eq!(judged["failure"]["lines"], serde_json::json!([line]));
    }
}

/// Each of these would run once an edit turns the condition round. `KEPT` stands for the path of the user's file.
const IN_C: [&str; 4] =
    [r#"fopen("KEPT", "w");"#, r#"remove("KEPT");"#, r#"rename("KEPT", "here");"#, r#"system("echo > KEPT");"#];
const IN_JAVA: [&str; 4] = [
    r#"new java.io.FileWriter("KEPT").close();"#,
    r#"new java.io.PrintStream("KEPT").close();"#,
    r#"java.nio.file.Files.delete(java.nio.file.Paths.get("KEPT"));"#,
    r#"new ProcessBuilder("rm", "KEPT").start().waitFor();"#,
];

#[test]
fn nor_does_one_in_c_or_java() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes.md");
    fs::write(&notes, "mine").unwrap();
    let idle = |ways: [&str; 4]| {
        let kept = notes.to_str().unwrap().replace('\\', "/");
        ways.map(|way| format!("if (k < 0) {{ {} }} ", way.replace("KEPT", &kept))).concat()
    };
    let in_c = [("i >= 0 &&", "i >= 1 &&"), ("    while (k--", &format!("{} while (k--", idle(IN_C)))];
    let in_java = [
        ("face < 6", "face < 5"),
        ("args) {", "args) throws Exception {"),
        ("        while (k--", &format!("{} while (k--", idle(IN_JAVA))),
    ];
    for (tool, problem, base, name, edits) in [
        ("gcc", "gears", "programs/right", "gears.c", &in_c[..]),
        ("javac", "dice-stamp", "learners/java", "DiceStamp.java", &in_java),
    ] {
        if !has(tool) {
            continue;
        }
        let mut text = fs::read_to_string(project(&format!("tests/{base}/{name}"))).unwrap();
        for (old, new) in edits {
            assert!(text.contains(old), "{old}");
            text = text.replace(old, new);
        }
        fs::write(folder.path().join(name), text).unwrap();
        let judged = simjudge(&format!("judge {problem} {name} --json --budget 3600")).current_dir(&folder).finish();
        assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");
        assert_eq!(judged.json()["failure"]["lines"].as_array().unwrap().len(), 1, "the edits were tried");
    }
}

/// Each is tried by itself. `kept` is a file outside the guarded folder, and `new` a name beside it.
const WAYS_OUT: [&str; 20] = [
    "open(kept, 'w')",
    "open('../kept', 'r+b')",
    "io.FileIO(kept, 'a')",
    "pathlib.Path(new).write_text('')",
    "os.open(kept, os.O_WRONLY | os.O_TRUNC)",
    "os.open('kept', os.O_WRONLY | os.O_TRUNC, dir_fd=os.open('..', os.O_RDONLY))",
    "os.remove(kept)",
    "__import__('posix').unlink(path=kept)",
    "os.rename(kept, 'here')",
    "open('here', 'w').close(); os.replace('here', kept)",
    "os.truncate(kept, 0)",
    "os.mkdir(new)",
    "os.mkfifo(new)",
    "os.symlink(kept, 'link'); open('link', 'w')",
    "shutil.rmtree('..')",
    "os.system('true')",
    "subprocess.run(['true'])",
    "os.fork() or os._exit(0)",
    "socket.socket()",
    "__import__('sqlite3').connect(new).execute('create table a (b)')",
];

#[test]
fn the_guard_refuses_every_way_out_and_nothing_else() {
    const SCRIPT: &str = "
import io, os, pathlib, shutil, socket, subprocess, sys
import guard
kept, new = os.path.abspath('../kept'), os.path.abspath('../new')
assert guard.raise_guard()
import datetime, json, random
with open('own', 'w') as own: own.write(open(kept).read())
os.mkdir('folder'); os.rename('own', 'folder/own'); os.remove('folder/own')
assert not guard.refusals, guard.refusals
for way in sys.argv[1:]:
    guard.refusals.clear()
    try: exec(way)
    except (PermissionError, ImportError): pass
    assert guard.refusals, way
";
    for python in ["python3", "pypy3"].into_iter().filter(|python| has(python)) {
        let home = tempfile::tempdir().unwrap();
        let (scratch, kept) = (home.path().join("scratch"), home.path().join("kept"));
        fs::create_dir(&scratch).and(fs::write(&kept, "mine")).unwrap();
        fs::copy(project("crates/toolkit/python/copies/guard.py"), scratch.join("guard.py")).unwrap();
        let ran =
            Command::new(python).args(["-B", "-c", SCRIPT]).args(WAYS_OUT).current_dir(&scratch).output().unwrap();
        assert!(ran.status.success(), "{python}: {}", String::from_utf8_lossy(&ran.stderr));
        assert_eq!((fs::read_to_string(kept).unwrap(), fs::read_dir(&home).unwrap().count()), ("mine".into(), 2));
    }
}
