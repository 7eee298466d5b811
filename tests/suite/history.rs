//! What `judge` keeps, and what `history` and `list` tell of it.

use std::{fs, thread};

use serde_json::Value;

use crate::learner::{Learner, version_1};
use crate::support::{Finish, binary, has, project};

#[test]
fn a_counterexample_is_kept_and_runs_first_next_time() {
    if !has("gcc") {
        return;
    }
    let (learner, right) = (Learner::new(), fs::read_to_string(project("tests/programs/right/gears.c")).unwrap());
    let wrong = right.replace("while (k-- > 0)", "if (k > 9) k--; // 틀림\r\nwhile (k-- > 0)");
    let judge = |source: &str| {
        fs::write(learner.0.path().join("BOJ_14891.c"), source).unwrap();
        learner.run("judge BOJ_14891.c --json --budget 0").json()
    };
    let (first, again) = (judge(&wrong), judge(&wrong));
    assert_eq!(
        (&again["failure"]["test"], &again["failure"]["input"]),
        (&"counterexample-1".into(), &first["failure"]["input"])
    );
    assert!(learner.run("list --status tried").ok().starts_with("gears "));
    let (mended, once_more) = (judge(&right), judge(&right));
    assert_eq!(
        (&mended["notes"][0], &mended["total"]),
        (&"Your last counterexample now passes.".into(), &first["total"])
    );
    assert_eq!(once_more["notes"], Value::Array(Vec::new()));

    let entries = learner.entries("톱니바퀴");
    assert_eq!(entries.iter().map(|entry| &entry["verdict"]).collect::<Vec<_>>(), ["WA", "WA", "AC", "AC"]);
    assert_eq!([&entries[0]["problem"], &entries[0]["file"], &entries[0]["language"]], ["gears", "BOJ_14891.c", "c"]);
    assert_eq!(learner.run("history --source 1").ok(), wrong);
    learner.run("history --source 99").refused(2, &["99"]);
    assert!(learner.entries("yut").is_empty() && learner.run("history").ok().lines().count() == 5);
    assert!(learner.run("list --status solved").ok().ends_with("solved\n"));
    assert!(!learner.run("list --status unsolved").ok().contains("14891"));
}

#[test]
fn nothing_is_stored_when_it_is_off_or_only_read() {
    let learner = Learner::new();
    learner.command("judge yut --no-history --").args([binary(), "solve", "yut"]).finish().ok();
    learner.command("judge yut --").args([binary(), "solve", "yut"]).env("SIMJUDGE_HISTORY", "off").finish().ok();
    assert!(learner.run("history").err.contains("자료 폴더") && learner.run("list").status == 0);
    assert_eq!(fs::read_dir(&learner.0).unwrap().count(), 0);
}

#[test]
fn judges_that_run_at_once_are_all_kept() {
    let learner = Learner::new();
    thread::scope(|scope| {
        (0..8).for_each(|_| drop(scope.spawn(|| learner.run("judge gears --budget 0 -- cargo nothing"))))
    });
    assert_eq!(learner.entries("").len(), 8);
}

#[test]
fn a_store_of_version_1_opens_whole() {
    let learner = Learner::new();
    fs::write(learner.store(), version_1()).unwrap();
    let verdicts = || {
        learner.entries("").iter().map(|entry| format!("{} {}", entry["problem"], entry["verdict"])).collect::<Vec<_>>()
    };
    assert_eq!(verdicts(), [r#""gears" "WA""#, r#""dice-walk" "AC""#]);
    assert_eq!(learner.run("history --source 1").ok(), "print(0)  # 아직 풀지 않음\n");
    assert!(learner.solves("gears").ok().contains("counterexample now passes"));
    assert_eq!(verdicts().len(), 3);
}

#[test]
fn an_older_store_is_read_even_if_it_is_read_only() {
    let learner = Learner::new();
    fs::write(learner.store(), version_1()).unwrap();
    let mut permissions = fs::metadata(learner.store()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(learner.store(), permissions).unwrap();
    assert!(learner.entries("").len() == 2 && fs::read(learner.store()).unwrap() == version_1());
}

#[test]
fn a_store_that_cannot_be_trusted_is_left_alone_and_stops_no_verdict() {
    let edited = |at: usize, bytes: &[u8]| {
        let mut file = version_1();
        file[at..at + bytes.len()].copy_from_slice(bytes);
        file
    };
    // The header holds the version at byte 60, and the owner at 68.
    for (bytes, is_read_only, cause) in [
        (b"my notes".repeat(100), false, "damaged"),
        (b"x".to_vec(), false, "damaged"),
        (version_1()[..5000].to_vec(), false, "damaged"),
        (edited(4096, &[0xff; 600]), false, "damaged"),
        (edited(68, b"else"), false, "not simjudge's"),
        (edited(60, &[0, 0, 0, 99]), false, "newer simjudge"),
        (version_1(), true, "read-only"),
    ] {
        let learner = Learner::new();
        fs::write(learner.store(), &bytes).unwrap();
        let mut permissions = fs::metadata(learner.store()).unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(learner.store(), permissions).unwrap();
        let judged = learner.solves("gears");
        assert!(
            judged.status == 0 && judged.err.contains(cause) && judged.err.contains("history.sqlite3"),
            "{judged:?}"
        );
        assert!(learner.run("list").status == 0 && fs::read(learner.store()).unwrap() == bytes, "{cause}");
    }
}
