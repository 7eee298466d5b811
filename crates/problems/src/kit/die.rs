//! A die. Rolling moves four faces one place round, and leaves the two on its axle.

use base::plane::Way4;
use base::text::Text;
use engine::{Family, Pitfall};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

/// A program's table of rolls: for each heading and each face, the face that it takes its number from.
#[derive(Clone, Copy)]
pub struct Rolls([[u8; FACES]; 4]);

impl Rolls {
    pub const RIGHT: Self = {
        const PLACES: Die = Die::from_faces([0, 1, 2, 3, 4, 5]);
        let [east, south, west, north] = Way4::ALL;
        Self([
            PLACES.rolled(east).faces(),
            PLACES.rolled(south).faces(),
            PLACES.rolled(west).faces(),
            PLACES.rolled(north).faces(),
        ])
    };

    pub fn roll(&self, die: Die, heading: Way4) -> Die {
        Die::from_faces(self.0[heading as usize].map(|source| die.faces()[usize::from(source)]))
    }

    /// Exchanges the rows of a heading and its opposite.
    pub fn mirror(&mut self, heading: Way4) {
        self.0.swap(heading as usize, heading.reversed() as usize);
    }

    /// In a roll one way, one face takes its number from one of the five wrong faces.
    pub fn mistype(&mut self, typo: usize) {
        let source = &mut self.0[typo % 4][typo / 4 % FACES];
        *source = ((usize::from(*source) + 1 + typo / 4 / FACES) % FACES) as u8;
    }
}

pub const fn wrong_roll_entry<R>(form: fn(&mut R, usize)) -> Family<R> {
    Family {
        id: "wrong-roll-entry",
        pitfall: Pitfall::Direction,
        title: Text::new("Has one wrong entry in its table of rolls", "주사위 회전 표의 한 칸이 틀림"),
        says: Text::new(
            "In a roll in one of the four directions, one face takes its number from the wrong face.",
            "네 방향 가운데 한 방향으로 굴릴 때, 한 면에 엉뚱한 면의 수가 들어갑니다.",
        ),
        rules: &[],
        count: Way4::ALL.len() * FACES * (FACES - 1),
        form,
    }
}

/// The six faces as parts of a state. `$die` gives the die of a moment.
macro_rules! die_parts {
    ($rules:ty, $die:expr) => {
        const DIE_OF: fn(&Moment<$rules>) -> Die = $die;
        const DIE: Part<$rules> = Part::group(["die", "die", "주사위"], &[TOP, BOTTOM, NORTH, SOUTH, EAST, WEST]);
        const TOP: Part<$rules> = Part::single(["top", "top face", "윗면"], |moment| DIE_OF(moment).top.into());
        const BOTTOM: Part<$rules> =
            Part::single(["bottom", "bottom face", "아랫면"], |moment| DIE_OF(moment).bottom.into());
        const NORTH: Part<$rules> =
            Part::single(["north", "north face", "북쪽 면"], |moment| DIE_OF(moment).north.into());
        const SOUTH: Part<$rules> =
            Part::single(["south", "south face", "남쪽 면"], |moment| DIE_OF(moment).south.into());
        const EAST: Part<$rules> =
            Part::single(["east", "east face", "동쪽 면"], |moment| DIE_OF(moment).east.into());
        const WEST: Part<$rules> =
            Part::single(["west", "west face", "서쪽 면"], |moment| DIE_OF(moment).west.into());
    };
}
pub(crate) use die_parts;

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

    const fn from_faces([top, bottom, north, south, east, west]: [u8; FACES]) -> Self {
        Self { top, bottom, north, south, east, west }
    }

    const fn faces(self) -> [u8; FACES] {
        [self.top, self.bottom, self.north, self.south, self.east, self.west]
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
