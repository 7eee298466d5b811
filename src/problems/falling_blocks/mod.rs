//! falling-blocks: each block slides onto a green board and a blue one, where full lines score.

mod mistakes;
mod shapes;
mod story;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<FallingBlocks>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "falling-blocks",
    number: 20061,
    title: Text::new("Blocks that fall two ways", "모노미노도미노 2"),
    level: League::Gold.rank(2),
    topics: &[Topic::Gravity],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4\n2 1 0\n3 0 2\n1 3 3\n3 2 1\n", "5\n3 0 1\n2 2 1\n3 1 2\n1 0 0\n2 3 2\n"],
    tests: shapes::TESTS,
    compact: Text::new("score tiles", "점수 타일수"),
    state: &[
        ("green", "Its 6 rows of 4 cells, with 1 for a tile"),
        ("blue", "Its 4 rows of 6 cells, with 1 for a tile"),
        ("score", "The score so far"),
        ("tiles", "The number of tiles on both"),
    ],
};

const N: Field = Field::steps("N", 1..=10_000, "number of blocks", "블록을 놓는 횟수");
const TYPE: Field = Field::new("t", 1..=3, "a block's type", "블록의 종류");
const ROW: Field = Field::new("x", 0..=3, "its row on the red board", "빨간색 보드에서의 행");
const COLUMN: Field = Field::new("y", 0..=3, "its column on the red board", "빨간색 보드에서의 열");

/// The rows and columns that each type covers.
const TYPES: [(usize, usize); 3] = [(1, 1), (1, 2), (2, 1)];
const WIDTH: usize = 4;
const DEPTH: usize = 6;
const PALE_LINES: usize = 2;
const FULL: u8 = (1 << WIDTH) - 1;

/// The cells that it covers on the red board.
type Block = Area;

impl Format for FallingBlocks {
    fn read(form: &mut Form) -> Result<Vec<Block>> {
        form.size(N)?;
        form.lines(N, |form, _| {
            let (rows, columns) = form.code(TYPE, &TYPES)?;
            let fault = |_| text!("the block sticks out of the red board", "블록이 빨간색 보드 밖으로 나갑니다");
            let row = form.int_where(ROW, |row| row as usize + rows <= WIDTH, fault)?;
            let column = form.int_where(COLUMN, |column| column as usize + columns <= WIDTH, fault)?;
            Ok(Block { rows, columns, first: Pos::new(row, column) })
        })
    }
}

/// Green's rows or blue's columns, from the pale end, with a bit for each cell.
type Well = [u8; DEPTH];

#[derive(Clone, Copy, Default)]
struct Game {
    /// Green, then blue.
    wells: [Well; 2],
    score: u32,
}

impl Game {
    fn tiles(&self) -> u32 {
        self.wells.as_flattened().iter().map(|line| line.count_ones()).sum()
    }
}

/// What a phase did to each well: the cells that a block filled, or the lines that went.
type Change = [Well; 2];

struct FallingBlocks {
    /// The block as the blue well sees it, which is as if that lay below the red board.
    for_blue: fn(Block) -> Block,
    splits_dominoes: bool,
    /// The last line of a block that covers these cells of so many lines.
    landing: fn(&Well, u8, usize) -> usize,
    /// The order in which the lines are looked at for a full one.
    scan: [usize; DEPTH],
    /// The first line that moves on when a full one goes.
    first_moved: usize,
    tiles_fall: bool,
    overflows_first: bool,
    /// How many lines the pale ones push out.
    overflow: fn(&[u8]) -> usize,
    overflow_points: u32,
}

impl Rules for FallingBlocks {
    type Input = Vec<Block>;
    type State = Game;
    type Action = Block;
    type Event = Change;

    const RIGHT: Self = Self {
        for_blue: |Block { rows, columns, first }| Block {
            rows: columns,
            columns: rows,
            first: Pos::new(first.column, first.row),
        },
        splits_dominoes: false,
        landing: |well, cells, _| (PALE_LINES..DEPTH).find(|&line| well[line] & cells != 0).unwrap_or(DEPTH) - 1,
        scan: [0, 1, 2, 3, 4, 5],
        first_moved: 0,
        tiles_fall: false,
        overflows_first: false,
        overflow: |pale| pale.iter().filter(|&&line| line != 0).count(),
        overflow_points: 0,
    };

    fn start(&self, _: &Vec<Block>) -> Game {
        Game::default()
    }

    fn step(&self, _: &Vec<Block>, game: &mut Game, block: Block, log: &mut Log<Self>) -> Ran {
        log.phase(&story::DROP, game);
        let landed = [self.drop(&mut game.wells[0], block), self.drop(&mut game.wells[1], (self.for_blue)(block))];
        log.event(|| landed);
        if self.overflows_first {
            self.push_out(game, log);
        }
        while self.score(game, log) && self.tiles_fall {}
        if !self.overflows_first {
            self.push_out(game, log);
        }
        Ok(())
    }
}

impl FallingBlocks {
    /// Gives the cells where the block lands.
    fn drop(&self, well: &mut Well, block: Block) -> Well {
        let cells = ((1 << block.columns) - 1) << block.first.column;
        let first = 1 << block.first.column;
        let parts = if self.splits_dominoes { [first, cells - first] } else { [cells, 0] };
        let mut landed = Well::default();
        for part in parts.into_iter().filter(|&part| part != 0) {
            let last = (self.landing)(well, part, block.rows);
            for line in last + 1 - block.rows..=last {
                well[line] |= part;
                landed[line] |= part;
            }
        }
        landed
    }

    /// Says whether a line was full.
    fn score(&self, game: &mut Game, log: &mut Log<Self>) -> bool {
        if !game.wells.as_flattened().contains(&FULL) {
            return false;
        }
        log.phase(&story::SCORE, game);
        let mut removed = Change::default();
        for (well, removed) in game.wells.iter_mut().zip(&mut removed) {
            for line in self.scan {
                if well[line] == FULL {
                    remove_last(&mut well[self.first_moved.min(line)..=line]);
                    removed[line] = FULL;
                    game.score += 1;
                }
            }
            if self.tiles_fall && removed.contains(&FULL) {
                mistakes::settle(well);
            }
        }
        log.event(|| removed);
        true
    }

    fn push_out(&self, game: &mut Game, log: &mut Log<Self>) {
        let counts = game.wells.map(|well| (self.overflow)(&well[..PALE_LINES]));
        if counts == [0, 0] {
            return;
        }
        log.phase(&story::OVERFLOW, game);
        log.event(|| counts.map(|count| std::array::from_fn(|line| if line + count >= DEPTH { FULL } else { 0 })));
        for (well, count) in game.wells.iter_mut().zip(counts) {
            (0..count).for_each(|_| remove_last(well));
            game.score += count as u32 * self.overflow_points;
        }
    }
}

/// The lines before it move on by one, each as a whole.
fn remove_last(lines: &mut [u8]) {
    lines.rotate_right(1);
    lines[0] = 0;
}

impl Simulation for FallingBlocks {
    fn actions(blocks: &Vec<Block>) -> impl Iterator<Item = Block> {
        blocks.iter().copied()
    }

    fn answer(&self, _: &Vec<Block>, game: &Game) -> String {
        format!("{}\n{}\n", game.score, game.tiles())
    }
}
