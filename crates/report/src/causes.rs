//! The findings that tell where and why a program is wrong, and what to try if there are none.

use base::columns::SCREEN;
use base::text::{Lang, Text, text};
use engine::{Case, Problem};
use explain::states::{Contrast, Kind, Observation, Origin, Own, Parting, Point};
use explain::{Explanation, Leftover, Mended, STATE_NOT_RESET, StoredBest, Trial};
use judge::record::function_and_name;
use judge::{Source, Verdict};
use replay::draw_panels;

use super::comparison::{self, code, name_of};
use super::{Finding, Judgement, excerpt};

/// Two boards of these rows and columns fit side by side.
const BOARD_WINDOW: (usize, usize) = (6, 7);
const MOST_TOLD_CONTRASTS: usize = 2;
/// Of the variables beside a stored answer: of one, and of all together.
const VARIABLE_COLUMNS: (usize, usize) = (60, 200);

pub fn causes(judgement: &Judgement, explanation: &Explanation) -> Vec<Finding> {
    let Explanation { failure: Trial { case, attempt }, mending, observation, .. } = explanation;
    let source = judgement.subject.source();
    let mut findings = mistakes(judgement.problem, explanation);
    findings.extend(not_reset(explanation));
    findings.extend(explanation.parting.iter().map(|parting| parted(&**case, parting)));
    findings
        .extend(explanation.witness.iter().map(|witness| Finding::new(text!("Witness:", "근거:"), witness.clone())));
    findings.extend(
        explanation
            .best
            .as_ref()
            .filter(|_| explanation.model().is_none())
            .zip(source)
            .map(|(best, source)| stored(best, source)),
    );
    let line = mending.as_ref().zip(source).map(|(mending, source)| mended(mending, source));
    let is_line_sure = mending.as_ref().is_some_and(|mending| mending.mended == mending.failing);
    let state = observation.as_ref().map(|seen| observed(seen, explanation.parting.is_none().then_some(&**case)));
    findings.extend(if is_line_sure { [line, state] } else { [state, line] }.into_iter().flatten());
    findings.extend(first_wrong_step(explanation).filter(|_| explanation.parting.is_none() && observation.is_none()));
    let is_wrong_with_no_lead = attempt.verdict == Verdict::WrongAnswer && !explanation.has_a_lead();
    if is_wrong_with_no_lead && explanation.is_finished && explanation.has_tested_mistakes {
        let none =
            text!("no known mistake fits this program's answers.", "자주 하는 실수 중에는 해당하는 것이 없습니다.");
        findings.push(Finding::new(text!("Mistake:", "실수:"), none));
    }
    findings
}

