//! Generators for cube-escape. Anomalies matter only where they meet the machine, so most shapes aim them at its way.

use super::input::{
    CUBE, EXIT, F, FLOOR, FREE, Input, M, MACHINE, N, OBSTACLE, PERIOD, SIDE, SOURCE, TOP, WAY, WAYS, code_of,
};
use super::rules::{CubeEscape, Face, floor_below};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[5, 2, 1],
        &[5, 2, 2],
        &[6, 2, 1],
        &[6, 3, 2],
        &[6, 2, 3],
        &[7, 2, 4],
        &[7, 3, 1],
        &[7, 4, 2],
        &[8, 3, 5],
        &[10, 5, 7],
    ],
    heavy: &[
        ("random", &[20, 10, 10]),
        ("close-call", &[20, 2, 10]),
        ("cube-maze", &[13, 10, 1]),
        ("close-call", &[20, 7, 10]),
    ],
    edges: &[],
};

const SHAPES: &[Shape] = &[
    Shape::new(
        "random",
        Text::new("a few obstacles, and any anomalies", "장애물이 조금 있고 이상 현상은 무작위"),
        |draft| built(draft, 15, 12).pick(PERIOD, &[1, 2, 3, 4, 6, 9, 14, 25, 1000]),
    ),
    Shape::new(
        "cube-maze",
        Text::new("many obstacles on the cube, and slow anomalies", "정육면체에 장애물이 많고 이상 현상은 느림"),
        |draft| {
            let succeeds =
                |input: &Input| CubeEscape::RIGHT.last_state(input).is_some_and(|flight| flight.exit.is_some());
            built(draft.narrow(F, 1..=2), 30, 0).narrow(PERIOD, 100..=1000).first_that::<CubeEscape>(2, succeeds)
        },
    ),
    Shape::new(
        "bare",
        Text::new("no obstacles but those round the cube", "정육면체 둘레 말고는 장애물이 없음"),
        |draft| built(draft, 0, 0).narrow(PERIOD, 1..=12),
    ),
    Shape::new(
        "close-call",
        Text::new(
            "anomalies reach the machine's way at about its time",
            "이상 현상이 타임머신과 비슷한 때에 경로에 닿음",
        ),
        |draft| aimed(built(draft, 12, 8)),
    ),
    Shape::new(
        "shielded",
        Text::new("the same, with obstacles that may stop them", "같은 상황에서 장애물이 이상 현상을 막기도 함"),
        |draft| aimed(built(draft, 5, 25)),
    ),
    Shape::new(
        "at-the-gap",
        Text::new(
            "an anomaly closes the gap, or a cell just as the machine comes",
            "이상 현상이 내려오는 칸이나 타임머신이 막 들어갈 칸을 막음",
        ),
        |draft| draft.near::<CubeEscape>(AT_THE_GAP),
    ),
    Shape::new(
        "crossings",
        Text::new("an anomaly meets the exit or another anomaly", "이상 현상이 탈출구나 다른 이상 현상과 만남"),
        |draft| draft.near::<CubeEscape>(CROSSINGS),
    ),
];

/// The gap is closed in the first two. In the others a cell closes in the very turn of arrival.
const AT_THE_GAP: &[&str] = &[
    "5 2 1\n0 0 0 0 0\n0 1 1 1 1\n4 0 3 3 1\n0 1 3 3 1\n0 1 1 1 1\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 2\n2 1 0 1\n",
    "5 2 1\n0 0 4 0 0\n0 1 0 1 1\n0 1 3 3 1\n0 1 3 3 1\n0 1 1 1 1\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n2 0\n1 2 0 1\n",
    "5 2 1\n0 1 1 1 1\n0 0 3 3 1\n0 1 3 3 1\n0 1 1 1 1\n0 0 0 0 4\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 2\n0 0 2 6\n",
    "5 2 1\n1 1 1 1 0\n1 3 3 1 4\n1 3 3 0 0\n1 1 1 1 0\n0 0 0 0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 2\n4 4 3 2\n",
];

/// In the first two the exit shields the way. In the others a slow anomaly follows a quick one.
const CROSSINGS: &[&str] = &[
    "5 2 1\n0 0 0 0 0\n0 1 0 1 1\n0 1 3 3 1\n4 1 3 3 1\n0 1 1 1 1\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 2\n4 0 3 1\n",
    "5 2 1\n0 0 0 0 0\n4 1 1 1 1\n0 1 3 3 1\n0 0 3 3 1\n0 1 1 1 1\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 2\n0 0 2 1\n",
    "5 2 2\n0 0 0 0 0\n1 0 1 1 0\n1 3 3 1 0\n1 3 3 1 0\n1 1 1 1 4\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 2\n0 1 0 1\n0 0 0 7\n",
    "5 2 2\n1 1 1 1 0\n1 3 3 1 0\n1 3 3 1 0\n1 1 0 1 0\n0 0 0 4 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 2\n4 1 0 1\n4 0 0 3\n",
];

