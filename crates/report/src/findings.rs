//! All that is told of a judgement in words, the surest first. The terminal, the page and the app show the same.

use super::causes::{causes, what_to_try};
use super::{Conclusion, FailedOn, Judgement, excerpt};
use base::columns::SCREEN;
use base::text::{Lang, Text, printable, text};
use engine::Problem;
use explain::{Explanation, Trial};
use judge::Verdict;
use judge::languages::Language;
use judge::limits::{Limits, MEGABYTE};

const COMPILER_LINES: usize = 20;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Finding {
    pub label: Text,
    pub body: Text,
    /// Lines that keep their layout.
    pub listing: Text,
    /// Whether it is left out where room is short.
    #[serde(default)]
    pub is_aside: bool,
    /// Whether the listing is of boards, which a page can draw instead.
    #[serde(skip)]
    pub lists_boards: bool,
}

impl Finding {
    pub fn new(label: Text, body: Text) -> Self {
        Self { label, body, listing: Text::default(), is_aside: false, lists_boards: false }
    }

    pub fn note(note: Text) -> Self {
        Self::new(text!("Note:", "참고:"), note)
    }

    pub fn printable(&self) -> Self {
        let [label, body, listing] =
            [&self.label, &self.body, &self.listing].map(|text| Text::build(|lang| printable(text.get(lang))));
        Self { label, body, listing, ..*self }
    }

    /// What a compiler said.
    pub(super) fn complaint(complaint: &Text) -> Self {
        let lines = |lang| excerpt::around(complaint.get(lang), 0, COMPILER_LINES, 3 * SCREEN, lang);
        Self::new(Text::default(), Text::default()).listing(lines)
    }

    pub(super) fn listing(self, lines: impl Fn(Lang) -> Vec<String>) -> Self {
        Self { listing: Text::build(|lang| lines(lang).join("\n")), ..self }
    }
}

/// What follows the verdict's name.
pub fn headline(judgement: &Judgement) -> Text {
    let Judgement { total, further, time, memory, .. } = judgement;
    let mut usage = format!("{} ms", time.as_millis());
    if *memory > 0 {
        usage += &format!(", {} MB", memory.div_ceil(MEGABYTE));
    }
    match &judgement.conclusion {
        Conclusion::Accepted => text!(
            ": all {total} tests passed, and {further} further inputs ({usage})",
            ": 테스트 {total}개와 추가 입력 {further}개 모두 통과 ({usage})"
        ),
        Conclusion::NotCompiled(_) => Text::default(),
        Conclusion::Failed(explanation) => {
            let test = &explanation.test.name;
            match judgement.failed_on {
                FailedOn::EarlierCounterexample => text!(
                    " on {test}, which an earlier program of yours failed too ({usage})",
                    ": 이전 채점의 반례 {test}에서 다시 실패 ({usage})"
                ),
                FailedOn::Test(number) => {
                    text!(
                        " on {test}, test {number} of {total} ({usage})",
                        ": 테스트 {total}개 중 {number}번째인 {test}에서 실패 ({usage})"
                    )
                }
                FailedOn::FurtherInput => text!(
                    " on {test}, after {total} tests and {further} further inputs passed ({usage})",
                    ": 테스트 {total}개와 추가 입력 {further}개를 통과한 뒤 {test}에서 실패 ({usage})"
                ),
            }
        }
    }
}

