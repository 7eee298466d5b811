//! What a release promises about a problem, as a file of digests in its folder.
//!
//! `SIMJUDGE_PIN=1` appends the lines that are missing. A line that has been released never changes.

use std::collections::BTreeMap;
use std::{env, fs};

use sha2::{Digest, Sha256};

use super::folder_of;
use crate::engine::{Problem, Test, generate, stress_test};

const TRACED_INPUTS: u64 = 24;
const TRACED_STEPS: u64 = 40;

pub fn what_is_pinned_has_not_changed(problem: &dyn Problem) {
    let id = problem.facts().id;
    let path = &folder_of(id).join(format!("{id}.pins"));
    let mut file = fs::read_to_string(path).unwrap_or_default();
    let pins = pins(problem);
    if env::var_os("SIMJUDGE_PIN").is_some() {
        for (name, digest) in &pins {
            if !file.lines().any(|line| line.split(' ').next() == Some(name)) {
                file += &format!("{name} {digest}\n");
            }
        }
        fs::write(path, &file).unwrap();
    }
    let pinned: BTreeMap<_, _> = file.lines().filter_map(|line| line.split_once(' ')).collect();
    let actual: BTreeMap<_, _> = pins.iter().map(|(name, digest)| (&**name, &**digest)).collect();
    assert_eq!(actual, pinned, "{path:?}");
}

fn pins(problem: &dyn Problem) -> BTreeMap<String, String> {
    let mut texts: BTreeMap<String, String> = BTreeMap::new();
    let mut add = |name: &str, text: &str| texts.entry(name.to_owned()).or_default().push_str(text);
    for shape in problem.facts().tests.shapes {
        for seed in (0..20).chain([u64::MAX]) {
            add(shape.name, &generate(problem, Some(shape.name), seed, &[]).unwrap().text());
        }
    }
    for seed in (0..100).chain([u64::MAX]) {
        let Test { name, case } = stress_test(problem, seed);
        add("stress", &(name + &case.text()));
        if seed >= TRACED_INPUTS {
            continue;
        }
        add("answers", &case.answer());
        let mut run = case.run(&[]);
        loop {
            add("compact", &format!("{} {}\n", run.step(), run.now().compact()));
            // One line a field, so that a field can be added.
            for (field, value) in run.now().state().as_object().unwrap() {
                add(&format!("state.{field}"), &format!("{value}\n"));
            }
            add("phases", &run.views().iter().filter_map(|view| Some(view.phase()?.0)).collect::<String>());
            if run.step() == TRACED_STEPS || !run.advance() {
                break;
            }
        }
    }
    for slip in problem.mistakes() {
        texts.insert(format!("mistake.{}", slip.id), slip.id.to_owned());
    }
    let digest = |text: String| Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    texts.into_iter().map(|(name, text)| (name, digest(text))).collect()
}
