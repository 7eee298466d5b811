//! The command line: one file a command.

mod app;
mod arguments;
mod browser;
mod check;
mod completions;
mod doctor;
#[cfg(windows)]
mod double_click;
mod export;
mod generate;
mod hint;
mod history;
mod judge;
mod list;
mod locale;
mod moving;
mod outputs;
mod progress;
mod review;
mod run;
mod show;
mod solution;
mod solve;
mod subject;
mod telling;
mod template;
mod terminal;
mod trace;
mod usage;
mod validate;
mod view;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{ArgMatches, Command};

use arguments::Builder;
use base::error::Result;
use base::text::{Lang, Text};

#[derive(Clone, Copy)]
enum Status {
    Success = 0,
    /// A program is wrong, or an input is not valid.
    No = 1,
    Error = 2,
    Interrupted = 130,
}

struct Subcommand {
    name: &'static str,
    about: Text,
    examples: &'static [&'static str],
    arguments: fn(&Builder) -> Vec<clap::Arg>,
    run: fn(&ArgMatches, Lang) -> Result<Status>,
}

const SUBCOMMANDS: &[&Subcommand] = &[
    &app::COMMAND,
    &list::COMMAND,
    &show::COMMAND,
    &template::COMMAND,
    &run::COMMAND,
    &judge::COMMAND,
    &hint::COMMAND,
    &solution::COMMAND,
    &history::COMMAND,
    &review::COMMAND,
    &check::COMMAND,
    &view::COMMAND,
    &trace::COMMAND,
    &solve::COMMAND,
    &generate::COMMAND,
    &validate::COMMAND,
    &export::COMMAND,
    &doctor::COMMAND,
    &completions::COMMAND,
];

/// Runs the `simjudge` command on this process's arguments, and returns its exit status.
pub fn run_command_line() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    #[cfg(target_os = "linux")]
    if let Some(status) = host::process::meter::serve(&words) {
        return status;
    }
    let lang = locale::language(&words);
    #[cfg(windows)]
    if words.len() == 1 && double_click::has_started_us() {
        return ExitCode::from(double_click::open_the_app(lang) as u8);
    }
    let status = match command(lang, |name| words.iter().any(|word| word == name)).try_get_matches_from(&words) {
        Ok(matches) => dispatch(&matches, lang),
        Err(error) => usage::report(&error, lang),
    };
    ExitCode::from(status as u8)
}

fn command(lang: Lang, wanted: impl Fn(&str) -> bool) -> Command {
    Builder { lang }.root(SUBCOMMANDS, wanted)
}

fn dispatch(matches: &ArgMatches, lang: Lang) -> Status {
    let (name, matches) = matches.subcommand().expect("a command is required");
    let subcommand = SUBCOMMANDS.iter().find(|known| known.name == name).expect("clap knows only these");
    (subcommand.run)(matches, lang).unwrap_or_else(|error| match error.io_kind() {
        Some(io::ErrorKind::BrokenPipe) => Status::Success,
        Some(io::ErrorKind::Interrupted) => {
            terminal::remark(&Text::new("Cancelled.", "취소했습니다."), lang);
            Status::Interrupted
        }
        _ => {
            terminal::error(error.message(lang), lang);
            Status::Error
        }
    })
}
