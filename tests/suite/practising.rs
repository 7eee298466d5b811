//! `list`, `run`, and problems as people name them.

use std::fs;

use crate::support::{Finish, has, project, run, simjudge};

#[test]
fn the_list_has_all_problems_from_the_easiest_and_can_be_filtered() {
    let ids = |options: &str| {
        run(&format!("list {options}"), "")
            .ok()
            .lines()
            .map(|line| line.split(' ').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!((ids("").len(), &*ids("")[0]), (66, "proctors"));
    assert_eq!(ids("--difficulty silver"), ["consultations", "teams", "operators"]);
    assert_eq!(ids("--difficulty 골드1 --topic 나선"), ["blizzard"]);
    assert_eq!((ids("--exam recent").len(), ids("--exam older").len(), ids("--exam 2022").len()), (20, 46, 6));
    assert_eq!(ids("--exam 2023-h1"), ["turning-maze", "turrets"]);
    assert_eq!(ids("--exam 2023상반기오전"), ["turrets"]);
    assert!(run("list --exam 2026 --lang ko", "").ok().contains("2026 상반기 오후 1번"));
    run("list --exam 2027", "").refused(2, &["2027", "recent, 2026, 2025"]);
    run("list --topic sorting", "").refused(2, &["sorting", "backtracking"]);
}

#[test]
fn run_shows_the_output_beside_the_answer_and_compares_prints() {
    if !has("python3") {
        return;
    }
    let (folder, right) =
        (tempfile::tempdir().unwrap(), fs::read_to_string(project("tests/learners/fine_dust.py")).unwrap());
    let printed =
        |text: String, call: &str| text.replace(call, &format!("{call}    print(*arr, sep='\\n', file=sys.stderr)\n"));
    let printing = ["    spread()\n", "    air_down()\n"].into_iter().fold(format!("import sys\n{right}"), printed);
    let run_on = |source: &str, words: &str, input: &str| {
        fs::write(folder.path().join("미세먼지 안녕!.py"), source).unwrap();
        simjudge("run")
            .arg("미세먼지 안녕!.py")
            .args(words.split_whitespace())
            .write_stdin(input)
            .current_dir(&folder)
            .finish()
    };
    let examples = run_on(&printing, "", "").ok();
    assert!(
        ["Example 1: AC", "Example 2: AC", "Standard error", "follows the rules"]
            .iter()
            .all(|words| examples.contains(words)),
        "{examples}"
    );

    let input = "6 6 2\r\n0 0 0 0 0 0 \r\n0 0 0 0 0 0\r\n-1 0 0 0 0 0\r\n-1 0 0 0 5 0\r\n0 0 0 0 0 0\r\n0 0 0 0 0 0";
    let unspread = run_on(&printing.replace("> 0:", "> 5:"), "-", input);
    assert!(
        unspread.out.contains("Standard input: AC") && unspread.out.contains("after step 1 (Spread)"),
        "{unspread:?}"
    );
    let chatty = run_on(&format!("print('start')\n{right}"), "-", input);
    assert!(chatty.status == 1 && chatty.out.contains("The right answer is there"), "{chatty:?}");
    assert!(run_on("print(1 // 0)", "", "").out.contains("line 1: print(1 // 0)"));
    assert!(run_on("print(", "", "").out.starts_with("CE"));
    run_on(&right, "-", &input.replace(" 5 ", " 1001 ")).refused(2, &["line 5", "1000"]);
}

#[test]
fn a_path_that_does_not_name_one_problem_is_refused_with_the_reason() {
    for command in ["judge", "run"] {
        run(&format!("{command} 14891/15662.py"), "").refused(2, &["gears (14891)", "gear-chain (15662)"]);
        run(&format!("{command} boj_1000.py"), "").refused(2, &["1000 is not in the set"]);
        run(&format!("{command} 톱니바퀴"), "").refused(2, &["SOURCE"]);
    }
    assert!(run("show 톱니바퀴", "").ok().starts_with("Four magnetic gears"));
}

#[test]
fn compact_says_how_to_leave_out_the_start() {
    let remarks = |options| run(&format!("trace gears samples/gears.txt --compact {options}"), "").err;
    assert!(remarks("").contains("--from 1") && !remarks("--from 1").contains("--from 1"));
}
