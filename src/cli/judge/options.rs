//! The arguments of `judge`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Arg, ArgMatches, ValueHint, value_parser};

use crate::cli::arguments::{self, Builder};
use crate::cli::outputs;
use crate::engine::Problem;
use crate::error::Result;
use crate::judge::inputs_in;
use crate::judge::languages::{self, Language};
use crate::judge::limits::{MEGABYTE, Overrides};
use crate::text::{Lang, Text};

const DEFAULT_BUDGET: Duration = Duration::from_secs(10);
/// Each run may take its whole memory limit.
const MOST_DEFAULT_JOBS: usize = 4;
const MOST_JOBS: u64 = 16;
const MOST_STRESS_TESTS: u64 = 1_000_000;
const MOST_SECONDS: f64 = 3600.0;
const MOST_MEMORY_MEGABYTES: u64 = 1 << 20;
/// Each run's output is held in memory.
const MOST_OUTPUT_MEGABYTES: u64 = 64;

pub enum Subject<'a> {
    Source(&'a Path),
    Command(Vec<OsString>),
}

pub struct Options<'a> {
    pub lang: Lang,
    pub problem: &'static dyn Problem,
    pub subject: Subject<'a>,
    pub language: Option<&'static Language>,
    pub overrides: Overrides,
    pub tests: Option<&'a Path>,
    pub stress: usize,
    pub seed: u64,
    pub jobs: usize,
    pub budget: Duration,
    pub fresh: bool,
    pub json: bool,
    pub watch: bool,
    pub save: Option<&'a Path>,
    pub view: bool,
    pub page: Option<&'a Path>,
}

pub fn arguments(build: &Builder) -> Vec<Arg> {
    let source = build.positional("SOURCE", Text::new("The program's source file", "프로그램의 소스 파일"));
    let command = build.positional("COMMAND", Text::new("A command to run instead", "소스 파일 대신 실행할 명령"));
    let ids = languages::ALL.map(|language| language.id);
    let language = Text::join(&[Text::new("The language", "언어"), Text::neutral(ids.join(", "))], ": ");
    let flag = |name, en, ko| build.flag(name, Text::new(en, ko));
    let path = |name, value, en, ko| build.path(name, value, Text::new(en, ko));
    let number = |name, en, ko| build.number(name, Text::new(en, ko));
    let seconds = |name, least: f64, en, ko| {
        let parse = move |word: &str| match word.parse() {
            Ok(seconds) if (least..=MOST_SECONDS).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
            _ => Err(format!("expected seconds from {least} to {MOST_SECONDS}")),
        };
        build.option(name, "SECONDS", Text::new(en, ko)).value_parser(parse).allow_negative_numbers(true)
    };
    let megabytes = |name, most, en, ko| number(name, en, ko).value_name("MB").value_parser(within(1, most));
    vec![
        build.problem(),
        source.value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath).required_unless_present("COMMAND"),
        command
            .value_parser(value_parser!(OsString))
            .num_args(1..)
            .last(true)
            .conflicts_with_all(["SOURCE", "as", "pypy", "watch"]),
        flag("view", "Open the failing input as a replay", "실패한 입력을 다시 보기로 엽니다").conflicts_with("watch"),
        path("output", "PAGE", "Write that replay here, and do not open it", "다시 보기를 열지 않고 여기에 저장합니다")
            .short('o'),
        path("save", "FILE", "Write the failing input here", "실패한 입력을 여기에 저장합니다"),
        flag("watch", "Judge again on each save", "파일을 저장할 때마다 다시 채점합니다"),
        flag("json", "Print the result as one JSON object", "결과를 JSON 객체 하나로 출력합니다"),
        path("tests", "DIR", "Also run the inputs in this folder", "이 폴더의 입력도 실행합니다")
            .value_hint(ValueHint::DirPath),
        number("stress", "Also run N generated inputs", "생성한 입력 N개도 실행합니다")
            .value_parser(within(0, MOST_STRESS_TESTS)),
        number("seed", "The first seed for --stress (default: 0)", "--stress의 첫 시드(기본값: 0)"),
        build.option("as", "LANGUAGE", language).value_parser(ids).hide_possible_values(true),
        flag("pypy", "Run Python with PyPy", "파이썬을 PyPy로 실행합니다").conflicts_with("as"),
        seconds("time-limit", 0.001, "The CPU time that one test may take", "테스트 하나의 CPU 시간 제한"),
        megabytes(
            "memory-limit",
            MOST_MEMORY_MEGABYTES,
            "The memory that one test may take",
            "테스트 하나의 메모리 제한",
        ),
        megabytes(
            "output-limit",
            MOST_OUTPUT_MEGABYTES,
            "The output that one test may print",
            "테스트 하나의 출력 제한",
        ),
        flag("fresh", "Start a new process for every run", "실행할 때마다 새 프로세스를 띄웁니다"),
        seconds("budget", 0.0, "The time for shrinking (default: 10)", "입력을 줄이는 데 쓸 시간(기본값: 10)"),
        number("jobs", "Runs at a time (default: up to 4)", "동시에 실행할 수(기본값: 최대 4)")
            .short('j')
            .value_parser(within(1, MOST_JOBS)),
    ]
}

