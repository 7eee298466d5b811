//! The mistakes that people make in fine-dust.

use super::input::{Input, PURIFIER};
use super::rules::{self, Dust, FineDust};
use crate::kit::*;

pub const MISTAKES: &[Mistake<FineDust>] = &[
    Mistake {
        id: "remainder-overwrites",
        pitfall: Pitfall::AtOnce,
        title: Text::new(
            "Writes what a cell keeps over the dust that has arrived",
            "먼저 확산되어 온 미세먼지를 덮어씀",
        ),
        says: Text::new(
            "Dust that came from above or from the left is lost. In rule 1 a cell has what it kept and all that it was sent.",
            "위나 왼쪽에서 먼저 확산되어 온 미세먼지가 사라집니다. 규칙 1에서 각 칸의 미세먼지는 남은 양과 받은 양을 모두 더한 것입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.send_shares = send_shares_and_overwrite],
    },
    Mistake {
        id: "spreads-in-place",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Spreads cell by cell, in place", "확산을 동시에 하지 않음"),
        says: Text::new(
            "Dust that has just arrived spreads again in the same second. In rule 1 all shares come from the amounts before.",
            "방금 받은 미세먼지가 같은 초에 다시 확산됩니다. 규칙 1에서는 확산되는 양을 모두 확산되기 전의 값으로 구합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.spread = spread_in_place],
    },
    Mistake {
        id: "spreads-into-purifier",
        pitfall: Pitfall::Condition,
        title: Text::new("Spreads dust into the purifier", "공기청정기 칸으로도 확산시킴"),
        says: Text::new(
            "A cell beside the purifier loses a share to it. In rule 1 nothing spreads there.",
            "공기청정기 옆 칸이 그쪽으로도 미세먼지를 보냅니다. 규칙 1에서 그 칸으로는 확산되지 않습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.send = send_into_the_purifier_too],
    },
    Mistake {
        id: "dust-not-removed",
        pitfall: Pitfall::Condition,
        title: Text::new(
            "Blows out again the dust that enters the purifier",
            "공기청정기로 들어간 미세먼지를 없애지 않음",
        ),
        says: Text::new(
            "Dust goes round and round, and the total never falls. In rule 3 what enters the purifier vanishes.",
            "미세먼지가 계속 돌기만 해서 전체 양이 줄지 않습니다. 규칙 3에서 공기청정기로 들어간 미세먼지는 사라집니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.purify = |dust, outlet, entering| dust[outlet] = entering],
    },
    Mistake {
        id: "outlet-not-cleared",
        pitfall: Pitfall::Leftover,
        title: Text::new("Does not clear the cells to the right of the purifier", "공기청정기 오른쪽 칸을 비우지 않음"),
        says: Text::new(
            "The first cell of each loop passes its dust on and keeps it too. In rule 3 it gets clean air.",
            "바람이 처음 닿는 칸의 미세먼지가 옮겨 간 뒤에도 그대로 남습니다. 규칙 3에서 그 칸은 0이 됩니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.purify = |_, _, _| {}],
    },
    Mistake {
        id: "purifier-in-total",
        pitfall: Pitfall::Counting,
        title: Text::new("Adds the two -1 marks to the total", "공기청정기의 -1까지 더함"),
        says: Text::new(
            "The answer is 2 too low. The purifier's cells hold no dust.",
            "답이 2만큼 작습니다. 공기청정기 칸에는 미세먼지가 없습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.total = |dust| rules::total(dust) + 2 * PURIFIER],
    },
];

pub const FAMILIES: &[Family<FineDust>] = &[Family {
    id: "loop-off-by-one",
    pitfall: Pitfall::Bounds,
    title: Text::new("Is off by one at a corner of a loop", "순환 경로의 모퉁이에서 한 칸을 빠뜨림"),
    says: Text::new(
        "A cell at or just after a corner keeps its dust, and what should arrive is lost. In rule 3 every cell of a loop moves.",
        "모퉁이 칸이나 그다음 칸의 값이 그대로 남고, 그 칸에 와야 할 미세먼지는 사라집니다. 규칙 3에서는 경로 위의 미세먼지가 모두 이동합니다.",
    ),
    rules: &[3],
    count: STUCK_CELLS.len(),
    form: |rules, form| rules.blow = STUCK_CELLS[form],
}];

type Blow = fn(&FineDust, &mut Dust, &[Pos]) -> i64;

const STUCK_CELLS: [Blow; 12] = [
    blow_past::<true, 0, 0>,
    blow_past::<true, 0, 1>,
    blow_past::<true, 1, 0>,
    blow_past::<true, 1, 1>,
    blow_past::<true, 2, 0>,
    blow_past::<true, 2, 1>,
    blow_past::<false, 0, 0>,
    blow_past::<false, 0, 1>,
    blow_past::<false, 1, 0>,
    blow_past::<false, 1, 1>,
    blow_past::<false, 2, 0>,
    blow_past::<false, 2, 1>,
];

fn spread_in_place(rules: &FineDust, input: &Input, dust: &mut Dust) -> i64 {
    let mut senders = 0;
    for at in dust.area.positions() {
        let amount = dust[at];
        (rules.send_shares)(rules, input, dust, at, amount);
        senders += i64::from(amount >= 5);
    }
    senders
}

fn send_shares_and_overwrite(rules: &FineDust, input: &Input, dust: &mut Dust, from: Pos, amount: i64) {
    if amount > 0 {
        dust[from] = amount;
    }
    rules::send_shares(rules, input, dust, from, amount);
}

fn send_into_the_purifier_too(input: &Input, dust: &mut Dust, from: Pos, to: Pos, share: i64) {
    if input.purifier.contains(&to) {
        dust[from] -= share;
    }
    rules::send(input, dust, from, to, share);
}

/// On the upper or the lower loop, the cell that lies 0 or 1 cells beyond one of its three corners keeps its dust.
fn blow_past<const IS_UPPER: bool, const CORNER: usize, const BEYOND: usize>(
    rules: &FineDust,
    dust: &mut Dust,
    cells: &[Pos],
) -> i64 {
    let is_upper = cells[cells.len() - 1].row < cells[0].row;
    if is_upper != IS_UPPER {
        return rules::blow(rules, dust, cells);
    }
    let is_turn = |three: &&[Pos]| three[0].row != three[2].row && three[0].column != three[2].column;
    let turn = cells.windows(3).filter(is_turn).nth(CORNER).expect("a loop has three corners");
    let stuck = turn[1 + BEYOND];
    let kept = dust[stuck];
    let entering = rules::blow(rules, dust, cells);
    dust[stuck] = kept;
    entering
}
