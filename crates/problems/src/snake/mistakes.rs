//! The mistakes that people make in snake.

use super::input::Input;
use super::rules::{self, Game, Snake};
use crate::kit::slips::{Directions, Indexing, index_off_by_one, wrong_direction_entry};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Snake>] = &[
    Mistake {
        id: "apple-stays",
        pitfall: Pitfall::Leftover,
        title: Text::new("Leaves an eaten apple on the board", "먹은 사과를 지우지 않음"),
        says: Text::new(
            "The snake grows again when it comes back to an apple's cell. In rule 3 the apple is gone for good.",
            "사과가 있던 칸에 다시 오면 뱀이 또 길어집니다. 규칙 3에서 먹은 사과는 없어집니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.eat = |game, _| game.length += 1],
    },
    Mistake {
        id: "turns-early",
        pitfall: Pitfall::Bounds,
        title: Text::new("Turns a second early", "1초 일찍 방향을 바꿈"),
        says: Text::new(
            "The turn at time X is made before the move of second X. In rule 4 it comes after that move.",
            "X초의 방향 변환을 X초의 이동보다 먼저 합니다. 규칙 4에서는 그 이동이 끝난 뒤에 합니다.",
        ),
        rules: &[4],
        forms: &[|rules| {
            rules.turn_time = |turns, index| turns[index].time - 1;
            rules.set_up = set_up_and_turn;
        }],
    },
    Mistake {
        id: "turns-late",
        pitfall: Pitfall::Bounds,
        title: Text::new("Turns a second late", "1초 늦게 방향을 바꿈"),
        says: Text::new(
            "The snake goes straight in second X + 1. By rule 4 that move is already in the new direction.",
            "X + 1초에도 뱀이 직진합니다. 규칙 4에 따르면 그때는 이미 새 방향으로 이동해야 합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.turn_time = |turns, index| turns[index].time + 1],
    },
    Mistake {
        id: "times-as-delays",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts X from the turn before", "X를 직전 방향 변환부터 셈"),
        says: Text::new(
            "Each X is taken as a wait since the last turn. In rule 4 it counts from the start of the game.",
            "X를 직전 방향 변환부터 지난 시간으로 봅니다. 규칙 4의 X는 게임 시작부터 센 시간입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.turn_time = |turns, index| turns[..=index].iter().map(|turn| turn.time).sum()],
    },
    Mistake {
        id: "sides-swapped",
        pitfall: Pitfall::Direction,
        title: Text::new("Swaps left and right", "왼쪽과 오른쪽을 바꿈"),
        says: Text::new(
            "L turns the snake clockwise, and D counter-clockwise. Rule 4 has them the other way round.",
            "L에서 시계 방향으로, D에서 반시계 방향으로 회전합니다. 규칙 4는 그 반대입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.quarters = |turn| -turn.quarters],
    },
    Mistake {
        id: "tail-moves-first",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Moves the tail before it looks for a crash", "충돌을 확인하기 전에 꼬리를 옮김"),
        says: Text::new(
            "The head may enter the cell that the tail is leaving. In rule 2 the tail is still there, and the game ends.",
            "꼬리가 떠나려는 칸에 머리가 들어갑니다. 규칙 2에서는 꼬리가 아직 그 칸에 있으므로 게임이 끝납니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.look_for_crash = move_the_tail_first],
    },
    Mistake {
        id: "first-cell-unmarked",
        pitfall: Pitfall::Leftover,
        title: Text::new("Never marks the first cell as the snake's", "시작 칸을 뱀의 몸으로 표시하지 않음"),
        says: Text::new(
            "The head passes through a tail that has never left (1, 1). In rule 2 that ends the game. Baekjoon seems not to have tested this.",
            "(1, 1)을 떠난 적 없는 꼬리를 머리가 통과합니다. 규칙 2에서는 게임이 끝납니다. 백준의 채점 데이터에는 이 경우가 없었던 것으로 보입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.mark_home = |_| {}],
    },
    Mistake {
        id: "one-cell-too-long",
        pitfall: Pitfall::Bounds,
        title: Text::new("Makes the snake one cell too long", "뱀의 길이를 1 더 길게 잡음"),
        says: Text::new(
            "The snake has length 2 before it eats. It starts with length 1, and grows only by rule 3.",
            "사과를 먹기 전부터 뱀의 길이가 2입니다. 처음 길이는 1이고, 규칙 3으로만 길어집니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.first_length = 2],
    },
    Mistake {
        id: "apples-transposed",
        pitfall: Pitfall::Direction,
        title: Text::new("Swaps an apple's row and column", "사과의 행과 열을 바꿈"),
        says: Text::new(
            "An apple's first number is taken as its column. It is the row.",
            "사과의 첫 번째 수를 열로 읽습니다. 첫 번째 수는 행입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.apple_cell = |at| Pos::new(at.column, at.row)],
    },
    Mistake {
        id: "ends-with-the-turns",
        pitfall: Pitfall::Ending,
        title: Text::new("Does not go on after the last turn", "마지막 방향 변환 뒤를 처리하지 않음"),
        says: Text::new(
            "The program stops at the last turn, or reads past the end of the list. By rule 4 the snake then goes straight until it crashes.",
            "마지막 방향 변환에서 멈추거나 목록의 범위를 벗어나 읽습니다. 규칙 4에서 뱀은 그 뒤로 부딪힐 때까지 직진합니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.has_ended = has_crashed_or_made_all_turns,
            |rules| rules.turn = turn_or_read_past_the_list,
        ],
    },
    Mistake {
        id: "last-second-lost",
        pitfall: Pitfall::Ending,
        title: Text::new("Does not count the second of the crash", "부딪힌 1초를 세지 않음"),
        says: Text::new(
            "The answer is one too small. The second in which the snake crashes counts (rule 2).",
            "답이 1 작습니다. 뱀이 부딪히는 그 1초도 셉니다(규칙 2).",
        ),
        rules: &[2],
        forms: &[|rules| rules.last_second = |game| game.time - 1],
    },
    index_off_by_one(
        Text::new(
            "Each apple lies a row lower and a column further right. The input counts rows and columns from 1.",
            "사과가 한 행 아래, 한 열 오른쪽에 놓입니다. 입력의 행과 열은 1부터 셉니다.",
        ),
        &[],
        &[
            |rules| {
                rules.apples = unconverted_apples;
                rules.move_head = move_unless_apples_lie_outside;
            },
            |rules| rules.apples = unconverted_apples,
        ],
    ),
];

pub const FAMILIES: &[Family<Snake>] =
    &[wrong_direction_entry(Directions::typos_in(&Way8::STRAIGHT), |rules, form| {
        rules.directions = Directions::mistyped(&Way8::STRAIGHT, form);
    })];

/// The turn of second 1 comes before any move.
fn set_up_and_turn(rules: &Snake, input: &Input) -> Game {
    let mut game = rules::set_up(rules, input);
    rules::turn(rules, input, &mut game, &mut Log::unwatched()).expect("the right turn never halts");
    game
}

fn unconverted_apples(rules: &Snake, input: &Input) -> Vec<Pos> {
    rules::apples(rules, input)
        .into_iter()
        .filter_map(|at| Indexing::UnconvertedWithRoom.cell(at, input.board))
        .collect()
}

fn move_unless_apples_lie_outside(rules: &Snake, input: &Input, game: &mut Game) -> Ran<Pos> {
    if game.time == 0 {
        Indexing::Unconverted.survives(input.apples.iter().copied(), input.board)?;
    }
    rules::move_head(rules, input, game)
}

fn move_the_tail_first(game: &mut Game, ahead: Pos) {
    if ahead == game.tail() && !game.has_apple[ahead] {
        game.pull_tail(game.length - 1);
    }
    rules::look_for_crash(game, ahead);
}

fn turn_or_read_past_the_list(rules: &Snake, input: &Input, game: &mut Game, log: &mut Log<Snake>) -> Ran {
    if game.turns_made == input.turns.len() {
        return Err(crashes::BAD_INDEX);
    }
    rules::turn(rules, input, game, log)
}

fn has_crashed_or_made_all_turns(input: &Input, game: &Game) -> bool {
    game.crashed_into.is_some() || game.turns_made == input.turns.len()
}
