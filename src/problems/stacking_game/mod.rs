//! stacking-game: pieces walk over a coloured board and carry one another, until four stand on one cell.

mod mistakes;
mod shapes;
mod story;

use std::iter::repeat;
use std::ops::RangeInclusive;

use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::{Directions, Indexing};
use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<StackingGame>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "stacking-game",
    number: 17837,
    title: Text::new("Pieces that stack up", "새로운 게임 2"),
    level: League::Gold.rank(2),
    topics: &[Topic::Pieces],
    sibling: None,
    milliseconds: 500,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "4 4\n0 0 0 0\n0 0 1 0\n0 0 0 0\n0 0 0 0\n2 1 1\n2 2 1\n1 3 4\n2 4 1\n",
        "4 4\n2 1 0 0\n0 1 1 1\n0 1 2 0\n0 0 0 1\n4 1 1\n3 2 2\n4 2 3\n2 2 2\n",
    ],
    tests: shapes::TESTS,
    compact: Text::new("row column direction height, for each piece", "말마다 행 열 방향 높이"),
    state: &[
        ("pieces", "Each one's `row`, `column`, `direction` (1 to 4) and `height` (1 at the bottom), in their order"),
        ("ended", "Whether four pieces have met"),
    ],
};

const N: Field = Field::size("N", 4..=12, "the side of the board", "체스판의 크기");
const K: Field = Field::size("K", 4..=10, "number of pieces", "말의 수");
const COLOUR: Field = Field::new("colour", 0..=2, "a cell's colour", "칸의 색");
const ROW: Field = Field::index("r", 1, N, "a row", "행");
const COLUMN: Field = Field::index("c", 1, N, "a column", "열");
const WAY: Field = Field::new("d", 1..=4, "a direction", "이동 방향");

const WAYS: [Way4; 4] = [East, West, North, South];
const RED: i64 = 1;
const BLUE: i64 = 2;

struct Input {
    colours: Grid<i64>,
    pieces: Vec<(Pos, Way4)>,
}

impl Format for StackingGame {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(N)?;
        form.size(K)?;
        let colours = form.grid([N, N], 1, |form, _| form.int(COLOUR))?;
        let mut taken = Grid::filled(colours.area, false);
        let pieces =
            form.lines(K, |form, _| Ok((form.free_cell([ROW, COLUMN], &mut taken)?, form.code(WAY, &WAYS)?)))?;
        Ok(Input { colours, pieces })
    }
}

#[derive(Clone)]
pub struct Game {
    pieces: Vec<(Pos, Way4)>,
    /// Indices of pieces, from the bottom up.
    stacks: Grid<Vec<usize>>,
    turn: u64,
    has_ended: bool,
}

/// What one piece did.
#[derive(Clone, Copy)]
struct Act {
    piece: usize,
    /// The cell that turned it back.
    blocked_by: Option<Pos>,
    /// How many pieces moved.
    moved: usize,
    is_flipped: bool,
}

struct StackingGame {
    only_the_lowest_act: bool,
    reversed: fn(Way4) -> Way4,
    stays_reversed_when_stuck: bool,
    flips_after_reversing: bool,
    flips_the_target_too: bool,
    /// Present if carried pieces keep their old position. It says what becomes of one that is looked for there.
    lost_piece: Option<fn() -> Ran>,
    /// The heights of a stack that end the game.
    ending_heights: RangeInclusive<usize>,
    checks_each_move: bool,
    last_turn: u64,
    directions: Directions,
    indexing: Indexing,
    first_way: fn(Way4) -> Ran<Way4>,
}

impl Rules for StackingGame {
    type Input = Input;
    type State = Game;
    type Action = ();
    type Event = Act;

    const RIGHT: Self = Self {
        only_the_lowest_act: false,
        reversed: Way4::reversed,
        stays_reversed_when_stuck: true,
        flips_after_reversing: true,
        flips_the_target_too: false,
        lost_piece: None,
        ending_heights: 4..=usize::MAX,
        checks_each_move: true,
        last_turn: 1000,
        directions: Directions::RIGHT,
        indexing: Indexing::Right,
        first_way: Ok,
    };

