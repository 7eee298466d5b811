//! The mistakes that people make in turning-maze.

use super::rules::{self, Maze, TurningMaze};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const MISTAKES: &[Mistake<TurningMaze>] = &[
    Mistake {
        id: "horizontal-first",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Prefers the horizontal step", "상하보다 좌우 이동을 먼저 고름"),
        says: Text::new(
            "Where both steps would do, a runner goes left or right. In rule 1 the vertical step comes first.",
            "두 방향이 모두 가능할 때 좌우로 이동합니다. 규칙 1에서는 상하 이동이 먼저입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.ways = [West, East, North, South], |rules| rules.ways = [North, East, South, West]],
    },
    Mistake {
        id: "no-second-try",
        pitfall: Pitfall::Condition,
        title: Text::new("Stays when the vertical step is walled", "상하가 벽이면 좌우를 보지 않고 멈춤"),
        says: Text::new(
            "A runner with a wall above or below does not try the horizontal step. In rule 1 they take it if it is free and nearer.",
            "상하로 갈 칸이 벽이면 그대로 멈춥니다. 규칙 1에서는 좌우로 가까워지는 빈칸이 있으면 그쪽으로 이동합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.next_cell = first_nearer_cell],
    },
    Mistake {
        id: "turns-with-nobody-left",
        pitfall: Pitfall::Ending,
        title: Text::new("Looks for a square when nobody is left", "참가자가 모두 나간 뒤에도 정사각형을 찾음"),
        says: Text::new(
            "After the last runner has left, the program seeks a square, finds none and crashes. In rule 2 the game ends right after that step.",
            "마지막 참가자가 나간 뒤에 정사각형을 찾다가 찾지 못해 오류로 끝납니다. 규칙 2에서는 그 이동 직후에 끝납니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.after_the_last_runner = || Err(crashes::NOTHING_TO_TAKE)],
    },
    Mistake {
        id: "last-row-never-tried",
        pitfall: Pitfall::Bounds,
        title: Text::new(
            "Never tries a square on the last row or column",
            "마지막 행이나 열에 닿는 정사각형을 보지 않음",
        ),
        says: Text::new(
            "The search for a square stops one short of the edge. In rule 3 a square may touch the last row and the last column.",
            "정사각형을 찾는 범위가 한 칸 모자랍니다. 규칙 3의 정사각형은 마지막 행과 마지막 열에 닿아도 됩니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.is_a_candidate = is_off_the_last_row,
            |rules| {
                rules.is_a_candidate = is_off_the_last_row;
                rules.choose_square =
                    |rules, maze| rules::smallest_square(rules, maze).map(Some).ok_or(crashes::NOTHING_TO_TAKE);
            },
        ],
    },
    Mistake {
        id: "square-from-one-runner",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Builds the square from one nearest runner", "가장 가까운 참가자 한 명으로 정사각형을 정함"),
        says: Text::new(
            "One runner is chosen first, so a smaller square, or an equal one further up or left, is missed. Rule 3 compares the squares of all runners.",
            "참가자 한 명을 먼저 골라서, 더 작거나 크기가 같고 더 위나 왼쪽에 있는 정사각형을 놓칩니다. 규칙 3은 모든 참가자의 정사각형을 비교합니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| {
                rules.choose_square =
                    |rules, maze| around_one(rules, maze, |maze, at| (at.distance(maze.exit), Pos::default()))
            },
            |rules| {
                rules.choose_square = |rules, maze| around_one(rules, maze, |maze, at| (at.distance(maze.exit), at))
            },
            |rules| {
                rules.choose_square =
                    |rules, maze| around_one(rules, maze, |maze, at| (reach(maze, at), Pos::default()))
            },
            |rules| rules.choose_square = |rules, maze| around_one(rules, maze, |maze, at| (reach(maze, at), at)),
        ],
    },
    Mistake {
        id: "exit-as-corner",
        pitfall: Pitfall::Search,
        title: Text::new("Tries only squares with the exit in a corner", "출구가 꼭짓점인 정사각형만 봄"),
        says: Text::new(
            "A square that has the exit in the middle of a side is missed. In rule 3 the exit may lie anywhere in it.",
            "출구가 변의 중간에 놓이는 정사각형을 놓칩니다. 규칙 3에서 출구는 정사각형의 어디에 있어도 됩니다.",
        ),
        rules: &[3],
        forms: &[|rules| {
            rules.is_a_candidate =
                |maze, square| square.corners().contains(&maze.exit) && rules::is_a_candidate(maze, square);
        }],
    },
    Mistake {
        id: "runner-outside-the-square",
        pitfall: Pitfall::Bounds,
        title: Text::new(
            "Accepts a runner who is above or left of the square",
            "정사각형 밖에 있는 참가자도 포함된 것으로 봄",
        ),
        says: Text::new(
            "The test for a runner begins at the maze's first row and column. In rule 3 the runner must be inside the square.",
            "참가자가 있는지를 미로의 첫 행, 첫 열부터 검사합니다. 규칙 3에서 참가자는 정사각형 안에 있어야 합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.is_a_candidate = has_a_runner_above_or_left],
    },
    Mistake {
        id: "column-first",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Compares the squares' columns before their rows", "정사각형의 행보다 열을 먼저 비교함"),
        says: Text::new(
            "Of the smallest squares the one furthest left is taken. In rule 3 the top row comes first.",
            "가장 작은 정사각형 가운데 가장 왼쪽 것을 고릅니다. 규칙 3에서는 행이 먼저입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.square_order = |square| (square.first.column, square.first.row)],
    },
    Mistake {
        id: "turns-the-wrong-way",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns the square counter-clockwise", "반시계 방향으로 회전함"),
        says: Text::new(
            "The square turns to the left. In rule 4 its top row becomes its right column.",
            "정사각형이 반시계 방향으로 돕니다. 규칙 4에서는 맨 위 행이 맨 오른쪽 열이 됩니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.quarters = -1],
    },
    Mistake {
        id: "runners-merge",
        pitfall: Pitfall::Counting,
        title: Text::new("Takes the runners on one cell for one", "한 칸에 있는 여러 참가자를 한 명으로 셈"),
        says: Text::new(
            "Runners who share a cell go on as one, so steps are lost. In rule 4 each of them is turned, and keeps running.",
            "같은 칸의 참가자가 한 명으로 합쳐져 이동 거리가 모자랍니다. 규칙 4에서는 모두 함께 회전하고 저마다 계속 이동합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.turn_runners = merge_and_turn],
    },
    Mistake {
        id: "wrong-wear",
        pitfall: Pitfall::Counting,
        title: Text::new("Wears the walls down wrongly", "벽의 내구도를 잘못 줄임"),
        says: Text::new(
            "Walls keep their strength, or free cells fall below 0 and then block. In rule 5 each wall loses 1, and a free cell stays free.",
            "벽의 내구도가 줄지 않거나, 빈칸이 음수가 되어 길을 막습니다. 규칙 5에서는 벽만 1 줄어들고 빈칸은 그대로입니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.worn = |strength| strength, |rules| rules.worn = |strength| strength - 1],
    },
];

fn first_nearer_cell(rules: &TurningMaze, maze: &Maze, from: Pos) -> Option<Pos> {
    rules::nearer_cells(rules, maze, from).next().filter(|&to| maze.walls[to] == 0)
}

fn is_off_the_last_row(maze: &Maze, square: Area) -> bool {
    maze.walls.contains(square.last().shifted((1, 1))) && rules::is_a_candidate(maze, square)
}

/// The larger of the two differences from the exit.
fn reach(maze: &Maze, at: Pos) -> u64 {
    at.row.abs_diff(maze.exit.row).max(at.column.abs_diff(maze.exit.column))
}

fn around_one(rules: &TurningMaze, maze: &Maze, nearness: fn(&Maze, Pos) -> (u64, Pos)) -> Ran<Option<Area>> {
    let nearest = maze.runners_inside().min_by_key(|&at| nearness(maze, at));
    Ok(rules::smallest_square(rules, &Maze { runners: vec![nearest], ..maze.clone() }))
}

fn has_a_runner_above_or_left(maze: &Maze, square: Area) -> bool {
    maze.runners_inside().any(|at| at.row <= square.last().row && at.column <= square.last().column)
}

fn merge_and_turn(rules: &TurningMaze, maze: &mut Maze, square: Area) {
    for later in 1..maze.runners.len() {
        if maze.runners[..later].contains(&maze.runners[later]) {
            maze.runners[later] = None;
        }
    }
    rules::turn_runners(rules, maze, square);
}
