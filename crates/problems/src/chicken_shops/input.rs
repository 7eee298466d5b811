//! The input of chicken-shops.

use super::rules::ChickenShops;
use crate::kit::*;

pub const MOST_SHOPS: usize = 13;

pub const N: Field = Field::size("N", 2..=50, "the side of the city", "도시의 크기");
pub const M: Field = Field::size("M", 1..=MOST_SHOPS as i64, "how many shops may stay", "남길 수 있는 치킨집의 수");
pub const CELL: Field =
    Field::new("cell", 0..=2, "0 empty, 1 house, 2 shop", "0은 빈 칸, 1은 집, 2는 치킨집").in_korean("칸");

pub const EMPTY: i64 = 0;
pub const HOUSE: i64 = 1;
pub const SHOP: i64 = 2;

/// Its houses and its shops are in reading order.
pub struct City {
    pub cells: Grid<i64>,
    pub most_kept: usize,
    pub houses: Vec<Pos>,
    pub shops: Vec<Pos>,
}

impl Format for ChickenShops {
    fn read(form: &mut Form) -> Result<City> {
        let side = form.size(N)?;
        let most_kept = form.int_where(M, |kept| (kept as usize) < side * side, too_few)? as usize;
        let mut houses = Vec::new();
        let mut shops = Vec::new();
        let mut cells_left = side * side;
        let cells = form.grid([N, N], 1, |form, at| {
            cells_left -= 1;
            let fault = |cell| {
                let houses = houses.len() + usize::from(cell == HOUSE);
                let shops = shops.len() + usize::from(cell == SHOP);
                let still_needed = usize::from(houses == 0) + most_kept.saturating_sub(shops);
                if houses > 2 * side {
                    Some(Fault::Houses)
                } else if shops > MOST_SHOPS {
                    Some(Fault::Shops)
                } else {
                    (still_needed > cells_left).then_some(Fault::NoRoom)
                }
            };
            let cell = form.int_where(
                CELL,
                |cell| fault(cell).is_none(),
                |cell| match fault(cell) {
                    Some(Fault::Houses) => text!("there may be at most 2N houses", "집은 2N개 이하여야 합니다"),
                    Some(Fault::Shops) => {
                        text!("there may be at most {MOST_SHOPS} shops", "치킨집은 {MOST_SHOPS}개 이하여야 합니다")
                    }
                    _ => too_few(most_kept as i64),
                },
            )?;
            match cell {
                HOUSE => houses.push(at),
                SHOP => shops.push(at),
                _ => {}
            }
            Ok(cell)
        })?;
        Ok(City { cells, most_kept, houses, shops })
    }
}

/// Why a cell cannot hold a value: there would be too many of these, or no room for those that must still come.
enum Fault {
    Houses,
    Shops,
    NoRoom,
}

fn too_few(most_kept: i64) -> Text {
    text!(
        "there must be a house, and at least M = {most_kept} shops",
        "집은 하나 이상, 치킨집은 M = {most_kept}개 이상 있어야 합니다"
    )
}
