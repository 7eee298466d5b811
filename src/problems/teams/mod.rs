//! teams: people are split into two teams of one size, whose strengths should differ as little as they can.

mod mistakes;
mod shapes;
mod story;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Teams>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "teams",
    number: 14889,
    title: Text::new("Two even teams", "스타트와 링크"),
    level: League::Silver.rank(1),
    topics: &[Topic::BruteForce],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "4\n0 9 2 6\n8 0 1 3\n5 2 0 4\n7 6 1 0\n",
        "6\n0 30 25 40 35 20\n20 0 3 1 4 2\n45 5 0 2 6 1\n30 2 7 0 1 3\n25 1 2 8 0 5\n50 4 1 2 3 0\n",
    ],
    tests: shapes::TESTS,
    compact: Text::new("start_strength link_strength", "스타트능력치 링크능력치"),
    state: &[
        ("start, link", "The people picked for Start so far, and all the others, numbered from 1"),
        ("strengths", "The strengths of those two groups"),
    ],
};

const N: Field = Field::size("N", 4..=20, "number of people, which is even", "사람의 수(짝수)");
const S: Field = Field::new("S", 0..=100, "an entry of the table", "능력치");

impl Format for Teams {
    fn read(form: &mut Form) -> Result<Grid<i64>> {
        form.int_where(N, |people| people % 2 == 0, |_| text!("N must be even", "N은 짝수여야 합니다"))?;
        form.grid([N, N], 1, |form, Pos { row, column }| {
            let fault = |entry| {
                text!(
                    "S[i][j] must be 0 when i = j and only then, but S[{row}][{column}] is {entry}",
                    "S[i][j]는 i = j이면 0이고 그 밖에는 0이 아니어야 하는데, S[{row}][{column}]의 값이 {entry}입니다"
                )
            };
            form.int_where(S, |entry| (entry == 0) == (row == column), fault)
        })
    }
}

/// A bit for each person, from 0.
type Team = u32;

/// Whoever has not been picked for Start is in Link.
#[derive(Clone, Copy)]
struct Split {
    start: Team,
    link: Team,
    strengths: [i64; 2],
}

struct Teams {
    /// How often a pair i < j counts `S[i][j]`, and how often `S[j][i]`.
    times: [i64; 2],
    link_gets_the_rest: bool,
    sizes_are_equal: bool,
    /// A split and its mirror image have one gap, so person 1 may stay in Start.
    skips_mirror_images: bool,
    gap: fn(i64) -> i64,
    first_best: i64,
}

impl Teams {
    /// What a person adds to the strength of a team.
    fn ties(&self, table: &Grid<i64>, person: usize, team: Team) -> i64 {
        let entry = |row: usize, column: usize| table.cells[row * table.area.columns + column];
        let tie = |other: usize| {
            let (low, high) = (other.min(person), other.max(person));
            self.times[0] * entry(low, high) + self.times[1] * entry(high, low)
        };
        members(team).map(tie).sum()
    }

    fn gap_of(&self, &Split { strengths: [start, link], .. }: &Split) -> i64 {
        (self.gap)(start - link)
    }
}

impl Rules for Teams {
    type Input = Grid<i64>;
    type State = Split;
    /// Who is picked for Start.
    type Action = usize;
    /// What Start gained, and what Link lost.
    type Event = [i64; 2];

    const RIGHT: Self = Self {
        times: [1, 1],
        link_gets_the_rest: false,
        sizes_are_equal: true,
        skips_mirror_images: true,
        gap: i64::abs,
        first_best: i64::MAX,
    };

    fn start(&self, table: &Grid<i64>) -> Split {
        let whole = (0..table.rows).map(|person| self.ties(table, person, (1 << person) - 1)).sum();
        Split { start: 0, link: (1 << table.rows) - 1, strengths: [0, whole] }
    }

    fn step(&self, table: &Grid<i64>, split: &mut Split, person: usize, log: &mut Log<Self>) -> Ran {
        log.phase(&story::PICK, split);
        split.link ^= 1 << person;
        let gained = self.ties(table, person, split.start);
        let lost = if self.link_gets_the_rest { gained } else { self.ties(table, person, split.link) };
        split.start |= 1 << person;
        split.strengths[0] += gained;
        split.strengths[1] -= lost;
        log.event(|| [gained, lost]);
        Ok(())
    }

    fn is_over(&self, _: &Grid<i64>, split: &Split) -> bool {
        self.sizes_are_equal && split.start.count_ones() == split.link.count_ones()
    }
}

impl Search for Teams {
    const GOALS: &[Goal] = &[Goal::Least];

    /// People are picked in order, and enough must be left to fill the team.
    fn choices(&self, table: &Grid<i64>, split: &Split) -> impl Iterator<Item = usize> {
        let next = (Team::BITS - split.start.leading_zeros()) as usize;
        match split.start.count_ones() as usize {
            0 if self.skips_mirror_images => 0..1,
            picked if self.sizes_are_equal => next..table.rows / 2 + picked + 1,
            _ => next..table.rows,
        }
    }

    fn score(&self, table: &Grid<i64>, split: &Split) -> Option<i64> {
        let is_whole =
            if self.sizes_are_equal { self.is_over(table, split) } else { split.start != 0 && split.link != 0 };
        is_whole.then(|| self.gap_of(split).min(self.first_best))
    }

    fn recount(table: &Grid<i64>, picked: &[usize]) -> Text {
        let mut split = Self::RIGHT.start(table);
        for &person in picked {
            Self::RIGHT.step(table, &mut split, person, &mut Log::unwatched()).expect("picking never fails");
        }
        let [start, link] = [split.start, split.link].map(|team| spaced(story::numbers(team)));
        let [one, other] = split.strengths;
        text!(
            "the team {start} has strength {one}, and the team {link} has {other}.",
            "스타트 팀({start})의 능력치는 {one}, 링크 팀({link})의 능력치는 {other}입니다."
        )
    }
}
