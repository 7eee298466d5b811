//! A facet on one input, beside a program's values as one reading has them. It also finds the reading that fits best.

use std::collections::BTreeSet;

use super::anchors::Pair;
use super::facets::{Course, Facet, Kind};
use super::held::Held;
use super::picture::{Mark, Picture};
use super::readings::{Marks, Reading};
use super::series::{Series, Sighting};
use base::plane::Pos;

/// Readings are compared on this many inputs that change the facet.
const FIRST_LOOK: usize = 10;

pub struct Sides<'a> {
    pub course: &'a Course,
    pub facet: &'a Facet,
    pub sighting: &'a Sighting,
    /// For each of the sighting's values, unless it cannot be read.
    pub theirs: Vec<Option<Picture>>,
    hides_lead: bool,
}

impl<'a> Sides<'a> {
    pub fn new(course: &'a Course, facet: &str, sighting: &'a Sighting, reading: &Reading) -> Option<Self> {
        let hides_lead = reading.hides_lead();
        let facet = course.facets.get(facet).filter(|_| !hides_lead || course.leads[0].is_some())?;
        let may_be_it = |value| !facet.keeps_its_size || !reading.is_too_small(value, facet.area);
        let picture_of = |value| reading.picture(value, facet.area).filter(|_| may_be_it(value));
        let theirs = sighting.values.iter().map(picture_of).collect();
        Some(Self { course, facet, sighting, theirs, hides_lead })
    }

    pub fn right(&self, moment: usize) -> &Picture {
        &self.facet.pictures[moment]
    }

    fn hidden(&self, moment: usize) -> Option<Pos> {
        self.course.leads[moment].filter(|_| self.hides_lead)
    }

    pub fn agree(&self, moment: usize, value: usize) -> bool {
        self.theirs[value]
            .as_ref()
            .is_some_and(|theirs| theirs.is_the_same_but_at(self.right(moment), self.hidden(moment)))
    }

    /// Nothing if the value cannot be read.
    pub fn differences(&self, moment: usize, value: usize) -> Option<Vec<Pos>> {
        let mut cells = self.right(moment).differences(self.theirs[value].as_ref()?);
        cells.retain(|&at| Some(at) != self.hidden(moment));
        Some(cells)
    }

    /// How many cells differ. A value that cannot be read is the farthest of all.
    pub fn distance(&self, pair: Pair) -> usize {
        self.differences(pair.moment, pair.value).map_or(usize::MAX, |cells| cells.len())
    }

    pub fn changes(&self, moment: usize, since: usize) -> bool {
        self.facet.numbers[moment] != self.facet.numbers[since]
    }

    /// Whether to hold the facet's value at this moment is a sign of something. Too many things are empty.
    pub fn is_news(&self, moment: usize, since: usize) -> bool {
        self.changes(moment, since) && (self.facet.kind == Kind::Single || !self.right(moment).is_empty())
    }

    /// Whether one wrong value may be the work of either of two phases of a step, as it is no nearer to the earlier.
    pub fn is_undecided(&self, earlier: Pair, later: Pair) -> bool {
        let is_in_one_step = self.course.moments[earlier.moment].step == self.course.moments[later.moment].step;
        is_in_one_step
            && self.theirs[earlier.value] == self.theirs[later.value]
            && self.changes(later.moment, earlier.moment)
            && self.distance(earlier) >= self.distance(later)
    }

    pub fn ever_holds(&self, moment: usize) -> bool {
        (0..self.theirs.len()).any(|value| self.agree(moment, value))
    }

    /// The start, and the moments that change the facet.
    fn turning_points(&self) -> impl Iterator<Item = usize> {
        let is_start = |moment| moment == 0 && (self.facet.kind == Kind::Single || !self.right(0).is_empty());
        (0..self.facet.pictures.len())
            .filter(move |&moment| is_start(moment) || moment > 0 && self.is_news(moment, moment - 1))
    }

    /// How many of the facet's values the program ever holds.
    fn values_held(&self) -> usize {
        self.turning_points().filter(|&moment| self.ever_holds(moment)).count()
    }

