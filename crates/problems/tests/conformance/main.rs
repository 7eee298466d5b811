//! What every problem must do. A problem gets these tests by being in the registry, and `cargo test ID` runs its own.

mod help;
mod inputs;
mod invariants;
mod manual;
mod pins;
mod registry;
mod telling;
mod wrong_answers;

use std::path::{Path, PathBuf};

use engine::Problem;
use libtest_mimic::{Arguments, Trial};

/// Each function with its name.
macro_rules! named {
    ($kind:ty; $($check:path,)*) => {
        [$((stringify!($check), $check as $kind)),*]
    };
}

fn main() {
    let of_each = named![fn(&'static dyn Problem);
        help::there_are_three_short_hints_in_both_languages,
        inputs::the_suite_is_large_distinct_valid_and_lightest_first,
        inputs::the_further_inputs_are_new_valid_and_of_every_shape,
        inputs::every_way_to_an_answer_agrees,
        inputs::any_bytes_give_an_answer_or_an_error_with_a_line,
        inputs::the_result_does_not_depend_on_where_reads_are_split,
        inputs::simpler_inputs_are_valid_and_lead_down_to_the_smallest,
        pins::what_is_pinned_has_not_changed,
        telling::the_statement_is_whole_in_both_languages,
        telling::each_mistake_lists_the_rules_that_it_cites,
        telling::every_run_can_be_told,
        telling::a_step_that_crashes_says_so,
        telling::a_search_with_no_solution_says_so,
        telling::any_two_mistakes_can_be_played_together,
        telling::seeking_and_stopping_match_stepping,
    ];
    let of_all = named![fn();
        manual::the_page_of_problems_is_what_the_registry_says,
        registry::names_are_unique_and_find_their_problem,
        registry::every_folder_of_problems_is_in_the_registry,
        wrong_answers::in_dice_walk,
        wrong_answers::in_dice_stamp,
        wrong_answers::in_gears,
    ];
    let mut trials = Vec::new();
    for (name, check) in of_all {
        trials.push(trial(name.to_owned(), check));
    }
    for problem in problems::all() {
        for (name, check) in of_each {
            trials.push(trial(format!("{}::{name}", problem.facts().id), move || check(problem)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: String, check: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        check();
        Ok(())
    })
}

/// Property tests see the same cases on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(23288);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn folders() -> impl Iterator<Item = PathBuf> {
    project("crates/problems/src").read_dir().unwrap().map(|folder| folder.unwrap().path())
}

/// A problem's folder is the one that holds its Python solution.
fn folder_of(id: &str) -> PathBuf {
    let solution = id.replace('-', "_") + ".py";
    folders().find(|folder| folder.join(&solution).exists()).unwrap_or_else(|| panic!("{id} has no {solution}"))
}
