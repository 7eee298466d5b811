//! The mistakes that people make in heaters.

use super::{Heaters, Walls, is_open};
use crate::kit::slips::{Indexing, index_off_by_one};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Heaters>] = &[
    Mistake {
        id: "corners-cooled-twice",
        title: Text::new("Cools a corner for its row and again for its column", "모서리 칸의 온도를 두 번 감소시킴"),
        says: Text::new(
            "A corner loses 2. In rule 4 it loses 1, like any outermost cell.",
            "모서리 칸의 온도가 2 내려갑니다. 규칙 4에서는 모서리 칸도 1만 내려갑니다.",
        ),
        forms: &[|rules| rules.cooled = |temperature, is_corner| (temperature - 1 - i64::from(is_corner)).max(0)],
    },
    Mistake {
        id: "cooled-below-zero",
        title: Text::new("Cools a cell that is at 0", "온도가 0인 칸도 감소시킴"),
        says: Text::new(
            "An outermost cell goes below 0. In rule 4 only a cell above 0 cools.",
            "바깥쪽 칸의 온도가 음수가 됩니다. 규칙 4에서는 온도가 1 이상인 칸만 내려갑니다.",
        ),
        forms: &[|rules| rules.cooled = |temperature, _| temperature - 1],
    },
    Mistake {
        id: "diagonal-wrong-order",
        title: Text::new("Lets the wind go ahead and then sideways", "대각선 바람을 앞, 옆 순서로 보냄"),
        says: Text::new(
            "Wind reaches a diagonal cell by going ahead and then sideways. In rule 2 it goes sideways first, and only so.",
            "바람이 앞으로 간 뒤 옆으로 꺾어 대각선 칸에 닿습니다. 규칙 2에서는 옆으로 먼저 간 뒤 앞으로 가는 경로만 가능합니다.",
        ),
        forms: &[
            |rules| rules.passes_diagonally = ahead_then_sideways,
            |rules| {
                rules.passes_diagonally = |walls, at, way, side| {
                    ahead_then_sideways(walls, at, way, side) || ahead_then_sideways(walls, at, side, way)
                }
            },
        ],
    },
    Mistake {
        id: "second-wall-overwrites",
        title: Text::new("Stores one wall for each cell", "칸마다 벽을 하나만 저장함"),
        says: Text::new(
            "Of two walls with the same x and y, only the later counts. A cell can have both kinds.",
            "x와 y가 같은 두 벽 가운데 나중 것만 남습니다. 한 칸에 두 종류의 벽이 모두 있을 수 있습니다.",
        ),
        forms: &[|rules| rules.keeps_both_walls_of_a_cell = false],
    },
    Mistake {
        id: "heats-once-a-path",
        title: Text::new("Warms a cell once for each path that reaches it", "같은 칸의 온도를 경로마다 올림"),
        says: Text::new(
            "A cell gains for every path of the wind. In rule 1 one heater warms it once.",
            "바람이 닿는 경로마다 온도가 오릅니다. 규칙 1에서 온풍기 하나는 한 칸의 온도를 한 번만 올립니다.",
        ),
        forms: &[|rules| rules.heats_once = false],
    },
    Mistake {
        id: "exchange-in-place",
        title: Text::new("Passes heat cell by cell, in place", "온도 조절을 동시에 하지 않음"),
        says: Text::new(
            "Later pairs see temperatures that have already changed. In rule 3 all amounts come from those before the exchange.",
            "이미 바뀐 온도로 다음 칸을 계산합니다. 규칙 3에서는 모든 양을 조절하기 전의 온도로 구합니다.",
        ),
        forms: &[|rules| rules.exchanges_at_once = false],
    },
    Mistake {
        id: "exchange-through-walls",
        title: Text::new("Passes heat through walls", "벽 너머로도 온도를 조절함"),
        says: Text::new(
            "Heat passes through a wall. In rule 3 a wall stops it.",
            "벽을 사이에 둔 칸끼리도 온도가 조절됩니다. 규칙 3에서는 사이에 벽이 있으면 조절되지 않습니다.",
        ),
        forms: &[|rules| rules.walls_stop_exchange = false],
    },
    Mistake {
        id: "codes-as-temperatures",
        title: Text::new("Starts from the input's codes as temperatures", "입력의 수를 처음 온도로 씀"),
        says: Text::new(
            "The codes 1 to 5 count as temperatures. Every cell starts at 0.",
            "입력의 1~5가 온도로 남아 있습니다. 모든 칸의 온도는 0에서 시작합니다.",
        ),
        forms: &[|rules| rules.first_temperature = |code| code],
    },
    Mistake {
        id: "warm-cell-not-checked-again",
        title: Text::new(
            "Stops checking a watched cell once it has reached K",
            "한 번 K 이상이 된 칸을 다시 검사하지 않음",
        ),
        says: Text::new(
            "A watched cell that has reached K is not looked at again, but it can cool. Rule 5 asks for all of them in the same round.",
            "온도가 한 번 K 이상이 된 칸을 다시 검사하지 않지만, 온도는 다시 내려갈 수 있습니다. 규칙 5에서는 조사하는 모든 칸이 동시에 K 이상이어야 합니다.",
        ),
        forms: &[
            |rules| rules.still_watched = |cells, is_warm| cells.retain(|at| !is_warm(at)),
            |rules| rules.still_watched = |cells, is_warm| *cells = cells.iter().copied().skip_while(is_warm).collect(),
        ],
    },
    Mistake {
        id: "round-100-not-counted",
        title: Text::new("Prints 101 for a test that ends in round 100", "100번째에 끝나도 101을 출력함"),
        says: Text::new(
            "A test that ends in round 100 prints 101. Its answer is 100.",
            "100번째 반복에서 끝나는 경우에도 101을 출력합니다. 이때의 답은 100입니다.",
        ),
        forms: &[|rules| rules.last_round = 99],
    },
    Mistake {
        id: "no-last-round",
        title: Text::new("Goes on past round 100", "100번을 넘어도 멈추지 않음"),
        says: Text::new(
            "The rounds go on past 100, perhaps for ever. The answer is then 101.",
            "100번이 지나도 계속 반복하며, 끝나지 않을 수도 있습니다. 이때의 답은 101입니다.",
        ),
        forms: &[|rules| rules.last_round = u64::MAX],
    },
    index_off_by_one(
        Text::new(
            "Each wall stands a row lower and a column further right. In the input x and y count from 1.",
            "벽이 한 행 아래, 한 열 오른쪽에 놓입니다. 입력의 x와 y는 1부터 셉니다.",
        ),
        &[|rules| rules.indexing = Indexing::Unconverted, |rules| rules.indexing = Indexing::UnconvertedWithRoom],
    ),
];

fn ahead_then_sideways(walls: &Walls, at: Pos, way: Way4, side: Way4) -> bool {
    is_open(walls, at, way) && is_open(walls, at.next(way), side)
}
