//! The parts of turning-maze's state.

use super::rules::TurningMaze;
use crate::kit::*;

pub const STATE: &[Part<TurningMaze>] = &[EXIT, WALLS, RUNNERS, STEPS];
pub const COMPACT: &[Part<TurningMaze>] = &[STEPS, EXIT, RUNNERS];

const EXIT: Part<TurningMaze> =
    Part::lead(["exit", "exit's cell", "출구의 위치"], |moment| Some(moment.state.exit));
const WALLS: Part<TurningMaze> =
    Part::board(["walls", "walls' strength", "벽의 내구도"], |moment| (&moment.state.walls).into());
const RUNNERS: Part<TurningMaze> = Part::cells(["runners", "runners", "참가자"], |moment: &Moment<TurningMaze>| {
    moment.state.runners_inside().collect()
})
.meaning("Those still in the maze, in the order of the input");
pub const STEPS: Part<TurningMaze> =
    Part::single(["steps", "steps taken", "이동 거리의 합"], |moment| moment.state.steps.into());
