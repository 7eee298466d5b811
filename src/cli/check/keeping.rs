//! `check --keep`: a folder of old solutions goes into the history, each source once.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use app::{Origin, Store, Submission};
use base::error::{Error, Result};
use base::text::{Text, text};
use host::cache::digest;
use host::history::HISTORY;
use judge::Verdict;
use report::Judgement;

pub struct Keeper {
    /// A digest of each problem, source and verdict that the history has.
    known: Mutex<HashSet<String>>,
    added: AtomicUsize,
}

impl Keeper {
    pub fn open() -> Result<Self> {
        if !HISTORY.is_on() {
            return Err(Error::usage(text!(
                "--keep needs the history, and SIMJUDGE_HISTORY has turned that off",
                "SIMJUDGE_HISTORY 설정으로 기록이 꺼져 있어 --keep을 쓸 수 없습니다"
            )));
        }
        let known = HISTORY.export()?.judgements.iter().map(key_of).collect();
        Ok(Self { known: Mutex::new(known), added: 0.into() })
    }

    pub fn has(&self, problem: &str, source: &str, verdict: Verdict) -> bool {
        self.known.lock().expect("no holder panics").contains(&digest([problem, source, verdict.code()]))
    }

    pub fn keep(&self, judgement: &Judgement, path: &Path) -> Result<()> {
        let file = path.to_string_lossy();
        let submission =
            Submission::of(judgement, Origin { judged_by: "check", file: Some(&file), exam: None }, HISTORY.now());
        if self.known.lock().expect("no holder panics").insert(key_of(&submission)) {
            HISTORY.record(&submission)?;
            self.added.fetch_add(1, Relaxed);
        }
        Ok(())
    }

    pub fn sentence(&self) -> Text {
        let added = self.added.load(Relaxed);
        text!("New in your history: {added}.", "기록에 {added}개를 새로 남겼습니다.")
    }
}

fn key_of(Submission { entry, source, .. }: &Submission) -> String {
    digest([&*entry.problem, source.as_deref().unwrap_or_default(), &entry.verdict])
}
