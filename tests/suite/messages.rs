//! Help, and both languages.

use std::fs;

use regex_lite::Regex;

use crate::support::{project, run};

fn has_korean(text: &str) -> bool {
    text.chars().any(|c| ('가'..='힣').contains(&c))
}

fn in_korean(words: &str) -> String {
    let ran = run(&format!("{words} --lang ko"), "");
    ran.out + &ran.err
}

pub fn commands() -> Vec<String> {
    let help = run("--help", "").ok();
    let list = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    list.lines()
        .filter_map(|line| Some(line.strip_prefix("  ")?.split(' ').next()?.to_owned()))
        .filter(|name| !name.is_empty())
        .collect()
}

/// A message cannot be made with one language. This finds one whose Korean is not Korean.
#[test]
fn every_message_in_the_source_has_its_korean() {
    let literal = r#""((?:[^"\\]|\\(?s:.))*)""#;
    let pair = Regex::new(&format!(r"(?:text!|Text::new)\(\s*{literal},\s*{literal}")).unwrap();
    let placeholder = Regex::new(r"\{\w+\}").unwrap();
    let unnamed_site = Regex::new("(real|original) judge|(실제|원래) 채점").unwrap();
    let mut count = 0;
    let files = ["src", "crates"].into_iter().flat_map(|folder| walkdir::WalkDir::new(project(folder))).flatten();
    for file in files.filter(|file| file.path().extension().is_some_and(|extension| extension == "rs")) {
        for found in pair.captures_iter(&fs::read_to_string(file.path()).unwrap()) {
            let has_words = placeholder.replace_all(&found[1], "").contains(|c: char| c.is_ascii_lowercase());
            assert!(
                !has_korean(&found[1])
                    && (has_korean(&found[2]) || !has_words || ["ko", "2048 (Easy)"].contains(&&found[2])),
                "{}",
                &found[0]
            );
            assert!(!unnamed_site.is_match(&found[0]), "name the site in {}", &found[0]);
            count += 1;
        }
    }
    assert!(count > 2000, "{count}");
}

#[test]
fn korean_has_its_own_names_for_limits_and_no_particle_that_depends_on_a_number() {
    assert!(in_korean("show cameras").contains("  0 <= 칸 <= 6 "));
    run("solve cameras --lang ko", "1 1\n7\n").refused(2, &["6 이하의 칸("]);
    run("solve operators --lang ko", "3\n1 1 1\n1 0 0 0\n").refused(2, &["2개여야 합니다"]);
}

#[test]
fn each_command_has_an_example_and_a_korean_line_for_each_argument() {
    assert!(commands().len() >= 10);
    for command in commands() {
        assert!(run(&format!("{command} --help"), "").ok().contains(&format!("Examples:\n  simjudge {command}")));
        let help = in_korean(&format!("{command} --help"));
        let arguments = Regex::new(r"(?m)^ {2,6}[-<\[].*(?:\n {7,}.*)*").unwrap();
        assert!(arguments.find_iter(&help).all(|line| has_korean(line.as_str())), "{help}");
    }
}

#[test]
fn help_lists_arguments_in_the_order_that_they_are_typed() {
    let help = run("judge --help", "").ok();
    assert!(["\n  <PROBLEM>", "\n  [SOURCE]", "\n  [COMMAND]"].map(|name| help.find(name).unwrap()).is_sorted());
}

#[test]
fn results_and_errors_come_in_korean() {
    for words in ["list", "show gears", "trace gears samples/gears.txt", "solve gears LICENSE", "solve", "jugde"] {
        assert!(
            has_korean(&in_korean(words))
                && !has_korean(&{
                    let ran = run(words, "");
                    ran.out + &ran.err
                }),
            "{words}"
        );
    }
    assert!(in_korean("solve gears LICENSE").contains("line 1"));
}

#[test]
fn the_locale_is_the_default() {
    use assert_cmd::Command;

    use crate::support::{Finish, binary};
    let list = |locale| Command::new(binary()).args(["show", "gears"]).env_clear().env("LANG", locale).finish().ok();
    assert!(has_korean(&list("ko_KR.UTF-8")) && !has_korean(&list("en_US.UTF-8")));
    assert!(!cfg!(target_os = "linux") || !has_korean(&list("C")));
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = run(&format!("completions {shell}"), "").ok();
        assert!(commands().iter().all(|command| script.contains(command)), "{shell}");
    }
}
