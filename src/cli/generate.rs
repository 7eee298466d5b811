//! `simjudge gen`

use std::io::{self, BufWriter, Write};

use clap::{ArgAction, ArgMatches};

use super::subject::within;
use super::{Status, Subcommand, arguments, terminal};
use base::columns::side_by_side;
use base::error::{Error, Result};
use base::text::{Lang, Text, text};
use engine::{Batch, CaseFormat, Problem};

pub const COMMAND: Subcommand = Subcommand {
    name: "gen",
    about: Text::new("Print one generated input", "입력 하나를 만들어 출력합니다"),
    examples: &["gen gears --seed 7", "gen dice-walk --shape winding --size N=4000,M=4000,K=1e18"],
    arguments: |build| {
        let seed =
            Text::new("The same seed gives the same input (default: 0)", "시드가 같으면 입력도 같습니다(기본값: 0)");
        let shape = Text::new("The kind of input; see --shapes", "입력 유형(--shapes 참고)");
        let size = Text::new(
            "Sizes, which may pass the official limits (default: chosen by the seed)",
            "크기. 공식 제한을 넘어도 됩니다(기본값: 시드에 따라 결정)",
        );
        vec![
            build.problem(),
            build.number("seed", seed),
            build.option("shape", "NAME", shape),
            build
                .option("size", "NAME=N,...", size)
                .value_parser(size_of)
                .value_delimiter(',')
                .action(ArgAction::Append),
            build.format(),
            build
                .number(
                    "cases",
                    Text::new(
                        "With --format exam, how many cases (default: 10)",
                        "--format exam에서 테스트 케이스의 수(기본값: 10)",
                    ),
                )
                .value_parser(within(1, Batch::MOST_CASES as u64)),
            build.flag("shapes", Text::new("List the shapes", "입력 유형의 목록을 보여 줍니다")),
        ]
    },
    run,
};

fn size_of(word: &str) -> std::result::Result<(String, u64), &'static str> {
    let (name, value) = word.split_once('=').ok_or("expected a name and a number, such as K=1000")?;
    Ok((name.to_owned(), arguments::whole_number(value)?))
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let problem = arguments::problem(matches)?;
    if matches.get_flag("shapes") {
        terminal::print_lines(&shape_table(problem, lang))?;
        return Ok(Status::Success);
    }
    let shape = matches.get_one::<String>("shape").map(String::as_str);
    let sizes: Vec<(String, u64)> = matches.get_many("size").into_iter().flatten().cloned().collect();
    let (seed, count) = (arguments::number(matches, "seed").unwrap_or(0), arguments::number(matches, "cases"));
    let mut out = BufWriter::new(io::stdout().lock());
    if arguments::format(matches) == Some(CaseFormat::Exam) {
        let seeds = (0..count.unwrap_or(Batch::USUAL_CASES as u64)).map(|index| seed.wrapping_add(index));
        let cases = seeds.map(|seed| engine::generate(problem, shape, seed, &sizes)).collect::<Result<_>>()?;
        Batch::of(cases).write(&mut out)?;
    } else if count.is_some() {
        return Err(Error::usage(text!("--cases needs --format exam", "--cases는 --format exam과 함께 써야 합니다")));
    } else {
        engine::generate_any(problem, shape, seed, &sizes)?.write(&mut out)?;
    }
    out.flush()?;
    Ok(Status::Success)
}

fn shape_table(problem: &dyn Problem, lang: Lang) -> Vec<String> {
    let shapes = problem.facts().tests.shapes.iter();
    let (names, meanings) = shapes.map(|shape| (shape.name.to_owned(), shape.about.get(lang).to_owned())).unzip();
    side_by_side(&[names, meanings], 2)
}
