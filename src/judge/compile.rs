//! Carries out a [`Recipe`], through the cache.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;

use super::cache::{self, Build};
use super::languages::Recipe;
use super::process::{self, Ending};
use super::source::Source;
use crate::error::{AtPath, Result};
use crate::text::{Text, text};

/// What the compiler said.
pub struct CompileError(pub Text);

pub fn compile(
    source: &Source,
    recipe: &Recipe,
    arguments: &[String],
) -> Result<std::result::Result<Build, CompileError>> {
    let files = recipe.files.iter().flat_map(|(name, content)| [name, content]);
    let key = cache::digest(files.chain(arguments).chain([&recipe.compiler.identity]));
    cache::build(&key, |folder| {
        for (name, content) in &recipe.files {
            write_below(folder, name, content).at(folder)?;
        }
        let mut command = Command::new(&recipe.compiler.path);
        // A compiler that is stopped then leaves nothing outside the folder.
        command.args(arguments).current_dir(folder).env("TMPDIR", folder);
        let run = process::run_tool(command).at(&recipe.compiler.path)?;
        let complaint = match run.ending {
            Ending::Finished => recipe.flaw.clone().map(|flaw| named(source, flaw)),
            Ending::Crashed(_) => {
                recipe.compiler.version()?;
                Some(Text::neutral(in_users_terms((run.stderr + &run.stdout).trim_end(), source, recipe, folder)))
            }
            _ => Some(named(
                source,
                text!("the compiler ran out of time or memory", "컴파일 중 시간이나 메모리가 바닥났습니다"),
            )),
        };
        Ok(complaint.map(CompileError))
    })
}

fn named(source: &Source, complaint: Text) -> Text {
    Text::join(&[Text::neutral(&source.name), complaint], ": ")
}

pub fn write_below(folder: &Path, name: &str, content: &str) -> std::io::Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(path, content)
}

/// Replaces our copy's path, and other names of our making, by the user's own.
pub fn in_users_terms(message: &str, source: &Source, recipe: &Recipe, folder: &Path) -> String {
    let mut message = message.to_owned();
    for folder in fs::canonicalize(folder).iter().map(|real| real.as_path()).chain([folder]) {
        let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
        message = message.replace(&format!("file://{prefix}"), "").replace(&prefix, "");
    }
    message = message.replace(&recipe.files[0].0, &source.name);
    recipe.stand_ins.iter().fold(message, |message, (stand_in, own)| message.replace(stand_in, own))
}
