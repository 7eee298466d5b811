//! `gen`, `validate` and `export`.

use std::fs;

use crate::support::{Finish, run, simjudge};

#[test]
fn a_seed_and_a_shape_choose_the_input() {
    let generated = |options: &str| run(&format!("gen dice-walk --size N=6,M=7 {options}"), "").ok();
    assert_eq!(generated("--seed 5"), generated("--seed 5"));
    assert_ne!(generated("--seed 5"), generated("--seed 6"));
    assert!(generated("--shape largest-score").ends_with("\n9 9 9 9 9 9 9\n"));
    assert!(generated("--shapes").contains("winding"));
}

#[test]
fn a_size_past_the_official_limit_is_for_solve_and_not_valid() {
    let input = run("gen gear-chain --shape all-meshing --size T=5000,K=4e4", "").ok();
    assert_eq!(input.lines().count(), 45_002);
    assert!(run("solve gear-chain", &input).ok().trim().parse::<u32>().is_ok());
    run("validate gear-chain", &input).refused(1, &["line 1", "5000", "1000"]);
}

#[test]
fn impossible_requests_are_refused() {
    run("gen gears --shape rnadom", "").refused(2, &["\"random\""]);
    run("gen gears --size T=5", "").refused(2, &["\"T\"", "K"]);
    run("gen gears --size K=1e18", "").refused(2, &["at most"]);
    run("gen fireballs --size K=1001", "").refused(2, &["from 1 to 1000"]);
    run("gen fireballs --size N=4,M=17", "").refused(2, &["M = 17"]);
    run("gen yut --size N=4", "").refused(2, &["no size"]);
    run("gen dice-walk --size N=20000,M=20000", "").refused(2, &["100000000"]);
}

#[test]
fn validate_names_the_line_of_a_flaw_in_the_layout() {
    run("validate dice-walk", "2 2 1\n1 1 \n1 1\n").refused(1, &["line 2"]);
    run("validate dice-walk", "2 2 1\n1 1\n1 1").refused(1, &["line 3"]);
    run("validate dice-stamp", "2 1 1 0 1\n0\n4\n1\n").refused(1, &["line 3", "start cell"]);
    run("validate dice-stamp", "3 1 0 0 1\n4\n\n0\n\n0\n1\n").refused(1, &["line 2", "start cell"]);
    run("validate dice-stamp", "2 1 1 0 1 0 4 1").refused(1, &["line 1", "start cell"]);
    run("validate dice-walk nowhere.txt", "").refused(2, &["nowhere.txt"]);
}

#[test]
fn export_writes_pairs_and_overwrites_only_when_told() {
    let folder = tempfile::tempdir().unwrap();
    let export = |options: &str| simjudge(&format!("export gears out {options}")).current_dir(&folder).finish();
    let path = |name: &str| folder.path().join("out").join(name);
    export("").ok();
    assert!(fs::read_dir(path("")).unwrap().count() >= 120);
    let answer = run("solve gears", fs::read(path("001-random.in")).unwrap()).ok();
    assert_eq!(fs::read_to_string(path("001-random.out")).unwrap(), answer);

    for name in ["000-example-1.in", "000-example-1.out", "000-example-2.in", "000-example-2.out", "001-random.in"] {
        fs::remove_file(path(name)).unwrap();
    }
    fs::write(path("001-random.out"), "mine").unwrap();
    export("").refused(2, &["001-random.out", "--force"]);
    assert!(!path("001-random.in").exists());
    assert_eq!(fs::read_to_string(path("001-random.out")).unwrap(), "mine");
    export("--force").ok();
    assert_eq!(fs::read_to_string(path("001-random.out")).unwrap(), answer);

    export("--kattis").ok();
    assert_eq!(fs::read_to_string(path("data/secret/001-random.ans")).unwrap(), answer);
    assert!(path("data/sample/2.in").exists());
}

#[test]
fn a_size_that_is_asked_for_is_kept_and_the_others_make_room() {
    let input = run("gen fireballs --shape crowded --size M=2500,N=50", "").ok();
    assert!(input.starts_with("50 2500 ") && input.lines().count() == 2501);
    assert!(run("gen fireballs --size M=2500", "").ok().starts_with("50 2500 "));
}
