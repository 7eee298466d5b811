//! The rules of spiral-seeker. One step is one turn.

use std::iter::repeat_n;

use super::input::Input;
use super::story;
use crate::kit::*;

#[derive(Clone, Copy)]
pub struct Runner {
    pub at: Pos,
    pub way: Way4,
}

#[derive(Clone)]
pub struct Chase {
    pub turn: usize,
    pub seeker: Pos,
    pub facing: Way4,
    /// Those not yet caught.
    pub runners: Vec<Runner>,
    pub score: usize,
}

pub enum Event {
    Ran { from: Pos, to: Pos },
    Seen(Pos),
    Caught(usize),
}

pub struct SpiralSeeker {
    pub alarm_distance: u64,
    pub run: fn(Area, Pos, Runner) -> Runner,
    pub move_runners: fn(&Self, Area, &mut Chase, &mut Log<Self>),
    /// It is told how many steps the seeker has taken, and gives the direction of its next.
    pub next_way: fn(Area, usize) -> Way4,
    pub view: fn(&Self, &Input, &Chase) -> Vec<Pos>,
    pub catch: fn(&mut Vec<Runner>, &[Pos]) -> usize,
}

impl Rules for SpiralSeeker {
    type Input = Input;
    type State = Chase;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self { alarm_distance: 3, run, move_runners, next_way, view, catch };

    fn start(&self, input: &Input) -> Chase {
        let seeker = spiral::centre(input.has_a_tree.area);
        Chase { turn: 0, seeker, facing: Way4::North, runners: input.runners.clone(), score: 0 }
    }

    fn step(&self, input: &Input, chase: &mut Chase, (): (), log: &mut Log<Self>) -> Ran {
        let area = input.has_a_tree.area;
        log.phase(&story::RUN, chase);
        chase.turn += 1;
        (self.move_runners)(self, area, chase, log);
        log.phase(&story::SEEK, chase);
        chase.seeker = chase.seeker.next(chase.facing);
        chase.facing = (self.next_way)(area, chase.turn);
        log.phase(&story::CATCH, chase);
        let mut seen = (self.view)(self, input, chase);
        seen.iter().for_each(|&at| log.event(|| Event::Seen(at)));
        seen.retain(|&at| !input.has_a_tree[at]);
        let caught = (self.catch)(&mut chase.runners, &seen);
        chase.score += chase.turn * caught;
        log.event(|| Event::Caught(caught));
        Ok(())
    }
}

/// Rule 1: only the runners near the seeker act.
pub fn move_runners(rules: &SpiralSeeker, area: Area, chase: &mut Chase, log: &mut Log<SpiralSeeker>) {
    for runner in &mut chase.runners {
        let from = runner.at;
        if from.distance(chase.seeker) <= rules.alarm_distance {
            *runner = (rules.run)(area, chase.seeker, *runner);
            log.event(|| Event::Ran { from, to: runner.at });
        }
    }
}

/// Rule 2: a runner turns round at the edge, and steps unless the seeker is in its way.
pub fn run(area: Area, seeker: Pos, Runner { at, way }: Runner) -> Runner {
    let way = if area.contains(at.next(way)) { way } else { way.reversed() };
    Runner { at: if at.next(way) == seeker { at } else { at.next(way) }, way }
}

/// Rules 3 and 4: the seeker faces along the spiral, out and then back.
pub fn next_way(area: Area, steps: usize) -> Way4 {
    let length = area.size() - 1;
    match steps % (2 * length) {
        out if out < length => outward_way(out),
        back => outward_way(2 * length - 1 - back).reversed(),
    }
}

/// The legs have the lengths 1, 1, 2, 2, 3, 3 and so on.
pub fn outward_way(mut steps: usize) -> Way4 {
    let mut way = Way4::North;
    for leg in 0.. {
        let Some(left) = steps.checked_sub(leg / 2 + 1) else { break };
        steps = left;
        way = way.turned(1);
    }
    way
}

/// Rule 5: it sees its own cell and the next two.
pub fn view(_: &SpiralSeeker, input: &Input, chase: &Chase) -> Vec<Pos> {
    (0..3).map(|ahead| chase.seeker.moved(chase.facing, ahead)).filter(|&at| input.has_a_tree.contains(at)).collect()
}

/// Every runner on a cell that is seen, and has no tree, is removed.
fn catch(runners: &mut Vec<Runner>, cells: &[Pos]) -> usize {
    let before = runners.len();
    runners.retain(|runner| !cells.contains(&runner.at));
    before - runners.len()
}

impl Simulation for SpiralSeeker {
    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.turns)
    }

    fn answer(&self, _: &Input, chase: &Chase) -> String {
        format!("{}\n", chase.score)
    }
}
