//! Breadth-first search over the places of the two marbles.

use std::iter::successors;

use super::TwoMarbles;
use super::input::{Board, M, Marbles, N};
use crate::kit::*;

/// What the search has seen of a pair of places.
pub struct Met {
    pub together: bool,
    pub red: bool,
    pub blue: bool,
}

#[derive(Clone, Copy)]
struct Node {
    marbles: Marbles,
    tilts: usize,
    /// The node before it, and the tilt from there.
    came_by: Option<(usize, Way4)>,
}

/// Sets of blue's cells, with a bit for each cell.
struct Visited {
    by_red_cell: [u128; (N.most * M.most) as usize],
    in_all: u128,
}

impl Visited {
    fn met(&self, board: &Board, marbles: Marbles) -> Met {
        let (red, blue) = indices(board, marbles);
        let beside_red = self.by_red_cell[red];
        Met { together: beside_red >> blue & 1 == 1, red: beside_red != 0, blue: self.in_all >> blue & 1 == 1 }
    }

    fn add(&mut self, board: &Board, marbles: Marbles) {
        let (red, blue) = indices(board, marbles);
        self.by_red_cell[red] |= 1 << blue;
        self.in_all |= 1 << blue;
    }
}

fn indices(board: &Board, Marbles { red, blue }: Marbles) -> (usize, usize) {
    (board.is_wall.index_of(red), board.is_wall.index_of(blue))
}

impl TwoMarbles {
    /// Empty if no tilts succeed.
    pub(super) fn shortest_plan(&self, board: &Board) -> Vec<Way4> {
        let mut visited = Visited { by_red_cell: [0; _], in_all: 0 };
        visited.add(board, board.start);
        let (mut queue, mut head) = (vec![Node { marbles: board.start, tilts: 0, came_by: None }], 0);
        while let Some(&node) = queue.get(head).filter(|node| node.tilts < self.most_tilts) {
            for way in self.order {
                let marbles = self.tilted(board, node.marbles, way);
                if (self.is_success)(board, marbles) {
                    let backwards = successors(Some((head, way)), |&(earlier, _)| queue[earlier].came_by);
                    let mut plan: Vec<_> = backwards.map(|(_, way)| way).collect();
                    plan.reverse();
                    return plan;
                }
                if marbles.blue == board.hole {
                    if self.gives_up {
                        return Vec::new();
                    }
                } else if !(self.is_known)(visited.met(board, marbles)) {
                    visited.add(board, marbles);
                    queue.push(Node { marbles, tilts: node.tilts + 1, came_by: Some((head, way)) });
                }
            }
            head += 1;
        }
        Vec::new()
    }
}
