//! The report in a terminal. It aims at one screen.

use std::fmt::Display;

use crate::cli::terminal::{BAD, GOOD, STRONG, styled};
use base::columns::{SCREEN, block_width, side_by_side, width, wrapped};
use base::text::{Lang, Text, text};
use explain::{Explanation, Trial};
use judge::Verdict;
use report::{Finding, Judgement, excerpt};

const DATA_LINES: usize = 8;
/// A counterexample is of use only whole. One that is longer could not be followed on paper anyway.
const MOST_WHOLE_LINES: usize = 40;
const INPUT_COLUMNS: usize = 39;
pub const GAP: usize = 3;

pub fn first_line(judgement: &Judgement, lang: Lang) -> String {
    verdict(judgement.verdict(), lang) + report::headline(judgement).get(lang)
}

pub fn other_lines(judgement: &Judgement, replay: Option<&str>, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(explanation) = judgement.explanation() {
        lines.extend([vec![String::new()], data(explanation, lang), vec![String::new()]].concat());
    }
    let findings = report::findings(judgement);
    lines.extend(findings.iter().filter(|finding| !finding.is_aside).flat_map(|finding| paragraph(finding, lang)));
    // A command must stay on one line, to be copied.
    lines.extend(
        replay.map(|command| format!("{} {command}", styled(STRONG, text!("Replay:", "다시 보기:").get(lang)))),
    );
    lines
}

pub fn verdict(verdict: Verdict, lang: Lang) -> String {
    styled(
        if verdict == Verdict::Accepted { GOOD } else { BAD },
        &format!("{} {}", verdict.code(), verdict.name().get(lang)),
    )
}

/// Such as `110/110+300`, for a table. The last number is of further inputs.
pub fn tally<N: Display + Default + PartialEq>(passed: N, total: N, further: N) -> String {
    if further == N::default() { format!("{passed}/{total}") } else { format!("{passed}/{total}+{further}") }
}

pub fn paragraph(Finding { label, body, listing, .. }: &Finding, lang: Lang) -> Vec<String> {
    let (label, listing) = (label.get(lang), listing.get(lang).lines());
    if label.is_empty() {
        return listing.map(str::to_owned).collect();
    }
    let lines = wrapped(&format!("{label} {}", body.get(lang)), SCREEN - 2);
    let rest = lines[1..].iter().map(String::as_str).chain(listing).map(|line| format!("  {line}"));
    [lines[0].replacen(label, &styled(STRONG, label), 1)].into_iter().chain(rest).collect()
}

/// An excerpt around the line at `focus`, under a title.
pub fn block(title: &Text, text: &str, focus: usize, (rows, columns): (usize, usize), lang: Lang) -> Vec<String> {
    let lines = match text.trim() {
        "" => vec![text!("(nothing)", "(없음)").get(lang).to_owned()],
        _ => excerpt::around(text, focus, rows, columns, lang),
    };
    [title.get(lang).to_owned()].into_iter().chain(lines).collect()
}

pub fn counterexample(input: &str, lang: Lang) -> Vec<String> {
    block(&text!("Input", "반례"), input, 0, (MOST_WHOLE_LINES, SCREEN), lang)
}

pub fn headed(mut table: Vec<String>) -> Vec<String> {
    table[0] = styled(STRONG, &table[0]);
    table
}

fn data(Explanation { test, failure, .. }: &Explanation, lang: Lang) -> Vec<String> {
    let is_shrunk = failure.case.text() != test.case.text();
    let Trial { case, attempt } = &failure.as_it_ran();
    let (expected, actual) = (case.answer(), &attempt.run.stdout);
    let same_lines = failure.first_wrong_line().unwrap_or(expected.lines().count());
    let title = if is_shrunk { text!("Input (shrunk)", "반례") } else { text!("Input", "반례") };
    let text = case.text();
    let is_whole = text.lines().count() <= MOST_WHOLE_LINES
        && text.lines().all(|line| line.len() <= SCREEN / 2 + INPUT_COLUMNS / 4);
    let input =
        block(&title, &text, 0, if is_whole { (MOST_WHOLE_LINES, SCREEN) } else { (DATA_LINES, INPUT_COLUMNS) }, lang);
    let block = |title, text: &str, focus, columns| block(&title, text, focus, (DATA_LINES, columns), lang);
    let expected = block(text!("Expected", "정답"), &expected, same_lines, INPUT_COLUMNS / 2);
    let left = SCREEN.saturating_sub(block_width(&input) + block_width(&expected) + 2 * GAP);
    let title =
        if attempt.unsifted.is_some() { text!("Your answer", "내 답") } else { text!("Your output", "내 출력") };
    let actual = block(title.clone(), actual, same_lines, left.max(width(title.get(lang))));
    headed(side_by_side(&[input, expected, actual], GAP))
}
