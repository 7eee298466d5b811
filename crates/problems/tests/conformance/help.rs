//! What a learner who is stuck is given.

use engine::Problem;

const MOST_HINT_CHARACTERS: usize = 240;

pub fn there_are_three_short_hints_in_both_languages(problem: &'static dyn Problem) {
    let has_korean = |text: &str| text.chars().any(|c| ('가'..='힣').contains(&c));
    let paragraphs: Vec<_> = problem.facts().help.hints.trim_end().split("\n\n").collect();
    assert_eq!(paragraphs.len(), 3);
    for paragraph in paragraphs {
        let [english, korean] = paragraph.lines().collect::<Vec<_>>()[..] else { panic!("not two lines: {paragraph}") };
        assert!(!has_korean(english) && has_korean(korean) && english.len() <= MOST_HINT_CHARACTERS, "{paragraph}");
    }
}
