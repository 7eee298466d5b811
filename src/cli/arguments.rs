//! Builds clap's commands in the user's language, and reads the arguments that commands share.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::{Subcommand, terminal};
use base::error::{AtPath, Error, ErrorKind, Result, open_file};
use base::text::{Lang, Text, text};
use engine::{CaseFormat, Problem};
use replay::Window;

pub struct Builder {
    pub lang: Lang,
}

impl Builder {
    fn say(&self, text: Text) -> String {
        text.get(self.lang).to_owned()
    }

    /// Only the commands that are `wanted` get their arguments, since building them all is much of a short run's time.
    pub fn root(&self, subcommands: &[&Subcommand], wanted: impl Fn(&str) -> bool) -> Command {
        let about = Text::new(
            "Simulators, an offline judge and replays for simulation problems",
            "시뮬레이션 문제를 위한 시뮬레이터, 오프라인 채점기, 다시 보기",
        );
        let lang = self.option(
            "lang",
            "en|ko",
            Text::new("The language of messages (default: the locale)", "메시지의 언어(기본값: 시스템 언어)"),
        );
        let help = self.flag("help", Text::new("Print help", "도움말을 출력합니다")).short('h').action(ArgAction::Help);
        let version = self.flag("version", Text::new("Print the version", "버전을 출력합니다")).short('V');
        let each = |sub: &&Subcommand| {
            if !wanted(sub.name) {
                return Command::new(sub.name).about(self.say(sub.about.clone()));
            }
            // Under a heading of ours, clap would sort the arguments by name.
            let in_order = (0..).zip((sub.arguments)(self)).map(|(place, argument)| argument.display_order(place));
            self.command(sub.name, sub.about.clone(), sub.examples).args(in_order)
        };
        self.command("simjudge", about, &["app", "show gears", "judge gears solution.py"])
            .bin_name("simjudge")
            .version(env!("CARGO_PKG_VERSION"))
            .disable_version_flag(true)
            .subcommand_required(true)
            .arg_required_else_help(true)
            .subcommand_help_heading(self.say(Text::new("Commands", "명령")))
            .arg(lang.value_parser(["en", "ko"]).hide_possible_values(true).global(true).display_order(100))
            .arg(help.global(true).display_order(101))
            .arg(version.action(ArgAction::Version))
            .subcommands(subcommands.iter().map(each))
            .disable_help_subcommand(true)
    }

    fn command(&self, name: &'static str, about: Text, examples: &[&str]) -> Command {
        let examples: String = examples.iter().map(|example| format!("\n  simjudge {example}")).collect();
        let usage = self.say(Text::new("Usage", "사용법"));
        Command::new(name)
            .about(self.say(about))
            .disable_help_flag(true)
            .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
            .after_help(self.say(text!("Examples:{examples}", "예:{examples}")))
    }

    pub fn positional(&self, name: &'static str, help: Text) -> Arg {
        Arg::new(name).help(self.say(help)).help_heading(self.say(Text::new("Arguments", "인자")))
    }

    fn named(&self, name: &'static str, help: Text) -> Arg {
        Arg::new(name).long(name).help(self.say(help)).help_heading(self.say(Text::new("Options", "옵션")))
    }

    pub fn flag(&self, name: &'static str, help: Text) -> Arg {
        self.named(name, help).action(ArgAction::SetTrue)
    }

    pub fn option(&self, name: &'static str, value: &'static str, help: Text) -> Arg {
        self.named(name, help).value_name(value)
    }

    pub fn number(&self, name: &'static str, help: Text) -> Arg {
        self.option(name, "N", help).value_parser(whole_number).allow_negative_numbers(true)
    }

    pub fn path(&self, name: &'static str, value: &'static str, help: Text) -> Arg {
        self.option(name, value, help).value_parser(value_parser!(PathBuf))
    }

    pub fn problem(&self) -> Arg {
        let help = Text::new(
            "An id, a number or a title from `simjudge list`",
            "`simjudge list`에 나오는 이름, 번호 또는 제목",
        );
        self.positional("PROBLEM", help).required(true).value_parser(ProblemName).hide_possible_values(true)
    }

    pub fn problem_or_source(&self) -> Arg {
        let help = Text::new(
            "An id, a number or a title. Leave it out if the source's path holds the number or the title",
            "문제의 이름, 번호 또는 제목. 소스 경로에 번호나 제목이 있으면 생략할 수 있습니다",
        );
        self.problem().help(self.say(help)).value_hint(ValueHint::FilePath)
    }

