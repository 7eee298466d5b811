//! The parts of knight-pushes' state.

use super::rules::{KnightPushes, total_damage};
use crate::kit::*;

pub const STATE: &[Part<KnightPushes>] = &[BOARD, KNIGHTS, HEALTH];
pub const COMPACT: &[Part<KnightPushes>] = &[KNIGHTS, HEALTH];

const BOARD: Part<KnightPushes> =
    Part::board(["board", "knights' cells", "기사가 차지한 칸"], |moment: &Moment<KnightPushes>| {
        numbers(moment).into()
    })
    .meaning("Each cell has its knight's number, or 0");
const KNIGHTS: Part<KnightPushes> = Part::cells(["knights", "knights' top left cells", "기사의 왼쪽 위 칸"], corners)
    .meaning("Those on the board, by number");
const HEALTH: Part<KnightPushes> =
    Part::list(["health", "knights' health", "기사의 체력"], health).meaning("By number. A removed knight has 0");
pub const DAMAGE: Part<KnightPushes> =
    Part::single(["damage", "damage of those left", "남은 기사의 피해"], |moment| {
        total_damage(moment.rules, moment.input, moment.state).into()
    });

pub fn numbers(moment: &Moment<KnightPushes>) -> Grid<usize> {
    let mut numbers = Grid::filled(moment.input.ground.area, 0);
    for (number, knight) in (1..).zip(&moment.state.knights) {
        if (moment.rules.is_alive)(knight) {
            knight.body.positions().for_each(|at| numbers[at] = number);
        }
    }
    numbers
}

fn corners(moment: &Moment<KnightPushes>) -> Vec<Pos> {
    let living = moment.state.knights.iter().filter(|knight| (moment.rules.is_alive)(knight));
    living.map(|knight| knight.body.first).collect()
}

fn health(moment: &Moment<KnightPushes>) -> Vec<Plain> {
    listed(moment.state.knights.iter().map(|knight| knight.health.max(0)))
}
