//! classroom: students choose seats one by one, each beside as many of those whom they like as can be.

mod mistakes;
mod shapes;
mod story;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Classroom>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "classroom",
    number: 21608,
    title: Text::new("Seats in a classroom", "상어 초등학교"),
    level: League::Gold.rank(5),
    topics: &[Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: [
        "3\n7 2 4 6 9\n2 7 1 3 5\n9 2 7 8 4\n4 7 9 1 6\n1 3 5 6 8\n6 7 4 2 3\n3 1 2 9 5\n8 9 4 6 7\n5 1 2 3 4\n",
        "3\n1 2 3 4 5\n2 1 7 8 9\n3 1 6 8 9\n4 1 6 7 9\n5 1 6 7 8\n6 2 3 8 9\n7 4 5 1 9\n8 1 6 7 9\n9 2 3 4 5\n",
    ],
    tests: shapes::TESTS,
    compact: Text::new("students, row by row (0 for an empty seat)", "학생 번호(행 순서대로, 빈 칸은 0)"),
    state: &[
        ("seats", "The rows of the room: each student's number, or 0"),
        ("satisfaction", "The total, if nobody else were to come"),
    ],
};

const N: Field = Field::size("N", 3..=20, "the side of the room", "교실의 크기");
const STUDENT: Field = Field::new("student", 1..=400, "a student's number", "학생의 번호");
const LIKED: Field = Field::new("liked", 1..=400, "the number of a liked student", "좋아하는 학생의 번호");

const LIKES: usize = 4;
const SATISFACTION: [i64; LIKES + 1] = [0, 1, 10, 100, 1000];

#[derive(Clone, Copy)]
struct Student {
    number: i64,
    likes: [i64; LIKES],
}

struct Input {
    room: Area,
    /// In the order in which they sit down.
    students: Vec<Student>,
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

#[derive(Clone)]
struct Seating {
    seats: Grid<Option<Student>>,
    arrived: usize,
    /// The satisfaction that each student had on sitting down, in all.
    first_impressions: i64,
}

/// What is beside a seat. More is better, and the fields count in their order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    liked: usize,
    empty: usize,
}

struct Choice {
    /// Absent if a mistake leaves the student standing.
    seat: Option<Pos>,
    /// Of every seat that was empty.
    merits: Vec<(Pos, Merit)>,
}

struct Classroom {
    outside_is_empty: bool,
    /// The merit to beat before any seat has been looked at, and the seat that is taken if none beats it.
    first_best: Option<Merit>,
    first_seat: fn(Area) -> Option<Pos>,
    /// The merit to beat from now on, if a seat's merit (the first) beats the best so far.
    improves: fn(Merit, Merit) -> Option<Merit>,
    likes_when_scoring: fn(Student, &Input) -> [i64; LIKES],
    scores_at_the_end: bool,
}

impl Rules for Classroom {
    type Input = Input;
    type State = Seating;
    type Action = Student;
    type Event = Choice;

    const RIGHT: Self = Self {
        outside_is_empty: false,
        first_best: None,
        first_seat: |_| None,
        improves: |merit, best| (merit > best).then_some(merit),
        likes_when_scoring: |student, _| student.likes,
        scores_at_the_end: true,
    };

    fn start(&self, input: &Input) -> Seating {
        Seating { seats: Grid::filled(input.room, None), arrived: 0, first_impressions: 0 }
    }

    fn step(&self, input: &Input, seating: &mut Seating, student: Student, log: &mut Log<Self>) -> Ran {
        log.phase(&story::SIT, seating);
        let seat = self.best_seat(seating, student);
        log.event(|| Choice { seat, merits: self.merits(seating, student).collect() });
        if let Some(seat) = seat {
            seating.seats[seat] = Some(student);
            seating.first_impressions += SATISFACTION[self.merit(seating, seat, student.likes).liked];
        }
        seating.arrived += 1;

        if seating.arrived == input.students.len() {
            log.phase(&story::SCORE, seating);
        }
        Ok(())
    }
}

impl Classroom {
    fn merit(&self, seating: &Seating, seat: Pos, likes: [i64; LIKES]) -> Merit {
        let mut merit = Merit::default();
        for next in seat.neighbours() {
            match seating.seats.get(next) {
                Some(Some(neighbour)) => merit.liked += usize::from(likes.contains(&neighbour.number)),
                Some(None) => merit.empty += 1,
                None => merit.empty += usize::from(self.outside_is_empty),
            }
        }
        merit
    }

    /// Of the empty seats, in reading order.
    fn merits(&self, seating: &Seating, student: Student) -> impl Iterator<Item = (Pos, Merit)> {
        let empty = seating.seats.iter().filter(|(_, sitter)| sitter.is_none());
        empty.map(move |(seat, _)| (seat, self.merit(seating, seat, student.likes)))
    }

    fn best_seat(&self, seating: &Seating, student: Student) -> Option<Pos> {
        let (mut chosen, mut best) = ((self.first_seat)(seating.seats.area), self.first_best);
        for (seat, merit) in self.merits(seating, student) {
            if let Some(better) = best.map_or(Some(merit), |best| (self.improves)(merit, best)) {
                (chosen, best) = (Some(seat), Some(better));
            }
        }
        chosen
    }

    /// For each seat that is taken, how many liked students are beside it.
    fn liked_neighbours(&self, input: &Input, seating: &Seating) -> impl Iterator<Item = (Pos, usize)> {
        let taken = seating.seats.iter().filter_map(|(seat, &sitter)| Some((seat, sitter?)));
        taken.map(|(seat, student)| (seat, self.merit(seating, seat, (self.likes_when_scoring)(student, input)).liked))
    }

    fn satisfaction(&self, input: &Input, seating: &Seating) -> i64 {
        if !self.scores_at_the_end {
            return seating.first_impressions;
        }
        self.liked_neighbours(input, seating).map(|(_, liked)| SATISFACTION[liked]).sum()
    }
}

impl Simulation for Classroom {
    fn actions(input: &Input) -> impl Iterator<Item = Student> {
        input.students.iter().copied()
    }

    fn answer(&self, input: &Input, seating: &Seating) -> String {
        format!("{}\n", self.satisfaction(input, seating))
    }
}
