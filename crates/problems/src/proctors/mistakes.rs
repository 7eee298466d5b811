//! The mistakes that people make in proctors.

use super::input::Reach;
use super::rules::{Proctors, divided_rounding_up};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Proctors>] = &[
    Mistake {
        id: "total-overflows",
        pitfall: Pitfall::Bounds,
        title: Text::new("Keeps the total in 32 bits", "합계를 32비트 정수에 담음"),
        says: Text::new(
            "The total wraps round when it passes 2147483647. The answer can reach 10^12.",
            "합계가 32비트 정수의 범위를 넘으면 오버플로가 일어납니다. 답은 10^12까지 커질 수 있습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.add = |total, proctors| i64::from((total + proctors) as i32)],
    },
    Mistake {
        id: "negative-rest",
        pitfall: Pitfall::Counting,
        title: Text::new("Divides A - B even when it is negative", "A - B가 음수여도 그대로 나눔"),
        says: Text::new(
            "Where the chief can watch the whole room, a negative number of candidates is shared among assistants. That room needs none.",
            "총감독관 혼자로 충분한 시험장에서 음수가 된 응시자 수를 그대로 나눕니다. 그런 시험장에는 부감독관이 필요 없습니다.",
        ),
        rules: &[],
        // The first is exact, as in Python. The others round towards 0, as C and Java do.
        forms: &[
            |rules| rules.assistants = divided_rounding_up,
            |rules| rules.assistants = |rest, each| rest / each + i64::from(rest % each != 0),
            |rules| rules.assistants = |rest, each| (rest + each - 1) / each,
            |rules| rules.assistants = |rest, each| (rest - 1) / each + 1,
        ],
    },
    Mistake {
        id: "rounds-down",
        pitfall: Pitfall::Counting,
        title: Text::new("Rounds the number of assistants down", "부감독관의 수를 내림함"),
        says: Text::new(
            "The last few candidates of a room get no assistant. In rule 3 all of them are watched.",
            "나누고 남은 응시자를 맡을 부감독관이 없습니다. 규칙 3에서는 모든 응시자를 감시해야 합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.assistants = |rest, each| rest.max(0) / each],
    },
    Mistake {
        id: "spare-assistant",
        pitfall: Pitfall::Counting,
        title: Text::new("Adds an assistant even when nobody is left", "나누어떨어져도 부감독관을 한 명 더함"),
        says: Text::new(
            "One assistant is added to the quotient even when C divides the rest exactly. That one has nobody to watch.",
            "남은 응시자 수가 C로 나누어떨어져도 몫에 한 명을 더합니다. 그 부감독관은 감시할 응시자가 없습니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.assistants = |rest, each| if rest > 0 { rest / each + 1 } else { 0 },
            |rules| rules.assistants = |rest, each| if rest >= 0 { rest / each + 1 } else { 0 },
        ],
    },
    Mistake {
        id: "chief-left-out",
        pitfall: Pitfall::Counting,
        title: Text::new("Leaves the chief out when assistants watch more", "C가 더 크면 총감독관을 두지 않음"),
        says: Text::new(
            "When C is above B, a room gets only assistants. In rule 1 every room has a chief.",
            "C가 B보다 크면 부감독관만 둡니다. 규칙 1에서 총감독관은 시험장마다 꼭 있어야 합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.chiefs = |_, reach| i64::from(reach.chief >= reach.assistant)],
    },
    Mistake {
        id: "several-chiefs",
        pitfall: Pitfall::Counting,
        title: Text::new("Puts several chiefs in a room", "한 시험장에 총감독관을 여러 명 둠"),
        says: Text::new(
            "When B is above C, chiefs take the place of assistants. In rule 1 a room has only one chief.",
            "B가 C보다 크면 부감독관 대신 총감독관을 더 둡니다. 규칙 1에서 총감독관은 시험장마다 한 명뿐입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.chiefs = chiefs_if_they_watch_more],
    },
    Mistake {
        id: "b-and-c-swapped",
        pitfall: Pitfall::Reading,
        title: Text::new("Swaps B and C", "B와 C를 바꿔 씀"),
        says: Text::new(
            "The chief watches C candidates and each assistant B. The last line gives the chief's number first.",
            "총감독관이 C명, 부감독관이 B명을 감시합니다. 마지막 줄에는 총감독관이 감시할 수 있는 응시자 수가 먼저 나옵니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.reach = |reach| Reach { chief: reach.assistant, assistant: reach.chief }],
    },
];

fn chiefs_if_they_watch_more(candidates: i64, reach: Reach) -> i64 {
    if reach.chief > reach.assistant { divided_rounding_up(candidates, reach.chief) } else { 1 }
}
