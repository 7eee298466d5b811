//! Judges the programs that `tests/programs/cases` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::Path;
use std::{env, fs};

use libtest_mimic::{Failed, Trial};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{Finish, has, project, run, simjudge, solution};

/// One screen.
const MOST_REPORT_LINES: usize = 36;

/// A table `[PROBLEM.NAME]` in a case file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Program {
    /// A path from `tests/programs/right`. The default is `PROBLEM.py`, which is the model solution if it is not there.
    base: Option<String>,
    /// Pairs of old and new text. Every occurrence in the base is replaced.
    edits: Vec<(String, String)>,
    /// The whole text, instead of a base.
    source: Option<String>,
    /// The name to judge it under.
    file: Option<String>,
    encoding: Option<String>,
    /// Other files in its folder.
    beside: BTreeMap<String, String>,
    flags: Vec<String>,
    /// WA, unless it is given.
    verdict: Option<String>,
    mistakes: Vec<String>,
    combined: Vec<String>,
    step: Option<u64>,
    /// Fields that `failure.divergence` must have. An empty table stands for null.
    divergence: Option<BTreeMap<String, Value>>,
    lines: Option<Vec<u64>>,
    /// Words that the report for a person must hold.
    report: Vec<String>,
    never_reports: Vec<String>,
    /// Words that the notes, `not_tried`, the compiler or standard error must hold.
    says: Vec<String>,
    never_says: Vec<String>,
    /// Whether it is written to break the warm runners.
    #[serde(skip)]
    tries_warm_runs: bool,
    /// Whether it is judged as a command. That leaves out the search for a line, which takes the longest.
    #[serde(skip)]
    is_a_command: bool,
    /// Whether its base is the problem's model solution in any case.
    #[serde(skip)]
    is_of_the_model: bool,
    /// Whether it is for Unix only.
    unix: bool,
    /// A tool that it needs besides its language's.
    needs: Option<String>,
    /// Variables of the user's.
    environment: BTreeMap<String, String>,
    /// A folder in `SIMJUDGE_TOOLCHAINS`, whose tools it is judged with. `.ci/run` installs them.
    toolchain: Option<String>,
}

impl Program {
    /// The file's name and bytes.
    fn file(&self, problem: &str) -> (String, Vec<u8>) {
        let default = if problem == "gears" { "gears.c".to_owned() } else { problem.replace('-', "_") + ".py" };
        let base = self.base.clone().unwrap_or(default);
        let read = || {
            let own = project("tests/programs/right").join(&base);
            let is_the_model = self.is_of_the_model || !own.exists();
            fs::read_to_string(if is_the_model { solution(base.trim_end_matches(".py")) } else { own }).unwrap()
        };
        let mut text = self.source.clone().unwrap_or_else(read);
        for (old, new) in &self.edits {
            assert!(text.contains(old), "{old:?} is not in {base}");
            text = text.replace(old, new);
        }
        let encoding = if self.encoding.as_deref() == Some("cp949") { encoding_rs::EUC_KR } else { encoding_rs::UTF_8 };
        (self.file.clone().unwrap_or(base.rsplit('/').next().unwrap().to_owned()), encoding.encode(&text).0.into())
    }

