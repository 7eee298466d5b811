//! The sentences and scenes of teams.

use super::{Split, Team, Teams};
use crate::kit::*;

const START: Paint = Paint::Blue;
const LINK: Paint = Paint::Orange;

pub static PICK: Phase<Teams> = Phase {
    id: "pick",
    name: Text::new("Pick for Start", "스타트 팀 뽑기"),
    tell: |&Moment { rules, input, state: split, action, events, .. }| {
        let (person, [gained, lost]) = (action.expect("a step has a pick") + 1, events[0]);
        let picked = text!(
            "Person {person} moves to Start, which gains {gained}, while Link loses {lost}.",
            "{person}번 사람을 스타트 팀으로 옮깁니다. 스타트 팀의 능력치는 {gained}만큼 늘어나고, 링크 팀의 능력치는 {lost}만큼 줄어듭니다."
        );
        if rules.score(input, split).is_none() {
            return picked;
        }
        let ([start, link], gap) = (split.strengths, rules.gap_of(split));
        let outcome = text!(
            "The strengths are {start} and {link}, so the gap is {gap}.",
            "두 팀의 능력치는 {start}, {link}이므로 차이는 {gap}입니다."
        );
        Text::join(&[picked, outcome], " ")
    },
};

/// As the statement numbers them.
pub fn numbers(team: Team) -> Vec<usize> {
    members(team).map(|person| person + 1).collect()
}

impl Story for Teams {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;

    fn opening(moment: &Moment<Self>) -> Text {
        let people = moment.input.rows;
        text!(
            "Of the {people} people, those who are not picked for Start will play for Link.",
            "{people}명 가운데 스타트 팀에 뽑히지 않은 사람이 링크 팀이 됩니다."
        )
    }

    fn scene(&Moment { rules, input: table, state: split, .. }: &Moment<Self>) -> Scene {
        let colour = |number: i64| if split.start >> (number - 1) & 1 == 1 { START } else { LINK };
        let tiles = Tiles::new(Layout::Board, table.area, |at| match (colour(at.row), colour(at.column)) {
            (own, _) if at.row == at.column => Cell { pieces: vec![Piece::new(own, at.row)], ..Cell::default() },
            (one, other) => Cell::new(table[at]).painted((one == other).then_some(one)),
        });
        let table = Panel::new("table", Text::new("The table S", "능력치 표 S"), tiles)
            .key(Key::Piece(START), text!("in Start", "스타트 팀"))
            .key(Key::Piece(LINK), text!("in Link", "링크 팀"))
            .key(Key::Cell(START), text!("a pair within Start", "스타트 팀 안의 쌍"))
            .key(Key::Cell(LINK), text!("a pair within Link", "링크 팀 안의 쌍"));
        let variables = vec![
            Variable::new("gap", Text::new("gap", "차이"), rules.gap_of(split)),
            Variable::new("start", Text::new("Start", "스타트 팀"), split.strengths[0]),
            Variable::new("link", Text::new("Link", "링크 팀"), split.strengths[1]),
        ];
        Scene { variables, panels: vec![table] }
    }

    fn state(moment: &Moment<Self>) -> Value {
        let Split { start, link, strengths } = *moment.state;
        json!({"start": numbers(start), "link": numbers(link), "strengths": strengths})
    }

    fn compact(moment: &Moment<Self>) -> String {
        spaced(moment.state.strengths)
    }
}
