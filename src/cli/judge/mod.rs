//! `simjudge judge`

mod excerpt;
mod json;
mod judgement;
mod options;
mod progress;
mod replay;
mod report;
mod watch;

use clap::ArgMatches;

use super::{Status, Subcommand, outputs, terminal};
use crate::error::Result;
use crate::judge::{Verdict, interrupt};
use crate::text::{Lang, Text, text};
use judgement::{Finding, Judgement, judge};
use options::{Options, Subject};

pub const COMMAND: Subcommand = Subcommand {
    name: "judge",
    about: Text::new(
        "Judge a program, and say where and why it is wrong",
        "프로그램을 채점하고, 어디서 왜 틀렸는지 알려 줍니다",
    ),
    examples: &["judge gears solution.py", "judge dice-walk Main.java --watch", "judge gear-chain -- ruby solution.rb"],
    arguments: options::arguments,
    run,
};

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let options = Options::read(matches, lang)?;
    interrupt::catch()?;
    match options.subject {
        Subject::Source(path) if options.watch => watch::each_save(path, lang, || judge_and_report(&options)),
        _ => judge_and_report(&options),
    }
}

fn judge_and_report(options: &Options) -> Result<Status> {
    let judgement = judge(options, &progress::Display::new(options.lang))?;
    let explanation = match &judgement.finding {
        Finding::Failed(_, explanation) => Some(&**explanation),
        _ => None,
    };
    // The report comes even if a file cannot be written.
    let saved = explanation.map_or(Ok(None), |explanation| replay::save(options, explanation));
    let lines = if options.json {
        vec![json::object(&judgement, options.lang)]
    } else {
        let saved = saved.as_ref().ok().copied().flatten();
        let command = explanation.and_then(|explanation| replay::command(options, explanation, saved));
        report::lines(&judgement, command.as_deref(), options.lang)
    };
    let printed = if options.page.is_some_and(outputs::is_standard_output) {
        terminal::remark(&Text::neutral(lines.join("\n")), options.lang);
        Ok(())
    } else {
        terminal::print_lines(&lines)
    };
    // A reader that has left must not turn a failure into status 0.
    printed.or_else(|error| if error.kind() == std::io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })?;
    saved?;
    match explanation {
        Some(explanation) if options.view => replay::view(options, explanation)?,
        None if options.view || options.save.is_some() => {
            let nothing = text!(
                "No input failed, so none is shown or saved.",
                "실패한 입력이 없어 보여 주거나 저장할 것이 없습니다."
            );
            terminal::remark(&nothing, options.lang);
        }
        _ => {}
    }
    Ok(if judgement.verdict() == Verdict::Accepted { Status::Success } else { Status::No })
}
