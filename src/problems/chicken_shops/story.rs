//! The sentences and scenes of chicken-shops.

use super::{ChickenShops, City, EMPTY, Plan};
use crate::kit::*;

pub static KEEP: Phase<ChickenShops> = Phase {
    id: "keep",
    name: Text::new("Keep a shop", "치킨집 남기기"),
    tell: |moment| {
        let (city, before) = (moment.input, &moment.events[0]);
        let (at, total) = (city.shops[moment.action.expect("a step has a shop")], moment.state.total(city));
        match helped(moment).count() {
            _ if before.kept == 0 => text!(
                "The shop on {at} stays. With it alone, the distances add up to {total}.",
                "{at} 칸의 치킨집을 남깁니다. 이 치킨집뿐이라면 도시의 치킨 거리는 {total}입니다."
            ),
            0 => text!(
                "The shop on {at} stays. It is no nearer to any house, so the total is still {total}.",
                "{at} 칸의 치킨집을 남깁니다. 더 가까워지는 집이 없어 도시의 치킨 거리는 그대로 {total}입니다."
            ),
            houses => text!(
                "The shop on {at} stays. It is nearer for {houses}, so the total falls to {total}.",
                "{at} 칸의 치킨집을 남깁니다. {houses}의 치킨 거리가 줄어 도시의 치킨 거리는 {total}입니다.",
                houses = counted(houses, ["house", "houses"], ["집", "곳"])
            ),
        }
    },
};

/// The houses whose distance fell in this phase.
fn helped<'a>(
    &Moment { input: city, state: plan, events, .. }: &Moment<'a, ChickenShops>,
) -> impl Iterator<Item = Pos> + use<'a> {
    let has_fallen = move |house: &usize| events.iter().any(|before| plan.nearest[*house] < before.nearest[*house]);
    (0..city.houses.len()).filter(has_fallen).map(|house| city.houses[house])
}

fn distances<'a>(city: &City, plan: &'a Plan) -> &'a [u8] {
    if plan.kept == 0 { &[] } else { &plan.nearest[..city.houses.len()] }
}

fn total(moment: &Moment<ChickenShops>) -> i64 {
    if moment.state.kept == 0 { 0 } else { moment.state.total(moment.input) }
}

impl Story for ChickenShops {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;

    fn opening(&Moment { input: city, .. }: &Moment<Self>) -> Text {
        let most = city.most_kept;
        text!(
            "The city has {houses} and {shops}. At most {most} may stay.",
            "도시에 {houses}과 {shops}이 있습니다. 치킨집은 {most}곳까지 남길 수 있습니다.",
            houses = counted(city.houses.len(), ["house", "houses"], ["집", "곳"]),
            shops = counted(city.shops.len(), ["shop", "shops"], ["치킨집", "곳"])
        )
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let (city, plan) = (moment.input, moment.state);
        let mut tiles = Tiles::new(Layout::Board, city.cells.area, |_| Cell::default());
        city.houses.iter().for_each(|&at| tiles[at].paint = Some(Paint::Blue));
        city.houses
            .iter()
            .zip(distances(city, plan))
            .for_each(|(&at, distance)| tiles[at].value = distance.to_string());
        for (shop, &at) in city.shops.iter().enumerate() {
            let is_kept = plan.kept >> shop & 1 == 1;
            tiles[at].pieces.push(if is_kept { Piece::new(Paint::Orange, "S") } else { Piece::new(Paint::Grey, "s") });
        }
        tiles.mark(Role::Changed, helped(moment));
        tiles.mark(Role::Active, moment.action.map(|shop| city.shops[shop]));
        let map = Panel::new("board", Text::new("City", "도시"), tiles)
            .key(Key::Cell(Paint::Blue), text!("a house, with its distance", "집과 그 치킨 거리"))
            .key(Key::Piece(Paint::Orange), text!("a shop that stays", "남긴 치킨집"))
            .key(Key::Piece(Paint::Grey), text!("another shop", "그 밖의 치킨집"))
            .key(Key::Role(Role::Changed), text!("nearest to the new shop", "새 치킨집으로 치킨 거리가 줄어든 집"));
        let variables = vec![
            Variable::new("total", Text::new("total distance", "도시의 치킨 거리"), total(moment)),
            Variable::new("kept", Text::new("shops kept", "남긴 치킨집"), plan.kept.count_ones()),
        ];
        Scene { variables, panels: vec![map] }
    }

    fn state(moment: &Moment<Self>) -> Value {
        let (city, plan, mut board) = (moment.input, moment.state, moment.input.cells.clone());
        members(city.all_shops() & !plan.kept).for_each(|shop| board[city.shops[shop]] = EMPTY);
        json!({"board": board, "distances": distances(city, plan), "total": total(moment)})
    }

    fn compact(moment: &Moment<Self>) -> String {
        total(moment).to_string()
    }
}
