//! districts: a tilted rectangle cuts a city into five districts, whose populations should be as even as they can.

mod cut;
mod mistakes;
mod readings;
mod shapes;
mod story;

use crate::kit::*;
use cut::{Cut, cuts};

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Districts>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "districts",
    number: 17779,
    title: Text::new("Five voting districts", "게리맨더링 2"),
    level: League::Gold.rank(2),
    topics: &[Topic::BruteForce],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "5\n3 1 4 1 5\n9 2 6 5 3\n5 8 9 7 9\n3 2 3 8 4\n6 2 6 4 3\n",
        "6\n7 8 2 3 4 3\n9 1 2 1 3 5\n8 2 1 2 2 4\n2 3 1 3 1 6\n3 2 4 2 5 7\n4 1 3 2 6 8\n",
    ],
    tests: shapes::TESTS,
    compact: Text::new("population1 population2 population3 population4 population5", "인구1 인구2 인구3 인구4 인구5"),
    state: &[
        ("row, column, d1, d2", "The choice: x, y and the two lengths. Null before it is made"),
        ("districts", "Each cell's district from 1 to 5, or 0 if it has none yet"),
        ("populations", "Those of districts 1 to 5"),
    ],
};

const N: Field = Field::size("N", 5..=20, "the side of the city", "도시의 크기");
const A: Field = Field::new("A", 1..=100, "a cell's population", "한 구역의 인구");

impl Format for Districts {
    fn read(form: &mut Form) -> Result<Grid<i64>> {
        form.size(N)?;
        let city = form.grid([N, N], 1, |form, _| form.int(A))?;
        form.require_unambiguous(|| readings::agree(&city))?;
        Ok(city)
    }
}

/// Of districts 1 to 5.
type Populations = [i64; 5];

fn gap(populations: Populations) -> i64 {
    let [first, ..] = populations;
    populations.into_iter().fold(first, i64::max) - populations.into_iter().fold(first, i64::min)
}

#[derive(Clone, Copy, Default)]
struct Map {
    cut: Option<Cut>,
    /// Absent while only the border is drawn.
    populations: Option<Populations>,
}

struct Districts {
    tries: fn(&Cut, i64) -> bool,
    /// The district of a cell on or within the border.
    inside: fn(&Cut, Pos) -> usize,
    outside: fn(&Cut, Pos) -> usize,
    /// The corner that points this way, and the wrong district that gets the cells in line with it.
    stray_line: Option<(Way4, usize)>,
}

impl Districts {
    fn district(&self, cut: &Cut, at: Pos) -> usize {
        match self.stray_line {
            _ if cut.encloses(at) => (self.inside)(cut, at),
            Some((way, district)) if cut.points_at(way, at) => district,
            _ => (self.outside)(cut, at),
        }
    }
}

/// Rule 4.
fn outer_district(&Cut { x, y, d1, d2 }: &Cut, Pos { row: r, column: c }: Pos) -> usize {
    if r < x + d1 && c <= y && r + c < x + y {
        1
    } else if r <= x + d2 && c > y && r - c < x - y {
        2
    } else if r >= x + d1 && c < y - d1 + d2 && r - c > x - y + 2 * d1 {
        3
    } else {
        4
    }
}

impl Rules for Districts {
    type Input = Grid<i64>;
    type State = Map;
    type Action = Cut;
    type Event = ();

    const RIGHT: Self = Self { tries: |_, _| true, inside: |_, _| 5, outside: outer_district, stray_line: None };

    fn start(&self, _: &Grid<i64>) -> Map {
        Map::default()
    }

    fn step(&self, city: &Grid<i64>, map: &mut Map, cut: Cut, log: &mut Log<Self>) -> Ran {
        log.phase(&story::BORDER, map);
        map.cut = Some(cut);

        log.phase(&story::DIVIDE, map);
        let mut populations = [0; 5];
        for (row, line) in (1..).zip(city.lines()) {
            for (index, people) in line.iter().enumerate() {
                populations[self.district(&cut, Pos { row, column: index as i64 + 1 }) - 1] += people;
            }
        }
        map.populations = Some(populations);
        Ok(())
    }

    fn is_over(&self, _: &Grid<i64>, map: &Map) -> bool {
        map.populations.is_some()
    }
}

impl Search for Districts {
    const GOALS: &[Goal] = &[Goal::Least];
    const FAST: Option<Solver<Self>> = Some(|city| Ok(format!("{}\n", readings::smallest_gap(city))));

    fn choices(&self, city: &Grid<i64>, _: &Map) -> impl Iterator<Item = Cut> {
        let side = city.rows as i64;
        cuts(side).filter(move |cut| (self.tries)(cut, side))
    }

    fn score(&self, _: &Grid<i64>, map: &Map) -> Option<i64> {
        map.populations.map(gap)
    }

    fn recount(city: &Grid<i64>, chosen: &[Cut]) -> Text {
        let Cut { x, y, d1, d2 } = chosen[0];
        let populations = story::listed(readings::RowSums::of(city).populations(&chosen[0]));
        text!(
            "x = {x}, y = {y}, d1 = {d1}, d2 = {d2} gives the populations {populations}.",
            "x = {x}, y = {y}, d1 = {d1}, d2 = {d2}일 때 선거구의 인구는 {populations}입니다."
        )
    }
}
