//! The sentences and scenes of both gear problems.

use std::ops::Range;

use super::gear::{Gear, Side, Spin};
use super::rules::{Gears, Turn};
use super::{GEARS, Kind};
use crate::kit::*;
use crate::scene::{Body, Ring, Rings, window};

/// A caption sums up a longer run of turning gears.
const MOST_NAMED: usize = 3;

pub static COMMAND: Phase<Gears> =
    Phase { id: "command", name: Text::new("Command", "명령"), tell: |moment| moment.tell() };

impl Moment<'_, Gears> {
    fn turn_of(&self, gear: usize) -> Option<Turn> {
        self.state.turns.binary_search_by_key(&gear, |turn| turn.gear).ok().map(|at| self.state.turns[at])
    }

    fn teeth_turned(&self, gear: usize) -> i8 {
        self.turn_of(gear).map_or(0, |turn| turn.spin as i8)
    }

    fn driver(&self) -> usize {
        self.action.map_or(0, |command| command.gear)
    }

    /// All gears of an official input; otherwise that many around the named one.
    fn visible(&self) -> Range<usize> {
        window(self.driver(), GEARS.most as usize, self.state.gears.len())
    }

    /// The gears on one side that turned in an unbroken run, and the one that ended it.
    fn reach(&self, side: Side) -> (Vec<usize>, Option<usize>) {
        let outward = || side.beyond(self.driver(), self.state.gears.len());
        let turning: Vec<_> = outward().take_while(|&gear| self.turn_of(gear).is_some()).collect();
        let still = outward().nth(turning.len());
        (turning, still)
    }

    fn motion(&self, gear: usize) -> Text {
        match self.turn_of(gear).map(|turn| turn.spin) {
            Some(Spin::Clockwise) => Text::new("turns clockwise", "시계 방향으로 회전합니다"),
            Some(Spin::CounterClockwise) => Text::new("turns counter-clockwise", "반시계 방향으로 회전합니다"),
            None => Text::new("stays", "회전하지 않습니다"),
        }
    }

    /// What a gear did, and the poles between it and the gear nearer the named one.
    fn contact(&self, gear: usize, side: Side) -> Text {
        let inner = if side == Side::Left { gear + 1 } else { gear - 1 };
        let before = |gear| self.turn_of(gear).map_or(self.state.gears[gear], |turn| turn.before);
        let compared =
            self.turn_of(inner).map_or(before(inner), |turn| (self.rules.compared)(turn, inner == self.driver()));
        let (own, other) = (before(gear).pole((!side).tooth()), compared.pole(side.tooth()));
        let (number, inner) = (gear + 1, inner + 1);
        let poles = if own == other { Text::new("the same", "같고") } else { Text::new("different", "다르고") };
        text!(
            "Gear {number} {motion}: its {own} touched gear {inner}'s {other} ({poles}).",
            "{number}번의 {own}극은 맞닿아 있던 {inner}번의 {other}극과 {poles}, {number}번은 {motion}.",
            motion = self.motion(gear),
            poles = poles
        )
    }

    fn tell(&self) -> Text {
        let command = self.action.expect("a step has a command");
        let (number, direction) = (command.gear + 1, command.spin as i8);
        let mut sentences = vec![text!(
            "On the command \"{number} {direction}\", gear {number} {motion}.",
            "명령 \"{number} {direction}\": {number}번 톱니바퀴가 {motion}.",
            motion = self.motion(command.gear)
        )];
        let mut untold = self.state.turns.iter().filter(|turn| turn.gear != command.gear).count();
        for side in [Side::Left, Side::Right] {
            let (turning, still) = self.reach(side);
            untold -= turning.len();
            if turning.len() > MOST_NAMED {
                let (near, far) = (turning[0] + 1, turning[turning.len() - 1] + 1);
                sentences.push(text!(
                    "The turn passes through gears {near} to {far}, reversing at each.",
                    "회전이 {near}번부터 {far}번까지 방향을 번갈아 바꾸며 전파됩니다."
                ));
            } else {
                sentences.extend(turning.iter().map(|&gear| self.contact(gear, side)));
            }
            sentences.extend(still.map(|gear| self.contact(gear, side)));
        }
        if untold > 0 {
            sentences.push(text!(
                "Gears that turn beyond a still one: {untold}.",
                "멈춘 톱니바퀴 너머에서도 {untold}개가 회전합니다."
            ));
        }
        Text::join(&sentences, " ")
    }

    fn panel(&self) -> Panel {
        let (visible, length) = (self.visible(), self.state.gears.len());
        let stops = [Side::Left, Side::Right].map(|side| self.action.and_then(|_| self.reach(side).1));
        let shown = |index: usize| {
            let (gear, turned) = (self.state.gears[index], self.teeth_turned(index));
            let role = match self.action {
                Some(command) if command.gear == index => Some(Role::Active),
                _ if turned != 0 => Some(Role::Changed),
                _ => stops.contains(&Some(index)).then_some(Role::Blocked),
            };
            Ring { turned, role, ..ring(gear, self.state.gears.get(index + 1)) }
        };
        let title = if visible.len() == length {
            Text::new("Gears", "톱니바퀴")
        } else {
            let (first, last) = (visible.start + 1, visible.end);
            text!("Gears {first} to {last}, of {length}", "톱니바퀴 {length}개 가운데 {first}~{last}번")
        };
        let legend = vec![
            (Key::Role(Role::Active), Text::new("named", "선택")),
            (Key::Role(Role::Changed), Text::new("driven", "함께 회전")),
            (Key::Role(Role::Blocked), Text::new("stayed", "회전 안 함")),
        ];
        let (first, focus) = (visible.start + 1, self.driver() - visible.start);
        let rings = Rings { first, focus, alphabet: "NS", rings: visible.map(shown).collect() };
        Panel { id: "gears", title, legend, body: Body::Rings(rings) }
    }

    fn score(&self) -> String {
        (self.rules.score)(self.input.kind, &self.state.gears)
    }
}

