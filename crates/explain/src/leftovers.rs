//! Finds the variable that carries something from one case into the next.
//!
//! The last case is watched twice: in its place, and as the first. Many variables begin it differently, and most of those
//! are overwritten unread. So the two runs are followed side by side, until a difference is used.
//!
//! ```text
//! as the first    score = 0   n = 0   |  n = 2   |  score = 4   |  print(score)
//! in its place    score = 9   n = 3   |  n = 2   |  score = 13  |  print(score)    <-- score
//! ```

use std::collections::{BTreeMap, BTreeSet};

use base::error::Result;
use base::text::{Text, pattern};
use engine::Batch;
use judge::Source;
use judge::inspector::{Place, PlaceKind, Watching};
use judge::record::{Look, function_and_name};

use crate::Trial;
use crate::budget::Budget;
use crate::evidence::{Answer, Finding};
use crate::stage::Stage;
use crate::states::{Course, Held, spelt};
use crate::watch::Watch;

const MOST_LOOKS: u64 = 20_000;
const MOST_TOLD: usize = 2;

/// A variable, or an item of one, at the start of the last case.
#[derive(Clone)]
pub struct Leftover {
    pub name: String,
    pub held: String,
    /// What it holds there when that case comes first.
    pub fresh: String,
}

pub static VARIABLES: Stage = Stage {
    name: Text::new("finding the variable that is not reset", "초기화하지 않은 변수 찾기"),
    share: Some(1.0),
    is_wanted: |lab, evidence| evidence.found.is_not_reset && lab.judge.executor.inspector().is_some(),
    look: |lab, budget, evidence| {
        let (failure, source) = (evidence.failure(), lab.program().source.as_ref().expect("it can be watched"));
        let found = lab.with_watch(budget, failure, |watch| find(watch, budget, failure, source))?;
        Ok(found.map_or_else(Answer::Declined, |leftovers| Finding::Leftovers(leftovers).into()))
    },
};

fn find(watch: &mut Watch, budget: &Budget, failure: &Trial, source: &Source) -> Result<Vec<Leftover>> {
    let mut cases = failure.case.members().expect("it is a batch").to_vec();
    let side = cases.iter().map(|case| Course::of(&**case, &[], 1).side()).max().unwrap_or(0);
    let watching = Watching::all_within(0..MOST_LOOKS, side);
    cases.rotate_right(1);
    let in_place = watch.run(budget, &failure.case.text(), &watching)?.record;
    let as_first = watch.run(budget, &Batch::of(cases.clone()).text(), &watching)?.record;
    let alone = watch.run(budget, &Batch::of(cases[..1].to_vec()).text(), &Watching::NOTHING)?.record;
    let places = watch.places();
    let (in_place, as_first) = (in_place.looks(places.len()), as_first.looks(places.len()));
    let once: Vec<_> = alone.visits(places.len()).iter().map(|visits| visits.count == 1).collect();
    let Some(top) = loop_over_cases(&in_place, places, &once, cases.len()) else { return Ok(Vec::new()) };
    let (Some(first), Some(last)) =
        (as_first.iter().position(|look| look.place == top), in_place.iter().rposition(|look| look.place == top))
    else {
        return Ok(Vec::new());
    };
    let runs =
        Runs { fresh: Cursor::after(&as_first, first), used: Cursor::after(&in_place, last), places, source, top };
    let (fresh, used) = (runs.fresh.values.clone(), runs.used.values.clone());
    let keys = runs.culprits(&failure.attempt.run.stdout);
    Ok(keys.into_iter().take(MOST_TOLD).map(|key| contrast(key, used[key], fresh[key])).collect())
}

/// The top of the outermost loop that turns once for each case. One that only reads the cases is much shorter.
fn loop_over_cases(looks: &[Look], places: &[Place], is_visited_once_alone: &[bool], cases: usize) -> Option<usize> {
    let mut times = BTreeMap::<usize, Vec<u64>>::new();
    for look in looks {
        if places[look.place].kind == PlaceKind::Turn && is_visited_once_alone[look.place] {
            times.entry(look.place).or_default().push(look.time);
        }
    }
    times.retain(|_, times| times.len() == cases);
    let span = |times: &[u64]| times[cases - 1] - times[0];
    let longest = times.values().map(|times| span(times)).max()?;
    let long = times.into_iter().filter(|(_, times)| 2 * span(times) >= longest);
    long.min_by_key(|(_, times)| times[0]).map(|(place, _)| place)
}

/// A point in a run, with the variables there.
#[derive(Clone)]
struct Cursor<'a> {
    place: usize,
    ahead: &'a [Look<'a>],
    values: BTreeMap<&'a str, &'a str>,
}

impl<'a> Cursor<'a> {
    fn after(looks: &'a [Look<'a>], index: usize) -> Self {
        let mut cursor = Self { place: 0, ahead: looks, values: BTreeMap::new() };
        for _ in 0..=index {
            cursor.advance();
        }
        cursor
    }

    /// Gives the keys of what has changed.
    fn advance(&mut self) -> Vec<&'a str> {
        let Some((look, ahead)) = self.ahead.split_first() else { return Vec::new() };
        (self.place, self.ahead) = (look.place, ahead);
        for &(key, value) in &look.changes {
            match value {
                Some(value) => self.values.insert(key, value),
                None => self.values.remove(key),
            };
        }
        look.changes.iter().map(|&(key, _)| key).collect()
    }

    fn next_place(&self) -> Option<usize> {
        self.ahead.first().map(|look| look.place)
    }
}

