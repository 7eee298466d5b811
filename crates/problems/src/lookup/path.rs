//! Reads a problem's number or title off a solution's path. To judge it as another problem would be a wrong verdict,
//! so a path that leaves doubt names none.

use std::path::{Component, Path};
use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::{names, not_in_the_set, plain};
use crate::all;
use base::text::pattern;
use base::text::{Text, text};
use engine::Problem;

/// Their problems have numbers too, and some have the same titles.
const OTHER_SITES: [&str; 8] =
    ["swea", "swexpert", "swexpertacademy", "programmers", "프로그래머스", "leetcode", "codeup", "jungol"];
/// The problems since 2022 have their known names from there. Its older ones are not quite ours.
const CODETREE: [&str; 2] = ["codetree", "코드트리"];
/// Another problem's title, which begins with one of ours.
const LONGER_TITLES: [&str; 1] = ["술래잡기체스"];
/// People file our problems under those sites too. One of our longer numbers is very seldom a problem of theirs.
const LEAST_LONG_NUMBER: u32 = 10_000;
const OWN_SITE: [&str; 6] = ["boj", "bj", "baekjoon", "baek", "b", "백준"];
/// A file of such a name is known by its folder.
const BLANK_NAMES: [&str; 7] = ["main", "solution", "sol", "solve", "answer", "code", "index"];

/// A year, or a month and a day.
static DATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:20[1-3]\d|(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01]))$"));
/// Words end where digits, Latin letters and Hangul meet, and before a capital.
static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+|[A-Z]?[a-z]+|[A-Z]+|[가-힣]+"));
static TITLES: LazyLock<Vec<(String, &dyn Problem)>> = LazyLock::new(|| {
    all().flat_map(|problem| names(problem.facts()).into_iter().map(move |name| (plain(name), problem))).collect()
});

pub enum Naming {
    One(&'static dyn Problem),
    Several(Vec<&'static dyn Problem>),
    /// A number that is not in the set.
    Foreign(u64),
    OtherSite,
    /// English words that are a problem's name, but may well mean something else.
    OnlyAWord,
    Nothing,
}

impl Naming {
    pub fn problem(&self) -> Result<&'static dyn Problem, Text> {
        Err(match self {
            Self::One(problem) => return Ok(*problem),
            Self::Several(problems) => {
                let told = |problem: &&dyn Problem| format!("{} ({})", problem.facts().id, problem.facts().number);
                let all = problems.iter().map(told).collect::<Vec<_>>().join(", ");
                text!("the path names several problems: {all}", "경로가 여러 문제를 가리킵니다: {all}")
            }
            Self::Foreign(number) => not_in_the_set(*number),
            Self::OtherSite => text!("the path names another site", "경로가 다른 사이트의 문제를 가리킵니다"),
            Self::OnlyAWord => text!(
                "an English word alone names no problem. Put the problem's number into the name",
                "영어 단어만으로는 어느 문제인지 알 수 없습니다. 이름에 문제 번호를 넣으세요"
            ),
            Self::Nothing => text!("the path holds no problem's number or title", "경로에 문제 번호나 제목이 없습니다"),
        })
    }
}

/// What one name of a file or a folder holds.
#[derive(Default)]
struct Clues {
    numbered: Vec<&'static dyn Problem>,
    /// The number of a problem since 2022 may be a date instead.
    maybe_numbered: Vec<&'static dyn Problem>,
    titled: Vec<&'static dyn Problem>,
    foreign: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Site {
    Baekjoon,
    Codetree,
    Other,
}

impl Site {
    fn named_in(words: &[String]) -> Option<Self> {
        let is_among = |sites: &[&str]| words.iter().chain([&words.concat()]).any(|word| sites.contains(&&**word));
        if is_among(&OWN_SITE[..3]) || is_among(&["백준"]) {
            Some(Self::Baekjoon)
        } else if is_among(&CODETREE) {
            Some(Self::Codetree)
        } else {
            is_among(&OTHER_SITES).then_some(Self::Other)
        }
    }

