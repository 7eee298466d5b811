//! Boards and dice as panels of a scene.

use std::ops::Range;

use super::board::Board;
use super::die::Die;
use super::heading::{Heading, Position};
use crate::scene::{Body, Cell, Cube, Grid, Panel, Piece, Role, window};
use crate::text::{Text, text};

/// A larger board is shown through a window of this many rows and columns.
const LARGEST_SIDE: usize = 20;

/// The rows and the columns that are shown when the action is at `focus`.
pub fn visible(board: &Board, focus: Position) -> (Range<usize>, Range<usize>) {
    // The window jumps by several cells, so that the board does not slide at every step.
    let side = |at: i64, total| window(at.max(0) as usize / 8 * 8 + 4, LARGEST_SIDE, total);
    (side(focus.row, board.rows), side(focus.column, board.columns))
}

pub fn die_piece(at: Position, heading: Option<Heading>, blocked: Option<Heading>) -> Piece {
    Piece {
        name: Text::new("the die", "주사위"),
        row: at.row,
        column: at.column,
        heading: heading.map(Heading::compass),
        blocked: blocked.map(Heading::compass),
    }
}

/// Cells for which `is_marked` holds get the role that `legend` explains.
pub fn board_panel(board: &Board, piece: Piece, legend: (Role, Text), is_marked: impl Fn(Position) -> bool) -> Panel {
    let (rows, columns) = visible(board, Position { row: piece.row, column: piece.column });
    let title = if rows.len() * columns.len() == board.cells.len() {
        Text::new("Board", "지도")
    } else {
        let (all_rows, all_columns) = (board.rows, board.columns);
        text!("Board (a window on {all_rows} x {all_columns})", "지도({all_rows} x {all_columns} 가운데 일부)")
    };
    let positions = rows.clone().flat_map(|row| columns.clone().map(move |column| Position::new(row, column)));
    let cell = |at| Some(Cell { value: board[at].to_string(), name: None, role: is_marked(at).then_some(legend.0) });
    let grid = Grid {
        origin: Some((rows.start as i64, columns.start as i64)),
        columns: columns.len(),
        cells: positions.map(cell).collect(),
        piece: Some(piece),
    };
    Panel { id: "board", title, legend: vec![legend], body: Body::Grid(grid) }
}

/// The die as a cube, and unfolded around its top face.
pub fn die_panels(die: Die, rolled: Option<Heading>, bottom_role: Option<Role>) -> [Panel; 2] {
    let face = |value: u8, name, role| Some(Cell { value: value.to_string(), name: Some(name), role });
    let mut cells = vec![None; 12];
    cells[1] = face(die.north, Text::new("north", "북"), None);
    cells[3] = face(die.west, Text::new("west", "서"), None);
    cells[4] = face(die.top, Text::new("top", "위"), None);
    cells[5] = face(die.east, Text::new("east", "동"), None);
    cells[7] = face(die.south, Text::new("south", "남"), None);
    cells[10] = face(die.bottom, Text::new("bottom", "아래"), bottom_role);
    let net = Grid { origin: None, columns: 3, cells, piece: None };
    let faces = [die.top, die.bottom, die.north, die.south, die.east, die.west];
    let cube = Cube { faces, rolled: rolled.map(Heading::compass) };
    [
        Panel { id: "cube", title: Text::new("Die", "주사위"), legend: Vec::new(), body: Body::Cube(cube) },
        Panel { id: "net", title: Text::new("Faces", "전개도"), legend: Vec::new(), body: Body::Grid(net) },
    ]
}
