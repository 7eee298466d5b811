//! Hints, model solutions, and the review of a history.

use std::fs;

use crate::learner::Learner;
use crate::support::{has, project, run, solution};

#[test]
fn hints_open_one_at_a_time() {
    let [one, all] = ["hint gears", "hint gears 3"].map(|words| run(words, "").ok());
    assert!(one.starts_with("1. What to store") && !one.contains("2. How") && all.contains("3. The commonest trap"));
    run("hint gears 4", "").refused(2, &["3"]);
}

#[test]
fn what_was_solved_with_help_is_to_be_tried_again() {
    let learner = Learner::new();
    assert_eq!(learner.run("solution gears").ok(), fs::read_to_string(solution("gears")).unwrap());
    learner.solves("gears").ok();
    learner.solves("teams").ok();
    let review = learner.run("review").ok();
    let line = review.lines().find(|line| line.contains("solved only with help"));
    assert!(line.is_some_and(|line| line.contains("gears")) && !review.contains("teams"), "{review}");
}

#[test]
fn a_cause_is_shown_again_and_reviewed_without_the_program() {
    if !has("python3") {
        return;
    }
    let (learner, path) = (Learner::new(), project("samples/wrong_gears.py"));
    fs::copy(path, learner.0.path().join("a.py")).unwrap();
    assert_eq!(learner.run("judge gears a.py --budget 3600").status, 1);
    fs::remove_file(learner.0.path().join("a.py")).unwrap();
    assert!(learner.run("history --show 1").ok().contains("Mistake: compares-after-turning. Poles are compared"));
    assert!(learner.run("history --show 1 --lang ko").ok().contains("실수: "));
    let review = learner.run("review").ok();
    assert!(review.starts_with("Simultaneous moves, in 1 problem") && review.contains("not solved yet"), "{review}");
}
