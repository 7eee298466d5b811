//! `simjudge solution`

use std::io::{self, IsTerminal, Write};

use clap::ArgMatches;

use super::{Status, Subcommand, arguments, terminal};
use app::{Standing, Store};
use base::error::Result;
use base::text::{Lang, Text, text};
use host::history::HISTORY;

pub const COMMAND: Subcommand = Subcommand {
    name: "solution",
    about: Text::new("Print a problem's model solution, in Python", "문제의 모범 풀이(파이썬)를 출력합니다"),
    examples: &["solution gears"],
    arguments: |build| vec![build.problem()],
    run,
};

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let facts = arguments::problem(matches)?.facts();
    let is_solved = || HISTORY.standings().is_ok_and(|standings| standings.get(facts.id) == Some(&Standing::Solved));
    // Only a person who would see it at once is asked.
    if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_solved() {
        let question = text!(
            "You have not solved this one. Show its solution? (y/N)",
            "아직 풀지 않은 문제입니다. 모범 풀이를 볼까요? (y/N)"
        );
        terminal::remark(&question, lang);
        let mut answer = String::new();
        io::stdin().read_line(&mut answer)?;
        // With a Korean keyboard, the key y gives ㅛ.
        if !answer.trim().starts_with(['y', 'Y', 'ㅛ', '네', '예']) {
            return Ok(Status::No);
        }
    }
    io::stdout().write_all(app::solution(facts, &HISTORY).as_bytes())?;
    Ok(Status::Success)
}
