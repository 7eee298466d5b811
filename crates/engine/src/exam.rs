//! The exam that a problem is from. Since 2022 its number says so: 2023111 is 2023, first half, morning, problem 1.

use base::text::{Text, text};

/// No number of an older problem is as long.
const LEAST_NUMBER: u32 = 2_022_000;

#[derive(Clone, Copy)]
pub struct Exam {
    year: u32,
    half: u32,
    session: u32,
    problem: u32,
}

impl Exam {
    pub(super) fn of(number: u32) -> Option<Self> {
        let digit = |place: u32| number / place % 10;
        let exam = Self { year: number / 1000, half: digit(100), session: digit(10), problem: digit(1) };
        (number >= LEAST_NUMBER).then_some(exam)
    }

    /// Such as "2023 H1 AM 1".
    pub fn name(self) -> Text {
        let problem = self.problem;
        text!("{session} {problem}", "{session} {problem}번", session = self.session_name())
    }

    fn year_name(self) -> Text {
        let year = self.year;
        text!("{year}", "{year}년")
    }

    fn half_name(self) -> Text {
        let year = self.year;
        if self.half == 1 { text!("{year} H1", "{year} 상반기") } else { text!("{year} H2", "{year} 하반기") }
    }

    fn session_name(self) -> Text {
        let time = if self.session == 1 { Text::new("AM", "오전") } else { Text::new("PM", "오후") };
        Text::join(&[self.half_name(), time], " ")
    }

    /// The names by which a list can be narrowed to a problem of this exam, or of an older one, from the widest.
    pub fn groups(exam: Option<Self>) -> Vec<Text> {
        let Some(exam) = exam else { return vec![Text::new("older", "이전 기출")] };
        vec![Text::new("recent", "최근 기출"), exam.year_name(), exam.half_name(), exam.session_name(), exam.name()]
    }

    /// What a list of these exams offers to choose from: recent, each year from the latest, and older.
    pub fn widest_groups(exams: impl Iterator<Item = Option<Self>>) -> Vec<Text> {
        let mut exams: Vec<_> = exams.collect();
        exams.sort_by_key(|exam| std::cmp::Reverse(exam.map(|exam| exam.year)));
        let mut names = Vec::new();
        for name in exams.into_iter().flat_map(|exam| Self::groups(exam).into_iter().take(2)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}
