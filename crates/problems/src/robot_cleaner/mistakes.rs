//! The mistakes that people make in robot-cleaner.

use super::input::Ground;
use super::rules::{self, Move, Robot, RobotCleaner};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::{Directions, index_off_by_one, wrong_direction_entry};
use crate::kit::*;

pub const MISTAKES: &[Mistake<RobotCleaner>] = &[
    Mistake {
        id: "turns-clockwise",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns clockwise", "시계 방향으로 회전함"),
        says: Text::new(
            "The robot turns to its right. In rule 2 it turns counter-clockwise, from north to west.",
            "로봇 청소기가 오른쪽으로 회전합니다. 규칙 2에서는 반시계 방향으로, 즉 북쪽에서 서쪽으로 회전합니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.turn = 1],
    },
    Mistake {
        id: "north-is-down",
        pitfall: Pitfall::Direction,
        title: Text::new("Takes north for a growing row number", "북쪽으로 갈 때 행 번호를 늘림"),
        says: Text::new(
            "North and south are swapped, so the robot moves as in a mirror. Row 0 is the northernmost.",
            "북쪽과 남쪽이 뒤바뀌어 거울에 비친 것처럼 움직입니다. 가장 북쪽 줄이 0행입니다.",
        ),
        rules: &[],
        forms: &[|rules| {
            rules.headings = [South, East, North, West];
            rules.turn = 1;
        }],
    },
    Mistake {
        id: "start-east-west-swapped",
        pitfall: Pitfall::Direction,
        title: Text::new("Reads d as if it counted counter-clockwise", "처음 방향 d를 반시계 순서로 읽음"),
        says: Text::new(
            "The robot starts facing west for d = 1, and east for d = 3. In the input 1 is east and 3 is west.",
            "d가 1이면 서쪽, 3이면 동쪽을 보고 시작합니다. 입력에서 1은 동쪽이고 3은 서쪽입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.headings = [North, West, South, East]],
    },
    Mistake {
        id: "looks-before-turning",
        pitfall: Pitfall::Order,
        title: Text::new("Looks straight ahead before it turns", "회전하기 전에 앞 칸부터 봄"),
        says: Text::new(
            "The robot goes straight on whenever that cell is dirty. In rule 2 it turns first, so straight on comes last.",
            "앞 칸이 청소되지 않았으면 곧바로 전진합니다. 규칙 2에서는 먼저 회전하므로 원래의 앞 칸을 가장 나중에 봅니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.advance = look_before_turning],
    },
    Mistake {
        id: "turns-when-backing",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns round as it backs up", "후진하면서 방향을 바꿈"),
        says: Text::new(
            "After backing up, the robot faces the way that it went. In rule 3 it keeps its direction.",
            "후진한 뒤에 움직인 쪽을 바라봅니다. 규칙 3에서는 바라보는 방향을 유지합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.back_up = turn_round_and_go],
    },
    Mistake {
        id: "clean-cells-block",
        pitfall: Pitfall::Condition,
        title: Text::new("Takes a clean cell for a wall", "청소한 칸을 벽으로 취급함"),
        says: Text::new(
            "The robot stops when the cell behind it is clean. In rule 4 only a wall stops it.",
            "뒤쪽 칸이 청소한 칸이어도 멈춥니다. 규칙 4에서는 뒤쪽 칸이 벽일 때만 멈춥니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.is_floor = |ground| ground == Ground::Dirty],
    },
    Mistake {
        id: "counts-again",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts a cell again after backing onto it", "후진한 칸을 다시 셈"),
        says: Text::new(
            "Every cell that the robot comes to is counted. In rule 1 only a dirty one is.",
            "도착한 칸을 매번 셉니다. 규칙 1에서는 아직 청소되지 않은 칸만 청소하고 셉니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.clean = clean_every_cell],
    },
    Mistake {
        id: "goes-on-after-stopping",
        pitfall: Pitfall::Search,
        title: Text::new("Cleans every cell that is connected to the start", "시작 칸과 이어진 칸을 모두 청소함"),
        says: Text::new(
            "Cleaning goes on after the robot has stopped, as in a flood fill or a recursion that returns and carries on. Rule 4 ends it for good.",
            "멈춘 뒤에도 청소가 이어집니다. 플러드 필을 하거나, 재귀 호출에서 돌아온 뒤 탐색을 계속하면 이렇게 됩니다. 규칙 4에서 멈추면 그대로 끝입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.stop = go_on_at_a_missed_cell],
    },
    index_off_by_one(
        Text::new(
            "The robot starts a row higher and a column further left. Here r and c already count from 0.",
            "로봇 청소기가 한 행 위, 한 열 왼쪽에서 시작합니다. 이 문제의 r과 c는 이미 0부터 셉니다.",
        ),
        &[],
        &[|rules| rules.first_cell = |input| input.start.shifted((-1, -1))],
    ),
];

const TYPOS: usize = Directions::typos_in(&Way8::STRAIGHT);

/// A program backs up by subtracting the offsets of its own direction, or by adding those of the opposite one.
pub const FAMILIES: &[Family<RobotCleaner>] = &[wrong_direction_entry(2 * TYPOS, |rules, form| {
    rules.directions = Directions::mistyped(&Way8::STRAIGHT, form % TYPOS);
    if form >= TYPOS {
        rules.cell_behind = |rules, robot| rules.directions.next(robot.at, robot.way.reversed());
    }
})];

fn clean_every_cell(robot: &mut Robot, log: &mut Log<RobotCleaner>) {
    robot.room[robot.at] = Ground::Dirty;
    rules::clean(robot, log);
}

fn look_before_turning(rules: &RobotCleaner, robot: &mut Robot) -> Option<Move> {
    let ahead = rules.directions.next(robot.at, robot.way);
    if robot.ground(ahead) == Ground::Dirty {
        robot.at = ahead;
        return Some(Move::Forward { turns: 0 });
    }
    rules::advance(rules, robot)
}

fn turn_round_and_go(robot: &mut Robot, behind: Pos) -> Move {
    robot.way = robot.way.reversed();
    rules::back_up(robot, behind)
}

/// It goes on at the first dirty cell that lies beside a clean one.
fn go_on_at_a_missed_cell(robot: &mut Robot, behind: Pos) -> Move {
    let stop = rules::stop(robot, behind);
    let room = &robot.room;
    let is_beside_clean = |at: Pos| at.neighbours().iter().any(|&next| room[next] == Ground::Clean);
    if let Some(missed) = room.positions().find(|&at| room[at] == Ground::Dirty && is_beside_clean(at)) {
        robot.at = missed;
        robot.has_stopped = false;
    }
    stop
}
