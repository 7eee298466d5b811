//! Each row of points is the bits of one number, so a whole row of squares is counted at once.

use super::{Curve, PLANE};
use crate::kit::*;

pub fn squares(curves: &[Curve]) -> Ran<String> {
    let mut rows = [0_u128; PLANE.rows];
    for at in curves.iter().flat_map(|curve| curve.points()) {
        rows[at.row as usize] |= 1 << at.column;
    }
    let upright_sides = rows.windows(2).map(|pair| pair[0] & pair[1]);
    Ok(format!("{}\n", upright_sides.map(|sides| (sides & sides >> 1).count_ones()).sum::<u32>()))
}
