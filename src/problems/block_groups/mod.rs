//! block-groups: the largest group of blocks is removed, and the grid falls, turns and falls again.

mod mistakes;
mod shapes;
mod story;

use std::cmp::Reverse;
use std::iter::repeat;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<BlockGroups>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "block-groups",
    number: 21609,
    title: Text::new("Groups of blocks in a turning grid", "상어 중학교"),
    level: League::Gold.rank(1),
    topics: &[Topic::Bfs, Topic::Gravity],
    sibling: None,
    milliseconds: 1000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["2 2\n1 0\n-1 2\n", "3 3\n1 2 2\n1 -1 2\n0 3 1\n"],
    tests: shapes::TESTS,
    compact: Text::new("score, then the cells row by row (. is empty)", "점수, 칸(행 순서대로, 빈 칸은 .)"),
    state: &[("grid", "Its rows, as in the input, with `null` for an empty cell"), ("score", "The points so far")],
};

const N: Field = Field::size("N", 1..=20, "the side of the grid", "격자의 크기");
const M: Field = Field::size("M", 1..=5, "number of colours", "색상의 수");
const BLOCK: Field = Field::new("block", BLACK..=5, "a cell's block", "칸의 블록");

const BLACK: i64 = -1;
const RAINBOW: i64 = 0;

/// The input's codes, with nothing on an empty cell.
type Blocks = Grid<Option<i64>>;

struct Input {
    blocks: Blocks,
    colours: usize,
}

impl Format for BlockGroups {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(N)?;
        let colours = form.size(M)?;
        let codes = form.grid([N, N], 1, |form, _| form.int(BLOCK.at_most(colours, "M")))?;
        Ok(Input { blocks: Grid::from_fn(codes.area, |at| Some(codes[at])), colours })
    }
}

#[derive(Clone)]
struct Group {
    cells: Vec<Pos>,
    rainbows: usize,
    anchor: Pos,
}

#[derive(Clone)]
struct Game {
    blocks: Blocks,
    /// The group that the next round takes, and the one that comes second.
    best: Vec<Group>,
    score: usize,
    visited: Grid<bool>,
    is_read: bool,
}

struct BlockGroups {
    least_size: usize,
    shares_rainbows: bool,
    /// Is told the group's cells.
    anchor: fn(&[Pos], &Blocks) -> Option<Pos>,
    rainbows_break_ties: bool,
    /// The greatest wins.
    anchor_rank: fn(Pos) -> (i64, i64),
    removed: Option<i64>,
    black_falls: bool,
    black_holds: bool,
    falls_without_black: bool,
    falls_before_turn: bool,
    falls_after_turn: bool,
    turns_clockwise: bool,
    clears_visited: bool,
    /// Absent if reading them crashes the program.
    first_blocks: fn(&Input) -> Option<Blocks>,
}

impl Rules for BlockGroups {
    type Input = Input;
    type State = Game;
    type Action = ();
    /// A cell on which a block landed.
    type Event = Pos;

    const RIGHT: Self = Self {
        least_size: 2,
        shares_rainbows: true,
        anchor: |cells, blocks| cells.iter().copied().filter(|&at| blocks[at] != Some(RAINBOW)).min(),
        rainbows_break_ties: true,
        anchor_rank: |anchor| (anchor.row, anchor.column),
        removed: None,
        black_falls: false,
        black_holds: true,
        falls_without_black: true,
        falls_before_turn: true,
        falls_after_turn: true,
        turns_clockwise: false,
        clears_visited: true,
        first_blocks: |input| Some(input.blocks.clone()),
    };

    fn start(&self, input: &Input) -> Game {
        let read = (self.first_blocks)(input);
        let (is_read, blocks) = (read.is_some(), read.unwrap_or_else(|| input.blocks.clone()));
        let mut visited = Grid::filled(blocks.area, false);
        Game { best: self.best_two(&blocks, &mut visited), blocks, score: 0, visited, is_read }
    }

