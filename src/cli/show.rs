//! `simjudge show`

use clap::ArgMatches;

use super::{Status, Subcommand, arguments, terminal};
use crate::columns::{SCREEN, wrapped};
use crate::error::Result;
use crate::problems;
use crate::text::{Lang, Text};

pub const COMMAND: Subcommand = Subcommand {
    name: "show",
    about: Text::new(
        "Show a problem's rules, limits and worked examples",
        "문제의 규칙, 제한, 예제 풀이를 보여 줍니다",
    ),
    examples: &["show dice-walk", "show 23288 --lang ko"],
    arguments: |build| vec![build.problem()],
    run,
};

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let statement = problems::statement(arguments::problem(matches)?);
    terminal::print_lines(&wrapped(statement.get(lang), SCREEN))?;
    Ok(Status::Success)
}
