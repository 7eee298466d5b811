//! A run as data for the player, whose `film.js` describes the same shapes.
//!
//! Most of a scene is as it was some steps ago. So cells and rings are stored once, strips of them
//! are stored once, and a frame lists only the numbers of its strips. A frame is one phase of one step.

use std::collections::HashMap;
use std::hash::Hash;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::Window;
use base::error::Result;
use base::scene::{Body, Cell, Panel, Ring, Scene, Tiles};
use base::text::{Text, printable, text};
use engine::{Problem, Run, View};

/// A page holds this many steps after its first.
const MOST_STEPS: u64 = 2000;
/// Or fewer, if its frames and strips would unpack to more than this.
const MOST_BYTES: usize = 24 << 20;
const STRIP: usize = 20;

#[derive(Default, Serialize)]
pub struct Film {
    title: Text,
    /// The name of the input or of the program.
    subject: String,
    /// Step numbers can pass 2^53, so all others are counted from this one.
    first_step: String,
    /// A search opens on its whole solution, since nothing is chosen at its start.
    opens_at_the_end: bool,
    notice: Option<Text>,
    report: Value,
    marks: Vec<Bookmark>,
    tracks: Vec<Track>,
    cells: Pool<Option<PanelsCell>>,
    rings: Pool<Ring>,
    strips: Pool<Vec<usize>>,
    /// JSON that seldom changes: titles, legends and lines.
    parts: Pool<String>,
}

#[derive(Default, Serialize)]
struct Track {
    title: Option<Text>,
    /// Whether a step has several, to choose from.
    has_phases: bool,
    /// Each step's frames. A frame is JSON in a string, which is smaller than a tree, and is parsed when it is shown.
    steps: Vec<Vec<String>>,
}

/// The player shows a panel large enough for the smallest text that any of its cells ever has.
#[derive(PartialEq, Eq, Hash, Serialize)]
struct PanelsCell {
    panel: &'static str,
    #[serde(flatten)]
    cell: Cell,
}

/// A moment that the page offers to jump to.
#[derive(Serialize)]
pub struct Bookmark {
    pub step: u64,
    /// Without one, it is the step's end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<usize>,
    pub label: Text,
}

pub struct Still {
    pub caption: Text,
    pub scene: Scene,
}

impl Film {
    pub fn new(problem: &dyn Problem, subject: &str) -> Self {
        let facts = problem.facts();
        let title = Text::join(&[facts.title.clone(), Text::neutral(format!("({})", facts.id))], " ");
        Self { title, subject: printable(subject), opens_at_the_end: problem.is_search(), ..Self::default() }
    }

    /// The figures of a problem's statement, one for each step.
    pub fn of_figures(problem: &dyn Problem) -> Self {
        let mut film = Self::new(problem, "");
        let still = |panels| Still { caption: Text::default(), scene: Scene { variables: Vec::new(), panels } };
        let steps = problem.figures().into_iter().map(|panels| vec![film.frame(None, still(panels))]).collect();
        film.tracks.push(Track { steps, ..Track::default() });
        film
    }

    /// Says that the film is a window on a longer run.
    pub fn notice(&self) -> Option<&Text> {
        self.notice.as_ref()
    }

    pub fn record(&mut self, run: &mut dyn Run, window: Window) -> Result<()> {
        self.record_while(run, window, &mut || true)
    }

