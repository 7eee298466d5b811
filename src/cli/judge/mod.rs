//! `simjudge judge`

mod excerpt;
mod json;
mod options;
mod progress;
mod replay;
mod report;
mod watch;

use std::time::Duration;

use clap::ArgMatches;

use super::{Status, Subcommand, terminal};
use crate::engine::{Problem, Test};
use crate::error::{AtPath, Result};
use crate::explain::{self, Explanation, Failure};
use crate::judge::limits::{Allowance, Limits};
use crate::judge::source::Source;
use crate::judge::{self, CompileError, Judge, Plan, Program, Progress, Verdict, interrupt, languages};
use crate::text::{Lang, Text, text};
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

/// All that a report or the JSON tells.
struct Judgement {
    problem: &'static dyn Problem,
    limits: Limits,
    passed: usize,
    total: usize,
    /// The most that one test took.
    time: Duration,
    memory: u64,
    notes: Vec<Text>,
    finding: Finding,
}

enum Finding {
    Accepted,
    NotCompiled(Text),
    Failed(Test, Box<Explanation>),
}

impl Judgement {
    fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Accepted => Verdict::Accepted,
            Finding::NotCompiled(_) => Verdict::CompileError,
            Finding::Failed(_, explanation) => explanation.failure.attempt.verdict,
        }
    }
}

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
    let printed = terminal::print_lines(&if options.json {
        vec![json::object(&judgement, options.lang)]
    } else {
        let saved = saved.as_ref().ok().copied().flatten();
        let command = explanation.and_then(|explanation| replay::command(options, explanation, saved));
        report::lines(&judgement, command.as_deref(), options.lang)
    });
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

fn judge(options: &Options, progress: &dyn Progress) -> Result<Judgement> {
    let plan = Plan::new(options.problem, options.tests, options.stress, options.seed)?;
    let (limits, built) = build(options, progress)?;
    let mut judgement = Judgement {
        problem: options.problem,
        limits,
        passed: 0,
        total: plan.total(),
        time: Duration::ZERO,
        memory: 0,
        notes: plan.notes.clone(),
        finding: Finding::Accepted,
    };
    let mut program = match built {
        Ok(program) => program,
        Err(CompileError(complaint)) => return Ok(Judgement { finding: Finding::NotCompiled(complaint), ..judgement }),
    };
    judge::settle_input_files(&mut program, options.problem)?;
    judgement.notes.extend(program.notes());

    let judge = Judge { plan: &plan, runner: &program, jobs: options.jobs, progress };
    let outcome = judge.run_tests()?;
    if let Some((test, attempt)) = outcome.failure {
        let failure = Failure { case: test.case.clone(), attempt };
        let explanation = explain::explain(&judge, outcome.passed, failure, options.budget)?;
        judgement.notes.splice(..0, explanation.notes.clone());
        judgement.finding = Finding::Failed(test, Box::new(explanation));
    }
    Ok(Judgement { passed: outcome.passed, time: outcome.time, memory: outcome.memory, ..judgement })
}

fn build(options: &Options, progress: &dyn Progress) -> Result<(Limits, std::result::Result<Program, CompileError>)> {
    let limits = |allowance| Limits::new(options.problem.facts(), allowance, options.overrides);
    match &options.subject {
        Subject::Command(words) => {
            let limits = limits(Allowance::NONE);
            Ok((limits, Ok(Program::from_command(words, limits)?)))
        }
        Subject::Source(path) => {
            let source = Source::open(path)?;
            let language = options.language.map_or_else(|| languages::by_extension(path).at(path), Ok)?;
            let (name, limits) = (&source.name, limits(language.allowance));
            progress.begin(text!("Building {name}", "{name} 빌드 중"), None);
            Ok((limits, Program::from_source(source, language, limits)?))
        }
    }
}
