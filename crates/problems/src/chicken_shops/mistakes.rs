//! The mistakes that people make in chicken-shops.

use super::input::City;
use super::rules::{self, ChickenShops};
use crate::kit::*;

pub const MISTAKES: &[Mistake<ChickenShops>] = &[
    Mistake {
        id: "shops-ranked-alone",
        pitfall: Pitfall::Search,
        title: Text::new("Keeps the M shops that are best on their own", "치킨집을 하나씩 따로 평가해 M개를 고름"),
        says: Text::new(
            "Each shop is rated by its distances to all the houses. But a house counts only its nearest shop (rule 2), so two good shops side by side help little.",
            "모든 집까지의 거리 합으로 치킨집의 순위를 매깁니다. 집은 가장 가까운 치킨집만 보므로(규칙 2), 좋은 치킨집 둘이 붙어 있으면 별 도움이 되지 않습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.candidates = best_alone],
    },
    Mistake {
        id: "greedy",
        pitfall: Pitfall::Search,
        title: Text::new("Keeps or closes shops one at a time", "치킨집을 그리디하게 하나씩 고름"),
        says: Text::new(
            "The choice that looks best now is made, and never undone. The best M shops need not include the best single one.",
            "그때그때 가장 좋은 치킨집을 남기거나 폐업시키고 되돌리지 않습니다. 하나만 남길 때 가장 좋은 치킨집이 최적의 M개에는 포함되지 않을 수도 있습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.candidates = opened_one_by_one, |rules| rules.candidates = closed_one_by_one],
    },
    Mistake {
        id: "one-shop-too-many",
        pitfall: Pitfall::Bounds,
        title: Text::new("Keeps M + 1 shops", "치킨집을 M + 1개 남김"),
        says: Text::new(
            "The search goes one level too deep. In rule 1 at most M shops stay.",
            "탐색이 한 단계 더 깊이 들어갑니다. 규칙 1에서 남는 치킨집은 최대 M개입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.wanted = |city| city.shops.len().min(city.most_kept + 1)],
    },
    Mistake {
        id: "closed-shops-serve",
        pitfall: Pitfall::Condition,
        title: Text::new("Measures to shops that have closed", "폐업한 치킨집까지의 거리도 봄"),
        says: Text::new(
            "The answer is as if every shop stayed. That happens when the marks on chosen shops, or the houses' distances, are not reset between choices.",
            "모든 치킨집이 남은 것과 같은 답이 나옵니다. 고른 치킨집의 표시나 각 집의 치킨 거리를 조합마다 초기화하지 않으면 이렇게 됩니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.wanted = |city| city.shops.len()],
    },
    Mistake {
        id: "distance-starts-at-n",
        pitfall: Pitfall::Bounds,
        title: Text::new("Starts a house's distance at N", "치킨 거리를 N으로 초기화함"),
        says: Text::new(
            "No house's distance is ever above N. From corner to corner it is 2N - 2.",
            "치킨 거리가 N보다 커지지 않습니다. 대각선으로 마주 보는 두 구석 사이의 거리는 2N - 2입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.first_distance = |city| city.cells.rows as u64],
    },
    Mistake {
        id: "best-starts-too-low",
        pitfall: Pitfall::Bounds,
        title: Text::new("Starts the smallest total too low", "최솟값의 초깃값이 너무 작음"),
        says: Text::new(
            "The answer is never above 1300 or 2600, but 100 houses can each be about 90 from a shop. Baekjoon seems not to have tested this.",
            "답이 1300 또는 2600보다 커지지 않지만, 집 100개의 치킨 거리가 각각 90 정도일 수도 있습니다. 백준의 채점 데이터에는 이 경우가 없었던 것으로 보입니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.total = |plan| rules::total(plan).min(1300),
            |rules| rules.total = |plan| rules::total(plan).min(2600),
        ],
    },
];

fn best_alone(city: &City, wanted: usize) -> Vec<Pos> {
    let mut ranked = city.shops.clone();
    ranked.sort_by_cached_key(|&shop| total_with(city, &[shop]));
    ranked.truncate(wanted);
    ranked.sort_unstable();
    ranked
}

pub fn opened_one_by_one(city: &City, wanted: usize) -> Vec<Pos> {
    let mut open = Vec::new();
    while open.len() < wanted {
        let closed = city.shops.iter().filter(|shop| !open.contains(*shop));
        open = best_of(city, closed.map(|&shop| [&open[..], &[shop]].concat()));
    }
    open.sort_unstable();
    open
}

pub fn closed_one_by_one(city: &City, wanted: usize) -> Vec<Pos> {
    let mut open = city.shops.clone();
    while open.len() > wanted {
        open = best_of(city, (0..open.len()).map(|closed| [&open[..closed], &open[closed + 1..]].concat()));
    }
    open
}

fn best_of(city: &City, sets: impl Iterator<Item = Vec<Pos>>) -> Vec<Pos> {
    sets.min_by_key(|shops| total_with(city, shops)).expect("there are at least M shops")
}

fn total_with(city: &City, shops: &[Pos]) -> u64 {
    let distance = |house: &Pos| shops.iter().map(|&shop| house.distance(shop)).fold(u64::MAX, u64::min);
    city.houses.iter().map(distance).sum()
}
