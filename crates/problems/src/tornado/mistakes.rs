//! The mistakes that people make in tornado.

use super::rules::{self, Desert, Heaps, SHARES, Tornado};
use crate::kit::spiral::Stride;
use crate::kit::*;

pub const MISTAKES: &[Mistake<Tornado>] = &[
    Mistake {
        id: "turns-too-soon",
        pitfall: Pitfall::Order,
        title: Text::new("Turns before it scatters a corner's sand", "모래를 날리기 전에 방향을 바꿈"),
        says: Text::new(
            "Where the spiral bends, the sand is blown in the next move's direction. In rule 2 it is that of the move just made.",
            "나선이 꺾이는 칸에서 모래를 다음 이동의 방향으로 날립니다. 규칙 2에서는 방금 이동한 방향입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.course = turning_too_soon],
    },
    Mistake {
        id: "wrong-spiral",
        pitfall: Pitfall::Direction,
        title: Text::new("Follows another spiral", "다른 나선을 따라감"),
        says: Text::new(
            "The spiral begins downward, or winds clockwise. It goes left first, and then down.",
            "나선이 아래쪽으로 시작하거나 시계 방향으로 회전합니다. 토네이도는 먼저 왼쪽으로, 그다음 아래로 갑니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.course = beginning_downward, |rules| rules.course = clockwise],
    },
    Mistake {
        id: "last-cell-unscattered",
        pitfall: Pitfall::Condition,
        title: Text::new("Stops before it scatters (1, 1)", "(1, 1)의 모래를 날리지 않음"),
        says: Text::new(
            "The tornado ends as soon as it reaches (1, 1). The last move scatters sand like any other.",
            "(1, 1)에 닿자마자 끝냅니다. 마지막 이동에서도 모래가 흩날립니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.scatter = scatter_but_the_last_cell],
    },
    Mistake {
        id: "flat-55-percent",
        pitfall: Pitfall::Counting,
        title: Text::new("Gives the cell ahead 55%", "알파 칸에 55%를 보냄"),
        says: Text::new(
            "The cell ahead gets 55%, rounded down. In rule 3 it gets all that the rounded shares leave, which is often more.",
            "알파 칸에 55%를 버림해서 보냅니다. 규칙 3에서는 아홉 칸으로 날아가고 남은 모래를 모두 보내므로, 55%보다 많은 경우가 흔합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.rest = |_, whole, _| whole * 55 / 100],
    },
    Mistake {
        id: "lost-shares-kept",
        pitfall: Pitfall::Counting,
        title: Text::new("Does not take the lost shares from the rest", "밖으로 나간 모래를 알파에서 빼지 않음"),
        says: Text::new(
            "Shares that fall off the grid also go to the cell ahead. Rule 3 takes away all nine.",
            "격자 밖으로 나간 모래가 알파 칸에도 더해집니다. 규칙 3에서는 아홉 칸으로 날아간 양을 모두 뺍니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.rest = rest_with_the_lost_shares],
    },
    Mistake {
        id: "lost-rest-uncounted",
        pitfall: Pitfall::Counting,
        title: Text::new("Does not count the rest when it leaves the grid", "밖으로 나간 알파를 세지 않음"),
        says: Text::new(
            "When the cell ahead is off the grid, its sand is not counted. By rule 4 it is lost like any other.",
            "알파 칸이 격자 밖일 때 그 모래를 세지 않습니다. 규칙 4에서는 그것도 밖으로 나간 모래입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.land_rest = land_only_on_the_grid],
    },
    Mistake {
        id: "shares-of-what-is-left",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Takes each share from what is left", "남은 모래에서 비율을 계산함"),
        says: Text::new(
            "The sand shrinks as the shares are taken. In rule 2 each is a share of the whole.",
            "한 칸에 모래를 보낼 때마다 줄어든 양으로 다음 칸의 양을 구합니다. 규칙 2의 비율은 모두 처음 양에 대한 것입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.share_out = share_out_what_is_left],
    },
];

pub const FAMILIES: &[Family<Tornado>] = &[Family {
    id: "wrong-table-entry",
    pitfall: Pitfall::Direction,
    title: Text::new("Has one wrong sign in its table of shares", "비율 표에서 부호 하나가 틀림"),
    says: Text::new(
        "In one direction, one share lands on the wrong side. The picture of rule 2 turns with the tornado.",
        "한 방향에서 한 칸으로 갈 모래가 반대쪽에 떨어집니다. 규칙 2의 그림은 토네이도의 방향에 맞춰 회전합니다.",
    ),
    rules: &[2],
    count: 4 * SHARES.len(),
    form: |rules, form| {
        let share = &mut rules.shares[form / SHARES.len()][form % SHARES.len()];
        if share.rightward == 0 {
            share.ahead *= -1;
        } else {
            share.rightward *= -1;
        }
    },
}];

fn turning_too_soon(Stride { to, way, ends_leg }: Stride, _: Area) -> (Pos, Way4) {
    (to, if ends_leg { way.turned(-1) } else { way })
}

fn beginning_downward(Stride { to, way, .. }: Stride, grid: Area) -> (Pos, Way4) {
    (Pos::new(grid.last().row + 1 - to.column, to.row), way.turned(-1))
}

fn clockwise(Stride { to, way, .. }: Stride, grid: Area) -> (Pos, Way4) {
    (Pos::new(grid.last().row + 1 - to.row, to.column), if way.is_vertical() { way.reversed() } else { way })
}

fn scatter_but_the_last_cell(rules: &Tornado, desert: &mut Desert, stride: Stride, log: &mut Log<Tornado>) {
    if stride.to != desert.sand.first {
        rules::scatter(rules, desert, stride, log);
    }
}

fn share_out_what_is_left(rules: &Tornado, desert: &Desert, whole: i64) -> Heaps {
    let mut left = whole;
    rules.shares[desert.heading as usize].map(|share| {
        let amount = left * share.percent / 100;
        left -= amount;
        (share.target(desert.at, desert.heading), amount)
    })
}

fn rest_with_the_lost_shares(grid: Area, whole: i64, heaps: &Heaps) -> i64 {
    whole - heaps.iter().filter(|&&(at, _)| grid.contains(at)).map(|&(_, amount)| amount).sum::<i64>()
}

fn land_only_on_the_grid(desert: &mut Desert, at: Pos, amount: i64, log: &mut Log<Tornado>) {
    if desert.sand.contains(at) {
        rules::land(desert, at, amount, log);
    }
}
