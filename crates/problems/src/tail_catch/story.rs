//! The sentences and scenes of tail-catch.

use super::rules::{Hit, TailCatch, throw};
use super::state;
use crate::kit::*;

pub static ADVANCE: Phase<TailCatch> = Phase {
    id: "advance",
    name: Text::new("Advance", "이동"),
    tell: |&Moment { state: game, .. }| {
        let heads: Vec<_> = game.teams.iter().map(|team| team.track[0].to_string()).collect();
        match heads.join(", ") {
            head if heads.len() == 1 => text!("The head is now on {head}.", "머리사람은 이제 {head}에 있습니다."),
            heads => text!("The heads are now on {heads}.", "머리사람은 이제 {heads}에 있습니다."),
        }
    },
};

pub static THROW: Phase<TailCatch> = Phase {
    id: "throw",
    name: Text::new("Throw", "공 던지기"),
    tell: |&Moment { rules, input, state: game, events, action, .. }| {
        let (start, way) = (rules.throw)(input.area, action.expect("a step is a round"));
        let score = game.score;
        let result = match events {
            [Hit { at, person, .. }] => text!(
                "hits person {person} on {at}, which makes {score}",
                "{at}의 {person}번째 사람이 맞아 점수는 {score}입니다"
            ),
            _ => text!("hits nobody", "아무도 맞지 않습니다"),
        };
        text!(
            "The ball goes {way} from {start} and {result}.",
            "{start}에서 {way}으로 던진 공에 {result}.",
            way = way.name_on_screen(),
            result = result
        )
    },
};

pub static TURN: Phase<TailCatch> = Phase {
    id: "turn",
    name: Text::new("Turn round", "방향 전환"),
    tell: |&Moment { state: game, events, .. }| {
        let head = game.teams[events[0].team].track[0];
        text!("That team's head is now on {head}.", "그 팀의 머리사람은 이제 {head}에 있습니다.")
    },
};

impl Story for TailCatch {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(moment: &Moment<Self>) -> Text {
        let teams = counted(moment.state.teams.len(), ["team", "teams"], ["팀", "개"]);
        text!("The grid has {teams}.", "격자에 {teams}가 있습니다.", teams = teams)
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { rules, input, state: game, events, action, .. } = *moment;
        let mut tiles = Tiles::new(Layout::Board, input.area, |_| Cell::default());
        for team in &game.teams {
            tiles.trace(Paint::Grey, team.track.iter().chain(&team.track[..1]).copied());
            let heading = team.track[0].way_to(team.track[team.track.len() - 1]).expect("a track is a loop");
            tiles.put(team.track[0], Piece::new(Paint::Orange, 1).heading(heading));
            for (number, &at) in (2..).zip(&team.track[1..team.people]) {
                tiles.put(at, Piece::new(Paint::Blue, number));
            }
        }
        if let Some(round) = action.filter(|_| moment.is_in(&THROW)) {
            let (start, way) = (rules.throw)(input.area, round);
            let length = events.first().map_or(input.area.rows as u64, |hit| start.distance(hit.at)) as i64;
            tiles.join(start.moved(way, -1), start, Stroke::Arrow(Paint::Red));
            tiles.arrow(Paint::Red, start, way, length);
        }
        tiles.mark(Role::Counted, events.iter().map(|hit| hit.at));
        let board = Panel::new("board", text!("Grid", "격자"), tiles)
            .key(Key::Piece(Paint::Orange), text!("a head", "머리사람"))
            .key(Key::Piece(Paint::Blue), text!("a person's number in the team", "팀에서의 순서"))
            .key(Key::Path(Paint::Grey), text!("a track", "이동 선"))
            .key(Key::Arrow(Paint::Red), text!("the ball", "공"))
            .key(Key::Role(Role::Counted), text!("hit", "공에 맞은 사람"));
        Scene { variables: moment.variables(&[state::SCORE]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let area = Area::from_one(3, 3);
        let mut tiles = Tiles::gaps(Layout::Net, Area::from_zero(5, 5));
        area.positions().for_each(|at| tiles[at] = Cell::default());
        for round in 0..4 * area.rows {
            let (start, way) = throw(area, round);
            tiles[start.moved(way, -1)] = Cell::new(round + 1).painted(Paint::Yellow);
            tiles.join(start.moved(way, -1), start, Stroke::Arrow(Paint::Red));
        }
        let run = Stills::of("4 1 1\n0 2 1 4\n0 2 0 4\n0 3 4 4\n0 0 0 0\n");
        vec![vec![
            Panel::new("rounds", text!("The rounds for N = 3", "N = 3일 때 라운드별 공의 방향"), tiles),
            run.after(1, &THROW, text!("A hit that scores 3 * 3", "3 * 3점을 얻는 경우")),
        ]]
    }
}