fn within(least: u64, most: u64) -> impl Fn(&str) -> std::result::Result<u64, String> + Clone {
    move |word| match arguments::whole_number(word) {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(format!("expected a whole number from {least} to {most}")),
    }
}

fn check_outputs(read: &[&Path], save: Option<&Path>, page: Option<&Path>) -> Result<()> {
    let page = page.filter(|page| !outputs::is_standard_output(page));
    for written in save.into_iter().chain(page) {
        read.iter().try_for_each(|read| outputs::keep_apart(read, written))?;
    }
    save.zip(page).map_or(Ok(()), |(save, page)| outputs::keep_apart(save, page))?;
    save.map_or(Ok(()), outputs::check_input)?;
    page.map_or(Ok(()), outputs::check_page)
}

impl<'a> Options<'a> {
    pub fn read(matches: &'a ArgMatches, lang: Lang) -> Result<Self> {
        let (number, path) = (|name| arguments::number(matches, name), |name| arguments::path(matches, name));
        let (save, page) = (path("save"), path("output"));
        let subject = match matches.get_many::<OsString>("COMMAND") {
            Some(words) => Subject::Command(words.cloned().collect()),
            None => Subject::Source(path("SOURCE").expect("one of the two is required")),
        };
        let words = matches.get_many::<OsString>("COMMAND").into_iter().flatten().map(Path::new);
        // A fault in that folder is told when the tests are read.
        let own_tests = path("tests").and_then(|folder| inputs_in(folder).ok()).unwrap_or_default();
        let read: Vec<_> = words.chain(path("SOURCE")).chain(own_tests.iter().map(PathBuf::as_path)).collect();
        check_outputs(&read, save, page)?;
        let language = if matches.get_flag("pypy") { Some("pypy") } else { matches.get_one("as").map(String::as_str) };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let bytes = |name| number(name).map(|megabytes| megabytes * MEGABYTE);
        let time = matches.get_one("time-limit").copied();
        Ok(Self {
            lang,
            problem: arguments::problem(matches)?,
            subject,
            language: language.and_then(languages::by_id),
            overrides: Overrides { time, memory: bytes("memory-limit"), output: bytes("output-limit") },
            tests: path("tests"),
            stress: number("stress").unwrap_or(0) as usize,
            seed: number("seed").unwrap_or(0),
            jobs: number("jobs").map_or(cores.min(MOST_DEFAULT_JOBS), |jobs| jobs as usize),
            budget: matches.get_one("budget").copied().unwrap_or(DEFAULT_BUDGET),
            fresh: matches.get_flag("fresh"),
            json: matches.get_flag("json"),
            watch: matches.get_flag("watch"),
            save,
            view: matches.get_flag("view") || page.is_some(),
            page,
        })
    }
}
