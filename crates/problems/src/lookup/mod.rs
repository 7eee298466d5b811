//! Finds a problem by what a person typed, or by the path of a solution.

mod path;

use unicode_normalization::UnicodeNormalization;

use crate::all;
use base::error::{Error, Result};
use base::text::{Lang, Text, may_be_meant, nearest, printable, text};
use engine::{Exam, Facts, Problem};
#[cfg(fuzzing)]
pub use path::check_naming;
pub use path::{Naming, named_by, surely_named_by};

/// Letters and digits alone, in their plain forms. That undoes full-width signs, and the split Hangul of macOS.
pub fn plain(name: &str) -> String {
    name.nfkc().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn names(facts: &Facts) -> Vec<&str> {
    [&[facts.id, facts.title.get(Lang::English), facts.title.get(Lang::Korean)], facts.known_as].concat()
}

fn is_its_exam(facts: &Facts, wanted: &str) -> bool {
    let Some(name) = facts.exam().map(Exam::name) else { return false };
    [Lang::English, Lang::Korean]
        .iter()
        .any(|&lang| plain(name.get(lang)).trim_end_matches('번') == wanted.trim_end_matches('번'))
}

/// Finds a problem by its id, its number, its exam or any of its names, however that is spaced.
pub fn find(name: &str) -> Result<&'static dyn Problem> {
    let wanted = plain(name);
    let number = wanted.trim_start_matches("boj").trim_end_matches('번').parse::<u64>().ok();
    let is_exact = |problem: &&dyn Problem| problem.facts().id == name || Some(problem.facts().number.into()) == number;
    let is_called = |problem: &&dyn Problem| {
        names(problem.facts()).iter().any(|known| plain(known) == wanted) || is_its_exam(problem.facts(), &wanted)
    };
    if let Some(problem) = all().find(is_exact).or_else(|| all().find(is_called)) {
        return Ok(problem);
    }
    if let Some(number) = number {
        return Err(Error::usage(not_in_the_set(number)));
    }
    let known: Vec<_> = all().flat_map(|problem| names(problem.facts())).map(|known| (plain(known), known)).collect();
    let meant = || known.iter().map(|(plain, _)| plain.as_str()).filter(|known| may_be_meant(&wanted, known));
    let closest = nearest(&wanted, meant().filter(|known| known.contains(&wanted))).or(nearest(&wanted, meant()));
    if closest.is_none() {
        let name = printable(name);
        return Err(Error::usage(text!(
            "\"{name}\" is not in the set; `simjudge list` shows the problems that are",
            "\"{name}\"은(는) 수록되지 않은 문제입니다. 전체 목록: `simjudge list`"
        )));
    }
    let (name, nearest) =
        (printable(name), known.iter().find(|(plain, _)| Some(&**plain) == closest).map_or("", |known| known.1));
    Err(Error::usage(text!(
        "there is no problem \"{name}\". The nearest is \"{nearest}\"; `simjudge list` shows them all",
        "\"{name}\" 문제는 없습니다. 가장 비슷한 이름은 \"{nearest}\"입니다. 전체 목록: `simjudge list`"
    )))
}

fn not_in_the_set(number: u64) -> Text {
    text!(
        "problem {number} is not in the set; `simjudge list` shows those that are",
        "{number}번은 수록되지 않은 문제입니다. 전체 목록: `simjudge list`"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_is_found_as_people_name_it() {
        let split: String = "톱니바퀴".nfd().collect();
        for (name, id) in [
            ("톱니바퀴", "gears"),
            (&split, "gears"),
            ("톱니바퀴 （2）", "gear-chain"),
            ("주사위굴리기2", "dice-walk"),
            ("four MAGNETIC gears", "gears"),
            ("Dice_Walk", "dice-walk"),
            ("BOJ 14891", "gears"),
            ("１４８９１번", "gears"),
            ("2023 상반기 오전 1번", "turrets"),
            ("2023-h1-pm-1", "turning-maze"),
            ("destroy-the-turret", "turrets"),
            ("코드트리 빵", "store-walk"),
        ] {
            assert_eq!(find(name).unwrap().facts().id, id, "{name}");
        }
        let refusal = |name| find(name).err().unwrap().to_string();
        assert!(refusal("14892").contains("not in the set") && !refusal("14892").contains("14891"));
        for title in ["팩맨", "산타의 선물 공장", "gift factory"] {
            assert!(refusal(title).contains("not in the set"), "{}", refusal(title));
        }
        assert!(refusal("gaers").contains("\"gears\"") && refusal("dice").contains("\"dice-"));
        assert!(refusal("톱니바키").contains("\"톱니바퀴\""));
    }
}