    fn tool(&self, name: &str) -> &'static str {
        match name.rsplit('.').next().unwrap() {
            "py" if self.flags == ["--pypy"] => "pypy3",
            "py" => "python3",
            "java" => "javac",
            "js" => "node",
            "rs" => "rustc",
            "cpp" => "g++",
            _ => "gcc",
        }
    }

    /// The PATH for its toolchain, unless that is not installed.
    fn path(&self) -> Option<OsString> {
        let usual = env::var_os("PATH").unwrap();
        let Some(name) = &self.toolchain else { return Some(usual) };
        let tools = Path::new(&env::var_os("SIMJUDGE_TOOLCHAINS").unwrap_or_default()).join(name).join("bin");
        if env::var_os("SIMJUDGE_TOOLCHAINS").is_none() {
            eprintln!("SKIPPED: a test that needs {name} in SIMJUDGE_TOOLCHAINS");
            return None;
        }
        assert!(tools.is_dir(), "{tools:?} is missing");
        Some(env::join_paths([tools].into_iter().chain(env::split_paths(&usual))).unwrap())
    }

    fn judge(&self, problem: &str, is_fresh: bool) -> Option<Value> {
        let (name, bytes) = self.file(problem);
        // MinGW has no sanitizers.
        let is_for_unix = self.unix || self.says.iter().any(|words| words.contains("sanitizer"));
        if !has(self.tool(&name)) || !self.needs.as_deref().is_none_or(has) || cfg!(windows) && is_for_unix {
            return None;
        }
        let (folder, path) = (tempfile::tempdir().unwrap(), self.path()?);
        let simjudge = |words: &str| {
            let mut command = simjudge(words);
            command.env("PATH", &path).envs(&self.environment);
            command
        };
        fs::write(folder.path().join(&name), bytes).unwrap();
        self.beside.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        let before = contents(folder.path());
        // A budget that cannot run out keeps the result the same on a slow machine. A fresh run is only for its verdict.
        let budget = if is_fresh { "--budget 0" } else { "--budget 3600" };
        let budget = if self.flags.iter().any(|flag| flag == "--budget") { "" } else { budget };
        let mode = if is_fresh { "--fresh" } else { "" };
        let mut command = simjudge(&format!("judge {problem} --json {budget} {mode}"));
        if self.is_a_command {
            command.args(["--time-limit", "60", "--", if cfg!(windows) { "python" } else { "python3" }]);
        }
        let ran = command.arg(&name).args(&self.flags).current_dir(&folder).finish();
        assert_eq!(contents(folder.path()), before, "the user's folder was written to");
        assert_eq!(ran.status, i32::from(ran.json()["verdict"] != "AC"));
        if !is_fresh && !self.report.is_empty() {
            let mut command = simjudge(&format!("judge {problem} {budget}"));
            let report = command.arg(&name).args(&self.flags).current_dir(&folder).finish().out;
            let flowing = report.split_whitespace().collect::<Vec<_>>().join(" ");
            let is_there = |words: &String| flowing.contains(words);
            assert!(self.report.iter().all(is_there) && !self.never_reports.iter().any(is_there), "{report}");
            assert!(report.lines().count() <= MOST_REPORT_LINES, "{report}");
        }
        Some(ran.json())
    }

    fn faults(&self, problem: &str, result: &Value) -> Vec<String> {
        let (verdict, failure) = (self.verdict.as_deref().unwrap_or("WA"), &result["failure"]);
        let mut told: Vec<_> = result["notes"].as_array().unwrap().iter().collect();
        told.extend(failure["not_tried"].as_array().into_iter().flatten());
        told.extend([&result["compiler_output"], &failure["stderr"]]);
        let told: String = told.into_iter().filter_map(Value::as_str).collect();
        let has_fields = |fields: &BTreeMap<String, Value>| {
            fields.is_empty() == failure["divergence"].is_null()
                && fields.iter().all(|(name, value)| failure["divergence"][name] == *value)
        };
        let mut checks = vec![
            (result["verdict"] == verdict, "verdict"),
            (failure.is_null() == ["AC", "CE"].contains(&verdict), "failure"),
            ((result["passed"] == result["total"]) == (verdict == "AC"), "passed"),
            (verdict != "AC" || !self.says.is_empty() || told.is_empty(), "no notes"),
            (self.lines.as_ref().is_none_or(|lines| failure["lines"] == json!(lines)), "lines"),
            (self.divergence.as_ref().is_none_or(has_fields), "divergence"),
            (self.step.is_none_or(|step| failure["first_wrong_step"] == step), "step"),
        ];
        checks.extend(self.says.iter().map(|words| (told.contains(words), words.as_str())));
        checks.extend(self.never_says.iter().map(|words| (!told.contains(words), words.as_str())));
        if let Some(input) = failure["input"].as_str() {
            checks.push((failure["mistakes"] == json!(self.mistakes), "mistakes"));
            checks.push((failure["combined_mistakes"] == json!(self.combined), "combined mistakes"));
            let format = result["format"].as_str().unwrap();
            let ran = |command: &str| run(&format!("{command} {problem} --format {format}"), input);
            checks.push((ran("validate").status == 0, "valid input"));
            checks.push((failure["expected"] == ran("solve").ok(), "expected"));
        }
        checks.into_iter().filter(|(holds, _)| !holds).map(|(_, what)| what.to_owned()).collect()
    }
}

fn contents(folder: &Path) -> BTreeMap<OsString, Vec<u8>> {
    fs::read_dir(folder).unwrap().flatten().map(|file| (file.file_name(), fs::read(file.path()).unwrap())).collect()
}

