//! The input of turtles, with its guarantees.

use super::rules::{Turtles, Volcano};
use crate::kit::*;

pub const N: Field = Field::size("N", 4..=20, "the side of the sea", "바다의 크기");
pub const M: Field = Field::size("M", 1..=10, "number of turtles", "거북의 수");
pub const K: Field = Field::size("K", 1..=10, "number of volcanoes", "화산의 수");
pub const CELL: Field = Field::new("cell", 0..=1, "0 for water, 1 for coral", "빈칸은 0, 산호초는 1").in_korean("칸");
pub const TURTLE: [Field; 2] =
    [Field::index("r", 0, N, "a turtle's row", "거북의 행"), Field::index("c", 0, N, "a turtle's column", "거북의 열")];
pub const VOLCANO: [Field; 2] = [
    Field::index("vr", 0, N, "a volcano's row", "화산의 행"),
    Field::index("vc", 0, N, "a volcano's column", "화산의 열"),
];
pub const THRESHOLD: Field = Field::new("P", 1..=1000, "a volcano's threshold", "화산의 분출 임계치");

pub struct Input {
    pub is_coral: Grid<bool>,
    pub turtles: Vec<Pos>,
    pub volcanoes: Vec<Volcano>,
}

impl Format for Turtles {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        let others = side * side - 1;
        let turtles = form.size(M)?;
        let things = turtles + form.size(K.at_most(others - turtles, "min(10, N*N-M-1)"))?;
        let goal = Area::from_zero(side, side).last();
        let mut water = Quota::new(others, things..=others, |code| code == 0);
        let codes = form.grid([N, N], 0, |form, at| {
            if at == goal {
                return form.int_where(
                    CELL,
                    |code| code == 0,
                    |_| text!("the goal must be water", "안식처는 빈칸이어야 합니다"),
                );
            }
            water.read(form, CELL, || {
                text!("the coral leaves too few cells", "산호초가 너무 많아 거북과 화산을 놓을 수 없습니다")
            })
        })?;
        let is_coral = codes.map(|&code| code == 1);
        let mut taken = is_coral.clone();
        taken[goal] = true;
        let fault = |at| {
            text!(
                "{at} is coral or the goal, or is already taken",
                "{at} 칸은 산호초나 안식처이거나 앞에서 이미 나왔습니다"
            )
        };
        let turtles = form.lines(M, |form, _| form.take_cell(TURTLE, &mut taken, fault))?;
        let volcanoes = form.lines(K, |form, _| {
            let at = form.take_cell(VOLCANO, &mut taken, fault)?;
            Ok(Volcano { at, threshold: form.int(THRESHOLD)?, pressure: 0, has_erupted: false, was_entered: false })
        })?;
        let input = Input { is_coral, turtles, volcanoes };
        // In an accepted program, heat no longer sets off a volcano that a turtle has once entered.
        let forgetful = Self { can_be_set_off: |volcano| !volcano.was_entered, ..Self::RIGHT };
        form.require_unambiguous(|| {
            let Some(sea) = forgetful.last_state(&input) else { return false };
            let was_any_entered = sea.volcanoes.iter().any(|volcano| volcano.was_entered);
            !was_any_entered || Self::RIGHT.output(&input) == Some(forgetful.answer(&input, &sea))
        })?;
        Ok(input)
    }
}
