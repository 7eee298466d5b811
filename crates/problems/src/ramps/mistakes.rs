//! The mistakes that people make in ramps.

use super::input::Input;
use super::rules::{self, Ramps, Road, Survey};
use super::story;
use crate::kit::*;

pub const MISTAKES: &[Mistake<Ramps>] = &[
    Mistake {
        id: "ramps-overlap",
        pitfall: Pitfall::Condition,
        title: Text::new("Lays two ramps on one cell", "한 칸에 경사로를 겹쳐 놓음"),
        says: Text::new(
            "In a narrow valley, the ramp down and the ramp up share a cell. Rule 4 forbids that.",
            "좁은 골짜기에서 내리막과 오르막 경사로가 같은 칸을 씁니다. 규칙 4에서는 겹쳐 놓을 수 없습니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.is_free = |_, _| true],
    },
    Mistake {
        id: "ramp-off-the-map",
        pitfall: Pitfall::Bounds,
        title: Text::new("Lets a ramp reach off the map", "경사로가 지도를 벗어나는지 확인하지 않음"),
        says: Text::new(
            "A ramp's cells are not all tested to be on the map, as rule 3 demands. In Python a negative index wraps without an error.",
            "경사로의 칸이 모두 지도 안인지 확인하지 않습니다(규칙 3). 파이썬에서는 음수 인덱스가 오류 없이 반대쪽 끝을 가리킵니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.ramp_places = places_as_far_as_the_edge,
            |rules| rules.cell_on_the_map = wrap_before_the_start,
            |rules| rules.cell_on_the_map = |input, road, place| or_crash(wrap_before_the_start(input, road, place)?),
            |rules| rules.cell_on_the_map = |input, road, place| or_crash(rules::cell_on_the_map(input, road, place)?),
        ],
    },
    Mistake {
        id: "ramp-length-off",
        pitfall: Pitfall::Bounds,
        title: Text::new("Makes a ramp one cell too short or too long", "경사로의 길이가 한 칸 어긋남"),
        says: Text::new(
            "A ramp covers L - 1 or L + 1 cells. In rule 2 it covers exactly L, the lower cell of the step among them.",
            "경사로가 L - 1칸이나 L + 1칸을 차지합니다. 규칙 2에서는 낮은 쪽 칸을 포함해 정확히 L칸입니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.ramp_length = |input| input.ramp_length - 1,
            |rules| rules.ramp_length = |input| input.ramp_length + 1,
        ],
    },
    Mistake {
        id: "only-steps-up",
        pitfall: Pitfall::Condition,
        title: Text::new("Lays no ramp at a step down", "내리막에는 경사로를 놓지 않음"),
        says: Text::new(
            "A step down by 1 is passed without a ramp. By rule 2 it needs one, just as a step up does.",
            "높이가 1 낮아지는 곳을 경사로 없이 지나갑니다. 규칙 2에서는 내리막에도 경사로가 필요합니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.needs_ramp = |rise| rise > 0],
    },
    Mistake {
        id: "rows-hinder-columns",
        pitfall: Pitfall::Leftover,
        title: Text::new(
            "Keeps the rows' ramps while it judges the columns",
            "행에 놓은 경사로를 열을 볼 때도 남겨 둠",
        ),
        says: Text::new(
            "A ramp that was laid for a row blocks a column. Each road is judged by itself.",
            "행에 놓은 경사로가 열의 경사로를 막습니다. 길은 하나씩 따로 판단합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.lift_ramps = |survey, kept| survey.laid.truncate(kept)],
    },
    Mistake {
        id: "step-too-high",
        pitfall: Pitfall::Condition,
        title: Text::new("Lays a ramp at a step of 2 or more", "높이 차가 2 이상인 곳에 경사로를 놓음"),
        says: Text::new(
            "A ramp is laid where neighbours differ by more than 1. By rule 1 such a road is not passable.",
            "높이 차가 1보다 큰 곳에도 경사로를 놓습니다. 규칙 1에서 그런 길은 지나갈 수 없습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.highest_step = 2, |rules| rules.highest_step = 9],
    },
    Mistake {
        id: "columns-forgotten",
        pitfall: Pitfall::Search,
        title: Text::new("Judges only the rows", "행만 확인함"),
        says: Text::new(
            "The columns are not counted. There are 2N roads: N rows and N columns.",
            "열을 세지 않습니다. 길은 행 N개와 열 N개를 합쳐 2N개입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.judge = judge_only_rows],
    },
];

fn judge_only_rows(rules: &Ramps, input: &Input, road: Road, survey: &mut Survey, log: &mut Log<Ramps>) -> Ran {
    if road.way.is_vertical() {
        log.phase(&story::SKIP, survey);
        return Ok(());
    }
    rules::judge(rules, input, road, survey, log)
}

fn places_as_far_as_the_edge(rules: &Ramps, input: &Input, place: i64, rise: i64) -> Vec<i64> {
    let mut places = rules::ramp_places(rules, input, place, rise);
    places.retain(|place| (0..input.heights.rows as i64).contains(place));
    places
}

fn wrap_before_the_start(input: &Input, road: Road, place: i64) -> Ran<Option<Pos>> {
    let side = input.heights.rows as i64;
    rules::cell_on_the_map(input, road, if place < 0 { place + side } else { place })
}

fn or_crash(cell: Option<Pos>) -> Ran<Option<Pos>> {
    if cell.is_some() { Ok(cell) } else { Err(crashes::BAD_INDEX) }
}
