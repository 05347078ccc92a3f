//! Puts a module's functions in an order that compresses well.
//!
//! Generic code comes in many near copies, and gzip finds a copy only within 32 kB of the last. Nothing but the
//! functions' numbers changes.

use std::collections::HashMap;

use anyhow::Result;
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike if they share runs of so many bytes.
const RUN: usize = 5;
/// A function's likeness to the next ones fades over about so many bytes.
const MEMORY: f64 = 24_000.0;

/// The same module, with like functions near each other.
pub fn by_likeness(module: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut output = Module::new();
    Reordering::new(imported, chain(&bodies)).parse_core_module(&mut output, Parser::new(0), module)?;
    Ok(output.finish())
}

fn runs(body: &[u8]) -> Vec<&[u8]> {
    let mut runs: Vec<_> = body.windows(RUN).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}

/// The bodies' indices, each next one being the most like those just before it. A rare run counts for more.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (index, body) in bodies.iter().enumerate() {
        for run in runs(body) {
            holders.entry(run).or_default().push(index);
        }
    }
    let mut likeness = vec![0.0_f64; bodies.len()];
    let mut left: Vec<_> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    while let Some(best) = (0..left.len()).max_by(|&a, &b| likeness[left[a]].total_cmp(&likeness[left[b]])) {
        let chosen = left.remove(best);
        order.push(chosen);
        let fading = MEMORY / (MEMORY + bodies[chosen].len() as f64);
        for &other in &left {
            likeness[other] *= fading;
        }
        for run in runs(bodies[chosen]) {
            let holders = &holders[run];
            for &other in holders {
                likeness[other] += 1.0 / (holders.len() * bodies[other].len()) as f64;
            }
        }
    }
    order
}

struct Reordering {
    /// The module's own functions in their new order, each by its old place among them.
    order: Vec<usize>,
    /// Every function's new number, by its old one. Imported functions come first, and keep theirs.
    numbers: Vec<u32>,
}

impl Reordering {
    fn new(imported: usize, order: Vec<usize>) -> Reordering {
        let mut numbers: Vec<_> = (0..(imported + order.len()) as u32).collect();
        for (new, old) in order.iter().enumerate() {
            numbers[imported + old] = (imported + new) as u32;
        }
        Reordering { order, numbers }
    }
}

impl Reencode for Reordering {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.numbers[old as usize])
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Result<(), Error> {
        let types: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        for &place in &self.order {
            new.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        for place in self.order.clone() {
            self.parse_function_body(new, bodies[place].clone())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{EntityType, ExportKind, ExportSection, Function, ImportSection, TypeSection, ValType};

    use super::*;

    #[test]
    fn like_functions_become_neighbours() {
        let bodies: [&[u8]; 4] = [b"a red marble", b"wooden board", b"a red peg", b"wooden box"];
        assert_eq!(chain(&bodies), [3, 1, 2, 0]);
    }

    /// One imported function and two of its own. The `caller`, which is exported, calls the other two.
    fn module(caller: u32, callee: u32) -> Vec<u8> {
        let mut types = TypeSection::new();
        types.ty().function([], []);
        types.ty().function([ValType::I32], []);
        let mut imports = ImportSection::new();
        imports.import("host", "function", EntityType::Function(0));
        let mut exports = ExportSection::new();
        exports.export("caller", ExportKind::Func, caller);
        let mut functions = FunctionSection::new();
        let mut code = CodeSection::new();
        for number in 1..=2 {
            let mut body = Function::new([]);
            if number == caller {
                body.instructions().call(0).i32_const(7).call(callee);
            }
            body.instructions().end();
            functions.function(u32::from(number == callee));
            code.function(&body);
        }
        let mut module = Module::new();
        module.section(&types).section(&imports).section(&functions).section(&exports).section(&code);
        module.finish()
    }

    #[test]
    fn calls_types_and_exports_follow_a_function_that_moves() {
        assert_eq!(by_likeness(&module(1, 2)).unwrap(), module(2, 1));
    }
}
