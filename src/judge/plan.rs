//! The tests of one judging, in order: the fixed suite, the user's own, then stress tests.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::verdict::same_tokens;
use crate::engine::{self, Problem, Test};
use crate::error::{AtPath, Error, Result, open_file};
use crate::input::Tier;
use crate::text::{Text, printable, text};

/// Deep enough for the Kattis layout.
const DEEPEST: usize = 3;
const PROBING_SEEDS: u64 = 2000;

pub struct Plan {
    pub problem: &'static dyn Problem,
    pub suite: Vec<Test>,
    /// Read again when they are needed, so that many take no memory.
    own: Vec<PathBuf>,
    stress: usize,
    seed: u64,
    /// How many generated inputs may be searched for proof of a mistake.
    pub probing_seeds: u64,
    pub notes: Vec<Text>,
}

impl Plan {
    pub fn new(problem: &'static dyn Problem, folder: Option<&Path>, stress: usize, seed: u64) -> Result<Self> {
        let own = folder.map_or(Ok(Vec::new()), |folder| inputs_in(folder).at(folder))?;
        let mut notes = Vec::new();
        for path in &own {
            notes.extend(disagreement(path, &read(problem, path)?));
        }
        Ok(Self { problem, suite: engine::suite(problem), own, stress, seed, probing_seeds: PROBING_SEEDS, notes })
    }

    pub fn total(&self) -> usize {
        self.suite.len() + self.own.len() + self.stress
    }

    pub fn test(&self, index: usize) -> Result<Test> {
        let Some(index) = index.checked_sub(self.suite.len()) else { return Ok(self.suite[index].clone()) };
        let Some(index) = index.checked_sub(self.own.len()) else { return read(self.problem, &self.own[index]) };
        Ok(engine::stress_test(self.problem, self.seed.wrapping_add(index as u64)))
    }
}

/// The `.in` files, or else the `.txt` files.
pub fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let paths: Vec<_> = entries.map(|entry| Ok(entry?.into_path())).collect::<io::Result<_>>()?;
    let ending_in = |wanted: &str| -> Vec<PathBuf> {
        let fits =
            |path: &&PathBuf| path.is_file() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case(wanted));
        paths.iter().filter(fits).cloned().collect()
    };
    ["in", "txt"].into_iter().map(ending_in).find(|inputs| !inputs.is_empty()).ok_or_else(|| {
        Error::usage(text!("there is no .in or .txt file here", "여기에는 .in 파일도 .txt 파일도 없습니다"))
    })
}

fn read(problem: &dyn Problem, path: &Path) -> Result<Test> {
    let case = engine::parse(problem, open_file(path)?, Tier::Official).at(path)?;
    Ok(Test { name: printable(&path.file_name().unwrap_or_default().to_string_lossy()), case })
}

fn disagreement(path: &Path, test: &Test) -> Option<Text> {
    let given = ["out", "ans"].into_iter().find_map(|extension| fs::read(path.with_extension(extension)).ok())?;
    let name = &test.name;
    (!same_tokens(&encoding_rs::UTF_8.decode(&given).0, &test.case.answer())).then(|| {
        text!(
            "The answer file beside {name} disagrees with the rules, and was not used.",
            "{name} 옆의 정답 파일은 규칙대로 구한 답과 달라서 쓰지 않았습니다."
        )
    })
}
