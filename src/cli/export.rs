//! `simjudge export`

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{ArgMatches, ValueHint, value_parser};

use super::{Status, Subcommand, arguments, terminal};
use base::error::{AtPath, Error, Result};
use base::text::{Lang, Text, printable, text};
use engine::{Batch, Case, CaseFormat, Problem, Test};

pub const COMMAND: Subcommand = Subcommand {
    name: "export",
    about: Text::new("Write the judge's tests as files", "채점에 쓰는 테스트를 파일로 저장합니다"),
    examples: &["export gears tests", "export gears package --kattis"],
    arguments: |build| {
        let folder = build.positional("DIR", Text::new("The folder to write in", "저장할 폴더"));
        let kattis = Text::new(
            "Write the data/ folder of an ICPC/Kattis package, and no other part of one",
            "ICPC/Kattis 패키지 가운데 data/ 폴더만 저장합니다",
        );
        vec![
            build.problem(),
            folder.required(true).value_parser(value_parser!(PathBuf)).value_hint(ValueHint::DirPath),
            build.format(),
            build.flag("kattis", kattis),
            build.flag("force", Text::new("Overwrite files of the same names", "이름이 같은 파일을 덮어씁니다")),
        ]
    },
    run,
};

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let problem = arguments::problem(matches)?;
    let folder = arguments::path(matches, "DIR").expect("it is required");
    let files = files(problem, arguments::format(matches).unwrap_or_default(), matches.get_flag("kattis"));
    let mut paths = files.iter().map(|(name, _)| folder.join(name));
    if let Some(taken) = paths.find(|path| !matches.get_flag("force") && path.symlink_metadata().is_ok()) {
        let refusal = text!(
            "this file exists, so nothing was written. --force overwrites it",
            "이미 있는 파일이어서 아무것도 저장하지 않았습니다. 덮어쓰려면 --force를 쓰세요"
        );
        return Err(Error::usage(refusal)).at(&taken);
    }
    for (name, content) in &files {
        let path = folder.join(name);
        let parent = path.parent().expect("it is in the folder");
        fs::create_dir_all(parent).at(parent)?;
        fs::write(&path, content).at(&path)?;
    }
    let (count, folder) = (files.len() / 2, printable(&folder.to_string_lossy()));
    terminal::remark(&text!("Wrote {count} tests to {folder}", "테스트 {count}개를 저장했습니다: {folder}"), lang);
    Ok(Status::Success)
}

/// Names and contents.
fn files(problem: &dyn Problem, format: CaseFormat, kattis: bool) -> Vec<(String, String)> {
    let pairs = |tests: Vec<Test>, folder: &'static str, answer: &'static str| {
        tests.into_iter().flat_map(move |Test { name, case }| {
            [(format!("{folder}{name}.in"), case.text()), (format!("{folder}{name}.{answer}"), case.answer())]
        })
    };
    // Among the tests, the examples sort first.
    let prefix = if kattis { "" } else { "000-example-" };
    let sample = |(number, case): (u8, Arc<dyn Case>)| Test { name: format!("{prefix}{number}"), case };
    let (samples, suite) = match format {
        CaseFormat::Plain => (engine::examples(problem).to_vec(), engine::suite(problem)),
        CaseFormat::Exam => (vec![Batch::samples(problem)], Batch::tests(&engine::suite(problem))),
    };
    let samples = (1..).zip(samples).map(sample).collect();
    if !kattis {
        return pairs([samples, suite].concat(), "", "out").collect();
    }
    pairs(samples, "data/sample/", "ans").chain(pairs(suite, "data/secret/", "ans")).collect()
}
