//! The mistakes that people make in tail-catch.

use super::rules::{self, TailCatch, Team, Throw};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const MISTAKES: &[Mistake<TailCatch>] = &[
    Mistake {
        id: "traces-head-to-tail",
        pitfall: Pitfall::Search,
        title: Text::new(
            "Traces a full track from the head straight to the tail",
            "가득 찬 이동 선에서 머리 다음에 꼬리로 건너감",
        ),
        says: Text::new(
            "Where a team fills its track, the tail can be taken for the second person. The second person is the head's neighbour that has a 2.",
            "팀이 이동 선을 가득 채우면 꼬리사람을 2번째 사람으로 봅니다. 2번째 사람은 머리사람 옆의 2가 적힌 칸입니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.first_team = |team| traced_in_order(team, [North, South, West, East]),
            |rules| rules.first_team = |team| traced_in_order(team, [North, East, South, West]),
            |rules| rules.first_team = |team| traced_in_order(team, [East, South, West, North]),
            |rules| rules.first_team = |team| traced_in_order(team, [East, West, South, North]),
            |rules| rules.first_team = |team| traced_in_order(team, [East, North, West, South]),
        ],
    },
    Mistake {
        id: "full-team-stands-still",
        pitfall: Pitfall::Condition,
        title: Text::new("Does not move a team that fills its track", "이동 선을 가득 채운 팀이 움직이지 않음"),
        says: Text::new(
            "A head with no empty cell in front of it stays. In rule 1 all move at once, so it takes the cell that the tail leaves.",
            "머리사람 앞에 빈 이동 선이 없으면 멈춰 있습니다. 규칙 1에서는 동시에 움직이므로 꼬리사람이 떠난 칸으로 갑니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.advance = advance_unless_full],
    },
    Mistake {
        id: "stops-after-a-full-team",
        pitfall: Pitfall::Condition,
        title: Text::new(
            "Moves no more teams after one that fills its track",
            "가득 찬 팀을 옮긴 뒤 나머지 팀을 옮기지 않음",
        ),
        says: Text::new(
            "The loop over the teams ends at one that fills its track. In rule 1 every team advances.",
            "이동 선을 가득 채운 팀에서 반복문이 끝납니다. 규칙 1에서는 모든 팀이 이동합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.advance = advance_up_to_a_full_team],
    },
    Mistake {
        id: "lines-in-rising-order",
        pitfall: Pitfall::Order,
        title: Text::new(
            "Takes the third or fourth side's lines in rising order",
            "세 번째나 네 번째 변에서 줄의 순서가 거꾸로임",
        ),
        says: Text::new(
            "From the right or from the top, the ball begins with line 1. In rule 2 both begin with line N.",
            "오른쪽이나 위에서 던질 때 1번 줄부터 시작합니다. 규칙 2에서는 둘 다 N번 줄부터 시작합니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.throw = |area, round| mirrored(area, round, &[West, South]),
            |rules| rules.throw = |area, round| mirrored(area, round, &[West]),
            |rules| rules.throw = |area, round| mirrored(area, round, &[South]),
        ],
    },
    Mistake {
        id: "thrown-from-the-wrong-end",
        pitfall: Pitfall::Order,
        title: Text::new("Throws from the wrong end of a line", "공을 줄의 반대쪽 끝에서 던짐"),
        says: Text::new(
            "On one of the four sides the last person in the ball's way is hit. In rule 2 it goes right, up, left and down in turn.",
            "네 변 가운데 하나에서 가장 먼 사람이 공에 맞습니다. 규칙 2에서 공은 차례로 오른쪽, 위, 왼쪽, 아래로 날아갑니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.throw = |area, round| backwards(area, round, &[North]),
            |rules| rules.throw = |area, round| backwards(area, round, &[West]),
            |rules| rules.throw = |area, round| backwards(area, round, &[South]),
            |rules| rules.throw = |area, round| backwards(area, round, &[North, South]),
        ],
    },
    Mistake {
        id: "counts-across-the-gap",
        pitfall: Pitfall::Search,
        title: Text::new("Counts from the head across to the tail", "순서를 셀 때 머리에서 꼬리로 건너감"),
        says: Text::new(
            "On a full track, a person near the tail gets their distance from the head the other way round. Rule 3 counts along the team.",
            "가득 찬 이동 선에서 꼬리 쪽 사람의 순서를 반대쪽으로 돌아서 셉니다. 규칙 3의 순서는 팀을 따라 셉니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| {
                rules.number = |team, place| 1 + if team.is_full() { place.min(team.people - place) } else { place }
            },
            |rules| rules.number = |team, place| if team.is_full() && place + 1 == team.people { 2 } else { place + 1 },
        ],
    },
    Mistake {
        id: "turns-before-scoring",
        pitfall: Pitfall::Order,
        title: Text::new("Counts from the tail", "꼬리사람부터 순서를 셈"),
        says: Text::new(
            "The score uses the person's number after the team has turned round. Rule 3 comes before rule 4.",
            "방향을 바꾼 뒤의 순서로 점수를 계산합니다. 규칙 3이 규칙 4보다 먼저입니다.",
        ),
        rules: &[3, 4],
        forms: &[|rules| rules.number = |team, place| team.people - place],
    },
    Mistake {
        id: "wrong-teams-turn",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns no team round, or all of them", "방향을 바꾸지 않거나 모든 팀이 바꿈"),
        says: Text::new(
            "After a hit, no team turns round, or every team does. In rule 4 just the team that was hit does.",
            "공에 맞은 뒤 아무 팀도 방향을 바꾸지 않거나 모든 팀이 바꿉니다. 규칙 4에서는 맞은 팀만 바꿉니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.turn_round = |_, _| {},
            |rules| rules.turn_round = |teams, _| teams.iter_mut().for_each(rules::turn_round),
        ],
    },
    Mistake {
        id: "whole-track-reversed",
        pitfall: Pitfall::Direction,
        title: Text::new("Makes the team jump when it turns round", "방향을 바꿀 때 팀의 자리가 바뀜"),
        says: Text::new(
            "The list of the whole track is reversed, so the people land on other cells. In rule 4 nobody changes their cell.",
            "이동 선 전체의 목록을 뒤집어서 사람들이 다른 칸으로 옮겨 갑니다. 규칙 4에서는 아무도 자리를 옮기지 않습니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.turn_round = |teams, hit| teams[hit].track.reverse()],
    },
];

/// The search from the head takes whichever person it meets first in `order`.
fn traced_in_order(team: &Team, order: [Way4; 4]) -> Team {
    let mut team = team.clone();
    let rank = |at| order.iter().position(|&way| team.track[0].next(way) == at);
    if team.is_full() && rank(team.track[team.people - 1]) < rank(team.track[1]) {
        team.track[1..].reverse();
    }
    team
}

fn advance_unless_full(teams: &mut [Team]) {
    for team in teams.iter_mut().filter(|team| !team.is_full()) {
        team.track.rotate_right(1);
    }
}

fn advance_up_to_a_full_team(teams: &mut [Team]) {
    let last = teams.iter().position(Team::is_full).unwrap_or(teams.len() - 1);
    rules::advance(&mut teams[..=last]);
}

fn mirrored(area: Area, round: usize, ways: &[Way4]) -> Throw {
    let (_, way) = rules::throw(area, round);
    let along = round % area.rows;
    rules::throw(area, if ways.contains(&way) { round - along + (area.rows - 1 - along) } else { round })
}

fn backwards(area: Area, round: usize, ways: &[Way4]) -> Throw {
    let (start, way) = rules::throw(area, round);
    if ways.contains(&way) { (start.moved(way, area.rows as i64 - 1), way.reversed()) } else { (start, way) }
}
