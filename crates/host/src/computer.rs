//! The judge's toolchain and machine, on a real computer.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use base::error::Result;
use base::text::Text;
use cpu_time::ProcessTime;
use engine::Problem;
use judge::languages::Language;
use judge::limits::Limits;
use judge::{Build, Machine, Subject, Toolchain};

use crate::program::Runnable;
use crate::{fairness, interrupt, languages};

/// Each run may take its whole memory limit.
const MOST_USUAL_JOBS: usize = 4;

/// One serves one piece of work. Its clones are cancelled with it, and all are by Ctrl-C.
#[derive(Clone, Default)]
pub struct Computer {
    is_cancelled: Arc<AtomicBool>,
}

impl Computer {
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }
}

impl Machine for Computer {
    fn cpu_time(&self) -> Duration {
        ProcessTime::now().as_duration()
    }

    fn usual_jobs(&self) -> usize {
        thread::available_parallelism().map_or(1, usize::from).min(MOST_USUAL_JOBS)
    }

    fn side_by_side(&self, threads: usize, work: &(dyn Fn() + Sync)) {
        thread::scope(|scope| {
            for _ in 1..threads {
                scope.spawn(work);
            }
            work();
        });
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed) || interrupt::is_requested()
    }

    fn has_path(&self, path: &Path) -> bool {
        path.exists()
    }
}

impl Toolchain for Computer {
    fn build(&self, subject: &Subject, problem: &dyn Problem, limits: Limits) -> Result<Build> {
        let mut program = match subject {
            Subject::Command(words) => Runnable::from_command(self, words, limits)?,
            Subject::Source(source, language) => match Runnable::from_source(self, source, language, limits)? {
                Ok(program) => program,
                Err(refusal) => return Ok(Err(refusal)),
            },
        };
        program.settle_input_files(problem)?;
        program.add_inspector();
        fairness::learn_the_usual_pace();
        Ok(Ok(Box::new(program)))
    }

    fn lack_of(&self, language: &Language) -> Option<Text> {
        let tools = languages::setup(language).tools;
        tools.candidates().next().is_none().then(|| tools.missing().text())
    }

    fn way_to_install(&self, language: &Language) -> Text {
        Text::neutral(languages::setup(language).tools.source())
    }
}

#[cfg(test)]
mod tests {
    use judge::parallel::first;

    use super::*;

    #[test]
    fn an_earlier_find_wins_even_if_it_comes_later() {
        let later_is_found = std::sync::Barrier::new(2);
        let found = first(&Computer::default(), 2, 0..100, |index, _| {
            if index == 3 || index == 40 {
                later_is_found.wait();
            }
            Ok((index == 3 || index == 40).then_some(index * 2))
        });
        assert_eq!(found.unwrap(), Some((3, 6)));
    }

    #[test]
    fn later_work_is_cancelled() {
        let found = first(&Computer::default(), 4, 0..4, |index, cancel| {
            while index > 0 && !cancel() {
                thread::yield_now();
            }
            Ok(Some(index))
        });
        assert_eq!(found.unwrap(), Some((0, 0)));
    }
}
