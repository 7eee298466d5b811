//! `simjudge run`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{ArgMatches, ValueHint, value_parser};

use super::subject::{self, Named};
use super::{Status, Subcommand, arguments, outputs, progress, telling, terminal, view};
use base::columns::{SCREEN, shelved};
use base::error::{Error, Result};
use base::text::{Lang, Text, one_line, text};
use engine::{Case, Problem};
use host::{Computer, interrupt};
use judge::Verdict;
use report::ShownRun;

/// Debugging output is what the user came to read, so there is room for much of it.
const MOST_LINES: usize = 400;
const MOST_COLUMNS: usize = 400;
const INPUT_LINES: usize = 12;

pub const COMMAND: Subcommand = Subcommand {
    name: "run",
    about: Text::new(
        "Run a program on the examples, or on your own inputs",
        "프로그램을 예제나 직접 만든 입력으로 실행합니다",
    ),
    examples: &["run gears solution.py", "run gears solution.py mine.txt --view", "run BOJ_14891.py -"],
    arguments: |build| {
        let file = |name, help| {
            build.positional(name, help).value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath)
        };
        let inputs = Text::new(
            "Input files, or - for standard input (default: the examples)",
            "입력 파일. -이면 표준 입력(기본값: 예제)",
        );
        let source = file("SOURCE", Text::new("The program's source file", "프로그램의 소스 파일"));
        let view = Text::new(
            "Step through the run in the browser: the first that fails, or else the first",
            "브라우저에서 실행을 한 줄씩 따라갑니다. 처음 틀린 입력을, 없으면 첫 입력을 씁니다",
        );
        let page = Text::new("Write that page here, and do not open it", "그 페이지를 열지 않고 여기에 저장합니다");
        let pages = [build.flag("view", view), build.path("output", "PAGE", page).short('o')];
        [build.problem_or_source(), source, file("INPUT", inputs).num_args(1..)]
            .into_iter()
            .chain(pages)
            .chain(build.how_to_run())
            .collect()
    },
    run,
};

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status> {
    let words = ["PROBLEM", "SOURCE", "INPUT"].map(|name| matches.get_many::<PathBuf>(name).into_iter().flatten());
    let words: Vec<_> = words.into_iter().flatten().map(PathBuf::as_path).collect();
    let (problem, words) = if subject::is_source(words[0]) {
        (subject::problem_of(words[0])?, &words[..])
    } else {
        (arguments::problem(matches)?, &words[1..])
    };
    let (source, inputs) = words.split_first().ok_or_else(|| Error::usage(subject::NO_SOURCE))?;
    let page = arguments::path(matches, "output");
    if let Some(page) = page.filter(|page| !outputs::is_standard_output(page)) {
        words.iter().try_for_each(|read| outputs::keep_apart(read, page))?;
        outputs::check_page(page)?;
    }
    let request = subject::request(matches, problem, &Named::File(source.into()))?;
    let (names, cases): (Vec<_>, Vec<_>) = read(problem, inputs, lang)?.into_iter().unzip();
    interrupt::catch()?;
    let ran = report::run(&request, &cases, &Computer::default(), &progress::Display::new(lang))?;
    let mut blocks = Vec::new();
    for (number, run) in (1..).zip(&ran.runs) {
        let example = match run.case.members() {
            Some(_) => text!("The examples, together", "예제 전체"),
            None => text!("Example {number}", "예제 {number}"),
        };
        blocks.push(told(names.get(number - 1).unwrap_or(&example), run, lang));
    }
    let mut rest: Vec<_> =
        ran.runs.is_empty().then(|| telling::verdict(Verdict::CompileError, lang)).into_iter().collect();
    rest.extend(ran.findings.iter().flat_map(|finding| telling::paragraph(finding, lang)));
    blocks.extend((!rest.is_empty()).then_some(rest));
    let lines = blocks.join(&String::new());
    if page.is_some_and(outputs::is_standard_output) {
        terminal::remark(&Text::neutral(lines.join("\n")), lang);
    } else {
        terminal::print_result(&lines)?;
    }
    if page.is_some() || matches.get_flag("view") {
        let shown = ran.runs.iter().find(|run| run.verdict != Verdict::Accepted).or(ran.runs.first());
        let [example, _] = engine::examples(problem);
        let film = report::film_of_a_run(
            &request,
            shown.map_or(&example, |run| &run.case),
            &Computer::default(),
            &progress::Display::new(lang),
        )?;
        view::deliver(&film, problem, page, lang)?;
    }
    let is_right = !ran.runs.is_empty() && ran.runs.iter().all(|run| run.verdict == Verdict::Accepted);
    Ok(if is_right { Status::Success } else { Status::No })
}

fn read(problem: &dyn Problem, inputs: &[&Path], lang: Lang) -> Result<Vec<(Text, Arc<dyn Case>)>> {
    let read_one = |&path: &&Path| {
        let path = Some(path).filter(|path| *path != Path::new("-"));
        let name = path
            .map_or(text!("Standard input", "표준 입력"), |path| Text::neutral(one_line(&path.to_string_lossy())));
        Ok((name, arguments::read_input(path, lang, |input| engine::parse_either(problem, input))?))
    };
    inputs.iter().map(read_one).collect()
}

/// Side by side if that fits, and else one below the other.
fn told(name: &Text, run: &ShownRun, lang: Lang) -> Vec<String> {
    let block = |title, text: &str, most_lines| telling::block(&title, text, 0, (most_lines, MOST_COLUMNS), lang);
    let mut blocks = vec![
        block(text!("Input", "입력"), &run.input, INPUT_LINES),
        block(text!("Expected", "정답"), &run.expected, MOST_LINES),
        block(text!("Your output", "내 출력"), &run.actual, MOST_LINES),
    ];
    blocks.extend(
        (!run.stderr.trim().is_empty()).then(|| block(text!("Standard error", "표준 오류"), &run.stderr, MOST_LINES)),
    );
    let mut lines = vec![format!("{}: {} ({} ms)", name.get(lang), telling::verdict(run.verdict, lang), run.time_ms)];
    lines.extend(shelved(blocks, telling::GAP, SCREEN).into_iter().flat_map(telling::headed));
    lines.extend(run.findings.iter().flat_map(|finding| telling::paragraph(finding, lang)));
    lines
}
