//! The list of problems.

use problems::all;
use problems::lookup::{find, names};

use super::{folder_of, folders};

pub fn names_are_unique_and_find_their_problem() {
    for facts in all().map(|problem| problem.facts()) {
        let number = facts.number.to_string();
        for name in names(facts).into_iter().chain([&*number]) {
            assert!(std::ptr::eq(find(name).unwrap().facts(), facts), "{name}");
        }
    }
}

pub fn every_folder_of_problems_is_in_the_registry() {
    for folder in folders().filter(|path| path.join("story.rs").exists()) {
        assert!(all().any(|problem| folder_of(problem.facts().id) == folder), "{folder:?}");
    }
}
