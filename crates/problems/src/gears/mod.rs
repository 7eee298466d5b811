//! gears and gear-chain: a row of magnetic gears. They differ in the number of gears and in the score.

mod fast;
mod gear;
mod input;
mod mistakes;
mod oversized;
mod rules;
mod scanning;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use input::Kind;
use rules::Gears;

pub const PROBLEMS: &[&dyn Problem] = &[&FOUR_GEARS, &GEAR_CHAIN];

static FOUR_GEARS: Declared<Gears> = Declared::<Gears>::simulation(&FOUR)
    .variant(Gears::read, mistakes::can_be_made_with_four)
    .with_oversized(&Kind::Four);
static GEAR_CHAIN: Declared<Gears> = Declared::<Gears>::simulation(&CHAIN)
    .variant(input::read_chain, mistakes::can_be_made_in_a_chain)
    .with_oversized(&Kind::Chain);

const RULES: Text = statement!();

static FOUR: Facts = Facts {
    id: "gears",
    number: 14891,
    title: Text::new("Four magnetic gears", "톱니바퀴"),
    known_as: &[],
    level: League::Gold.rank(5),
    topics: &[Topic::Rotation],
    sibling: Some(&GEAR_CHAIN),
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
    help: help!("gears"),
    tests: shapes::FOUR_TESTS,
};

static CHAIN: Facts = Facts {
    id: "gear-chain",
    number: 15662,
    title: Text::new("A chain of magnetic gears", "톱니바퀴 (2)"),
    known_as: &[],
    level: League::Gold.rank(5),
    topics: &[Topic::Rotation],
    sibling: Some(&FOUR_GEARS),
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
    help: help!("gear_chain"),
    tests: shapes::CHAIN_TESTS,
};
