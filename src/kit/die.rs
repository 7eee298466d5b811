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