struct Runs<'a> {
    fresh: Cursor<'a>,
    used: Cursor<'a>,
    places: &'a [Place],
    source: &'a Source,
    top: usize,
}

impl<'a> Runs<'a> {
    /// Their keys. There are none unless one is seen to be used.
    fn culprits(mut self, output: &str) -> Vec<&'a str> {
        let mut dirty: BTreeSet<_> = self.fresh.values.keys().copied().filter(|key| self.differs(key)).collect();
        let counters = self.counters(&dirty);
        // What holds a `#` collects the output, as it should.
        dirty.retain(|key| !counters.contains(key) && !self.used.values[key].contains('#'));
        let mut seen_to_differ: BTreeSet<_> = dirty.union(&counters).copied().collect();
        let mut printed = BTreeSet::new();
        while let Some(place) = self.fresh.next_place().filter(|&place| place != self.top) {
            if self.used.next_place() != Some(place) && !self.skip_a_clearing_loop(&dirty, place) {
                let near = [Some(self.used.place), self.used.next_place(), Some(place)];
                return self.named(&dirty, &near.into_iter().flatten().collect::<Vec<_>>());
            }
            let named = self.named(&dirty, &[place]);
            let changed = [self.fresh.advance(), self.used.advance()].concat();
            let has_spread =
                changed.into_iter().filter(|key| self.differs(key)).filter(|key| seen_to_differ.insert(key)).count()
                    > 0;
            dirty.retain(|key| self.differs(key));
            if has_spread && !named.is_empty() {
                return named;
            }
            printed.extend(named.into_iter().filter(|key| self.is_printed(key, place, output)));
        }
        printed.into_iter().collect()
    }

    fn differs(&self, key: &str) -> bool {
        self.fresh.values.get(key).zip(self.used.values.get(key)).is_some_and(|(fresh, used)| fresh != used)
    }

    fn line_at(&self, place: usize) -> &str {
        self.source.line(self.places[place].line).unwrap_or_default()
    }

    fn named(&self, keys: &BTreeSet<&'a str>, places: &[usize]) -> Vec<&'a str> {
        let is_named =
            |key: &&str| places.iter().any(|&place| words(self.line_at(place)).any(|word| word == name_of(key)));
        keys.iter().copied().filter(is_named).collect()
    }

    /// Those that count the cases: on the loop's own line, or first after the `#` of the output.
    fn counters(&self, keys: &BTreeSet<&'a str>) -> BTreeSet<&'a str> {
        let mut counters: BTreeSet<_> = self.named(keys, &[self.top]).into_iter().collect();
        for found in pattern(r#"["']#(.*)"#).captures_iter(&self.source.text) {
            counters.extend(words(&found[1]).find_map(|word| keys.iter().find(|key| name_of(key) == word)));
        }
        counters
    }

    /// A loop that only empties what is dirty runs longer in the used run, and is no fault.
    fn skip_a_clearing_loop(&mut self, dirty: &BTreeSet<&str>, wanted: usize) -> bool {
        let mut cursor = self.used.clone();
        let mut has_cleared = false;
        while cursor.next_place().is_some_and(|place| place != wanted) {
            let changed = cursor.advance();
            if !changed.iter().all(|key| dirty.contains(key)) {
                return false;
            }
            has_cleared |= changed.iter().any(|key| cursor.values.get(key) == self.fresh.values.get(key));
        }
        let is_in_step = has_cleared && cursor.next_place().is_some();
        if is_in_step {
            self.used = cursor;
        }
        is_in_step
    }

    fn is_printed(&self, key: &str, place: usize, output: &str) -> bool {
        let line = self.line_at(place);
        let is_in_the_output =
            self.used.values.get(key).is_some_and(|value| output.split_whitespace().any(|word| word == *value));
        pattern(r#"["']#|\bprint|\bcout\b"#).is_match(line) || line.contains("return") && is_in_the_output
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

/// Without its function or its class.
fn name_of(key: &str) -> &str {
    words(function_and_name(key).1).last().unwrap_or_default()
}

/// Goes down to the first item that differs, for as long as the two have the same shape.
fn contrast(key: &str, held: &str, fresh: &str) -> Leftover {
    let (held, fresh) = (Held::parse(held), Held::parse(fresh));
    let (mut held, mut fresh, mut path) = (&held, &fresh, Vec::new());
    while held.items().len() == fresh.items().len()
        && let Some(index) = held.items().iter().zip(fresh.items()).position(|(one, other)| *one != other)
    {
        path.push(held.way_to(index));
        (held, fresh) = (held.items()[index], fresh.items()[index]);
    }
    let shown = |value: &Held| if *value == Held::Nothing { "null".to_owned() } else { value.to_string() };
    Leftover { name: spelt(function_and_name(key).1, &path), held: shown(held), fresh: shown(fresh) }
}
