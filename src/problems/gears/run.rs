//! Commands under the readable rules, told step by step.

use std::ops::Range;

use serde_json::{Value, json};

use super::gear::{Command, Gear, Side, Spin};
use super::rules::{Right, Rules, Turn};
use super::{GEARS, Kind, fast};
use crate::problems::Run;
use crate::problems::commands::Feed;
use crate::scene::{Body, Panel, Ring, Rings, Role, Scene, Variable, window};
use crate::text::{Text, text};

/// A caption sums up a longer run of turning gears.
const MOST_NAMED: usize = 3;

pub struct GearRun<'a> {
    kind: Kind,
    mistake: Option<&'static dyn Rules>,
    gears: Vec<Gear>,
    commands: Feed<'a, Command>,
    step: u64,
    command: Option<Command>,
    turns: Vec<Turn>,
}

impl<'a> GearRun<'a> {
    pub fn new(kind: Kind, mistake: Option<&'static dyn Rules>, gears: Vec<Gear>, commands: Feed<'a, Command>) -> Self {
        Self { kind, mistake, gears, commands, step: 0, command: None, turns: Vec::new() }
    }

    fn rules(&self) -> &'static dyn Rules {
        self.mistake.unwrap_or(&Right)
    }

    fn obey(&mut self, command: Command) {
        self.turns = self.rules().obey(&mut self.gears, command, &self.turns);
        self.command = Some(command);
        self.step += 1;
    }

    fn turn_of(&self, gear: usize) -> Option<Turn> {
        self.turns.binary_search_by_key(&gear, |turn| turn.gear).ok().map(|at| self.turns[at])
    }

    fn teeth_turned(&self, gear: usize) -> i8 {
        self.turn_of(gear).map_or(0, |turn| turn.spin as i8)
    }

    fn driver(&self) -> usize {
        self.command.map_or(0, |command| command.gear)
    }

    /// All gears of an official input; otherwise that many around the named one.
    fn visible(&self) -> Range<usize> {
        window(self.driver(), GEARS.official as usize, self.gears.len())
    }

    /// The gears on one side that turned in an unbroken run, and the one that ended it.
    fn reach(&self, side: Side) -> (Vec<usize>, Option<usize>) {
        let outward = || side.beyond(self.driver(), self.gears.len());
        let turning: Vec<_> = outward().take_while(|&gear| self.turn_of(gear).is_some()).collect();
        let still = outward().nth(turning.len());
        (turning, still)
    }

    fn motion(&self, gear: usize) -> Text {
        match self.turn_of(gear).map(|turn| turn.spin) {
            Some(Spin::Clockwise) => Text::new("turns clockwise", "시계 방향으로 돕니다"),
            Some(Spin::CounterClockwise) => Text::new("turns counter-clockwise", "반시계 방향으로 돕니다"),
            None => Text::new("stays", "돌지 않습니다"),
        }
    }

    /// What a gear did, and the poles between it and the gear nearer the named one.
    fn contact(&self, gear: usize, side: Side) -> Text {
        let inner = if side == Side::Left { gear + 1 } else { gear - 1 };
        let before = |gear| self.turn_of(gear).map_or(self.gears[gear], |turn| turn.before);
        let (own, other) = (before(gear).pole((!side).tooth()), before(inner).pole(side.tooth()));
        let (number, inner) = (gear + 1, inner + 1);
        let poles = if own == other { Text::new("the same", "같음") } else { Text::new("different", "다름") };
        text!(
            "Gear {number} {motion}: its {own} touched gear {inner}'s {other} ({poles}).",
            "{number}번은 {own}극으로 {inner}번의 {other}극과 닿아 있었고({poles}), {motion}.",
            motion = self.motion(gear),
            poles = poles
        )
    }

    fn caption(&self) -> Text {
        let Some(command) = self.command else {
            return text!("No gear has turned yet.", "아직 아무 톱니바퀴도 돌지 않았습니다.");
        };
        let (number, direction) = (command.gear + 1, command.spin as i8);
        let mut sentences = vec![text!(
            "On the command \"{number} {direction}\", gear {number} {motion}.",
            "명령 \"{number} {direction}\": {number}번 톱니바퀴가 {motion}.",
            motion = self.motion(command.gear)
        )];
        let mut untold = self.turns.iter().filter(|turn| turn.gear != command.gear).count();
        for side in [Side::Left, Side::Right] {
            let (turning, still) = self.reach(side);
            untold -= turning.len();
            if turning.len() > MOST_NAMED {
                let (near, far) = (turning[0] + 1, turning[turning.len() - 1] + 1);
                sentences.push(text!(
                    "The turn passes through gears {near} to {far}, reversing at each.",
                    "회전이 {near}번부터 {far}번까지 방향을 번갈아 바꾸며 전해집니다."
                ));
            } else {
                sentences.extend(turning.iter().map(|&gear| self.contact(gear, side)));
            }
            sentences.extend(still.map(|gear| self.contact(gear, side)));
        }
        if untold > 0 {
            sentences.push(text!(
                "Gears that turn beyond a still one: {untold}.",
                "멈춘 톱니바퀴 너머에서도 {untold}개가 돕니다."
            ));
        }
        Text::join(&sentences, " ")
    }

    fn panel(&self) -> Panel {
        let (visible, length) = (self.visible(), self.gears.len());
        let stops = [Side::Left, Side::Right].map(|side| self.command.and_then(|_| self.reach(side).1));
        let ring = |index: usize| {
            let (gear, turned) = (self.gears[index], self.teeth_turned(index));
            let role = match self.command {
                Some(command) if command.gear == index => Some(Role::Active),
                _ if turned != 0 => Some(Role::Changed),
                _ => stops.contains(&Some(index)).then_some(Role::Blocked),
            };
            let meshes = self.gears.get(index + 1).map(|&next| gear.meshes(Side::Right, next));
            Ring {
                marks: (0..8).map(|tooth| gear.pole(tooth)).collect(),
                value: gear.to_string(),
                turned,
                meshes,
                role,
            }
        };
        let title = if visible.len() == length {
            Text::new("Gears", "톱니바퀴")
        } else {
            text!("Gears (a window on {length})", "톱니바퀴({length}개 가운데 일부)")
        };
        let legend = vec![
            (Role::Active, Text::new("named", "지목됨")),
            (Role::Changed, Text::new("driven", "따라 돎")),
            (Role::Blocked, Text::new("stayed", "멈춤")),
        ];
        let (first, focus) = (visible.start + 1, self.driver() - visible.start);
        let rings = Rings { first, focus, alphabet: "NS", rings: visible.map(ring).collect() };
        Panel { id: "gears", title, legend, body: Body::Rings(rings) }
    }

    fn score(&self) -> String {
        self.rules().score(self.kind, &self.gears)
    }
}

