//! `simjudge list`

use std::collections::HashMap;

use clap::ArgMatches;

use super::{Status, Subcommand, terminal};
use app::{Standing, Store};
use base::columns::table;
use base::error::{Error, Result};
use base::text::{Lang, Text, printable, text};
use engine::{Exam, Facts, League, Topic};
use host::history::HISTORY;
use problems::in_order_of_study;
use problems::lookup::plain;

pub const COMMAND: Subcommand = Subcommand {
    name: "list",
    about: Text::new("List the problems, in an order to study them", "문제를 공부할 순서대로 보여 줍니다"),
    examples: &["list", "list --topic bfs --status unsolved", "list --difficulty gold5", "list --exam 2024"],
    arguments: |build| {
        let statuses = Standing::ALL.map(|(_, name)| name).into_iter().chain([UNSOLVED]);
        let status = Text::new(
            "Only those that are new, tried, solved or unsolved",
            "new(안 푼 문제), tried(시도), solved(해결), unsolved(미해결)인 문제만",
        );
        vec![
            build.option(
                "difficulty",
                "LEVEL",
                Text::new("Only this level, such as gold or gold5", "이 난이도만(예: 골드, 골드5)"),
            ),
            build.option("topic", "TOPIC", Text::new("Only this topic", "이 유형만")),
            build.option(
                "exam",
                "EXAM",
                Text::new(
                    "Only these exams, such as recent, 2023 or 2023-h1",
                    "이 시험의 문제만(예: recent, 2023, 2023상반기)",
                ),
            ),
            build
                .option("status", "STATUS", status)
                .value_parser(statuses.collect::<Vec<_>>())
                .hide_possible_values(true),
        ]
    },
    run,
};

const UNSOLVED: &str = "unsolved";

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let status = matches.get_one::<String>("status");
    let standings = match HISTORY.standings() {
        Err(error) if status.is_none() => {
            terminal::remark(&error.text(), lang);
            HashMap::new()
        }
        standings => standings?,
    };
    let standing = |facts: &Facts| standings.get(facts.id).copied().unwrap_or_default();
    let levels = |facts: &Facts| vec![facts.level.league.name(), facts.level.name()];
    let topics = |facts: &Facts| facts.topics.iter().map(|topic| topic.name()).collect::<Vec<_>>();
    let mut problems: Vec<_> = in_order_of_study().into_iter().map(|problem| problem.facts()).collect();
    let of_level = filter(&problems, matches.get_one("difficulty"), levels, &League::ALL.map(League::name))?;
    let of_topic = filter(&problems, matches.get_one("topic"), topics, &Topic::ALL.map(Topic::name))?;
    let exams = |facts: &Facts| Exam::groups(facts.exam());
    let of_exam = filter(
        &problems,
        matches.get_one("exam"),
        exams,
        &Exam::widest_groups(problems.iter().map(|facts| facts.exam())),
    )?;
    problems.retain(|facts| {
        let has_status = |wanted: &String| match standing(facts) {
            own if wanted == UNSOLVED => own != Standing::Solved,
            own => Standing::ALL.contains(&(own, wanted)),
        };
        [&of_level, &of_topic, &of_exam].iter().all(|ids| ids.contains(&facts.id)) && status.is_none_or(has_status)
    });
    let row = |facts: &&Facts| {
        let exam = facts.exam().map(Exam::name).unwrap_or_default();
        let texts =
            [facts.title.clone(), facts.level.name(), exam, Text::join(&topics(facts), ", "), standing(facts).mark()];
        [facts.id.to_owned(), facts.number.to_string()]
            .into_iter()
            .chain(texts.map(|text| text.get(lang).to_owned()))
            .collect()
    };
    match &problems[..] {
        [] => terminal::remark(&text!("No problem fits.", "조건에 맞는 문제가 없습니다."), lang),
        _ => terminal::print_lines(&table(problems.iter().map(row), 2))?,
    }
    Ok(Status::Success)
}

/// The ids of the problems that have a name like `wanted`, in either language. It is an error if none has.
fn filter(
    problems: &[&Facts],
    wanted: Option<&String>,
    names: impl Fn(&Facts) -> Vec<Text>,
    known: &[Text],
) -> Result<Vec<&'static str>> {
    let is_like = |name: &Text| {
        [Lang::English, Lang::Korean]
            .iter()
            .any(|&lang| wanted.is_none_or(|wanted| plain(name.get(lang)) == plain(wanted)))
    };
    let ids: Vec<_> = problems.iter().filter(|facts| names(facts).iter().any(is_like)).map(|facts| facts.id).collect();
    if !ids.is_empty() {
        return Ok(ids);
    }
    let wanted = printable(wanted.map_or("", String::as_str));
    Err(Error::usage(text!(
        "no problem is \"{wanted}\". There are: {known}",
        "\"{wanted}\"에 해당하는 문제가 없습니다. 다음 중에서 고르세요: {known}",
        known = Text::join(known, ", ")
    )))
}