    fn of(problem: &dyn Problem) -> Self {
        if problem.facts().exam().is_some() { Self::Codetree } else { Self::Baekjoon }
    }
}

/// Which ids and English titles count in a name.
#[derive(Clone, Copy, PartialEq)]
enum English {
    None,
    /// Those of several words; and one of one word if it is the whole name, and the path names its site too.
    Sure,
    Any,
}

impl English {
    fn counts(self, title: &[String], name: &[String], names_its_site: bool) -> bool {
        let is_a_site = |word: &str| OWN_SITE.contains(&word) || CODETREE.contains(&word);
        let is_part = |word: &&String| !is_a_site(word) && word.parse::<u64>().is_err();
        match self {
            Self::None => false,
            Self::Sure => title.len() > 1 || names_its_site && name.iter().filter(is_part).eq(title),
            Self::Any => true,
        }
    }
}

fn clues(words: &[String], english: English, site: Option<Site>) -> Clues {
    let (mut clues, mut at) = (Clues::default(), 0);
    while at < words.len() {
        let titled = (at + 1..=words.len().min(at + 8)).rev().find_map(|end| {
            let joined = words[at..end].concat();
            let (_, problem) = TITLES.iter().find(|(title, _)| *title == joined)?;
            // "연구소 2" is another problem than "연구소".
            let is_sequel = words.get(end).is_some_and(|next| next.len() == 1 && next.parse::<u8>().is_ok());
            let is_another = is_sequel || LONGER_TITLES.iter().any(|title| words[at..].concat().starts_with(title));
            let names_its_site = site == Some(Site::of(*problem));
            // On another site, "hide and seek" is another problem.
            let is_elsewhere = problem.facts().exam().is_some() && site.is_some() && !names_its_site;
            let is_english = joined.bytes().all(|byte| byte.is_ascii_alphabetic());
            let counts = !is_english || !is_elsewhere && english.counts(&words[at..end], words, names_its_site);
            (counts && !is_another).then_some((end, *problem))
        });
        if let Some((end, problem)) = titled {
            clues.titled.push(problem);
            at = end;
            continue;
        }
        clues.maybe_numbered.extend(
            all().filter(|problem| problem.facts().exam().is_some() && words[at].parse() == Ok(problem.facts().number)),
        );
        if let Some(number) = words[at].parse::<u32>().ok().filter(|_| (4..=5).contains(&words[at].len())) {
            let is_labelled = at > 0 && OWN_SITE.contains(&&*words[at - 1]);
            match all().find(|problem| problem.facts().number == number) {
                Some(problem) => clues.numbered.push(problem),
                None if is_labelled || !DATE.is_match(&words[at]) => clues.foreign = Some(number.into()),
                None => {}
            }
        }
        at += 1;
    }
    clues
}

/// For a file that the user has said is a solution.
pub fn named_by(path: &Path) -> Naming {
    read(path, false)
}

/// For any file that lies in a folder. `binary_trees.py` is no solution to trees, and `snake.py` may be a game.
pub fn surely_named_by(path: &Path) -> Naming {
    match (read(path, true), read(path, false)) {
        (Naming::Nothing, Naming::One(_) | Naming::Several(_)) => Naming::OnlyAWord,
        (sure, _) => sure,
    }
}

fn read(path: &Path, must_be_sure: bool) -> Naming {
    let parts = path.with_extension("");
    let words_of = |part: Component| -> Vec<_> {
        let name: String = part.as_os_str().to_string_lossy().nfkc().collect();
        WORD.find_iter(&name).map(|word| word.as_str().to_lowercase()).collect()
    };
    // The file first, then its folders.
    let parts: Vec<_> = parts.components().rev().map(words_of).collect();
    let is_blank = parts.first().is_some_and(|words| BLANK_NAMES.contains(&&*words.concat()));
    let site = parts.iter().find_map(|words| Site::named_in(words));
    let english = if must_be_sure { English::Sure } else { English::Any };
    // An id such as "trees" is also a word for a folder of other things.
    let english_at = |depth| if depth <= usize::from(is_blank) { english } else { English::None };
    let clues: Vec<_> = (0..).zip(&parts).map(|(depth, words)| clues(words, english_at(depth), site)).collect();
    let near = || clues.iter().take(2);
    let numbered = clues.iter().position(|clues| !clues.numbered.is_empty());
    let foreign = near().take(numbered.unwrap_or(usize::MAX)).find_map(|clues| clues.foreign);
    let mut problems: Vec<_> = clues.iter().flat_map(|clues| &clues.numbered).copied().collect();
    let has_long_number = problems.iter().any(|problem| problem.facts().number >= LEAST_LONG_NUMBER);
    // A title that is cut short, as "톱니바퀴" for "톱니바퀴 (2)", agrees with its number.
    let korean = |problem: &dyn Problem| plain(names(problem.facts())[2]);
    let is_implied = |titled: &dyn Problem| problems.iter().any(|&numbered| korean(numbered).contains(&korean(titled)));
    let titled: Vec<_> =
        near().flat_map(|clues| &clues.titled).copied().filter(|&titled| !is_implied(titled)).collect();
    problems.extend(titled);
    if problems.is_empty() {
        problems.extend(near().flat_map(|clues| &clues.maybe_numbered));
    }
    let is_recent = !problems.is_empty() && problems.iter().all(|&problem| Site::of(problem) == Site::Codetree);
    problems.sort_by_key(|problem| problem.facts().number);
    problems.dedup_by_key(|problem| problem.facts().number);
    match (foreign, &problems[..]) {
        _ if site.is_some_and(|site| site != Site::Baekjoon) && !has_long_number && !is_recent => Naming::OtherSite,
        (Some(number), _) => Naming::Foreign(number),
        (None, []) => Naming::Nothing,
        (None, [problem]) => Naming::One(*problem),
        (None, _) => Naming::Several(problems),
    }
}

/// Reads any path. Its spelling in Unicode must not matter, and no folder may turn a numbered file into another problem.
#[cfg(any(test, fuzzing))]
pub fn check_naming(path: &str) {
    let id = |path: &str| named_by(Path::new(path)).problem().map(|problem| problem.facts().id);
    assert_eq!(id(path), id(&path.nfd().collect::<String>()));
    assert!(matches!(id(&format!("{path}/14891.py")), Ok("gears") | Err(_)));
    if let Ok(problem) = super::find(path) {
        assert_eq!(super::find(&format!(" {path} ")).ok().map(|again| again.facts().id), Some(problem.facts().id));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_path_names_its_problem() {
        let split: String = "백준/톱니바퀴.py".nfd().collect();
        for (path, id) in [
            ("BOJ_14891.py", "gears"),
            ("boj23288/Main.java", "dice-walk"),
            ("BOJ23288/src/main/Main.java", "dice-walk"),
            ("백준/Gold/15662.\u{2005}톱니바퀴\u{2005}（2）/톱니바퀴\u{2005}（2）.cc", "gear-chain"),
            ("15662_톱니바퀴.py", "gear-chain"),
            ("주사위굴리기2.py", "dice-walk"),
            ("주사위 굴리기_지수.py", "dice-stamp"),
            (&split, "gears"),
            ("2023/0412/뱀.py", "snake"),
            ("20261225_03190.py", "snake"),
            ("1012/B14499.java", "dice-stamp"),
            ("/tmp/run48213/week1/DiceWalk.java", "dice-walk"),
            ("gear_chain/main.rs", "gear-chain"),
            ("swea_and_boj/14891.py", "gears"),
            ("swea/Solution_21609.java", "block-groups"),
            ("codetree-TILs/240409/포탑 부수기/destroy-the-turret.py", "turrets"),
            ("241010/코드트리 빵/codetree-mon-bread.cpp", "store-walk"),
            ("samsung-sw/AI 로봇청소기/ai-robot.py", "dust-robots"),
            ("아기 바다거북의 대모험: 해저 화산 지대/Main.java", "turtles"),
            ("swea/메이즈러너.py", "turning-maze"),
            ("2023111.py", "turrets"),
            ("2023111/뱀.py", "snake"),
        ] {
            assert_eq!(named_by(Path::new(path)).problem().map(|problem| problem.facts().id), Ok(id), "{path}");
        }
    }

    #[test]
    fn a_path_that_leaves_doubt_names_none() {
        for (path, reason) in [
            ("20200550/a.py", "holds no"),
            ("2021-06-10/a.py", "holds no"),
            ("trees/dfs.py", "holds no"),
            ("아기 상어 2.py", "holds no"),
            ("뱀과 사다리 게임.py", "holds no"),
            ("10875. 뱀/뱀.py", "10875 is not in the set"),
            ("14891/boj1012.py", "1012 is not in the set"),
            ("SWEA/5373.py", "another site"),
            ("codetree/술래잡기 체스/odd-chess2.py", "another site"),
            ("codetree/뱀.py", "another site"),
            ("boj/hide_and_seek.py", "holds no"),
            ("14891/15662.py", "gears (14891), gear-chain (15662)"),
            ("21610/뱀.py", "snake (3190), rain-clouds (21610)"),
        ] {
            let refusal = named_by(Path::new(path)).problem().err().unwrap_or_default();
            assert!(refusal.get(base::text::Lang::English).contains(reason), "{path}: {refusal:?}");
        }
    }

    #[test]
    fn an_english_word_alone_is_not_sure() {
        let id = |path| surely_named_by(Path::new(path)).problem().map(|problem| problem.facts().id).ok();
        for path in ["binary_trees.py", "bitwise_operators.py", "snake.py", "snake/Main.java", "boj/binary_trees.py"] {
            assert_eq!(id(path), None, "{path}");
        }
        let sure = ["boj/snake.py", "boj_snake.py", "3190_snake.py", "뱀.py", "baby_shark.py", "codetree/artistry.py"];
        assert_eq!(sure.map(id), ["snake", "snake", "snake", "snake", "baby-shark", "picture-score"].map(Some));
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_path_can_be_read(path in "([0-9]{1,6}|[./_ ]|톱니바퀴|뱀|（2）|boj|Main|swea|trees|é)*") {
            check_naming(&path);
        }

        #[test]
        fn a_long_date_before_the_number_changes_nothing(date in "20[12][0-9](0[1-9]|1[0-2])[012][0-9]", gap in "[ _./-]") {
            assert!(matches!(named_by(Path::new(&format!("{date}{gap}14891.py"))), Naming::One(problem) if problem.facts().id == "gears"));
        }
    }
}
