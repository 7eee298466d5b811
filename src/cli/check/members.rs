//! Whose a file is. Groups file by member, by week or by problem, in any order.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::judge::source::pattern;
use crate::lookup::{self, Naming, plain};

/// A name that is made only of these words and of digits is no person's.
const FILING_WORDS: &str = "week|주차|day|일차|season|시즌|회차|session|round|part|level|lv|년|월|일|번|주|\
    baekjoon|baekoj|boj|bj|백준|samsung|삼성|sw|역량테스트|기출|문제집|문제|problems?|solutions?|풀이|algorithms?|알고리즘|study|스터디|\
    members?|src|main|source|code|test|java|python|py|cpp|c|js|javascript|rust|kotlin|\
    bronze|silver|gold|platinum|브론즈|실버|골드|플래티넘|\
    simulations?|시뮬레이션|implementation|implement|구현|bruteforce|브루트포스|완전탐색|backtracking|백트래킹|bfs|dfs|dp|graph|그래프|\
    dynamic|programming|binary|greedy|그리디|math|수학|search|탐색|etc|기타|[bsgpw]";

static FILING: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"^(?:\d|{FILING_WORDS})*$")));

fn may_be_a_person(name: &str) -> bool {
    // The dot keeps a name such as "kim.js" from being taken for a file's.
    let naming = lookup::named_by(Path::new(&format!("{name}.x")));
    matches!(naming, Naming::Nothing) && !FILING.is_match(&plain(name))
}

/// The first folder that may be a person's, or else the end of a name such as `B14891_kim.py`, or else the root.
pub fn of(root: &Path, file: &Path) -> String {
    let composed = |name: &std::ffi::OsStr| name.to_string_lossy().nfc().collect::<String>();
    let mut folders = file.parent().into_iter().flatten().map(composed);
    let stem = composed(file.file_stem().unwrap_or_default());
    // The last word of a title is no name either.
    let is_in_title = |word: &str| {
        let facts = lookup::named_by(file).problem().map(|problem| problem.facts());
        facts.is_ok_and(|facts| lookup::names(facts).iter().any(|title| plain(title).contains(&plain(word))))
    };
    let signature = stem.rsplit('_').next().filter(|&word| may_be_a_person(word) && !is_in_title(word));
    let named = folders.find(|name| may_be_a_person(name)).or(signature.map(str::to_owned));
    named.unwrap_or_else(|| composed(root.file_name().unwrap_or_default()))
}

#[test]
fn a_member_is_found_however_a_group_files() {
    for (file, member) in [
        ("mina/week1/14891.py", "mina"),
        ("3주차/mina/톱니바퀴.py", "mina"),
        ("BOJ/[14891] 톱니바퀴/Jun/Main.java", "Jun"),
        ("Java/1012/지수/BOJ16236_G4_아기상어.java", "지수"),
        ("samsung/B17144_지수.py", "지수"),
        ("14891/mina.py", "mina"),
        ("simulation/boj_14891_gears.py", "study"),
        ("백준/Gold/14891. 톱니바퀴/톱니바퀴.py", "study"),
        ("16236_아기_상어.py", "study"),
    ] {
        assert_eq!(of(Path::new("/home/study"), Path::new(file)), member, "{file}");
    }
}
