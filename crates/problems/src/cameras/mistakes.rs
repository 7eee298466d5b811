//! The mistakes that people make in cameras.

use super::cells::Cells;
use super::input::{EMPTY, Office, WALL};
use super::rules::{self, Cameras, LOOKS, Watch};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Cameras>] = &[
    Mistake {
        id: "type-4-looks-all-ways",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets type 4 look all four ways", "4번 CCTV가 네 방향을 모두 봄"),
        says: Text::new(
            "The settings of type 4 are run together. In rule 1 it looks three ways, and one stays unwatched.",
            "4번 CCTV를 회전한 여러 경우의 감시 영역이 합쳐집니다. 규칙 1에서는 세 방향만 보고 한 방향은 보지 못합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.looks[3] = LOOKS[4]],
    },
    Mistake {
        id: "stopped-by-a-camera",
        pitfall: Pitfall::Condition,
        title: Text::new("Stops a look at another camera", "다른 CCTV에서 감시가 끊김"),
        says: Text::new(
            "A look ends at another camera. In rule 3 it passes through.",
            "다른 CCTV를 만나면 감시를 멈춥니다. 규칙 3에서 CCTV는 통과할 수 있습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.look = look_up_to_a_camera],
    },
    Mistake {
        id: "stopped-by-a-watched-cell",
        pitfall: Pitfall::Search,
        title: Text::new("Stops a look at a cell that is already watched", "이미 감시되는 칸에서 감시가 끊김"),
        says: Text::new(
            "A look ends where it crosses another. In rule 3 only a wall or the edge ends it.",
            "다른 CCTV가 보는 칸을 만나면 감시를 멈춥니다. 규칙 3에서는 벽이나 사무실의 끝에서만 멈춥니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.look = look_up_to_a_watched_cell],
    },
    Mistake {
        id: "camera-overwritten",
        pitfall: Pitfall::Leftover,
        title: Text::new("Loses a camera that another looks over", "감시 표시로 CCTV를 덮어씀"),
        says: Text::new(
            "A camera's cell is marked as watched before its turn, and then it sees nothing. Every camera works.",
            "아직 방향을 정하지 않은 CCTV의 칸에 감시 표시를 덮어써서 그 CCTV가 사라집니다. 모든 CCTV가 작동해야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.switch_on = switch_on_unless_watched],
    },
    Mistake {
        id: "occupied-cells-are-blind",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts walls or cameras as blind", "벽이나 CCTV도 사각지대로 셈"),
        says: Text::new(
            "Cells that are not empty are counted. In rule 4 only a cell given as 0 can be blind.",
            "빈칸이 아닌 칸까지 셉니다. 규칙 4에서 사각지대가 될 수 있는 것은 입력이 0인 칸뿐입니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.blind = blind_with_walls,
            |rules| rules.blind = |office, watched| rules::blind(office, watched) + office.cameras.len() as i64,
        ],
    },
    Mistake {
        id: "no-camera-not-scored",
        pitfall: Pitfall::Ending,
        title: Text::new("Prints its starting value when there is no camera", "CCTV가 없으면 초깃값을 출력함"),
        says: Text::new(
            "An office without cameras is never counted. All of its empty cells are blind.",
            "CCTV가 없으면 사각지대를 한 번도 세지 않습니다. 그때는 빈칸이 모두 사각지대입니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.score = |rules, office, watch| score_or(rules, office, watch, 64),
            |rules| rules.score = |rules, office, watch| score_or(rules, office, watch, 100),
            |rules| rules.score = |rules, office, watch| score_or(rules, office, watch, 987_654_321),
            |rules| rules.score = |rules, office, watch| score_or(rules, office, watch, 1_000_000_000),
            |rules| rules.score = |rules, office, watch| score_or(rules, office, watch, i32::MAX.into()),
        ],
    },
];

pub const FAMILIES: &[Family<Cameras>] = &[
    Family {
        id: "setting-missing",
        pitfall: Pitfall::Search,
        title: Text::new("Never tries one setting of one type", "CCTV의 방향 하나를 빠뜨림"),
        says: Text::new(
            "One way to turn one type of camera is missing. Types 1, 3 and 4 have four settings, and type 2 has two.",
            "한 종류의 CCTV에서 회전하는 경우 하나가 빠졌습니다. 1번, 3번, 4번은 네 가지이고 2번은 두 가지입니다.",
        ),
        rules: &[2],
        count: SETTINGS_BUT_ONE.len(),
        form: |rules, form| {
            let (kind, settings) = SETTINGS_BUT_ONE[form];
            rules.settings[kind] = settings;
        },
    },
    Family {
        id: "undo-clears-too-much",
        pitfall: Pitfall::Leftover,
        title: Text::new("Clears other cameras' cells when it undoes one", "되돌릴 때 다른 CCTV의 감시까지 지움"),
        says: Text::new(
            "Taking a setting back sets its cells to 0, though an earlier camera still watches some of them.",
            "한 방향을 되돌리면서 그 칸을 모두 0으로 만듭니다. 그 가운데에는 앞의 CCTV가 여전히 보는 칸도 있습니다.",
        ),
        rules: &[],
        count: COMPASSES,
        form: |rules, form| {
            rules.turn_next = turn_after_clearing;
            rules.compass = compass(form);
        },
    },
    Family {
        id: "greedy",
        pitfall: Pitfall::Search,
        title: Text::new("Turns each camera for its own best gain", "CCTV마다 당장 가장 많이 보는 방향을 고름"),
        says: Text::new(
            "Each camera in turn takes the setting that adds most. A poorer one can be better, once the later cameras are set.",
            "CCTV마다 새로 보는 칸이 가장 많은 방향을 고릅니다. 뒤의 CCTV까지 생각하면 다른 방향이 더 나을 수 있습니다.",
        ),
        rules: &[],
        count: COMPASSES,
        form: |rules, form| {
            rules.settings_tried = best_setting_now;
            rules.compass = compass(form);
        },
    },
];

/// A type, less 1, and the settings that are left of it.
#[rustfmt::skip]
const SETTINGS_BUT_ONE: [(usize, &[usize]); 14] = [
    (0, &[1, 2, 3]), (0, &[0, 2, 3]), (0, &[0, 1, 3]), (0, &[0, 1, 2]),
    (1, &[1]), (1, &[0]),
    (2, &[1, 2, 3]), (2, &[0, 2, 3]), (2, &[0, 1, 3]), (2, &[0, 1, 2]),
    (3, &[1, 2, 3]), (3, &[0, 2, 3]), (3, &[0, 1, 3]), (3, &[0, 1, 2]),
];

/// A program lists the directions from any of the four, clockwise or not.
const COMPASSES: usize = 8;

fn compass(number: usize) -> [Way4; 4] {
    let sense = if number < 4 { 1 } else { -1 };
    [0, 1, 2, 3].map(|turns| Way4::ALL[number % 4].turned(sense * turns))
}

fn best_setting_now(rules: &Cameras, office: &Office, watch: &Watch) -> &'static [usize] {
    let left_blind = |turns| {
        let mut tried = *watch;
        rules::switch_on(rules, office, &mut tried, turns);
        rules::blind(office, tried.watched)
    };
    let settings = rules::settings_tried(rules, office, watch);
    let best = settings.iter().min_by_key(|&&turns| left_blind(turns));
    std::slice::from_ref(best.expect("every type has a setting"))
}

/// Taking back the earlier settings, and all that was tried under them, has wiped their cells.
fn turn_after_clearing(rules: &Cameras, office: &Office, watch: &mut Watch, turns: usize) {
    for earlier in 0..turns {
        let mut tried = Watch { watched: Cells::default(), ..*watch };
        rules::switch_on(rules, office, &mut tried, earlier);
        watch.watched = watch.watched.without(tried.watched).without(office.reaches[watch.set + 1]);
    }
    rules::turn_next(rules, office, watch, turns);
}

fn switch_on_unless_watched(rules: &Cameras, office: &Office, watch: &mut Watch, turns: usize) {
    if !watch.watched.has(office.cameras[watch.set].at) {
        rules::switch_on(rules, office, watch, turns);
    }
}

fn look_up_to_a_camera(office: &Office, from: Pos, way: Way4, watched: &mut Cells) {
    let mut at = from.next(way);
    while office.codes.get(at) == Some(&EMPTY) {
        watched.add(at);
        at = at.next(way);
    }
}

fn look_up_to_a_watched_cell(office: &Office, from: Pos, way: Way4, watched: &mut Cells) {
    let mut at = from.next(way);
    while let Some(&code) = office.codes.get(at) {
        if code == WALL || (code == EMPTY && watched.has(at)) {
            break;
        }
        watched.add(at);
        at = at.next(way);
    }
}

fn blind_with_walls(office: &Office, watched: Cells) -> i64 {
    let walls = office.codes.cells.iter().filter(|&&code| code == WALL).count();
    rules::blind(office, watched) + walls as i64
}

fn score_or(rules: &Cameras, office: &Office, watch: &Watch, starting_value: i64) -> i64 {
    if office.cameras.is_empty() { starting_value } else { (rules.blind)(office, watch.watched) }
}