    fn start(&self, input: &Input) -> Game {
        let board = input.colours.area;
        // What cannot be placed stays as it is, and ends the first turn.
        let placed = |&(at, way)| (self.indexing.cell(at, board).unwrap_or(at), (self.first_way)(way).unwrap_or(way));
        let (pieces, mut stacks) = (Vec::from_iter(input.pieces.iter().map(placed)), Grid::filled(board, Vec::new()));
        pieces.iter().enumerate().for_each(|(piece, &(at, _))| stacks[at].push(piece));
        Game { pieces, stacks, turn: 0, has_ended: false }
    }

    fn step(&self, input: &Input, game: &mut Game, (): (), log: &mut Log<Self>) -> Ran {
        for piece in 0..game.pieces.len() {
            log.phase(&story::MOVE, game);
            game.turn += u64::from(piece == 0);
            if game.turn == 1 {
                self.indexing.survives(input.pieces.iter().map(|&(at, _)| at), input.colours.area)?;
                (self.first_way)(input.pieces[piece].1)?;
            }
            let act = self.act(&input.colours, game, piece)?;
            log.event(|| act);
            if self.checks_each_move && self.is_tall(game, piece) {
                game.has_ended = true;
                return Ok(());
            }
        }
        game.has_ended = !self.checks_each_move && (0..game.pieces.len()).any(|piece| self.is_tall(game, piece));
        Ok(())
    }

    fn is_over(&self, _: &Input, game: &Game) -> bool {
        game.has_ended || game.turn == self.last_turn
    }
}

impl StackingGame {
    #[inline(always)]
    fn is_tall(&self, game: &Game, piece: usize) -> bool {
        self.ending_heights.contains(&game.stacks[game.pieces[piece].0].len())
    }

    #[inline(always)]
    fn act(&self, colours: &Grid<i64>, Game { pieces, stacks, .. }: &mut Game, piece: usize) -> Ran<Act> {
        let (from, mut way) = pieces[piece];
        let idle = Act { piece, blocked_by: None, moved: 0, is_flipped: false };
        let (from_cell, stacks) = (colours.index_of(from), &mut stacks.cells[..]);
        let Some(level) = stacks[from_cell].iter().position(|&other| other == piece) else {
            return self.lost_piece.expect("only then is a piece lost")().map(|()| idle);
        };
        if self.only_the_lowest_act && level > 0 {
            return Ok(idle);
        }
        let is_closed = |at| colours.get(at).is_none_or(|&colour| colour == BLUE);
        let mut to = self.directions.next(from, way);
        let blocked_by = is_closed(to).then_some(to);
        if blocked_by.is_some() {
            way = (self.reversed)(way);
            to = self.directions.next(from, way);
            let is_stuck = is_closed(to);
            if !is_stuck || self.stays_reversed_when_stuck {
                pieces[piece].1 = way;
            }
            if is_stuck {
                return Ok(Act { blocked_by, ..idle });
            }
        }

        let (moved, to_cell) = (stacks[from_cell].len() - level, colours.index_of(to));
        // A mistyped direction may lead to the same cell, and then the pieces are where they belong.
        if let Ok([old, new]) = stacks.get_disjoint_mut([from_cell, to_cell]) {
            for &other in &old[level..] {
                new.push(other);
                if other == piece || self.lost_piece.is_none() {
                    pieces[other].0 = to;
                }
            }
            old.truncate(level);
        }
        let is_flipped = colours.cells[to_cell] == RED && (blocked_by.is_none() || self.flips_after_reversing);
        if is_flipped && stacks[to_cell].len() > 1 {
            let lowest_flipped = if self.flips_the_target_too { 0 } else { stacks[to_cell].len() - moved };
            stacks[to_cell][lowest_flipped..].reverse();
        }
        Ok(Act { piece, blocked_by, moved, is_flipped })
    }
}

impl Simulation for StackingGame {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, game: &Game) -> String {
        format!("{}\n", if game.has_ended { game.turn as i64 } else { -1 })
    }
}
