//! A die. Rolling moves four faces one place round, and leaves the two on its axle.

use serde::Serialize;

use crate::plane::Way4;
use crate::text::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Die {
    pub top: u8,
    pub bottom: u8,
    pub north: u8,
    pub south: u8,
    pub east: u8,
    pub west: u8,
}

/// The two faces that rules look at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Top,
    Bottom,
}

const FACES: usize = 6;

/// In a roll towards `heading`, one face takes its number from the wrong one.
#[derive(Clone, Copy)]
pub struct Typo {
    heading: Way4,
    face: usize,
    source: usize,
}

impl Typo {
    pub const ID: &str = "wrong-roll-entry";
    pub const TITLE: Text = Text::new("Has one wrong entry in its table of rolls", "주사위 회전 표의 한 칸이 틀림");
    pub const SAYS: Text = Text::new(
        "In a roll in one of the four directions, one face takes its number from the wrong face.",
        "네 방향 가운데 한 방향으로 굴릴 때, 한 면에 엉뚱한 면의 수가 들어갑니다.",
    );
    pub const COUNT: usize = Way4::ALL.len() * FACES * (FACES - 1);

    pub fn numbered(form: usize) -> Self {
        let (heading, face, nth) = (Way4::ALL[form % 4], form / 4 % FACES, form / 4 / FACES);
        let mut places = Die { top: 0, bottom: 1, north: 2, south: 3, east: 4, west: 5 }.rolled(heading);
        Self { heading, face, source: (usize::from(*places.faces()[face]) + 1 + nth) % FACES }
    }
}

impl Die {
    pub const fn rolled(self, heading: Way4) -> Self {
        let Self { top, bottom, north, south, east, west } = self;
        match heading {
            Way4::East => Self { east: top, bottom: east, west: bottom, top: west, ..self },
            Way4::West => Self { west: top, bottom: west, east: bottom, top: east, ..self },
            Way4::North => Self { north: top, bottom: north, south: bottom, top: south, ..self },
            Way4::South => Self { south: top, bottom: south, north: bottom, top: north, ..self },
        }
    }

    /// Rolls by a table that may have one wrong entry.
    pub fn rolled_with(self, heading: Way4, typo: Option<Typo>) -> Self {
        let mut rolled = self.rolled(heading);
        if let Some(typo) = typo.filter(|typo| typo.heading == heading) {
            *rolled.faces()[typo.face] = *{ self }.faces()[typo.source];
        }
        rolled
    }

    fn faces(&mut self) -> [&mut u8; FACES] {
        [&mut self.top, &mut self.bottom, &mut self.north, &mut self.south, &mut self.east, &mut self.west]
    }

    pub fn face(self, face: Face) -> u8 {
        match face {
            Face::Top => self.top,
            Face::Bottom => self.bottom,
        }
    }
}

impl Face {
    pub fn name(self) -> Text {
        match self {
            Self::Top => Text::new("top face", "윗면"),
            Self::Bottom => Text::new("bottom face", "아랫면"),
        }
    }
}
