//! `simjudge judge`

mod options;
mod replay;
mod watch;

use std::io;
use std::sync::OnceLock;

use clap::ArgMatches;

use super::{Status, Subcommand, outputs, progress, telling, terminal, view};
use app::{Kept, Origin, Store};
use base::error::Result;
use base::text::{Lang, Text, text};
use host::Computer;
use host::history::HISTORY;
use host::{interrupt, process};
use judge::Verdict;
use options::Options;
use report::{Judgement, json};

pub const COMMAND: Subcommand = Subcommand {
    name: "judge",
    about: Text::new(
        "Judge a program, and say where and why it is wrong",
        "프로그램을 채점하고, 어디서 왜 틀렸는지 알려 줍니다",
    ),
    examples: &["judge gears solution.py", "judge boj23288/Main.java --watch", "judge gear-chain -- ruby solution.rb"],
    arguments: options::arguments,
    run,
};

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let options = Options::read(matches, lang)?;
    interrupt::catch()?;
    process::give_back_memory();
    match options.file() {
        Some(path) if options.watch => watch::each_save(path, !options.json, lang, || judge_and_report(&options)),
        _ => judge_and_report(&options),
    }
}

fn judge_and_report(options: &Options) -> Result<Status> {
    let lang = options.lang;
    let file = options.file().map(|path| path.to_string_lossy());
    let (judgement, kept, has_told_the_verdict) = judge(options, file.as_deref())?;
    if let Kept::Not(warning) = kept {
        terminal::remark(&warning, lang);
    }
    let explanation = judgement.explanation();
    // The report comes even if a file cannot be written.
    let saved = explanation.map_or(Ok(None), |explanation| replay::save(options, explanation));
    let mut lines = Vec::new();
    if options.json {
        lines.push(json::object(&judgement, file.as_deref(), lang));
    } else {
        if !has_told_the_verdict {
            lines.push(telling::first_line(&judgement, lang));
        }
        let saved = saved.as_ref().ok().copied().flatten();
        let command = explanation.and_then(|explanation| replay::command(options, explanation, saved));
        lines.extend(telling::other_lines(&judgement, command.as_deref(), lang));
    }
    print(options, &lines)?;
    if !judgement.is_finished() {
        interrupt::check()?;
    }
    saved?;
    if options.page.is_some() || options.view && explanation.is_some() {
        view::deliver(&report::film(&judgement)?, options.problem, options.page, lang)?;
    }
    if explanation.is_none() && (options.view && options.page.is_none() || options.save.is_some()) {
        let nothing =
            text!("No input failed, so none is shown or saved.", "반례가 없어 보여 주거나 저장할 것이 없습니다.");
        terminal::remark(&nothing, lang);
    }
    Ok(if judgement.verdict() == Verdict::Accepted { Status::Success } else { Status::No })
}

/// Prints a failure's verdict as soon as it is known, and says whether it did. JSON waits, to stay one object.
fn judge(options: &Options, file: Option<&str>) -> Result<(Judgement, Kept, bool)> {
    let (progress, told) = (progress::Display::new(options.lang), OnceLock::new());
    let tell = |so_far: &Judgement, _: &Kept| {
        if !options.json {
            told.get_or_init(|| progress.around(|| print(options, &[telling::first_line(so_far, options.lang)])));
        }
    };
    let store = options.has_history.then_some(&HISTORY as &dyn Store);
    let origin = Origin { judged_by: "judge", file, exam: None };
    let (judgement, kept) = app::judge(options.request()?, origin, store, &Computer::default(), &progress, &tell)?;
    Ok((judgement, kept, told.into_inner().transpose()?.is_some()))
}

fn print(options: &Options, lines: &[String]) -> io::Result<()> {
    if options.page.is_some_and(outputs::is_standard_output) {
        terminal::remark(&Text::neutral(lines.join("\n")), options.lang);
        return Ok(());
    }
    terminal::print_result(lines)
}
