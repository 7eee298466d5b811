//! two-marbles: a board is tilted until the red marble drops into the hole, and the blue one does not.

mod input;
mod mistakes;
mod plan;
mod shapes;
mod story;

use std::rc::Rc;

use crate::kit::*;
use input::{Board, Marbles};

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<TwoMarbles>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "two-marbles",
    number: 13460,
    title: Text::new("Two marbles and a hole", "구슬 탈출 2"),
    level: League::Gold.rank(1),
    topics: &[Topic::Gravity, Topic::Bfs],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["5 7\n#######\n#.R.B.#\n####.##\n#O....#\n#######\n", "3 6\n######\n#B.RO#\n######\n"],
    tests: shapes::TESTS,
    compact: Text::new("red-row red-column blue-row blue-column", "빨강행 빨강열 파랑행 파랑열"),
    state: &[
        ("red, blue", "Each marble's `row` and `column`, from 0. One that has dropped is on the hole's cell"),
        ("tilts", "The number of tilts so far"),
    ],
};

const MOST_TILTS: usize = 10;

#[derive(Clone)]
struct Play {
    marbles: Marbles,
    tilts: usize,
    /// The fewest tilts that succeed. It is empty if none do.
    plan: Rc<[Way4]>,
}

struct TwoMarbles {
    most_tilts: usize,
    is_blocked: fn(&Board, Pos) -> bool,
    drops_in_passing: bool,
    keeps_marbles_apart: bool,
    red_leads: fn(&Board, Marbles, Way4) -> bool,
    red_plugs_the_hole: bool,
    is_success: fn(&Board, Marbles) -> bool,
    /// Whether one line of play that drops blue ends the whole search.
    gives_up: bool,
    is_known: fn(plan::Met) -> bool,
    order: [Way4; 4],
}

impl Rules for TwoMarbles {
    type Input = Board;
    type State = Play;
    type Action = Way4;
    /// Where the marbles were.
    type Event = Marbles;

    const RIGHT: Self = Self {
        most_tilts: MOST_TILTS,
        is_blocked: |board, at| board.is_wall[at],
        drops_in_passing: true,
        keeps_marbles_apart: true,
        red_leads: |_, marbles, way| marbles.red_lead(way) > 0,
        red_plugs_the_hole: false,
        is_success: |board, Marbles { red, blue }| red == board.hole && blue != board.hole,
        gives_up: false,
        is_known: |met| met.together,
        order: Way4::ALL,
    };

    fn start(&self, board: &Board) -> Play {
        Play { marbles: board.start, tilts: 0, plan: self.shortest_plan(board).into() }
    }

    fn step(&self, board: &Board, play: &mut Play, way: Way4, log: &mut Log<Self>) -> Ran {
        log.phase(&story::TILT, play);
        log.event(|| play.marbles);
        play.marbles = self.tilted(board, play.marbles, way);
        play.tilts += 1;
        Ok(())
    }
}

impl TwoMarbles {
    /// Each marble rolls as if it were alone. If they meet, the one that came second stands a cell further back.
    fn tilted(&self, board: &Board, before: Marbles, way: Way4) -> Marbles {
        let (red, blue) = (self.rolled(board, before.red, way), self.rolled(board, before.blue, way));
        if red != blue || !self.keeps_marbles_apart {
            return Marbles { red, blue };
        }
        let (red_leads, behind) = ((self.red_leads)(board, before, way), red.next(way.reversed()));
        if red == board.hole && !(red_leads && self.red_plugs_the_hole) {
            Marbles { red, blue }
        } else if red_leads {
            Marbles { red, blue: behind }
        } else {
            Marbles { red: behind, blue }
        }
    }

    fn rolled(&self, board: &Board, mut at: Pos, way: Way4) -> Pos {
        let offset = way.offset();
        while !(self.is_blocked)(board, at.shifted(offset)) {
            at = at.shifted(offset);
            if at == board.hole && self.drops_in_passing {
                break;
            }
        }
        at
    }
}

impl Search for TwoMarbles {
    const GOALS: &[Goal] = &[Goal::Least];

    /// Programs search breadth first here, and so do their mistakes. That search has left one choice.
    fn choices(&self, _: &Board, play: &Play) -> impl Iterator<Item = Way4> {
        play.plan.get(play.tilts).copied().into_iter()
    }

    fn score(&self, board: &Board, play: &Play) -> Option<i64> {
        (self.is_success)(board, play.marbles).then_some(play.tilts as i64)
    }

    fn recount(_: &Board, tilts: &[Way4]) -> Text {
        let ways: Vec<_> = tilts.iter().map(|way| way.name_on_screen()).collect();
        text!("tilt {ways}.", "{ways} 순서로 기울입니다.", ways = Text::join(&ways, ", "))
    }
}
