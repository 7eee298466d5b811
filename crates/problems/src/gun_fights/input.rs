//! The input of gun-fights, with its guarantees.

use super::rules::{GunFights, Player};
use crate::kit::*;

pub const N: Field = Field::size("N", 2..=20, "the side of the grid", "격자의 크기");
pub const M: Field = Field::size("M", 1..=30, "number of players", "플레이어의 수");
pub const K: Field = Field::steps("K", 1..=500, "number of rounds", "라운드의 수");
pub const GUN: Field = Field::new("gun", 0..=100_000, "a gun's power, or 0", "총의 공격력. 없으면 0").in_korean("총");
pub const PLACE: [Field; 2] = [
    Field::index("r", 1, N, "a player's row", "플레이어의 행"),
    Field::index("c", 1, N, "a player's column", "플레이어의 열"),
];
pub const WAY: Field = Field::new("d", 0..=3, "a player's direction", "플레이어의 방향");
pub const ABILITY: Field = Field::new("s", 1..=100, "a player's ability", "플레이어의 초기 능력치");

pub const WAYS: [Way4; 4] = [Way4::North, Way4::East, Way4::South, Way4::West];

pub struct Input {
    pub rounds: usize,
    pub guns: Grid<i64>,
    pub players: Vec<Player>,
}

impl Format for GunFights {
    fn read(form: &mut Form) -> Result<Input> {
        let cells = form.size(N)?.pow(2);
        let count = form.size(M.at_most(cells, "min(30, N*N)"))?;
        let rounds = form.size(K)?;
        let mut bare = Quota::new(cells, count..=cells, |power| power == 0);
        let fault =
            || text!("the guns leave too few cells for the players", "총이 너무 많아 플레이어를 놓을 수 없습니다");
        let guns = form.grid([N, N], 1, |form, _| bare.read(form, GUN, fault))?;
        let mut taken = guns.map(|&power| power > 0);
        let mut abilities = Vec::new();
        let players = form.lines(M, |form, _| {
            let fault = |at| text!("{at} has a gun or another player", "{at} 칸에는 총이나 다른 플레이어가 있습니다");
            let at = form.take_cell(PLACE, &mut taken, fault)?;
            let way = form.code(WAY, &WAYS)?;
            let fault = |ability| {
                text!("two players have the ability {ability}", "초기 능력치가 {ability}인 플레이어가 둘입니다")
            };
            let ability = form.int_where(ABILITY, |ability| !abilities.contains(&ability), fault)?;
            abilities.push(ability);
            Ok(Player { at, way, ability, gun: 0, points: 0 })
        })?;
        Ok(Input { rounds, guns, players })
    }
}
