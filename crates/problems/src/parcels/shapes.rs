//! Generators for parcels.

use super::input::{COLUMN, HEIGHT, M, N, NUMBER, Skyline, WIDTH, body};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[2, 1],
        &[2, 3],
        &[3, 3],
        &[3, 5],
        &[4, 4],
        &[4, 7],
        &[5, 6],
        &[6, 9],
        &[7, 12],
        &[8, 17],
        &[10, 24],
        &[14, 35],
    ],
    heavy: &[("random", &[50, 100]), ("small", &[50, 100]), ("bars", &[30, 61]), ("small", &[12, 100])],
    edges: &[("fills-the-hold", "2 1\n100 2 2 1\n")],
};

/// A parcel that does not fit is drawn again so often, each time a little smaller.
const TRIES: i64 = 8;

const SHAPES: &[Shape] = &[
    Shape::new("random", Text::new("any parcels that fit", "들어가는 만큼의 무작위 택배"), |draft| {
        piled(draft, |random, usual| [(); 2].map(|()| random.within(1..=usual + 1)))
    }),
    Shape::new("small", Text::new("parcels of one to four cells", "한 칸에서 네 칸짜리 택배"), |draft| {
        piled(draft, |random, _| [(); 2].map(|()| random.pick(&[1, 1, 2])))
    }),
    Shape::new(
        "bars",
        Text::new("tall parcels, and wide ones that bridge them", "높은 택배와 그 위에 걸치는 넓은 택배"),
        |draft| {
            piled(draft, |random, usual| {
                let mut lengths = [1, random.within(2..=2 * usual + 1)];
                random.shuffle(&mut lengths);
                lengths
            })
        },
    ),
    Shape::new("tall", Text::new("narrow parcels of many heights", "높이가 제각각인 좁은 택배"), |draft| {
        piled(draft, |random, usual| [random.within(1..=usual + 2), random.pick(&[1, 1, 1, 2])])
    }),
];

/// `lengths` is told the side that a parcel would have if all filled the hold, and gives a height and a width.
fn piled(mut draft: Draft, lengths: fn(&mut Random, i64) -> [i64; 2]) -> Draft {
    let side = draft.size(N);
    let wanted = draft.size(M);
    let random = &mut draft.random;
    let mut skyline = Skyline::new(side as usize);
    let mut bodies = Vec::new();
    for _ in 0..wanted {
        for tried in 0..TRIES {
            let shrunk = |length: i64| (length * (TRIES - tried) / TRIES).clamp(1, side) as usize;
            let [height, width] = lengths(random, (side * side / (2 * wanted)).isqrt().max(1)).map(shrunk);
            let body = body(height, width, random.within(1..=side - width as i64 + 1));
            if skyline.add(body).is_some() {
                bodies.push(body);
                break;
            }
        }
    }
    let mut numbers: Vec<_> = (1..=random.pick(&[wanted, NUMBER.most])).collect();
    random.shuffle(&mut numbers);
    draft
        .set(M, bodies.len() as i64)
        .set_items(NUMBER, numbers)
        .set_items(HEIGHT, bodies.iter().map(|body| body.rows as i64).collect())
        .set_items(WIDTH, bodies.iter().map(|body| body.columns as i64).collect())
        .set_items(COLUMN, bodies.iter().map(|body| body.first.column).collect())
}
