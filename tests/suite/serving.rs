//! The app's server lets no one else in. `tests/browser` uses it as a learner does.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{plain_command, run};

struct App {
    child: Child,
    host: String,
    token: String,
    /// Holds `mine`, which is the app's folder.
    home: TempDir,
}

impl App {
    fn start() -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("mine")).unwrap();
        let mut command = plain_command();
        command
            .args(["app", "mine", "--port", "0", "--no-open"])
            .current_dir(&home)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let (mut child, mut address) = (command.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let (host, query) = address.strip_prefix("http://").unwrap().split_once("/?token=").unwrap();
        Self { child, host: host.to_owned(), token: query[..32].to_owned(), home }
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let (mut stream, length) = (TcpStream::connect(&self.host).unwrap(), body.len());
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Type: application/json\r\nContent-Length: {length}"
        );
        // The server may refuse a request before it has read all of it.
        let _ = stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes());
        stream
    }

    fn own(&self, request: &str, body: Option<&Value>) -> TcpStream {
        let request = format!("{request}{}token={}", if request.contains('?') { '&' } else { '?' }, self.token);
        self.send(&request, &format!("Host: {}\r\n", self.host), &body.map(Value::to_string).unwrap_or_default())
    }
}

impl Drop for App {
    fn drop(&mut self) {
        let _ = self.child.kill().and(self.child.wait());
    }
}

/// The status, and the whole response.
fn read(mut stream: TcpStream) -> (u16, String) {
    let mut bytes = Vec::new();
    let _ = stream.read_to_end(&mut bytes);
    let response = String::from_utf8(bytes).unwrap();
    (response[9..12].parse().unwrap(), response)
}

#[test]
fn every_route_needs_the_token_the_host_and_the_origin() {
    let (app, other) = (App::start(), App::start());
    assert!(app.host.starts_with("127.0.0.1:") && app.token != other.token);
    let (host, job) =
        (format!("Host: {}\r\n", app.host), json!({"language": "none", "source": "", "input": ""}).to_string());
    let gets = [
        "",
        "internal/problems",
        "internal/problems/gears",
        "internal/files",
        "internal/file",
        "internal/submissions",
        "internal/submissions/1",
    ];
    let others = [
        ("PUT", "drafts/code"),
        ("GET", "drafts/input"),
        ("GET", "drafts/code/versions"),
        ("POST", "replay"),
        ("POST", "run"),
        ("POST", "judge"),
        ("POST", "saved"),
        ("GET", "last"),
        ("GET", "judge"),
        ("DELETE", "judge"),
    ];
    let others = others.map(|(method, job)| format!("{method} /internal/problems/gears/{job}"));
    for request in gets.map(|path| format!("GET /{path}")).into_iter().chain(others) {
        let status = |token: &str, headers: &str| read(app.send(&format!("{request}?token={token}"), headers, &job)).0;
        let with_origin = |origin: &str| status(&app.token, &format!("{host}Origin: {origin}\r\n"));
        assert!([200, 400, 422].contains(&with_origin(&format!("http://{}", app.host))), "{request}");
        let refused = [
            read(app.send(&request, &host, &job)).0,
            status("", &host),
            status(&other.token, &host),
            status(&app.token, &host.replace("127.0.0.1", "other.example")),
            status(&app.token, ""),
            with_origin("http://other.example"),
            with_origin("null"),
            with_origin(&format!("http://{}", other.host)),
        ];
        assert_eq!(refused, [403; 8], "{request}");
    }
    let page = read(app.own("GET /", None)).1;
    assert!(page.contains("default-src 'none'; script-src 'self'; style-src 'self'") && !page.contains("unsafe"));
    run(&format!("app --no-open --port {}", &app.host[10..]), "").refused(2, &["cannot be used"]);
    run("app LICENSE --no-open", "").refused(2, &["LICENSE", "not a folder"]);
}

