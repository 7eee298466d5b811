//! Generators for tail-catch.
//!
//! The tracks are the outlines of a region. Rectangles are added to it or cut out of it at random, and a change is undone if
//! tracks then touch. That gives winding tracks, and tracks within tracks.

use super::input::{CELL, M, N, track_from, track_neighbours};
use super::rules::{Team, codes};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[3, 1, 1],
        &[3, 1, 3],
        &[3, 1, 8],
        &[3, 1, 14],
        &[4, 1, 6],
        &[4, 2, 18],
        &[5, 2, 4],
        &[5, 2, 22],
        &[6, 3, 30],
        &[7, 2, 45],
        &[9, 5, 80],
    ],
    heavy: &[("random", &[20, 5, 1000]), ("winding", &[20, 1, 1000]), ("full", &[20, 5, 300])],
    edges: &[(
        "nested",
        "7 2 60\n4 4 4 4 4 4 4\n4 0 0 0 0 0 1\n4 0 2 2 2 0 2\n4 0 1 0 2 0 2\n4 0 3 2 2 0 3\n4 0 0 0 0 0 4\n4 4 4 4 4 4 4\n",
    )],
};

const SHAPES: &[Shape] = &[
    Shape::new(
        "random",
        Text::new("tracks and teams of any length", "이동 선과 팀의 길이가 무작위"),
        |draft| laid_out(draft, 6, any_length),
    ),
    Shape::new(
        "short",
        Text::new("teams of three on plain tracks", "단순한 이동 선 위의 세 명짜리 팀"),
        |draft| laid_out(draft, 0, |_, _| 3),
    ),
    Shape::new("full", Text::new("teams that fill their tracks", "이동 선을 가득 채운 팀"), |draft| {
        laid_out(draft, 6, |_, cells| cells)
    }),
    Shape::new(
        "nearly-full",
        Text::new("teams that leave one cell empty, or none", "빈 이동 선이 한 칸이거나 없는 팀"),
        |draft| laid_out(draft, 6, |random, cells| cells - random.below(2)),
    ),
    Shape::new("winding", Text::new("tracks with many bends", "굽이가 많은 이동 선"), |draft| {
        laid_out(draft, 40, any_length)
    }),
];

/// How many rectangles are tried for each track that is wanted.
const TRIES_A_TRACK: usize = 8;

fn any_length(random: &mut Random, cells: usize) -> usize {
    3 + random.below(cells - 2)
}

fn laid_out(mut draft: Draft, bends: usize, people: fn(&mut Random, usize) -> usize) -> Draft {
    let area = Area::from_one(draft.size(N) as usize, draft.size(N) as usize);
    let wanted = draft.size(M) as usize;
    let random = &mut draft.random;
    // A square of the region lies between four cells, and is named by the first of them.
    let mut region = Grid::filled(Area::from_one(area.rows - 1, area.rows - 1), false);
    let mut tracks = Vec::new();
    for tried in 0..wanted * TRIES_A_TRACK + bends {
        if tracks.len() == wanted && tried >= wanted + bends {
            break;
        }
        let longest = if tracks.len() < wanted { region.rows / wanted.isqrt() } else { region.rows / 2 };
        let changed = with_a_rectangle_flipped(&region, longest.max(1), random);
        if let Some(outlines) =
            outlines(area, &changed).filter(|outlines| (tracks.len().max(1)..=wanted).contains(&outlines.len()))
        {
            region = changed;
            tracks = outlines;
        }
    }
    let mut teams = Vec::new();
    for mut track in tracks {
        let head = random.below(track.len());
        track.rotate_left(head);
        if random.one_in(2) {
            track.reverse();
        }
        teams.push(Team { people: people(random, track.len()), track });
    }
    draft.set(M, teams.len() as i64).set_cells(CELL, codes(area, &teams))
}

fn with_a_rectangle_flipped(region: &Grid<bool>, longest: usize, random: &mut Random) -> Grid<bool> {
    let [rows, columns] = [(); 2].map(|()| 1 + random.below(longest));
    let first =
        Pos::from_indices(1 + random.below(region.rows - rows + 1), 1 + random.below(region.rows - columns + 1));
    let rectangle = Area { rows, columns, first };
    Grid::from_fn(region.area, |at| region[at] != rectangle.contains(at))
}

/// Absent if they touch.
fn outlines(area: Area, region: &Grid<bool>) -> Option<Vec<Vec<Pos>>> {
    let is_track = Grid::from_fn(area, |at| {
        let inside =
            Area::square(at.shifted((-1, -1)), 2).positions().filter(|&square| region.get(square) == Some(&true));
        (1..4).contains(&inside.count())
    });
    let cells = is_track.cells_where(|&is_track| is_track);
    if cells.iter().any(|&at| track_neighbours(&is_track, at).count() != 2) {
        return None;
    }
    let mut tracks: Vec<Vec<Pos>> = Vec::new();
    for at in cells {
        if !tracks.iter().any(|track| track.contains(&at)) {
            tracks.push(track_from(&is_track, at, track_neighbours(&is_track, at).next()?));
        }
    }
    Some(tracks)
}