pub fn findings(judgement: &Judgement) -> Vec<Finding> {
    let mut findings = Vec::new();
    match &judgement.conclusion {
        Conclusion::Accepted => {}
        Conclusion::NotCompiled(complaint) => {
            findings.push(Finding::complaint(complaint));
        }
        Conclusion::Failed(explanation) => {
            let (failure, has_ended_well) = (&explanation.failure, explanation.failure.attempt.run.succeeded());
            findings.extend(limit(judgement.problem, &judgement.limits, judgement.allowed, failure.attempt.verdict));
            findings.extend(several_cases(failure));
            findings.extend(standard_error(failure).filter(|_| !has_ended_well));
            findings.extend(causes(judgement, explanation));
            findings.extend(standard_error(failure).filter(|_| has_ended_well));
        }
    }
    findings.extend(judgement.notes.iter().cloned().map(Finding::note));
    findings.extend(judgement.explanation().and_then(not_tried));
    findings.extend(judgement.explanation().and_then(|explanation| what_to_try(judgement, explanation)));
    findings
}

/// `allowed` is the language whose allowance is in the time limit.
pub(super) fn limit(
    problem: &dyn Problem,
    limits: &Limits,
    allowed: Option<&Language>,
    verdict: Verdict,
) -> Option<Finding> {
    let megabytes = |bytes| Text::neutral(format!("{} MB", bytes / MEGABYTE));
    let limit = match verdict {
        Verdict::TimeLimit => time_limit(problem, limits, allowed),
        Verdict::MemoryLimit => megabytes(limits.memory),
        Verdict::OutputLimit => megabytes(limits.output),
        _ => return None,
    };
    Some(Finding::new(text!("Limit:", "제한:"), limit))
}

fn time_limit(problem: &dyn Problem, limits: &Limits, allowed: Option<&Language>) -> Text {
    let (seconds, base) = (limits.time.as_secs_f64(), problem.facts().milliseconds as f64 / 1000.0);
    let Some(language) = allowed.filter(|_| seconds != base) else {
        return text!("{seconds} s of CPU time", "CPU 시간 {seconds}초");
    };
    let (title, (factor, addition)) = (language.title, language.allowance.seconds);
    text!(
        "{seconds} s of CPU time: the problem has {base} s, and {title} gets x{factor} + {addition} s",
        "CPU 시간 {seconds}초(기본 {base}초, {title} 추가 시간 x{factor} + {addition}초)"
    )
}

pub(super) fn several_cases(Trial { case, attempt }: &Trial) -> Option<Finding> {
    let count = case.members().filter(|_| matches!(attempt.verdict, Verdict::TimeLimit | Verdict::OutputLimit))?.len();
    Some(Finding::note(text!(
        "That limit is for one case, so {count} cases together get {count} times as much.",
        "이 제한은 케이스 하나의 것이고, 케이스 {count}개에는 그 {count}배가 주어집니다."
    )))
}

pub(super) fn ending(crash: Text) -> Finding {
    Finding::new(text!("Ended with:", "종료 상태:"), crash)
}

fn standard_error(Trial { attempt, .. }: &Trial) -> Option<Finding> {
    let label = text!("Standard error:", "표준 오류:");
    let (finding, each_end) = match attempt.run.crash() {
        Some(crash) => (ending(crash), 3),
        None if attempt.has_traceback() => {
            (Finding::new(label, text!("it has a traceback.", "예외가 출력되었습니다.")), 3)
        }
        None if attempt.verdict == Verdict::WrongAnswer && !attempt.run.stderr.trim().is_empty() => {
            (Finding::new(label, Text::default()), 1)
        }
        None => return None,
    };
    Some(finding.listing(|_| excerpt::both_ends(&attempt.run.stderr, each_end, 2 * SCREEN - 2)))
}

fn not_tried(explanation: &Explanation) -> Option<Finding> {
    let mut sentences = explanation.declined.clone();
    if !explanation.unaffordable.is_empty() {
        sentences.push(text!(
            "The budget ran out for {stages}. --budget gives it more.",
            "예산이 부족해 마치지 못했습니다: {stages}. --budget으로 늘릴 수 있습니다.",
            stages = Text::join(&explanation.unaffordable, ", ")
        ));
    }
    (!sentences.is_empty()).then(|| Finding::new(text!("Not tried:", "못 해 본 것:"), Text::join(&sentences, " ")))
}