    /// `has_time` is asked after each step.
    pub fn record_while(
        &mut self,
        run: &mut dyn Run,
        window: Window,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Result<()> {
        let from = window.from;
        self.add_track(run, Window { from, to: window.to.min(from.saturating_add(MOST_STEPS)) }, has_time)?;
        let last = run.step();
        self.first_step = from.to_string();
        self.notice = (from > 0 || run.advance()).then(|| {
            text!(
                "This page shows steps {from} to {last} of a longer run. --from and --to choose the window, of up to {MOST_STEPS} steps.",
                "실행이 길어 이 페이지에는 {from}~{last}단계만 담았습니다. --from과 --to로 최대 {MOST_STEPS}단계 구간을 고를 수 있습니다."
            )
        });
        Ok(())
    }

    /// Adds another run of the same input, from its start.
    pub fn record_beside(&mut self, run: &mut dyn Run) -> Result<()> {
        self.add_track(run, Window { from: 0, to: MOST_STEPS }, &mut || true)
    }

    /// Adds a track that has a picture for each step and phase of the first.
    pub fn add_stills(&mut self, still: impl Fn(u64, usize) -> Still) {
        let phases: Vec<_> = self.tracks[0].steps.iter().map(Vec::len).collect();
        let mut frames = |(step, phases)| (0..phases).map(|phase| self.frame(None, still(step, phase))).collect();
        let steps = (0..).zip(phases).map(&mut frames).collect();
        self.tracks.push(Track { title: None, has_phases: false, steps });
    }

    /// Names the last track.
    pub fn entitle(&mut self, title: Text) {
        self.tracks.last_mut().expect("one was recorded").title = Some(title);
    }

    /// For a film that starts at step 0. The page opens at the first mark.
    pub fn mark(&mut self, mark: Bookmark) {
        self.marks.push(mark);
    }

    /// A judgement, as `report.js` describes it.
    pub fn attach(&mut self, report: Value) {
        self.report = report;
    }

    fn add_track(&mut self, run: &mut dyn Run, window: Window, has_time: &mut dyn FnMut() -> bool) -> Result<()> {
        let mut track = Track::default();
        let mut frame_bytes = 0;
        let earlier_strips = self.strips.0.len();
        window.each_step(run, |run| {
            let frames: Vec<_> = run.views().iter().map(|view| self.frame_of(&**view)).collect();
            track.has_phases |= frames.len() > 1;
            frame_bytes += frames.iter().map(String::len).sum::<usize>();
            track.steps.push(frames);
            // A number in a strip takes about four bytes.
            let bytes = frame_bytes + (self.strips.0.len() - earlier_strips) * STRIP * 4;
            Ok(bytes < MOST_BYTES && has_time())
        })?;
        self.tracks.push(track);
        Ok(())
    }

    fn frame_of(&mut self, view: &dyn View) -> String {
        self.frame(view.phase().map(|(_, name)| name), Still { caption: view.caption(), scene: view.scene() })
    }

    fn frame(&mut self, phase: Option<&Text>, Still { caption, scene: Scene { variables, panels } }: Still) -> String {
        let panels: Vec<_> = panels.into_iter().map(|panel| self.pack(panel)).collect();
        json!({"phase": phase, "caption": caption, "variables": variables, "panels": panels}).to_string()
    }

    fn pack(&mut self, Panel { id, title, legend, body }: Panel) -> Value {
        let mut strips = |items: Vec<usize>| -> Vec<usize> {
            items.chunks(STRIP).map(|strip| self.strips.number(strip.to_vec())).collect()
        };
        let mut part = |value: Value| self.parts.number(value.to_string());
        let mut number_of = |cell: Option<Cell>| self.cells.number(cell.map(|cell| PanelsCell { panel: id, cell }));
        let body = match body {
            Body::Grid(Tiles { layout, cells, lines, lead }) => {
                let (first, columns) = (cells.first, cells.columns);
                // Most walls stay from frame to frame, so each row's are stored once.
                let rows = lines.chunk_by(|one, other| one.from.row == other.from.row);
                let lines: Vec<_> = rows.map(|row| part(json!(row))).collect();
                let strips = strips(cells.cells.into_iter().map(number_of).collect());
                json!({
                    "kind": "grid", "layout": layout, "first": first, "columns": columns,
                    "lead": lead, "lines": lines, "strips": strips,
                })
            }
            Body::Cube(cube) => {
                let faces = cube.faces.into_iter().flatten().map(|cell| number_of(Some(cell)));
                json!({"kind": "cube", "rolled": cube.rolled, "strips": strips(faces.collect())})
            }
            Body::Rings(row) => {
                let strips = strips(row.rings.into_iter().map(|ring| self.rings.number(ring)).collect());
                json!({"kind": "rings", "first": row.first, "focus": row.focus, "alphabet": row.alphabet, "strips": strips})
            }
        };
        json!({"id": id, "labels": part(json!({"title": title, "legend": legend})), "body": body})
    }
}

/// Numbers each distinct item, and is written as the list of them.
struct Pool<T>(HashMap<T, usize>);

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Hash + Eq> Pool<T> {
    fn number(&mut self, item: T) -> usize {
        let next = self.0.len();
        *self.0.entry(item).or_insert(next)
    }
}

impl<T: Serialize> Serialize for Pool<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut items: Vec<_> = self.0.iter().collect();
        items.sort_by_key(|&(_, number)| number);
        serializer.collect_seq(items.into_iter().map(|(item, _)| item))
    }
}
