//! `solve`, `list` and `show`.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use crate::support::{plain_command, project, run};

fn lines(input: &str) -> String {
    input.replace('/', "\n") + "\n"
}

fn sample(id: &str) -> String {
    fs::read_to_string(project(&format!("samples/{id}.txt"))).unwrap()
}

const IDS: [&str; 4] = ["dice-walk", "dice-stamp", "gears", "gear-chain"];

#[test]
fn small_inputs_get_the_answers_worked_on_paper() {
    for (problem, input, answer) in [
        ("dice-walk", "2 2 3/3 8/9 5", "21\n"),
        ("23288", "2 2 2/5 7/5 6", "13\n"),
        ("dice-walk", "2 2 1/6 6/6 3", "18\n"),
        ("dice-walk", "2 3 2/1 2 1/1 1 1", "7\n"),
        ("dice-stamp", "1 2 0 1 1/1 0/2", "0\n"),
        ("14499", "1 1 0 0 1/0/1", ""),
        ("dice-stamp", "1 4 0 0 3/0 5 6 7/1 1 1", "0\n0\n5\n"),
        ("gears", "00000000/10000000/00100000/01000000/1/3 1", "10\n"),
        ("14891", "10000000/11111111/00000001/00000010/1/1 1", "6\n"),
        ("gears", "00000010/00000001/11111111/00000001/1/1 -1", "4\n"),
        ("15662", "2/10001001/00000010/1/2 1", "0\n"),
        ("fireballs", "4 2 1/1 1 7 1 2/1 3 9 1 6", "12\n"),
        ("heaters", "2 2 2/1 5/0 0/0", "1\n"),
        ("cubing", "1/2/F+/U+", "gww\ngww\ngww\n"),
        ("operators", "5/100 100 100 100 10/0 0 4 0", "1000000000\n1000000000\n"),
        ("operators", "3/1 8 2/0 1 0 1", "-2\n-3\n"),
    ] {
        assert_eq!(run(&format!("solve {problem}"), lines(input)).ok(), answer, "{input}");
    }
}

#[test]
fn a_score_past_64_bits_is_exact() {
    // Each move scores 9 x 4.
    assert_eq!(run("solve dice-walk -", lines("2 2 1000000000000000000/9 9/9 9")).ok(), "36000000000000000000\n");
}

#[test]
fn input_as_people_bring_it_gives_the_clean_answer() {
    for problem in simjudge::problems() {
        let id = problem.id();
        let clean = if IDS.contains(&id) { sample(id) } else { problem.generate(1).to_string() };
        let utf16 = |to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{feff}{}", clean.replace('\n', "\r\n")).encode_utf16().flat_map(to_bytes).collect()
        };
        let texts = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{feff}{clean}"),
            format!("\n\n{}", clean.replace('\n', "\n\n")),
            clean.replace(' ', "\t ").replace('\n', "  \n\t"),
            clean.trim_end().to_owned(),
            clean.replace('\n', " "),
            clean.replace(' ', "\u{a0}").replace('\n', "\u{200b}\n").replace('-', "\u{2212}"),
        ];
        let answer = run(&format!("solve {id}"), &clean).ok();
        run(&format!("validate {id}"), &clean).ok();
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        {
            assert_eq!(run(&format!("solve {id}"), &bytes).ok(), answer, "{bytes:?}");
            run(&format!("validate {id}"), &bytes).refused(1, &["line "]);
        }
    }
}

