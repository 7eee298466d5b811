//! The sentences and scenes of districts.

use super::cut::Cut;
use super::{Districts, Populations, gap, mistakes};
use crate::kit::*;

/// Of districts 1 to 5.
const PAINTS: [Paint; 5] = [Paint::Red, Paint::Yellow, Paint::Green, Paint::Purple, Paint::Blue];

pub static BORDER: Phase<Districts> = Phase {
    id: "border",
    name: Text::new("Draw the border", "경계선 긋기"),
    tell: |moment| {
        let cut @ Cut { d1, d2, .. } = moment.action.expect("a step has a cut");
        let [right, bottom, left, top] = Way4::ALL.map(|way| cut.corner(way));
        text!(
            "With (x, y) = {top}, d1 = {d1} and d2 = {d2}, the border's other corners are {left}, {right} and {bottom}.",
            "기준점이 {top}, d1 = {d1}, d2 = {d2}이면 경계선의 나머지 꼭짓점은 {left}, {right}, {bottom}입니다."
        )
    },
};

pub static DIVIDE: Phase<Districts> = Phase {
    id: "divide",
    name: Text::new("Divide the city", "선거구 나누기"),
    tell: |moment| {
        let populations = moment.state.populations.expect("the city is divided");
        let (most, gap) = (populations.into_iter().fold(0, i64::max), gap(populations));
        let (least, populations) = (most - gap, listed(populations));
        text!(
            "Districts 1 to 5 have {populations} people, so the gap is {most} - {least} = {gap}.",
            "1번부터 5번 선거구의 인구는 {populations}이므로 차이는 {most} - {least} = {gap}입니다."
        )
    },
};

pub fn listed(populations: Populations) -> String {
    populations.map(|people| people.to_string()).join(", ")
}

/// 0 for a cell that has none yet.
fn districts(&Moment { rules, input: city, state: map, .. }: &Moment<Districts>) -> Grid<usize> {
    Grid::from_fn(city.area, |at| match map.cut {
        Some(cut) if map.populations.is_some() => rules.district(&cut, at),
        Some(cut) if cut.is_on_border(at) => 5,
        _ => 0,
    })
}

fn example(side: usize, cut @ Cut { x, y, d1, d2 }: Cut) -> Panel {
    let area = Area::from_one(side, side);
    let mut tiles = Tiles::new(Layout::Board, area, |at| {
        let district = Districts::RIGHT.district(&cut, at);
        Cell::new(district).painted(PAINTS[district - 1])
    });
    tiles.mark(Role::Active, area.positions().filter(|&at| cut.is_on_border(at)));
    Panel::new("districts", Text::neutral(format!("x = {x}, y = {y}, d1 = {d1}, d2 = {d2}")), tiles)
        .key(Key::Role(Role::Active), text!("the border", "경계선"))
}

impl Story for Districts {
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const FAMILIES: &[Family<Self>] = mistakes::FAMILIES;

    fn opening(moment: &Moment<Self>) -> Text {
        let people: i64 = moment.input.cells.iter().sum();
        text!(
            "The city's {people} people are to be shared among five districts.",
            "도시의 인구 {people}명을 다섯 선거구로 나눕니다."
        )
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let (city, districts, populations) = (moment.input, districts(moment), moment.state.populations);
        let paint = |at| districts[at].checked_sub(1).map(|index: usize| PAINTS[index]);
        let tiles = Tiles::new(Layout::Board, city.area, |at| Cell::new(city[at]).painted(paint(at)));
        let mut map = Panel::new("board", Text::new("City", "도시"), tiles);
        let or_blank = |value: Option<i64>| value.map_or("-".to_owned(), |value| value.to_string());
        let mut variables = vec![Variable::new("gap", Text::new("gap", "인구 차이"), or_blank(populations.map(gap)))];
        for (index, id) in ["first", "second", "third", "fourth", "fifth"].into_iter().enumerate() {
            let number = index + 1;
            let name = text!("district {number}", "{number}번 선거구");
            variables.push(Variable::new(id, name.clone(), or_blank(populations.map(|all| all[index]))));
            map = map.key(Key::Cell(PAINTS[index]), name);
        }
        Scene { variables, panels: vec![map] }
    }

    fn state(moment: &Moment<Self>) -> Value {
        let cut = moment.state.cut;
        json!({
            "row": cut.map(|cut| cut.x),
            "column": cut.map(|cut| cut.y),
            "d1": cut.map(|cut| cut.d1),
            "d2": cut.map(|cut| cut.d2),
            "districts": districts(moment),
            "populations": moment.state.populations.unwrap_or_default(),
        })
    }

    fn compact(moment: &Moment<Self>) -> String {
        spaced(moment.state.populations.unwrap_or_default())
    }

    fn figures() -> Vec<Vec<Panel>> {
        vec![vec![example(8, Cut { x: 2, y: 4, d1: 2, d2: 3 }), example(8, Cut { x: 2, y: 6, d1: 4, d2: 1 })]]
    }
}