fn built(draft: Draft, percent_on_the_cube: usize, percent_on_the_floor: usize) -> Draft {
    let side = draft.size(N);
    let draft = draft.narrow(M, 2..=side - 3);
    let edge = draft.size(M);
    let mut draft = draft.narrow(F, 1..=(side * side - (edge + 2).pow(2)) / 4);
    let random = &mut draft.random;
    let area = Area::from_zero(side as usize, side as usize);
    let block =
        Area::square(Pos::new(random.within(1..=side - edge - 1), random.within(1..=side - edge - 1)), edge as usize);
    let ring = Area::square(block.first.shifted((-1, -1)), block.rows + 2);
    let mut floor = Grid::from_fn(area, |at| match at {
        _ if block.contains(at) => CUBE,
        _ if ring.contains(at) || random.below(100) < percent_on_the_floor => OBSTACLE,
        _ => FREE,
    });
    let outside: Vec<_> = area.positions().filter(|&at| !ring.contains(at)).collect();
    floor[random.pick(&outside)] = EXIT;
    let open_sides: Vec<_> =
        WAYS.into_iter().filter(|&way| area.contains(floor_below(block, way, 0).next(way))).collect();
    let way = random.pick(&open_sides);
    let column = random.within(0..=edge - 1);
    floor[floor_below(block, way, column)] = FREE;
    let above_the_gap = [code_of(way), edge as usize - 1, column as usize];
    let machine = Pos::new(random.within(0..=edge - 1), random.within(0..=edge - 1));
    let sources: Vec<_> = (0..F.most).map(|_| random.pick(&outside)).collect();
    let obstacle = move |random: &mut Random| i64::from(random.below(100) < percent_on_the_cube);
    draft
        .set_cells(FLOOR, floor)
        .draw(SIDE, move |random, path| if path == above_the_gap { FREE } else { obstacle(random) })
        .draw_cells(TOP, move |random, at| if at == machine { MACHINE } else { obstacle(random) })
        .set_places(SOURCE, &sources)
}

/// Each anomaly starts in line with a cell of a quickest way, and would take it a little before or after the machine.
fn aimed(mut draft: Draft) -> Draft {
    let mut random = Random::new(draft.random.below(1 << 30) as u64);
    let count = draft.size(F);
    let (draft, seen) = draft.set(PERIOD, PERIOD.most).set(F, 1).best_of::<CubeEscape, _>(1, way_over_the_floor);
    let Some((cells, free)) = seen.filter(|(cells, _)| !cells.is_empty()) else { return draft.set(F, count) };
    let (mut sources, mut ways, mut periods) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..count {
        let (goal, turn) = random.pick(&cells);
        let is_in_line = |at: &&Pos| (at.row == goal.row) != (at.column == goal.column);
        let off_the_way: Vec<_> =
            free.iter().filter(is_in_line).filter(|&&at| cells.iter().all(|cell| cell.0 != at)).collect();
        let source = if off_the_way.is_empty() { random.pick(&free) } else { *random.pick(&off_the_way) };
        let way = WAYS.into_iter().min_by_key(|&way| source.next(way).distance(goal)).expect("there are directions");
        sources.push(source);
        ways.push(code_of(way) as i64);
        periods.push((turn + random.pick(&[-1, 0, 0, 2, 3, 9])) / source.distance(goal).max(1) as i64);
    }
    draft.set(F, count).set_places(SOURCE, &sources).set_items(WAY, ways).set_items(PERIOD, periods)
}

/// Its floor cells with their turns, and all the free cells of the floor.
fn way_over_the_floor(input: &Input) -> (Vec<(Pos, i64)>, Vec<Pos>) {
    let flight = CubeEscape::RIGHT.last_state(input).expect("there is no promise to break");
    let mut cells = Vec::new();
    for place in flight.way_back() {
        if let (Face::Floor, Some(arrival)) = (place.face, flight.arrivals(place.face)[place.at]) {
            cells.push((place.at, arrival.turn));
        }
    }
    (cells, input.floor.cells_where(|&code| code == FREE))
}
