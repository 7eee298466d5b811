//! Populations from sums along rows, which is quick enough to try every reading of the problem.
//!
//! The original once gave districts 1 to 4 only as boxes of rows and columns. Beside a thin rectangle two of those
//! boxes overlap, and accepted programs give such a cell to either district, or to both. One accepted program also
//! lets the left corner stick out of the city. No test may tell these programs apart.

use super::rules::{Cut, Populations, border_columns, corner, cuts, gap};
use crate::kit::*;

/// For each row, the people in its first 0, 1, 2 and more columns.
pub struct RowSums(Vec<Vec<i64>>);

impl RowSums {
    pub fn of(city: &Grid<i64>) -> Self {
        let sums = |line: &[i64]| (0..=line.len()).map(|columns| line[..columns].iter().sum()).collect();
        Self(city.lines().map(sums).collect())
    }

    /// Columns to the left of the city are empty.
    #[inline]
    fn up_to(&self, row: i64, column: i64) -> i64 {
        self.0[row as usize - 1][if column < 0 { 0 } else { column as usize }]
    }

    fn between(&self, row: i64, first: i64, last: i64) -> i64 {
        if first <= last { self.up_to(row, last) - self.up_to(row, first - 1) } else { 0 }
    }

    pub fn populations(&self, cut: &Cut) -> Populations {
        let side = self.0.len() as i64;
        let bottom = corner(cut, Way4::South);
        let mut populations = [0; 5];
        for row in 1..side + 1 {
            // Above and below the border, district 5 has an empty span where the other two meet.
            let (first, last) = match row {
                _ if row < cut.x => (cut.y + 1, cut.y),
                _ if row > bottom.row => (bottom.column, bottom.column - 1),
                _ => border_columns(cut, row),
            };
            let before = self.up_to(row, first - 1);
            let through = self.up_to(row, last);
            populations[if row < cut.x + cut.d1 { 0 } else { 2 }] += before;
            populations[4] += through - before;
            populations[if row <= cut.x + cut.d2 { 1 } else { 3 }] += self.up_to(row, side) - through;
        }
        populations
    }

    /// As the program that lets it stick out has it. A row whose left border is missing is not filled.
    fn gap_when_sticking_out(&self, cut: &Cut) -> i64 {
        let Cut { x, y, d1, d2 } = *cut;
        let side = self.0.len() as i64;
        let mut populations = [0; 5];
        for row in 1..side + 1 {
            let (first, last) = border_columns(cut, row);
            let first = if first < 1 && first <= last { last } else { first };
            let outside =
                |from: i64, to: i64| self.between(row, from, to) - self.between(row, from.max(first), to.min(last));
            if row < x + d1 {
                populations[0] += outside(1, y);
            } else {
                populations[2] += outside(1, y - d1 + d2 - 1);
            }
            if row <= x + d2 {
                populations[1] += outside(y + 1, side);
            } else {
                populations[3] += outside(y - d1 + d2, side);
            }
            populations[4] += self.between(row, first, last);
        }
        gap(populations)
    }

    /// The gap by the statement, with the overlap in one district, with it in the other, and with it in both.
    fn gaps(&self, cut: &Cut) -> [i64; 4] {
        let Cut { x, y, d1, d2 } = *cut;
        // The indices of the districts to the left and to the right, and the rows and columns that their boxes share.
        let ([left, right], rows, (from, to)) = if d1 > d2 {
            ([0, 3], x + d2 + 1..x + d1, (y - d1 + d2, y))
        } else {
            ([2, 1], x + d1..x + d2 + 1, (y + 1, y - d1 + d2 - 1))
        };
        let mut on_left = 0;
        let mut on_right = 0;
        for row in rows {
            let (first, last) = border_columns(cut, row);
            on_left += self.between(row, from, first - 1);
            on_right += self.between(row, last + 1, to);
        }
        let populations = self.populations(cut);
        if on_left + on_right == 0 {
            return [gap(populations); 4];
        }
        [(0, 0), (on_right, -on_right), (-on_left, on_left), (on_right, on_left)].map(|(more_left, more_right)| {
            let mut read = populations;
            read[left] += more_left;
            read[right] += more_right;
            gap(read)
        })
    }
}

