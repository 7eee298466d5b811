//! The parts of spiral-seeker's state.

use super::rules::SpiralSeeker;
use crate::kit::*;

pub const STATE: &[Part<SpiralSeeker>] = &[SEEKER, FACING, RUNNERS, SCORE];
pub const COMPACT: &[Part<SpiralSeeker>] = &[SEEKER, FACING, LEFT, SCORE];

const SEEKER: Part<SpiralSeeker> =
    Part::lead(["seeker", "seeker's cell", "술래의 위치"], |moment| Some(moment.state.seeker));
const FACING: Part<SpiralSeeker> =
    Part::direction(["facing", "seeker's direction", "술래의 방향"], |moment| moment.state.facing.into());
const RUNNERS: Part<SpiralSeeker> =
    Part::pieces(["runners", "runners", "도망자"], &[Label::new("direction", "direction", "방향")], runners)
        .meaning("Those not yet caught, in the order of the input");
pub const LEFT: Part<SpiralSeeker> =
    Part::single(["left", "runners left", "남은 도망자"], |moment| moment.state.runners.len().into());
pub const SCORE: Part<SpiralSeeker> = Part::single(["score", "score", "점수"], |moment| moment.state.score.into());

fn runners(moment: &Moment<SpiralSeeker>) -> Vec<Placed> {
    moment.state.runners.iter().map(|runner| Placed::new(runner.at, [runner.way])).collect()
}
