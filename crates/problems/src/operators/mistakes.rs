//! The mistakes that people make in operators.

use super::input::{BILLION, Input, Sign};
use super::rules::{Expression, Operators};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Operators>] = &[
    Mistake {
        id: "largest-starts-at-zero",
        pitfall: Pitfall::Bounds,
        title: Text::new("Starts the largest value at 0", "최댓값을 0으로 초기화함"),
        says: Text::new(
            "The largest value is never below 0. Every result can be negative.",
            "최댓값이 0보다 작게 나오지 않습니다. 모든 결과가 음수일 수도 있습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.print = |largest, smallest| format!("{}\n{smallest}\n", largest.max(0))],
    },
    Mistake {
        id: "smallest-starts-too-low",
        pitfall: Pitfall::Bounds,
        title: Text::new("Starts the smallest value at 10^8", "최솟값의 초깃값이 너무 작음"),
        says: Text::new(
            "The smallest value is never above 10^8, but it can reach 10^9. Baekjoon seems not to have tested this.",
            "최솟값이 10^8보다 크게 나오지 않습니다. 실제로는 10^9까지 커질 수 있습니다. 백준의 채점 데이터에는 이 경우가 없었던 것으로 보입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.print = |largest, smallest| format!("{largest}\n{}\n", smallest.min(BILLION / 10))],
    },
    Mistake {
        id: "smallest-starts-as-float",
        pitfall: Pitfall::Counting,
        title: Text::new("Starts the smallest value at the float `1e9`", "최솟값을 실수 1e9로 초기화함"),
        says: Text::new(
            "A smallest value of exactly 10^9 is printed with \".0\", because 1e9 is a float. Baekjoon seems not to have tested this.",
            "1e9는 실수형이어서, 최솟값이 정확히 10^9이면 \".0\"이 붙습니다. 백준의 채점 데이터에는 이 경우가 없었던 것으로 보입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.print = print_a_billion_as_a_float],
    },
    Mistake {
        id: "minus-one-means-none",
        pitfall: Pitfall::Ending,
        title: Text::new("Uses -1 for \"no result yet\"", "-1을 \"아직 없음\"으로 씀"),
        says: Text::new(
            "A best value of -1 is taken for none, and is replaced by the next result. -1 can be a real result.",
            "지금까지의 최댓값이나 최솟값이 -1이면 없는 것으로 보고 다음 결과로 덮어씁니다. -1도 나올 수 있는 결과입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.is_better = |goal, score, best| best == -1 || goal.prefers(score, best)],
    },
    Mistake {
        id: "floor-division",
        pitfall: Pitfall::Counting,
        title: Text::new("Rounds a negative quotient down", "음수의 나눗셈을 내림함"),
        says: Text::new(
            "A negative value is divided as by Python's //, so -7 / 2 gives -4. In rule 3 it gives -3.",
            "음수를 파이썬의 //처럼 나누어 -7 / 2가 -4가 됩니다. 규칙 3에서는 -3입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.divide = i64::div_euclid],
    },
    Mistake {
        id: "usual-precedence",
        pitfall: Pitfall::Order,
        title: Text::new("Multiplies and divides first", "연산자 우선순위를 적용함"),
        says: Text::new(
            "* and / are worked before + and -. Rule 2 goes from left to right.",
            "*와 /를 +와 -보다 먼저 계산합니다. 규칙 2에서는 왼쪽부터 차례로 계산합니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.work = work_with_precedence],
    },
    Mistake {
        id: "smallest-first",
        pitfall: Pitfall::Reading,
        title: Text::new("Prints the smallest value first", "최솟값을 먼저 출력함"),
        says: Text::new(
            "The two lines are swapped. The largest value comes first.",
            "두 줄의 순서가 바뀌었습니다. 최댓값을 먼저 출력합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.print = |largest, smallest| format!("{smallest}\n{largest}\n")],
    },
    Mistake {
        id: "counts-in-another-order",
        pitfall: Pitfall::Reading,
        title: Text::new("Reads the four counts in another order", "연산자 개수를 읽는 순서가 틀림"),
        says: Text::new(
            "Two of the counts are exchanged. Their order is +, -, * and /.",
            "연산자 개수 가운데 둘이 서로 바뀌었습니다. 순서는 +, -, *, /입니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.counts = |[plus, minus, times, over]| [plus, minus, over, times],
            |rules| rules.counts = |[plus, minus, times, over]| [plus, times, minus, over],
        ],
    },
];

fn print_a_billion_as_a_float(largest: i64, smallest: i64) -> String {
    let fraction = if smallest == BILLION { ".0" } else { "" };
    format!("{largest}\n{smallest}{fraction}\n")
}

fn work_with_precedence(rules: &Operators, input: &Input, expression: &mut Expression, _: &mut Log<Operators>) {
    let mut earlier_terms: i64 = 0;
    let mut term = input.numbers[0];
    for (&sign, &number) in expression.signs().iter().zip(&input.numbers[1..]) {
        match sign {
            Sign::Times => term = term.wrapping_mul(number),
            Sign::Over => term = (rules.divide)(term, number),
            Sign::Plus | Sign::Minus => {
                earlier_terms = earlier_terms.wrapping_add(term);
                term = if sign == Sign::Plus { number } else { -number };
            }
        }
    }
    expression.value = earlier_terms.wrapping_add(term);
}