    fn step(&self, _: &Input, game: &mut Game, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::CHOOSE, game);
        if !game.is_read {
            return Err(Halt::Crash);
        }

        log.phase(&story::REMOVE, game);
        let group = &game.best[0].cells;
        group.iter().for_each(|&at| game.blocks[at] = self.removed);
        game.score += group.len().pow(2);

        log.phase(&story::FALL, game);
        if self.falls_before_turn {
            self.fall(&mut game.blocks, log);
        }

        log.phase(&story::TURN, game);
        game.blocks = self.turned(&game.blocks);

        log.phase(&story::FALL_AGAIN, game);
        if self.falls_after_turn {
            self.fall(&mut game.blocks, log);
        }
        game.best = self.best_two(&game.blocks, &mut game.visited);
        Ok(())
    }

    fn is_over(&self, _: &Input, game: &Game) -> bool {
        game.is_read && game.best.is_empty()
    }
}

impl BlockGroups {
    fn best_two(&self, blocks: &Blocks, visited: &mut Grid<bool>) -> Vec<Group> {
        if self.clears_visited {
            visited.cells.fill(false);
        }
        let mut groups = self.groups(blocks, visited);
        groups.sort_by_key(|Group { cells, rainbows, anchor }| {
            Reverse((cells.len(), self.rainbows_break_ties.then_some(*rainbows), (self.anchor_rank)(*anchor)))
        });
        groups.truncate(2);
        groups
    }

    fn groups(&self, blocks: &Blocks, seen: &mut Grid<bool>) -> Vec<Group> {
        let mut groups = Vec::new();
        for (start, &colour) in blocks.iter().filter(|&(_, &block)| block > Some(RAINBOW)) {
            let joins = |at| blocks.get(at).is_some_and(|&block| block == colour || block == Some(RAINBOW));
            // Most blocks stand alone, and need no search.
            if seen[start] || self.least_size > 1 && !start.neighbours().into_iter().any(joins) {
                seen[start] = true;
                continue;
            }
            let cells: Vec<_> = flood(seen, start, |_, next| joins(next)).into_iter().map(|(at, _)| at).collect();
            let rainbows = cells.iter().filter(|&&at| blocks[at] == Some(RAINBOW));
            rainbows.clone().for_each(|&at| seen[at] = !self.shares_rainbows);
            if cells.len() >= self.least_size {
                let anchor = (self.anchor)(&cells, blocks).expect("the group has a coloured block");
                groups.push(Group { rainbows: rainbows.count(), anchor, cells });
            }
        }
        groups
    }

    fn fall(&self, blocks: &mut Blocks, log: &mut Log<Self>) {
        let side = blocks.rows as i64;
        for column in 1..=side {
            let upward = (1..=side).rev().map(|row| Pos::new(row, column));
            if !self.falls_without_black && upward.clone().all(|at| blocks[at] != Some(BLACK)) {
                continue;
            }
            let mut landing = Pos::new(side, column);
            for at in upward {
                let Some(block) = blocks[at] else { continue };
                if block == BLACK && !self.black_falls {
                    landing = if self.black_holds { at.next(Way4::North) } else { landing };
                    continue;
                }
                while landing != at && blocks[landing].is_some() {
                    landing.row -= 1;
                }
                if landing != at {
                    blocks[landing] = blocks[at].take();
                    log.event(|| landing);
                }
            }
        }
    }

    fn turned(&self, blocks: &Blocks) -> Blocks {
        let mirrored = |index| blocks.rows as i64 + 1 - index;
        Grid::from_fn(blocks.area, |Pos { row, column }| {
            blocks[if self.turns_clockwise { Pos::new(mirrored(column), row) } else { Pos::new(column, mirrored(row)) }]
        })
    }
}

impl Simulation for BlockGroups {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, game: &Game) -> String {
        format!("{}\n", game.score)
    }
}
