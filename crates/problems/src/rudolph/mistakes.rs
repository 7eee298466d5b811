//! The mistakes that people make in rudolph.

use super::input::Input;
use super::rules::{self, Event, Game, Move, Rudolph};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Rudolph>] = &[
    Mistake {
        id: "chases-one-that-is-out",
        pitfall: Pitfall::Leftover,
        title: Text::new("Lets Rudolph chase a Santa that is out", "루돌프가 탈락한 산타를 쫓아감"),
        says: Text::new(
            "A Santa that is out is still a target, at the position that was stored for it. In rule 1 only those in the game are.",
            "탈락한 산타도 저장된 위치를 기준으로 목표가 됩니다. 규칙 1에서는 탈락하지 않은 산타만 목표가 됩니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.is_a_target = |_, _| true,
            |rules| {
                rules.is_a_target = |_, _| true;
                rules.land = land_or_go_to_the_corner;
            },
        ],
    },
    Mistake {
        id: "wrong-target-tie",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Breaks a tie between targets wrongly", "거리가 같은 산타의 우선순위가 틀림"),
        says: Text::new(
            "Another of the nearest Santas is chased. In rule 1 the largest row wins, and then the largest column.",
            "가장 가까운 산타 가운데 다른 산타를 쫓습니다. 규칙 1에서는 행이 큰 산타가, 그다음에는 열이 큰 산타가 먼저입니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.tie = |at| (at.row, at.column),
            |rules| rules.tie = |at| (-at.column, -at.row),
            |rules| rules.tie = |at| (-at.row, at.column),
        ],
    },
    Mistake {
        id: "manhattan-distance",
        pitfall: Pitfall::Counting,
        title: Text::new("Measures distance without squares", "거리를 제곱하지 않고 계산함"),
        says: Text::new(
            "The distance is the sum of the two differences. Here it is the sum of their squares.",
            "행의 차와 열의 차를 그대로 더합니다. 이 문제의 거리는 각각을 제곱해서 더한 값입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.distance = |one, other| one.distance(other) as i64],
    },
    Mistake {
        id: "moves-in-input-order",
        pitfall: Pitfall::Order,
        title: Text::new("Moves the Santas in the order of the input", "산타가 입력된 순서대로 움직임"),
        says: Text::new(
            "The Santas move in the order of their lines. They move in order of number, and the lines may come in any order.",
            "입력에 나온 순서대로 산타가 움직입니다. 산타는 번호 순서대로 움직이고, 입력은 번호 순서가 아닐 수 있습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.move_santas = move_in_input_order],
    },
    Mistake {
        id: "first-nearer-step",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Takes the first step that gets nearer", "가까워지는 첫 방향으로 산타가 이동함"),
        says: Text::new(
            "A Santa takes the first direction that brings it nearer at all. In rule 3 it takes the one that brings it nearest.",
            "조금이라도 가까워지는 첫 방향으로 이동합니다. 규칙 3에서는 가장 가까워지는 방향으로 이동합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.choose_way = |rules, game, from| rules::nearer_ways(rules, game, from).next()],
    },
    Mistake {
        id: "wrong-step-order",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Breaks a tie between a Santa's steps wrongly", "산타의 이동 방향 우선순위가 다름"),
        says: Text::new(
            "Of two equally good steps a Santa takes the other. In rule 3 the order is up, right, down, left.",
            "똑같이 가까워지는 두 방향 가운데 다른 쪽으로 갑니다. 규칙 3의 우선순위는 위, 오른쪽, 아래, 왼쪽입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.ways = [North, South, West, East], |rules| rules.ways = [West, South, East, North]],
    },
    Mistake {
        id: "high-numbers-do-not-block",
        pitfall: Pitfall::Bounds,
        title: Text::new("Overlooks Santas whose number is above N", "번호가 N보다 큰 산타를 보지 못함"),
        says: Text::new(
            "A cell counts as taken only if its number is at most N. In rule 3 every Santa, up to P, blocks its cell.",
            "칸에 적힌 번호가 N 이하일 때만 산타가 있다고 봅니다. 규칙 3에서는 P번까지의 모든 산타가 칸을 막습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.is_taken = |game, at| (1..=game.numbers.rows).contains(&game.numbers[at].into())],
    },
    Mistake {
        id: "moves-after-it-is-out",
        pitfall: Pitfall::AtOnce,
        title: Text::new(
            "Moves a Santa that was shifted out earlier in the turn",
            "같은 턴에 먼저 탈락한 산타를 움직임",
        ),
        says: Text::new(
            "Who may move is decided before the Santas begin, so one that is shifted out moves on from its last cell. Rule 3 applies at each Santa's own go.",
            "움직일 산타를 미리 정해 두어서, 밀려나 탈락한 산타가 마지막 칸에서 다시 움직입니다. 규칙 3은 각 산타의 차례에 판단합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.move_santas = move_those_chosen_beforehand],
    },
    Mistake {
        id: "shifts-itself",
        pitfall: Pitfall::Leftover,
        title: Text::new("Finds the thrown Santa itself on its landing cell", "D = 1일 때 산타가 자기 자신을 밀어냄"),
        says: Text::new(
            "With D = 1, the Santa's old mark is taken for another Santa, so it goes a cell too far. In rule 4 that cell is free again.",
            "지우지 않은 자기 표시를 다른 산타로 보아 한 칸 더 밀려납니다. 규칙 4에서 방금 떠난 칸은 비어 있습니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.move_santas = move_and_shift_itself],
    },
    Mistake {
        id: "shifts-past-an-empty-cell",
        pitfall: Pitfall::Condition,
        title: Text::new("Starts a chain of shifts on an empty cell", "착지한 칸이 비어 있어도 상호작용을 일으킴"),
        says: Text::new(
            "The Santa beyond an empty landing cell is shifted. In rule 5 a chain begins only with a Santa on the landing cell itself.",
            "착지한 칸이 비어 있는데 그 너머의 산타가 밀립니다. 규칙 5의 상호작용은 착지한 칸에 산타가 있을 때만 일어납니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.land = land_and_shift_the_next],
    },
    Mistake {
        id: "stuns-add-up",
        pitfall: Pitfall::Leftover,
        title: Text::new("Adds a new stun to the rest of the old one", "기절 시간이 쌓임"),
        says: Text::new(
            "A Santa that is hit while stunned sleeps for longer. In rule 6 a collision in turn t always wakes it in turn t + 2.",
            "기절한 채 다시 충돌한 산타가 더 오래 기절합니다. 규칙 6에서 t턴에 충돌한 산타는 언제나 t + 2턴에 깨어납니다.",
        ),
        rules: &[6],
        forms: &[|rules| rules.wakes = |turn, santa| santa.wakes.max(turn) + 2],
    },
    Mistake {
        id: "wrong-stun-length",
        pitfall: Pitfall::Bounds,
        title: Text::new("Wakes a Santa a turn too soon or too late", "산타가 한 턴 일찍 또는 늦게 깨어남"),
        says: Text::new(
            "The stun has the wrong length. In rule 6 it covers the turn of the collision and the next one.",
            "기절하는 기간이 틀립니다. 규칙 6에서는 충돌한 턴과 그다음 턴 동안 기절합니다.",
        ),
        rules: &[6],
        forms: &[|rules| rules.wakes = |turn, _| turn + 1, |rules| rules.wakes = |turn, _| turn + 3],
    },
];

/// One that is out is stored as (-1, -1), counted from 0.
fn land_or_go_to_the_corner(game: &mut Game, flight: Move, log: &mut Log<Rudolph>) {
    rules::land(game, flight, log);
    for santa in game.santas.iter_mut().filter(|santa| !game.numbers.contains(santa.at)) {
        santa.at = Pos::new(0, 0);
    }
}

fn move_in_input_order(rules: &Rudolph, input: &Input, game: &mut Game, log: &mut Log<Rudolph>) {
    for &(santa, _) in &input.santas {
        if rules::may_move(game, santa) {
            rules::move_santa(rules, input, game, santa, log);
        }
    }
}

fn move_those_chosen_beforehand(rules: &Rudolph, input: &Input, game: &mut Game, log: &mut Log<Rudolph>) {
    let movers: Vec<_> = (0..game.santas.len()).filter(|&santa| rules::may_move(game, santa)).collect();
    let last = input.area.last();
    for santa in movers {
        let at = game.santas[santa].at;
        let last_cell = Pos::new(at.row.clamp(1, last.row), at.column.clamp(1, last.column));
        if (rules.choose_way)(rules, game, last_cell).is_some() {
            game.santas[santa].at = last_cell;
            rules::move_santa(rules, input, game, santa, log);
        }
    }
}

fn move_and_shift_itself(rules: &Rudolph, input: &Input, game: &mut Game, log: &mut Log<Rudolph>) {
    let land = |game: &mut Game, flight: Move, log: &mut Log<Rudolph>| {
        rules::land(game, Move { cells: flight.cells.max(2), ..flight }, log);
    };
    (Rudolph::RIGHT.move_santas)(&Rudolph { land, ..*rules }, input, game, log);
}

fn land_and_shift_the_next(game: &mut Game, flight: Move, log: &mut Log<Rudolph>) {
    let beyond = flight.to().next(flight.way);
    if let (None, Some(santa)) = (game.santa_on(flight.to()), game.santa_on(beyond)) {
        let shift = Move { santa, from: beyond, way: flight.way, cells: 1 };
        game.lift(santa);
        log.event(|| Event::Shifted(shift));
        rules::land(game, shift, log);
    }
    rules::land(game, flight, log);
}
