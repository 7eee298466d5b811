//! The parts of turtles' state.

use super::rules::{Turtle, Turtles, results};
use crate::kit::*;

pub const STATE: &[Part<Turtles>] = &[LIVING, HEAT, PRESSURES, RESULTS];
pub const COMPACT: &[Part<Turtles>] = &[RESULTS, PRESSURES, LIVING];

const LIVING: Part<Turtles> = Part::cells(["turtles", "living turtles", "살아 있는 거북"], living).meaning("By number");
const HEAT: Part<Turtles> = Part::board(["heat", "heat", "열기"], |moment| (&moment.state.heat).into());
const PRESSURES: Part<Turtles> = Part::list(["pressures", "volcanoes' pressures", "화산의 압력"], |moment| {
    listed(moment.state.volcanoes.iter().map(|volcano| volcano.pressure))
});
const RESULTS: Part<Turtles> =
    Part::list(["results", "turns of arrival", "도착한 턴"], |moment: &Moment<Turtles>| {
        listed(results(moment.state))
    })
    .meaning("By number, with -1 for one that has not arrived");

fn living(moment: &Moment<Turtles>) -> Vec<Pos> {
    moment
        .state
        .turtles
        .iter()
        .filter_map(|turtle| if let Turtle::Living(at) = turtle { Some(*at) } else { None })
        .collect()
}
