//! `simjudge history`

use std::io::{self, Write};

use clap::ArgMatches;
use jiff::tz::TimeZone;

use super::{Status, Subcommand, arguments, moving, telling, terminal};
use app::{Entry, Store, Submission};
use base::columns::table;
use base::error::{Error, Result};
use base::text::{Lang, Text, one_line, printable, text};
use host::history::HISTORY;

pub const COMMAND: Subcommand = Subcommand {
    name: "history",
    about: Text::new(
        "Show your past verdicts, or move them to another computer",
        "지난 채점 기록을 보여 주거나 다른 컴퓨터로 옮깁니다",
    ),
    examples: &["history", "history gears", "history --show 12", "history --export mine.json"],
    arguments: |build| {
        let source =
            Text::new("Print the source of the judgement with this number", "이 번호의 기록에 남은 소스를 출력합니다");
        let show =
            Text::new("Show the cause of the judgement with this number", "이 번호의 기록에 남은 원인을 보여 줍니다");
        let export = Text::new("Write the whole history to a new file", "기록 전체를 새 파일에 저장합니다");
        let import =
            Text::new("Add what this file has and the history lacks", "이 파일의 기록 가운데 없는 것을 합칩니다");
        let alone = |option: clap::Arg| option.conflicts_with_all(["PROBLEM", "json", "source", "show"]);
        vec![
            build.problem().required(false),
            build.flag("json", Text::new("One JSON object a judgement", "채점 하나를 JSON 객체 하나로 출력합니다")),
            build.number("source", source).conflicts_with("json"),
            build.number("show", show).conflicts_with_all(["json", "source"]),
            alone(build.path("export", "FILE", export)),
            alone(build.path("import", "FILE", import)).conflicts_with("export"),
        ]
    },
    run,
};

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let problem = matches.contains_id("PROBLEM").then(|| arguments::problem(matches)).transpose()?;
    if let Some(id) = arguments::number(matches, "source") {
        return print_source(id);
    }
    if let Some(id) = arguments::number(matches, "show") {
        return show(id, lang);
    }
    if let Some(path) = arguments::path(matches, "export") {
        return moving::export(path, lang);
    }
    if let Some(path) = arguments::path(matches, "import") {
        return moving::import(path, lang);
    }
    let entries = HISTORY.entries(problem.map(|problem| problem.facts().id))?;
    let path = printable(HISTORY.place().get(lang));
    if matches.get_flag("json") {
        let lines: String = entries.iter().map(|entry| serde_json::json!(entry).to_string() + "\n").collect();
        io::stdout().write_all(lines.as_bytes())?;
    } else if entries.is_empty() {
        terminal::remark(
            &text!(
                "Nothing has been judged yet. Verdicts go to {path}",
                "아직 채점 기록이 없습니다. 기록 파일: {path}"
            ),
            lang,
        );
    } else {
        let headings = text!(
            "No.|When|Problem|Title|Verdict|Passed|Time|Language|File|Mistake",
            "번호|시각|문제|제목|결과|통과|시간|언어|파일|실수"
        );
        let headings = headings.get(lang).split('|').map(str::to_owned).collect();
        terminal::print_lines(&table([headings].into_iter().chain(entries.iter().map(|entry| row(entry, lang))), 2))?;
        terminal::remark(&text!("Kept in {path}", "기록 파일: {path}"), lang);
    }
    Ok(Status::Success)
}

fn row(entry: &Entry, lang: Lang) -> Vec<String> {
    let facts = problems::all().map(|problem| problem.facts()).find(|facts| facts.id == entry.problem);
    let plain = |name: &Option<String>| one_line(name.as_deref().unwrap_or("-"));
    vec![
        entry.id.to_string(),
        entry.judged_at.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string(),
        one_line(&entry.problem),
        facts.map_or("-", |facts| facts.title.get(lang)).to_owned(),
        one_line(&entry.verdict),
        telling::tally(entry.passed, entry.total, entry.further),
        format!("{} ms", entry.time_ms),
        plain(&entry.language),
        plain(&entry.file),
        one_line(&(entry.mistakes.join(" / ") + &entry.combined_mistakes.join(" + "))),
    ]
}

fn show(id: u64, lang: Lang) -> Result<Status> {
    let Some(Submission { entry, counterexample, cause, .. }) = HISTORY.submission(id.try_into().unwrap_or(-1))? else {
        return Err(Error::usage(text!(
            "there is no judgement with the number {id}; `simjudge history` lists them",
            "{id}번 기록이 없습니다. 목록: `simjudge history`"
        )));
    };
    let unknown = text!("(from before causes were kept)", "(원인을 저장하기 전의 기록)");
    let headline = cause.as_ref().map_or(&unknown, |cause| &cause.headline).get(lang);
    let mut lines = vec![format!("{}: {} {headline}", entry.problem, entry.verdict)];
    if let Some(input) = counterexample {
        lines.extend([vec![String::new()], telling::counterexample(&input, lang), vec![String::new()]].concat());
    }
    let findings = cause.iter().flat_map(|cause| &cause.findings).filter(|finding| !finding.is_aside);
    let mut told = lines.iter().map(|line| printable(line)).collect::<Vec<_>>();
    // An imported history may hold any text.
    told.extend(findings.flat_map(|finding| telling::paragraph(&finding.printable(), lang)));
    terminal::print_result(&told)?;
    Ok(Status::Success)
}

fn print_source(id: u64) -> Result<Status> {
    let Some(source) = HISTORY.submission(id.try_into().unwrap_or(-1))?.and_then(|submission| submission.source) else {
        return Err(Error::usage(text!(
            "no source is kept under the number {id}; `simjudge history` lists them",
            "{id}번으로 저장된 소스가 없습니다. 목록: `simjudge history`"
        )));
    };
    terminal::print_users_text(&source)?;
    Ok(Status::Success)
}
