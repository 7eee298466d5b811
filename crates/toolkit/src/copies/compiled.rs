//! The copies of a program in C, C++ or Java: rewritten, built with their runtime, and started.

use std::sync::Arc;

use base::error::Result;
use base::text::{pattern, text};
use judge::inspector::{Allowance, CopyRun, Edit, Editor, Hindrance, Place, Reply, Version, Watcher, Watching};
use rewrite::macros::Masked;
use rewrite::{C_PRELUDE, C_RUNTIME, Code, Dialect, Edits, JAVA_RUNTIME};

use super::Workshop;
use super::copy::{Copy, WatchedCopy};

const LONGEST_SOURCE: usize = 100_000;
/// Each build leaves out the edits that the one before it refused.
const MOST_BUILDS: usize = 5;
/// Of the edits in one Java package. A method may hold 64 KB of code, and a small class also loads sooner.
const PACKAGE_BYTES: usize = 4000;
/// Of all the edits. The least likely are left out of a long program.
const MOST_EDIT_BYTES: usize = 400_000;

/// Gives up with the hindrance, if there is one.
macro_rules! unhindered {
    ($reply:expr) => {
        match $reply {
            Ok(found) => found,
            Err(hindrance) => return Ok(Err(hindrance)),
        }
    };
}

fn dialect_of(workshop: &Arc<dyn Workshop>) -> Dialect {
    workshop.original().dialect.expect("it is compiled")
}

/// The source with its macros expanded, or an edited text, which has none.
fn code(workshop: &Arc<dyn Workshop>, edited: Option<&str>) -> Reply<Code> {
    let dialect = dialect_of(workshop);
    let mut text = edited.unwrap_or(&workshop.original().text).to_owned();
    if dialect != Dialect::Java && edited.is_none() {
        let masked = Masked::new(&text);
        let Some(expanded) = workshop.preprocess(&masked.text)? else { return Ok(Err(Hindrance::DoesNotBuild)) };
        text = masked.restored(&expanded, &workshop.original().file);
    }
    let too_much =
        Hindrance::Declined(text!("it is too long, or nests too deeply", "코드가 너무 길거나 중첩이 너무 깊습니다"));
    Ok((text.len() <= LONGEST_SOURCE).then(|| Code::parse(text, dialect)).flatten().ok_or(too_much))
}

/// A rewritten source. In Java there may be several, each in a package of its own.
struct Unit {
    package: String,
    text: String,
}

enum Built {
    Copy(Box<Copy>),
    /// The places that the compiler complained of: the index of a unit, and a line.
    Refused(Vec<(usize, usize)>),
}

fn build(workshop: &Arc<dyn Workshop>, units: &[Unit], is_optimised: bool) -> Reply<Built> {
    let file = &workshop.original().file;
    let mut files = Vec::new();
    for Unit { package, text } in units {
        let guarded = unhindered!(rewrite::guarded(text.clone(), dialect_of(workshop)));
        files.push(if package.is_empty() {
            (file.to_owned(), guarded)
        } else {
            let rest = pattern(r"\A(\s*)(?:package\s[^;]*;)?").replace(&guarded, "$1");
            (format!("{package}/{file}"), format!("package {package};{rest}"))
        });
    }
    let names: Vec<_> = files.iter().map(|(name, _)| name.clone()).collect();
    if dialect_of(workshop) == Dialect::Java {
        files.extend(JAVA_RUNTIME.map(|(name, text)| (name.to_owned(), text.to_owned())));
    } else {
        files.push(("prelude.h".to_owned(), C_PRELUDE.to_owned()));
        files.push((file.replace("submitted", "runtime"), C_RUNTIME.to_owned()));
    }
    Ok(match Arc::clone(workshop).build(files, is_optimised)? {
        Ok(server) => Copy::start(workshop.original(), server, None)?.map(|(copy, _)| Built::Copy(Box::new(copy))),
        Err(complaint) => Ok(Built::Refused(refusals(&complaint, &names))),
    })
}

fn refusals(complaint: &str, files: &[String]) -> Vec<(usize, usize)> {
    let mut places = Vec::new();
    for found in pattern(r"(?m)^(?:\./)?([\w$/\\]+\.\w+):(\d+):(.*)").captures_iter(complaint) {
        // Such a note points at a declaration, or at the other half of a choice.
        let is_an_aside = found[3].contains(" note: ") && !found[3].contains("requested here");
        let unit = files.iter().position(|file| *file == found[1].replace('\\', "/")).filter(|_| !is_an_aside);
        places.extend(unit.zip(found[2].parse().ok()));
    }
    places
}

