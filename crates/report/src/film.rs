//! A judgement as a page: all its findings, and the failing input's run beside the program's own.

use serde_json::{Value, json};

use super::comparison::{self, name_of};
use super::{Conclusion, Judgement, findings, headline, own_run};
use base::error::Result;
use base::scene::{Scene, Variable};
use base::text::{Text, printable, text};
use engine::Case;
use explain::states::{Comparison, Kind, Observation, Own, Point};
use explain::{Explanation, Trial};
use judge::{Source, Verdict};
use replay::{Bookmark, Film, Still, Window};

const MOST_QUOTED_BYTES: usize = 1 << 15;
/// A verdict must not wait for the replay of a large input that is yet to be shrunk.
const QUICKLY_REPLAYED_COST: u64 = 5000;
const BOARD_WINDOW: (usize, usize) = (20, 20);

pub fn film(judgement: &Judgement) -> Result<Film> {
    let (mut film, verdict) = (Film::new(judgement.problem, &judgement.subject.name()), judgement.verdict());
    let headline = Text::join(&[verdict.name(), headline(judgement)], "");
    let (mut findings, has_stills) =
        (findings(judgement), judgement.explanation().is_some_and(|explanation| explanation.model().is_none()));
    findings
        .iter_mut()
        .filter(|finding| finding.lists_boards && has_stills)
        .for_each(|finding| finding.listing = Text::default());
    let mut report = json!({"verdict": verdict.code(), "headline": headline, "findings": findings});
    report["is_finished"] = judgement.is_finished().into();
    if let Conclusion::Failed(explanation) = &judgement.conclusion {
        let wrong_line = explanation.failure.first_wrong_line();
        let mut step = None;
        if explanation.is_finished || explanation.failure.case.cost() <= QUICKLY_REPLAYED_COST {
            let case = &*explanation.failure.case;
            step = wrong_line.filter(|_| case.members().is_none()).and_then(|line| step_that_prints(case, line));
            record(&mut film, explanation, step)?;
        }
        report["failure"] = failure(&explanation.failure, wrong_line, step);
        report["own_run"] = json!(explanation.own_run.as_deref().map(own_run::for_the_page));
    }
    if let Some(source) = judgement.subject.source() {
        let marked = judgement.marked_lines();
        let has_an_own_run = judgement.explanation().is_some_and(|explanation| explanation.own_run.is_some());
        if has_an_own_run || !marked.is_empty() {
            report["source"] = marked_source(source, &marked);
        }
    }
    film.attach(report);
    Ok(film)
}

pub(super) fn marked_source(source: &Source, marked: &[usize]) -> Value {
    json!({"text": printable(&source.text.replace("\r\n", "\n")), "marked": marked})
}

pub(super) fn title_of_the_rules(case: &dyn Case) -> Text {
    match case.members().map(<[_]>::len) {
        Some(last @ 2..) => text!("The rules, on case {last}", "올바른 규칙({last}번째 테스트 케이스)"),
        _ => text!("The rules", "올바른 규칙"),
    }
}

