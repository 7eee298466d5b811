//! The mistakes that people make in teams.

use std::ops::Range;

use super::input::{Table, entry};
use super::rules::{self, Split, Teams};
use super::team::Team;
use crate::kit::*;

pub const MISTAKES: &[Mistake<Teams>] = &[
    Mistake {
        id: "half-the-table",
        pitfall: Pitfall::Counting,
        title: Text::new("Uses S[i][j] but not S[j][i]", "S[i][j]만 더하고 S[j][i]는 빠뜨림"),
        says: Text::new(
            "A pair adds only one of its two entries, once or doubled. In rule 2 it adds both, and they may differ.",
            "한 쌍의 두 값 가운데 하나만 더하거나, 그 하나를 두 배로 더합니다. 규칙 2에서는 둘 다 더하며, 두 값은 다를 수 있습니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.added_by = added_above_the_diagonal,
            |rules| rules.added_by = added_below_the_diagonal,
            |rules| rules.added_by = |table, person, team| 2 * added_above_the_diagonal(table, person, team),
        ],
    },
    Mistake {
        id: "pairs-counted-twice",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts each pair twice", "같은 쌍을 두 번 더함"),
        says: Text::new(
            "S[i][j] + S[j][i] is added for (i, j) and again for (j, i), which doubles the answer. In rule 2 a pair counts once.",
            "S[i][j] + S[j][i]를 (i, j)에서 더하고 (j, i)에서 또 더해 답이 두 배가 됩니다. 규칙 2에서 한 쌍은 한 번만 셉니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.added_by = |table, person, team| 2 * rules::added_by(table, person, team)],
    },
    Mistake {
        id: "unequal-teams",
        pitfall: Pitfall::Search,
        title: Text::new("Allows teams of different sizes", "두 팀의 인원이 다른 경우도 허용함"),
        says: Text::new(
            "Splits into a larger and a smaller team are tried too. In rule 1 each has N / 2 people.",
            "인원이 서로 다르게 나누는 경우도 봅니다. 규칙 1에서 두 팀은 각각 N / 2명입니다.",
        ),
        rules: &[1],
        forms: &[|rules| {
            rules.is_whole = |split| split.start.size() > 0 && split.link.size() > 0;
            rules.next_picks = everyone_later;
        }],
    },
    Mistake {
        id: "link-gets-the-rest",
        pitfall: Pitfall::Counting,
        title: Text::new("Takes the whole table less Start for Link", "전체 합에서 스타트 팀을 빼서 링크 팀을 구함"),
        says: Text::new(
            "Link's strength is the table's sum less Start's, so it includes pairs from different teams. In rule 2 those count for neither.",
            "표 전체의 합에서 스타트 팀의 능력치를 빼면 팀이 서로 다른 쌍까지 들어갑니다. 규칙 2에서 그런 쌍은 어느 팀에도 더하지 않습니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| {
                rules.lost_by_link = gained_by_start;
                rules.is_mirror_image = |_, _| false;
            },
            |rules| rules.lost_by_link = gained_by_start,
        ],
    },
    Mistake {
        id: "no-absolute-value",
        pitfall: Pitfall::Counting,
        title: Text::new("Forgets the absolute value", "차이에 절댓값을 취하지 않음"),
        says: Text::new(
            "One strength is taken from the other, even if that leaves less than 0. In rule 3 the gap is never negative.",
            "한 팀의 능력치에서 다른 팀의 능력치를 빼기만 해서 음수가 나옵니다. 규칙 3의 차이는 음수가 될 수 없습니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.gap = signed_gap,
            |rules| {
                rules.gap = signed_gap;
                rules.is_mirror_image = |_, _| false;
            },
        ],
    },
    Mistake {
        id: "best-starts-too-low",
        pitfall: Pitfall::Bounds,
        title: Text::new("Starts the smallest gap at 100", "최솟값의 초깃값이 너무 작음"),
        says: Text::new(
            "The answer is never above 100 or so. That is the limit of one entry, and a gap can be far larger.",
            "답이 100 정도를 넘지 못합니다. 100은 표에 적힌 값 하나의 상한일 뿐이고, 차이는 훨씬 클 수 있습니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.score = |rules, split| (rules.gap)(split).min(100),
            |rules| rules.score = |rules, split| (rules.gap)(split).min(101),
        ],
    },
];

fn everyone_later(people: usize, split: &Split) -> Range<usize> {
    split.start.last().map_or(0, |latest| latest + 1)..people
}

fn added_above_the_diagonal(table: &Table, person: usize, team: Team) -> i64 {
    team.people().map(|other| entry(table, person.min(other), person.max(other))).sum()
}

fn added_below_the_diagonal(table: &Table, person: usize, team: Team) -> i64 {
    team.people().map(|other| entry(table, person.max(other), person.min(other))).sum()
}

fn gained_by_start(rules: &Teams, table: &Table, person: usize, split: &Split) -> i64 {
    (rules.added_by)(table, person, split.start)
}

fn signed_gap(split: &Split) -> i64 {
    split.start_strength - split.link_strength
}
