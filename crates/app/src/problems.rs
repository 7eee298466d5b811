//! The list of problems, and all that one problem's screen needs.

use base::error::Result;
use base::text::Lang;
use engine::{Exam, Facts};
use judge::Toolchain;
use judge::languages::{self, Language};
use judge::limits::{Limits, MEGABYTE, Overrides};
use problems::in_order_of_study;
use problems::lookup::find;
use replay::{Film, Window};
use serde_json::{Value, json};

use crate::Service;

impl Service {
    pub fn problems(&self) -> Value {
        let standings = self.store.standings();
        let problems: Vec<_> = in_order_of_study().into_iter().map(|problem| summary(problem.facts())).collect();
        let warning = standings.as_ref().err().map(|error| error.text());
        let exams = Exam::widest_groups(problems::all().map(|problem| problem.facts().exam()));
        json!({"problems": problems, "exams": exams, "standings": standings.unwrap_or_default(), "warning": warning})
    }

    pub fn problem(&self, id: &str, toolchain: &dyn Toolchain) -> Result<Value> {
        let problem = find(id)?;
        let facts = problem.facts();
        let limits =
            problem.fields().into_iter().map(|field| json!({"limit": field.limit(), "meaning": field.meaning()}));
        let examples = engine::examples(problem).map(|case| json!({"input": case.text(), "output": case.answer()}));
        Ok(json!({
            "summary": summary(facts),
            "statement": {"en": engine::paragraphs(problem, Lang::English), "ko": engine::paragraphs(problem, Lang::Korean)},
            "figures": Film::of_figures(problem),
            "limits": limits.collect::<Vec<_>>(),
            "examples": examples,
            "languages": languages::ALL.map(|known| language(known, facts, toolchain)),
        }))
    }

    pub fn replay(&self, id: &str, input: &str) -> Result<Value> {
        let problem = find(id)?;
        let case = engine::parse(problem, input.as_bytes())?;
        let mut film = Film::new(problem, "");
        film.record(&mut *case.run(&[]), Window::WHOLE)?;
        Ok(json!({"film": replay::packed(&film)}))
    }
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

fn language(language: &Language, facts: &Facts, toolchain: &dyn Toolchain) -> Value {
    let Limits { time, memory, .. } = Limits::new(facts, language.allowance, Overrides::default());
    json!({
        "id": language.id,
        "title": language.title,
        "seconds": time.as_secs_f64(),
        "megabytes": memory / MEGABYTE,
        "missing": toolchain.lack_of(language),
    })
}
