//! The judge's toolchain and machine, in a browser.

use std::path::Path;
use std::time::Duration;

use base::error::{Error, Result};
use base::text::{Text, text};
use engine::Problem;
use judge::languages::Language;
use judge::limits::Limits;
use judge::{Build, Machine, Subject, Toolchain};

use crate::program::Runnable;
use crate::{browser, c_family, python};

/// That of the repository, if `site/build` was told it.
const ADDRESS: Option<&str> = option_env!("SIMJUDGE_ADDRESS");

pub struct Browser;

impl Machine for Browser {
    fn cpu_time(&self) -> Duration {
        browser::own_time()
    }

    fn usual_jobs(&self) -> usize {
        1
    }

    fn side_by_side(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    fn is_cancelled(&self) -> bool {
        browser::is_cancelled()
    }

    fn has_path(&self, _: &Path) -> bool {
        false
    }
}

impl Toolchain for Browser {
    fn build(&self, subject: &Subject, problem: &dyn Problem, limits: Limits) -> Result<Build> {
        let Subject::Source(source, language) = subject else { unreachable!("the app judges no commands") };
        let built = match language.id {
            "python" => python::build(source)?,
            "c" | "cpp" => c_family::build(source, language)?,
            _ => return Err(Error::usage(lacking(language))),
        };
        match built {
            Ok(built) => Ok(Ok(Box::new(Runnable::new(source, built, problem, limits)?))),
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    fn lack_of(&self, language: &Language) -> Option<Text> {
        (!["python", "c", "cpp"].contains(&language.id)).then(|| lacking(language))
    }

    fn way_to_install(&self, _: &Language) -> Text {
        text!(
            "install simjudge and PyPy, since the site has no PyPy. {way}",
            "사이트에는 PyPy가 없으므로 simjudge와 PyPy를 설치하세요. {way}",
            way = way_to_get_the_program()
        )
    }
}

fn way_to_get_the_program() -> Text {
    match ADDRESS.filter(|address| !address.is_empty()) {
        Some(address) => text!("To install simjudge, see {address}", "simjudge 설치 방법: {address}"),
        None => text!(
            "To install simjudge, run `cargo install --locked --path .` in a clone of its repository.",
            "simjudge는 저장소를 클론한 뒤 `cargo install --locked --path .` 명령으로 설치합니다."
        ),
    }
}

fn lacking(language: &Language) -> Text {
    let title = language.title;
    text!(
        "The site runs Python, C and C++. {title} needs the installed program. {way}",
        "사이트에서는 Python, C, C++만 실행합니다. {title} 코드는 설치한 simjudge로 채점할 수 있습니다. {way}",
        way = way_to_get_the_program()
    )
}

/// For a program that a browser cannot run as a judge would.
pub fn no_verdict(reason: Text) -> Error {
    Error::usage(text!(
        "The site gives no verdict, because it might not be a judge's. {reason} The installed program can judge it. {way}",
        "채점기와 다른 결과가 나올 수 있어 사이트에서는 채점하지 않습니다. {reason} 설치한 simjudge로는 채점할 수 있습니다. {way}",
        reason = reason,
        way = way_to_get_the_program()
    ))
}
