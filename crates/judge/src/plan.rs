//! The tests of one judging, in order: earlier counterexamples, the user's own, the fixed suite, its batches if the
//! program is in the exam's format, stress tests, and the further inputs.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use base::error::{Error, Result};
use base::text::{Text, text};
use engine::{Batch, CaseFormat, FurtherInputs, Problem, Test};

type Load = Arc<dyn Fn() -> Result<Test> + Send + Sync>;

/// The user's own inputs.
#[derive(Clone, Default)]
pub struct OwnTests {
    /// Each reads its test again when that is needed, so that many take no memory.
    pub loads: Vec<Load>,
    pub notes: Vec<Text>,
}

pub struct Plan {
    pub problem: &'static dyn Problem,
    pub counterexamples: Vec<Test>,
    own: Vec<Load>,
    pub suite: Vec<Test>,
    batches: Vec<Test>,
    pub format: CaseFormat,
    further: Arc<Mutex<FurtherInputs>>,
    stress: usize,
    seed: u64,
    pub notes: Vec<Text>,
}

impl Plan {
    /// In the plain format.
    pub fn new(problem: &'static dyn Problem, own: OwnTests, stress: usize, seed: u64) -> Self {
        let Drawn { suite, further, .. } = Drawn::of(problem);
        let (counterexamples, batches, format) = (Vec::new(), Vec::new(), CaseFormat::Plain);
        Self {
            problem,
            counterexamples,
            own: own.loads,
            suite,
            batches,
            format,
            further,
            stress,
            seed,
            notes: own.notes,
        }
    }

    pub fn in_format(self, format: CaseFormat) -> Self {
        let batches = if format == CaseFormat::Exam { Batch::tests(&self.suite) } else { Vec::new() };
        Self { batches, format, ..self }
    }

    /// One that is no longer a legal input is left out.
    pub fn begin_with(&mut self, counterexamples: &[String]) {
        let cases = counterexamples.iter().filter_map(|text| engine::parse_either(self.problem, text.as_bytes()).ok());
        let cases = cases.filter(|case| self.format == CaseFormat::Exam || case.members().is_none());
        self.counterexamples =
            (1..).zip(cases).map(|(age, case)| Test { name: format!("counterexample-{age}"), case }).collect();
    }

    /// The indexes of the fixed suite.
    pub fn fixed(&self) -> Range<usize> {
        let start = self.counterexamples.len() + self.own.len();
        start..start + self.suite.len()
    }

    /// Where the tests end that a verdict counts: the user's own, the suite and its batches.
    pub fn counted_end(&self) -> usize {
        self.fixed().end + self.batches.len()
    }

    /// The indexes of the further inputs. They come last, because a slow program gets only some of them.
    pub fn further(&self) -> Range<usize> {
        let start = self.counted_end() + self.stress;
        start..start + FurtherInputs::COUNT
    }

    pub fn test(&self, index: usize) -> Result<Test> {
        let Some(index) = index.checked_sub(self.counterexamples.len()) else {
            return Ok(self.counterexamples[index].clone());
        };
        let Some(index) = index.checked_sub(self.own.len()) else { return self.own_test(index) };
        let Some(index) = index.checked_sub(self.suite.len()) else { return Ok(self.suite[index].clone()) };
        let Some(index) = index.checked_sub(self.batches.len()) else { return Ok(self.batches[index].clone()) };
        let Some(index) = index.checked_sub(self.stress) else {
            return Ok(engine::stress_test(self.problem, self.seed.wrapping_add(index as u64)));
        };
        Ok(self.further.lock().expect("no holder panics").get(index))
    }

    fn own_test(&self, index: usize) -> Result<Test> {
        let test = self.own[index]()?;
        self.check_format(&*test.case).map_err(|error| error.about(Text::neutral(&test.name)))?;
        Ok(test)
    }

    /// A program in the exam's format can be given a plain input, but not the other way round.
    pub fn check_format(&self, case: &dyn engine::Case) -> Result<()> {
        if self.format == CaseFormat::Plain && case.members().is_some() {
            return Err(Error::usage(text!(
                "this input is in the exam's format, with a number of cases, and the program is not",
                "이 입력은 테스트 케이스의 수로 시작하는 시험 형식이지만, 프로그램은 그 형식이 아닙니다"
            )));
        }
        Ok(())
    }
}

/// The generated tests of one problem.
#[derive(Clone)]
struct Drawn {
    id: &'static str,
    suite: Vec<Test>,
    further: Arc<Mutex<FurtherInputs>>,
}

impl Drawn {
    /// `check` and the app judge one problem many times in a row. To keep every problem's would take too much memory.
    fn of(problem: &'static dyn Problem) -> Self {
        static LATEST: Mutex<Option<Drawn>> = Mutex::new(None);
        let latest = || LATEST.lock().expect("no holder panics");
        let id = problem.facts().id;
        {
            let mut known = latest();
            match &*known {
                Some(drawn) if drawn.id == id => return drawn.clone(),
                _ => *known = None,
            }
        }
        let suite = engine::suite(problem);
        let further = Arc::new(Mutex::new(FurtherInputs::after(problem, &suite)));
        latest().insert(Self { id, suite, further }).clone()
    }
}
