//! operators: given signs go between given numbers, for the largest and for the smallest value.

mod fast;
mod mistakes;
mod shapes;
mod story;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Operators>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "operators",
    number: 14888,
    title: Text::new("Signs between numbers", "연산자 끼워넣기"),
    level: League::Silver.rank(1),
    topics: &[Topic::Backtracking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3\n2 9 4\n0 1 0 1\n", "4\n7 3 8 2\n1 1 1 0\n"],
    tests: shapes::TESTS,
    compact: Text::new("value", "값"),
    state: &[
        ("signs", "The signs placed so far, in order: `+`, `-`, `*` or `/`. They lead to the largest value"),
        ("left", "How many of each are left, in that order"),
        ("value", "The value so far"),
    ],
};

const N: Field = Field::size("N", 2..=11, "number of numbers", "수의 개수");
const A: Field = Field::new("A", 1..=100, "a number", "수");
const COUNT: Field = Field::new("count", 0..=10, "how many there are of one sign", "연산자 한 종류의 개수");

const BILLION: i64 = 1_000_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Plus,
    Minus,
    Times,
    Over,
}

const SIGNS: [Sign; 4] = [Sign::Plus, Sign::Minus, Sign::Times, Sign::Over];

struct Input {
    numbers: Vec<i64>,
    counts: [i64; 4],
}

impl Format for Operators {
    fn read(form: &mut Form) -> Result<Input> {
        let gaps = form.size(N)? - 1;
        let numbers = form.row(N, |form, _| form.int(A))?;
        let mut left = gaps as i64;
        let counts = form.row(SIGNS.len(), |form, index| {
            let fits = |count| if index + 1 == SIGNS.len() { count == left } else { count <= left };
            let fault = |_| {
                text!("the four counts must add up to N - 1 = {gaps}", "연산자 개수의 합은 N - 1 = {gaps}이어야 합니다")
            };
            let count = form.int_where(COUNT.at_most(gaps, "N-1"), fits, fault)?;
            left -= count;
            Ok(count)
        })?;
        Ok(Input { numbers, counts: counts.try_into().expect("there are four") })
    }
}

#[derive(Clone, Copy)]
struct Expression {
    /// The first `placed` of them stand between the numbers.
    signs: [Sign; 10],
    placed: usize,
    left: [i64; 4],
    value: i64,
    /// The part of the value that a following `*` or `/` acts on. By the rules that is all of it.
    term: i64,
}

struct Operators {
    counts: fn([i64; 4]) -> [i64; 4],
    has_precedence: bool,
    divide: fn(i64, i64) -> i64,
    /// A result that the program takes to mean that it has none yet.
    stands_for_none: Option<i64>,
    print: fn(i64, i64) -> String,
}

impl Rules for Operators {
    type Input = Input;
    type State = Expression;
    type Action = Sign;
    /// The value before the sign was placed.
    type Event = i64;

    const RIGHT: Self = Self {
        counts: |counts| counts,
        has_precedence: false,
        divide: |value, number| value / number,
        stands_for_none: None,
        print: |largest, smallest| format!("{largest}\n{smallest}\n"),
    };

    fn start(&self, input: &Input) -> Expression {
        let first = input.numbers[0];
        Expression { signs: [Sign::Plus; 10], placed: 0, left: (self.counts)(input.counts), value: first, term: first }
    }

    fn step(&self, input: &Input, state: &mut Expression, sign: Sign, log: &mut Log<Self>) -> Ran {
        log.phase(&story::PLACE, state);
        log.event(|| state.value);
        state.signs[state.placed] = sign;
        state.placed += 1;
        state.left[sign as usize] -= 1;

        let (number, Expression { value, term, .. }) = (input.numbers[state.placed], *state);
        // Only a mistaken run can overflow.
        let (settled, term) = match sign {
            Sign::Plus => (value, number),
            Sign::Minus => (value, -number),
            Sign::Times => (value.wrapping_sub(term), term.wrapping_mul(number)),
            Sign::Over => (value.wrapping_sub(term), (self.divide)(term, number)),
        };
        state.value = settled.wrapping_add(term);
        state.term = if self.has_precedence { term } else { state.value };
        log.promise((-BILLION..=BILLION).contains(&state.value), || {
            story::out_of_range(input, &state.signs[..state.placed], state.value)
        })
    }
}

impl Search for Operators {
    const GOALS: &[Goal] = &[Goal::Most, Goal::Least];
    const FAST: Option<Solver<Self>> = Some(fast::extremes);

    fn choices(&self, _: &Input, state: &Expression) -> impl Iterator<Item = Sign> {
        SIGNS.into_iter().filter(|&sign| state.left[sign as usize] > 0)
    }

    fn score(&self, input: &Input, state: &Expression) -> Option<i64> {
        (state.placed + 1 == input.numbers.len()).then_some(state.value)
    }

    fn improves(&self, goal: Goal, score: i64, best: Option<i64>) -> bool {
        best == self.stands_for_none || best.is_none_or(|best| goal.prefers(score, best))
    }

    fn answer(&self, bests: &[Option<i64>]) -> String {
        let [Some(largest), Some(smallest)] = *bests else { unreachable!("the signs can always be placed") };
        (self.print)(largest, smallest)
    }

    fn recount(input: &Input, signs: &[Sign]) -> Text {
        let written = story::written(input, signs);
        text!("{written}, from left to right.", "{written} (왼쪽부터 계산)")
    }
}
