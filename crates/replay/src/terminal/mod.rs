//! A scene as lines of text. Pictures are ASCII, because Korean consoles draw other symbols twice as wide.

mod rings;
mod tiles;

use base::columns::{SCREEN, shelved, wrapped};
use base::scene::{Body, Panel};
use base::text::{Lang, text};
use engine::Run;

const GAP: usize = 4;

/// Every phase of the run's last step. A step of one phase does not name it.
pub fn draw_step(run: &dyn Run, lang: Lang) -> Vec<String> {
    let (step, views) = (run.step(), run.views());
    let mut lines = Vec::new();
    for view in &views {
        let scene = view.scene();
        let heading = match view.phase().filter(|_| views.len() > 1) {
            Some((_, name)) => text!("== Step {step}: {name} ==", "== {step}단계: {name} ==", name = name),
            None => text!("== Step {step} ==", "== {step}단계 =="),
        };
        let variables =
            scene.variables.iter().map(|shown| format!("{}: {}", shown.label.get(lang), shown.value.get(lang)));
        lines.extend((!lines.is_empty()).then(String::new));
        lines.push([heading.get(lang).to_owned()].into_iter().chain(variables).collect::<Vec<_>>().join("   "));
        lines.extend(wrapped(view.caption().get(lang), SCREEN));
        lines.extend(draw_panels(&scene.panels, SCREEN, lang));
    }
    lines
}

/// Side by side as far as they fit, with their legends below.
pub fn draw_panels(panels: &[Panel], columns: usize, lang: Lang) -> Vec<String> {
    let mut lines = shelved(panels.iter().filter_map(|panel| block(panel, lang)), GAP, columns).concat();
    let mut entries: Vec<(String, String)> = Vec::new();
    for entry in panels.iter().flat_map(|panel| legend(panel, lang)) {
        if entries.iter().all(|known| known.1 != entry.1) {
            entries.push(entry);
        }
    }
    if !entries.is_empty() {
        let entries: Vec<_> = entries.chunk_by(|one, other| one.0 == other.0).map(entry).collect();
        lines.extend(wrapped(&format!("({})", entries.join(", ")), columns));
    }
    lines
}

/// Text has fewer signs than a page has colours, so one sample may have several meanings.
fn entry(alike: &[(String, String)]) -> String {
    let meanings: Vec<_> = alike.iter().map(|(_, meaning)| meaning.as_str()).collect();
    format!("{} {}", alike[0].0, meanings.join(" / "))
}

fn block(panel: &Panel, lang: Lang) -> Option<Vec<String>> {
    let title = panel.title.get(lang);
    match &panel.body {
        Body::Grid(grid) => Some([title.to_owned()].into_iter().chain(tiles::lines(grid, lang)).collect()),
        Body::Rings(row) => Some(rings::lines(title, row, &panel.legend, lang)),
        // Text cannot show a solid, and a net says the same.
        Body::Cube(_) => None,
    }
}

/// Samples, each with its meaning.
fn legend(panel: &Panel, lang: Lang) -> Vec<(String, String)> {
    match &panel.body {
        Body::Grid(grid) => tiles::legend(grid, &panel.legend, lang),
        Body::Rings(row) => rings::legend(row, lang),
        Body::Cube(_) => Vec::new(),
    }
}
