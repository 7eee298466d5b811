//! A run that someone watches, step by step.

use super::{Feed, Log, Moment, Run, Story, View};

pub struct Playing<'a, R: Story> {
    rules: R,
    is_right: bool,
    input: &'a R::Input,
    actions: Feed<'a, R::Action>,
    state: R::State,
    action: Option<R::Action>,
    log: Log<R>,
    has_halted: bool,
}

impl<'a, R: Story> Playing<'a, R> {
    /// The actions may come from a stream, and not from `input`.
    pub fn right(input: &'a R::Input, actions: Feed<'a, R::Action>) -> Self {
        Self::new(R::RIGHT, None, input, actions)
    }

    /// Mistaken rules come with their fuel.
    pub(super) fn new(rules: R, fuel: Option<u64>, input: &'a R::Input, actions: Feed<'a, R::Action>) -> Self {
        let (state, log) = (rules.start(input), Log::new(fuel));
        Self { rules, is_right: fuel.is_none(), input, actions, state, action: None, log, has_halted: false }
    }

    fn is_over(&self) -> bool {
        self.has_halted || self.rules.is_over(self.input, &self.state)
    }

    /// A step that halts is shown as far as it came.
    fn play(&mut self, action: R::Action) {
        self.log.phases = Some(Vec::new());
        self.log.output.clear();
        self.log.steps += 1;
        self.action = Some(action);
        let ran = self.rules.step(self.input, &mut self.state, action, &mut self.log);
        self.has_halted = ran.and_then(|()| self.log.tick()).is_err();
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
        while self.is_right && self.step() + 1 < step && !self.is_over() {
            let most = step - self.step();
            let Some((obeyed, last)) = R::leap(self.input, &mut self.state, &mut self.actions, most) else { return };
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
        let start = Moment { rules, input: *input, state, events: &[], action: *action, phase: None };
        let Some(phases) = &log.phases else { return vec![Box::new(start)] };
        let views = phases.iter().map(|logged| {
            let state = logged.state.as_ref().unwrap_or(state);
            Box::new(Moment { state, events: &logged.events, phase: Some(logged.phase), ..start }) as _
        });
        views.collect()
    }
}
