//! `simjudge review`

use clap::ArgMatches;

use super::terminal::{STRONG, styled};
use super::{Status, Subcommand, terminal};
use app::Review;
use base::columns::{SCREEN, table, wrapped};
use base::error::Result;
use base::text::{Lang, Text, text};
use host::history::HISTORY;

/// For each kind of mistake.
const MOST_CASES: usize = 5;

pub const COMMAND: Subcommand = Subcommand {
    name: "review",
    about: Text::new(
        "Show your recurring mistakes, and what to try again",
        "자주 하는 실수와 다시 풀 문제를 보여 줍니다",
    ),
    examples: &["review"],
    arguments: |_| Vec::new(),
    run,
};

fn run(_: &ArgMatches, lang: Lang) -> Result<Status> {
    let Review { kinds, again, next } = app::review(&HISTORY)?;
    let say = |text: &Text| text.get(lang).to_owned();
    let indented = |lines: Vec<String>| lines.into_iter().map(|line| format!("  {line}"));
    let mut blocks = Vec::new();
    for kind in &kinds {
        let heading = match kind.problems {
            1 => text!("{name}, in 1 problem", "{name}: 문제 1개", name = kind.name),
            count => text!("{name}, in {count} problems", "{name}: 문제 {count}개", name = kind.name),
        };
        let mut lines = vec![styled(STRONG, &say(&heading))];
        lines.extend(indented(wrapped(kind.advice.get(lang), SCREEN - 2)));
        let cases = kind.cases.iter().take(MOST_CASES);
        let rows = cases.map(|case| vec![case.submission.to_string(), case.problem.id.to_owned(), say(&case.mistake)]);
        lines.extend(indented(table(rows, 2)));
        blocks.push(lines);
    }
    blocks.push(vec![say(&if kinds.is_empty() {
        text!("No mistake of yours has been named yet.", "아직 원인이 밝혀진 실수가 없습니다.")
    } else {
        text!(
            "`simjudge history --show N` shows the cause of number N.",
            "N번의 원인은 `simjudge history --show N`으로 볼 수 있습니다."
        )
    })]);
    if !again.is_empty() {
        let rows =
            again.iter().map(|again| vec![again.problem.id.to_owned(), say(&again.problem.title), say(&again.reason)]);
        let heading = styled(STRONG, &say(&text!("Try again", "다시 풀 문제")));
        blocks.push([heading].into_iter().chain(indented(table(rows, 2))).collect());
    }
    if let Some(next) = next {
        let label = styled(STRONG, &say(&text!("Try next:", "다음에 풀 문제:")));
        blocks.push(vec![format!("{label} {} ({})", say(&next.title), next.id)]);
    }
    terminal::print_result(&blocks.join(&String::new()))?;
    Ok(Status::Success)
}
