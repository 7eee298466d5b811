//! The list of problems, and all that one problem's screen needs.

use base::error::Result;
use base::text::{Lang, Text};
use engine::{CaseFormat, Exam, Facts, Problem};
use judge::languages::{self, Language};
use judge::limits::{Limits, MEGABYTE, Overrides};
use problems::in_order_of_study;
use replay::{Film, Window};
use serde_json::{Value, json};

use crate::Service;
use crate::review::next_problem;
use crate::templates::template;

/// As [`judge::Toolchain::lack_of`].
pub type LackOf<'a> = &'a dyn Fn(&Language) -> Option<Text>;

impl Service {
    /// Those of a running exam are left out, with their difficulty and their topics.
    pub(crate) fn problems(&self) -> Value {
        let standings = self.store.standings();
        let warning = standings.as_ref().err().map(|error| error.text());
        let (standings, sitting) = (standings.unwrap_or_default(), self.running_exam());
        let is_shown = |facts: &&Facts| sitting.as_ref().is_none_or(|sitting| sitting.index_of(facts.id).is_none());
        let problems: Vec<_> =
            in_order_of_study().into_iter().map(Problem::facts).filter(is_shown).map(summary).collect();
        json!({
            "problems": problems,
            "exams": Exam::widest_groups(problems::all().map(|problem| problem.facts().exam())),
            "next": next_problem(&standings).map(|facts| facts.id),
            "standings": standings,
            "sitting": sitting.map(|sitting| sitting.began_at),
            "warning": warning,
        })
    }

    pub(crate) fn problem(&self, id: &str, lack_of: LackOf) -> Result<Value> {
        let problem = self.for_practice(id)?;
        let mut told = texts(problem, lack_of);
        told["summary"] = summary(problem.facts());
        told["examples"] =
            json!(engine::examples(problem).map(|case| json!({"input": case.text(), "output": case.answer()})));
        Ok(told)
    }

    pub(crate) fn replay(&self, id: &str, input: &str) -> Result<Value> {
        let problem = self.for_practice(id)?;
        let case = engine::parse_either(problem, input.as_bytes())?;
        let mut film = Film::new(problem, "");
        film.record(&mut *case.run(&[]), Window::WHOLE)?;
        Ok(json!({"film": replay::packed(&film)}))
    }
}

/// What practice and the exam both show.
pub fn texts(problem: &dyn Problem, lack_of: LackOf) -> Value {
    let limits = problem.fields().into_iter().map(|field| json!({"limit": field.limit(), "meaning": field.meaning()}));
    json!({
        "statement": {"en": engine::paragraphs(problem, Lang::English), "ko": engine::paragraphs(problem, Lang::Korean)},
        "figures": Film::of_figures(problem),
        "limits": limits.collect::<Vec<_>>(),
        "languages": languages::ALL.map(|known| language(known, problem.facts(), lack_of)),
    })
}

fn summary(facts: &Facts) -> Value {
    json!({
        "id": facts.id,
        "number": facts.number,
        "title": facts.title,
        "known_as": facts.known_as,
        "exam": facts.exam().map(Exam::name),
        "exam_groups": Exam::groups(facts.exam()),
        "league": facts.level.league.id(),
        "league_name": facts.level.league.name(),
        "level": facts.level.name(),
        "topics": facts.topics.iter().map(|topic| topic.name()).collect::<Vec<_>>(),
    })
}

fn language(language: &Language, facts: &Facts, lack_of: LackOf) -> Value {
    let Limits { time, memory, .. } = Limits::new(facts, language.allowance, Overrides::default());
    json!({
        "id": language.id,
        "title": language.title,
        "seconds": time.as_secs_f64(),
        "megabytes": memory / MEGABYTE,
        "templates": {"plain": template(language.id, CaseFormat::Plain), "exam": template(language.id, CaseFormat::Exam)},
        "missing": lack_of(language),
    })
}
