//! The parts of mint-choco's state.

use super::rules::{CHOCOLATE, Food, MILK, MINT, MintChoco};
use crate::kit::*;

pub const STATE: &[Part<MintChoco>] = &[FAITH, FOOD];
pub const COMPACT: &[Part<MintChoco>] = &[FOOD, FAITH];

const FAITH: Part<MintChoco> = Part::board(["faith", "faith", "신앙심"], |moment| (&moment.state.faith).into());
const FOOD: Part<MintChoco> = Part::board(["food", "food", "음식"], |moment: &Moment<MintChoco>| {
    moment.state.food.map(|&food| letters(food)).into()
})
.meaning("Each is a word such as `T` or `TCM`");

pub fn letters(food: Food) -> String {
    let basics = [(MINT, 'T'), (CHOCOLATE, 'C'), (MILK, 'M')];
    basics.into_iter().filter(|(basic, _)| food & basic != 0).map(|(_, letter)| letter).collect()
}
