//! The copies of a C or C++ program. Each run is a new start, with the files that `runtime.c` reads and writes.

use std::sync::Arc;
use std::time::Duration;

use base::error::Result;
use toolkit::copies::{self, Files, Original, Server, Workshop};
use toolkit::serving::Reply;

use super::clang::Recipe;
use super::meter::metered;
use crate::program::Copies;
use crate::sandbox::{Folder, Handle, Run, Stop, input_files};

/// As in `runtime.c`.
const OUR_STATUS: i32 = 100;
const CRASHED: i32 = 1;
const OUT_OF_FUEL: i32 = 2;
const REACHED_OUT: i32 = 3;

struct Compiler {
    recipe: Recipe,
    original: Original,
    copies: Copies,
}

pub fn workshop(recipe: &Recipe, text: &str, copies: Copies) -> Arc<dyn Workshop> {
    let (file, text) = (recipe.file().to_owned(), text.to_owned());
    let original = Original { file, text, dialect: Some(recipe.dialect()), stand_ins: Vec::new() };
    Arc::new(Compiler { recipe: recipe.clone(), original, copies })
}

impl Workshop for Compiler {
    fn original(&self) -> &Original {
        &self.original
    }

    fn preprocess(&self, text: &str) -> Result<Option<String>> {
        let file = self.recipe.file();
        let (said, _) =
            self.recipe.without_opening().run(&format!("-w -E {file}"), [(file.to_owned(), text.to_owned())].into())?;
        self.copies.charge(said.effort());
        Ok(said.succeeded.then_some(said.stdout))
    }

    fn build(self: Arc<Self>, files: Files, is_optimised: bool) -> Result<copies::Built> {
        let level = if is_optimised { "-O2" } else { "-O0" };
        let runtime = self.recipe.file().replace("submitted", "runtime");
        let options = format!("{level} -s -ferror-limit=0 -include prelude.h {runtime}");
        let (said, program) = self.recipe.link(&options, &files[0].1.clone(), files.into_iter().collect())?;
        self.copies.charge(said.effort());
        if !said.succeeded {
            return Ok(Err(said.stderr));
        }
        let program = Handle::of_program(&metered(&program)?)?;
        Ok(Ok(Box::new(Copy { workshop: self, program, inputs: Folder::new() })))
    }

    fn take_effort(&self) -> Duration {
        self.copies.take_effort()
    }
}

struct Copy {
    workshop: Arc<Compiler>,
    program: Handle,
    inputs: Folder,
}

impl Server for Copy {
    fn start(&mut self) -> Result<bool> {
        Ok(true)
    }

    fn write_input_files(&mut self, input: &str) -> Result<()> {
        self.inputs = input_files(&self.workshop.copies.input_names, input);
        Ok(())
    }

    fn ask(&mut self, request: &str, time: Duration) -> Result<Option<Reply>> {
        let input = request.splitn(4, '\n').nth(3).unwrap_or_default();
        let mut files = self.inputs.clone();
        files.insert(".request".to_owned(), request[..request.len() - input.len()].to_owned());
        let run = Run { program: Some(self.program.0), files, stdin: input.to_owned(), ..Run::default() };
        let mut ran = run.within(&self.workshop.copies.limits(time))?;
        self.workshop.copies.charge(ran.time());
        let status = match (ran.stop, ran.status - OUR_STATUS) {
            (Some(Stop::Time | Stop::Memory), _) => return Ok(None),
            (None, end @ (OUT_OF_FUEL | REACHED_OUT)) => end,
            _ if ran.succeeded() => 0,
            _ => CRASHED,
        };
        Ok(Some(Reply { status, stdout: ran.stdout, stderr: ran.made.remove(".record").unwrap_or_default() }))
    }
}
