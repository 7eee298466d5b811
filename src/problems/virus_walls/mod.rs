//! virus-walls: three new walls keep a spreading virus from as many cells as they can.

mod cells;
mod mistakes;
mod shapes;
mod story;

use crate::kit::*;
use cells::Cells;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<VirusWalls>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "virus-walls",
    number: 14502,
    title: Text::new("Three walls against a virus", "연구소"),
    level: League::Gold.rank(4),
    topics: &[Topic::BruteForce, Topic::Bfs],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4 5\n0 2 0 0 0\n0 0 1 0 0\n0 2 0 0 1\n0 1 0 0 0\n", "3 3\n2 1 0\n1 1 0\n0 0 2\n"],
    tests: shapes::TESTS,
    compact: Text::new("empty-cells board", "빈칸수 연구소"),
    state: &[
        ("board", "The rows of the lab: 0 for an empty cell, 1 for a wall, old or new, and 2 for the virus"),
        ("walls", "The `row` and `column` of each new wall, from 0"),
        ("empty", "The number of empty cells. After the spread it is the safe area"),
    ],
};

const N: Field = Field::size("N", 3..=8, "number of rows", "연구소의 세로 크기");
const M: Field = Field::size("M", 3..=8, "number of columns", "연구소의 가로 크기");
const CELL: Field = Field::new("cell", 0..=2, "0 empty, 1 wall, 2 virus", "빈칸은 0, 벽은 1, 바이러스는 2");

const EMPTY: i64 = 0;
const WALL: i64 = 1;
const VIRUS: i64 = 2;
const NEW_WALLS: usize = 3;
const FEWEST_VIRUSES: usize = 2;
const MOST_VIRUSES: usize = 10;

struct Lab {
    area: Area,
    empty: Cells,
    walls: Cells,
    viruses: Cells,
}

impl Format for VirusWalls {
    fn read(form: &mut Form) -> Result<Lab> {
        let mut cells_left = form.size(N)? * form.size(M)?;
        let (mut empty, mut viruses) = (0, 0);
        let codes = form.grid([N, M], 0, |form, _| {
            let counts = |code| (empty + usize::from(code == EMPTY), viruses + usize::from(code == VIRUS));
            let fits = |code| {
                let (empty, viruses) = counts(code);
                let missing = NEW_WALLS.saturating_sub(empty) + FEWEST_VIRUSES.saturating_sub(viruses);
                missing < cells_left && viruses <= MOST_VIRUSES
            };
            let code = form.int_where(CELL, fits, |_| {
                text!(
                    "there must be 2 to 10 viruses, and at least 3 empty cells",
                    "바이러스는 2개 이상 10개 이하이고, 빈칸은 3개 이상이어야 합니다"
                )
            })?;
            (empty, viruses) = counts(code);
            cells_left -= 1;
            Ok(code)
        })?;
        let all = |code| codes.positions().filter(|&at| codes[at] == code).collect();
        Ok(Lab { area: codes.area, empty: all(EMPTY), walls: all(WALL), viruses: all(VIRUS) })
    }
}

#[derive(Clone, Copy)]
struct Trial {
    built: Cells,
    latest: Option<Pos>,
    /// Present once the virus has spread.
    infected: Option<Cells>,
}

impl Trial {
    fn empty(&self, lab: &Lab) -> Cells {
        lab.empty - self.built - self.infected.unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
enum Deed {
    Build(Pos),
    Spread,
}

struct VirusWalls {
    fewest_walls: usize,
    most_walls: usize,
    sites: fn(&Lab) -> Cells,
    /// Where the next wall is tried. Each set of walls is built in reading order only.
    sites_after: fn(Pos) -> Cells,
    sites_tried: usize,
    sources: fn(Cells) -> Cells,
    /// The cells that pass the bounds check.
    bounds: fn(Area) -> Area,
    crashes_outside: bool,
    safe_area: fn(&Lab, &Trial) -> usize,
}

impl Rules for VirusWalls {
    type Input = Lab;
    type State = Trial;
    type Action = Deed;
    type Event = ();

    const RIGHT: Self = Self {
        fewest_walls: NEW_WALLS,
        most_walls: NEW_WALLS,
        sites: |lab| lab.empty,
        sites_after: Cells::after,
        sites_tried: usize::MAX,
        sources: |viruses| viruses,
        bounds: |area| area,
        crashes_outside: false,
        safe_area: |lab, trial| trial.empty(lab).len(),
    };

    fn start(&self, _: &Lab) -> Trial {
        Trial { built: Cells::default(), latest: None, infected: None }
    }

    fn step(&self, lab: &Lab, trial: &mut Trial, deed: Deed, log: &mut Log<Self>) -> Ran {
        if let Deed::Build(at) = deed {
            log.phase(&story::BUILD, trial);
            (trial.built, trial.latest) = (trial.built | Cells::one(at), Some(at));
            return Ok(());
        }
        log.phase(&story::SPREAD, trial);
        let open = Cells::all((self.bounds)(lab.area)) - lab.walls - lab.viruses - trial.built;
        let infected = (self.sources)(lab.viruses - trial.built).spread_through(open);
        trial.infected = Some(infected);
        if self.crashes_outside && (infected - Cells::all(lab.area)).len() > 0 { Err(Halt::Crash) } else { Ok(()) }
    }

    fn is_over(&self, _: &Lab, trial: &Trial) -> bool {
        trial.infected.is_some()
    }
}

impl Search for VirusWalls {
    const GOALS: &[Goal] = &[Goal::Most];

    fn choices(&self, lab: &Lab, trial: &Trial) -> impl Iterator<Item = Deed> {
        let built = trial.built.len();
        let sites = match trial.latest {
            _ if built == self.most_walls => Cells::default(),
            Some(latest) => (self.sites)(lab) & (self.sites_after)(latest),
            None => (self.sites)(lab),
        };
        sites.take(self.sites_tried).map(Deed::Build).chain((built >= self.fewest_walls).then_some(Deed::Spread))
    }

    fn score(&self, lab: &Lab, trial: &Trial) -> Option<i64> {
        trial.infected.map(|_| (self.safe_area)(lab, trial) as i64)
    }

    fn answer(&self, bests: &[Option<i64>]) -> String {
        format!("{}\n", bests[0].unwrap_or(0))
    }

    fn recount(_: &Lab, deeds: &[Deed]) -> Text {
        let site = |deed: &Deed| if let Deed::Build(at) = deed { Some(at.to_string()) } else { None };
        let sites = deeds.iter().filter_map(site).collect::<Vec<_>>().join(", ");
        text!("walls on {sites}, counting from 0.", "{sites} 칸에 벽을 세웁니다(행과 열은 0부터).")
    }
}
