//! `trace`, and what `view` does before a browser takes over. `tests/browser` has the rest.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Finish, run, simjudge};

fn records(words: &str, input: &str) -> Vec<Value> {
    run(&format!("trace {words} --json"), input).ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_walk_is_traced_from_step_zero() {
    let records = records("dice-walk", "2 2 2\n5 7\n5 6\n");
    assert_eq!(records.iter().map(|record| record["step"].as_u64().unwrap()).collect::<Vec<_>>(), [0, 1, 2]);
    let die = json!({"top": 2, "bottom": 5, "north": 3, "south": 4, "east": 1, "west": 6});
    let state = json!({"row": 1, "column": 1, "heading": "east", "die": die, "cell": 6, "bounced": true,
        "region_size": 1, "points": 6, "score": "13"});
    assert_eq!((&records[2]["version"], &records[2]["state"]), (&json!(1), &state));
}

#[test]
fn a_scent_has_a_legend_and_a_ladder_that_cannot_be_rigged_says_its_answer() {
    let sea = format!("3 2 3  0 0 0  2 0 0  0 1 0  1 3 {}", "1 2 3 4 ".repeat(8));
    let scents = run("trace shark-scents --from 1 --to 1", sea).ok();
    assert!(scents.contains("#2 3 a scent: # and its shark"), "{scents}");
    let ladder = records("ladder", "2 1 1\n1 1\n");
    assert!(ladder[0]["caption"].as_str().unwrap().ends_with("so the answer is -1."));
}

#[test]
fn an_ignored_command_is_a_step() {
    let records = records("dice-stamp", "1 2 0 0 2\n0 4\n3 1\n");
    let die = json!({"top": 0, "bottom": 4, "north": 0, "south": 0, "east": 0, "west": 0});
    let state = json!({"command": 1, "ignored": false, "row": 0, "column": 1, "die": die, "cell": 0, "printed": 0,
        "board": [[0, 0]], "board_origin": [0, 0]});
    assert_eq!((records.len(), &records[1]["state"]["ignored"], &records[2]["state"]), (3, &json!(true), &state));
}

#[test]
fn gears_are_traced_with_their_turns() {
    let input = "3\n00100001\n01000000\n00000000\n1\n1 1\n";
    let state = json!({"command": {"gear": 1, "direction": 1}, "first_gear": 1,
        "gears": ["10010000", "10000000", "00000000"], "turns": [1, -1, 0], "score": "2"});
    assert_eq!(records("gear-chain", input)[1]["state"], state);
    assert_eq!(run("trace gear-chain --compact --from 1", input).ok(), "1 10010000 10000000 00000000\n");
}

#[test]
fn a_window_at_the_last_of_a_quintillion_steps_holds_the_answer() {
    let input = run("gen dice-walk --size N=20,M=20,K=1e18", "").ok();
    let records = records("dice-walk --from 999999999999999999", &input);
    assert_eq!((records.len(), &records[1]["step"]), (2, &json!("1000000000000000000")));
    assert_eq!(records[1]["state"]["score"], run("solve dice-walk", input).ok().trim());
}

#[test]
fn a_window_is_part_of_the_whole_trace() {
    for id in ["dice-walk", "dice-stamp", "gears", "gear-chain"] {
        let words = format!("{id} samples/{id}.txt");
        assert_eq!(records(&format!("{words} --from 2 --to 3"), ""), records(&words, "")[2..=3]);
        run(&format!("trace {words} --from 500"), "").refused(2, &["past the last step"]);
        run(&format!("view {words} --from 3 --to 2"), "").refused(2, &["--from 3", "--to 2"]);
    }
}

#[test]
fn the_largest_pages_stay_under_two_megabytes() {
    let folder = tempfile::tempdir().unwrap();
    for (id, options) in [
        ("dice-walk", "--size N=20,M=20,K=1000 --shape tour"),
        ("dice-stamp", "--size N=20,M=20,K=1000 --shape sweep"),
        ("gear-chain", "--size T=1000,K=1000 --shape all-meshing"),
        ("gear-chain", "--size T=1000,K=1000 --shape long-runs"),
    ] {
        let input = run(&format!("gen {id} {options}"), "").ok();
        let ran = simjudge(&format!("view {id} -o page.html")).current_dir(&folder).write_stdin(input).finish();
        assert_eq!((ran.status, &*ran.err), (0, ""));
        assert!(fs::metadata(folder.path().join("page.html")).unwrap().len() < 2_000_000);
    }
}

#[test]
fn a_page_for_a_long_run_says_that_it_is_a_window_and_spares_its_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), "2 2 1000000 1 2 3 4").unwrap();
    let view = |page| simjudge(&format!("view dice-walk in.txt -o {page}")).current_dir(&folder).finish();
    view("page.html").refused(0, &["steps 0 to 2000"]);
    view("in.txt").refused(2, &["overwritten"]);
}

#[test]
fn a_step_has_a_state_for_each_phase() {
    let input = "4 2 1\n1 1 7 1 2\n1 3 9 1 6\n";
    let records = records("fireballs", input);
    let phases = records[1]["phases"].as_array().unwrap();
    let told: Vec<_> = phases.iter().map(|phase| json!([phase["id"], phase["state"]["mass"]])).collect();
    assert_eq!(told, [json!(["fly", 16]), json!(["split", 12])]);
    assert_eq!((&records[0]["phases"], &phases[1]["state"]), (&json!([]), &records[1]["state"]));
    let drawn = run("trace fireballs --from 1", input).ok();
    assert!(
        ["== Step 1: Fly ==", "[7/1> 9/1<]*", "== Step 1: Merge and split =="]
            .map(|part| drawn.find(part).unwrap())
            .is_sorted()
    );
}

#[test]
fn a_search_is_traced_along_one_best_solution() {
    let last = records("operators", "3\n1 8 2\n1 0 1 0\n").pop().unwrap();
    assert_eq!(last["state"], json!({"signs": ["+", "*"], "left": [0, 0, 0, 0], "value": 18}));
}

#[test]
fn walls_stacks_and_whole_boards_are_drawn_as_text() {
    let room = run("trace heaters --to 0", "2 2 1 1 0 0 5 2 2 1 0 2 1 1").ok();
    assert!(room.contains("1 | 0[H>]     0\n  |-------\n2 |   0   |   0*\n"), "{room}");
    assert!(run("show stacking-game", "").ok().contains("r[3v 2^ 1>]"));
    let grid = run("trace fireballs --to 0", "50 1 1 50 50 8 9 3").ok();
    assert!(grid.lines().any(|line| line.starts_with("50 |") && line.trim_end().ends_with("[8/9v>]")), "{grid}");
}
