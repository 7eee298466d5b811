//! The input of classroom.

use super::rules::Classroom;
use crate::kit::*;

pub const N: Field = Field::size("N", 3..=20, "the side of the room", "교실의 크기");
pub const STUDENT: Field = Field::new("student", 1..=400, "a student's number", "학생의 번호").in_korean("학생");
pub const LIKED: Field =
    Field::new("liked", 1..=400, "the number of a liked student", "좋아하는 학생의 번호").in_korean("친구");

pub const LIKES: usize = 4;

#[derive(Clone, Copy)]
pub struct Student {
    pub number: i64,
    pub likes: [i64; LIKES],
}

pub struct Input {
    pub room: Area,
    /// In the order in which they sit down.
    pub students: Vec<Student>,
}

impl Format for Classroom {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        let count = side * side;
        let mut is_listed = vec![false; count + 1];
        let students = form.lines(count, |form, _| {
            let twice = |number| text!("student {number} already has a line", "{number}번 학생은 이미 나왔습니다");
            let number = form.int_where(STUDENT.at_most(count, "N*N"), |number| !is_listed[number as usize], twice)?;
            is_listed[number as usize] = true;
            let mut likes = [0; LIKES];
            for index in 0..LIKES {
                let is_new = |liked| liked != number && !likes.contains(&liked);
                let twice = |liked| {
                    text!("student {liked} stands twice on this line", "이 줄에 {liked}번 학생이 두 번 나옵니다")
                };
                likes[index] = form.int_where(LIKED.at_most(count, "N*N"), is_new, twice)?;
            }
            Ok(Student { number, likes })
        })?;
        Ok(Input { room: Area::from_one(side, side), students })
    }
}
