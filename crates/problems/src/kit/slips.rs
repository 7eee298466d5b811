//! The slips that many problems have, under the same id and title in each.

use base::plane::{Area, Pos, Way4, Way8};
use base::scene::{Paint, Stroke, Tiles};
use base::text::{Text, text};
use engine::{Family, Mistake, Pitfall, Ran};

use super::{crashes, shortest_route};

/// The change in row and in column for each direction, as a program's table has it.
#[derive(Clone, Copy)]
pub struct Directions([(i64, i64); 8]);

/// Each of a direction's two offsets has two wrong values.
const TYPOS_OF_A_WAY: usize = 4;

impl Directions {
    pub const RIGHT: Self = Self([(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]);

    pub const fn typos_in(ways: &[Way8]) -> usize {
        TYPOS_OF_A_WAY * ways.len()
    }

    /// One offset of one of `ways` has another of the values -1, 0 and 1.
    pub fn mistyped(ways: &[Way8], typo: usize) -> Self {
        let (way, typo) = (typo % ways.len(), typo / ways.len());
        let mut table = Self::RIGHT;
        let (rows, columns) = &mut table.0[ways[way] as usize];
        let offset = if typo % 2 == 0 { rows } else { columns };
        *offset = (*offset + 2 + typo as i64 / 2) % 3 - 1;
        table
    }

    #[inline]
    pub fn moved(&self, from: Pos, way: impl Into<Way8>, cells: i64) -> Pos {
        let (rows, columns) = self.0[way.into() as usize];
        from.shifted((rows * cells, columns * cells))
    }

    #[inline]
    pub fn next(&self, from: Pos, way: impl Into<Way8>) -> Pos {
        self.moved(from, way, 1)
    }

    /// Adds the offsets to a direction's name if they are wrong, so that a sentence about a move stays true.
    pub fn noted(&self, way: impl Into<Way8>, name: Text) -> Text {
        let way = way.into();
        match self.0[way as usize] {
            offset if offset == way.offset() => name,
            (rows, columns) => text!(
                "{name} (mistyped as row {rows:+}, column {columns:+})",
                "{name}(잘못 적은 값: 행 {rows:+}, 열 {columns:+})",
                name = name
            ),
        }
    }
}

/// Like [`Tiles::trace`], but with an arrow wherever a mistyped direction has made the path jump.
pub fn trace_with_jumps(tiles: &mut Tiles, paint: Paint, path: &[Pos]) {
    for (&from, &to) in path.iter().zip(path.iter().skip(1)) {
        if from.distance(to) == 1 {
            tiles.trace(paint, [from, to]);
        } else if from != to && tiles.cells.contains(from) && tiles.cells.contains(to) {
            tiles.join(from, to, Stroke::Arrow(paint));
        }
    }
}

pub const fn wrong_direction_entry<R>(count: usize, form: fn(&mut R, usize)) -> Family<R> {
    Family {
        id: "wrong-direction-entry",
        pitfall: Pitfall::Direction,
        title: Text::new("Has one wrong entry in a table of directions", "방향 배열의 값 하나가 틀림"),
        says: Text::new(
            "One direction changes the row or the column by the wrong amount. Compare each pair of offsets with the statement's directions.",
            "한 방향에서 행이나 열의 변화량이 틀립니다. 방향 배열(dx, dy)의 값을 문제의 방향과 하나씩 비교해 보세요.",
        ),
        rules: &[],
        count,
        form,
    }
}

/// What a program makes of positions that count from 1, in an array that counts from 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Indexing {
    Right,
    /// The array is just large enough, so the last row and column crash the program.
    Unconverted,
    /// The array is larger than the board, and what lands beyond the board is never looked at.
    UnconvertedWithRoom,
}

impl Indexing {
    /// Absent if it is beyond the board.
    pub fn cell(self, at: Pos, board: Area) -> Option<Pos> {
        Some(if self == Self::Right { at } else { at.shifted((1, 1)) }).filter(|&at| board.contains(at))
    }

    pub fn survives(self, mut positions: impl Iterator<Item = Pos>, board: Area) -> Ran {
        let is_outside = self == Self::Unconverted && positions.any(|at| self.cell(at, board).is_none());
        if is_outside { Err(crashes::BAD_INDEX_FROM_THE_INPUT) } else { Ok(()) }
    }
}

pub const fn index_off_by_one<R>(says: Text, rules: &'static [u8], forms: &'static [fn(&mut R)]) -> Mistake<R> {
    let title = Text::new("Mixes up counting from 0 and from 1", "0부터 세는 번호와 1부터 세는 번호를 혼동함");
    Mistake { id: "index-off-by-one", pitfall: Pitfall::Bounds, title, says, rules, forms }
}

pub const fn visited_never_reset<R>(says: Text, rules: &'static [u8], forms: &'static [fn(&mut R)]) -> Mistake<R> {
    let title = Text::new("Never clears its visited marks", "방문 배열을 초기화하지 않음");
    Mistake { id: "visited-never-reset", pitfall: Pitfall::Leftover, title, says, rules, forms }
}

/// A shortest route as a program finds it that searches from the goal, and so applies `order` to the wrong end.
pub fn route_found_backwards(
    area: Area,
    [start, goal]: [Pos; 2],
    order: [Way4; 4],
    is_open: &dyn Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    let mut route = shortest_route(area, [goal, start], order, &|at| at == start || is_open(at))?;
    route.reverse();
    is_open(goal).then_some(route)
}

#[test]
fn each_typo_changes_one_offset_in_its_own_way() {
    let differences = |table: Directions| {
        let pairs = Way8::ALL.map(|way| (table.0[way as usize], way.offset()));
        pairs.iter().map(|(own, right)| usize::from(own.0 != right.0) + usize::from(own.1 != right.1)).sum::<usize>()
    };
    assert_eq!(differences(Directions::RIGHT), 0);
    let mut seen = std::collections::HashSet::new();
    for table in (0..Directions::typos_in(&Way8::ALL)).map(|typo| Directions::mistyped(&Way8::ALL, typo)) {
        assert!(differences(table) == 1 && seen.insert(table.0));
        assert!(table.0.iter().all(|(rows, columns)| rows.abs() <= 1 && columns.abs() <= 1));
    }
}
