//! Commands under the readable rules, told step by step.

use serde_json::{Value, json};

use super::rules::{Event, Exchange, Rules, Table, heading_of};
use crate::mechanics::board::Board;
use crate::mechanics::heading::Position;
use crate::mechanics::pictures::{board_panel, die_panels, die_piece, visible};
use crate::problems::Run;
use crate::problems::commands::Feed;
use crate::scene::{Role, Scene, Variable};
use crate::text::{Text, text};

/// How many of the printed numbers a scene shows.
const RECENT: usize = 10;

pub struct StampRun<'a> {
    rules: &'static dyn Rules,
    table: Table,
    commands: Feed<'a, u8>,
    step: u64,
    command: Option<u8>,
    event: Event,
    lines: u64,
    recent: Vec<u8>,
}

impl<'a> StampRun<'a> {
    pub fn new(rules: &'static dyn Rules, board: Board, start: Position, commands: Feed<'a, u8>) -> Self {
        let table = Table::new(board, rules.start(start));
        Self { rules, table, commands, step: 0, command: None, event: Event::default(), lines: 0, recent: Vec::new() }
    }

    fn caption(&self) -> Text {
        let (at, cell, bottom) = (self.table.at, self.table.cell(), self.table.die.bottom);
        let Some(command) = self.command else {
            return text!("The die stands on {at}, with 0 on every face.", "주사위는 {at}에 있고, 모든 면이 0입니다.");
        };
        let way = heading_of(command).name();
        let mut sentences = vec![if self.event.moved {
            text!(
                "Command {command} rolls the die {way} to {at}.",
                "명령 {command}: 주사위가 {way}으로 굴러 {at}에 갑니다.",
                way = way
            )
        } else {
            text!(
                "Command {command} ({way}) leads off the board, so the die stays on {at}.",
                "명령 {command}: {way}은 지도 밖이므로 주사위는 {at}에 그대로 있습니다.",
                way = way
            )
        }];
        if self.event.rolled && !self.event.moved {
            sentences.push(text!("Its faces roll all the same.", "그런데도 면은 돌아갑니다."));
        }
        sentences.extend(self.event.exchange.map(|exchange| match exchange {
            Exchange::FaceToCell(face) => text!(
                "The cell held 0, so it takes the {face}'s {cell}.",
                "칸이 0이었으므로 {face}의 수({cell})를 칸에 적습니다.",
                face = face.name()
            ),
            Exchange::CellToBottom => text!(
                "The cell gives its {bottom} to the bottom face, and now holds {cell}.",
                "칸의 수({bottom})를 아랫면에 적고, 칸은 이제 {cell}입니다."
            ),
        }));
        sentences.push(match self.event.printed {
            Some(top) => text!("The top face is printed: {top}.", "윗면을 출력합니다: {top}."),
            None => text!("Nothing is printed.", "아무것도 출력하지 않습니다."),
        });
        Text::join(&sentences, " ")
    }

    fn recent_output(&self) -> Text {
        if self.recent.is_empty() {
            return Text::new("nothing", "없음");
        }
        let digits: Vec<_> = self.recent.iter().map(u8::to_string).collect();
        let earlier = if self.lines > RECENT as u64 { "... " } else { "" };
        Text::neutral(earlier.to_owned() + &digits.join(" "))
    }
}

impl Run for StampRun<'_> {
    fn step(&self) -> u64 {
        self.step
    }

    fn advance(&mut self) -> bool {
        let Some(command) = self.commands.next() else { return false };
        self.event = self.rules.obey(&mut self.table, heading_of(command));
        self.command = Some(command);
        self.step += 1;
        if let Some(top) = self.event.printed {
            self.lines += 1;
            self.recent.push(top);
            self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        }
        true
    }

    fn printed(&self) -> Option<String> {
        self.event.printed.map(|top| top.to_string())
    }

    fn scene(&self) -> Scene {
        let Table { board, at, die, .. } = &self.table;
        let heading = self.command.map(heading_of);
        let piece = die_piece(*at, heading, heading.filter(|_| !self.event.moved));
        let legend = (Role::Changed, Text::new("traded with the die", "주사위와 수를 주고받은 칸"));
        let mut panels = vec![board_panel(board, piece, legend, |cell| cell == *at && self.event.exchange.is_some())];
        let bottom_role = matches!(self.event.exchange, Some(Exchange::CellToBottom)).then_some(Role::Changed);
        panels.extend(die_panels(*die, heading.filter(|_| self.event.rolled), bottom_role));
        let variables = vec![
            Variable { id: "output", label: Text::new("output", "출력"), value: self.recent_output() },
            Variable { id: "lines", label: Text::new("lines", "줄 수"), value: Text::neutral(self.lines) },
        ];
        Scene { caption: self.caption(), variables, panels }
    }

    fn state(&self) -> Value {
        let Table { board, at, die, .. } = &self.table;
        let (rows, columns) = visible(board, *at);
        let cells: Vec<_> = rows.clone().map(|row| &board.cells[row * board.columns..][columns.clone()]).collect();
        json!({
            "command": self.command,
            "ignored": self.command.is_some() && !self.event.moved,
            "row": at.row,
            "column": at.column,
            "die": die,
            "cell": self.table.cell(),
            "printed": self.event.printed,
            "board": cells,
            "board_origin": [rows.start, columns.start],
        })
    }

    fn compact(&self) -> String {
        let Table { at, die, .. } = &self.table;
        format!("{} {} {} {} {}", at.row, at.column, die.top, die.bottom, self.table.cell())
    }
}
