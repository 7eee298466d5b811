//! gears and gear-chain: a row of magnetic gears. They differ in the number of gears and in the score.

mod case;
mod fast;
mod format;
mod gear;
mod mistakes;
mod rules;
mod run;
mod shapes;

use std::io::Write;

use super::commands::{Batches, count_limit, too_many_to_generate};
use super::model::boxed;
use super::{Case, Facts, Problem, Sizes, Variant, Visitor};
use crate::error::Result;
use crate::input::{Limit, Scanner};
use crate::text::Text;
use case::Machine;
use run::GearRun;

pub const PROBLEMS: &[&dyn Problem] = &[&Kind::Four, &Kind::Chain];

static GEARS: Limit = Limit {
    name: "T",
    meaning: Text::new("number of gears", "톱니바퀴의 수"),
    least: 1,
    official: 1000,
    extended: 10_000_000,
};
static FOUR_COMMANDS: Limit = count_limit(100);
static CHAIN_COMMANDS: Limit = count_limit(1000);

const RULES: Text = Text::new(include_str!("statement.en.txt"), include_str!("statement.ko.txt"));

static FOUR: Facts = Facts {
    id: "gears",
    number: 14891,
    title: Text::new("Four magnetic gears", "톱니바퀴"),
    sibling: Some("gear-chain"),
    seconds: 2,
    megabytes: 512,
    statement: &[
        Text::new(
            "Four gears stand in a row, numbered 1 to 4 from the left.",
            "톱니바퀴 네 개가 한 줄로 놓여 있고, 왼쪽부터 1번에서 4번입니다.",
        ),
        RULES,
        Text::new(
            "INPUT\nThe first four lines hold gears 1 to 4, each as eight digits with no spaces. The next line holds K. Each of the next K lines holds one command: a gear's number, a space, and a direction.\n\nOUTPUT\nThe score after all commands. Gears 1, 2, 3 and 4 give 1, 2, 4 and 8 points if they show S at 12 o'clock, and no points otherwise.",
            "입력\n처음 네 줄에 1번부터 4번 톱니바퀴가 공백 없는 숫자 여덟 개로 있습니다. 다음 줄에 K가 있습니다. 이어지는 K개의 줄에 명령이 하나씩, 톱니바퀴 번호와 방향이 공백을 사이에 두고 있습니다.\n\n출력\n모든 명령이 끝난 뒤의 점수를 출력합니다. 1, 2, 3, 4번 톱니바퀴는 12시 방향이 S극이면 각각 1, 2, 4, 8점이고, N극이면 0점입니다.",
        ),
    ],
    examples: [
        "00100001\n01000000\n10000000\n11000110\n1\n1 1\n",
        "01100100\n00110001\n10010110\n01011001\n3\n2 -1\n4 1\n3 1\n",
    ],
    sizes: &[&FOUR_COMMANDS],
    values: &[],
    shapes: shapes::SHAPES,
    suite_sizes: shapes::FOUR_SUITE_SIZES,
    compact: Text::new("gear1 gear2 gear3 gear4", "톱니바퀴1 톱니바퀴2 톱니바퀴3 톱니바퀴4"),
};

static CHAIN: Facts = Facts {
    id: "gear-chain",
    number: 15662,
    title: Text::new("A chain of magnetic gears", "톱니바퀴 (2)"),
    sibling: Some("gears"),
    seconds: 2,
    megabytes: 512,
    statement: &[
        Text::new(
            "T gears stand in a row, numbered 1 to T from the left.",
            "톱니바퀴 T개가 한 줄로 놓여 있고, 왼쪽부터 1번에서 T번입니다.",
        ),
        RULES,
        Text::new(
            "INPUT\nThe first line holds T. The next T lines hold gears 1 to T, each as eight digits with no spaces. The next line holds K. Each of the next K lines holds one command: a gear's number, a space, and a direction.\n\nOUTPUT\nHow many gears show S at 12 o'clock after all commands.",
            "입력\n첫 줄에 T가 있습니다. 이어지는 T개의 줄에 1번부터 T번 톱니바퀴가 공백 없는 숫자 여덟 개로 있습니다. 다음 줄에 K가 있습니다. 이어지는 K개의 줄에 명령이 하나씩, 톱니바퀴 번호와 방향이 공백을 사이에 두고 있습니다.\n\n출력\n모든 명령이 끝난 뒤 12시 방향이 S극인 톱니바퀴의 개수를 출력합니다.",
        ),
    ],
    examples: [
        "2\n00100001\n01000000\n1\n1 1\n",
        "5\n11010010\n01100111\n00001101\n10110000\n01110110\n3\n3 1\n5 -1\n1 -1\n",
    ],
    sizes: &[&GEARS, &CHAIN_COMMANDS],
    values: &[],
    shapes: shapes::SHAPES,
    suite_sizes: shapes::CHAIN_SUITE_SIZES,
    compact: Text::new("gear1 gear2 ... gearT", "톱니바퀴1 톱니바퀴2 ... 톱니바퀴T"),
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Four,
    Chain,
}

impl Kind {
    fn commands_limit(self) -> &'static Limit {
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

    fn read(&self, scanner: &mut Scanner) -> Result<Box<dyn Case>> {
        let (gears, count) = format::read_setup(*self, scanner)?;
        let commands = format::read_commands(scanner, gears.len(), count)?;
        Ok(boxed(Machine { kind: *self, gears, commands }))
    }

    fn mistakes(&self) -> Vec<Variant> {
        mistakes::catalogue(*self).flat_map(|entry| entry.variants()).collect()
    }

    fn refuse_sizes(&self, sizes: &Sizes) -> Option<Text> {
        too_many_to_generate(sizes.of(self.commands_limit()))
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
        Batches { scanner, left, read }.feed(|commands| visit(&mut GearRun::new(*self, None, gears, commands)))
    }
}