fn record(film: &mut Film, explanation: &Explanation, printing_step: Option<u64>) -> Result<()> {
    let Trial { case, attempt } = &explanation.failure;
    film.record(&mut *case.run(&[]), Window::WHOLE)?;
    film.entitle(title_of_the_rules(&**case));
    if let Some(slips) = explanation.model() {
        film.record_beside(&mut *case.run(slips))?;
        let names: Vec<_> = slips
            .iter()
            .map(|slip| (slip.id, slip.title))
            .map(|(id, title)| text!("{id}. {title}", "{title}({id})", title = title))
            .collect();
        film.entitle(text!(
            "A model of the mistake, and not your program: {names}",
            "실수를 재현한 모형(내 프로그램의 실제 값이 아닙니다): {names}",
            names = Text::join(&names, "; ")
        ));
    } else if let Some(observation) = &explanation.observation {
        film.add_stills(|step, phase| still(observation, step, phase));
        film.entitle(text!("Your program: {name}", "내 프로그램: {name}", name = name_of(observation)));
    }
    let at = |moment: Point, label| Bookmark { step: moment.step, phase: Some(moment.index), label };
    let at_end = |step, label| Bookmark { step, phase: None, label };
    let seen = explanation.observation.as_ref().and_then(Observation::first_difference);
    let shortest = match attempt.verdict {
        Verdict::WrongAnswer => text!("the answer is first wrong", "답이 처음 틀리는 곳"),
        _ => text!("the program first crashes", "런타임 에러가 처음 나는 곳"),
    };
    let marks = [
        explanation
            .parting
            .as_ref()
            .map(|parting| at(parting.moment, text!("the mistake first acts", "실수로 처음 어긋나는 곳"))),
        seen.map(|first| at(first.moment, text!("your state first differs", "내 프로그램이 처음 달라지는 곳"))),
        printing_step.map(|step| at_end(step, text!("the first wrong line is printed", "틀린 줄이 처음 출력되는 곳"))),
        explanation.first_wrong_step.filter(|&step| Some(step) != printing_step).map(|step| at_end(step, shortest)),
    ];
    marks.into_iter().flatten().for_each(|mark| film.mark(mark));
    Ok(())
}

/// What was last seen of the program by the end of this phase.
fn still(observation: &Observation, step: u64, phase: usize) -> Still {
    let (name, now) = (name_of(observation), (step, phase));
    let place = |comparison: &Comparison| (comparison.moment.step, comparison.moment.index);
    let Some(last) = observation.seen.iter().rev().find(|comparison| place(comparison) <= now) else {
        let caption = text!("Nothing has been seen yet.", "아직 확인된 값이 없습니다.");
        return Still { caption, scene: Scene { variables: Vec::new(), panels: Vec::new() } };
    };
    let finding = comparison::sentence(observation, last);
    let caption = match last.moment.name() {
        _ if place(last) == now => text!("Here {finding}.", "여기서 {finding}.", finding = finding),
        then => text!(
            "Not seen here. After {then}, {finding}.",
            "이 시점의 값은 확인하지 못했습니다. {then} 직후에는 {finding}.",
            then = then,
            finding = finding
        ),
    };
    let scene = if last.kind == Kind::Single {
        let own = if let Own::Whole(own) = &last.own { own.to_string() } else { last.theirs.value().to_string() };
        Scene {
            variables: vec![
                Variable::new("theirs", name, printable(&own)),
                Variable::new("rules", text!("by the rules", "규칙대로라면"), last.right.value().to_string()),
            ],
            panels: Vec::new(),
        }
    } else {
        Scene { variables: Vec::new(), panels: comparison::panels(observation, last, BOARD_WINDOW) }
    };
    Still { caption, scene }
}

/// In a problem that prints as it goes.
fn step_that_prints(case: &dyn Case, line: usize) -> Option<u64> {
    let (mut run, mut printed) = (case.run(&[]), 0);
    while printed <= line {
        run.advance().then_some(())?;
        printed += run.printed().lines().count();
    }
    Some(run.step())
}

pub(super) fn failure(trial: &Trial, wrong_line: Option<usize>, step: Option<u64>) -> Value {
    let Trial { case, attempt } = trial.as_it_ran();
    let quoted = |text: &str| {
        let (shown, rest) = text.split_at(text.floor_char_boundary(MOST_QUOTED_BYTES));
        printable(&shown.replace("\r\n", "\n")) + if rest.is_empty() { "" } else { "..." }
    };
    json!({
        "input": quoted(&case.text()),
        "expected": quoted(&case.answer()),
        "actual": quoted(&attempt.run.stdout),
        "unsifted": attempt.unsifted.as_deref().map(quoted),
        "stderr": quoted(&attempt.run.stderr),
        "wrong_line": wrong_line,
        "wrong_line_step": step,
    })
}