    pub fn input_file(&self) -> Arg {
        let help = Text::new("The input (default, or -: standard input)", "입력 파일(생략하거나 -이면 표준 입력)");
        self.positional("FILE", help).value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath)
    }

    pub fn format(&self) -> Arg {
        let help = Text::new(
            "exam: a number of cases, then the cases, and #1, #2 before the answers",
            "exam: 테스트 케이스의 수와 케이스들을 읽고, 답 앞에 #1, #2를 붙이는 시험 형식",
        );
        self.option("format", "plain|exam", help)
            .value_parser(CaseFormat::ALL.map(CaseFormat::id))
            .hide_possible_values(true)
    }

    pub fn window(&self) -> [Arg; 2] {
        [
            self.number("from", Text::new("The first step to show (default: 0)", "보여 줄 첫 단계(기본값: 0)")),
            self.number("to", Text::new("The last step to show", "보여 줄 마지막 단계")),
        ]
    }
}

/// Offers the ids to shell completion, and leaves the checking to [`problems::lookup::find`]. It may be a source's path.
#[derive(Clone)]
struct ProblemName;

impl clap::builder::TypedValueParser for ProblemName {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        _: &Command,
        _: Option<&Arg>,
        value: &std::ffi::OsStr,
    ) -> std::result::Result<PathBuf, clap::Error> {
        Ok(value.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = clap::builder::PossibleValue> + '_>> {
        Some(Box::new(problems::all().map(|problem| problem.facts().id.into())))
    }
}

/// Also takes a power of ten, as in `1e18`.
pub fn whole_number(word: &str) -> std::result::Result<u64, &'static str> {
    let (digits, exponent) = word.split_once('e').unwrap_or((word, "0"));
    let parse = || digits.parse::<u64>().ok()?.checked_mul(10u64.checked_pow(exponent.parse().ok()?)?);
    parse().ok_or("expected a whole number, such as 250 or 1e6")
}

pub fn problem(matches: &ArgMatches) -> Result<&'static dyn Problem> {
    problems::lookup::find(&path(matches, "PROBLEM").expect("it is required").to_string_lossy())
}

pub fn format(matches: &ArgMatches) -> Option<CaseFormat> {
    matches.get_one::<String>("format").and_then(|id| CaseFormat::by_id(id))
}

pub fn number(matches: &ArgMatches, name: &str) -> Option<u64> {
    matches.get_one(name).copied()
}

pub fn path<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a Path> {
    matches.get_one::<PathBuf>(name).map(PathBuf::as_path)
}

pub fn window(matches: &ArgMatches) -> Result<Window> {
    let whole = Window::WHOLE;
    let (from, to) = (number(matches, "from").unwrap_or(whole.from), number(matches, "to").unwrap_or(whole.to));
    if from > to {
        return Err(Error::usage(text!(
            "--from {from} comes after --to {to}",
            "--from 값({from})이 --to 값({to})보다 큽니다"
        )));
    }
    Ok(Window { from, to })
}

pub fn input_path(matches: &ArgMatches) -> Option<&Path> {
    path(matches, "FILE").filter(|path| *path != Path::new("-"))
}

pub fn with_input<T>(matches: &ArgMatches, lang: Lang, read: impl FnOnce(&mut dyn Read) -> Result<T>) -> Result<T> {
    read_input(input_path(matches), lang, read)
}

/// Lends a file, or else standard input, to `read`. An error in a file gets the file's name.
pub fn read_input<T>(path: Option<&Path>, lang: Lang, read: impl FnOnce(&mut dyn Read) -> Result<T>) -> Result<T> {
    let Some(path) = path else {
        if io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
            terminal::remark(
                &text!(
                    "Waiting for the input. Type or paste it, then press {key} on an empty line.",
                    "입력을 기다리는 중입니다. 입력하거나 붙여 넣은 뒤, 빈 줄에서 {key} 키를 누르세요."
                ),
                lang,
            );
        }
        return read(&mut io::stdin().lock());
    };
    match read(&mut open_file(path)?) {
        Err(error) if error.kind() == ErrorKind::Input => Err(error).at(path),
        result => result,
    }
}
