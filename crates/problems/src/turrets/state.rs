//! The parts of turrets' state.

use super::rules::{Turrets, greatest_power};
use crate::kit::*;

pub const STATE: &[Part<Turrets>] = &[POWER, LAST_ATTACK];
pub const COMPACT: &[Part<Turrets>] = &[POWER];

const POWER: Part<Turrets> =
    Part::board(["power", "turrets' power", "포탑의 공격력"], |moment: &Moment<Turrets>| {
        (&moment.state.power).into()
    })
    .meaning("A broken turret has 0");
const LAST_ATTACK: Part<Turrets> =
    Part::board(["last_attack", "turns of the last attacks", "마지막으로 공격한 턴"], |moment| {
        (&moment.state.last_attack).into()
    });
pub const GREATEST: Part<Turrets> = Part::single(["greatest", "greatest power", "가장 높은 공격력"], |moment| {
    greatest_power(moment.state).into()
});
