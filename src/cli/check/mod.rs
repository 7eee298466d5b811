//! `simjudge check`: verdicts for a whole repository.

mod files;
mod keeping;
mod members;
mod table;
mod verdicts;

use std::path::PathBuf;

use clap::{ArgMatches, ValueHint, value_parser};
use serde_json::json;

use super::{Status, Subcommand, progress, subject, terminal};
use base::error::Result;
use base::text::{Lang, Text};
use engine::Problem;
use host::{interrupt, process};
use judge::Verdict;
use keeping::Keeper;
use members::Member;
use verdicts::Tally;

pub const COMMAND: Subcommand = Subcommand {
    name: "check",
    about: Text::new(
        "Judge every solution in some folders. They run without a sandbox",
        "폴더에 있는 풀이를 모두 채점합니다. 샌드박스 없이 실행됩니다",
    ),
    examples: &["check .", "check alice bob --markdown"],
    arguments: |build| {
        let paths = build.positional("PATH", Text::new("Files and folders", "파일과 폴더"));
        vec![
            paths.required(true).num_args(1..).value_parser(value_parser!(PathBuf)).value_hint(ValueHint::AnyPath),
            build.flag("json", Text::new("One JSON object a file", "파일 하나를 JSON 객체 하나로 출력합니다")),
            build
                .flag(
                    "markdown",
                    Text::new("Markdown, for a pull request", "풀 리퀘스트에 붙일 마크다운으로 출력합니다"),
                )
                .conflicts_with("json"),
            build.flag("again", Text::new("Judge unchanged files again too", "바뀌지 않은 파일도 다시 채점합니다")),
            build
                .flag("keep", Text::new("Also put the verdicts into your history", "채점 결과를 내 기록에도 남깁니다")),
            build.jobs(),
        ]
    },
    run,
};

/// One source file.
struct Row {
    path: PathBuf,
    member: Member,
    problem: Option<&'static dyn Problem>,
    state: State,
    /// Whether it is none of our business: a file in a folder that is for no problem of the set.
    is_unrelated: bool,
}

enum State {
    Due,
    Judged(Tally),
    NotJudged(Text),
}

impl Row {
    fn tally(&self) -> Option<&Tally> {
        if let State::Judged(tally) = &self.state { Some(tally) } else { None }
    }

    fn reason(&self) -> Option<&Text> {
        if let State::NotJudged(reason) = &self.state { Some(reason) } else { None }
    }
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let paths: Vec<PathBuf> = matches.get_many("PATH").into_iter().flatten().cloned().collect();
    let mut rows = files::find(&paths)?;
    interrupt::catch()?;
    process::give_back_memory();
    let keeper = matches.get_flag("keep").then(Keeper::open).transpose()?;
    let again = matches.get_flag("again");
    verdicts::judge_all(&mut rows, subject::jobs(matches), again, keeper.as_ref(), &progress::Display::new(lang))?;
    if let Some(keeper) = keeper {
        terminal::remark(&keeper.sentence(), lang);
    }
    let lines = match (matches.get_flag("json"), matches.get_flag("markdown")) {
        (true, _) => rows.iter().map(|row| object(row, lang)).collect(),
        (_, is_markdown) => table::lines(&rows, is_markdown, lang),
    };
    if !lines.is_empty() {
        terminal::print_result(&lines)?;
    }
    let mut solutions = rows.iter().filter(|row| !row.is_unrelated).peekable();
    let is_accepted = |row: &Row| row.tally().is_some_and(|tally| tally.verdict == Verdict::Accepted);
    Ok(if solutions.peek().is_some() && solutions.all(is_accepted) { Status::Success } else { Status::No })
}

/// A field may be added, and is never removed or renamed.
fn object(row: &Row, lang: Lang) -> String {
    let tally = row.tally();
    let object = json!({
        "file": row.path.to_string_lossy(),
        "member": row.member.name,
        "problem": row.problem.map(|problem| problem.facts().id),
        "verdict": tally.map(|tally| tally.verdict),
        "passed": tally.map(|tally| tally.passed),
        "total": tally.map(|tally| tally.total),
        "further": tally.map(|tally| tally.further),
        "reason": row.reason().map(|reason| reason.get(lang)),
    });
    object.to_string()
}
