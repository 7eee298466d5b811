//! `simjudge list`

use clap::ArgMatches;

use super::{Status, Subcommand, terminal};
use crate::columns::side_by_side;
use crate::engine::Facts;
use crate::error::Result;
use crate::text::{Lang, Text};

pub const COMMAND: Subcommand = Subcommand {
    name: "list",
    about: Text::new("List the problems", "문제 목록을 보여 줍니다"),
    examples: &["list"],
    arguments: |_| Vec::new(),
    run,
};

fn run(_: &ArgMatches, lang: Lang) -> Result<Status> {
    let column =
        |cell: &dyn Fn(&Facts) -> String| crate::problems::all().map(|problem| cell(problem.facts())).collect();
    let columns = [
        column(&|facts| facts.id.to_owned()),
        column(&|facts| facts.number.to_string()),
        column(&|facts| facts.title.get(lang).to_owned()),
    ];
    terminal::print_lines(&side_by_side(&columns, 2))?;
    Ok(Status::Success)
}
