//! dragon-curves: curves double by turning a copy of themselves, and the squares whose corners they touch are counted.

mod fast;
mod mistakes;
mod shapes;
mod story;

use crate::kit::slips::Directions;
use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Dragons>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "dragon-curves",
    number: 15685,
    title: Text::new("Dragon curves", "드래곤 커브"),
    level: League::Gold.rank(3),
    topics: &[Topic::Walking, Topic::Rotation],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["1\n5 4 1 3\n", "3\n99 100 0 1\n98 99 0 0\n98 100 1 2\n"],
    tests: shapes::TESTS,
    compact: Text::new("points squares", "커브위의점개수 정사각형개수"),
    state: &[
        ("curve", "The `x` and `y` of each point of the latest curve, from its start"),
        ("points", "The number of different points on all curves so far"),
        ("squares", "The number of squares that count so far"),
    ],
};

const N: Field = Field::steps("N", 1..=20, "number of curves", "드래곤 커브의 개수");
const X: Field = Field::new("x", 0..=100, "the start's x", "시작 점의 x좌표");
const Y: Field = Field::new("y", 0..=100, "the start's y", "시작 점의 y좌표");
const WAY: Field = Field::new("d", 0..=3, "the first direction", "시작 방향");
const GENERATION: Field = Field::new("g", 0..=10, "a generation", "세대");

/// A point's row is its y, and its column its x.
const PLANE: Area = Area::from_zero(101, 101);
const WAYS: [Way4; 4] = [Way4::East, Way4::North, Way4::West, Way4::South];

#[derive(Clone, Copy)]
struct Curve {
    start: Pos,
    way: Way4,
    generation: i64,
}

impl Curve {
    /// Each copy is walked backwards, as a Gray code counts. So a step has turned once for each 1 in its number's code.
    fn points(self) -> impl Iterator<Item = Pos> {
        let ways =
            (0..1_u32 << self.generation).map(move |step| self.way.turned(-((step ^ step >> 1).count_ones() as i8)));
        let later = ways.scan(self.start, |at, way| {
            *at = at.next(way);
            Some(*at)
        });
        [self.start].into_iter().chain(later)
    }

    fn fits(self) -> bool {
        self.points().all(|at| PLANE.contains(at))
    }
}

impl Format for Dragons {
    fn read(form: &mut Form) -> Result<Vec<Curve>> {
        let fault = |_| text!("this curve leaves the grid", "이 드래곤 커브는 격자를 벗어납니다");
        form.size(N)?;
        form.lines(N, |form, _| {
            let (x, y) = (form.int(X)?, form.int(Y)?);
            let curve = |way: i64, generation| Curve { start: Pos::new(y, x), way: WAYS[way as usize], generation };
            let way = form.int_where(WAY, |way| curve(way, 0).fits(), fault)?;
            let generation = form.int_where(GENERATION, |generation| curve(way, generation).fits(), fault)?;
            Ok(curve(way, generation))
        })
    }
}

struct Dragons {
    starts_at: fn(Pos) -> Pos,
    marks_start: bool,
    copies_backwards: bool,
    /// How far each step turns as it is copied. A clockwise copy is walked backwards, which makes this -1.
    quarters: i8,
    /// A mistake may take a curve off the grid, and some programs do not test for that.
    skips_outside: bool,
    survives_scan: fn(&Grid<bool>) -> bool,
    last_corner: i64,
    largest_side: i64,
    needs_sides: bool,
    directions: Directions,
}

#[derive(Clone)]
struct Drawing {
    curves: Vec<Vec<Pos>>,
    is_marked: Grid<bool>,
}

/// By its top left corner.
struct Square {
    corner: Pos,
    side: i64,
}

impl Square {
    fn corners(&self) -> [Pos; 4] {
        Area { rows: self.side as usize + 1, columns: self.side as usize + 1, first: self.corner }.corners()
    }
}

impl Dragons {
    /// Adds the next generation to a curve's steps and to its points.
    fn grow(&self, ways: &mut Vec<Way4>, points: &mut Vec<Pos>) {
        let steps = ways.len();
        for index in 0..steps {
            let copied = if self.copies_backwards { steps - 1 - index } else { index };
            let way = ways[copied].turned(self.quarters);
            ways.push(way);
            points.push(self.directions.next(points[steps + index], way));
        }
    }

    fn mark(&self, points: &[Pos], is_marked: &mut Grid<bool>) -> Ran {
        for &at in &points[usize::from(!self.marks_start)..] {
            if PLANE.contains(at) {
                is_marked[at] = true;
            } else if !self.skips_outside {
                return Err(Halt::Crash);
            }
        }
        Ok(())
    }

    fn squares(&self, drawing: &Drawing) -> Vec<Square> {
        let has_sides = self.needs_sides.then(|| mistakes::has_its_sides(drawing));
        let mut squares = Vec::new();
        for (index, _) in drawing.is_marked.cells.iter().enumerate().filter(|(_, is_marked)| **is_marked) {
            let corner = Pos::from_indices(index / PLANE.columns, index % PLANE.columns);
            let room = self.last_corner - corner.row.max(corner.column);
            let candidates = (1..=self.largest_side.min(room)).map(|side| Square { corner, side });
            squares.extend(candidates.filter(|square| {
                square.corners().iter().all(|&at| drawing.is_marked[at])
                    && has_sides.as_ref().is_none_or(|has_sides| has_sides(corner))
            }));
        }
        squares
    }
}

impl Rules for Dragons {
    type Input = Vec<Curve>;
    type State = Drawing;
    type Action = Curve;
    type Event = ();

    const RIGHT: Self = Self {
        starts_at: |start| start,
        marks_start: true,
        copies_backwards: true,
        quarters: -1,
        skips_outside: true,
        survives_scan: |_| true,
        last_corner: 100,
        largest_side: 1,
        needs_sides: false,
        directions: Directions::RIGHT,
    };

    fn start(&self, _: &Vec<Curve>) -> Drawing {
        Drawing { curves: Vec::new(), is_marked: Grid::filled(PLANE, false) }
    }

    fn step(&self, _: &Vec<Curve>, drawing: &mut Drawing, curve: Curve, log: &mut Log<Self>) -> Ran {
        log.phase(&story::BEGIN, drawing);
        let (start, latest) = ((self.starts_at)(curve.start), drawing.curves.len());
        drawing.curves.push(vec![start, self.directions.next(start, curve.way)]);
        self.mark(&drawing.curves[latest], &mut drawing.is_marked)?;

        let mut ways = vec![curve.way];
        for _ in 0..curve.generation {
            log.phase(&story::GROW, drawing);
            self.grow(&mut ways, &mut drawing.curves[latest]);
            self.mark(&drawing.curves[latest], &mut drawing.is_marked)?;
        }
        if (self.survives_scan)(&drawing.is_marked) { Ok(()) } else { Err(Halt::Crash) }
    }
}

impl Simulation for Dragons {
    const FAST: Option<Solver<Self>> = Some(|curves| fast::squares(curves));

    fn actions(curves: &Vec<Curve>) -> impl Iterator<Item = Curve> {
        curves.iter().copied()
    }

    fn answer(&self, _: &Vec<Curve>, drawing: &Drawing) -> String {
        format!("{}\n", self.squares(drawing).len())
    }
}