#[test]
fn no_file_outside_the_folder_is_read() {
    let app = App::start();
    let home = app.home.path();
    for name in ["secret.py", "mine/own.py", "mine/notes.txt"] {
        fs::write(home.join(name), format!("# text of {name}")).unwrap();
    }
    #[cfg(unix)]
    for (target, link) in [("secret.py", "mine/link.py"), ("", "mine/up")] {
        std::os::unix::fs::symlink(home.join(target), home.join(link)).unwrap();
    }
    let absolute = home.join("secret.py").to_string_lossy().into_owned();
    for name in ["../secret.py", &absolute, "link.py", "up/secret.py", "notes.txt"] {
        let encoded: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
        let asked = [
            app.own(&format!("GET /internal/file?name={encoded}"), None),
            app.own("POST /internal/problems/gears/run", Some(&json!({"file": name}))),
        ];
        assert!(asked.map(read).iter().all(|(_, response)| response.contains("no such source file")), "{name}");
    }
    assert!(read(app.own("GET /internal/file?name=own.py", None)).1.contains("text of mine/own.py"));
    assert!(read(app.own("GET /internal/files", None)).1.contains(r#""files":[{"name":"own.py","problem":null}]"#));
    assert_eq!(read(app.own("GET /static/../../secret.py", None)).0, 404);
}

#[test]
fn a_request_that_is_too_large_is_refused() {
    let app = App::start();
    let judge =
        |bytes| {
            read(app.own(
                "POST /internal/problems/gears/judge",
                Some(&json!({"language": "c", "source": "x".repeat(bytes)})),
            ))
        };
    assert!(judge(2 << 20).1.contains("at most 1 MB"));
    assert_eq!(judge(3 << 20).0, 413);
}

#[test]
#[cfg(unix)]
fn one_program_runs_at_a_time_and_none_outlives_its_cancellation_or_the_server() {
    use crate::processes::{assert_all_gone, eventually, signal};
    use crate::support::has;
    if !has("python3") {
        return;
    }
    let mut app = App::start();
    let ids = app.home.path().join("ids");
    let source = format!(
        "import os, time\nos.fork()\nprint(os.getpid(), file=open({ids:?}, 'a'), flush=True)\nopen('mess', 'w')\ntime.sleep(600)"
    );
    let start = |app: &App| {
        app.own("POST /internal/problems/gears/judge", Some(&json!({"language": "python", "source": source})))
    };
    let await_ids = |count| {
        eventually("the program starts", || fs::read_to_string(&ids).is_ok_and(|ids| ids.lines().count() == count))
    };

    let first = start(&app);
    await_ids(2);
    assert_eq!(read(start(&app)).0, 429);
    drop(first);
    let follower = app.own("GET /internal/problems/gears/judge", None);
    read(app.own("DELETE /internal/problems/gears/judge", None));
    assert!(read(follower).1.contains(r#"{"cancelled":true}"#));
    assert_all_gone(&ids);
    let _second = start(&app);
    await_ids(4);
    signal(&app.child, "TERM");
    assert!(app.child.wait().unwrap().success());
    assert_all_gone(&ids);
    assert_eq!(fs::read_dir(app.home.path().join("mine")).unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn cancelling_a_judgement_does_not_end_the_server() {
    if !crate::support::has("python3") {
        return;
    }
    let app = App::start();
    // This suite is slow to draw, so the cancelled job lingers.
    let job = json!({"language": "python", "source": "import time\ntime.sleep(600)"});
    let has_begun = || {
        let lines = BufReader::new(app.own("POST /internal/problems/proctors/judge", Some(&job))).lines();
        let has_begun = lines.map_while(Result::ok).any(|line| line.contains("progress"));
        read(app.own("DELETE /internal/problems/proctors/judge", None));
        has_begun
    };
    for _ in 0..8 {
        crate::processes::eventually("a judgement begins", has_begun);
    }
    assert_eq!(read(app.own("GET /internal/problems", None)).0, 200);
}

#[test]
#[cfg(target_os = "linux")]
fn a_programs_memory_does_not_follow_the_servers() {
    if !crate::support::has("gcc") {
        return;
    }
    let app = App::start();
    let megabytes = |problem: &str, source: &str| {
        let job = json!({"language": "c", "source": source});
        read(app.own(&format!("POST /internal/problems/{problem}/judge"), Some(&job)));
        let response = read(app.own("GET /internal/submissions/latest", None)).1;
        let result: Value = serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap();
        result["submission"]["memory_bytes"].as_u64().unwrap() >> 20
    };
    let nothing = "int main(void) {}";
    let six_megabytes = "volatile char a[6 << 20]; int main(void) { for (int i = 0; i < 6 << 20; i += 999) a[i] = 1; }";
    // The tests of proctors are the largest.
    let used = [megabytes("gears", nothing), megabytes("proctors", nothing), megabytes("proctors", six_megabytes)];
    assert!(used[0] <= 2 && used[1] <= 2 && (6..=8).contains(&used[2]), "{used:?}");
}
