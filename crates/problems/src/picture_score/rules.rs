//! The rules of picture-score. One step is one scoring, after a rotation for all but the first.

use std::iter::repeat;

use super::story;
use crate::kit::*;

#[derive(Clone)]
pub struct Canvas {
    pub colours: Grid<i64>,
    pub scores: Vec<i64>,
}

pub struct Grouping {
    /// The index of each cell's group.
    pub index: Grid<usize>,
    pub sizes: Vec<i64>,
}

/// The two cells of a side between different groups.
pub type Border = [Pos; 2];

pub struct PictureScore {
    pub groups: fn(&Grid<i64>) -> Ran<Vec<Vec<Pos>>>,
    pub borders: fn(&Grouping) -> Vec<Border>,
    pub turn_the_cross: fn(Area, Pos) -> Pos,
    /// It is told the picture, and then the cell's block.
    pub turn_a_block: fn(Area, Area, Pos) -> Pos,
    pub scorings: usize,
}

impl Rules for PictureScore {
    type Input = Grid<i64>;
    type State = Canvas;
    type Action = ();
    /// How many groups were found.
    type Event = usize;

    const RIGHT: Self = Self {
        // Rule 1: equal cells that are joined by their sides.
        groups: |colours| Ok(groups(colours)),
        borders,
        // Rule 3: the cross turns counter-clockwise. Rule 4: each block turns clockwise in its corner.
        turn_the_cross: |picture, at| picture.turned(at, -1),
        turn_a_block: |_, block, at| block.turned(at, 1),
        // Rule 5: at the start, and after three rotations.
        scorings: 4,
    };

    fn start(&self, colours: &Grid<i64>) -> Canvas {
        Canvas { colours: colours.clone(), scores: Vec::new() }
    }

    fn step(&self, _: &Grid<i64>, canvas: &mut Canvas, (): (), log: &mut Log<Self>) -> Ran {
        if !canvas.scores.is_empty() {
            log.phase(&story::ROTATE, canvas);
            canvas.colours = rotated(self, &canvas.colours);
        }
        log.phase(&story::SCORE, canvas);
        let grouping = grouping(self, &canvas.colours)?;
        canvas.scores.push(score(self, &canvas.colours, &grouping));
        log.event(|| grouping.sizes.len());
        Ok(())
    }

    fn is_over(&self, _: &Grid<i64>, canvas: &Canvas) -> bool {
        canvas.scores.len() == self.scorings
    }
}

pub fn grouping(rules: &PictureScore, colours: &Grid<i64>) -> Ran<Grouping> {
    let groups = (rules.groups)(colours)?;
    let mut index = Grid::filled(colours.area, 0);
    for (number, group) in groups.iter().enumerate() {
        group.iter().for_each(|&at| index[at] = number);
    }
    Ok(Grouping { index, sizes: groups.iter().map(|group| group.len() as i64).collect() })
}

/// Rule 2: each side between two groups adds the sum of their sizes times their colours.
fn score(rules: &PictureScore, colours: &Grid<i64>, grouping: &Grouping) -> i64 {
    let size = |at: Pos| grouping.sizes[grouping.index[at]];
    (rules.borders)(grouping)
        .into_iter()
        .map(|[one, other]| (size(one) + size(other)) * colours[one] * colours[other])
        .sum()
}

pub fn borders(Grouping { index, .. }: &Grouping) -> Vec<Border> {
    let mut borders = Vec::new();
    for (at, group) in index.iter() {
        for next in [at.next(Way4::East), at.next(Way4::South)] {
            if index.get(next).is_some_and(|other| other != group) {
                borders.push([at, next]);
            }
        }
    }
    borders
}

/// Absent for a cell of the cross.
pub fn block_of(picture: Area, at: Pos) -> Option<Area> {
    let centre = spiral::centre(picture);
    let first = |own: i64, middle: i64| if own < middle { 1 } else { middle + 1 };
    let corner = Pos::new(first(at.row, centre.row), first(at.column, centre.column));
    (at.row != centre.row && at.column != centre.column).then_some(Area::square(corner, picture.rows / 2))
}

pub fn rotated(rules: &PictureScore, colours: &Grid<i64>) -> Grid<i64> {
    let mut rotated = colours.clone();
    for (at, &colour) in colours.iter() {
        let to = match block_of(colours.area, at) {
            Some(block) => (rules.turn_a_block)(colours.area, block, at),
            None => (rules.turn_the_cross)(colours.area, at),
        };
        rotated[to] = colour;
    }
    rotated
}

impl Simulation for PictureScore {
    fn actions(_: &Grid<i64>) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Grid<i64>, canvas: &Canvas) -> String {
        format!("{}\n", canvas.scores.iter().sum::<i64>())
    }
}
