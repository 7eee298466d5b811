//! robot-cleaner: a robot turns left towards dirty cells, and backs up when it finds none.

mod mistakes;
mod shapes;
mod story;

use std::iter::repeat;

use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::Directions;
use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<RobotCleaner>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "robot-cleaner",
    number: 14503,
    title: Text::new("A robot cleans a room", "로봇 청소기"),
    level: League::Gold.rank(5),
    topics: &[Topic::Walking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "4 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 1 1\n1 1 1 1 1\n",
        "5 5\n2 2 1\n1 1 1 1 1\n1 1 0 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 1 1 1 1\n",
    ],
    tests: shapes::TESTS,
    compact: Text::new("row column d cleaned", "행 열 방향 청소한칸수"),
    state: &[
        ("row, column", "Where the robot is"),
        ("direction", "The way it faces: 0 north, 1 east, 2 south, 3 west"),
        ("cleaned", "The number of cells that it has cleaned"),
        ("room", "The rows of the room: 0 is dirty, 1 a wall, 2 clean"),
    ],
};

const N: Field = Field::size("N", 3..=50, "number of rows", "행의 수");
const M: Field = Field::size("M", 3..=50, "number of columns", "열의 수");
const ROW: Field = Field::index("r", 0, N, "the robot's row", "로봇 청소기의 행");
const COLUMN: Field = Field::index("c", 0, M, "the robot's column", "로봇 청소기의 열");
const HEADING: Field = Field::new("d", 0..=3, "the way the robot faces", "로봇 청소기의 방향");
const CELL: Field = Field::new("cell", 0..=1, "0 for floor, 1 for a wall", "빈 칸은 0, 벽은 1");

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Dirty,
    Wall,
    Clean,
}

struct Input {
    start: Pos,
    heading: usize,
    room: Grid<Ground>,
}

impl Format for RobotCleaner {
    fn read(form: &mut Form) -> Result<Input> {
        let area = Area::from_zero(form.size(N)?, form.size(M)?);
        form.next_line()?;
        let on_rim = |at| text!("the outermost cell {at} must be a wall", "가장자리인 {at} 칸은 벽이어야 합니다");
        let on_wall = |at| text!("the robot's cell {at} is a wall", "로봇 청소기가 있는 {at} 칸이 벽입니다");
        let start = form.cell_where([ROW, COLUMN], |at| !area.is_on_rim(at), on_wall)?;
        let heading = form.size(HEADING)?;
        let codes = form.grid([N, M], 0, |form, at| match at {
            _ if area.is_on_rim(at) => form.int_where(CELL, |code| code == 1, |_| on_rim(at)),
            _ if at == start => form.int_where(CELL, |code| code == 0, |_| on_wall(at)),
            _ => form.int(CELL),
        })?;
        let room = Grid::from_fn(area, |at| if codes[at] == 1 { Ground::Wall } else { Ground::Dirty });
        Ok(Input { start, heading, room })
    }
}

#[derive(Clone)]
struct Robot {
    room: Grid<Ground>,
    at: Pos,
    way: Way4,
    cleaned: usize,
    has_stopped: bool,
}

impl Robot {
    /// Only a mistake looks outside the room.
    fn ground(&self, at: Pos) -> Ground {
        self.room.get(at).copied().unwrap_or(Ground::Wall)
    }
}

enum Move {
    Forward { turns: i8 },
    Back,
    Stop { behind: Pos },
    Resume { from: Pos },
}

struct RobotCleaner {
    /// What each value of d means.
    headings: [Way4; 4],
    /// In right angles; positive is clockwise.
    turn: i8,
    turns_before_looking: i8,
    counts_clean_cells: bool,
    backs_onto: fn(Ground) -> bool,
    way_after_backing: fn(Way4) -> Way4,
    stops_for_good: bool,
    directions: Directions,
    /// Otherwise it subtracts the offsets of its own direction. By itself this changes no answer.
    backs_by_opposite_entry: bool,
    first_cell: fn(Pos) -> Pos,
}

impl Rules for RobotCleaner {
    type Input = Input;
    type State = Robot;
    type Action = ();
    type Event = Move;

    const RIGHT: Self = Self {
        headings: [North, East, South, West],
        turn: -1,
        turns_before_looking: 1,
        counts_clean_cells: false,
        backs_onto: |ground| ground != Ground::Wall,
        way_after_backing: |way| way,
        stops_for_good: true,
        directions: Directions::RIGHT,
        backs_by_opposite_entry: false,
        first_cell: |at| at,
    };

    fn start(&self, input: &Input) -> Robot {
        let (at, way) = ((self.first_cell)(input.start), self.headings[input.heading]);
        Robot { room: input.room.clone(), at, way, cleaned: 0, has_stopped: false }
    }

    fn step(&self, _: &Input, robot: &mut Robot, (): (), log: &mut Log<Self>) -> Ran {
        if robot.room[robot.at] == Ground::Dirty || self.counts_clean_cells {
            log.phase(&story::CLEAN, robot);
            robot.room[robot.at] = Ground::Clean;
            robot.cleaned += 1;
        }

        log.phase(&story::MOVE, robot);
        let made = self.advance(robot).unwrap_or_else(|| self.back_up(robot));
        log.event(|| made);
        Ok(())
    }

    fn is_over(&self, _: &Input, robot: &Robot) -> bool {
        robot.has_stopped
    }
}

impl RobotCleaner {
    /// Does nothing if no neighbour is dirty.
    fn advance(&self, robot: &mut Robot) -> Option<Move> {
        let (from, first) = (robot.at, self.turns_before_looking);
        let way_after = |turns| robot.way.turned(turns * self.turn);
        let ahead = |way| self.directions.next(from, way);
        let turns = (first..first + 4).find(|&turns| robot.ground(ahead(way_after(turns))) == Ground::Dirty)?;
        robot.way = way_after(turns);
        robot.at = ahead(robot.way);
        Some(Move::Forward { turns })
    }

    fn back_up(&self, robot: &mut Robot) -> Move {
        let (way, cells) = if self.backs_by_opposite_entry { (robot.way.reversed(), 1) } else { (robot.way, -1) };
        let (from, behind) = (robot.at, self.directions.moved(robot.at, way, cells));
        if (self.backs_onto)(robot.ground(behind)) {
            (robot.at, robot.way) = (behind, (self.way_after_backing)(robot.way));
            return Move::Back;
        }
        if !self.stops_for_good
            && let Some(missed) = mistakes::missed_cell(&robot.room)
        {
            robot.at = missed;
            return Move::Resume { from };
        }
        robot.has_stopped = true;
        Move::Stop { behind }
    }
}

impl Simulation for RobotCleaner {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, robot: &Robot) -> String {
        format!("{}\n", robot.cleaned)
    }
}
