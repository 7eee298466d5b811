//! The sentences and scenes of gun-fights.

use super::rules::{Event, Fight, Ground, GunFights, Player};
use super::state;
use crate::kit::*;

pub static MOVE: Phase<GunFights> = Phase {
    id: "move",
    name: Text::new("Move", "이동"),
    tell: |&Moment { state: ground, events, .. }| tell_all(ground, events),
};

pub static FIGHT: Phase<GunFights> = Phase {
    id: "fight",
    name: Text::new("Fight", "싸움"),
    tell: |&Moment { state: ground, events, .. }| tell_all(ground, events),
};

fn tell_all(ground: &Ground, events: &[Event]) -> Text {
    let tell = |event: &Event| match *event {
        Event::Stepped { player, .. } => {
            let number = player + 1;
            let at = ground.players[player].at;
            text!(
                "Player {number} steps to {at} with {gun}.",
                "{number}번이 {at} 칸으로 갑니다({gun}).",
                gun = gun_of(&ground.players[player])
            )
        }
        Event::Fought(Fight { winner, loser, .. }, [high, low]) => {
            let gun = gun_of(&ground.players[winner]);
            let [winner, loser] = [winner + 1, loser + 1];
            let gain = high - low;
            text!(
                "Player {winner} beats player {loser} by {high} to {low}, gains {gain}, and then has {gun}.",
                "{winner}번이 {loser}번을 {high} 대 {low}의 차이로 이겨 {gain}포인트를 얻습니다({gun}).",
                gun = gun
            )
        }
    };
    Text::join(&events.iter().map(tell).collect::<Vec<_>>(), " ")
}

fn gun_of(player: &Player) -> Text {
    match player.gun {
        0 => text!("no gun", "총 없음"),
        power => text!("a gun of {power}", "든 총 {power}"),
    }
}

/// One row for each player.
fn table(players: &[Player]) -> Tiles {
    let names = [text!("player", "번호"), text!("ability", "능력치"), text!("gun", "총"), text!("points", "포인트")];
    Tiles::new(Layout::Net, Area::from_zero(players.len(), names.len()), |at| {
        let Player { ability, gun, points, .. } = players[at.row as usize];
        Cell::new([at.row + 1, ability, gun, points][at.column as usize]).named(names[at.column as usize].clone())
    })
}

impl Story for GunFights {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(_: &Moment<Self>) -> Text {
        text!("Nobody has a gun yet.", "아직 아무도 총을 들고 있지 않습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { state: ground, events, .. } = *moment;
        let pile = |at| {
            let guns: &Vec<i64> = &ground.guns[at];
            let Some(best) = guns.iter().max() else { return Cell::default() };
            Cell::new(format!("{best}{}", if guns.len() > 1 { "+" } else { "" })).painted(Paint::Yellow)
        };
        let mut tiles = Tiles::new(Layout::Board, ground.guns.area, pile);
        for (number, player) in (1..).zip(&ground.players) {
            tiles.put(player.at, Piece::new(Paint::Blue, number).heading(player.way));
        }
        for event in events {
            match *event {
                Event::Stepped { player, from } => {
                    let paint = if moment.is_in(&FIGHT) { Paint::Red } else { Paint::Grey };
                    tiles.route(paint, &[from, ground.players[player].at]);
                }
                Event::Fought(fight, _) => tiles.mark(Role::Active, [ground.players[fight.winner].at]),
            }
        }
        let board = Panel::new("board", text!("Grid", "격자"), tiles)
            .key(Key::Piece(Paint::Blue), text!("a player", "플레이어"))
            .key(Key::Cell(Paint::Yellow), text!("the best gun there, with + for more", "가장 센 총. +는 총이 더 있음"))
            .key(Key::Arrow(Paint::Red), text!("the loser's step", "진 플레이어의 이동"))
            .key(Key::Role(Role::Active), text!("the winner", "이긴 플레이어"));
        let points = spaced(ground.players.iter().map(|player| player.points));
        Scene {
            variables: vec![Variable::new("points", text!("points", "포인트"), points)],
            panels: vec![board, Panel::new("players", text!("Players", "플레이어"), table(&ground.players))],
        }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("3 3 1\n0 0 0\n0 0 0\n0 5 0\n2 1 1 1\n2 2 0 9\n2 3 0 4\n");
        vec![vec![
            run.start(text!("Before player 1 meets 2 (5 is a gun)", "1번이 2번과 만나기 전(5는 총)")),
            run.after(1, &FIGHT, text!("Player 1 has lost, and turned right", "1번이 져서 오른쪽으로 회전한 뒤")),
        ]]
    }
}
