//! The versions of drafts, as rows.

use app::{Draft, Latest, Version};
use rusqlite::{OptionalExtension, Row, Transaction, params};

const OF_THE_DRAFT: &str = "FROM draft_versions WHERE problem = ?1 AND kind = ?2";

fn key(draft: Draft) -> [String; 2] {
    [draft.problem.to_owned(), draft.kind.name()]
}

pub fn insert_version(
    data: &Transaction,
    [problem, kind]: [&str; 2],
    version: &Version,
    is_latest: bool,
) -> rusqlite::Result<()> {
    if is_latest {
        data.execute(
            "UPDATE draft_versions SET is_latest = 0 WHERE problem = ? AND kind = ? AND is_latest",
            [problem, kind],
        )?;
    }
    let Version { id, edits, base, saved_at, language, text } = version;
    let values = params![problem, kind, id, edits, base, is_latest, saved_at, language, text];
    data.execute("REPLACE INTO draft_versions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values).map(drop)
}

pub fn version_of(row: &Row) -> rusqlite::Result<Version> {
    Ok(Version {
        id: row.get("id")?,
        edits: row.get("edits")?,
        base: row.get("base")?,
        saved_at: row.get("saved_at")?,
        language: row.get("language")?,
        text: row.get("text")?,
    })
}

fn latest_version(data: &Transaction, draft: Draft) -> rusqlite::Result<Option<Version>> {
    data.query_one(&format!("SELECT * {OF_THE_DRAFT} AND is_latest"), key(draft), version_of).optional()
}

pub fn latest(data: &Transaction, draft: Draft) -> rusqlite::Result<Latest> {
    let last_is_rival = format!("SELECT NOT is_latest {OF_THE_DRAFT} ORDER BY number DESC LIMIT 1");
    let has_rival = data.query_one(&last_is_rival, key(draft), |row| row.get(0)).optional()?;
    Ok(Latest { latest: latest_version(data, draft)?, has_rival: has_rival.unwrap_or(false) })
}

pub fn versions(data: &Transaction, draft: Draft, skipped: usize, most: usize) -> rusqlite::Result<Vec<Version>> {
    let query = format!("SELECT * {OF_THE_DRAFT} ORDER BY number DESC LIMIT {most} OFFSET {skipped}");
    data.prepare(&query)?.query_map(key(draft), version_of)?.collect()
}

pub fn save(data: &Transaction, draft: Draft, version: &Version) -> rusqlite::Result<()> {
    let [problem, kind] = key(draft);
    let as_late = format!("SELECT 1 {OF_THE_DRAFT} AND id = ?3 AND edits >= ?4");
    if data.prepare(&as_late)?.exists(params![problem, kind, version.id, version.edits])? {
        return Ok(());
    }
    let is_latest = latest_version(data, draft)?.is_none_or(|old| version.succeeds(&old));
    insert_version(data, [&problem, &kind], version, is_latest)
}

#[cfg(test)]
mod tests {
    use app::DraftKind;
    use base::error::Result;
    use rusqlite::Connection;

    use super::*;
    use crate::schema::{SCHEMA, in_memory};

    const DRAFT: Draft = Draft { problem: "gears", kind: DraftKind::Code };

    struct File(Connection);

    impl File {
        fn latest(&mut self, draft: Draft) -> Result<Latest> {
            SCHEMA.read(&mut self.0, |data| latest(data, draft))
        }

        fn versions(&mut self, draft: Draft, skipped: usize, most: usize) -> Result<Vec<Version>> {
            SCHEMA.read(&mut self.0, |data| versions(data, draft, skipped, most))
        }

        fn save(&mut self, draft: Draft, version: &Version) -> Result<()> {
            SCHEMA.write(&mut self.0, |data| save(data, draft, version))
        }
    }

    fn further_of_each(store: &mut File) -> Vec<i64> {
        let further = |row: &Row| Ok(crate::entry_of(row)?.further);
        let query = "SELECT * FROM judgements ORDER BY id";
        SCHEMA.read(&mut store.0, |data| data.prepare(query)?.query_map([], further)?.collect()).unwrap()
    }

    /// Each save is an id, a count and a base, and its text is its revision. Gives the latest text, and then all.
    fn after(saves: &[(&str, i64, Option<&str>)]) -> (String, bool, Vec<String>) {
        let mut store = File(in_memory(&[]).unwrap());
        for &(id, edits, base) in saves {
            let (language, text) = (String::new(), format!("{id}:{edits}"));
            let version = Version { id: id.into(), edits, base: base.map(Into::into), saved_at: None, language, text };
            store.save(DRAFT, &version).unwrap();
        }
        assert!(store.latest(Draft { kind: DraftKind::Input, ..DRAFT }).unwrap().latest.is_none());
        let Latest { latest, has_rival } = store.latest(DRAFT).unwrap();
        let all = store.versions(DRAFT, 0, 20).unwrap().into_iter().map(|version| version.text);
        (latest.unwrap().text, has_rival, all.collect())
    }

    #[test]
    fn a_save_that_is_based_on_the_latest_takes_its_place_and_keeps_it() {
        let (latest, has_rival, all) = after(&[("a", 1, None), ("a", 7, None), ("b", 3, Some("a:7"))]);
        assert_eq!((&*latest, has_rival, all.join(" ")), ("b:3", false, "b:3 a:7".into()));
    }

    #[test]
    fn any_other_save_is_kept_beside_it() {
        for stale in [None, Some("a:1"), Some("z:7")] {
            let (latest, has_rival, all) = after(&[("a", 7, None), ("b", 1, stale), ("b", 2, stale)]);
            assert_eq!((&*latest, has_rival, all.join(" ")), ("a:7", true, "b:2 a:7".into()));
        }
        let (latest, _, all) = after(&[("a", 7, None), ("b", 1, Some("a:7")), ("a", 8, None)]);
        assert_eq!((&*latest, all.join(" ")), ("b:1", "a:8 b:1".into()));
    }

    #[test]
    fn the_drafts_of_a_version_1_store_are_the_latest_before_and_after_its_migration() {
        let mut store = File(in_memory(include_bytes!("../../../tests/stores/version-1.sqlite3")).unwrap());
        store.0.execute("REPLACE INTO drafts VALUES ('gears', 'java', '// 아직')", []).unwrap();
        let first = store.latest(DRAFT).unwrap().latest.unwrap();
        assert_eq!([&*first.language, &*first.text], ["java", "// 아직"]);

        let next = Version { id: "a".into(), base: Some(first.revision()), text: "next".into(), ..first };
        store.save(DRAFT, &next).unwrap();
        let texts: Vec<_> = store.versions(DRAFT, 0, 20).unwrap().into_iter().map(|version| version.text).collect();
        assert_eq!((texts.join(", "), store.latest(DRAFT).unwrap().has_rival), ("next, // 아직".into(), false));
        assert_eq!(store.0.query_one("PRAGMA user_version", [], |row| row.get(0)), Ok(4));
        assert_eq!(further_of_each(&mut store).len(), 2);
    }

    #[test]
    fn a_version_2_store_opens_whole() {
        let mut store = File(in_memory(include_bytes!("../../../tests/stores/version-2.sqlite3")).unwrap());
        let mut texts =
            |draft| store.versions(draft, 0, 20).unwrap().into_iter().map(|version| version.text).collect::<Vec<_>>();
        assert_eq!(texts(DRAFT), ["# 다른 탭", "print(2)", "print(1)"]);
        assert_eq!(texts(Draft { kind: DraftKind::Input, ..DRAFT }), ["1 2"]);
        assert_eq!(store.latest(DRAFT).unwrap().latest.unwrap().text, "print(2)");
        assert_eq!(further_of_each(&mut store), [0, 300]);
    }

    #[test]
    fn a_save_that_comes_late_or_twice_changes_nothing() {
        let (latest, has_rival, all) = after(&[("a", 7, None), ("b", 1, Some("a:7")), ("a", 7, None), ("a", 2, None)]);
        assert_eq!((&*latest, has_rival, all.join(" ")), ("b:1", false, "b:1 a:7".into()));
    }
}
