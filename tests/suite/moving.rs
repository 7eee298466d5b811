//! A history goes to another computer, and old solutions come into it.

use std::fs;

use serde_json::Value;

use crate::learner::{Learner, version_1};
use crate::support::{has, project};

fn export_of(learner: &Learner) -> String {
    learner.run("history --export out.json").ok();
    let path = learner.0.path().join("out.json");
    let text = fs::read_to_string(&path).unwrap();
    fs::remove_file(path).unwrap();
    text
}

fn import(learner: &Learner, bytes: &[u8]) -> crate::support::Ran {
    fs::write(learner.0.path().join("in"), bytes).unwrap();
    learner.run("history --import in")
}

#[test]
fn a_store_of_each_version_moves_whole_and_only_once() {
    for version in 1..=4 {
        let store = fs::read(project(&format!("tests/stores/version-{version}.sqlite3"))).unwrap();
        let old = Learner::new();
        fs::write(old.store(), &store).unwrap();
        let export = export_of(&old);
        let content = &serde_json::from_str::<Value>(&export).unwrap()["content"];
        let has_some = |part: &str| !content[part].as_array().unwrap().is_empty();
        assert!(has_some("judgements") && (version == 1 || has_some("drafts")), "{export}");
        assert_eq!([has_some("sittings"), has_some("openings")], [version >= 3; 2]);
        for file in [export.as_bytes(), &store] {
            let new = Learner::new();
            import(&new, file).ok();
            assert!(import(&new, file).ok().contains("New judgements: 0. New versions of drafts: 0."));
            assert_eq!(export_of(&new), export, "version {version}");
        }
    }
}

#[test]
fn an_import_keeps_what_was_there() {
    let learner = Learner::new();
    learner.solves("yut").ok();
    import(&learner, &version_1()).ok();
    let problems: Vec<_> = learner.entries("").iter().map(|entry| entry["problem"].clone()).collect();
    assert!(problems.len() == 3 && ["gears", "dice-walk", "yut"].iter().all(|id| problems.contains(&(*id).into())));
}

#[test]
fn a_damaged_foreign_or_newer_file_changes_nothing() {
    let learner = Learner::new();
    learner.solves("gears").ok();
    let (export, before) = (export_of(&learner), fs::read(learner.store()).unwrap());
    let mut newer_store = version_1();
    newer_store[63] = 99;
    for (bytes, cause) in [
        (&export.as_bytes()[..export.len() / 2], "damaged"),
        (export.replace("gears", "teams").as_bytes(), "damaged"),
        (&version_1()[..5000], "damaged"),
        (b"", "not a history"),
        (b"{\"version\": 1}", "not a history"),
        (export.replace("\"version\":1,", "\"version\":2,").as_bytes(), "newer simjudge"),
        (&newer_store, "newer simjudge"),
    ] {
        import(&learner, bytes).refused(2, &[cause]);
        assert!(fs::read(learner.store()).unwrap() == before, "{cause}");
    }
}

#[test]
fn an_export_replaces_no_file() {
    let learner = Learner::new();
    learner.solves("gears").ok();
    fs::write(learner.0.path().join("a.py"), "mine").unwrap();
    learner.run("history --export a.py").refused(2, &["a.py"]);
    assert_eq!(fs::read_to_string(learner.0.path().join("a.py")).unwrap(), "mine");
}

#[test]
fn check_keeps_each_source_once_and_only_when_asked() {
    if !has("gcc") {
        return;
    }
    let (learner, source) = (Learner::new(), fs::read_to_string(project("tests/programs/right/gears.c")).unwrap());
    fs::write(learner.0.path().join("BOJ_14891.c"), &source).unwrap();
    for (words, kept) in [("check .", 0), ("check . --keep", 1), ("check . --keep", 1)] {
        learner.run(words).ok();
        assert_eq!(learner.entries("").len(), kept, "{words}");
    }
    assert_eq!(learner.run("history --source 1").ok(), source);
    assert!(learner.run("list --status solved").ok().starts_with("gears "));
}
