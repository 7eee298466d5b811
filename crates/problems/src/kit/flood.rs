//! Breadth-first search over cells that share a side.

use base::plane::{Grid, Pos};

/// The cells that `start` leads to, nearest first, each with its distance. They become `seen`.
/// `passes` says whether one can go from a cell to a neighbour.
pub fn flood(seen: &mut Grid<bool>, start: Pos, mut passes: impl FnMut(Pos, Pos) -> bool) -> Vec<(Pos, usize)> {
    let (mut found, mut visited) = (vec![(start, 0)], 0);
    seen[start] = true;
    while let Some(&(at, distance)) = found.get(visited) {
        for next in at.neighbours() {
            if seen.get(next) == Some(&false) && passes(at, next) {
                seen[next] = true;
                found.push((next, distance + 1));
            }
        }
        visited += 1;
    }
    found
}

/// The largest sets of equal cells that are joined by their sides, in the reading order of their first cells.
pub fn groups<T: PartialEq>(grid: &Grid<T>) -> Vec<Vec<Pos>> {
    let mut seen = Grid::filled(grid.area, false);
    let mut groups = Vec::new();
    for start in grid.positions() {
        if !seen[start] {
            let cells = flood(&mut seen, start, |from, to| grid[from] == grid[to]);
            groups.push(cells.into_iter().map(|(at, _)| at).collect());
        }
    }
    groups
}