    /// The same for the cells that pieces stand on, whatever they carry.
    fn cells_held(&self) -> usize {
        let cells = |picture: &Picture| picture.cells().iter().map(|(at, _)| *at).collect::<Vec<_>>();
        let theirs: BTreeSet<_> = self.theirs.iter().flatten().map(cells).collect();
        self.turning_points().filter(|&moment| theirs.contains(&cells(self.right(moment)))).count()
    }

    /// A number passes through many values, so those count more that it takes one after the other from the start.
    fn values_in_a_row(&self) -> usize {
        let mut taken: Vec<_> = self.sighting.taken_between(0, u64::MAX).map(|(_, value)| value).collect();
        taken.dedup();
        let run_from = |(first, skipped): (usize, usize)| {
            let pairs = self.turning_points().skip(skipped).zip(taken.iter().skip(first));
            pairs.take_while(|&(moment, &value)| self.agree(moment, value)).count()
        };
        let longest = [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1)].map(run_from).into_iter().max().unwrap_or(0);
        4 * longest + self.values_held()
    }
}

/// Nothing if the program never holds a value of the facet.
pub fn best_reading(courses: &[Course], facet: &str, series: &Series) -> Option<Reading> {
    let changes = |course: &Course| {
        course.facets.get(facet).is_some_and(|own| own.pictures.iter().any(|later| *later != own.pictures[0]))
    };
    let inputs: Vec<_> =
        courses.iter().zip(&series.sightings).filter(|(course, _)| changes(course)).take(FIRST_LOOK).collect();
    let example = inputs.first()?.0.facets.get(facet)?;
    let values = || inputs.iter().flat_map(|(_, sighting)| &sighting.values);
    let is_single = example.kind == Kind::Single;
    if !values().any(|value| value.is_plain() == is_single && *value != Held::Nothing) {
        return None;
    }
    let best = |readings: Vec<Reading>, measure: fn(&Sides) -> usize| {
        let mut best = None;
        let mut most = 0;
        for reading in readings {
            let sides = inputs.iter().filter_map(|(course, sighting)| Sides::new(course, facet, sighting, &reading));
            let score = sides.map(|sides| measure(&sides)).sum();
            if score > most {
                (best, most) = (Some(reading), score);
            }
        }
        best
    };
    match example.kind {
        Kind::Single => {
            let readings = Reading::of_singles(example.is_direction, &marks_of(series), &right_marks(courses, facet));
            best(readings, |sides| sides.values_in_a_row())
        }
        Kind::Board => {
            best(Reading::of_boards(&marks_of(series), &right_marks(courses, facet)), |sides| sides.values_held())
        }
        Kind::Pieces | Kind::Loads => {
            let of_cells = best(Reading::of_pieces(), |sides| sides.cells_held())?;
            let of_cells = best(of_cells.with_spent_marks(), |sides| sides.cells_held())?;
            let counting = (example.kind == Kind::Pieces).then(|| of_cells.clone());
            best(counting.into_iter().chain(of_cells.with_loads()).collect(), |sides| sides.values_held())
        }
    }
}

fn right_marks(courses: &[Course], facet: &str) -> BTreeSet<Mark> {
    let mut marks = BTreeSet::new();
    for own in courses.iter().filter_map(|course| course.facets.get(facet)) {
        for picture in &own.pictures {
            match own.kind {
                Kind::Single => marks.extend([picture.value().clone()]),
                _ => marks.extend(picture.cells().iter().map(|(_, mark)| mark.clone())),
            }
        }
    }
    marks
}

fn marks_of(series: &Series) -> Marks {
    fn collect(value: &Held, marks: &mut BTreeSet<Mark>) {
        match value {
            Held::List(items) => items.iter().for_each(|item| collect(item, marks)),
            _ => marks.extend(Mark::of(value)),
        }
    }
    let mut counts = Marks::new();
    for sighting in &series.sightings {
        let mut marks = BTreeSet::new();
        sighting.values.iter().for_each(|value| collect(value, &mut marks));
        marks.into_iter().for_each(|mark| *counts.entry(mark).or_default() += 1);
    }
    counts
}
