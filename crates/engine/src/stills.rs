//! A statement's figures are moments of runs, so they look like the replay and cannot disagree with the rules.

use base::scene::Panel;
use base::text::Text;

use super::{Format, Phase, Playing, Run, Simulation, Story};
use crate::input::{Form, Scanner};

/// A run on a valid input, from which figures are taken.
pub struct Stills<R: Format>(R::Input);

impl<R: Format + Simulation + Story> Stills<R> {
    pub fn of(input: &str) -> Self {
        Self(R::read(&mut Form::from_text(&mut Scanner::new(input.as_bytes()))).expect("a figure's input is valid"))
    }

    pub fn start(&self, title: Text) -> Panel {
        self.still(0, None, title)
    }

    /// If the step has the phase several times, it is the first.
    pub fn after(&self, step: u64, phase: &Phase<R>, title: Text) -> Panel {
        self.still(step, Some(phase.id), title)
    }

    fn still(&self, step: u64, phase: Option<&str>, title: Text) -> Panel {
        let mut run = Playing::<R>::right(&self.0, Box::new(R::actions(&self.0)));
        run.seek(step);
        let views = run.views();
        let view = views.iter().find(|view| view.phase().map(|(id, _)| id) == phase).expect("the step has that phase");
        Panel { title, ..view.scene().panels.remove(0) }
    }
}
