//! The mistakes that people make in stacking-game.

use super::input::{Input, Pawn, WAYS};
use super::rules::{self, Act, Aim, Game, StackingGame};
use super::story;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::{Directions, Indexing, index_off_by_one, wrong_direction_entry};
use crate::kit::*;

pub const MISTAKES: &[Mistake<StackingGame>] = &[
    Mistake {
        id: "checked-after-the-turn",
        pitfall: Pitfall::Order,
        title: Text::new("Looks for four pieces only when a turn is over", "턴이 끝난 뒤에만 종료를 검사함"),
        says: Text::new(
            "Four pieces that part again within the turn are missed. In rule 5 the game ends after any single move.",
            "턴 도중에 4개가 쌓였다가 흩어지면 놓칩니다. 규칙 5에서는 말 하나가 움직일 때마다 검사합니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.play_turn = check_after_the_turn],
    },
    Mistake {
        id: "carried-not-updated",
        pitfall: Pitfall::Leftover,
        title: Text::new("Keeps the old position of a piece that was carried", "업힌 말의 위치를 갱신하지 않음"),
        says: Text::new(
            "A piece that was carried is later looked for on its old cell. In rule 1 every piece above the acting one moves too.",
            "업혀 간 말을 나중에 예전 칸에서 찾습니다. 규칙 1에서는 위에 있는 말도 모두 함께 이동합니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| {
                rules.carry = carry_without_updating;
                rules.play_piece = crash_if_lost;
            },
            |rules| {
                rules.carry = carry_without_updating;
                rules.play_piece = skip_if_lost;
            },
        ],
    },
    Mistake {
        id: "red-ignored-after-reversing",
        pitfall: Pitfall::Direction,
        title: Text::new("Treats red as white after a reversal", "방향을 바꾼 뒤에는 빨간색을 무시함"),
        says: Text::new(
            "Pieces that turn back onto a red cell keep their order. Rule 4 holds after a reversal too.",
            "방향을 바꿔 빨간색 칸으로 갈 때 순서를 뒤집지 않습니다. 규칙 4는 방향을 바꾼 뒤에도 적용됩니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.flips = |input, aim| aim.blocked_by.is_none() && rules::flips(input, aim)],
    },
    Mistake {
        id: "reversal-lost-when-stuck",
        pitfall: Pitfall::Leftover,
        title: Text::new("Keeps the old direction of a piece that cannot move", "양쪽이 막히면 방향을 바꾸지 않음"),
        says: Text::new(
            "A piece with both ways closed keeps its old direction. In rule 3 it stays reversed.",
            "양쪽이 막힌 말의 방향이 그대로입니다. 규칙 3에서는 움직이지 못해도 방향은 바뀐 채로 남습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.stay = |_, _| {}],
    },
    Mistake {
        id: "reversed-by-adding-two",
        pitfall: Pitfall::Direction,
        title: Text::new("Reverses a direction by adding 2 to its code", "방향에 2를 더해 반대 방향을 구함"),
        says: Text::new(
            "Turning back exchanges right with up, and left with down. The opposite pairs are 1 and 2, and 3 and 4.",
            "방향을 바꾸면 오른쪽과 위, 왼쪽과 아래가 서로 바뀝니다. 서로 반대인 것은 1과 2, 3과 4입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.reversed = |way| [North, West, South, East][way as usize]],
    },
    Mistake {
        id: "only-the-lowest-act",
        pitfall: Pitfall::Condition,
        title: Text::new("Moves only a piece at the bottom of its stack", "맨 아래의 말만 움직임"),
        says: Text::new(
            "A piece that stands on another does nothing, as in problem 17780. In rule 1 every piece acts.",
            "17780번(새로운 게임)처럼 맨 아래가 아닌 말은 움직이지 않습니다. 규칙 1에서는 모든 말이 움직입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.act = act_if_lowest],
    },
    Mistake {
        id: "red-flips-the-whole-cell",
        pitfall: Pitfall::Condition,
        title: Text::new("Also reverses the pieces that stood on the red cell", "빨간색 칸에 있던 말까지 뒤집음"),
        says: Text::new(
            "The whole stack on a red cell is reversed. In rule 4 only the pieces that arrive are.",
            "빨간색 칸의 말 전체를 뒤집습니다. 규칙 4에서 뒤집히는 것은 새로 온 말뿐입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.flip = |stack, _| stack.reverse()],
    },
    Mistake {
        id: "exactly-four",
        pitfall: Pitfall::Ending,
        title: Text::new("Ends the game only on exactly four pieces", "정확히 4개일 때만 끝냄"),
        says: Text::new(
            "A stack that jumps from three to five does not end the game. Rule 5 says four or more.",
            "한 번에 5개 이상이 쌓이면 게임이 끝나지 않습니다. 규칙 5에서는 4개 이상이면 끝납니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.ending_heights = 4..=4],
    },
    Mistake {
        id: "turn-1000-not-played",
        pitfall: Pitfall::Ending,
        title: Text::new("Prints -1 for a game that ends in turn 1,000", "1000번째 턴을 진행하지 않음"),
        says: Text::new(
            "Turn 1,000 is not played, though it counts. Baekjoon seems not to have tested this.",
            "1000번째 턴도 진행해야 하는데 하지 않습니다. 백준의 채점 데이터에는 이 경우가 없었던 것으로 보입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.last_turn = 999],
    },
    Mistake {
        id: "turn-1001-played",
        pitfall: Pitfall::Ending,
        title: Text::new("Prints 1001 for a game that would end in that turn", "1001번째 턴까지 진행함"),
        says: Text::new(
            "Turn 1,001 is played, though the answer is then -1. Baekjoon seems not to have tested this.",
            "1001번째 턴까지 진행하지만, 이때의 답은 -1입니다. 백준의 채점 데이터에는 이 경우가 없었던 것으로 보입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.last_turn = 1001],
    },
    index_off_by_one(
        Text::new(
            "A piece's position or direction is used as if it counted from 0. In the input r, c and d all count from 1.",
            "말의 위치나 방향을 0부터 세는 번호처럼 씁니다. 입력의 r, c, d는 모두 1부터 셉니다.",
        ),
        &[],
        &[
            |rules| {
                rules.place = place_unconverted;
                rules.aim = aim_unless_placed_outside;
            },
            |rules| {
                rules.place = place_with_the_next_way;
                rules.aim = aim_unless_past_the_table;
            },
        ],
    ),
];

pub const FAMILIES: &[Family<StackingGame>] =
    &[wrong_direction_entry(Directions::typos_in(&Way8::STRAIGHT), |rules, form| {
        rules.directions = Directions::mistyped(&Way8::STRAIGHT, form);
    })];

/// What cannot be placed stays as it is, and ends the first turn.
fn place_unconverted(board: Area, pawn: Pawn) -> Pawn {
    Pawn { at: Indexing::Unconverted.cell(pawn.at, board).unwrap_or(pawn.at), ..pawn }
}

fn aim_unless_placed_outside(rules: &StackingGame, input: &Input, game: &Game, piece: usize) -> Ran<Aim> {
    if game.turn == 1 {
        Indexing::Unconverted.survives(input.pieces.iter().map(|pawn| pawn.at), input.colours.area)?;
    }
    rules::aim(rules, input, game, piece)
}

fn next_in_the_table(way: Way4) -> Option<Way4> {
    WAYS.into_iter().skip_while(|&coded| coded != way).nth(1)
}

fn place_with_the_next_way(_: Area, pawn: Pawn) -> Pawn {
    Pawn { way: next_in_the_table(pawn.way).unwrap_or(pawn.way), ..pawn }
}

fn aim_unless_past_the_table(rules: &StackingGame, input: &Input, game: &Game, piece: usize) -> Ran<Aim> {
    next_in_the_table(input.pieces[piece].way).ok_or(crashes::BAD_INDEX)?;
    rules::aim(rules, input, game, piece)
}

fn check_after_the_turn(rules: &StackingGame, input: &Input, game: &mut Game, log: &mut Log<StackingGame>) -> Ran {
    for piece in 0..game.pieces.len() {
        (rules.play_piece)(rules, input, game, piece, log)?;
    }
    game.has_ended = (0..game.pieces.len()).any(|piece| rules::ends_game(rules, game, piece));
    Ok(())
}

fn act_if_lowest(
    rules: &StackingGame,
    input: &Input,
    game: &mut Game,
    piece: usize,
    log: &mut Log<StackingGame>,
) -> Ran {
    if game.stacks[game.pieces[piece].at][0] != piece {
        log.event(|| Act { piece, ..Act::default() });
        return Ok(());
    }
    rules::act(rules, input, game, piece, log)
}

fn carry_without_updating(game: &mut Game, piece: usize, to: Pos) -> usize {
    let noted = game.pieces.clone();
    let moved = rules::carry(game, piece, to);
    game.pieces = noted;
    game.pieces[piece].at = to;
    moved
}

fn is_lost(game: &Game, piece: usize) -> bool {
    !game.stacks[game.pieces[piece].at].contains(&piece)
}

const LOST_PIECE: Halt = Halt::Crash(&Text::new(
    "The next piece is not found where it was noted, so the program crashes.",
    "다음 말이 기록된 위치에 없어 프로그램이 비정상 종료합니다.",
));

fn crash_if_lost(
    rules: &StackingGame,
    input: &Input,
    game: &mut Game,
    piece: usize,
    log: &mut Log<StackingGame>,
) -> Ran {
    if is_lost(game, piece) {
        log.phase(&story::MOVE, game);
        return Err(LOST_PIECE);
    }
    rules::play_piece(rules, input, game, piece, log)
}

fn skip_if_lost(
    rules: &StackingGame,
    input: &Input,
    game: &mut Game,
    piece: usize,
    log: &mut Log<StackingGame>,
) -> Ran {
    if is_lost(game, piece) {
        log.phase(&story::MOVE, game);
        log.event(|| Act { piece, ..Act::default() });
        return Ok(());
    }
    rules::play_piece(rules, input, game, piece, log)
}
