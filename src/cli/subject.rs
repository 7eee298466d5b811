//! The arguments that say which program is to be run, and for which problem.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Arg, ArgMatches};

use super::arguments::{self, Builder};
use base::error::{AtPath, Error, Result};
use base::text::{Text, text};
use engine::Problem;
use host::Computer;
use host::files::open_subject;
use judge::languages::{self, Language};
use judge::limits::{MEGABYTE, Overrides};
use judge::{Machine, Subject};
use problems::lookup::{self, Naming};
use report::Request;

pub const NO_SOURCE: Text = Text::new("SOURCE, the program's file, is missing", "소스 파일(SOURCE)이 빠졌습니다");
const MOST_SECONDS: f64 = 3600.0;
const MOST_MEMORY_MEGABYTES: u64 = 1 << 20;
/// Each run's output is held in memory.
const MOST_OUTPUT_MEGABYTES: u64 = 64;
const MOST_JOBS: u64 = 16;

impl Builder {
    /// `--format`, `--as`, `--pypy` and the limits.
    pub fn how_to_run(&self) -> [Arg; 6] {
        let ids = languages::ALL.map(|language| language.id);
        let language = Text::join(&[Text::new("The language", "언어"), Text::neutral(ids.join(", "))], ": ");
        let megabytes = |name, most, help| self.number(name, help).value_name("MB").value_parser(within(1, most));
        [
            self.format(),
            self.option("as", "LANGUAGE", language).value_parser(ids).hide_possible_values(true),
            self.flag("pypy", Text::new("Run Python with PyPy", "파이썬을 PyPy로 실행합니다")).conflicts_with("as"),
            self.seconds(
                "time-limit",
                0.001,
                Text::new("The CPU time that one test may take", "테스트 하나의 CPU 시간 제한"),
            ),
            megabytes(
                "memory-limit",
                MOST_MEMORY_MEGABYTES,
                Text::new("The memory that one test may take", "테스트 하나의 메모리 제한"),
            ),
            megabytes(
                "output-limit",
                MOST_OUTPUT_MEGABYTES,
                Text::new("The output that one test may print", "테스트 하나의 출력 제한"),
            ),
        ]
    }

    pub fn seconds(&self, name: &'static str, least: f64, help: Text) -> Arg {
        let parse = move |word: &str| match word.parse() {
            Ok(seconds) if (least..=MOST_SECONDS).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
            _ => Err(format!("expected seconds from {least} to {MOST_SECONDS}")),
        };
        self.option(name, "SECONDS", help).value_parser(parse).allow_negative_numbers(true)
    }

    pub fn jobs(&self) -> Arg {
        let help = Text::new("Runs at a time (default: up to 4)", "동시에 실행할 개수(기본값: 최대 4)");
        self.number("jobs", help).short('j').value_parser(within(1, MOST_JOBS))
    }
}

pub fn within(least: u64, most: u64) -> impl Fn(&str) -> std::result::Result<u64, String> + Clone {
    move |word| match arguments::whole_number(word) {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(format!("expected a whole number from {least} to {most}")),
    }
}

pub fn jobs(matches: &ArgMatches) -> usize {
    arguments::number(matches, "jobs").map_or_else(|| Computer::default().usual_jobs(), |jobs| jobs as usize)
}

fn language(matches: &ArgMatches) -> Option<&'static Language> {
    let id = if matches.get_flag("pypy") { Some("pypy") } else { matches.get_one("as").map(String::as_str) };
    id.and_then(languages::by_id)
}

/// A program as the user named it. A file is read anew for each request.
pub enum Named {
    File(PathBuf),
    Command(Vec<OsString>),
}

pub fn request(matches: &ArgMatches, problem: &'static dyn Problem, named: &Named) -> Result<Request> {
    let subject = match named {
        Named::File(path) => open_subject(path, language(matches))?,
        Named::Command(words) => Subject::Command(words.clone()),
    };
    let bytes = |name| arguments::number(matches, name).map(|megabytes| megabytes * MEGABYTE);
    let time = matches.get_one("time-limit").copied();
    let overrides = Overrides { time, memory: bytes("memory-limit"), output: bytes("output-limit") };
    Ok(Request {
        overrides,
        format: arguments::format(matches),
        may_try_pypy: language(matches).is_none(),
        ..Request::new(problem, subject)
    })
}

/// For a word that stands where a problem may: whether it is a source file instead.
pub fn is_source(word: &Path) -> bool {
    lookup::find(&word.to_string_lossy()).is_err() && (word.is_file() || languages::by_extension(word).is_ok())
}

/// The folder that the user is in counts only if the path itself says nothing.
pub fn problem_of(source: &Path) -> Result<&'static dyn Problem> {
    let naming = match lookup::named_by(source) {
        Naming::Nothing => lookup::named_by(&std::path::absolute(source).at(source)?),
        naming => naming,
    };
    let hint = text!("Name the problem before the file.", "파일 앞에 문제를 써 주세요.");
    naming.problem().map_err(|reason| Error::usage(reason).with_hint(hint)).at(source)
}
