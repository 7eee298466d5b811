//! `simjudge template`

use std::io::{self, Write};

use clap::ArgMatches;

use super::{Status, Subcommand, arguments};
use app::templates::{LANGUAGES, template};
use base::error::Result;
use base::text::{Lang, Text, text};

pub const COMMAND: Subcommand = Subcommand {
    name: "template",
    about: Text::new("Print a program to start from", "풀이를 시작할 기본 코드를 출력합니다"),
    examples: &["template python", "template java --format exam"],
    arguments: |build| {
        let names = LANGUAGES.join(", ");
        let language = build.positional("LANGUAGE", text!("One of {names}", "언어: {names}"));
        vec![language.required(true).value_parser(LANGUAGES).hide_possible_values(true), build.format()]
    },
    run,
};

fn run(matches: &ArgMatches, _: Lang) -> Result<Status> {
    let language = matches.get_one::<String>("LANGUAGE").expect("it is required");
    let text = template(language, arguments::format(matches).unwrap_or_default()).expect("clap takes only these");
    io::stdout().write_all(text.as_bytes())?;
    Ok(Status::Success)
}
