//! The input of turrets, with its guarantees.

use super::rules::{Battle, Turrets};
use crate::kit::*;

pub const N: Field = Field::size("N", 4..=10, "number of rows", "행의 수");
pub const M: Field = Field::size("M", 4..=10, "number of columns", "열의 수");
pub const K: Field = Field::steps("K", 1..=1000, "number of turns", "턴의 수");
pub const POWER: Field = Field::new("power", 0..=5000, "a turret's power", "포탑의 공격력").in_korean("공격력");

pub struct Input {
    pub turns: usize,
    pub power: Grid<i64>,
}

impl Format for Turrets {
    fn read(form: &mut Form) -> Result<Input> {
        let cells = form.size(N)? * form.size(M)?;
        let turns = form.size(K)?;
        let mut standing = Quota::new(cells, 2..=cells, |power| power > 0);
        let fault = || text!("at least two turrets must stand", "부서지지 않은 포탑이 2개 이상이어야 합니다");
        let power = form.grid([N, M], 1, |form, _| standing.read(form, POWER, fault))?;
        let input = Input { turns, power };
        // Some people read the limit on power as holding throughout, and seek the weakest only below it.
        form.require_unambiguous(|| Self::RIGHT.holds_before_each_step(&input, has_a_turret_within_the_limit))?;
        Ok(input)
    }
}

fn has_a_turret_within_the_limit(battle: &Battle) -> bool {
    battle.power.cells.iter().any(|power| (1..=POWER.most).contains(power))
}
