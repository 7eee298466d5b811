//! The report for a person. It aims at one screen.

use super::{Finding, Judgement, excerpt};
use crate::cli::terminal::{BAD, GOOD, STRONG, styled};
use crate::columns::{SCREEN, block_width, side_by_side, width, wrapped};
use crate::engine::Test;
use crate::explain::{Explanation, Failure};
use crate::judge::Verdict;
use crate::judge::limits::MEGABYTE;
use crate::text::{Lang, Text, text};

const DATA_LINES: usize = 8;
const INPUT_COLUMNS: usize = 39;
const GAP: usize = 3;
const COMPILER_LINES: usize = 20;

pub fn lines(judgement: &Judgement, replay: Option<&str>, lang: Lang) -> Vec<String> {
    let mut report = Report { lines: Vec::new(), lang };
    report.headline(judgement);
    match &judgement.finding {
        Finding::Accepted => {}
        Finding::NotCompiled(complaint) => {
            report.lines.extend(excerpt::around(complaint.get(lang), 0, COMPILER_LINES, 3 * SCREEN, lang));
        }
        Finding::Failed(test, explanation) => {
            report.data(test, &explanation.failure);
            report.ending(judgement, &explanation.failure);
            report.diagnosis(explanation);
        }
    }
    for note in &judgement.notes {
        report.paragraph(&text!("Note:", "참고:"), note);
    }
    // A command must stay on one line, to be copied.
    report.lines.extend(
        replay.map(|command| format!("{} {command}", styled(STRONG, text!("Replay:", "다시 보기:").get(lang)))),
    );
    report.lines
}

fn time_limit(judgement: &Judgement) -> Text {
    let (seconds, base) = (judgement.limits.time.as_secs_f64(), judgement.problem.facts().milliseconds as f64 / 1000.0);
    let Some(language) = judgement.allowed.filter(|_| seconds != base) else {
        return text!("{seconds} s of CPU time", "CPU 시간 {seconds}초");
    };
    let (title, (factor, addition)) = (language.title, language.allowance.seconds);
    text!(
        "{seconds} s of CPU time: the problem has {base} s, and {title} gets x{factor} + {addition} s",
        "CPU 시간 {seconds}초(기본 {base}초, {title} 추가 시간 x{factor} + {addition}초)"
    )
}

struct Report {
    lines: Vec<String>,
    lang: Lang,
}

impl Report {
    fn paragraph(&mut self, label: &Text, body: &Text) {
        let label = label.get(self.lang);
        let lines = wrapped(&format!("{label} {}", body.get(self.lang)), SCREEN - 2);
        self.lines.push(lines[0].replacen(label, &styled(STRONG, label), 1));
        self.lines.extend(lines[1..].iter().map(|line| format!("  {line}")));
    }

    fn headline(&mut self, judgement: &Judgement) {
        let Judgement { passed, total, time, memory, .. } = judgement;
        let verdict = judgement.verdict();
        let name = format!("{} {}", verdict.code(), verdict.name().get(self.lang));
        let name = styled(if verdict == Verdict::Accepted { GOOD } else { BAD }, &name);
        let mut usage = format!("{} ms", time.as_millis());
        if *memory > 0 {
            usage += &format!(", {} MB", memory.div_ceil(MEGABYTE));
        }
        let headline = match &judgement.finding {
            Finding::Accepted => {
                text!("{name}: all {total} tests passed ({usage})", "{name}: 테스트 {total}개 모두 통과 ({usage})")
            }
            Finding::NotCompiled(_) => Text::neutral(name),
            Finding::Failed(Test { name: test, .. }, _) => text!(
                "{name} on {test}; {passed} of {total} tests passed ({usage})",
                "{name}: {test}에서 실패, {total}개 중 {passed}개 통과 ({usage})"
            ),
        };
        self.lines.push(headline.get(self.lang).to_owned());
    }

