//! The parts of dust-robots' state.

use super::rules::DustRobots;
use crate::kit::*;

pub const STATE: &[Part<DustRobots>] = &[DUST, ROBOTS];
pub const COMPACT: &[Part<DustRobots>] = &[TOTAL, ROBOTS];

const DUST: Part<DustRobots> =
    Part::board(["dust", "dust", "먼지"], |moment: &Moment<DustRobots>| (&moment.state.dust).into())
        .meaning("An obstacle is -1");
const ROBOTS: Part<DustRobots> =
    Part::cells(["robots", "robots", "청소기"], |moment: &Moment<DustRobots>| moment.state.robots.clone())
        .meaning("In the order of the input");
pub const TOTAL: Part<DustRobots> =
    Part::single(["total", "total dust", "먼지의 합"], |moment| moment.state.total().into());