impl Run for GearRun<'_> {
    fn step(&self) -> u64 {
        self.step
    }

    fn advance(&mut self) -> bool {
        self.commands.next().map(|command| self.obey(command)).is_some()
    }

    fn seek(&mut self, step: u64) {
        if self.mistake.is_some() || step <= self.step + 1 {
            while self.step < step && self.advance() {}
            return;
        }
        // The last command is held back for the rules, which can tell about it.
        let mut last = None;
        let commands = self.commands.by_ref().take(usize::try_from(step - self.step).unwrap_or(usize::MAX));
        let skipped = commands.filter_map(|command| last.replace(command)).inspect(|_| self.step += 1);
        self.gears = fast::obey_all(std::mem::take(&mut self.gears), skipped).expect("a list cannot fail");
        if let Some(command) = last {
            self.obey(command);
        }
    }

    fn result(&self) -> Option<String> {
        Some(self.score())
    }

    fn scene(&self) -> Scene {
        let label = match self.kind {
            Kind::Four => Text::new("score", "점수"),
            Kind::Chain => Text::new("S at 12 o'clock", "12시가 S극"),
        };
        let variables = vec![
            Variable { id: "score", label, value: Text::neutral(self.score()) },
            Variable {
                id: "turned",
                label: Text::new("gears turned", "돈 톱니바퀴"),
                value: Text::neutral(self.turns.len()),
            },
        ];
        Scene { caption: self.caption(), variables, panels: vec![self.panel()] }
    }

    fn state(&self) -> Value {
        json!({
            "command": self.command.map(|command| json!({"gear": command.gear + 1, "direction": command.spin as i8})),
            "first_gear": self.visible().start + 1,
            "gears": self.gears[self.visible()].iter().map(Gear::to_string).collect::<Vec<_>>(),
            "turns": self.visible().map(|gear| self.teeth_turned(gear)).collect::<Vec<_>>(),
            "score": self.score(),
        })
    }

    fn compact(&self) -> String {
        self.gears[self.visible()].iter().map(Gear::to_string).collect::<Vec<_>>().join(" ")
    }
}
