//! The sentences and scenes of fireballs.

use super::{Ball, Fireballs, Split, total_mass};
use crate::kit::*;

pub static FLY: Phase<Fireballs> = Phase {
    id: "fly",
    name: Text::new("Fly", "이동"),
    tell: |moment| match (moment.state.len(), crowded(moment.state).count()) {
        (0, _) => text!("No fireball is there to fly.", "이동할 파이어볼이 없습니다."),
        (_, 0) => text!(
            "Each fireball flies by its speed, and none meet.",
            "파이어볼이 속력만큼 이동합니다. 같은 칸에 모인 파이어볼은 없습니다."
        ),
        (_, cells) => text!(
            "Each fireball flies by its speed, and some meet on {cells}.",
            "파이어볼이 속력만큼 이동하고, {cells}에서 서로 만납니다.",
            cells = counted(cells, ["cell", "cells"], ["칸", "곳"])
        ),
    },
};

pub static SPLIT: Phase<Fireballs> = Phase {
    id: "split",
    name: Text::new("Merge and split", "합치고 나누기"),
    tell: |moment| {
        let splits = moment.events.iter().map(|split| tell_split(split, moment.rules));
        the_first_few(splits).unwrap_or(text!("Nothing merges.", "합쳐지는 파이어볼이 없습니다."))
    },
};

fn tell_split(&Split { count, at, part: Ball { mass, speed, way, .. } }: &Split, rules: &Fireballs) -> Text {
    if mass < rules.least_mass {
        return text!(
            "The {count} fireballs on {at} merge, and their parts have mass 0 and vanish.",
            "{at}의 파이어볼 {count}개가 합쳐지고, 나누면 질량이 0이어서 소멸합니다."
        );
    }
    let ways = if way.is_diagonal() { "1, 3, 5, 7" } else { "0, 2, 4, 6" };
    text!(
        "The {count} fireballs on {at} become four of mass {mass} and speed {speed}, heading {ways}.",
        "{at}의 파이어볼 {count}개가 합쳐진 뒤 질량 {mass}, 속력 {speed}, 방향 {ways}인 네 개로 나뉩니다."
    )
}

/// The balls must be in reading order.
fn crowded(balls: &[Ball]) -> impl Iterator<Item = Pos> {
    balls.chunk_by(|one, other| one.at == other.at).filter(|met| met.len() > 1).map(|met| met[0].at)
}

impl Story for Fireballs {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const FAMILIES: &[Family<Self>] = super::mistakes::FAMILIES;

    fn opening(moment: &Moment<Self>) -> Text {
        let balls = counted(moment.state.len(), ["fireball", "fireballs"], ["파이어볼", "개"]);
        text!("The grid holds {balls}.", "격자에 {balls}가 있습니다.", balls = balls)
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let (balls, mut tiles) = (moment.state, Tiles::new(Layout::Board, moment.input.grid, |_| Cell::default()));
        for ball in balls {
            tiles[ball.at].pieces.push(Piece::new(Paint::Orange, ball.mass).detail(ball.speed).heading(ball.way));
        }
        if moment.is_in(&FLY) {
            tiles.mark(Role::Changed, crowded(balls));
        }
        tiles.mark(Role::Changed, moment.events.iter().map(|split| split.at));
        let grid = Panel::new("board", Text::new("Grid", "격자"), tiles)
            .key(Key::Piece(Paint::Orange), Text::new("mass, speed and direction", "질량, 속력, 방향"))
            .key(Key::Role(Role::Changed), Text::new("where they met", "만난 칸"));
        let variables = vec![
            Variable::new("mass", Text::new("total mass", "질량의 합"), total_mass(balls)),
            Variable::new("count", Text::new("fireballs", "파이어볼 수"), balls.len()),
        ];
        Scene { variables, panels: vec![grid] }
    }

    fn state(moment: &Moment<Self>) -> Value {
        let mut balls = moment.state.clone();
        balls.sort_by_key(|ball| (ball.at, ball.way as u8, ball.mass, ball.speed));
        let object = |Ball { at, mass, speed, way }: &Ball| json!({"row": at.row, "column": at.column, "mass": mass, "speed": speed, "direction": *way as u8});
        json!({"fireballs": balls.iter().map(object).collect::<Value>(), "mass": total_mass(&balls)})
    }

    fn compact(moment: &Moment<Self>) -> String {
        format!("{} {}", moment.state.len(), total_mass(moment.state))
    }

    fn figures() -> Vec<Vec<Panel>> {
        let (middle, area) = (Pos::new(1, 1), Area::from_zero(3, 3));
        let mut rose = Tiles::new(Layout::Net, area, |_| Cell::default());
        Way8::ALL.into_iter().for_each(|way| rose[middle.next(way)] = Cell::new(way as u8));
        vec![vec![Panel::new("directions", Text::new("Directions", "방향"), rose)]]
    }
}
