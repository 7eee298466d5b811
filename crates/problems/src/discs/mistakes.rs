//! The mistakes that people make in discs.

use std::cmp::Ordering;

use super::rules::{self, Discs, Table};
use super::story;
use crate::kit::slips::{index_off_by_one, visited_never_reset};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Discs>] = &[
    Mistake {
        id: "mean-of-nothing",
        pitfall: Pitfall::Ending,
        title: Text::new("Divides by zero when no number is left", "수가 모두 지워졌을 때 0으로 나눔"),
        says: Text::new(
            "The mean is taken though every number has been erased. In rule 3 nothing happens then.",
            "수가 모두 지워졌는데도 평균을 구합니다. 규칙 3에서 이때는 아무 일도 일어나지 않습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.adjust = adjust_or_divide_by_zero],
    },
    Mistake {
        id: "mean-rounded",
        pitfall: Pitfall::Counting,
        title: Text::new("Rounds the mean down", "평균의 소수점 아래를 버림"),
        says: Text::new(
            "A number just below the mean is taken to equal it, and does not gain 1. In rule 3 the mean is exact.",
            "평균보다 조금 작은 수를 평균과 같다고 보아 1을 더하지 않습니다. 규칙 3의 평균은 버림하지 않은 값입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.against_mean = |number, sum, count| number.cmp(&(sum / count))],
    },
    Mistake {
        id: "mean-itself-changes",
        pitfall: Pitfall::Bounds,
        title: Text::new("Changes a number that equals the mean", "평균과 같은 수도 바꿈"),
        says: Text::new(
            "A number that equals the mean gains or loses 1. In rule 3 it stays.",
            "평균과 같은 수에도 1을 더하거나 뺍니다. 규칙 3에서 그 수는 그대로입니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.against_mean = |number, sum, count| (number * count).cmp(&sum).then(Ordering::Less),
            |rules| {
                rules.against_mean = |number, sum, count| (number * count).cmp(&sum).then(Ordering::Greater);
                rules.change = change_down_to_a_gap;
            },
        ],
    },
    Mistake {
        id: "gaps-in-the-mean",
        pitfall: Pitfall::Counting,
        title: Text::new("Divides the sum by N x M", "평균을 구할 때 빈자리도 개수에 넣음"),
        says: Text::new(
            "Gaps are counted when the mean is taken. Rule 3 counts only the numbers that are left.",
            "평균을 구할 때 수가 지워진 빈자리도 셉니다. 규칙 3에서는 남은 수만 셉니다.",
        ),
        rules: &[3],
        forms: &[|rules| {
            rules.count = |table| table.numbers.size();
            rules.change = change_down_to_a_gap;
        }],
    },
    Mistake {
        id: "gaps-stay-behind",
        pitfall: Pitfall::Leftover,
        title: Text::new("Does not turn the gaps with their disc", "지운 표시를 원판과 함께 돌리지 않음"),
        says: Text::new(
            "The numbers turn, but the marks that say which are erased do not. In rule 1 a gap turns with its disc.",
            "수는 돌리지만 지웠다는 표시는 돌리지 않습니다. 규칙 1에서는 빈자리도 원판과 함께 회전합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.turn_disc = |numbers, _, clockwise| numbers.rotate_right(clockwise)],
    },
    Mistake {
        id: "gaps-match",
        pitfall: Pitfall::Condition,
        title: Text::new("Takes two gaps for equal numbers", "빈자리끼리 같다고 봄"),
        says: Text::new(
            "Neighbouring gaps count as a match, so the mean is not applied. In rule 2 a gap equals nothing.",
            "인접한 빈자리를 같은 수로 보아 평균으로 조정하지 않습니다. 규칙 2에서 빈자리는 어느 것과도 같지 않습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.are_equal = |one, other| one == other],
    },
    Mistake {
        id: "ends-apart",
        pitfall: Pitfall::Bounds,
        title: Text::new("Does not join positions M and 1", "M번째와 1번째 위치를 인접하게 보지 않음"),
        says: Text::new(
            "The first and last positions of a disc are not compared. A disc is round, so they are neighbours.",
            "원판의 처음과 마지막 위치를 비교하지 않습니다. 원판은 둥글어서 둘은 인접합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.along = rules::unwrapped],
    },
    Mistake {
        id: "rims-joined",
        pitfall: Pitfall::Bounds,
        title: Text::new("Joins discs 1 and N", "1번과 N번 원판을 인접하게 봄"),
        says: Text::new(
            "The innermost and outermost discs are compared. Only positions wrap around, and discs do not.",
            "가장 안쪽과 가장 바깥쪽 원판을 비교합니다. 끝이 이어지는 것은 위치뿐이고 원판 번호는 아닙니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.across = rules::wrapped],
    },
    Mistake {
        id: "erases-while-looking",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Erases while it is still looking", "찾는 도중에 지움"),
        says: Text::new(
            "A number is erased as soon as it is found, so the rest of a chain is missed. Rule 2 erases them all at once.",
            "찾자마자 지워서 이어진 나머지 수를 놓칩니다. 규칙 2에서는 모두 찾은 뒤 한꺼번에 지웁니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.mark_equals = erase_while_looking],
    },
    Mistake {
        id: "only-disc-x",
        pitfall: Pitfall::Condition,
        title: Text::new("Turns only disc x", "x번 원판만 돌림"),
        says: Text::new(
            "Discs 2x, 3x and so on stay still. Rule 1 turns every multiple of x.",
            "2x번, 3x번 등의 원판을 돌리지 않습니다. 규칙 1에서는 번호가 x의 배수인 원판을 모두 돌립니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.turns = |disc, divisor| disc == divisor],
    },
    Mistake {
        id: "turns-the-wrong-way",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns the discs the wrong way", "반대 방향으로 돌림"),
        says: Text::new(
            "The two directions are swapped. In rule 1, d = 0 takes a number to a higher position.",
            "두 방향이 서로 바뀌었습니다. 규칙 1에서 d = 0이면 수는 위치 번호가 커지는 쪽으로 이동합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.is_clockwise = |command| !command.is_clockwise],
    },
    index_off_by_one(
        Text::new(
            "The discs that turn are those whose index from 0 is a multiple of x. Their numbers count from 1.",
            "0부터 센 번호가 x의 배수인 원판을 회전합니다. 원판의 번호는 1부터 셉니다.",
        ),
        &[1],
        &[
            |rules| rules.turns = |disc, divisor| (disc - 1).is_multiple_of(divisor),
            |rules| rules.turns = |disc, divisor| disc > 1 && (disc - 1).is_multiple_of(divisor),
        ],
    ),
    visited_never_reset(
        Text::new(
            "Marks that were made for an earlier command still decide what is erased. Each command looks at all the numbers afresh.",
            "앞선 명령에서 남긴 표시가 어떤 수를 지울지에 영향을 줍니다. 명령마다 모든 수를 처음부터 다시 살펴야 합니다.",
        ),
        &[2],
        &[
            |rules| rules.erase = erase_the_first_time,
            |rules| rules.erase = erase_old_marks_too,
            |rules| rules.erase = erase_old_marks_as_matches,
        ],
    ),
];

/// The first search visits every place, so no later one starts.
fn erase_the_first_time(rules: &Discs, table: &mut Table, log: &mut Log<Discs>) -> bool {
    if table.marks.cells.contains(&true) {
        log.phase(&story::ERASE, table);
        return false;
    }
    let has_found = rules::erase(rules, table, log);
    table.marks.cells.fill(true);
    has_found
}

/// The marks do not turn with the discs, so whatever comes to a place that was erased is erased too.
fn erase_old_marks_too(rules: &Discs, table: &mut Table, log: &mut Log<Discs>) -> bool {
    log.phase(&story::ERASE_MARKED, table);
    let has_found = (rules.mark_equals)(rules, table);
    rules::erase_marked(table, log);
    has_found
}

/// And no mean is taken while there is a mark.
fn erase_old_marks_as_matches(rules: &Discs, table: &mut Table, log: &mut Log<Discs>) -> bool {
    erase_old_marks_too(rules, table, log);
    table.marks.cells.contains(&true)
}

/// A number is taken for a gap as soon as it is marked.
fn erase_while_looking(rules: &Discs, table: &mut Table) -> bool {
    let seen = |table: &Table, at| if table.marks[at] { None } else { table.number(at) };
    let mut has_found = false;
    for at in table.numbers.positions() {
        let own = seen(table, at);
        for way in Way4::ALL {
            if let Some(next) = rules::neighbour(rules, table.numbers.area, at, way)
                && (rules.are_equal)(own, seen(table, next))
            {
                table.marks[at] = true;
                table.marks[next] = true;
                has_found = true;
            }
        }
    }
    has_found
}

const DIVISION_BY_ZERO: Halt = Halt::Crash(&Text::new(
    "No number is left, so the program divides by zero and crashes.",
    "남은 수가 없어 0으로 나누다가 프로그램이 비정상 종료합니다.",
));

fn adjust_or_divide_by_zero(rules: &Discs, table: &mut Table, log: &mut Log<Discs>) -> Ran {
    if (rules.count)(table) == 0 {
        return Err(DIVISION_BY_ZERO);
    }
    rules::adjust(rules, table, log)
}

/// A wrong mean can take a number down to 0, which is how a program writes a gap.
fn change_down_to_a_gap(table: &mut Table, at: Pos, by: i64) {
    table.numbers[at] += by;
    table.is_gap[at] = table.numbers[at] == 0;
}
