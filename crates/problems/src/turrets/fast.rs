//! A fast solver for turrets. Cells are indexes, the laser's steps come from a table, and a rank is one number.

use super::input::Input;
use super::rules::Turrets;
use crate::kit::*;

pub fn solve(input: &Input) -> Ran<String> {
    let area = input.power.area;
    let index_after = |at: Pos, way: Way8| area.index_of(area.wrapped(at.next(way)));
    let steps: Vec<_> =
        area.positions().map(|at| Turrets::RIGHT.laser_order.map(|way| index_after(at, way.into()))).collect();
    let around: Vec<_> = area.positions().map(|at| Way8::ALL.map(|way| index_after(at, way))).collect();
    // The rank without the power: 16 bits for the last attack, and 8 each for r + c and for c.
    let first_ties: Vec<_> = area.positions().map(|at| -((at.row + at.column) << 8) - at.column).collect();
    let mut ties = first_ties.clone();
    let mut power = input.power.cells.clone();
    for turn in 1..=input.turns as i64 {
        let ranks =
            (0..power.len()).filter(|&cell| power[cell] > 0).map(|cell| ((power[cell] << 32) + ties[cell], cell));
        let ((_, attacker), (_, target)) = ranks.clone().min().zip(ranks.max()).expect("a turret stands");
        if attacker == target {
            break;
        }
        ties[attacker] = first_ties[attacker] - (turn << 16);
        let damage = power[attacker] + (area.rows + area.columns) as i64;
        let mut hit = laser_route(&steps, &power, attacker, target).unwrap_or_else(|| around[target].to_vec());
        hit.retain(|&cell| power[cell] > 0);
        // All are repaired, and those that took part give that back.
        for own in &mut power {
            *own += i64::from(*own > 0);
        }
        for cell in hit {
            power[cell] = (power[cell] - 1 - damage / 2).max(0);
        }
        power[target] = (power[target] - 1 - damage).max(0);
        power[attacker] = damage;
    }
    Ok(format!("{}\n", power.into_iter().fold(0, i64::max)))
}

/// Without its ends.
fn laser_route(steps: &[[usize; 4]], power: &[i64], attacker: usize, target: usize) -> Option<Vec<usize>> {
    const UNSEEN: usize = usize::MAX;
    let mut before = vec![UNSEEN; power.len()];
    before[attacker] = attacker;
    let mut queue = Vec::with_capacity(power.len());
    queue.push(attacker);
    let mut done = 0;
    while before[target] == UNSEEN {
        let cell = *queue.get(done)?;
        done += 1;
        for next in steps[cell] {
            if before[next] == UNSEEN && power[next] > 0 {
                before[next] = cell;
                queue.push(next);
            }
        }
    }
    let backwards = std::iter::successors(Some(before[target]), |&cell| Some(before[cell]));
    Some(backwards.take_while(|&cell| cell != attacker).collect())
}