pub fn watcher(workshop: &Arc<dyn Workshop>, edited: Option<&str>) -> Reply<Box<dyn Watcher>> {
    let watched = rewrite::watched(&unhindered!(code(workshop, edited)?));
    one_unit(workshop, watched.text, watched.places, false)
}

fn one_unit(
    workshop: &Arc<dyn Workshop>,
    text: String,
    places: Vec<Place>,
    is_optimised: bool,
) -> Reply<Box<dyn Watcher>> {
    Ok(match unhindered!(build(workshop, &[Unit { package: String::new(), text }], is_optimised)?) {
        Built::Copy(copy) => Ok(Box::new(WatchedCopy { copy: *copy, places })),
        Built::Refused(_) => Err(Hindrance::DoesNotBuild),
    })
}

pub fn editor(workshop: &Arc<dyn Workshop>) -> Reply<Box<dyn Editor>> {
    let mut edits = Edits::new(unhindered!(code(workshop, None)?));
    let is_java = dialect_of(workshop) == Dialect::Java;
    let shares = shared_out(&edits, is_java);
    for round in 0..MOST_BUILDS {
        let mut holdings = Vec::new();
        let mut units = Vec::new();
        for (index, share) in shares.iter().enumerate() {
            let holding = edits.holding(share, index == 0);
            units.push(Unit { package: package_of(index, is_java), text: holding.text.clone() });
            holdings.push(holding);
        }
        match unhindered!(build(workshop, &units, false)?) {
            Built::Copy(copy) => {
                return Ok(Ok(Box::new(EditedCopy {
                    workshop: Arc::clone(workshop),
                    is_java,
                    copy: *copy,
                    edits,
                    shares,
                })));
            }
            Built::Refused(places) if places.is_empty() => break,
            Built::Refused(places) => {
                for (unit, line) in places {
                    edits.drop_refused(&holdings[unit], line, round > 0);
                }
            }
        }
    }
    Ok(Err(Hindrance::DoesNotBuild))
}

/// The edits that each unit holds, in order. Java's first holds none, and only counts visits.
fn shared_out(edits: &Edits, is_java: bool) -> Vec<Vec<usize>> {
    let mut chosen: Vec<_> = (0..edits.list().len()).collect();
    chosen.sort_by_key(|&edit| edits.list()[edit].tier);
    let mut bytes = 0;
    chosen.retain(|&edit| {
        bytes += edits.size_of(edit);
        bytes <= MOST_EDIT_BYTES
    });
    chosen.sort_unstable();
    let mut shares = vec![Vec::new()];
    let mut room = if is_java { 0 } else { usize::MAX };
    for edit in chosen {
        let size = edits.size_of(edit) + 1;
        if size > room {
            shares.push(Vec::new());
            room = PACKAGE_BYTES;
        }
        room = room.saturating_sub(size);
        shares.last_mut().expect("there is one").push(edit);
    }
    shares
}

fn package_of(unit: usize, is_java: bool) -> String {
    if is_java { format!("edits{unit}") } else { String::new() }
}

struct EditedCopy {
    workshop: Arc<dyn Workshop>,
    is_java: bool,
    copy: Copy,
    edits: Edits,
    shares: Vec<Vec<usize>>,
}

impl Editor for EditedCopy {
    fn edits(&self) -> &[Edit] {
        self.edits.list()
    }

    fn run(&mut self, input: &str, allowance: Allowance, version: Version) -> Result<CopyRun> {
        let unit = match version {
            Version::Edited(edit) if self.edits.is_dropped(edit) => None,
            Version::Edited(edit) => self.shares.iter().position(|share| share.binary_search(&edit).is_ok()),
            Version::Unedited | Version::Counting => Some(0),
        };
        let Some(unit) = unit else { return Ok(CopyRun::stopped()) };
        self.copy.run(input, allowance, version, &Watching::NOTHING, &package_of(unit, self.is_java))
    }

    fn ordinary_build(&mut self, edit: usize) -> Reply<Option<Box<dyn Watcher>>> {
        if self.is_java {
            return Ok(Ok(None));
        }
        Ok(one_unit(&self.workshop, self.edits.source_with(edit), Vec::new(), true)?.map(Some))
    }

    fn source_with(&mut self, edit: usize) -> Result<Option<String>> {
        Ok(Some(self.edits.source_with(edit)))
    }
}