#[test]
fn bad_input_is_refused_with_its_line_and_its_text() {
    let four = "00000000/00000000/00000000/00000000";
    for (problem, input, words) in [
        ("dice-walk", "", &["line 1"][..]),
        ("dice-walk", "2 2 1/1 1", &["line ", "expected"]),
        ("dice-walk", "2 3 1/1 2/3 4 5 6", &["line 2"]),
        ("dice-walk", "2 2 1/1 2 3/4", &["line 2", "3"]),
        ("dice-walk", "2 2 1/1 2/3 0", &["line 3", "\"0\"", "from 1 to 9"]),
        ("dice-walk", "2 1 1/1/1", &["line 1", "\"1\""]),
        ("dice-walk", "2 2 99999999999999999999999/1 1/1 1", &["line 1", "99999999999"]),
        ("dice-walk", "Input 1/2 2 1/1 1/1 1", &["line 1", "Input"]),
        ("dice-walk", "2 2 1/1 1/1 1/77", &["line 4", "77"]),
        ("dice-walk", "20000 20000 1", &["line 1", "100000000"]),
        ("dice-stamp", "1 2 0 2 1/0 0/1", &["line 1", "\"2\""]),
        ("dice-stamp", "1 2 0 0 2/0 0/1 5", &["line 3", "\"5\""]),
        ("gears", &format!("{four}/1/0 1"), &["line 6", "\"0\"", "from 1 to 4"]),
        ("gears", &format!("{four}/1/1 0"), &["line 6", "\"0\"", "1 or -1"]),
        ("gears", "00000000/0000000", &["line 2", "\"0000000\"", "eight digits"]),
        ("gear-chain", "10000001", &["line 1", "10000000"]),
        ("fireballs", "4 0 1001", &["line 1", "\"1001\"", "from 1 to 1000"]),
        ("fireballs", "4 17 1", &["line 1", "\"17\"", "from 0 to 16"]),
        ("fireballs", "4 1 1/5 1 1 1 0", &["line 2", "\"5\"", "from 1 to 4"]),
        ("fireballs", "4 2 1/1 1 1 1/2 2 1 1 0", &["line 2", "a direction"]),
        ("fireballs", "4 2 1/2 3 1 1 0//2 3 1 1 0", &["line 4", "(2, 3)", "taken"]),
        ("heaters", "2 2 1/0 1/5 0/0", &["line 2", "(1, 2)", "out of the room"]),
        ("heaters", "2 2 1/1 0/0 0/0", &["line 3", "a watched cell"]),
        ("heaters", "2 2 1/1 0/5 0/1/1 1 1", &["line 5", "in front of a heater"]),
        ("heaters", "2 2 1/1 0/5 0/2/2 1 0/2 1 0", &["line 6", "listed before"]),
        ("heaters", "2 3 1/1 0/5 0 0/0", &["line 2", "too short"]),
        ("heaters", "2 2 1/1 0 0/5 0/0", &["line 2", "too long"]),
        ("cubing", "1/2/U+ u-", &["line 3", "\"u-\"", "U+ U-"]),
        ("cubing", "2/2/U+/1/F+", &["line 4", "\"1\""]),
        ("operators", "3/1 2 3/1 0 0 0", &["line 3", "add up to N - 1 = 2"]),
        ("operators", "6/100 100 100 100 100 1/0 0 4 1", &["line 3", "100 * 100 * 100 * 100 * 100 gives 10000000000"]),
        ("yut", "1 2 3 4 5 1 2 3 4 5 1", &["line 1", "the end of the input"]),
    ] {
        run(&format!("solve {problem}"), lines(input)).refused(2, words);
    }
}

#[test]
fn input_for_the_sibling_problem_says_so() {
    for (index, id) in IDS.into_iter().enumerate() {
        let sibling = IDS[index ^ 1];
        run(&format!("solve {id}"), sample(sibling)).refused(2, &["line ", &format!("input for {sibling}.")]);
    }
}

#[test]
fn unknown_names_and_missing_files_are_named() {
    run("solve dice-wlak", "").refused(2, &["\"dice-walk\""]);
    run("show 232888", "").refused(2, &["232888 is not in the set"]);
    run("solve gears nowhere.txt", "").refused(2, &["nowhere.txt", "no such file"]);
    run("solve gears samples", "").refused(2, &["samples", "folder"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for words in ["trace dice-walk", "gen gears --size K=1e6"] {
        let mut command = plain_command();
        command.args(words.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // `gen` may have closed its input already.
        let _ = child.stdin.take().unwrap().write_all(b"2 2 1000000000000000000 1 2 3 4");
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn every_listed_problem_is_shown_within_a_screens_width() {
    for line in run("list", "").ok().lines() {
        let statement = run(&format!("show {}", line.split(' ').next().unwrap()), "").ok();
        assert!(["LIMITS", "EXAMPLE 1", "EXAMPLE 2"].iter().all(|part| statement.contains(part)));
        assert!(statement.lines().all(|line| line.chars().count() <= 80));
    }
}
