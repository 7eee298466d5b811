//! Nothing else on the machine changes a verdict. No test here depends on the machine's speed.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, sleep};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::files::write_script;
use crate::processes::{assert_all_gone, eventually, signal};
use crate::support::{Finish, binary, has, plain_command, project, simjudge, solution};

/// Usual paces, against which the machine always or never seems slow, whatever its load.
const WAS_FAR_QUICKER: u64 = 1;
const WAS_SLOWER: u64 = 1_000_000_000;

/// Judges a shell script in a folder of its own. The script's `$0` is simjudge.
fn start(options: &str, script: &str) -> (TempDir, Child) {
    let (folder, mut command) = (tempfile::tempdir().unwrap(), plain_command());
    command.args(format!("judge gears --json {options} -- sh -c").split_whitespace()).args([script, binary()]);
    let cache = folder.path().join("cache");
    set_usual_pace(&cache, WAS_SLOWER);
    command.env("SIMJUDGE_CACHE", cache);
    let child = command.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    (folder, child)
}

fn result(child: Child) -> Value {
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
}

/// Tells a cache how many nanoseconds a burst of the gauge once took.
fn set_usual_pace(cache: &Path, usual: u64) {
    fs::create_dir_all(cache.join("simjudge-results")).unwrap();
    fs::write(cache.join("simjudge-results/pace"), format!(r#"{{"nanoseconds":[{usual},{usual},{usual}]}}"#)).unwrap();
}

#[test]
fn a_busy_machine_gives_no_time_out() {
    if !has("gcc") {
        return;
    }
    // It burns 0.2 s of its 0.3 s on the first test, and so takes far longer than that by the clock.
    let folder = tempfile::tempdir().unwrap();
    let burn = "if (mkdir(\"burnt\", 0700) == 0) while (clock() < CLOCKS_PER_SEC / 5);\nwhile (k-- > 0)";
    let source = fs::read_to_string(project("tests/programs/right/gears.c")).unwrap().replace("while (k-- > 0)", burn);
    fs::write(folder.path().join("a.c"), format!("#include <sys/stat.h>\n#include <time.h>\n{source}")).unwrap();
    assert!(Command::new("gcc").args(["-w", "a.c"]).current_dir(&folder).status().unwrap().success());
    let is_done = AtomicBool::new(false);
    let judged = thread::scope(|scope| {
        for _ in 0..3 * thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let judged = simjudge("judge gears --json --time-limit 0.3 -- ./a.out").current_dir(&folder).finish();
        is_done.store(true, Relaxed);
        judged.json()
    });
    assert!(judged["verdict"] == "AC" && (200..=300).contains(&judged["time_ms"].as_u64().unwrap()), "{judged}");
}

#[test]
fn a_pause_longer_than_every_limit_gives_no_time_out() {
    // The first run waits for `go`, which comes only after the pause.
    let script = r#"touch started; until [ -e go ]; do sleep 0.05; done; exec "$0" solve gears"#;
    let (folder, child) = start("--time-limit 0.5", script);
    eventually("the program starts", || folder.path().join("started").exists());
    signal(&child, "TSTP");
    sleep(Duration::from_secs(4));
    fs::write(folder.path().join("go"), "").unwrap();
    signal(&child, "CONT");
    assert_eq!(result(child)["verdict"], "AC");
}

#[test]
fn ctrl_z_stops_the_program_too_and_ctrl_backslash_ends_it() {
    let (folder, mut child) = start("--time-limit 600", "echo $$ >> ids; sleep 600 & echo $! >> ids; wait");
    let ids = folder.path().join("ids");
    eventually("the program starts", || fs::read_to_string(&ids).is_ok_and(|ids| ids.lines().count() == 2));
    let stopped = || {
        let list = fs::read_to_string(&ids).unwrap().trim().replace('\n', ",") + &format!(",{}", child.id());
        let states = Command::new("ps").args(["-o", "stat=", "-p", &list]).output().unwrap().stdout;
        states.split(|&byte| byte == b'\n').filter(|state| state.trim_ascii().starts_with(b"T")).count()
    };
    for (name, count) in [("TSTP", 3), ("CONT", 0)].into_iter().filter(|_| has("ps")) {
        signal(&child, name);
        eventually(name, || stopped() == count);
    }
    signal(&child, "QUIT");
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_all_gone(&ids);
}

#[test]
fn a_time_out_in_company_is_run_again_alone() {
    // The second run of all spins, as if another had slowed it. Its repeat does not.
    let script =
        r#"mkdir first 2>/dev/null || { mkdir second 2>/dev/null && while :; do :; done; }; exec "$0" solve gears"#;
    let verdicts = ["-j 2", "-j 1"].map(|jobs| {
        let (_folder, child) = start(&format!("--time-limit 0.3 {jobs}"), script);
        result(child)["verdict"].take()
    });
    assert_eq!(verdicts, ["AC", "TLE"]);
}

#[test]
fn a_slow_machine_is_allowed_for_and_a_close_result_is_told() {
    if !has("gcc") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let right = fs::read_to_string(project("tests/programs/right/gears.c")).unwrap();
    // The program burns so many ms of its 500 on one test.
    let judge = |usual: u64, milliseconds: u64| {
        let burn = format!(
            "while (k == 99 && gears[0][0] == '1' && gears[1][0] == '1' && clock() < {milliseconds}L * (CLOCKS_PER_SEC / 1000));\nwhile (k-- > 0)"
        );
        fs::write(folder.path().join("a.c"), format!("#include <time.h>\n{}", right.replace("while (k-- > 0)", &burn)))
            .unwrap();
        set_usual_pace(folder.path(), usual);
        let mut command = simjudge("judge gears a.c --json --budget 0 --time-limit 0.5");
        let judged = command.env("SIMJUDGE_CACHE", folder.path()).current_dir(&folder).finish().json();
        (judged["verdict"].as_str().unwrap().to_owned(), judged["notes"].to_string())
    };
    let (verdict, notes) = judge(WAS_FAR_QUICKER, 650);
    assert!(verdict == "AC" && notes.contains("more slowly than usual"), "{verdict} {notes}");
    let (verdict, notes) = judge(WAS_SLOWER, 440);
    assert!(verdict == "AC" && notes.contains("This is close"), "{verdict} {notes}");
    assert_eq!([judge(WAS_SLOWER, 650).0, judge(WAS_FAR_QUICKER, 800).0], ["TLE", "TLE"]);
}

#[test]
fn a_first_run_that_a_scanner_holds_back_is_no_time_out() {
    let (_folder, child) = start("", r#"mkdir scanned 2>/dev/null && sleep 8; exec "$0" solve gears"#);
    assert_eq!(result(child)["verdict"], "AC");
}

#[test]
fn an_endless_loop_costs_only_a_few_runs() {
    // A machine that seems slow repeats the first time-out.
    let folder = tempfile::tempdir().unwrap();
    set_usual_pace(folder.path(), WAS_FAR_QUICKER);
    let mut command = simjudge("judge gears --json --time-limit 0.2 -- sh -c");
    command.arg("echo >> runs; while :; do :; done").env("SIMJUDGE_CACHE", folder.path()).current_dir(&folder);
    let judged = command.finish().json();
    assert!(judged["notes"][0].as_str().unwrap().contains("tiny input"), "{judged}");
    assert_eq!(fs::read_to_string(folder.path().join("runs")).unwrap().len(), 4);
}

#[test]
fn the_report_says_where_a_limit_comes_from_and_how_to_get_pypy() {
    if !has("python3") {
        return;
    }
    // Python is the only tool on this PATH.
    let folder = tempfile::tempdir().unwrap();
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap().stdout;
    write_script(&folder.path().join("python3"), &format!("exec '{}' \"$@\"", String::from_utf8_lossy(&python).trim()));
    let slow = fs::read_to_string(solution("stacking-game"))
        .unwrap()
        .replace("    return -1", "    while len(colours) == 144 and len(pieces) == 4: pass\n    return -1");
    fs::write(folder.path().join("a.py"), slow).unwrap();
    let report =
        simjudge("judge stacking-game a.py -j 1 --budget 0").env("PATH", folder.path()).current_dir(&folder).finish();
    let report = report.out.split_whitespace().collect::<Vec<_>>().join(" ");
    for words in [
        "3.5 s of CPU time: the problem has 0.5 s, and Python gets x3 + 2 s",
        "Baekjoon also offers PyPy",
        "To install it",
    ] {
        assert!(report.contains(words), "{report}");
    }
}

#[test]
fn java_starts_only_a_few_times() {
    if !has("javac") {
        return;
    }
    // A JDK of two scripts, whose `java` notes each start.
    let folder = tempfile::tempdir().unwrap();
    let (javac, starts) = (fs::canonicalize(which::which("javac").unwrap()).unwrap(), folder.path().join("starts"));
    write_script(&folder.path().join("javac"), &format!("exec {javac:?} \"$@\""));
    write_script(
        &folder.path().join("java"),
        &format!("echo >> {starts:?}; exec {:?} \"$@\"", javac.with_file_name("java")),
    );
    simjudge("judge gears tests/programs/right/Gears.java -j 1").env("PATH", folder.path()).finish().ok();
    // Three measured runs, and a server.
    assert_eq!(fs::read(starts).unwrap().len(), 4);
}
