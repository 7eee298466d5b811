//! The exam's format in the commands that read and write inputs. `tests/programs/cases/exam.toml` judges programs.

use std::fs;

use crate::support::{Finish, binary, has, run, simjudge};

const TWO_CASES: &str = "2\n1\n1 10\n2\n2 7\n1 3\n";

#[test]
fn each_answer_has_its_number() {
    assert_eq!(run("solve consultations --format exam", TWO_CASES).ok(), "#1 10\n#2 7\n");
    run("validate consultations --format exam", TWO_CASES).ok();
    assert_eq!(run("validate consultations", TWO_CASES).status, 1);
}

#[test]
fn a_bad_input_is_refused_with_its_case() {
    let solve = |input: &str| run("solve consultations --format exam", input);
    solve(&TWO_CASES.replacen('2', "3", 1)).refused(2, &["case 3 of 3"]);
    solve(&TWO_CASES.replace("2 7", "2 x")).refused(2, &["line 5", "case 2 of 2"]);
    solve(&TWO_CASES.replacen('2', "1", 1)).refused(2, &["line 4"]);
    solve("1001\n").refused(2, &["number of cases, from 1 to 1000"]);
}

#[test]
fn every_problem_generates_cases_that_it_accepts_and_answers() {
    for problem in simjudge::problems().map(|problem| problem.id()) {
        let input = run(&format!("gen {problem} --format exam --cases 2"), "").ok();
        run(&format!("validate {problem} --format exam"), &input).ok();
        let answer = run(&format!("solve {problem} --format exam"), &input).ok();
        assert!(answer.starts_with("#1 ") && answer.contains("\n#2 "), "{problem}: {answer}");
    }
}

#[test]
fn a_command_is_recognised_and_a_given_format_is_held_to() {
    let judge = |options: &str| {
        let mut command = simjudge(&format!("judge gears --json --budget 0 {options} --"));
        let judged = command.args([binary(), "solve", "gears", "--format", "exam"]).finish().json();
        format!("{} {}", judged["format"], judged["verdict"])
    };
    assert_eq!([judge(""), judge("--format plain")], [r#""exam" "AC""#, r#""plain" "RE""#]);
}

#[test]
fn an_export_has_the_sample_cases_of_the_room() {
    let folder = tempfile::tempdir().unwrap();
    simjudge("export gears . --format exam").current_dir(&folder).finish().ok();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("000-example-1.in").starts_with("10\n"));
    assert_eq!(run("solve gears --format exam", read("000-example-1.in")).ok(), read("000-example-1.out"));
}

#[test]
fn each_template_builds_and_is_taken_for_its_format() {
    for (language, file, tool) in [("python", "a.py", "python3"), ("cpp", "a.cpp", "g++"), ("java", "a.java", "javac")]
    {
        for format in ["plain", "exam"].into_iter().filter(|_| has(tool)) {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(file), run(&format!("template {language} --format {format}"), "").ok())
                .unwrap();
            let judged =
                simjudge(&format!("judge teams {file} --json --budget 0")).current_dir(&folder).finish().json();
            assert_eq!([&judged["verdict"], &judged["format"]], ["WA", format], "{judged}");
            assert!(!judged["notes"].to_string().contains("class is named"), "{judged}");
        }
    }
}
