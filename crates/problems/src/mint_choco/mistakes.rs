//! The mistakes that people make in mint-choco.

use super::rules::MintChoco;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const MISTAKES: &[Mistake<MintChoco>] = &[
    Mistake {
        id: "wrong-leader-tie",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Breaks a tie between members wrongly", "신앙심이 같을 때 대표자를 잘못 고름"),
        says: Text::new(
            "Another of the members with the most faith leads. In rule 2 it is the one in the smallest row, and then in the smallest column.",
            "신앙심이 가장 큰 학생 가운데 다른 학생이 대표자가 됩니다. 규칙 2에서는 행이, 그다음에는 열이 가장 작은 학생입니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.leader_of = |faith, group| best(group, |at| (faith[at], -at.column, -at.row)),
            |rules| rules.leader_of = |faith, group| best(group, |at| (faith[at], at.row, at.column)),
        ],
    },
    Mistake {
        id: "ordered-by-old-faith",
        pitfall: Pitfall::TieBreak,
        title: Text::new(
            "Orders the leaders by their faith before the giving",
            "넘겨받기 전의 신앙심으로 전파 순서를 정함",
        ),
        says: Text::new(
            "A leader's faith is noted when it is chosen. Rule 3 compares the faith after its group has given.",
            "대표자를 뽑을 때의 신앙심을 기록해 둡니다. 규칙 3에서는 그룹원에게서 넘겨받은 뒤의 신앙심을 비교합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.order = |leader| (leader.food.count_ones(), leader.followers - leader.faith, leader.at)],
    },
    Mistake {
        id: "ordered-by-the-wrong-key",
        pitfall: Pitfall::TieBreak,
        title: Text::new(
            "Does not order the leaders by their number of basic foods",
            "기본 음식의 수로 전파 순서를 정하지 않음",
        ),
        says: Text::new(
            "The leaders go by the code of their food, or by faith alone. In rule 3 all with one basic food go first, then those with two.",
            "음식을 나타내는 값이나 신앙심만으로 순서를 정합니다. 규칙 3에서는 기본 음식이 하나인 대표자가 모두 먼저이고, 둘인 대표자가 그다음입니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.order = |leader| (leader.food.into(), -leader.faith, leader.at),
            |rules| rules.order = |leader| (leader.food.reverse_bits().into(), -leader.faith, leader.at),
            |rules| rules.order = |leader| (0, -leader.faith, leader.at),
        ],
    },
    Mistake {
        id: "nobody-acts",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets no leader act", "대표자가 아무도 전파하지 않음"),
        says: Text::new(
            "No food ever changes, as when the leaders are never put into their list. In rule 4 each acts unless it was hit.",
            "대표자를 목록에 넣지 않았을 때처럼 음식이 전혀 바뀌지 않습니다. 규칙 4에서는 전파를 당하지 않은 대표자가 모두 전파합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.may_act = |_, _| false],
    },
    Mistake {
        id: "hit-leader-acts",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Lets a leader act after it was hit", "전파를 당한 대표자도 전파함"),
        says: Text::new(
            "Every leader takes its go. In rule 4 one that was hit earlier that day does not.",
            "모든 대표자가 전파합니다. 규칙 4에서 그날 먼저 전파를 당한 대표자는 전파하지 않습니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.may_act = |_, _| true],
    },
    Mistake {
        id: "wrong-direction",
        pitfall: Pitfall::Direction,
        title: Text::new("Works out a leader's direction wrongly", "전파 방향을 잘못 정함"),
        says: Text::new(
            "The direction comes from B - 1, or the four go clockwise. In rule 4 the remainder of B gives up, down, left, right.",
            "B - 1로 방향을 정하거나 네 방향을 시계 방향으로 놓습니다. 규칙 4에서는 B의 나머지가 차례로 위, 아래, 왼쪽, 오른쪽입니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.direction = |faith| (MintChoco::RIGHT.direction)(faith + 3),
            |rules| rules.direction = |faith| [North, East, South, West][(faith % 4) as usize],
        ],
    },
    Mistake {
        id: "goes-on-without-power",
        pitfall: Pitfall::Ending,
        title: Text::new("Goes on when the power is 0", "간절함이 0이 되어도 계속 전파함"),
        says: Text::new(
            "With x = 0 the next cell is still hit, and its food is mixed. In rule 5 the leader stops as soon as x is 0.",
            "x가 0인데도 다음 학생에게 전파해서 음식이 합쳐집니다. 규칙 5에서는 x가 0이 되면 바로 멈춥니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.is_spent = |power| power < 0],
    },
    Mistake {
        id: "converts-an-equal",
        pitfall: Pitfall::Bounds,
        title: Text::new("Converts a cell whose faith equals the power", "간절함과 신앙심이 같을 때도 강한 전파를 함"),
        says: Text::new(
            "With x = y the cell's food is replaced. Rule 6 needs x > y, and otherwise rule 7 applies.",
            "x = y일 때 음식을 통째로 바꿉니다. 규칙 6은 x > y일 때이고, 같으면 규칙 7의 약한 전파입니다.",
        ),
        rules: &[6, 7],
        forms: &[|rules| rules.converts = |power, faith| power >= faith],
    },
    Mistake {
        id: "hits-not-forgotten",
        pitfall: Pitfall::Leftover,
        title: Text::new("Remembers the hits of earlier days", "전파를 당한 표시를 다음 날에도 남김"),
        says: Text::new(
            "A cell that was once hit never acts as a leader again. In rule 8 hits are forgotten each day.",
            "한 번 전파를 당한 학생은 대표자가 되어도 다시는 전파하지 않습니다. 규칙 8에서 그 표시는 하루가 끝나면 사라집니다.",
        ),
        rules: &[8],
        forms: &[|rules| rules.forget_the_hits = |_| {}],
    },
    Mistake {
        id: "single-foods-reversed",
        pitfall: Pitfall::Reading,
        title: Text::new("Prints the single foods as T, C, M", "기본 음식을 T, C, M의 순서로 출력함"),
        says: Text::new(
            "The last three numbers are in the wrong order. They are for M, C and T.",
            "마지막 세 수의 순서가 거꾸로입니다. M(우유), C(초코), T(민트)의 순서여야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.printed_foods[4..].reverse()],
    },
];

fn best(group: &[Pos], merit: impl Fn(Pos) -> (i64, i64, i64)) -> Pos {
    *group.iter().max_by_key(|&&at| merit(at)).expect("a group has a cell")
}
