//! `simjudge solve`

use std::io::{self, Write};

use clap::ArgMatches;

use super::{Status, Subcommand, arguments};
use base::error::Result;
use base::text::{Lang, Text};
use engine::CaseFormat;

pub const COMMAND: Subcommand = Subcommand {
    name: "solve",
    about: Text::new("Print the right answer for an input", "입력의 정답을 출력합니다"),
    examples: &["solve gears input.txt"],
    arguments: |build| vec![build.problem(), build.input_file(), build.format()],
    run,
};

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let problem = arguments::problem(matches)?;
    let mut out = io::stdout().lock();
    arguments::with_input(matches, lang, |input| match arguments::format(matches).unwrap_or_default() {
        CaseFormat::Plain => engine::solve(problem, input, &mut out),
        exam => Ok(out.write_all(engine::parse_as(problem, exam, input)?.answer().as_bytes())?),
    })?;
    out.flush()?;
    Ok(Status::Success)
}
