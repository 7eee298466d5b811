//! The mistakes that people make in fishing.

use super::input::{Input, Shark};
use super::rules::{self, Fishing, Holders, Tank, span};
use super::story;
use crate::kit::slips::{Indexing, index_off_by_one};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Fishing>] = &[
    Mistake {
        id: "period-of-other-side",
        pitfall: Pitfall::Direction,
        title: Text::new("Shortens every move by the period of one side", "가로와 세로에 같은 주기를 씀"),
        says: Text::new(
            "Vertical and horizontal speeds are reduced by the same period. In rule 2 a shark turns at its own two walls, and R may differ from C.",
            "세로와 가로의 속력을 같은 주기로 줄입니다. 규칙 2에서 상어는 자기 방향의 두 경계 사이를 오가고, R과 C는 다를 수 있습니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.steps = |area, shark| shark.speed % (2 * span(Way4::East, area)),
            |rules| rules.steps = |area, shark| shark.speed % (2 * span(Way4::South, area)),
        ],
    },
    Mistake {
        id: "wrong-period",
        pitfall: Pitfall::Direction,
        title: Text::new("Reduces a speed by a wrong period", "속력을 잘못된 주기로 줄임"),
        says: Text::new(
            "A speed is taken modulo twice the side, or the side less 1. By rule 2 that many steps do not bring a shark back to its cell and direction.",
            "속력의 나머지를 구할 때 변의 길이의 두 배, 또는 변의 길이보다 1 작은 수로 나눕니다. 규칙 2에서 상어는 그만큼 이동해도 원래 칸과 방향으로 돌아오지 않습니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.steps = |area, shark| shark.speed % (2 * span(shark.way, area) + 2),
            |rules| rules.steps = |area, shark| shark.speed % span(shark.way, area),
        ],
    },
    Mistake {
        id: "turn-forgotten",
        pitfall: Pitfall::Leftover,
        title: Text::new("Does not store a shark's new direction", "바뀐 방향을 저장하지 않음"),
        says: Text::new(
            "A shark begins every move in its first direction. In rule 2 it keeps the direction in which it ended.",
            "상어가 매번 처음 방향으로 출발합니다. 규칙 2에서는 이동을 마친 때의 방향을 유지합니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.swim = swim_and_forget_the_turn],
    },
    Mistake {
        id: "meets-unmoved-shark",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Moves the sharks within one grid", "격자판 하나에서 상어를 차례로 옮김"),
        says: Text::new(
            "A shark meets one that has not moved yet. In rule 3 they eat only when all have moved.",
            "아직 이동하지 않은 상어와 만나 잡아먹거나 먹힙니다. 규칙 3은 모든 상어가 이동을 마친 뒤의 일입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.eat = eat_within_one_grid],
    },
    Mistake {
        id: "left-right-swapped",
        pitfall: Pitfall::Direction,
        title: Text::new("Reads 3 as left and 4 as right", "3을 왼쪽, 4를 오른쪽으로 읽음"),
        says: Text::new(
            "The horizontal directions are swapped. In the input 3 is right and 4 is left.",
            "가로 방향이 서로 바뀌었습니다. 입력에서 3은 오른쪽이고 4는 왼쪽입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.first_way = swap_left_and_right],
    },
    Mistake {
        id: "moves-before-catch",
        pitfall: Pitfall::Order,
        title: Text::new("Moves the sharks before the catch", "상어를 잡기 전에 이동시킴"),
        says: Text::new(
            "The sharks move before the angler fishes. Rule 1 comes first, also in the first second.",
            "낚시왕이 잡기 전에 상어가 이동합니다. 처음 1초에도 규칙 1이 먼저입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.second = swim_before_the_catch],
    },
    Mistake {
        id: "last-arrival-wins",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Lets the last shark to arrive keep a cell", "나중에 온 상어가 칸을 차지함"),
        says: Text::new(
            "A shark overwrites the one on its new cell, whatever their sizes. In rule 3 the largest stays.",
            "크기와 상관없이 나중에 옮긴 상어가 칸을 덮어씁니다. 규칙 3에서는 가장 큰 상어가 남습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.beats = |_, _| true, |rules| rules.beats = |arriving, there| arriving.from > there.from],
    },
    index_off_by_one(
        Text::new(
            "Each shark starts a row lower and a column further right. The input counts rows and columns from 1.",
            "상어가 한 행 아래, 한 열 오른쪽에서 시작합니다. 입력의 행과 열은 1부터 셉니다.",
        ),
        &[],
        &[
            |rules| {
                rules.first_sharks = unconverted_sharks;
                rules.catch = catch_unless_placed_outside;
            },
            |rules| rules.first_sharks = unconverted_sharks,
        ],
    ),
];

fn unconverted_sharks(input: &Input) -> Vec<Shark> {
    let mut sharks = Vec::new();
    for &shark in &input.sharks {
        if let Some(at) = Indexing::UnconvertedWithRoom.cell(shark.at, input.area) {
            sharks.push(Shark { at, from: at, ..shark });
        }
    }
    sharks
}

fn catch_unless_placed_outside(input: &Input, tank: &mut Tank, log: &mut Log<Fishing>) -> Ran {
    if Indexing::Unconverted.survives(input.sharks.iter().map(|shark| shark.at), input.area).is_err() {
        log.phase(&story::CATCH, tank);
        return Err(crashes::BAD_INDEX_FROM_THE_INPUT);
    }
    rules::catch(input, tank, log)
}

fn swap_left_and_right(shark: Shark) -> Way4 {
    if shark.way.is_vertical() { shark.way } else { shark.way.reversed() }
}

fn swim_before_the_catch(rules: &Fishing, input: &Input, tank: &mut Tank, log: &mut Log<Fishing>) -> Ran {
    rules::swim_and_eat(rules, input.area, tank, log);
    (rules.catch)(input, tank, log)
}

fn swim_and_forget_the_turn(rules: &Fishing, area: Area, shark: &mut Shark) {
    let first_way = shark.way;
    rules::swim(rules, area, shark);
    shark.way = first_way;
}

/// Each shark holds its old cell until its turn, if it lives that long.
fn eat_within_one_grid(rules: &Fishing, area: Area, sharks: &[Shark], log: &mut Log<Fishing>) -> Holders {
    let mut holders = Grid::filled(area, None);
    for (index, shark) in (0..).zip(sharks) {
        holders[shark.from] = Some(index);
    }
    for (index, shark) in (0..).zip(sharks) {
        if holders[shark.from] == Some(index) {
            holders[shark.from] = None;
            rules::arrive(rules, sharks, index, &mut holders, log);
        }
    }
    holders
}
