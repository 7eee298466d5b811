//! The sentences and scenes of ladder.

use super::{Input, Ladder, Rungs};
use crate::kit::*;

pub static ADD: Phase<Ladder> = Phase {
    id: "add",
    name: Text::new("Add a rung", "가로선 추가"),
    tell: |moment| {
        let Pos { row: level, column: left } = moment.action.expect("a step has a rung");
        let right = left + 1;
        text!(
            "A new rung on level {level} joins lines {left} and {right}. {ends}",
            "높이 {level}에서 {left}번과 {right}번 세로선을 잇습니다. {ends}",
            ends = tell_ends(moment)
        )
    },
};

/// The line on which each walker ends, from 1.
fn ends(&Moment { rules, input, state, .. }: &Moment<Ladder>) -> Vec<usize> {
    let (walkers, mut ends) = (state.rungs.walked((rules.levels)(input)), vec![0; input.lines]);
    (0..input.lines).for_each(|line| ends[walkers[line] as usize] = line + 1);
    ends
}

fn tell_ends(moment: &Moment<Ladder>) -> Text {
    let ends = ends(moment);
    if ends.is_sorted() {
        return text!("Every walker ends on its own line.", "모두 자기 세로선에 도착합니다.");
    }
    let (lines, ends) = (ends.len(), ends.iter().map(usize::to_string).collect::<Vec<_>>().join(", "));
    text!(
        "Walkers 1 to {lines} end on lines {ends}.",
        "1번부터 {lines}번까지의 참가자가 차례로 {ends}번 세로선에 도착합니다."
    )
}

/// The walkers stand above the first level, and again where they end, below the last.
fn drawing(input: &Input, rungs: &Rungs, levels: usize) -> Tiles {
    let depth = levels.max(input.levels);
    let (area, foot) = (Area { rows: depth + 2, columns: input.lines, first: Pos::new(0, 1) }, depth as i64 + 1);
    let mut tiles = Tiles::new(Layout::Points, area, |_| Cell::default());
    for (line, walker) in (1..=input.lines as i64).zip(rungs.walked(levels)) {
        tiles.trace(Paint::Blue, (0..=foot).map(|level| Pos::new(level, line)));
        let walker = i64::from(walker) + 1;
        tiles[Pos::new(0, line)].pieces.push(Piece::new(Paint::Grey, line));
        tiles[Pos::new(foot, line)]
            .pieces
            .push(Piece::new(if walker == line { Paint::Green } else { Paint::Red }, walker));
    }
    for at in Area::from_one(depth, input.lines - 1).positions().filter(|&at| rungs.has(at)) {
        tiles.trace(if input.rungs.has(at) { Paint::Blue } else { Paint::Orange }, [at, at.next(Way4::East)]);
    }
    tiles
}

impl Story for Ladder {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;

    fn opening(moment: &Moment<Self>) -> Text {
        text!("Nothing is added yet. {ends}", "아직 추가한 가로선이 없습니다. {ends}", ends = tell_ends(moment))
    }

    fn scene(&Moment { rules, input, state, .. }: &Moment<Self>) -> Scene {
        let ladder =
            Panel::new("board", Text::new("Ladder", "사다리"), drawing(input, &state.rungs, (rules.levels)(input)))
                .key(Key::Path(Paint::Orange), text!("a new rung", "추가한 가로선"))
                .key(Key::Piece(Paint::Green), text!("ends on its own line", "자기 세로선에 도착"))
                .key(Key::Piece(Paint::Red), text!("ends on another", "다른 세로선에 도착"));
        let added = Variable::new("added", Text::new("rungs added", "추가한 가로선"), state.added);
        Scene { variables: vec![added], panels: vec![ladder] }
    }

    fn state(moment: &Moment<Self>) -> Value {
        let places = Area::from_one(moment.input.levels, moment.input.lines - 1);
        let rungs = Grid::from_fn(places, |at| u8::from(moment.state.rungs.has(at)));
        json!({"rungs": rungs, "added": moment.state.added, "ends": ends(moment)})
    }

    fn compact(moment: &Moment<Self>) -> String {
        format!("{} {}", moment.state.added, spaced(ends(moment)))
    }

    fn figures() -> Vec<Vec<Panel>> {
        let mut rungs = Rungs::default();
        [(1, 1), (1, 3), (2, 2)].into_iter().for_each(|(level, line)| rungs.add(Pos::new(level, line)));
        let tiles = drawing(&Input { lines: 4, levels: 4, rungs, rung_count: 3 }, &rungs, 4);
        vec![vec![Panel::new("board", Text::new("The ladder of example 1", "예제 1의 사다리"), tiles)]]
    }
}
