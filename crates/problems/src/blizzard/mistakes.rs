//! The mistakes that people make in blizzard.

use std::ops::Range;

use super::input::Spell;
use super::rules::{self, Blizzard, Chain, GAP};
use crate::kit::slips::{Directions, wrong_direction_entry};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Blizzard>] = &[
    Mistake {
        id: "last-cell-skipped",
        pitfall: Pitfall::Bounds,
        title: Text::new("Leaves the last cell out when it closes up", "구슬을 당길 때 마지막 칸을 빠뜨림"),
        says: Text::new(
            "The marble on (1, 1) never slides. In rule 2 it does, like any other. Baekjoon seems not to have tested this.",
            "(1, 1)의 구슬이 이동하지 않습니다. 규칙 2에서는 그 구슬도 이동합니다. 백준의 채점 데이터에는 이 경우가 없었던 것으로 보입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.close_up = close_up_without_the_last_cell],
    },
    Mistake {
        id: "misses-counted",
        pitfall: Pitfall::Counting,
        title: Text::new("Takes every spell to destroy s marbles", "항상 구슬 s개가 파괴된다고 봄"),
        says: Text::new(
            "The count of marbles drops by s even where cells are empty, so the last ones are lost. In rule 1 an empty cell loses nothing.",
            "빈칸이 있어도 구슬의 개수를 s만큼 줄여 뒤쪽 구슬이 사라집니다. 규칙 1에서 빈칸에서는 파괴되는 구슬이 없습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.destroy = destroy_counting_misses],
    },
    Mistake {
        id: "destroyed-marbles-score",
        pitfall: Pitfall::Counting,
        title: Text::new("Scores the destroyed marbles", "파괴된 구슬도 점수에 넣음"),
        says: Text::new(
            "The marbles that the spell destroys are scored. Only those that explode in rule 3 are.",
            "블리자드로 파괴된 구슬도 점수에 넣습니다. 점수가 되는 것은 규칙 3에서 폭발한 구슬뿐입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.destroy = destroy_and_score],
    },
    Mistake {
        id: "wrong-run-length",
        pitfall: Pitfall::Bounds,
        title: Text::new("Explodes runs of 3, or spares runs of 4", "폭발하는 개수의 기준이 다름"),
        says: Text::new(
            "The shortest run that explodes has 3 or 5 marbles. In rule 3 it has 4.",
            "구슬이 3개 이상, 또는 5개 이상 연속할 때 폭발시킵니다. 규칙 3에서는 4개 이상 연속하면 폭발합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.shortest_blast = 3, |rules| rules.shortest_blast = 5],
    },
    Mistake {
        id: "last-run-forgotten",
        pitfall: Pitfall::Bounds,
        title: Text::new("Forgets the last run", "마지막 그룹을 빠뜨림"),
        says: Text::new(
            "A run is dealt with only when another follows it. Rules 3 and 4 take the last run too.",
            "뒤에 다른 그룹이 있을 때만 그룹을 처리합니다. 규칙 3과 4는 마지막 그룹에도 적용됩니다.",
        ),
        rules: &[3, 4],
        forms: &[
            |rules| rules.long_runs = long_runs_but_the_last,
            |rules| rules.new_marbles = new_marbles_but_the_last_two,
            |rules| {
                rules.long_runs = long_runs_but_the_last;
                rules.new_marbles = new_marbles_but_the_last_two;
            },
        ],
    },
    Mistake {
        id: "one-run-at-a-time",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Closes up after each single run", "그룹 하나가 폭발할 때마다 구슬을 당김"),
        says: Text::new(
            "Marbles slide into a run that should already have gone. In rule 3 all long runs explode at once.",
            "이미 폭발했어야 할 그룹에 다른 구슬이 합쳐집니다. 규칙 3에서는 4개 이상인 그룹이 모두 동시에 폭발합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.long_runs = first_long_run],
    },
    Mistake {
        id: "explodes-once",
        pitfall: Pitfall::Order,
        title: Text::new("Explodes only once for each spell", "폭발을 한 번만 함"),
        says: Text::new(
            "The runs that an explosion brings together stay. Rule 3 repeats until no run is long enough.",
            "폭발 뒤에 새로 생긴 그룹이 남습니다. 규칙 3은 폭발할 구슬이 없을 때까지 반복합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.explode = explode_only_once],
    },
    Mistake {
        id: "number-before-length",
        pitfall: Pitfall::Reading,
        title: Text::new("Writes a run's number before its length", "구슬의 번호를 개수보다 먼저 씀"),
        says: Text::new(
            "A run becomes its number and then its length. In rule 4 the length comes first.",
            "그룹을 번호, 개수의 순서로 바꿉니다. 규칙 4에서는 개수가 먼저입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.new_marbles = number_before_length],
    },
    Mistake {
        id: "wrong-cut",
        pitfall: Pitfall::Bounds,
        title: Text::new("Does not cut the new marbles at the last cell", "변화한 구슬을 마지막 칸에서 자르지 않음"),
        says: Text::new(
            "The new marbles run past the grid, or stop one run short. In rule 4 they fill it up to cell N*N - 1.",
            "새 구슬이 격자 밖으로 넘치거나 한 그룹 일찍 잘립니다. 규칙 4에서는 N*N - 1번 칸까지 채웁니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.cut_to_fit = crash_past_the_grid, |rules| rules.cut_to_fit = cut_one_run_early],
    },
    Mistake {
        id: "old-marbles-stay",
        pitfall: Pitfall::Leftover,
        title: Text::new("Leaves old marbles behind the new ones", "새 구슬 뒤에 예전 구슬을 남김"),
        says: Text::new(
            "When the new row is shorter, the end of the old one stays. In rule 4 those cells are empty.",
            "새 구슬이 더 적을 때 예전 구슬의 뒷부분이 남습니다. 규칙 4에서 그 칸들은 비어 있습니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.rewrite = rewrite_over_the_old],
    },
    Mistake {
        id: "first-of-nothing",
        pitfall: Pitfall::Bounds,
        title: Text::new("Reads the first marble of an empty grid", "구슬이 없을 때 첫 구슬을 읽음"),
        says: Text::new(
            "The program takes it that some marble is left. The grid may be empty, at the start or later.",
            "구슬이 하나는 남아 있다고 가정합니다. 격자는 처음부터, 또는 도중에 빌 수 있습니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.rewrite = rewrite_from_the_first_marble],
    },
];

/// The typo is in the table of spells, and the spiral is right.
pub const FAMILIES: &[Family<Blizzard>] =
    &[wrong_direction_entry(Directions::typos_in(&Way8::STRAIGHT), |rules, form| {
        rules.directions = Directions::mistyped(&Way8::STRAIGHT, form);
    })];

fn destroy_counting_misses(rules: &Blizzard, board: Area, spell: Spell, chain: &mut Chain, log: &mut Log<Blizzard>) {
    let cells = rules::cells_hit(rules, board, spell);
    let misses = cells.iter().filter(|&&cell| cell > chain.marbles.len()).count();
    rules::destroy(rules, board, spell, chain, log);
    for marble in chain.marbles.iter_mut().rev().filter(|marble| **marble != GAP).take(misses) {
        *marble = GAP;
    }
}

fn destroy_and_score(rules: &Blizzard, board: Area, spell: Spell, chain: &mut Chain, log: &mut Log<Blizzard>) {
    let before: i64 = chain.marbles.iter().sum();
    rules::destroy(rules, board, spell, chain, log);
    let after: i64 = chain.marbles.iter().sum();
    chain.score += before - after;
}

pub fn close_up_without_the_last_cell(board: Area, chain: &mut Chain) {
    chain.marbles.truncate(board.size() - 2);
    rules::close_up(board, chain);
}

fn explode_only_once(rules: &Blizzard, board: Area, chain: &mut Chain, log: &mut Log<Blizzard>) {
    rules::explode_once(rules, board, chain, log);
}

fn long_runs_but_the_last(rules: &Blizzard, marbles: &[i64]) -> Vec<Range<usize>> {
    let mut runs = rules::long_runs(rules, marbles);
    runs.retain(|run| run.end < marbles.len());
    runs
}

fn first_long_run(rules: &Blizzard, marbles: &[i64]) -> Vec<Range<usize>> {
    let mut runs = rules::long_runs(rules, marbles);
    runs.truncate(1);
    runs
}

fn rewrite_over_the_old(rules: &Blizzard, board: Area, chain: &mut Chain, log: &mut Log<Blizzard>) -> Ran {
    let old = chain.marbles.clone();
    rules::rewrite(rules, board, chain, log)?;
    chain.marbles.extend(old.iter().skip(chain.marbles.len()));
    Ok(())
}

fn rewrite_from_the_first_marble(rules: &Blizzard, board: Area, chain: &mut Chain, log: &mut Log<Blizzard>) -> Ran {
    if chain.marbles.is_empty() {
        return Err(crashes::NOTHING_TO_TAKE);
    }
    rules::rewrite(rules, board, chain, log)
}

fn new_marbles_but_the_last_two(old: &[i64]) -> Vec<i64> {
    let mut marbles = rules::new_marbles(old);
    marbles.truncate(marbles.len().saturating_sub(2));
    marbles
}

fn number_before_length(old: &[i64]) -> Vec<i64> {
    let mut marbles = rules::new_marbles(old);
    for pair in marbles.chunks_mut(2) {
        pair.reverse();
    }
    marbles
}

fn crash_past_the_grid(board: Area, marbles: &mut Vec<i64>) -> Ran {
    if marbles.len() >= board.size() {
        return Err(crashes::BAD_INDEX);
    }
    rules::cut_to_fit(board, marbles)
}

pub fn cut_one_run_early(board: Area, marbles: &mut Vec<i64>) -> Ran {
    marbles.truncate(board.size() - 3);
    Ok(())
}
