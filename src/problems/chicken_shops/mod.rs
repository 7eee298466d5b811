//! chicken-shops: only M of a city's shops stay open, and the houses should be as near to them as they can.

mod mistakes;
mod shapes;
mod story;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<ChickenShops>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "chicken-shops",
    number: 15686,
    title: Text::new("Chicken shops to keep", "치킨 배달"),
    level: League::Gold.rank(5),
    topics: &[Topic::BruteForce],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3 1\n2 0 1\n0 1 0\n1 0 2\n", "5 2\n1 0 0 0 0\n2 1 0 0 0\n0 0 2 1 0\n0 0 0 0 2\n0 0 0 1 1\n"],
    tests: shapes::TESTS,
    compact: Text::new("total", "도시의치킨거리"),
    state: &[
        ("board", "The city with only the shops kept so far: 0 empty, 1 house, 2 shop"),
        (
            "distances",
            "Each house's distance to the nearest of those, in reading order. Empty before the first is kept",
        ),
        ("total", "Their sum"),
    ],
};

const MOST_SHOPS: usize = 13;
const MOST_HOUSES: usize = 100;

const N: Field = Field::size("N", 2..=50, "the side of the city", "도시의 크기");
const M: Field = Field::size("M", 1..=MOST_SHOPS as i64, "how many shops may stay", "남길 수 있는 치킨집의 수");
const CELL: Field = Field::new("cell", 0..=2, "0 empty, 1 house, 2 shop", "0은 빈 칸, 1은 집, 2는 치킨집");

const EMPTY: i64 = 0;
const HOUSE: i64 = 1;
const SHOP: i64 = 2;

/// One for each house, in reading order, and then zeros.
type Distances = [u8; MOST_HOUSES];

struct City {
    cells: Grid<i64>,
    most_kept: usize,
    houses: Vec<Pos>,
    shops: Vec<Pos>,
    /// From each shop.
    distances: Vec<Distances>,
}

/// Why a cell cannot hold a value: there would be too many of these, or no room for those that must still come.
enum Fault {
    Houses,
    Shops,
    NoRoom,
}

impl Format for ChickenShops {
    fn read(form: &mut Form) -> Result<City> {
        let side = form.size(N)?;
        let too_few = |most_kept| {
            text!(
                "there must be a house, and at least M = {most_kept} shops",
                "집은 하나 이상, 치킨집은 M = {most_kept}개 이상 있어야 합니다"
            )
        };
        let most_kept = form.int_where(M, |kept| (kept as usize) < side * side, too_few)? as usize;
        let (mut houses, mut shops, mut cells_left) = (Vec::new(), Vec::new(), side * side);
        let cells = form.grid([N, N], 1, |form, at| {
            cells_left -= 1;
            let fault =
                |cell| match (houses.len() + usize::from(cell == HOUSE), shops.len() + usize::from(cell == SHOP)) {
                    (houses, _) if houses > 2 * side => Some(Fault::Houses),
                    (_, shops) if shops > MOST_SHOPS => Some(Fault::Shops),
                    (houses, shops) => (usize::from(houses == 0) + most_kept.saturating_sub(shops) > cells_left)
                        .then_some(Fault::NoRoom),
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
            houses.extend((cell == HOUSE).then_some(at));
            shops.extend((cell == SHOP).then_some(at));
            Ok(cell)
        })?;
        let from = |&shop: &Pos| std::array::from_fn(|house| houses.get(house).map_or(0, |at| at.distance(shop) as u8));
        let distances = shops.iter().map(from).collect();
        Ok(City { cells, most_kept, houses, shops, distances })
    }
}

/// A bit for each shop, in reading order.
type Shops = u16;

impl City {
    fn all_shops(&self) -> Shops {
        (1 << self.shops.len()) - 1
    }
}

#[derive(Clone, Copy)]
struct Plan {
    kept: Shops,
    /// Those that may still be kept. Shops are taken in order, so that each set is tried once.
    undecided: Shops,
    nearest: Distances,
}

impl Plan {
    fn keep(&mut self, city: &City, shop: usize) {
        self.kept |= 1 << shop;
        self.undecided &= Shops::MAX << (shop + 1);
        for house in 0..city.houses.len() {
            self.nearest[house] = self.nearest[house].min(city.distances[shop][house]);
        }
    }

    fn total(&self, city: &City) -> i64 {
        self.nearest[..city.houses.len()].iter().map(|&distance| i64::from(distance)).sum()
    }
}

struct ChickenShops {
    /// The shops that are tried, for a number that is wanted.
    shortlist: fn(&City, usize) -> Shops,
    /// Another open shop never hurts, so only sets of the full size are tried.
    wanted: fn(&City) -> usize,
    first_nearest: fn(&City) -> u8,
    first_best: i64,
}

impl ChickenShops {
    fn still_wanted(&self, city: &City, plan: &Plan) -> u32 {
        (self.wanted)(city) as u32 - plan.kept.count_ones()
    }
}

impl Rules for ChickenShops {
    type Input = City;
    type State = Plan;
    /// The shop to keep.
    type Action = usize;
    /// The plan before it was kept.
    type Event = Plan;

    const RIGHT: Self = Self {
        shortlist: |city, _| city.all_shops(),
        wanted: |city| city.most_kept,
        first_nearest: |_| u8::MAX,
        first_best: i64::MAX,
    };

    fn start(&self, city: &City) -> Plan {
        let undecided = (self.shortlist)(city, (self.wanted)(city));
        Plan { kept: 0, undecided, nearest: [(self.first_nearest)(city); MOST_HOUSES] }
    }

    fn step(&self, city: &City, plan: &mut Plan, shop: usize, log: &mut Log<Self>) -> Ran {
        log.phase(&story::KEEP, plan);
        log.event(|| *plan);
        plan.keep(city, shop);
        Ok(())
    }

    fn is_over(&self, city: &City, plan: &Plan) -> bool {
        self.still_wanted(city, plan) == 0
    }
}

impl Search for ChickenShops {
    const GOALS: &[Goal] = &[Goal::Least];

    fn choices(&self, city: &City, plan: &Plan) -> impl Iterator<Item = usize> {
        let spare = plan.undecided.count_ones() - self.still_wanted(city, plan);
        members(plan.undecided).take(1 + spare as usize)
    }

    fn score(&self, city: &City, plan: &Plan) -> Option<i64> {
        self.is_over(city, plan).then(|| plan.total(city).min(self.first_best))
    }

    fn recount(city: &City, kept: &[usize]) -> Text {
        let cells = kept.iter().map(|&shop| city.shops[shop].to_string()).collect::<Vec<_>>().join(", ");
        let shops = if kept.len() == 1 { "shop" } else { "shops" };
        text!("keep the {shops} on {cells}.", "{cells} 칸의 치킨집을 남깁니다.")
    }
}