/// The cuts of rule 1, and those whose left corner lies beyond the first column.
fn cuts_that_may_stick_out(side: i64) -> impl Iterator<Item = Cut> {
    let tops = Area::from_one(side as usize, side as usize).positions();
    tops.flat_map(move |Pos { row: x, column: y }| {
        (1..side - x).flat_map(move |d1| (1..=(side - x - d1).min(side - y)).map(move |d2| Cut { x, y, d1, d2 }))
    })
}

/// The tests of rule 4 for rows and columns, without those for the side of the border.
pub fn boxes_holding(&Cut { x, y, d1, d2 }: &Cut, Pos { row, column }: Pos) -> [bool; 4] {
    [
        row < x + d1 && column <= y,
        row <= x + d2 && column > y,
        row >= x + d1 && column < y - d1 + d2,
        row > x + d2 && column >= y - d1 + d2,
    ]
}

pub fn smallest_gap(city: &Grid<i64>) -> i64 {
    let sums = RowSums::of(city);
    cuts(city.rows as i64)
        .iter()
        .map(|cut| gap(sums.populations(cut)))
        .min()
        .expect("the least city has room for a cut")
}

/// Whether some legal cut is, in every reading, as good as any cut in any reading.
pub fn agree(city: &Grid<i64>) -> bool {
    let sums = RowSums::of(city);
    let mut possible = i64::MAX;
    let mut certain = i64::MAX;
    for cut in cuts_that_may_stick_out(city.rows as i64) {
        if cut.y - cut.d1 < 1 {
            possible = possible.min(sums.gap_when_sticking_out(&cut));
        } else {
            let gaps = sums.gaps(&cut);
            possible = gaps.into_iter().fold(possible, i64::min);
            certain = certain.min(gaps.into_iter().fold(0, i64::max));
        }
    }
    possible == certain
}

#[cfg(test)]
mod tests {
    use super::super::PROBLEMS;
    use super::super::rules::{Districts, district};
    use super::*;
    use engine::{parse, validate};

    #[test]
    fn the_gaps_are_those_of_counting_cell_by_cell() {
        let mut random = Random::new(1);
        let city = Grid::from_fn(Area::from_one(10, 10), |_| random.within(1..=100));
        for cut in cuts(10) {
            let mut readings = [[0; 5]; 4];
            for (at, people) in city.iter() {
                let own = district(&Districts::RIGHT, &cut, at) - 1;
                let fitting =
                    if own == 4 { vec![4] } else { (0..4).filter(|&index| boxes_holding(&cut, at)[index]).collect() };
                for (populations, indices) in
                    readings.iter_mut().zip([&[own], &fitting[..1], &fitting[fitting.len() - 1..], &fitting])
                {
                    for &index in indices {
                        populations[index] += people;
                    }
                }
            }
            let mut counted = readings.map(gap);
            let mut summed = RowSums::of(&city).gaps(&cut);
            counted[1..3].sort_unstable();
            summed[1..3].sort_unstable();
            assert_eq!(counted, summed);
        }
    }

    #[test]
    fn a_cut_that_sticks_out_can_beat_every_legal_one() {
        let crowded = [Pos::new(3, 2), Pos::new(3, 3), Pos::new(4, 3), Pos::new(5, 3)];
        let city = Grid::from_fn(Area::from_one(5, 5), |at| if crowded.contains(&at) { 100 } else { 1 });
        let sums = RowSums::of(&city);
        let sticking_out = cuts_that_may_stick_out(5).map(|cut| sums.gap_when_sticking_out(&cut)).min();
        assert_eq!((sticking_out, smallest_gap(&city), agree(&city)), (Some(107), 202, false));
    }

    #[test]
    fn an_ambiguous_input_is_taken_from_a_person_but_never_made() {
        let problem = PROBLEMS[0];
        let mut random = Random::new(1);
        let mut cities =
            std::iter::repeat_with(|| Grid::from_fn(Area::from_one(6, 6), |_| random.pick(&[1, 1, 1, 1, 100])));
        let city = cities.find(|city| !agree(city)).unwrap();
        let text = city.lines().fold("6\n".to_owned(), |text, line| text + &spaced(line) + "\n");
        validate(problem, engine::CaseFormat::Plain, text.as_bytes()).unwrap();
        let case = parse(problem, text.as_bytes()).unwrap();
        assert_eq!(case.answer(), format!("{}\n", smallest_gap(&city)));

        let mut values = [6].into_iter().chain(city.cells);
        assert!(problem.fill(Form::from_proposals(&mut |_| values.next().unwrap())).is_err());
    }
}