fn trial(name: String, problem: String, program: Program, also: fn(&Value)) -> Trial {
    Trial::test(name, move || {
        let Some(result) = program.judge(&problem, false) else { return Ok(()) };
        let faults = program.faults(&problem, &result);
        assert!(faults.is_empty(), "{faults:?} in {:.1500}", result.to_string());
        also(&result);
        // A warm run may have hidden an earlier failure. An ordinary right program has none, and takes long to start
        // for every input.
        let may_differ = program.tries_warm_runs || result["verdict"] != "AC";
        if may_differ
            && !program.is_a_command
            && ["python3", "pypy3", "javac"].contains(&program.tool(&program.file(&problem).0))
        {
            let fresh = program.judge(&problem, true).unwrap();
            let verdict = |result: &Value| json!([result["verdict"], result["passed"], result["failure"]["test"]]);
            assert_eq!(verdict(&result), verdict(&fresh), "warm, and then fresh");
        }
        Ok(())
    })
}

/// By problem and by name. `wrong` stands for the files `wrong.toml` in the problems' folders.
fn programs_in(file: &str) -> BTreeMap<String, BTreeMap<String, Program>> {
    let mut text = String::new();
    if file == "wrong" {
        for folder in project("crates/problems/src").read_dir().unwrap() {
            text += &fs::read_to_string(folder.unwrap().path().join("wrong.toml")).unwrap_or_default();
        }
    } else {
        text = fs::read_to_string(project(&format!("tests/programs/cases/{file}.toml"))).unwrap();
    }
    toml::from_str(&text).unwrap()
}

/// In a problem since 2022, every mistake has one.
fn each_problem_has_two_mistakes_that_a_real_program_makes() -> Result<(), Failed> {
    let files = ["catalogue", "wrong"].map(programs_in);
    for problem in simjudge::problems() {
        let names: BTreeSet<_> =
            files.iter().filter_map(|file| file.get(problem.id())).flat_map(BTreeMap::keys).collect();
        assert!(names.len() >= 2, "{} has only {names:?}", problem.id());
        let problem = problems::lookup::find(problem.id())?;
        if problem.facts().exam().is_some() {
            for slip in problem.mistakes() {
                assert!(names.contains(&slip.id.to_owned()), "no program makes {} in {}", slip.id, problem.facts().id);
            }
        }
    }
    Ok(())
}

/// One test for each program in a case file.
fn trials_in(file: &str, adjust: fn(&str, &mut Program), also: fn(&Value)) -> Vec<Trial> {
    let mut trials = Vec::new();
    for (problem, programs) in programs_in(file) {
        for (name, mut program) in programs {
            adjust(&name, &mut program);
            trials.push(trial(format!("{file}::{problem}::{name}"), problem.clone(), program, also));
        }
    }
    trials
}

/// Each problem's Python solution passes its suite, and some stress tests.
fn solutions() -> impl Iterator<Item = Trial> {
    simjudge::problems().map(|problem| {
        let (id, flags) = (problem.id(), ["--stress", "16", "--time-limit", "120"].map(String::from).into());
        let (base, verdict) = (Some(id.replace('-', "_") + ".py"), Some("AC".to_owned()));
        trial(
            format!("solution::{id}"),
            id.to_owned(),
            Program { base, verdict, flags, is_of_the_model: true, ..Program::default() },
            |_| {},
        )
    })
}

pub fn trials() -> Vec<Trial> {
    let has_its_step = |result: &Value| {
        let has_steps = ["dice-walk", "dice-stamp", "gears", "gear-chain"].iter().any(|id| result["problem"] == *id);
        assert!(result["failure"]["first_wrong_step"].is_u64() || !has_steps);
    };
    let mut trials: Vec<_> = solutions().collect();
    trials.extend(trials_in("catalogue", |name, program| program.mistakes = vec![name.to_owned()], has_its_step));
    let for_its_name = |name: &str, program: &mut Program| {
        program.mistakes = vec![name.to_owned()];
        program.is_a_command = true;
        program.is_of_the_model = true;
    };
    trials.extend(trials_in("wrong", for_its_name, |_| {}));
    trials.push(Trial::test("wrong::two_for_each_problem", each_problem_has_two_mistakes_that_a_real_program_makes));
    // Only their verdicts matter, and shrinking them in fresh processes takes minutes.
    fn for_its_verdict(_: &str, program: &mut Program) {
        program.flags.extend(["--budget", "0"].map(String::from));
    }
    let against_warm_runs = |name: &str, program: &mut Program| {
        for_its_verdict(name, program);
        program.tries_warm_runs = true;
    };
    trials.extend(trials_in("warm", against_warm_runs, |_| {}));
    trials.extend(trials_in("escapes", for_its_verdict, |_| {}));
    for file in
        ["uncatalogued", "browser", "causes", "copies", "forms", "notes", "surroundings", "pace", "compilers", "exam"]
    {
        trials.extend(trials_in(file, |_, _| {}, |_| {}));
    }
    trials
}
