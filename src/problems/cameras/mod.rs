//! cameras: each camera in an office is turned so that the fewest cells stay unwatched.

mod input;
mod mistakes;
mod shapes;
mod story;

use crate::kit::*;
use input::{Camera, Cells, Office};

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Cameras>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "cameras",
    number: 15683,
    title: Text::new("Cameras and blind spots", "감시"),
    level: League::Gold.rank(3),
    topics: &[Topic::Backtracking],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4 5\n0 0 0 6 0\n0 3 0 1 0\n0 0 0 0 0\n0 6 2 0 0\n", "3 4\n0 0 6 0\n4 0 5 0\n0 0 0 0\n"],
    tests: shapes::TESTS,
    compact: Text::new("blind board", "사각지대 사무실"),
    state: &[
        ("board", "The rows of the office as in the input, with -1 for an empty cell that is watched"),
        ("blind", "The number of empty cells that are not watched"),
    ],
};

/// For each type, the directions in which it looks, in quarter turns from the first.
const LOOKS: [&[usize]; 5] = [&[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];
/// For each type, how many quarter turns give different settings.
const SETTINGS: [usize; 5] = [4, 2, 4, 4, 1];

#[derive(Clone, Copy)]
struct Watch {
    /// The quarter turns of the first `set` cameras. One that was skipped has none.
    turns: [Option<u8>; input::MOST_CAMERAS],
    set: usize,
    watched: Cells,
}

impl Watch {
    fn blind(&self, office: &Office) -> i64 {
        (office.empty & !self.watched).count_ones().into()
    }
}

struct Cameras {
    looks: [&'static [usize]; 5],
    /// Each direction is a quarter turn from the one before it.
    compass: [Way4; 4],
    /// A type's index, and a setting of it that is never tried.
    lacks: Option<(usize, usize)>,
    /// What ends a look, besides walls.
    obstacles: fn(&Office, &Watch) -> Cells,
    loses_watched_cameras: bool,
    undoes_by_clearing: bool,
    is_greedy: bool,
    also_blind: fn(&Office) -> Cells,
    /// What is printed if an office without cameras is never scored.
    first_best: Option<i64>,
}

impl Rules for Cameras {
    type Input = Office;
    type State = Watch;
    /// The next camera's quarter turns.
    type Action = usize;
    /// What was watched before.
    type Event = Cells;

    const RIGHT: Self = Self {
        looks: LOOKS,
        compass: Way4::ALL,
        lacks: None,
        obstacles: |_, _| 0,
        loses_watched_cameras: false,
        undoes_by_clearing: false,
        is_greedy: false,
        also_blind: |_| 0,
        first_best: None,
    };

    fn start(&self, _: &Office) -> Watch {
        Watch { turns: [None; _], set: 0, watched: 0 }
    }

    fn step(&self, office: &Office, watch: &mut Watch, turns: usize, log: &mut Log<Self>) -> Ran {
        log.phase(&story::TURN, watch);
        log.event(|| watch.watched);
        let camera = &office.cameras[watch.set];
        if self.undoes_by_clearing && turns > 0 {
            // Taking back the earlier settings, and all that was tried under them, has wiped their cells.
            let wiped =
                (0..turns).fold(camera.later_reach, |wiped, earlier| wiped | self.sight(office, watch, earlier));
            watch.watched &= !wiped;
        }
        if !(self.loses_watched_cameras && watch.watched & input::cell(camera.at) != 0) {
            watch.watched |= self.sight(office, watch, turns);
            watch.turns[watch.set] = Some(turns as u8);
        }
        watch.set += 1;
        Ok(())
    }

    fn is_over(&self, office: &Office, watch: &Watch) -> bool {
        watch.set == office.cameras.len()
    }
}

impl Cameras {
    fn ways(&self, camera: &Camera, turns: usize) -> impl Iterator<Item = Way4> {
        self.looks[camera.kind].iter().map(move |look| self.compass[(look + turns) % 4])
    }

    /// What the next camera sees in this setting.
    fn sight(&self, office: &Office, watch: &Watch, turns: usize) -> Cells {
        let (camera, obstacles) = (&office.cameras[watch.set], (self.obstacles)(office, watch));
        self.ways(camera, turns).fold(0, |seen, way| seen | camera.ray(way, obstacles))
    }
}

impl Search for Cameras {
    const GOALS: &[Goal] = &[Goal::Least];

    fn choices(&self, office: &Office, watch: &Watch) -> impl Iterator<Item = usize> {
        let kind = office.cameras[watch.set].kind;
        let settings = (0..SETTINGS[kind]).filter(move |&turns| self.lacks != Some((kind, turns)));
        let left_blind =
            |&turns: &usize| (office.empty & !watch.watched & !self.sight(office, watch, turns)).count_ones();
        let greedy = self.is_greedy.then(|| settings.clone().min_by_key(left_blind)).flatten();
        settings.filter(move |&turns| greedy.is_none_or(|greedy| greedy == turns))
    }

    fn score(&self, office: &Office, watch: &Watch) -> Option<i64> {
        let blind = || watch.blind(office) + i64::from((self.also_blind)(office).count_ones());
        self.is_over(office, watch).then(|| self.first_best.filter(|_| watch.set == 0).unwrap_or_else(blind))
    }

    fn bound(&self, office: &Office, watch: &Watch, _: Goal) -> Option<i64> {
        let next = office.cameras.get(watch.set)?;
        Some(Watch { watched: watch.watched | next.reach() | next.later_reach, ..*watch }.blind(office))
    }

    fn recount(office: &Office, settings: &[usize]) -> Text {
        if settings.is_empty() {
            return text!(
                "there is no camera, so every empty cell is blind.",
                "CCTV가 없으므로 빈칸이 모두 사각지대입니다."
            );
        }
        let told = |(camera, &turns): (&Camera, &usize)| {
            let at = camera.at;
            text!(
                "{at} looks {ways}",
                "{at} 칸의 CCTV는 {ways}",
                ways = story::tell_ways(Self::RIGHT.ways(camera, turns))
            )
        };
        let cameras: Vec<_> = office.cameras.iter().zip(settings).map(told).collect();
        text!(
            "counting from 0, {cameras}.",
            "{cameras}을 감시합니다(행과 열은 0부터 셉니다).",
            cameras = Text::join(&cameras, "; ")
        )
    }
}
