//! A walk under the readable rules, told step by step.

use std::cmp::Ordering;

use serde_json::{Value, json};

use super::region::Regions;
use super::rules::{Move, Right, Rules, Walker};
use super::{Walk, fast};
use crate::mechanics::pictures::{board_panel, die_panels, die_piece};
use crate::problems::Run;
use crate::scene::{Role, Scene, Variable};
use crate::text::{Text, text};

pub struct WalkRun<'a> {
    walk: &'a Walk,
    mistake: Option<&'static dyn Rules>,
    regions: Regions<'a>,
    step: u64,
    walker: Walker,
    last: Option<Move>,
}

impl<'a> WalkRun<'a> {
    pub fn new(walk: &'a Walk, mistake: Option<&'static dyn Rules>) -> Self {
        let regions = Regions::new(&walk.board, mistake.is_none());
        Self { walk, mistake, regions, step: 0, walker: Walker::START, last: None }
    }

    fn caption(&self) -> Text {
        let Walker { at, heading, die, .. } = self.walker;
        let Some(last) = &self.last else {
            return text!("The die stands on {at}, heading east.", "주사위는 {at}에서 동쪽을 향하고 있습니다.");
        };
        let roll = if last.bounced {
            text!(
                "A wall is ahead, so the die reverses and rolls {way} to {at}.",
                "앞이 벽이므로 방향을 반대로 바꿔 {way}으로 굴러 {at}에 갑니다.",
                way = last.rolled.name()
            )
        } else {
            text!("The die rolls {way} to {at}.", "주사위가 {way}으로 굴러 {at}에 갑니다.", way = last.rolled.name())
        };
        let (cell, size, points) = (self.walk.board[at], last.region.size, last.points);
        let scoring = text!(
            "This region of {cell}s has size {size}, and scores {cell} x {size} = {points}.",
            "수가 {cell}인 이 영역은 {size}칸이므로 {cell} x {size} = {points}점을 얻습니다."
        );
        let shown = die.face(last.compared);
        let relation = match shown.cmp(&cell) {
            Ordering::Greater => text!("is greater than the cell ({cell})", "칸의 수({cell})보다 크므로"),
            Ordering::Less => text!("is less than the cell ({cell})", "칸의 수({cell})보다 작으므로"),
            Ordering::Equal => text!("equals the cell ({cell})", "칸의 수({cell})와 같으므로"),
        };
        let turn = match last.turn {
            0 => Text::new("stays", "그대로"),
            1 => Text::new("turns clockwise, to", "시계 방향으로 돌아"),
            _ => Text::new("turns counter-clockwise, to", "반시계 방향으로 돌아"),
        };
        let steering = text!(
            "The {face} ({shown}) {relation}, so the heading {turn} {heading}.",
            "{face}({shown})이 {relation} {turn} {heading}을 향합니다.",
            face = last.compared.name(),
            relation = relation,
            turn = turn,
            heading = heading.name(),
        );
        Text::join(&[roll, scoring, steering], " ")
    }
}

impl Run for WalkRun<'_> {
    fn step(&self) -> u64 {
        self.step
    }

    fn advance(&mut self) -> bool {
        if self.step == self.walk.moves {
            return false;
        }
        let rules = self.mistake.unwrap_or(&Right);
        self.last = Some(rules.make_move(&self.walk.board, &mut self.walker, &mut self.regions));
        self.step += 1;
        true
    }

    fn seek(&mut self, step: u64) {
        let step = step.min(self.walk.moves);
        if self.mistake.is_none() && step > self.step + 1 {
            // The last move is left to the rules, which can tell about it.
            self.step = step - 1;
            self.walker = fast::walk(&self.walk.board, self.step);
        }
        while self.step < step {
            self.advance();
        }
    }

    fn result(&self) -> Option<String> {
        Some(self.walker.score.to_string())
    }

    fn scene(&self) -> Scene {
        let Walker { at, heading, die, score } = self.walker;
        let (board, last) = (&self.walk.board, self.last.as_ref());
        let wall = last.filter(|last| last.bounced).map(|last| last.rolled.reversed());
        let legend = (Role::Counted, Text::new("the scored region", "점수를 얻은 영역"));
        let is_scored = |cell| last.is_some_and(|last| last.region.contains(board, cell));
        let mut panels = vec![board_panel(board, die_piece(at, Some(heading), wall), legend, is_scored)];
        panels.extend(die_panels(die, last.map(|last| last.rolled), Some(Role::Active)));
        let points = last.map_or(0, |last| last.points);
        let variables = vec![
            Variable { id: "score", label: Text::new("score", "점수"), value: Text::neutral(score) },
            Variable { id: "points", label: Text::new("this move", "이번 점수"), value: Text::neutral(points) },
            Variable { id: "heading", label: Text::new("heading", "방향"), value: heading.name() },
        ];
        Scene { caption: self.caption(), variables, panels }
    }

    fn state(&self) -> Value {
        let Walker { at, heading, die, score } = self.walker;
        let last = self.last.as_ref();
        json!({
            "row": at.row,
            "column": at.column,
            "heading": heading.compass(),
            "die": die,
            "cell": self.walk.board[at],
            "bounced": last.is_some_and(|last| last.bounced),
            "region_size": last.map_or(0, |last| last.region.size),
            "points": last.map_or(0, |last| last.points),
            "score": score.to_string(),
        })
    }

    fn compact(&self) -> String {
        let Walker { at, heading, die, score } = self.walker;
        format!("{} {} {} {} {score}", at.row, at.column, heading.letter(), die.bottom)
    }
}
