//! Bundles the editor with its libraries, which npm installs by the lock file. Without npm, a plain text box stands in.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const SOURCES: &str = "editor";
const BUNDLE: &str = "editor.js";

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    // npm works on a copy, since a build must leave the sources as they are.
    let copy = out.join(SOURCES);
    fs::create_dir_all(&copy)?;
    for entry in fs::read_dir(SOURCES)? {
        let entry = entry?;
        if entry.path().is_file() {
            println!("cargo::rerun-if-changed={}", entry.path().display());
            fs::copy(entry.path(), copy.join(entry.file_name()))?;
        }
    }
    let Err(cause) = bundle(&copy, &out.join(BUNDLE)) else { return Ok(()) };
    let cause = cause.to_string().replace(['\r', '\n'], " ");
    if cfg!(feature = "editor") {
        println!("cargo::error=The app's editor needs Node.js with npm: {cause}");
        println!("cargo::error=앱의 편집기를 빌드하려면 Node.js와 npm이 필요합니다.");
        return Ok(());
    }
    println!("cargo::warning=The app gets a plain text box for its editor: {cause}");
    println!("cargo::warning=For the real one, install Node.js with npm, and build with `--features editor`.");
    println!(
        "cargo::warning=앱의 편집기가 단순한 입력 칸으로 대체됩니다. Node.js와 npm을 설치하고 `--features editor`로 빌드하세요."
    );
    fs::copy(copy.join("plain.js"), out.join(BUNDLE)).map(drop)
}

#[allow(clippy::disallowed_methods, reason = "it is the crate that may start no process, and not its build")]
fn bundle(folder: &Path, bundle: &Path) -> io::Result<()> {
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    run(Command::new(npm).args(["ci", "--ignore-scripts", "--prefer-offline", "--no-audit"]).current_dir(folder))?;
    run(Command::new("node").arg("bundle.js").arg(bundle).current_dir(folder))?;
    fs::remove_dir_all(folder.join("node_modules")).or(Ok(()))
}

fn run(command: &mut Command) -> io::Result<()> {
    let name = command.get_program().display().to_string();
    let ran = command.output().map_err(|cause| io::Error::other(format!("{name} could not be started ({cause})")))?;
    if ran.status.success() {
        return Ok(());
    }
    Err(io::Error::other(format!("{name} failed: {}", String::from_utf8_lossy(&ran.stderr))))
}
