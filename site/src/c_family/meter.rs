//! Makes a compiled program look at the clock now and then, since nothing can interrupt WebAssembly from outside.
//!
//! Each function and each turn of a loop counts down a new global. At zero it calls the import `look`, which may end
//! the run, and otherwise gives the next count.

use std::io;

use base::error::Result;
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, Encode, GlobalType, InstructionSink, Module, RawSection, ValType,
};
use wasmparser::{FunctionBody, Operator, Parser, Payload, TypeRef};

/// `browser.h` makes every program import it.
const LOOK: &str = "look";

pub fn metered(program: &[u8]) -> Result<Vec<u8>> {
    Ok(rewritten(program).map_err(io::Error::other)?)
}

fn rewritten(program: &[u8]) -> wasmparser::Result<Vec<u8>> {
    let part = |range: std::ops::Range<u64>| &program[range.start as usize..range.end as usize];
    let mut module = Module::new();
    let mut code = CodeSection::new();
    let mut bodies = 0;
    let mut look = 0;
    let mut counting = Vec::new();
    for payload in Parser::new(0).parse_all(program) {
        let payload = payload?;
        match &payload {
            Payload::ImportSection(imports) => {
                for import in imports.clone().into_imports() {
                    let import = import?;
                    if import.name == LOOK {
                        break;
                    }
                    look += u32::from(matches!(import.ty, TypeRef::Func(_)));
                }
            }
            // Every program has one, for its stack.
            Payload::GlobalSection(globals) => {
                counting = counting_down(globals.count(), look);
                let mut data = Vec::new();
                (globals.count() + 1).encode(&mut data);
                data.extend(part(globals.original_position()..globals.range().end));
                GlobalType { val_type: ValType::I32, mutable: true, shared: false }.encode(&mut data);
                ConstExpr::i32_const(1).encode(&mut data);
                module.section(&RawSection { id: wasm_encoder::SectionId::Global.into(), data: &data });
                continue;
            }
            Payload::CodeSectionStart { count, .. } => {
                bodies = *count;
                continue;
            }
            Payload::CodeSectionEntry(body) => {
                let mut with_counting = Vec::new();
                let mut done = body.range().start;
                for place in places_to_count(body)? {
                    with_counting.extend(part(done..place));
                    with_counting.extend(&counting);
                    done = place;
                }
                with_counting.extend(part(done..body.range().end));
                if code.raw(&with_counting).len() == bodies {
                    module.section(&code);
                }
            }
            _ => {}
        }
        if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: part(range) });
        }
    }
    Ok(module.finish())
}

fn places_to_count(body: &FunctionBody) -> wasmparser::Result<Vec<u64>> {
    let mut operators = body.get_operators_reader()?;
    let mut places = vec![operators.original_position()];
    while !operators.eof() {
        if let Operator::Loop { .. } = operators.read()? {
            places.push(operators.original_position());
        }
    }
    Ok(places)
}

fn counting_down(count: u32, look: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut code = InstructionSink::new(&mut bytes);
    code.global_get(count).i32_const(1).i32_sub().global_set(count);
    code.global_get(count).i32_eqz().if_(BlockType::Empty).call(look).global_set(count).end();
    bytes
}
