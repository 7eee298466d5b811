//! `simjudge hint`

use clap::ArgMatches;

use super::subject::within;
use super::{Status, Subcommand, arguments, telling, terminal};
use app::HINT_TITLES;
use base::error::Result;
use base::text::{Lang, Text, text};
use host::history::HISTORY;
use report::Finding;

pub const COMMAND: Subcommand = Subcommand {
    name: "hint",
    about: Text::new("Show the first of a problem's three hints", "문제의 힌트 세 개를 앞에서부터 보여 줍니다"),
    examples: &["hint gears", "hint gears 3"],
    arguments: |build| {
        let count = build.positional("N", Text::new("How many to show (default: 1)", "보여 줄 힌트의 수(기본값: 1)"));
        vec![build.problem(), count.value_parser(within(1, HINT_TITLES.len() as u64))]
    },
    run,
};

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let count = arguments::number(matches, "N").unwrap_or(1) as usize;
    let hints = app::hints(arguments::problem(matches)?.facts(), count, &HISTORY)?;
    let mut lines = Vec::new();
    for (number, (title, hint)) in (1..).zip(HINT_TITLES.iter().zip(hints)) {
        let label = text!("{number}. {title}:", "{number}. {title}:", title = title);
        lines.extend(telling::paragraph(&Finding::new(label, hint), lang));
    }
    terminal::print_result(&lines)?;
    Ok(Status::Success)
}