pub fn what_to_try(judgement: &Judgement, explanation: &Explanation) -> Option<Finding> {
    let is_of_the_rules = matches!(judgement.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
    if !is_of_the_rules || explanation.has_a_lead() || !explanation.is_finished || !explanation.was_looked_into {
        return None;
    }
    let task = if judgement.problem.is_search() {
        text!(
            "Check that your program tries the choices of the right replay, how it scores them, and that it tries none that the rules forbid.",
            "정답 과정의 선택을 내 프로그램도 시도하는지, 그 점수를 어떻게 계산하는지, 규칙에 어긋나는 선택을 시도하지는 않는지 확인하세요."
        )
    } else {
        text!(
            "Follow this input by the rules, and find the first phase after which your state differs.",
            "이 반례를 규칙대로 따라가면서, 내 프로그램의 상태가 처음 달라지는 단계를 찾아보세요."
        )
    };
    let means = match (&explanation.own_run, explanation.can_be_watched) {
        (Some(_), _) => text!(
            "On the page you can step through your own run.",
            "결과 페이지에서 내 코드를 한 줄씩 따라가 볼 수 있습니다."
        ),
        (None, true) => text!(
            "With --view you can step through your own run.",
            "--view를 붙이면 내 코드를 한 줄씩 따라가 볼 수 있습니다."
        ),
        (None, false) if judgement.problem.is_search() => {
            text!("Print each choice with its score.", "선택할 때마다 그 선택과 점수를 출력해 보세요.")
        }
        (None, false) => text!(
            "If you print your state after each phase and judge again, it is compared for you.",
            "단계마다 상태를 출력하고 다시 채점하면 규칙과 비교해 드립니다."
        ),
    };
    Some(Finding::new(text!("Try next:", "다음에 해 볼 것:"), Text::join(&[task, means], " ")))
}

fn mistakes(problem: &dyn Problem, Explanation { mistakes, combined, .. }: &Explanation) -> Vec<Finding> {
    let label = |number: usize| match mistakes.len() {
        0 => text!("Mistake {number} of 2:", "실수 {number}/2:"),
        1 => text!("Mistake:", "실수:"),
        _ => text!("Possible mistake:", "의심되는 실수:"),
    };
    let mut findings = Vec::new();
    for (number, slip) in (1..).zip(mistakes.iter().chain(combined)) {
        let id = slip.id;
        let title = slip.title.get(Lang::Korean);
        findings
            .push(Finding::new(label(number), Text::join(&[text!("{id}", "{title}({id})"), slip.says.clone()], ". ")));
        for &number in slip.rules {
            let rule = engine::rule(problem, number).expect("a mistake lists rules of the statement");
            findings
                .push(Finding { is_aside: true, ..Finding::new(text!("Rule {number}:", "규칙 {number}:"), rule) });
        }
    }
    findings
}

fn not_reset(explanation: &Explanation) -> Vec<Finding> {
    let Some(cases) = explanation.failure.case.members().filter(|_| explanation.is_not_reset) else {
        return Vec::new();
    };
    let says = text!(
        "{STATE_NOT_RESET}. Each case passes alone, but not after another. Something that one case leaves behind must be reset at the start of the next.",
        "테스트 케이스 사이에 초기화하지 않음({STATE_NOT_RESET}). 케이스를 하나씩 실행하면 모두 맞지만 이어서 실행하면 틀립니다. 앞 케이스가 남긴 값을 다음 케이스를 시작할 때 초기화하세요."
    );
    let mut findings = vec![Finding::new(text!("Mistake:", "실수:"), says)];
    let last = cases.len();
    for Leftover { name, held, fresh } in &explanation.leftovers {
        let [name, held, fresh] = [name, held, fresh].map(|text| code(&excerpt::safe_line(text, VARIABLE_COLUMNS.0)));
        let body = text!(
            "{name} begins case {last} as {held}. When that case comes first, it begins as {fresh}.",
            "{last}번째 케이스를 시작할 때 {name} 값이 {held}입니다. 이 케이스를 맨 먼저 실행하면 {fresh}입니다.",
            name = name,
            held = held,
            fresh = fresh
        );
        findings.push(Finding::new(text!("Observed:", "변수 추적:"), body));
    }
    findings
}

fn by_the_rules(case: &dyn Case, moment: Point) -> Text {
    let mut run = case.run(&[]);
    run.seek(moment.step);
    let caption = run.views()[moment.index].caption();
    text!("By the rules: {caption}", "규칙대로라면: {caption}", caption = caption)
}

fn parted(case: &dyn Case, Parting { moment, contrasts }: &Parting) -> Finding {
    let mut sentences = vec![text!("{moment}.", "{moment}입니다.", moment = moment.name())];
    for Contrast { what, right, wrong, .. } in contrasts.iter().take(MOST_TOLD_CONTRASTS) {
        sentences.push(text!(
            "For the {what}, the rules give {right} and this mistake {wrong}.",
            "{what}: 규칙대로라면 {right}, 이 실수로는 {wrong}.",
            what = what,
            right = right,
            wrong = wrong
        ));
    }
    sentences.push(by_the_rules(case, *moment));
    Finding::new(text!("It first acts at:", "처음 어긋나는 곳:"), Text::join(&sentences, " "))
}

/// With the input, it also tells what the rules do there.
pub fn observed(observation: &Observation, case: Option<&dyn Case>) -> Finding {
    let is_printed = observation.origin == Origin::Print;
    let label =
        if is_printed { text!("Your prints:", "디버깅 출력:") } else { text!("Observed:", "변수 추적:") };
    let (Some(first), Some(difference)) = (observation.first_difference(), &observation.difference) else {
        let name = name_of(observation);
        let mut sentences =
            vec![text!("{name} follows the rules to the end.", "{name} 값은 끝까지 규칙과 같습니다.", name = name)];
        sentences.extend(case.map(|_| {
            text!(
                "So look at the last calculation of the answer, and at when the run stops.",
                "답을 마지막으로 계산하는 부분과 종료 조건을 살펴보세요."
            )
        }));
        return Finding::new(label, Text::join(&sentences, " "));
    };
    let mut sentences = vec![text!(
        "after {moment}, {difference}.",
        "{moment} 직후에 {difference}.",
        moment = first.moment.name(),
        difference = comparison::sentence(observation, first)
    )];
    let is_in_doubt = |moment: &Point| {
        moment.step == first.moment.step && moment.phase.is_some_and(|phase| difference.phases.contains(&phase))
    };
    if let Some(before) = observation.last_right().filter(|moment| !is_in_doubt(moment)).map(Point::name) {
        sentences.push(text!(
            "It was last seen right after {before}.",
            "{before} 직후에는 규칙과 같았습니다.",
            before = before
        ));
    }
    if difference.phases.len() > 1 {
        let names: Vec<_> = difference.phases.iter().map(|(_, name)| (*name).clone()).collect();
        let names = Text::join(&names, ", ");
        sentences.push(text!(
            "It may have gone wrong in any of: {names}.",
            "어긋났을 수 있는 곳: {names}.",
            names = names
        ));
    }
    if first.kind == Kind::Single || matches!(first.own, Own::Flags(_)) {
        sentences.extend(case.map(|case| by_the_rules(case, first.moment)));
        return Finding::new(label, Text::join(&sentences, " "));
    }
    let panels = comparison::panels(observation, first, BOARD_WINDOW);
    let finding = Finding { lists_boards: true, ..Finding::new(label, Text::join(&sentences, " ")) };
    finding.listing(|lang| draw_panels(&panels, SCREEN - 2, lang))
}

fn quoted_line(source: &Source, line: usize) -> String {
    format!("{line} | {}", excerpt::safe_line(source.line(line).unwrap_or_default(), SCREEN - 10))
}

fn stored(best: &StoredBest, source: &Source) -> Finding {
    let StoredBest { value, line, .. } = best;
    let name = code(function_and_name(&best.key).1);
    let mut room = VARIABLE_COLUMNS.1;
    let mut shown = Vec::new();
    for (name, held) in &best.variables {
        let entry = format!("{name} = {held}");
        if entry.len() <= room.min(VARIABLE_COLUMNS.0) {
            room -= entry.len();
            shown.push(code(&entry));
        }
    }
    let label = text!("Your answer:", "내 답의 출처:");
    if best.is_the_first_value {
        let body = text!(
            "{name} has only one value, {value}, in the whole run.",
            "{name} 값은 처음부터 끝까지 {value}입니다.",
            name = name
        );
        return Finding::new(label, body);
    }
    let mut body = text!(
        "{name} takes {value} on line {line}.",
        "{line}번째 줄에서 {name}에 {value} 값을 저장합니다.",
        name = name
    );
    if !shown.is_empty() {
        body = text!(
            "{body} There, {shown}.",
            "{body} 그때 {shown}입니다.",
            body = body,
            shown = Text::join(&shown, ", ")
        );
    }
    Finding::new(label, body).listing(|_| vec![quoted_line(source, *line)])
}

fn mended(Mended { lines, mended, failing, passing, .. }: &Mended, source: &Source) -> Finding {
    let place = match lines[..] {
        [one, other] => text!("line {one}, or one on line {other},", "{one}번째 줄이나 {other}번째 줄"),
        _ => Text::build(|lang| {
            if lang == Lang::Korean { format!("{}번째 줄", lines[0]) } else { format!("line {}", lines[0]) }
        }),
    };
    let share = if mended == failing {
        text!("all {failing}", "{failing}개가 모두")
    } else {
        text!("{mended} of the {failing}", "{failing}개 가운데 {mended}개가")
    };
    let rest = match passing {
        0 => text!(".", "."),
        _ => text!(", and breaks none of the other {passing}.", ". 맞던 {passing}개는 그대로 맞습니다."),
    };
    let body = text!(
        "a change on {place} mends {share} failing inputs{rest}",
        "{place}을 조금 바꾸면 틀리던 입력 {share} 맞습니다{rest}",
        place = place,
        share = share,
        rest = rest
    );
    Finding::new(text!("Line:", "의심 가는 줄:"), body)
        .listing(|_| lines.iter().map(|&line| quoted_line(source, line)).collect())
}

fn first_wrong_step(explanation: &Explanation) -> Option<Finding> {
    let (step, caption) = explanation.first_wrong_step.zip(explanation.step_caption())?;
    let claim = match (step, explanation.failure.attempt.verdict == Verdict::WrongAnswer) {
        (1, _) => text!("1. By the rules:", "1단계입니다. 규칙대로라면:"),
        (_, true) => text!(
            "{step}. Every shorter run gets the right answer, though the state may have gone wrong earlier. By the rules:",
            "{step}단계입니다. 그 전까지는 답이 맞습니다(상태는 더 일찍 어긋났을 수 있습니다). 규칙대로라면:"
        ),
        (_, false) => text!(
            "{step}. Every shorter run ends well. By the rules:",
            "{step}단계입니다. 그 전까지는 정상적으로 끝납니다. 규칙대로라면:"
        ),
    };
    Some(Finding::new(text!("First wrong step:", "처음 틀린 단계:"), Text::join(&[claim, caption], " ")))
}
