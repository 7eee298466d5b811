//! The mistakes that people make in yut.

use super::rules::{self, Game, Move, Place, Yut};
use super::track::{FINISH, LAST, MOST_POINTS, OUTER_30, START, STOPS};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Yut>] = &[
    Mistake {
        id: "clash-by-number",
        pitfall: Pitfall::Condition,
        title: Text::new("Takes two cells with the same number for one", "적힌 수가 같으면 같은 칸으로 봄"),
        says: Text::new(
            "A piece is blocked by one on another cell with the same number. The inner 16, 22, 24, 26, 28 and 30 are not the outer ones.",
            "적힌 수만 같은 다른 칸의 말에 막힙니다. 안쪽의 16, 22, 24, 26, 28, 30은 바깥쪽의 칸과 다른 칸입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.is_same_cell = has_the_same_number],
    },
    Mistake {
        id: "shared-cell-missed",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets pieces from different routes share a cell", "경로가 다르면 같은 칸에 겹쳐 놓음"),
        says: Text::new(
            "Two pieces stand on a cell that several routes share, against rule 4. There is only one 25, inner 30, 35 and 40.",
            "여러 경로가 함께 쓰는 칸에 말 두 개가 놓여 규칙 4에 어긋납니다. 25, 안쪽 30, 35, 40은 하나씩뿐입니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.is_same_cell = |one, other| one == other,
            |rules| rules.is_same_cell = |one, other| one.stop == other.stop && one.stop != LAST,
        ],
    },
    Mistake {
        id: "blocked-throw-skipped",
        pitfall: Pitfall::Condition,
        title: Text::new("Skips a throw when the chosen piece is blocked", "말이 막히면 그 턴을 건너뜀"),
        says: Text::new(
            "Choosing a blocked piece uses up the throw. In rule 4 that piece cannot be chosen, and another must move.",
            "막힌 말을 고르면 그 턴이 그냥 지나갑니다. 규칙 4에서 그 말은 고를 수 없고, 다른 말이 움직여야 합니다.",
        ),
        rules: &[4, 1],
        forms: &[|rules| rules.choose = choose_or_waste_the_throw],
    },
    Mistake {
        id: "shortcut-from-inner-30",
        pitfall: Pitfall::Condition,
        title: Text::new("Takes the shortcut from the inner 30", "안쪽 30에서도 지름길로 감"),
        says: Text::new(
            "A move from the inner 30 goes to 28. In rule 2 only the outer 30 has a shortcut.",
            "안쪽 30에서 출발해도 28로 갑니다. 규칙 2에서 지름길은 바깥쪽 30에만 있습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.shortcut = shortcut_from_either_30],
    },
    Mistake {
        id: "shortcut-in-passing",
        pitfall: Pitfall::Condition,
        title: Text::new("Takes a shortcut in the middle of a move", "지나가는 도중에도 지름길로 감"),
        says: Text::new(
            "A move that only passes the outer 10, 20 or 30 turns there. In rule 2 only a move that begins there does.",
            "바깥쪽 10, 20, 30을 지나가기만 해도 지름길로 갑니다. 규칙 2에서는 그 칸에서 이동을 시작할 때만 지름길로 갑니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.walk = walk_one_cell_at_a_time],
    },
    Mistake {
        id: "finish-holds-one",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets only one piece finish", "도착 칸에도 말을 하나만 둠"),
        says: Text::new(
            "A piece on Finish blocks the others. In rule 4 Finish holds any number.",
            "도착 칸의 말이 다른 말을 막습니다. 규칙 4에서 도착 칸에는 여러 말이 있어도 됩니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.is_free = is_free_even_on_finish],
    },
    Mistake {
        id: "finish-scores-40",
        pitfall: Pitfall::Counting,
        title: Text::new("Scores 40 for reaching Finish", "도착할 때 40점을 더함"),
        says: Text::new(
            "A move that ends on Finish scores 40. In rule 5 it scores nothing.",
            "도착 칸에서 끝나는 이동에 40점을 줍니다. 규칙 5에서 도착 칸은 0점입니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.points = |stop| if stop == FINISH { MOST_POINTS } else { rules::points(stop) }],
    },
];

pub fn choose_or_waste_the_throw(rules: &Yut, game: &Game, piece: usize, throw: i64) -> Option<Move> {
    let place = game.pieces[piece];
    match rules::choose(rules, game, piece, throw) {
        None if place.stop != FINISH => Some(Move { piece, to: place, points: 0 }),
        chosen => chosen,
    }
}

fn walk_one_cell_at_a_time(rules: &Yut, mut place: Place, throw: i64) -> Place {
    for _ in 0..throw {
        place = rules::walk(rules, place, 1);
    }
    place
}

fn shortcut_from_either_30(stop: usize) -> Option<usize> {
    if STOPS[stop].points == 30 { STOPS[OUTER_30].shortcut } else { STOPS[stop].shortcut }
}

pub fn is_free_even_on_finish(rules: &Yut, game: &Game, piece: usize, to: Place) -> bool {
    !rules::holds_another(rules, game, piece, to)
}

pub fn has_the_same_number(to: Place, other: Place) -> bool {
    other.stop != START && STOPS[to.stop].points == STOPS[other.stop].points
}