    fn data(&mut self, test: &Test, Failure { case, attempt }: &Failure) {
        let lang = self.lang;
        let (expected, actual) = (case.answer(), &attempt.run.stdout);
        let same_lines = expected.lines().zip(actual.lines()).take_while(|(one, other)| *one == other.trim()).count();
        let block = |title: Text, text: &str, focus: usize, columns: usize| -> Vec<String> {
            let mut lines = excerpt::around(text, focus, DATA_LINES, columns, lang);
            if text.trim().is_empty() {
                lines = vec![text!("(nothing)", "(없음)").get(lang).to_owned()];
            }
            [title.get(lang).to_owned()].into_iter().chain(lines).collect()
        };
        let is_shrunk = case.text() != test.case.text();
        let title = if is_shrunk { text!("Input (shrunk)", "입력(줄인 것)") } else { text!("Input", "입력") };
        let input = block(title, &case.text(), 0, INPUT_COLUMNS);
        let expected = block(text!("Expected", "정답"), &expected, same_lines, INPUT_COLUMNS / 2);
        let left = SCREEN.saturating_sub(block_width(&input) + block_width(&expected) + 2 * GAP);
        let actual_title = text!("Your output", "내 출력");
        let actual = block(actual_title.clone(), actual, same_lines, left.max(width(actual_title.get(lang))));
        let mut table = side_by_side(&[input, expected, actual], GAP);
        table[0] = styled(STRONG, &table[0]);
        self.lines.extend([String::new()].into_iter().chain(table).chain([String::new()]));
    }

    fn ending(&mut self, judgement: &Judgement, Failure { attempt, .. }: &Failure) {
        let limits = &judgement.limits;
        let megabytes = |bytes| Text::neutral(format!("{} MB", bytes / MEGABYTE));
        let limit = match attempt.verdict {
            Verdict::TimeLimit => Some(time_limit(judgement)),
            Verdict::MemoryLimit => Some(megabytes(limits.memory)),
            Verdict::OutputLimit => Some(megabytes(limits.output)),
            _ => None,
        };
        if let Some(limit) = limit {
            self.paragraph(&text!("Limit:", "제한:"), &limit);
        }
        if let Some(crash) = attempt.run.crash() {
            self.paragraph(&text!("Ended with:", "종료 상태:"), &crash);
        } else if attempt.has_traceback() {
            self.paragraph(
                &text!("Standard error:", "표준 오류:"),
                &text!("it has a traceback.", "예외가 출력되었습니다."),
            );
        }
        if attempt.run.crash().is_some() || attempt.has_traceback() {
            let stderr = excerpt::both_ends(&attempt.run.stderr, 3, 2 * SCREEN - 2);
            self.lines.extend(stderr.iter().map(|line| format!("  {line}")));
        }
    }

    fn diagnosis(&mut self, explanation: &Explanation) {
        let is_wrong_answer = explanation.failure.attempt.verdict == Verdict::WrongAnswer;
        if let Some((step, caption)) = explanation.first_wrong_step.zip(explanation.step_caption()) {
            let claim = match (step, is_wrong_answer) {
                (1, _) => text!("1. By the rules:", "1. 규칙대로라면:"),
                (_, true) => text!(
                    "{step}. Every shorter run gets the right answer, though the state may have gone wrong earlier. By the rules:",
                    "{step}. 그 전까지는 답이 맞습니다(상태는 더 일찍 틀어졌을 수 있습니다). 규칙대로라면:"
                ),
                (_, false) => text!(
                    "{step}. Every shorter run ends well. By the rules:",
                    "{step}. 그 전까지는 정상적으로 끝납니다. 규칙대로라면:"
                ),
            };
            self.paragraph(&text!("First wrong step:", "처음 틀린 단계:"), &Text::join(&[claim, caption], " "));
        }
        if let Some(witness) = &explanation.witness {
            self.paragraph(&text!("Witness:", "근거:"), witness);
        }
        let label = match explanation.mistakes.len() {
            0 | 1 => text!("Mistake:", "실수:"),
            _ => text!("Possible mistake:", "가능한 실수:"),
        };
        for slip in &explanation.mistakes {
            self.paragraph(&label, &Text::join(&[Text::neutral(slip.id), slip.says.clone()], ". "));
        }
        if is_wrong_answer && explanation.mistakes.is_empty() && !explanation.is_accounted_for {
            self.paragraph(
                &label,
                &text!(
                    "no known mistake fits this program's answers.",
                    "이 프로그램의 답과 맞는 알려진 실수는 없습니다."
                ),
            );
        }
    }
}
