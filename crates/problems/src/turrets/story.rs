//! The sentences and scenes of turrets.

use super::rules::{Battle, Duel, Event, Turrets, standing};
use super::state;
use crate::kit::*;

pub static CHOOSE: Phase<Turrets> = Phase {
    id: "choose",
    name: Text::new("Choose", "공격자 선정"),
    tell: |&Moment { state: battle, .. }| {
        let Duel { attacker, target } = battle.duel.expect("both are chosen");
        let power = battle.power[attacker];
        let targets_power = battle.power[target];
        text!(
            "The attacker is on {attacker}, and its power rises to {power}. The target is on {target}, with {targets_power}.",
            "공격자는 {attacker}의 포탑이고, 공격력이 올라 이제 {power}입니다. 공격 대상은 공격력이 {targets_power}인 {target}의 포탑입니다."
        )
    },
};

pub static ATTACK: Phase<Turrets> = Phase {
    id: "attack",
    name: Text::new("Attack", "공격"),
    tell: |&Moment { state: battle, events, .. }| {
        let weapon = match events.first() {
            Some(Event::Laser(route)) => {
                text!(
                    "The laser goes {length}.",
                    "레이저가 {length}을 갑니다.",
                    length = cells_counted(route.len() - 1)
                )
            }
            _ => text!("The laser finds no route, so a shell is fired.", "레이저 경로가 없어 포탄을 던집니다."),
        };
        let hits = the_first_few(events.iter().filter_map(|event| tell_hit(battle, event)));
        Text::join(&[weapon, hits.unwrap_or_default()], " ")
    },
};

fn tell_hit(battle: &Battle, event: &Event) -> Option<Text> {
    let &Event::Hit { at, damage } = event else { return None };
    Some(match battle.power[at] {
        0 => text!("{at} takes {damage} and breaks.", "{at}의 포탑은 {damage}의 피해를 입고 부서집니다."),
        left => text!("{at} takes {damage} and has {left}.", "{at}의 포탑은 {damage}의 피해를 입어 이제 {left}입니다."),
    })
}

pub static REPAIR: Phase<Turrets> = Phase {
    id: "repair",
    name: Text::new("Repair", "정비"),
    tell: |&Moment { events, .. }| match events.len() {
        0 => text!("No turret is repaired.", "정비하는 포탑이 없습니다."),
        count => text!(
            "Repairs add 1 to {turrets}.",
            "{turrets}의 공격력이 1씩 오릅니다.",
            turrets = counted(count, ["turret", "turrets"], ["포탑", "개"])
        ),
    },
};

impl Story for Turrets {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(moment: &Moment<Self>) -> Text {
        let count = standing(moment.rules, moment.state).count();
        text!("{count} turrets stand.", "부서지지 않은 포탑은 {count}개입니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { state: battle, events, .. } = *moment;
        let turret = |at| match battle.power[at] {
            0 => Cell::default().painted(Paint::Grey),
            power => Cell::new(power),
        };
        let mut tiles = Tiles::new(Layout::Board, battle.power.area, turret);
        if let Some(duel) = battle.duel.filter(|_| !moment.is_in(&REPAIR)) {
            for (at, paint) in [(duel.attacker, Paint::Blue), (duel.target, Paint::Red)] {
                tiles[at] = Cell::new(battle.power[at]).painted(paint);
            }
        }
        for event in events {
            match event {
                Event::Laser(route) => tiles.route(Paint::Red, route),
                Event::Shell => {}
                Event::Hit { at, .. } => tiles.mark(Role::Counted, [*at]),
                Event::Repaired(at) => tiles[*at].paint = Some(Paint::Green),
            }
        }
        let powers = Panel::new("board", text!("Power", "공격력"), tiles)
            .key(Key::Cell(Paint::Blue), text!("the attacker", "공격자"))
            .key(Key::Cell(Paint::Red), text!("the target", "공격 대상"))
            .key(Key::Arrow(Paint::Red), text!("the laser", "레이저"))
            .key(Key::Role(Role::Counted), text!("hit", "피해를 입은 포탑"))
            .key(Key::Cell(Paint::Green), text!("repaired", "정비한 포탑"))
            .key(Key::Cell(Paint::Grey), text!("broken", "부서진 포탑"));
        let times = Tiles::new(Layout::Board, battle.power.area, |at| Cell::amount(battle.last_attack[at]));
        let times = Panel::new("times", text!("Last attack", "마지막으로 공격한 턴"), times);
        Scene { variables: moment.variables(&[state::GREATEST]), panels: vec![powers, times] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let laser = Stills::of("4 4 1\n0 0 0 0\n20 20 0 2\n20 20 0 20\n0 50 0 0\n");
        let shell = Stills::of("4 4 1\n50 0 0 20\n0 2 0 0\n0 0 20 0\n0 20 0 20\n");
        vec![vec![
            laser.after(1, &ATTACK, text!("A laser with P = 10", "P = 10인 레이저")),
            shell.after(1, &ATTACK, text!("A shell with P = 10", "P = 10인 포탄")),
        ]]
    }
}
