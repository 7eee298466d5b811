//! gears and gear-chain: a row of magnetic gears. They differ in the number of gears and in the score.

mod case;
mod fast;
mod format;
mod gear;
mod mistakes;
mod rules;
mod shapes;
mod story;

use std::io::Write;
use std::sync::Arc;

use crate::engine::{ByHand, Case, Playing, Sizes, Slip, Visitor, slips};
use crate::input::Scanner;
use crate::kit::commands::{Batches, count_field, too_many_to_generate};
use crate::kit::*;
use case::Machine;
use rules::Gears;

pub const PROBLEMS: &[&dyn Problem] = &[&Kind::Four, &Kind::Chain];

const GEARS: Field = Field::size("T", 1..=1000, "number of gears", "톱니바퀴의 수").extended_to(10_000_000);
const FOUR_COMMANDS: Field = count_field(100);
const CHAIN_COMMANDS: Field = count_field(1000);

const RULES: Text = statement!();
const STATE: &[(&str, &str)] = &[
    ("command", "`gear` and `direction`, or null at step 0"),
    ("gears, first_gear", "Up to 1,000 gears around the named one, as the input writes them; the first one's number"),
    ("turns", "For each of those, 1 for clockwise, -1 for counter-clockwise, or 0"),
    ("score", "The answer so far, as a string"),
];

static FOUR: Facts = Facts {
    id: "gears",
    number: 14891,
    title: Text::new("Four magnetic gears", "톱니바퀴"),
    level: League::Gold.rank(5),
    topics: &[Topic::Rotation],
    sibling: Some(&Kind::Chain),
    milliseconds: 2000,
    megabytes: 512,
    statement: &[
        Text::new(
            "Four gears stand in a row, numbered 1 to 4 from the left.",
            "톱니바퀴 네 개가 한 줄로 놓여 있고, 왼쪽부터 1번에서 4번입니다.",
        ),
        RULES,
        Text::new(
            "INPUT\nThe first four lines hold gears 1 to 4, each as eight digits with no spaces. The next line holds K. Each of the next K lines holds one command: a gear's number, a space, and a direction.\n\nOUTPUT\nThe score after all commands. Gears 1, 2, 3 and 4 give 1, 2, 4 and 8 points if they show S at 12 o'clock, and no points otherwise.",
            "입력\n처음 네 줄에 1번부터 4번 톱니바퀴가 공백 없는 숫자 여덟 개로 주어집니다. 다음 줄에 K가 주어집니다. 이어지는 K개의 줄에 명령이 하나씩, 톱니바퀴 번호와 방향이 공백으로 구분되어 주어집니다.\n\n출력\n모든 명령이 끝난 뒤의 점수를 출력합니다. 1, 2, 3, 4번 톱니바퀴는 12시 방향이 S극이면 각각 1, 2, 4, 8점이고, N극이면 0점입니다.",
        ),
    ],
    examples: [
        "00100001\n01000000\n10000000\n11000110\n1\n1 1\n",
        "01100100\n00110001\n10010110\n01011001\n3\n2 -1\n4 1\n3 1\n",
    ],
    tests: shapes::FOUR_TESTS,
    compact: Text::new("gear1 gear2 gear3 gear4", "톱니바퀴1 톱니바퀴2 톱니바퀴3 톱니바퀴4"),
    state: STATE,
};

static CHAIN: Facts = Facts {
    id: "gear-chain",
    number: 15662,
    title: Text::new("A chain of magnetic gears", "톱니바퀴 (2)"),
    level: League::Gold.rank(5),
    topics: &[Topic::Rotation],
    sibling: Some(&Kind::Four),
    milliseconds: 2000,
    megabytes: 512,
    statement: &[
        Text::new(
            "T gears stand in a row, numbered 1 to T from the left.",
            "톱니바퀴 T개가 한 줄로 놓여 있고, 왼쪽부터 1번에서 T번입니다.",
        ),
        RULES,
        Text::new(
            "INPUT\nThe first line holds T. The next T lines hold gears 1 to T, each as eight digits with no spaces. The next line holds K. Each of the next K lines holds one command: a gear's number, a space, and a direction.\n\nOUTPUT\nHow many gears show S at 12 o'clock after all commands.",
            "입력\n첫 줄에 T가 주어집니다. 이어지는 T개의 줄에 1번부터 T번 톱니바퀴가 공백 없는 숫자 여덟 개로 주어집니다. 다음 줄에 K가 주어집니다. 이어지는 K개의 줄에 명령이 하나씩, 톱니바퀴 번호와 방향이 공백으로 구분되어 주어집니다.\n\n출력\n모든 명령이 끝난 뒤 12시 방향이 S극인 톱니바퀴의 개수를 출력합니다.",
        ),
    ],
    examples: [
        "2\n00100001\n01000000\n1\n1 1\n",
        "5\n11010010\n01100111\n00001101\n10110000\n01110110\n3\n3 1\n5 -1\n1 -1\n",
    ],
    tests: shapes::CHAIN_TESTS,
    compact: Text::new("gear1 gear2 ... gearT", "톱니바퀴1 톱니바퀴2 ... 톱니바퀴T"),
    state: STATE,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Four,
    Chain,
}

impl Kind {
    fn commands_field(self) -> &'static Field {
        match self {
            Self::Four => &FOUR_COMMANDS,
            Self::Chain => &CHAIN_COMMANDS,
        }
    }
}

impl Problem for Kind {
    fn facts(&self) -> &'static Facts {
        match self {
            Self::Four => &FOUR,
            Self::Chain => &CHAIN,
        }
    }

    fn fields(&self) -> Vec<Field> {
        (*self == Self::Chain).then_some(GEARS).into_iter().chain([*self.commands_field()]).collect()
    }

    fn mistakes(&self) -> Vec<Slip> {
        slips::<Gears>().into_iter().filter(|slip| mistakes::can_be_made_in(*self, slip)).collect()
    }

    fn figures(&self) -> Vec<Vec<Panel>> {
        Gears::figures()
    }

    fn read(&self, scanner: &mut Scanner) -> Result<Arc<dyn Case>> {
        let (gears, count) = format::read_setup(*self, scanner)?;
        let commands = format::read_commands(scanner, gears.len(), count)?;
        Ok(Machine { kind: *self, gears, commands }.into_case())
    }

    fn refuse_sizes(&self, sizes: &Sizes) -> Option<Text> {
        too_many_to_generate(sizes.of(self.commands_field()))
    }

    fn solve(&self, scanner: &mut Scanner, out: &mut dyn Write) -> Result<()> {
        let (gears, count) = format::read_setup(*self, scanner)?;
        let gears = fast::obey_all(gears, format::Unread { scanner, count })?;
        scanner.finish()?;
        Ok(writeln!(out, "{}", rules::score(*self, &gears))?)
    }

    fn follow(&self, scanner: &mut Scanner, visit: &mut Visitor) -> Result<()> {
        let (gears, left) = format::read_setup(*self, scanner)?;
        let length = gears.len();
        let read = |scanner: &mut Scanner, count| format::read_commands(scanner, length, count);
        let setup = Machine { kind: *self, gears, commands: Vec::new() };
        Batches { scanner, left, read }.feed(|commands| visit(&mut Playing::<Gears>::right(&setup, commands)))
    }
}
