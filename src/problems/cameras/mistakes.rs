//! The mistakes that people make in cameras.

use super::{Cameras, LOOKS, SETTINGS};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Cameras>] = &[
    Mistake {
        id: "type-4-looks-all-ways",
        title: Text::new("Lets type 4 look all four ways", "4번 CCTV가 네 방향을 모두 봄"),
        says: Text::new(
            "The settings of type 4 are run together. In rule 1 it looks three ways, and one stays unwatched.",
            "4번 CCTV를 회전한 여러 경우의 감시 영역이 합쳐집니다. 규칙 1에서는 세 방향만 보고 한 방향은 보지 못합니다.",
        ),
        forms: &[|rules| rules.looks[3] = LOOKS[4]],
    },
    Mistake {
        id: "stopped-by-a-camera",
        title: Text::new("Stops a look at another camera", "다른 CCTV에서 감시가 끊김"),
        says: Text::new(
            "A look ends at another camera. In rule 3 it passes through.",
            "다른 CCTV를 만나면 감시를 멈춥니다. 규칙 3에서 CCTV는 통과할 수 있습니다.",
        ),
        forms: &[|rules| rules.obstacles = |office, _| office.camera_cells],
    },
    Mistake {
        id: "stopped-by-a-watched-cell",
        title: Text::new("Stops a look at a cell that is already watched", "이미 감시되는 칸에서 감시가 끊김"),
        says: Text::new(
            "A look ends where it crosses another. In rule 3 only a wall or the edge ends it.",
            "다른 CCTV가 보는 칸을 만나면 감시를 멈춥니다. 규칙 3에서는 벽이나 사무실의 끝에서만 멈춥니다.",
        ),
        forms: &[|rules| rules.obstacles = |office, watch| office.empty & watch.watched],
    },
    Mistake {
        id: "camera-overwritten",
        title: Text::new("Loses a camera that another looks over", "감시 표시로 CCTV를 덮어씀"),
        says: Text::new(
            "A camera's cell is marked as watched before its turn, and then it sees nothing. Every camera works.",
            "아직 방향을 정하지 않은 CCTV의 칸에 감시 표시를 덮어써서 그 CCTV가 사라집니다. 모든 CCTV가 작동해야 합니다.",
        ),
        forms: &[|rules| rules.loses_watched_cameras = true],
    },
    Mistake {
        id: "occupied-cells-are-blind",
        title: Text::new("Counts walls or cameras as blind", "벽이나 CCTV도 사각지대로 셈"),
        says: Text::new(
            "Cells that are not empty are counted. In rule 4 only a cell given as 0 can be blind.",
            "빈칸이 아닌 칸까지 셉니다. 규칙 4에서 사각지대가 될 수 있는 것은 입력이 0인 칸뿐입니다.",
        ),
        forms: &[
            |rules| rules.also_blind = |office| office.walls,
            |rules| rules.also_blind = |office| office.camera_cells,
        ],
    },
    Mistake {
        id: "no-camera-not-scored",
        title: Text::new("Prints its starting value when there is no camera", "CCTV가 없으면 초깃값을 출력함"),
        says: Text::new(
            "An office without cameras is never counted. All of its empty cells are blind.",
            "CCTV가 없으면 사각지대를 한 번도 세지 않습니다. 그때는 빈칸이 모두 사각지대입니다.",
        ),
        forms: &[
            |rules| rules.first_best = Some(64),
            |rules| rules.first_best = Some(100),
            |rules| rules.first_best = Some(987_654_321),
            |rules| rules.first_best = Some(1_000_000_000),
            |rules| rules.first_best = Some(i32::MAX as i64),
        ],
    },
];

pub const FAMILIES: &[Family<Cameras>] = &[
    Family {
        id: "setting-missing",
        title: Text::new("Never tries one setting of one type", "CCTV의 방향 하나를 빠뜨림"),
        says: Text::new(
            "One way to turn one type of camera is missing. Types 1, 3 and 4 have four settings, and type 2 has two.",
            "한 종류의 CCTV에서 회전하는 경우 하나가 빠졌습니다. 1번, 3번, 4번은 네 가지이고 2번은 두 가지입니다.",
        ),
        count: 14,
        form: |rules, form| {
            rules.lacks = (0..4).flat_map(|kind| (0..SETTINGS[kind]).map(move |turns| (kind, turns))).nth(form)
        },
    },
    Family {
        id: "undo-clears-too-much",
        title: Text::new("Clears other cameras' cells when it undoes one", "되돌릴 때 다른 CCTV의 감시까지 지움"),
        says: Text::new(
            "Taking a setting back sets its cells to 0, though an earlier camera still watches some of them.",
            "한 방향을 되돌리면서 그 칸을 모두 0으로 만듭니다. 그 가운데에는 앞의 CCTV가 여전히 보는 칸도 있습니다.",
        ),
        count: COMPASSES,
        form: |rules, form| (rules.undoes_by_clearing, rules.compass) = (true, compass(form)),
    },
    Family {
        id: "greedy",
        title: Text::new("Turns each camera for its own best gain", "CCTV마다 당장 가장 많이 보는 방향을 고름"),
        says: Text::new(
            "Each camera in turn takes the setting that adds most. A poorer one can be better, once the later cameras are set.",
            "CCTV마다 새로 보는 칸이 가장 많은 방향을 고릅니다. 뒤의 CCTV까지 생각하면 다른 방향이 더 나을 수 있습니다.",
        ),
        count: COMPASSES,
        form: |rules, form| (rules.is_greedy, rules.compass) = (true, compass(form)),
    },
];

/// A program lists the directions from any of the four, clockwise or not.
const COMPASSES: usize = 8;

fn compass(number: usize) -> [Way4; 4] {
    let sense = if number < 4 { 1 } else { -1 };
    [0, 1, 2, 3].map(|turns| Way4::ALL[number % 4].turned(sense * turns))
}
