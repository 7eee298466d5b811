//! Python's copies. The opening comment of `python/copies/serving.py` tells how one is set up.

use std::sync::Arc;
use std::time::Duration;

use base::error::Result;
use base::text::{Text, printable, text};
use judge::inspector::{Allowance, CopyRun, Edit, Editor, Hindrance, Reply, Version, Watcher, Watching};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Workshop;
use super::copy::{Copy, WatchedCopy};

const SCRIPTS: [(&str, &str); 6] = [
    ("serving.py", include_str!("../../python/copies/serving.py")),
    ("guard.py", include_str!("../../python/copies/guard.py")),
    ("harness.py", include_str!("../../python/copies/harness.py")),
    ("watch.py", include_str!("../../python/copies/watch.py")),
    ("edits.py", include_str!("../../python/copies/edits.py")),
    ("mend.py", include_str!("../../python/copies/mend.py")),
];
const TIME_TO_WRITE_A_SOURCE: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SetUp<T> {
    Ready(T),
    OldPython,
    Failed(String),
}

fn start<T: DeserializeOwned>(workshop: &Arc<dyn Workshop>, setup: &Value) -> Reply<(Copy, T)> {
    let scripts = SCRIPTS.map(|(name, text)| (name.to_owned(), text.to_owned()));
    let Ok(server) = Arc::clone(workshop).build(scripts.to_vec(), false)? else {
        return Ok(Err(Hindrance::DoesNotBuild));
    };
    let started = Copy::start(workshop.original(), server, Some(setup.to_string()))?;
    Ok(started.and_then(|(copy, reply)| match serde_json::from_str(&reply) {
        Ok(SetUp::Ready(found)) => Ok((copy, found)),
        Ok(SetUp::OldPython) => {
            Err(Hindrance::Declined(text!("that needs Python 3.8 or later", "Python 3.8 이상이 필요합니다")))
        }
        Ok(SetUp::Failed(cause)) => Err(Hindrance::Failed(Text::neutral(printable(&cause)))),
        Err(error) => Err(Hindrance::Failed(Text::neutral(error))),
    }))
}

pub fn watcher(workshop: &Arc<dyn Workshop>, edited: Option<&str>) -> Reply<Box<dyn Watcher>> {
    let started = start(workshop, &json!({"source": edited.unwrap_or(&workshop.original().text)}))?;
    Ok(started.map(|(copy, places)| Box::new(WatchedCopy { copy, places }) as _))
}

pub fn editor(workshop: &Arc<dyn Workshop>, inputs: &[String]) -> Reply<Box<dyn Editor>> {
    let started = start(workshop, &json!({"source": workshop.original().text, "inputs": inputs}))?;
    Ok(started.map(|(copy, edits)| Box::new(EditedCopy { copy, edits }) as _))
}

struct EditedCopy {
    copy: Copy,
    edits: Vec<Edit>,
}

impl Editor for EditedCopy {
    fn edits(&self) -> &[Edit] {
        &self.edits
    }

    fn run(&mut self, input: &str, allowance: Allowance, version: Version) -> Result<CopyRun> {
        self.copy.run(input, allowance, version, &Watching::NOTHING, "")
    }

    fn ordinary_build(&mut self, _: usize) -> Reply<Option<Box<dyn Watcher>>> {
        Ok(Ok(None))
    }

    fn source_with(&mut self, edit: usize) -> Result<Option<String>> {
        let reply = self.copy.ask(&format!("source {edit}"), TIME_TO_WRITE_A_SOURCE)?;
        Ok(reply.map(|reply| reply.stdout).filter(|source| !source.is_empty()))
    }
}
