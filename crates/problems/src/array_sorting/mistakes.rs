//! The mistakes that people make in array-sorting.

use super::input::Input;
use super::rules::{self, ArraySorting, Line, State, Tally};
use crate::kit::*;

pub const MISTAKES: &[Mistake<ArraySorting>] = &[
    Mistake {
        id: "reads-outside",
        pitfall: Pitfall::Bounds,
        title: Text::new("Reads A[r][c] while the array is smaller", "배열의 범위 밖에서 A[r][c]를 읽음"),
        says: Text::new(
            "A[r][c] is read before the array has that cell. It may lie outside, and then simply does not hold k.",
            "배열에 아직 없는 칸인 A[r][c]를 읽습니다. 이 칸은 배열 밖일 수 있고, 그때는 k가 아닌 것으로 봅니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.operate = operate_unless_read_outside],
    },
    Mistake {
        id: "second-101",
        pitfall: Pitfall::Ending,
        title: Text::new("Runs for 101 seconds", "101초까지 확인함"),
        says: Text::new(
            "A first match at time 101 is printed. The answer is then -1. Baekjoon seems not to have tested this.",
            "101초에 처음 k가 되는 경우에 101을 출력합니다. 이때의 답은 -1입니다. 백준의 채점 데이터에는 이 경우가 없었던 것으로 보입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.last_test = 101],
    },
    Mistake {
        id: "second-100-missed",
        pitfall: Pitfall::Ending,
        title: Text::new("Does not look after second 100", "100초일 때를 확인하지 않음"),
        says: Text::new(
            "A first match at time 100 prints -1. Its answer is 100.",
            "100초에 처음 k가 되는 경우에 -1을 출력합니다. 이때의 답은 100입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.last_test = 99],
    },
    Mistake {
        id: "time-0-missed",
        pitfall: Pitfall::Ending,
        title: Text::new("Does not look at the first array", "처음 배열을 확인하지 않음"),
        says: Text::new(
            "The first look comes after one second. If the input already has k there, the answer is 0.",
            "연산을 한 번 한 뒤부터 확인합니다. 처음부터 A[r][c]가 k이면 답은 0입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.first_test = 1],
    },
    Mistake {
        id: "counted-from-zero",
        pitfall: Pitfall::Bounds,
        title: Text::new("Counts r and c from 0", "r과 c를 0부터 셈"),
        says: Text::new(
            "The cell one row down and one column right is watched. Rows and columns are counted from 1.",
            "한 행 아래, 한 열 오른쪽의 칸을 확인합니다. 행과 열은 1부터 셉니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.watched = |input| input.watched.shifted((1, 1))],
    },
    Mistake {
        id: "zeros-counted",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts the zeros", "0의 등장 횟수도 셈"),
        says: Text::new(
            "The zeros that fill a line are counted like any value. Rule 1 ignores them.",
            "빈자리를 채운 0도 다른 수처럼 셉니다. 규칙 1에서 0은 무시합니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.tally = tally_zeros_too,
            |rules| {
                rules.tally = tally_zeros_too;
                rules.rewrite = rewrite_without_shrinking;
            },
        ],
    },
    Mistake {
        id: "stops-at-zero",
        pitfall: Pitfall::Reading,
        title: Text::new("Stops reading a line at its first zero", "0을 만나면 그 줄을 그만 읽음"),
        says: Text::new(
            "The numbers after a zero are lost. In rule 1 a zero can stand anywhere in a line.",
            "0 뒤에 있는 수를 빠뜨립니다. 규칙 1에서 0은 줄의 중간에도 있을 수 있습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.tally = tally_up_to_a_zero],
    },
    Mistake {
        id: "old-numbers-stay",
        pitfall: Pitfall::Leftover,
        title: Text::new("Leaves old numbers behind a line that became shorter", "짧아진 줄의 뒤에 이전 값을 남김"),
        says: Text::new(
            "A new line overwrites only the start of the old one. In rule 3 nothing of the old line is left.",
            "새 줄이 이전 줄의 앞부분만 덮어씁니다. 규칙 3에서 이전 값은 하나도 남지 않습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.rewrite = rewrite_over_the_old],
    },
    Mistake {
        id: "sorted-by-value",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Sorts by value, not by count", "등장 횟수가 아니라 수의 크기로 정렬함"),
        says: Text::new(
            "The pairs are in order of value. Rule 2 orders them by count first.",
            "수가 커지는 순서로만 정렬합니다. 규칙 2에서는 등장 횟수가 먼저입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.order = |tallies| tallies.sort_unstable_by_key(|tally| tally.value)],
    },
    Mistake {
        id: "count-before-value",
        pitfall: Pitfall::Reading,
        title: Text::new("Writes the count before the value", "등장 횟수를 수보다 먼저 넣음"),
        says: Text::new(
            "Each pair is written as count, value. Rule 3 writes the value first.",
            "등장 횟수, 수의 순서로 넣습니다. 규칙 3에서는 수가 먼저입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.written = |tally| [tally.count, tally.value]],
    },
    Mistake {
        id: "columns-when-square",
        pitfall: Pitfall::Bounds,
        title: Text::new("Sorts the columns of a square array", "행과 열의 개수가 같을 때 C 연산을 함"),
        says: Text::new(
            "With as many rows as columns, the columns are sorted. It is then the rows.",
            "행과 열의 개수가 같을 때 열을 정렬합니다. 이때는 R 연산을 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.sorts_rows = |area| area.rows > area.columns],
    },
];

fn operate_unless_read_outside(
    rules: &ArraySorting,
    input: &Input,
    state: &mut State,
    log: &mut Log<ArraySorting>,
) -> Ran {
    if state.seconds >= rules.first_test && rules::seen(rules, input, state).is_none() {
        return Err(crashes::BAD_INDEX);
    }
    rules::operate(rules, input, state, log)
}

fn tally_zeros_too(line: &[i64]) -> Vec<Tally> {
    let mut tallies = rules::tally(line);
    let zeros = line.iter().filter(|&&value| value == 0).count();
    if zeros > 0 {
        tallies.push(Tally { value: 0, count: zeros as u8 });
    }
    tallies
}

fn tally_up_to_a_zero(line: &[i64]) -> Vec<Tally> {
    let end = line.iter().position(|&value| value == 0).unwrap_or(line.len());
    rules::tally(&line[..end])
}

/// By itself this changes no answer.
fn rewrite_without_shrinking(rules: &ArraySorting, line: &mut Line, tallies: &[Tally]) {
    let old_length = line.len();
    rules::rewrite(rules, line, tallies);
    line.resize(line.len().max(old_length), 0);
}

fn rewrite_over_the_old(rules: &ArraySorting, line: &mut Line, tallies: &[Tally]) {
    let old = line.clone();
    rules::rewrite(rules, line, tallies);
    line.extend(old.iter().skip(line.len()));
}
