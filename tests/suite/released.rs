//! The released command line. These lists only grow. Each problem's `.pins` file holds its seeds and traces.

use serde_json::Value;

use crate::support::{Finish, binary, run, simjudge};

#[test]
fn every_released_flag_is_still_there() {
    let judge = "--view -o --output --save --watch --json --tests --stress --seed --as --pypy --time-limit \
                 --memory-limit --output-limit --budget --fresh --no-history --format -j --jobs";
    for (command, flags) in [
        ("", "-V --version"),
        ("app", "--port --no-open"),
        ("list", "--difficulty --topic --exam --status"),
        ("run", "--format --as --pypy --time-limit --memory-limit --output-limit"),
        ("history", "--json --source --show --export --import"),
        ("check", "--json --markdown --again --keep -j --jobs"),
        ("show", ""),
        ("judge", judge),
        ("view", "-o --output --from --to"),
        ("trace", "--from --to --compact --json"),
        ("solve", "--format"),
        ("gen", "--seed --shape --size --shapes --format --cases"),
        ("validate", "--format"),
        ("export", "--kattis --force --format"),
        ("hint", ""),
        ("solution", ""),
        ("template", "--format"),
        ("review", ""),
        ("doctor", ""),
        ("completions", ""),
    ] {
        let help = run(&format!("{command} --help"), "").ok();
        for flag in flags.split_whitespace().chain(["--lang", "-h", "--help"]) {
            assert!(help.split([' ', ',', '\n']).any(|word| word == flag), "{command} {flag}");
        }
    }
}

#[test]
fn the_first_problems_keep_their_ids_numbers_and_sizes() {
    let list = run("list", "").ok();
    for (id, number, sizes, first_line) in [
        ("dice-walk", "23288", "N=2,M=3,K=4", "2 3 4"),
        ("dice-stamp", "14499", "N=1,M=1,K=4", "1 1 0 0 4"),
        ("gears", "14891", "K=4", "10101100"),
        ("gear-chain", "15662", "T=3,K=4", "3"),
    ] {
        assert!(list.lines().any(|line| line.split_whitespace().take(2).eq([id, number])), "{id}");
        assert_eq!(run(&format!("gen {number} --size {sizes}"), "").ok().lines().next(), Some(first_line));
    }
}

#[test]
fn exit_statuses_keep_their_meanings() {
    let judged = |solved| simjudge("judge gears --").args([binary(), "solve", solved]).finish().status;
    assert_eq!([judged("gears"), judged("dice-walk")], [0, 1]);
    for (words, status) in [("validate gears", 1), ("solve gears", 2), ("trace gears", 2), ("solve", 2), ("list", 0)] {
        assert_eq!(run(words, "x").status, status, "{words}");
    }
}

#[track_caller]
fn assert_fields(object: &Value, fields: &str) {
    for (name, wanted) in fields.split_whitespace().map(|field| field.split_once(':').unwrap()) {
        let kind = match object.get(name) {
            Some(Value::Null) => "null",
            Some(Value::Number(_)) => "number",
            Some(Value::String(_)) => "string",
            Some(Value::Array(_)) => "list",
            Some(Value::Object(_)) => "object",
            _ => "other",
        };
        assert_eq!(kind, wanted, "{name} in {object}");
    }
}

#[test]
fn json_fields_keep_their_names_and_types() {
    let judged = simjudge("judge dice-walk --json --").args([binary(), "list"]).finish().json();
    assert_fields(
        &judged,
        "problem:string format:string verdict:string passed:number total:number further:number time_ms:number memory_bytes:number notes:list \
         file:null compiler_output:null failure:object",
    );
    assert_fields(
        &judged["failure"],
        "test:string input:string expected:string actual:string stderr:string first_wrong_step:number \
         step_caption:string mistakes:list combined_mistakes:list divergence:null not_reset:list lines:list not_tried:list",
    );
    let traced = run("trace gears samples/gears.txt --json --to 0", "").json();
    assert_fields(&traced, "version:number step:number state:object caption:string");
    assert_eq!(traced["version"], 1);
}
