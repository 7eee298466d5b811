//! Searches for one small edit that mends some of a program's failing tests, and breaks no other.
//!
//! Nearly every edit is seen to be useless in two or three runs, so each is first tried on a few light tests that
//! come to its site. Those that do neither good nor harm there get more tests later, if nothing has been found.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use base::error::Result;
use judge::inspector::{Allowance, CopyEnd, CopyRun, Edit, Editor, Hindrance, Reply, Version, Watching};
use judge::{Inspector, same_tokens};

use crate::budget::Budget;
use crate::sieve::Sieve;

/// Of the unedited program in Python. A test that burns more is left out, unless it is known to matter.
const LIGHT_FUEL: u64 = 20_000;
const MOST_FUEL: u64 = 400_000;
/// An edit is dropped if it mends none of this many failing tests: at first, and in the second look.
const SCREENED: [usize; 2] = [3, 16];
/// One input proves nothing, since nearly any program has an edit that happens to mend it.
const LEAST_MENDED: usize = 3;
/// With fewer passing tests to break, an edit must mend half of the failing ones.
const AMPLE_PASSING: usize = 40;
/// Fuel does not stop an edit whose lists or numbers keep growing. So its run also has a time limit, made of these.
const LEAST_TIME: Duration = Duration::from_millis(200);
const TIME_FOR_A_FUEL: Duration = Duration::from_nanos(2500);
/// An edit may take this many times as long as the unedited program.
const SLOWDOWN: u32 = 10;
const TIME_UNEDITED: Duration = Duration::from_secs(3);

pub struct Test {
    text: String,
    answer: String,
    burnt: u64,
    time: Duration,
    crashes: bool,
    /// For each site, whether the run comes to it. It is empty if they were not counted.
    reaches: Vec<bool>,
}

#[derive(Clone, Copy)]
pub struct Repair {
    pub edit: usize,
    pub mended: usize,
}

#[derive(PartialEq)]
enum Effect {
    Right,
    Wrong,
    /// It now crashes, or never ends.
    Worse,
}

