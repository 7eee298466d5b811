//! merging-tiles: five moves of 2048, without new tiles, for the largest tile.

mod mistakes;
mod shapes;
mod story;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<MergingTiles>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "merging-tiles",
    number: 12100,
    title: Text::new("Five moves of 2048", "2048 (Easy)"),
    level: League::Gold.rank(1),
    topics: &[Topic::Gravity, Topic::Backtracking],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3\n4 0 4\n2 2 4\n0 16 0\n", "2\n2 2\n8 4\n"],
    tests: shapes::TESTS,
    compact: Text::new("largest board", "최댓값 보드"),
    state: &[
        ("board", "The rows of tiles, with 0 for an empty cell"),
        ("moves", "The number of moves so far"),
        ("largest", "The largest tile"),
    ],
};

const N: Field = Field::size("N", 1..=20, "the side of the board", "보드의 크기");
const TILE: Field = Field::word(
    "tile",
    &["0", "2", "4", "8", "16", "32", "64", "128", "256", "512", "1024"],
    "0 for an empty cell",
    "빈칸은 0",
);

const MOST_MOVES: usize = 5;

/// A tile is held as its power of two, and an empty cell as 0.
type Board = Grid<u8>;

fn value(power: u8) -> i64 {
    if power == 0 { 0 } else { 1 << power }
}

impl Format for MergingTiles {
    fn read(form: &mut Form) -> Result<Board> {
        let side = form.size(N)?;
        let (last, mut has_tile) = (Pos::from_indices(side - 1, side - 1), false);
        let powers = form.grid([N, N], 0, |form, at| {
            let fault = |_| text!("there must be at least one tile", "블록이 적어도 하나 있어야 합니다");
            let power = form.int_where(TILE, |power| power > 0 || has_tile || at != last, fault)?;
            has_tile |= power > 0;
            Ok(power)
        })?;
        Ok(Grid::from_fn(powers.area, |at| powers[at] as u8))
    }
}

#[derive(Clone)]
struct Game {
    board: Board,
    moves: usize,
    /// Whether the last move changed nothing.
    was_idle: bool,
    largest: u8,
    largest_merged: u8,
    /// The largest tile that all the tiles add up to.
    ceiling: u8,
}

struct MergingTiles {
    most_moves: usize,
    packs_before: bool,
    packs_after: bool,
    merges_again: bool,
    merges_from_far_end: fn(Way4) -> bool,
    /// The tile that is noted as a result, if any.
    noted: fn(&Game) -> Option<u8>,
    /// Present if a move is never taken back: the order in which the search tries the directions.
    never_undone: Option<[Way4; 4]>,
}

impl Rules for MergingTiles {
    type Input = Board;
    type State = Game;
    type Action = Way4;
    /// The board before the move.
    type Event = Board;

    const RIGHT: Self = Self {
        most_moves: MOST_MOVES,
        packs_before: true,
        packs_after: true,
        merges_again: false,
        merges_from_far_end: |_| false,
        noted: |game| Some(game.largest),
        never_undone: None,
    };

    fn start(&self, board: &Board) -> Game {
        let largest = board.cells.iter().copied().max().expect("there is a cell");
        let ceiling = board.cells.iter().copied().map(value).sum::<i64>().ilog2() as u8;
        Game { board: board.clone(), moves: 0, was_idle: false, largest, largest_merged: 0, ceiling }
    }

    fn step(&self, _: &Board, game: &mut Game, way: Way4, log: &mut Log<Self>) -> Ran {
        log.phase(&story::PUSH, game);
        log.event(|| game.board.clone());
        let side = game.board.rows;
        let line = &mut [0; N.most as usize][..side];
        game.was_idle = true;
        for lane in 0..side {
            let cell = cells_of_lane(side, lane, way);
            (0..side).for_each(|place| line[place] = game.board.cells[cell(place)]);
            game.largest_merged = game.largest_merged.max(self.push(line, way));
            for (place, &tile) in line.iter().enumerate() {
                game.was_idle &= std::mem::replace(&mut game.board.cells[cell(place)], tile) == tile;
            }
        }
        game.largest = game.largest.max(game.largest_merged);
        game.moves += 1;
        Ok(())
    }
}

/// The index of each cell of a row or column, counted from the side that the tiles move to.
fn cells_of_lane(side: usize, lane: usize, way: Way4) -> impl Fn(usize) -> usize {
    let (side, lane) = (side as isize, lane as isize);
    let (first, stride) = match way {
        Way4::West => (lane * side, 1),
        Way4::East => (lane * side + side - 1, -1),
        Way4::North => (lane, side),
        Way4::South => ((side - 1) * side + lane, -side),
    };
    move |place| (first + place as isize * stride) as usize
}

impl MergingTiles {
    /// Pushes a line towards its start, and gives the largest tile that a merge made.
    fn push(&self, line: &mut [u8], way: Way4) -> u8 {
        if self.packs_before {
            pack(line);
        }
        let largest = if (self.merges_from_far_end)(way) {
            line.reverse();
            let largest = self.merge(line);
            line.reverse();
            largest
        } else {
            self.merge(line)
        };
        if self.packs_after && (largest > 0 || !self.packs_before) {
            pack(line);
        }
        largest
    }

    fn merge(&self, line: &mut [u8]) -> u8 {
        let mut largest = 0;
        for second in 1..line.len() {
            if line[second] != 0 && line[second] == line[second - 1] {
                let merged = line[second] + 1;
                // The gap that is left keeps the new tile from meeting the next one.
                (line[second - 1], line[second]) = if self.merges_again { (0, merged) } else { (merged, 0) };
                largest = largest.max(merged);
            }
        }
        largest
    }
}

fn pack(line: &mut [u8]) {
    let mut packed = 0;
    for place in 0..line.len() {
        let tile = std::mem::take(&mut line[place]);
        line[packed] = tile;
        packed += usize::from(tile != 0);
    }
}

impl Search for MergingTiles {
    const GOALS: &[Goal] = &[Goal::Most];

    fn choices(&self, _: &Board, game: &Game) -> impl Iterator<Item = Way4> {
        let (ways, count) = match self.never_undone {
            Some(order) => mistakes::turn_of_search(game.moves).map_or((order, 0), |turn| ([order[turn]; 4], 1)),
            // What can follow an idle move can be done without it.
            None if game.was_idle || game.moves == self.most_moves => (Way4::ALL, 0),
            None => (Way4::ALL, 4),
        };
        ways.into_iter().take(count)
    }

    fn score(&self, _: &Board, game: &Game) -> Option<i64> {
        (self.noted)(game).map(value)
    }

    fn bound(&self, _: &Board, game: &Game, _: Goal) -> Option<i64> {
        if self.merges_again || self.never_undone.is_some() {
            return Some(value(game.ceiling));
        }
        // A move at most doubles the largest tile.
        Some(value(game.ceiling.min(game.largest + (self.most_moves - game.moves) as u8)))
    }

    fn answer(&self, bests: &[Option<i64>]) -> String {
        format!("{}\n", bests[0].unwrap_or(0))
    }

    fn recount(_: &Board, moves: &[Way4]) -> Text {
        if moves.is_empty() {
            return text!("that tile is there from the start.", "처음부터 있는 블록입니다.");
        }
        let ways: Vec<_> = moves.iter().map(|way| way.name_on_screen()).collect();
        text!("move {ways}.", "{ways} 순서로 이동합니다.", ways = Text::join(&ways, ", "))
    }
}
