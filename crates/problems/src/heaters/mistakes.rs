//! The mistakes that people make in heaters.

use super::input::Input;
use super::rules::{self, Heaters, Room, Walls, is_open};
use super::story;
use crate::kit::slips::{Indexing, index_off_by_one};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Heaters>] = &[
    Mistake {
        id: "corners-cooled-twice",
        pitfall: Pitfall::Bounds,
        title: Text::new("Cools a corner for its row and again for its column", "모서리 칸의 온도를 두 번 감소시킴"),
        says: Text::new(
            "A corner loses 2. In rule 4 it loses 1, like any outermost cell.",
            "모서리 칸의 온도가 2 내려갑니다. 규칙 4에서는 모서리 칸도 1만 내려갑니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.cool = cool_corners_twice],
    },
    Mistake {
        id: "cooled-below-zero",
        pitfall: Pitfall::Condition,
        title: Text::new("Cools a cell that is at 0", "온도가 0인 칸도 감소시킴"),
        says: Text::new(
            "An outermost cell goes below 0. In rule 4 only a cell above 0 cools.",
            "바깥쪽 칸의 온도가 음수가 됩니다. 규칙 4에서는 온도가 1 이상인 칸만 내려갑니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.cool = cool_below_zero],
    },
    Mistake {
        id: "diagonal-wrong-order",
        pitfall: Pitfall::Direction,
        title: Text::new("Lets the wind go ahead and then sideways", "대각선 바람을 앞, 옆 순서로 보냄"),
        says: Text::new(
            "Wind reaches a diagonal cell by going ahead and then sideways. In rule 2 it goes sideways first, and only so.",
            "바람이 앞으로 간 뒤 옆으로 꺾어 대각선 칸에 닿습니다. 규칙 2에서는 옆으로 먼저 간 뒤 앞으로 가는 경로만 가능합니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.passes_diagonally = ahead_then_sideways,
            |rules| rules.passes_diagonally = in_either_order,
        ],
    },
    Mistake {
        id: "second-wall-overwrites",
        pitfall: Pitfall::Leftover,
        title: Text::new("Stores one wall for each cell", "칸마다 벽을 하나만 저장함"),
        says: Text::new(
            "Of two walls with the same x and y, only the later counts. A cell can have both kinds.",
            "x와 y가 같은 두 벽 가운데 나중 것만 남습니다. 한 칸에 두 종류의 벽이 모두 있을 수 있습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.listed_walls = last_wall_of_each_cell],
    },
    Mistake {
        id: "heats-once-a-path",
        pitfall: Pitfall::Counting,
        title: Text::new("Warms a cell once for each path that reaches it", "같은 칸의 온도를 경로마다 올림"),
        says: Text::new(
            "A cell gains for every path of the wind. In rule 1 one heater warms it once.",
            "바람이 닿는 경로마다 온도가 오릅니다. 규칙 1에서 온풍기 하나는 한 칸의 온도를 한 번만 올립니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.reach = Vec::push],
    },
    Mistake {
        id: "exchange-in-place",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Passes heat cell by cell, in place", "온도 조절을 동시에 하지 않음"),
        says: Text::new(
            "Later pairs see temperatures that have already changed. In rule 3 all amounts come from those before the exchange.",
            "이미 바뀐 온도로 다음 칸을 계산합니다. 규칙 3에서는 모든 양을 조절하기 전의 온도로 구합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.exchange = exchange_in_place],
    },
    Mistake {
        id: "exchange-through-walls",
        pitfall: Pitfall::Condition,
        title: Text::new("Passes heat through walls", "벽 너머로도 온도를 조절함"),
        says: Text::new(
            "Heat passes through a wall. In rule 3 a wall stops it.",
            "벽을 사이에 둔 칸끼리도 온도가 조절됩니다. 규칙 3에서는 사이에 벽이 있으면 조절되지 않습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.pairs = |walls| rules::pairs(&Grid::filled(walls.area, [false; 4]))],
    },
    Mistake {
        id: "codes-as-temperatures",
        pitfall: Pitfall::Reading,
        title: Text::new("Starts from the input's codes as temperatures", "입력의 수를 처음 온도로 씀"),
        says: Text::new(
            "The codes 1 to 5 count as temperatures. Every cell starts at 0.",
            "입력의 1~5가 온도로 남아 있습니다. 모든 칸의 온도는 0에서 시작합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.first_temperatures = |input| input.codes.clone()],
    },
    Mistake {
        id: "warm-cell-not-checked-again",
        pitfall: Pitfall::Ending,
        title: Text::new(
            "Stops checking a watched cell once it has reached K",
            "한 번 K 이상이 된 칸을 다시 검사하지 않음",
        ),
        says: Text::new(
            "A watched cell that has reached K is not looked at again, but it can cool. Rule 5 asks for all of them in the same round.",
            "온도가 한 번 K 이상이 된 칸을 다시 검사하지 않지만, 온도는 다시 내려갈 수 있습니다. 규칙 5에서는 조사하는 모든 칸이 동시에 K 이상이어야 합니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.warm = forget_all_warm_cells, |rules| rules.warm = forget_the_first_warm_cells],
    },
    Mistake {
        id: "round-100-not-counted",
        pitfall: Pitfall::Ending,
        title: Text::new("Prints 101 for a test that ends in round 100", "100번째에 끝나도 101을 출력함"),
        says: Text::new(
            "A test that ends in round 100 prints 101. Its answer is 100.",
            "100번째 반복에서 끝나는 경우에도 101을 출력합니다. 이때의 답은 100입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.last_round = 99],
    },
    Mistake {
        id: "no-last-round",
        pitfall: Pitfall::Ending,
        title: Text::new("Goes on past round 100", "100번을 넘어도 멈추지 않음"),
        says: Text::new(
            "The rounds go on past 100, perhaps for ever. The answer is then 101.",
            "100번이 지나도 계속 반복하며, 끝나지 않을 수도 있습니다. 이때의 답은 101입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.last_round = u64::MAX],
    },
    index_off_by_one(
        Text::new(
            "Each wall stands a row lower and a column further right. In the input x and y count from 1.",
            "벽이 한 행 아래, 한 열 오른쪽에 놓입니다. 입력의 x와 y는 1부터 셉니다.",
        ),
        &[],
        &[
            |rules| {
                rules.build_wall = build_wall_unconverted;
                rules.round = round_unless_walls_lie_outside;
            },
            |rules| rules.build_wall = build_wall_unconverted,
        ],
    ),
];

fn last_wall_of_each_cell(input: &Input) -> Vec<(Pos, Way4)> {
    let mut walls: Vec<(Pos, Way4)> = Vec::new();
    for &(at, side) in &input.walls {
        walls.retain(|&(earlier, _)| earlier != at);
        walls.push((at, side));
    }
    walls
}

fn build_wall_unconverted(walls: &mut Walls, at: Pos, side: Way4) {
    if let Some(at) = Indexing::Unconverted.cell(at, walls.area)
        && walls.contains(at.next(side))
    {
        rules::build_wall(walls, at, side);
    }
}

fn round_unless_walls_lie_outside(rules: &Heaters, input: &Input, room: &mut Room, log: &mut Log<Heaters>) -> Ran {
    let cells = input.walls.iter().flat_map(|&(at, side)| [at, at.next(side)]);
    if Indexing::Unconverted.survives(cells, input.codes.area).is_err() {
        log.phase(&story::WIND, room);
        return Err(crashes::BAD_INDEX_FROM_THE_INPUT);
    }
    rules::round(rules, input, room, log)
}

/// Before the wind blows, the cells that passed the last check are struck off.
fn forget_all_warm_cells(input: &Input, room: &mut Room) {
    if room.rounds > 0 {
        room.watched.retain(|&at| room.temperatures[at] < input.wanted);
    }
    rules::warm(input, room);
}

/// Each check goes on from the cell at which the last one failed.
fn forget_the_first_warm_cells(input: &Input, room: &mut Room) {
    if room.rounds > 0 {
        let passed = room.watched.iter().take_while(|&&at| room.temperatures[at] >= input.wanted).count();
        room.watched.drain(..passed);
    }
    rules::warm(input, room);
}

fn ahead_then_sideways(walls: &Walls, at: Pos, way: Way4, side: Way4) -> bool {
    is_open(walls, at, way) && is_open(walls, at.next(way), side)
}

fn in_either_order(walls: &Walls, at: Pos, way: Way4, side: Way4) -> bool {
    ahead_then_sideways(walls, at, way, side) || rules::passes_diagonally(walls, at, way, side)
}

fn exchange_in_place(room: &mut Room, log: &mut Log<Heaters>) {
    let cells = &mut room.temperatures.cells;
    for &(one, other) in &room.fixtures.pairs {
        let flow = (cells[one] - cells[other]) / 4;
        cells[one] -= flow;
        cells[other] += flow;
        log.event(|| (one, other, flow));
    }
}

fn cool_corners_twice(room: &mut Room) {
    rules::cool(room);
    for corner in room.temperatures.corners() {
        room.temperatures[corner] = (room.temperatures[corner] - 1).max(0);
    }
}

fn cool_below_zero(room: &mut Room) {
    for &cell in &room.fixtures.rim {
        room.temperatures.cells[cell] -= 1;
    }
}