pub struct Search<'a> {
    inspector: &'a dyn Inspector,
    pub editor: Box<dyn Editor>,
    budget: &'a Budget<'a>,
    sieve: Option<&'a Sieve>,
    /// Inputs and their answers.
    untried: VecDeque<(String, String)>,
    /// Both have the lightest first.
    pub failing: Vec<Test>,
    pub passing: Vec<Test>,
    /// For each site, the passing test that last stopped an edit there. It is likely to stop the next.
    stoppers: BTreeMap<usize, usize>,
    reaches_out: bool,
    /// Whether to take an edit that mends less than half. That is a weak lead, and only better than none.
    takes_a_small_share: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        inspector: &'a dyn Inspector,
        editor: Box<dyn Editor>,
        budget: &'a Budget<'a>,
        sieve: Option<&'a Sieve>,
        takes_a_small_share: bool,
    ) -> Self {
        let (untried, failing, passing, stoppers) = Default::default();
        Self {
            inspector,
            editor,
            budget,
            sieve,
            untried,
            failing,
            passing,
            stoppers,
            reaches_out: false,
            takes_a_small_share,
        }
    }

    /// With its CPU time.
    fn run(&mut self, text: &str, fuel: u64, time: Duration, version: Version) -> Result<(CopyRun, Duration)> {
        let run = self.editor.run(text, Allowance { fuel, time }, version)?;
        let effort = self.inspector.take_effort();
        self.budget.charge(effort);
        Ok((run, effort))
    }

    pub fn run_unedited(&mut self, text: &str) -> Result<CopyEnd> {
        Ok(self.run(text, MOST_FUEL * self.inspector.speed(), TIME_UNEDITED, Version::Unedited)?.0.end)
    }

    /// A program that reads memory which it never set may pass in one build by luck.
    pub fn holds_in_an_ordinary_build(&mut self, repair: Repair) -> Result<bool> {
        let built = self.editor.ordinary_build(repair.edit)?;
        self.budget.charge(self.inspector.take_effort());
        let Ok(Some(mut copy)) = built else { return Ok(built.is_ok()) };
        let allowance = Allowance { fuel: 2 * MOST_FUEL * self.inspector.speed(), time: TIME_UNEDITED };
        let mut right = [0, 0];
        for (count, tests) in right.iter_mut().zip([&self.failing, &self.passing]) {
            for test in tests {
                *count += usize::from(is_right(
                    self.sieve,
                    &copy.run(&test.text, allowance, &Watching::NOTHING)?.end,
                    &test.answer,
                ));
            }
        }
        self.budget.charge(self.inspector.take_effort());
        Ok(right[0] >= repair.mended && right[1] == self.passing.len())
    }

    /// The best repair on each line. The first `known` tests are the surest to matter.
    pub fn repairs(&mut self, tests: Vec<(String, String)>, known: usize) -> Reply<BTreeMap<usize, Repair>> {
        self.untried = tests.into();
        self.widen(known, MOST_FUEL, Version::Counting)?;
        while self.failing.len() < SCREENED[0] && !self.untried.is_empty() && self.budget.allows_more()? {
            self.widen(SCREENED[1], LIGHT_FUEL, Version::Counting)?;
        }
        let mut edits: Vec<_> = self.editor.edits().iter().copied().enumerate().collect();
        edits.sort_by_key(|(_, edit)| edit.tier);
        let mut best = BTreeMap::new();
        let idle = self.try_all(&edits, SCREENED[0], &mut best)?;
        if best.is_empty() && self.takes_a_small_share {
            self.widen(self.untried.len(), LIGHT_FUEL, Version::Counting)?;
            if self.passing.len() >= AMPLE_PASSING {
                self.try_all(&idle, SCREENED[1], &mut best)?;
            }
        }
        // The program would seem to fail where it reaches out, and an edit that drops the call to mend it.
        Ok(if self.reaches_out { Err(Hindrance::ReachesOut) } else { Ok(best) })
    }

    /// Sorts so many more tests into those that fail and those that pass.
    fn widen(&mut self, count: usize, fuel: u64, version: Version) -> Result<()> {
        let sites = self.editor.edits().iter().map(|edit| edit.site + 1).max().unwrap_or(0);
        for _ in 0..count {
            if self.untried.is_empty() || !self.budget.allows_more()? {
                break;
            }
            let (text, answer) = self.untried.pop_front().expect("there is one");
            let (run, time) = self.run(&text, fuel * self.inspector.speed(), TIME_UNEDITED, version)?;
            self.reaches_out |= run.end == CopyEnd::ReachedOut;
            if !matches!(run.end, CopyEnd::Printed(_) | CopyEnd::Crashed) {
                continue;
            }
            let mut reaches: Vec<_> = run.record.visits(sites).iter().map(|visits| visits.count > 0).collect();
            if !reaches.contains(&true) {
                reaches.clear();
            }
            let tests = if is_right(self.sieve, &run.end, &answer) { &mut self.passing } else { &mut self.failing };
            tests.push(Test { text, answer, burnt: run.burnt, time, crashes: run.end == CopyEnd::Crashed, reaches });
        }
        self.passing.sort_by_key(|test| test.burnt);
        self.failing.sort_by_key(|test| test.burnt);
        self.stoppers.clear();
        Ok(())
    }

    /// Gives the edits that changed nothing on the tests that they were tried on.
    fn try_all(
        &mut self,
        edits: &[(usize, Edit)],
        screened: usize,
        best: &mut BTreeMap<usize, Repair>,
    ) -> Result<Vec<(usize, Edit)>> {
        let mut idle = Vec::new();
        let mut tier_of_a_cure = None;
        for &(number, edit) in edits {
            if self.reaches_out || tier_of_a_cure.is_some_and(|tier| edit.tier > tier) || !self.budget.allows_more()? {
                break;
            }
            if best.get(&edit.line).is_some_and(|repair| repair.mended == self.failing.len()) {
                continue;
            }
            match self.screen(number, edit.site, if tier_of_a_cure.is_some() { 1 } else { screened })? {
                Effect::Right => {}
                Effect::Wrong => {
                    idle.push((number, edit));
                    continue;
                }
                Effect::Worse => continue,
            }
            if !self.untried.is_empty() {
                let least = if self.takes_a_small_share { 1 } else { self.failing.len().div_ceil(3) };
                if self.count_mended(number, edit.site, least)? == 0 {
                    continue;
                }
                self.widen(self.untried.len(), LIGHT_FUEL, Version::Unedited)?;
            }
            let least = best.values().map(|repair| repair.mended).fold(self.least_mended(), usize::max);
            let mended = self.count_mended(number, edit.site, least)?;
            if mended > 0 && self.untried.is_empty() {
                best.insert(edit.line, Repair { edit: number, mended });
                tier_of_a_cure = (mended == self.failing.len()).then_some(edit.tier);
            }
        }
        Ok(idle)
    }

    /// Half of the failing tests, or a twelfth where there is no other lead and many passing tests could be broken.
    fn least_mended(&self) -> usize {
        let share = if self.takes_a_small_share && self.passing.len() >= AMPLE_PASSING { 12 } else { 2 };
        self.failing.len().div_ceil(share).max(LEAST_MENDED)
    }

    /// `Right` if it mends one of a few failing tests, and `Worse` if it is of no use.
    fn screen(&mut self, edit: usize, site: usize, screened: usize) -> Result<Effect> {
        let failing = reaching(&self.failing, site);
        let lighter = &failing[..failing.len().min((failing.len() / 2).max(screened))];
        let mut passing: VecDeque<_> = reaching(&self.passing, site).into();
        // The lightest are too simple to be broken.
        passing.drain(..passing.len() / 4);
        passing.extend(self.stoppers.get(&site));
        passing.rotate_right(usize::from(self.stoppers.contains_key(&site)));
        for &test in lighter.iter().step_by(lighter.len().div_ceil(screened).max(1)) {
            match self.effect(edit, false, test, LIGHT_FUEL)? {
                Effect::Wrong => {}
                decisive => return Ok(decisive),
            }
            if let Some(test) = passing.pop_front()
                && self.effect(edit, true, test, LIGHT_FUEL)? != Effect::Right
            {
                self.stoppers.insert(site, test);
                return Ok(Effect::Worse);
            }
        }
        Ok(if failing.is_empty() { Effect::Worse } else { Effect::Wrong })
    }

    /// 0 if the edit breaks a test, or mends fewer than `least`.
    fn count_mended(&mut self, edit: usize, site: usize, least: usize) -> Result<usize> {
        let failing = reaching(&self.failing, site);
        if failing.len() < least {
            return Ok(0);
        }
        let mut left = failing.len();
        let mut failing = scattered(failing).into_iter();
        // Some failing tests come first, if they alone can show that it mends too few.
        let telling = if 2 * least > left { 2 * (left - least) + 8 } else { 0 };
        for test in failing.by_ref().take(telling.min(40)) {
            left -= usize::from(self.effect(edit, false, test, LIGHT_FUEL * 5)? != Effect::Right);
            if left < least {
                return Ok(0);
            }
        }
        let stoppers: BTreeSet<_> = self.stoppers.values().copied().collect();
        let mut passing = scattered(reaching(&self.passing, site));
        passing.sort_by_key(|test| !stoppers.contains(test));
        for test in passing {
            if !self.budget.allows_more()? || self.effect(edit, true, test, MOST_FUEL)? != Effect::Right {
                self.stoppers.insert(site, test);
                return Ok(0);
            }
        }
        for test in failing {
            // An edit gets the most fuel for as long as it passes every test.
            let spare_fuel = if left == self.failing.len() { MOST_FUEL } else { LIGHT_FUEL };
            left -= usize::from(self.effect(edit, false, test, spare_fuel)? != Effect::Right);
            if left < least || !self.budget.allows_more()? {
                return Ok(0);
            }
        }
        Ok(left)
    }

    fn effect(&mut self, edit: usize, is_passing: bool, index: usize, spare_fuel: u64) -> Result<Effect> {
        let test = if is_passing { &self.passing[index] } else { &self.failing[index] };
        // A fault can end a run early, so the mended run may be far longer.
        let fuel = spare_fuel * self.inspector.speed() + 4 * test.burnt;
        let time = LEAST_TIME + SLOWDOWN * test.time + TIME_FOR_A_FUEL * spare_fuel as u32;
        let end = self.editor.run(&test.text, Allowance { fuel, time }, Version::Edited(edit))?.end;
        self.budget.charge(self.inspector.take_effort());
        Ok(match end {
            _ if is_right(self.sieve, &end, &test.answer) => Effect::Right,
            CopyEnd::Printed(_) => Effect::Wrong,
            CopyEnd::Crashed if test.crashes => Effect::Wrong,
            _ => Effect::Worse,
        })
    }
}

fn reaching(tests: &[Test], site: usize) -> Vec<usize> {
    (0..tests.len()).filter(|&index| tests[index].reaches.get(site) != Some(&false)).collect()
}

/// Light and heavy tests take turns, since those of one weight tend to agree.
fn scattered(mut tests: Vec<usize>) -> Vec<usize> {
    const STRIDE: usize = 16;
    tests.sort_by_key(|test| test % STRIDE);
    tests
}

fn is_right(sieve: Option<&Sieve>, end: &CopyEnd, answer: &str) -> bool {
    let CopyEnd::Printed(output) = end else { return false };
    sieve.map_or_else(|| same_tokens(output, answer), |sieve| sieve.finds(answer, output))
}
