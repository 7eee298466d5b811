//! The mistakes that people make in virus-walls.

use super::cells::Cells;
use super::input::{Lab, NEW_WALLS};
use super::rules::{self, Trial, VirusWalls, still_empty};
use crate::kit::*;

pub const MISTAKES: &[Mistake<VirusWalls>] = &[
    Mistake {
        id: "sides-swapped",
        pitfall: Pitfall::Direction,
        title: Text::new("Swaps N and M in the bounds check", "범위 검사에서 N과 M이 바뀜"),
        says: Text::new(
            "The spread holds rows to M and columns to N. There are N rows and M columns.",
            "바이러스가 퍼질 때 행을 M과, 열을 N과 비교합니다. 행이 N개, 열이 M개입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.spread = spread_with_swapped_sides, |rules| rules.spread = crash_outside_the_lab],
    },
    Mistake {
        id: "lab-not-restored",
        pitfall: Pitfall::Leftover,
        title: Text::new("Does not restore the lab between trials", "연구소를 원래대로 되돌리지 않음"),
        says: Text::new(
            "Walls and the spread stay for the next trial, as after a shallow copy. So only the first three empty cells get a fair one.",
            "얕은 복사를 한 것처럼 벽과 퍼진 바이러스가 다음 시도에도 남습니다. 그래서 처음 세 빈칸에 세운 경우만 제대로 계산됩니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.next_sites = |rules, lab, trial| rules::next_sites(rules, lab, trial).take(1).collect()],
    },
    Mistake {
        id: "new-walls-are-safe",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts the new walls as safe", "새로 세운 벽도 안전 영역으로 셈"),
        says: Text::new(
            "The cells of the new walls are counted. In rule 3 only empty cells are.",
            "새 벽이 놓인 칸까지 셉니다. 규칙 3에서는 빈칸만 셉니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.safe_area = |lab, trial| rules::safe_area(lab, trial) + trial.built.len()],
    },
    Mistake {
        id: "fewer-walls-allowed",
        pitfall: Pitfall::Search,
        title: Text::new("Also tries fewer than three walls", "벽을 3개보다 적게 세운 경우도 셈"),
        says: Text::new(
            "A wall that is not needed is left out. Rule 1 builds all three, even at the cost of a safe cell.",
            "필요 없는 벽은 세우지 않습니다. 규칙 1에서는 안전 영역이 줄더라도 3개를 모두 세웁니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.is_built = |_, _| true],
    },
    Mistake {
        id: "two-walls",
        pitfall: Pitfall::Search,
        title: Text::new("Builds only two walls", "벽을 2개만 세움"),
        says: Text::new(
            "The search ends one wall early. Rule 1 builds three.",
            "탐색이 한 단계 일찍 끝납니다. 규칙 1에서는 벽을 3개 세웁니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.new_walls = NEW_WALLS - 1],
    },
    Mistake {
        id: "wall-on-a-virus",
        pitfall: Pitfall::Search,
        title: Text::new("Builds a wall on a virus", "바이러스 위에 벽을 세움"),
        says: Text::new(
            "A new wall takes the place of a virus. In rule 1 walls go only on empty cells.",
            "바이러스가 있는 칸을 벽으로 덮습니다. 규칙 1에서 벽은 빈칸에만 세울 수 있습니다.",
        ),
        rules: &[1],
        forms: &[|rules| {
            rules.sites = |lab| lab.empty | lab.viruses;
            rules.build = build_over_a_virus;
        }],
    },
    Mistake {
        id: "columns-skipped",
        pitfall: Pitfall::Search,
        title: Text::new("Never puts a later wall further left", "다음 벽을 왼쪽 열에는 세우지 않음"),
        says: Text::new(
            "The loop over columns starts at the last wall's column in later rows too, so some sets of three are never tried.",
            "다음 행에서도 열 반복문이 직전 벽의 열부터 시작해서, 시도하지 않는 조합이 생깁니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.sites_after = |at| Cells::after(at) & Cells::from_column(at.column)],
    },
    Mistake {
        id: "one-virus-spreads",
        pitfall: Pitfall::Search,
        title: Text::new("Spreads from only one virus", "바이러스 하나만 퍼뜨림"),
        says: Text::new(
            "Only the first or the last virus spreads. In rule 2 every one does.",
            "첫 번째나 마지막 바이러스만 퍼집니다. 규칙 2에서는 모든 바이러스가 퍼집니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.reached = |viruses, open| reached_by_one(viruses, viruses.min(), open),
            |rules| rules.reached = |viruses, open| reached_by_one(viruses, viruses.max(), open),
        ],
    },
    Mistake {
        id: "largest-region-only",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts only the largest safe region", "가장 큰 안전 영역 하나만 셈"),
        says: Text::new(
            "Only one connected region is counted. Rule 3 counts all safe cells together.",
            "이어져 있는 영역 하나만 셉니다. 규칙 3에서는 떨어져 있는 칸도 모두 더합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.safe_area = largest_region],
    },
];

fn build_over_a_virus(trial: &mut Trial, at: Pos) {
    rules::build(trial, at);
    trial.infected = trial.infected - Cells::one(at);
}

fn spread_with_swapped_sides(rules: &VirusWalls, lab: &Lab, trial: &mut Trial) -> Ran {
    let within_bounds = Cells::all(Area::from_zero(lab.area.columns, lab.area.rows));
    trial.infected = (rules.reached)(trial.infected, within_bounds - lab.walls - lab.viruses - trial.built);
    Ok(())
}

fn crash_outside_the_lab(rules: &VirusWalls, lab: &Lab, trial: &mut Trial) -> Ran {
    spread_with_swapped_sides(rules, lab, trial)?;
    if (trial.infected - Cells::all(lab.area)).is_empty() { Ok(()) } else { Err(crashes::BAD_INDEX) }
}

fn reached_by_one(viruses: Cells, source: Option<Pos>, open: Cells) -> Cells {
    viruses | rules::reached(source.into_iter().collect(), open)
}

fn largest_region(lab: &Lab, trial: &Trial) -> usize {
    let mut left = still_empty(lab, trial);
    let mut largest = 0;
    while let Some(at) = left.next() {
        let region = rules::reached(Cells::one(at), left);
        left = left - region;
        largest = largest.max(region.len());
    }
    largest
}
