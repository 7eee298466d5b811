//! The input of tail-catch. Reading it traces each track from its head.

use super::rules::{TailCatch, Team};
use super::shrinking::simpler_texts;
use crate::kit::*;

pub const N: Field = Field::size("N", 3..=20, "the side of the grid", "격자의 크기");
pub const M: Field = Field::size("M", 1..=5, "number of teams", "팀의 수");
pub const K: Field = Field::steps("K", 1..=1000, "number of rounds", "라운드의 수");
pub const CELL: Field = Field::new("cell", 0..=4, "what is on a cell", "칸의 상태").in_korean("칸");

pub const HEAD: i64 = 1;
pub const MIDDLE: i64 = 2;
pub const TAIL: i64 = 3;
pub const EMPTY_TRACK: i64 = 4;

pub struct Input {
    pub area: Area,
    pub rounds: usize,
    /// In the reading order of their heads.
    pub teams: Vec<Team>,
}

impl Format for TailCatch {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(N)?;
        let count = form.size(M)?;
        let rounds = form.size(K)?;
        let codes = form.grid([N, N], 1, |form, _| form.int(CELL))?;
        let is_track = codes.map(|&code| code != 0);
        let cells = is_track.cells_where(|&is_track| is_track);
        for &at in &cells {
            form.require(track_neighbours(&is_track, at).count() == 2, || {
                text!(
                    "{at} must have exactly two neighbours on its track",
                    "{at} 칸과 맞닿은 이동 선은 정확히 2칸이어야 합니다"
                )
            })?;
        }
        let mut teams = Vec::new();
        for head in codes.cells_where(|&code| code == HEAD) {
            let team = team_behind(&codes, &is_track, head);
            form.require(team.is_some(), || {
                text!(
                    "the track from {head} must hold a 1, one or more 2s, a 3, and then only 4s",
                    "{head}에서 시작하는 이동 선은 1, 하나 이상의 2, 3의 순서이고 나머지는 모두 4여야 합니다"
                )
            })?;
            teams.extend(team);
        }
        let traced: usize = teams.iter().map(|team| team.track.len()).sum();
        form.require(traced == cells.len(), || text!("a track has no head", "머리사람이 없는 이동 선이 있습니다"))?;
        let found = teams.len();
        form.require(found == count, || {
            text!("M is {count}, but the number of teams is {found}", "M은 {count}인데 팀은 {found}개입니다")
        })?;
        Ok(Input { area: codes.area, rounds, teams })
    }

    fn shortcuts(input: &Input) -> Vec<String> {
        simpler_texts(input)
    }
}

pub fn track_neighbours(is_track: &Grid<bool>, at: Pos) -> impl Iterator<Item = Pos> {
    at.neighbours().into_iter().filter(|&next| is_track.get(next) == Some(&true))
}

/// The loop that begins with these two cells.
pub fn track_from(is_track: &Grid<bool>, first: Pos, second: Pos) -> Vec<Pos> {
    let mut track = vec![first];
    let mut at = second;
    while at != first {
        let before = track[track.len() - 1];
        track.push(at);
        at = track_neighbours(is_track, at).find(|&next| next != before).expect("each cell has two neighbours");
    }
    track
}

fn team_behind(codes: &Grid<i64>, is_track: &Grid<bool>, head: Pos) -> Option<Team> {
    let second = track_neighbours(is_track, head).find(|&at| codes[at] == MIDDLE)?;
    let track = track_from(is_track, head, second);
    let people = 1 + track.iter().position(|&at| codes[at] == TAIL)?;
    let team = Team { track, people };
    team.track.iter().enumerate().all(|(place, &at)| codes[at] == team.code(place)).then_some(team)
}
