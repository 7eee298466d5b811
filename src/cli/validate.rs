//! `simjudge validate`

use clap::ArgMatches;

use super::{Status, Subcommand, arguments, terminal};
use base::error::{ErrorKind, Result};
use base::text::{Lang, Text, text};

pub const COMMAND: Subcommand = Subcommand {
    name: "validate",
    about: Text::new(
        "Check an input's exact layout and official limits",
        "입력이 정확한 형식과 공식 제한을 지키는지 검사합니다",
    ),
    examples: &["validate gears input.txt"],
    arguments: |build| vec![build.problem(), build.input_file(), build.format()],
    run,
};

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let problem = arguments::problem(matches)?;
    let format = arguments::format(matches).unwrap_or_default();
    match arguments::with_input(matches, lang, |input| engine::validate(problem, format, input)) {
        Ok(()) => {
            let valid = text!("The input is valid.", "올바른 입력입니다.");
            terminal::print_lines(&[valid.get(lang).to_owned()])?;
            Ok(Status::Success)
        }
        Err(error) if error.kind() == ErrorKind::Input => {
            terminal::error(error.message(lang), lang);
            Ok(Status::No)
        }
        Err(error) => Err(error),
    }
}
