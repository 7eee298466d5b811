//! The manual says what the program does.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::messages::commands;
use crate::support::{Finish, has, project, run, simjudge};

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(project("docs")).unwrap().map(|file| file.unwrap().path());
    let paths = docs.filter(|path| path.is_file()).chain(["README.md", "README.ko.md"].map(project));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn found(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Runs a pipeline of `echo` and `simjudge`. Gives the last output, or its error if it has none.
fn pipeline(line: &str, folder: &Path, is_korean: bool) -> String {
    line.split(" | ").fold(String::new(), |input, command| {
        if let Some(words) = command.strip_prefix("echo ") {
            return format!("{words}\n");
        }
        let words = command.strip_prefix("simjudge ");
        let words = format!("{} {}", words.expect(command), if is_korean { "--lang ko" } else { "" });
        let ran = simjudge(&words).current_dir(folder).write_stdin(input).finish();
        if ran.out.is_empty() { ran.err } else { ran.out }
    })
}

/// A line of three dots stands for any lines, and times, sizes and the cache's place may vary.
fn as_pattern(shown: &str) -> Regex {
    let varying =
        Regex::new(r#"\d+ ms(?:, \d+ MB)?|"time_ms":\d+,"memory_bytes":\d+|\S*simjudge-replays\S*(?: --lang \w+)?"#)
            .unwrap();
    let line = |line: &str| match line {
        "..." => r"(?s:.*)".to_owned(),
        _ => varying.split(line).map(regex_lite::escape).collect::<Vec<_>>().join(&format!("(?:{varying})")) + "\n",
    };
    Regex::new(&format!(r"\A{}\z", shown.lines().map(line).collect::<String>())).unwrap()
}

/// On Windows, Python ends its lines with CRLF.
#[test]
#[cfg_attr(windows, ignore)]
fn each_command_in_a_console_block_prints_what_is_shown() {
    let mut count = 0;
    for (path, page) in pages() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("samples")).unwrap();
        for sample in fs::read_dir(project("samples")).unwrap().flatten().filter(|entry| entry.path().is_file()) {
            fs::copy(sample.path(), folder.path().join("samples").join(sample.file_name())).unwrap();
        }
        for block in found(r"(?s)```console(\n.*?)\n```", &page) {
            for example in block.split("\n$ ").skip(1).filter(|example| !example.contains(".py") || has("python3")) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = pipeline(line, folder.path(), path.ends_with("README.ko.md"));
                // A block cannot show that output ends in a blank line.
                let printed = printed.strip_suffix("\n\n").map_or(printed.clone(), |lines| format!("{lines}\n"));
                assert!(as_pattern(shown).is_match(&printed), "{path:?}: {line}\n{printed}");
                count += 1;
            }
        }
    }
    assert!(count >= 10, "{count}");
}

#[test]
fn the_korean_guides_first_bug_passes_the_examples_and_its_fix_is_accepted() {
    let (guide, folder) = (fs::read_to_string(project("README.ko.md")).unwrap(), tempfile::tempdir().unwrap());
    let wrong = found(r"(?s)```python\n(.*?)```", &guide).remove(0);
    assert_eq!(wrong, fs::read_to_string(project("samples/wrong_proctors.py")).unwrap());
    let (line, fix) = (found(r"(\d+)번째 줄을 `", &guide).remove(0), found(r"번째 줄을 `(.*?)`", &guide).remove(0));
    let fixed = wrong.replace(wrong.lines().nth(line.parse::<usize>().unwrap() - 1).unwrap().trim(), &fix);
    fs::write(folder.path().join("13458.py"), fixed).unwrap();
    if has("python3") {
        run("run 13458 samples/wrong_proctors.py", "").ok();
        simjudge("judge 13458.py").current_dir(&folder).finish().ok();
    }
}

#[test]
fn the_commands_page_has_each_command_and_option_and_no_other() {
    let page = fs::read_to_string(project("docs/commands.md")).unwrap();
    let helps: String = commands().iter().map(|command| run(&format!("{command} --help"), "").ok()).collect();
    let options = |text: &str| found(r"[ `\[](--[a-z][-a-z]*)", text).into_iter().collect::<BTreeSet<_>>();
    assert_eq!(options(&page), options(&helps));
    assert!(commands().iter().all(|command| page.contains(&format!("`{command}"))));
}

#[test]
fn links_lead_to_files() {
    for (path, page) in pages() {
        for link in found(r"\]\(([^)#:]+)[)#]", &page) {
            assert!(path.parent().unwrap().join(&link).exists(), "{path:?}: {link}");
        }
    }
}
