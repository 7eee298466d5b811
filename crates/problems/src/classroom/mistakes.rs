//! The mistakes that people make in classroom. Taking the last of equal seats, or columns before rows, is not
//! among them: it only turns or mirrors the whole room, and the answer stays the same.

use super::input::{Input, Student};
use super::rules::{self, Choice, Classroom, Merit, Merits, Seats};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Classroom>] = &[
    Mistake {
        id: "best-starts-at-zero",
        pitfall: Pitfall::Ending,
        title: Text::new(
            "Finds no seat when both counts are 0 everywhere",
            "좋아하는 학생도 빈 칸도 인접하지 않으면 자리를 찾지 못함",
        ),
        says: Text::new(
            "The best counts start at 0 and only a greater one replaces them, so a student gets no seat, or one that is taken. Rule 3 decides then too.",
            "최댓값을 0에서 시작해 더 클 때만 바꾸므로, 학생이 앉지 못하거나 남의 자리를 덮어씁니다. 이때에도 규칙 3으로 자리를 정합니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.choose = |rules, seats, student| choose_or(rules, seats, student, Some(seats.first)),
            |rules| rules.choose = |rules, seats, student| choose_or(rules, seats, student, Some(seats.last())),
            |rules| rules.choose = |rules, seats, student| choose_or(rules, seats, student, None),
        ],
    },
    Mistake {
        id: "ignores-empty-seats",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Skips the rule of empty neighbours", "인접한 빈 칸의 개수를 비교하지 않음"),
        says: Text::new(
            "A tie in liked neighbours goes straight to the smallest row. Rule 2 comes before that.",
            "좋아하는 학생의 수가 같으면 곧바로 행 번호로 정합니다. 그보다 규칙 2가 먼저입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.is_better = |merit, best| merit.liked > best.liked],
    },
    Mistake {
        id: "stale-empty-count",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Keeps the old best count of empty neighbours", "빈 칸 개수의 최댓값을 갱신하지 않음"),
        says: Text::new(
            "When a seat has more liked neighbours, the count of empty ones to beat is still an earlier seat's. Rule 2 compares only the seats that tie in rule 1.",
            "좋아하는 학생이 더 많은 칸을 찾은 뒤에도 이전 후보의 빈 칸 개수와 비교합니다. 규칙 2는 규칙 1에서 같았던 칸끼리만 비교합니다.",
        ),
        rules: &[2, 1],
        forms: &[|rules| rules.best_seat = best_seat_with_a_stale_count],
    },
    Mistake {
        id: "outside-is-empty",
        pitfall: Pitfall::Bounds,
        title: Text::new("Counts the outside of the room as empty seats", "교실 바깥을 빈 칸으로 셈"),
        says: Text::new(
            "A seat by the wall gets empty neighbours that do not exist. In rule 2 only seats in the room count.",
            "가장자리 칸에서 교실 바깥까지 빈 칸으로 셉니다. 규칙 2에서는 교실 안의 칸만 셉니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.empty_neighbours = empty_or_outside],
    },
    Mistake {
        id: "likes-by-line",
        pitfall: Pitfall::Reading,
        title: Text::new("Looks up likes by line number when it scores", "만족도를 구할 때 학생 번호를 줄 번호로 씀"),
        says: Text::new(
            "Student k is scored by the likes on the k-th line. The lines are in seating order, and not by number.",
            "k번 학생의 만족도를 k번째 줄의 목록으로 구합니다. 입력은 번호순이 아니라 자리를 정하는 순서입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.likes_of = |input, student| input.students[student.number as usize - 1].likes],
    },
    Mistake {
        id: "scores-on-sitting",
        pitfall: Pitfall::Order,
        title: Text::new("Scores each student on sitting down", "앉는 순간에 만족도를 구함"),
        says: Text::new(
            "Liked neighbours who sit down later are missed. Satisfaction is counted once everyone is seated.",
            "나중에 옆에 앉는 학생을 빠뜨립니다. 만족도는 모두 앉은 뒤에 구합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.liked_at_the_end = liked_on_sitting_down],
    },
];

/// `first_guess` is taken if no seat beats two counts of 0.
fn choose_or(rules: &Classroom, seats: &Seats, student: Student, first_guess: Option<Pos>) -> Choice {
    let mut choice = rules::choose(rules, seats, student);
    if !choice.merits.iter().any(|&(_, merit)| (rules.is_better)(merit, Merit::default())) {
        choice.seat = first_guess;
    }
    choice
}

fn empty_or_outside(seats: &Seats, seat: Pos) -> usize {
    seat.neighbours().into_iter().filter(|&next| !seats.contains(next) || seats[next].is_none()).count()
}

fn best_seat_with_a_stale_count(rules: &Classroom, merits: &Merits) -> Option<Pos> {
    let (mut chosen, mut best) = *merits.first()?;
    for &(seat, merit) in merits {
        if merit.liked > best.liked {
            chosen = seat;
            best.liked = merit.liked;
        } else if (rules.is_better)(merit, best) {
            chosen = seat;
            best.empty = merit.empty;
        }
    }
    Some(chosen)
}

fn liked_on_sitting_down(rules: &Classroom, input: &Input, seats: &Seats, seat: Pos, student: Student) -> usize {
    const NOBODY: i64 = 0;
    let place = |number| input.students.iter().position(|other| other.number == number);
    let likes = (rules.likes_of)(input, student);
    let liked_earlier = likes.map(|liked| if place(liked) < place(student.number) { liked } else { NOBODY });
    rules::liked_neighbours(seats, seat, &liked_earlier)
}