fn ring(gear: Gear, next: Option<&Gear>) -> Ring {
    let (marks, meshes) =
        ((0..8).map(|tooth| gear.pole(tooth)).collect(), next.map(|&next| gear.meshes(Side::Right, next)));
    Ring { marks, value: gear.to_string(), turned: 0, meshes, role: None }
}

impl Story for Gears {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;

    fn opening(_: &Moment<Self>) -> Text {
        text!("No gear has turned yet.", "아직 회전한 톱니바퀴가 없습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let label = match moment.input.kind {
            Kind::Four => Text::new("score", "점수"),
            Kind::Chain => Text::new("S at 12 o'clock", "12시 방향이 S극"),
        };
        let variables = vec![
            Variable::new("score", label, moment.score()),
            Variable::new("turned", Text::new("gears turned", "회전한 톱니바퀴"), moment.state.turns.len()),
        ];
        Scene { variables, panels: vec![moment.panel()] }
    }

    fn state(moment: &Moment<Self>) -> Value {
        json!({
            "command": moment.action.map(|command| json!({"gear": command.gear + 1, "direction": command.spin as i8})),
            "first_gear": moment.visible().start + 1,
            "gears": moment.state.gears[moment.visible()].iter().map(Gear::to_string).collect::<Vec<_>>(),
            "turns": moment.visible().map(|gear| moment.teeth_turned(gear)).collect::<Vec<_>>(),
            "score": moment.score(),
        })
    }

    fn compact(moment: &Moment<Self>) -> String {
        spaced(&moment.state.gears[moment.visible()])
    }

    fn figures() -> Vec<Vec<Panel>> {
        let numbered = Ring { marks: "01234567".to_owned(), ..ring(Gear(0), None) };
        let rings = Rings { first: 1, focus: 0, alphabet: "", rings: vec![numbered; 2] };
        vec![vec![Panel::new(
            "gears",
            text!("The teeth of gears 1 and 2", "1번과 2번 톱니바퀴의 톱니 번호"),
            Body::Rings(rings),
        )]]
    }
}
