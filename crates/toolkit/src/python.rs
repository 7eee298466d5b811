//! The scripts that check and run a Python program.

use base::text::pattern;

pub const FILE: &str = "submitted.py";
/// No program can import them by these names.
pub const CHECK: (&str, &str) = ("simjudge-check.py", include_str!("../python/check.py"));
pub const SERVE: (&str, &str) = ("simjudge-serve.py", include_str!("../python/serve.py"));
pub const LOCATE: (&str, &str) = ("simjudge-locate.py", include_str!("../python/locate.py"));
/// The files that `check.py` may leave in the build.
pub const HASHING_MARK: &str = "may-depend-on-hashing";
pub const SHARING_MARK: &str = "can-share-a-process";

/// Our copy is UTF-8, whatever the file declares.
pub fn declared_as_utf_8(source: &str) -> String {
    pattern(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").replace(source, "${1}utf-8").into_owned()
}
