//! The mistakes that people make in fish-bowls.

use super::input::Input;
use super::rules::{self, Bowls, Columns, Shelf};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Bowls>] = &[
    Mistake {
        id: "always-one-round",
        pitfall: Pitfall::Order,
        title: Text::new("Tests the difference only after a round", "정리를 한 번 한 뒤에야 차이를 확인함"),
        says: Text::new(
            "A row that is even enough at the start still gets a round. The answer is then 0. Baekjoon seems not to have tested this.",
            "처음부터 차이가 K 이하여도 정리를 합니다. 이때의 답은 0입니다. 백준의 채점 데이터에는 이 경우가 없었던 것으로 보입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.is_done = |rules, input, shelf| shelf.rounds > 0 && rules::is_done(rules, input, shelf)],
    },
    Mistake {
        id: "difference-below-k",
        pitfall: Pitfall::Ending,
        title: Text::new("Goes on while the difference equals K", "차이가 K와 같아도 계속함"),
        says: Text::new(
            "The program waits for a difference below K, which never comes if K is 0. A difference of K is enough.",
            "차이가 K보다 작아질 때까지 반복하므로 K가 0이면 끝나지 않습니다. 차이가 K 이하이면 끝입니다.",
        ),
        rules: &[],
        forms: &[|rules| {
            rules.is_even_enough = |difference, tolerance| difference < tolerance;
            rules.round = round_until_hopeless;
        }],
    },
    Mistake {
        id: "feeds-one-bowl",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Adds a fish to only one of the emptiest bowls", "물고기가 가장 적은 어항 중 하나에만 넣음"),
        says: Text::new(
            "Only the first bowl with the fewest fish gains one. In rule 1 every such bowl does.",
            "물고기가 가장 적은 어항 가운데 첫 번째에만 넣습니다. 규칙 1에서는 그런 어항 모두에 넣습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.emptiest = |shelf| vec![rules::emptiest(shelf)[0]]],
    },
    Mistake {
        id: "roll-stops-early",
        pitfall: Pitfall::Bounds,
        title: Text::new("Does not lift a block that fits exactly", "딱 맞게 올라가는 어항을 올리지 않음"),
        says: Text::new(
            "The roll stops when the block would cover all the single bowls. In rule 2 it stops only if the block would overhang.",
            "올릴 어항이 바닥의 어항을 딱 맞게 덮는 경우에 올리지 않고 멈춥니다. 규칙 2에서는 오른쪽으로 튀어나올 때만 멈춥니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.fits = |block_height, single_bowls| block_height < single_bowls],
    },
    Mistake {
        id: "shares-in-place",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Shares one pair after another", "물고기 수를 한 쌍씩 차례로 조절함"),
        says: Text::new(
            "Later pairs see counts that have already changed. In rule 3 all amounts come from the counts before.",
            "나중에 처리하는 쌍이 이미 바뀐 물고기 수를 사용합니다. 규칙 3에서 이동량은 모두 조절하기 전의 물고기 수로 정합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.share = share_in_place],
    },
    Mistake {
        id: "wrong-flattening",
        pitfall: Pitfall::Order,
        title: Text::new("Lays the bowls out in another order", "어항을 다른 순서로 바닥에 놓음"),
        says: Text::new(
            "Columns are read from the top, or the stack is read by layers. Rule 4 reads each column from its bottom.",
            "열을 위에서부터 읽거나 층별로 읽습니다. 규칙 4에서는 열마다 아래에서 위로 읽습니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.flatten = |columns| columns.iter().flat_map(|column| column.iter().rev()).copied().collect(),
            |rules| rules.flatten = by_layers,
        ],
    },
    Mistake {
        id: "wrong-fold",
        pitfall: Pitfall::Direction,
        title: Text::new("Does not turn the left half by 180 degrees", "왼쪽 절반을 180도 회전하지 않음"),
        says: Text::new(
            "The half is only mirrored, only turned upside down, or only lifted. The turn of rule 5 swaps left with right and top with bottom.",
            "좌우나 상하만 뒤집거나 그대로 올립니다. 규칙 5의 회전은 좌우와 상하를 모두 바꿉니다.",
        ),
        rules: &[5],
        forms: &[
            |rules| rules.half_turn = |half| half.reverse(),
            |rules| rules.half_turn = rules::turn_upside_down,
            |rules| rules.half_turn = |_| (),
        ],
    },
];

/// No difference is below 0, so waiting for the fuel to run out would only waste time.
fn round_until_hopeless(rules: &Bowls, input: &Input, shelf: &mut Shelf, log: &mut Log<Bowls>) -> Ran {
    rules::round(rules, input, shelf, log)?;
    if input.tolerance == 0 && shelf.most() == shelf.fewest() { Err(Halt::Endless) } else { Ok(()) }
}

fn share_in_place(columns: &mut Columns, log: &mut Log<Bowls>) {
    for (one, other) in rules::touching(columns) {
        let fish = rules::amount(columns, one, other);
        rules::pass(columns, one, other, fish, log);
    }
}

fn by_layers(columns: &Columns) -> Vec<i64> {
    let mut row = Vec::new();
    for level in 0..columns[0].len() {
        row.extend(columns.iter().filter_map(|column| column.get(level)));
    }
    row
}
