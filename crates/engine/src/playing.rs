//! A run that someone watches, step by step.

use super::{Feed, Halt, Log, Moment, Rules, Run, Story, View};

/// A short cut for seeking. It draws 1 to `most` actions and obeys all but the last, which it returns with the number
/// obeyed: that one is left to the rules, which can tell about it.
type Leap<R> = fn(
    &<R as Rules>::Input,
    &mut <R as Rules>::State,
    &mut Feed<<R as Rules>::Action>,
    u64,
) -> Option<(u64, <R as Rules>::Action)>;

pub struct Playing<'a, R: Story> {
    rules: R,
    leap: Leap<R>,
    input: &'a R::Input,
    actions: Feed<'a, R::Action>,
    state: R::State,
    action: Option<R::Action>,
    log: Log<R>,
    halt: Option<Halt>,
    is_in_vain: bool,
}

impl<'a, R: Story> Playing<'a, R> {
    /// The actions may come from a stream, and not from `input`.
    pub fn right(input: &'a R::Input, actions: Feed<'a, R::Action>) -> Self {
        Self::new(R::RIGHT, None, input, actions)
    }

    pub fn leaping(self, leap: Leap<R>) -> Self {
        Self { leap, ..self }
    }

    /// Mistaken rules come with their fuel.
    pub(super) fn new(rules: R, fuel: Option<u64>, input: &'a R::Input, actions: Feed<'a, R::Action>) -> Self {
        let (state, log) = (rules.start(input), Log::new(fuel));
        Self {
            rules,
            leap: |_, _, actions, _| Some((0, actions.next()?)),
            input,
            actions,
            state,
            action: None,
            log,
            halt: None,
            is_in_vain: false,
        }
    }

    /// For a search that has no solution to show.
    pub(super) fn in_vain(self, is_in_vain: bool) -> Self {
        Self { is_in_vain, ..self }
    }

    fn is_over(&self) -> bool {
        self.halt.is_some() || self.rules.is_over(self.input, &self.state)
    }

    /// A step that halts is shown as far as it came.
    fn play(&mut self, action: R::Action) {
        self.log.phases = Some(Vec::new());
        self.log.output.clear();
        self.log.steps += 1;
        self.action = Some(action);
        let ran = self.rules.step(self.input, &mut self.state, action, &mut self.log);
        self.halt = ran.and_then(|()| self.log.tick()).err();
    }
}

impl<R: Story> Run for Playing<'_, R> {
    fn step(&self) -> u64 {
        self.log.steps
    }

    fn advance(&mut self) -> bool {
        !self.is_over() && self.actions.next().map(|action| self.play(action)).is_some()
    }

    fn seek(&mut self, step: u64) {
        while self.step() + 1 < step && !self.is_over() {
            let most = step - self.step();
            let Some((obeyed, last)) = (self.leap)(self.input, &mut self.state, &mut self.actions, most) else {
                return;
            };
            self.log.steps += obeyed;
            self.play(last);
        }
        while self.step() < step && self.advance() {}
    }

    fn printed(&self) -> &str {
        &self.log.output
    }

    fn views(&self) -> Vec<Box<dyn View + '_>> {
        let Self { rules, input, state, action, log, .. } = self;
        let start = Moment {
            rules,
            input: *input,
            state,
            events: &[],
            action: *action,
            phase: None,
            crash: None,
            is_in_vain: self.is_in_vain,
        };
        let Some(phases) = &log.phases else { return vec![Box::new(start)] };
        let mut views: Vec<Box<dyn View>> = Vec::new();
        for logged in phases {
            let mut moment = Moment { events: &logged.events, phase: Some(logged.phase), ..start };
            match (&logged.state, &self.halt) {
                (Some(ended), _) => moment.state = ended,
                (None, Some(Halt::Crash(crash))) => moment.crash = Some(crash),
                (None, _) => {}
            }
            views.push(Box::new(moment));
        }
        views
    }
}
