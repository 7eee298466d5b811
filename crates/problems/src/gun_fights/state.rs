//! The parts of gun-fights' state.

use super::input::WAYS;
use super::rules::GunFights;
use crate::kit::*;

pub const STATE: &[Part<GunFights>] = &[PLAYERS, GUNS, POINTS];
pub const COMPACT: &[Part<GunFights>] = &[PLAYERS, POINTS];

const ATTRIBUTES: &[Label] =
    &[Label::coded_direction(|code| WAYS.get(code).map(|&way| way.into())), Label::new("gun", "gun", "총")];
const PLAYERS: Part<GunFights> = Part::pieces(["players", "players", "플레이어"], ATTRIBUTES, players)
    .meaning("By number. A direction is the input's code, and no gun is 0");
const GUNS: Part<GunFights> =
    Part::pieces(["guns", "guns on the ground", "칸에 놓인 총"], &[Label::new("power", "power", "공격력")], guns)
        .meaning("In reading order, and on one cell from the weakest");
const POINTS: Part<GunFights> = Part::list(["points", "points", "포인트"], |moment| {
    listed(moment.state.players.iter().map(|player| player.points))
});

fn players(moment: &Moment<GunFights>) -> Vec<Placed> {
    let code = |way: Way4| way.turned(1) as i64;
    moment.state.players.iter().map(|player| Placed::new(player.at, [code(player.way), player.gun])).collect()
}

fn guns(moment: &Moment<GunFights>) -> Vec<Placed> {
    let mut guns: Vec<_> =
        moment.state.guns.iter().flat_map(|(at, guns)| guns.iter().map(move |&power| (at, power))).collect();
    guns.sort_unstable();
    guns.into_iter().map(|(at, power)| Placed::new(at, [power])).collect()
}
