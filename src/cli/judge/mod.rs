//! `simjudge judge`

mod options;
mod replay;
mod watch;

use clap::ArgMatches;

use super::{Status, Subcommand, outputs, progress, telling, terminal, view};
use crate::error::Result;
use crate::history::{self, Kept};
use crate::judge::{Verdict, interrupt};
use crate::report::{self, json};
use crate::text::{Lang, Text, text};
use options::Options;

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
    match options.file() {
        Some(path) if options.watch => watch::each_save(path, !options.json, lang, || judge_and_report(&options)),
        _ => judge_and_report(&options),
    }
}

fn judge_and_report(options: &Options) -> Result<Status> {
    let lang = options.lang;
    let file = options.file().map(|path| path.to_string_lossy());
    let (judgement, kept) =
        history::judge(options.request()?, file.as_deref(), options.has_history, &progress::Display::new(lang))?;
    if let Kept::Not(warning) = kept {
        terminal::remark(&warning, lang);
    }
    let explanation = judgement.explanation();
    // The report comes even if a file cannot be written.
    let saved = explanation.map_or(Ok(None), |explanation| replay::save(options, explanation));
    let lines = if options.json {
        vec![json::object(&judgement, file.as_deref(), lang)]
    } else {
        let saved = saved.as_ref().ok().copied().flatten();
        let command = explanation.and_then(|explanation| replay::command(options, explanation, saved));
        telling::lines(&judgement, command.as_deref(), lang)
    };
    if options.page.is_some_and(outputs::is_standard_output) {
        terminal::remark(&Text::neutral(lines.join("\n")), lang);
    } else {
        terminal::print_result(&lines)?;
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
