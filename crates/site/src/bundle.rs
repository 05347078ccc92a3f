//! Joins a script and the modules that it imports into one file.
//!
//! Each imported module runs once, in a function of its own that returns its exports. That is enough for the project's
//! scripts and wasm-bindgen's glue, which have named imports and exported declarations only, and no cycle.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use oxc::{
    allocator::Allocator,
    ast::ast::{ImportDeclaration, ImportDeclarationSpecifier, Statement},
    parser::Parser,
    span::{GetSpan, SourceType},
};

/// Modules' source by their file names, such as `poster.js`.
pub type Sources = HashMap<String, String>;

#[derive(Default)]
struct Module {
    imported: Vec<String>,
    /// With each import turned into a `const`, and without the word `export`.
    body: String,
    /// Their names, with commas between.
    exports: String,
}

/// The constant that holds a module's exports.
fn variable(file: &str) -> String {
    format!("${}", file.replace(['-', '.'], "_"))
}

impl Module {
    fn parse(sources: &Sources, file: &str) -> Result<Module> {
        let source = sources.get(file).with_context(|| format!("there is no script {file}"))?;
        let allocator = Allocator::default();
        let parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
        if let Some(error) = parsed.errors.first() {
            bail!("cannot parse {file}: {:?}", error.clone().with_source_code(source.clone()));
        }
        let mut module = Module::default();
        for statement in &parsed.program.body {
            let span = match statement {
                Statement::ImportDeclaration(import) => {
                    module.import(import).with_context(|| format!("{file} may only import names"))?;
                    continue;
                }
                Statement::ExportNamedDeclaration(export) => export.declaration.as_ref().map(GetSpan::span),
                Statement::ExportAllDeclaration(_) | Statement::ExportDefaultDeclaration(_) => None,
                _ => Some(statement.span()),
            };
            module.body += span.with_context(|| format!("{file} may only export declarations"))?.source_text(source);
            module.body += "\n";
        }
        let names = parsed.module_record.local_export_entries.iter().filter_map(|entry| entry.local_name.name());
        module.exports = names.map(|name| name.as_str()).collect::<Vec<_>>().join(", ");
        Ok(module)
    }

    fn import(&mut self, import: &ImportDeclaration) -> Option<()> {
        let file = import.source.value.strip_prefix("./")?;
        for specifier in import.specifiers.as_ref()? {
            let ImportDeclarationSpecifier::ImportSpecifier(name) = specifier else { return None };
            self.body += &format!("const {} = {}.{};\n", name.local.name, variable(file), name.imported.name());
        }
        self.imported.push(file.into());
        Some(())
    }

    /// The code that runs every module that this one needs, but for those that are `done`.
    fn prelude(&self, sources: &Sources, done: &mut Vec<String>) -> Result<String> {
        let mut code = String::new();
        for file in &self.imported {
            if !done.contains(file) {
                done.push(file.clone());
                let module = Module::parse(sources, file)?;
                code += &module.prelude(sources, done)?;
                code += &format!(
                    "const {} = (() => {{ {} return {{ {} }}; }})();\n",
                    variable(file),
                    module.body,
                    module.exports
                );
            }
        }
        Ok(code)
    }
}

fn joined(sources: &Sources, file: &str) -> Result<(String, String)> {
    let module = Module::parse(sources, file)?;
    Ok((module.prelude(sources, &mut Vec::new())? + &module.body, module.exports))
}

/// A module that imports nothing.
pub fn module(sources: &Sources, file: &str) -> Result<String> {
    let (code, exports) = joined(sources, file)?;
    Ok(if exports.is_empty() { code } else { format!("{code}export {{ {exports} }};") })
}

/// A function that runs the module anew at each call, and returns its exports.
pub fn function(sources: &Sources, file: &str) -> Result<String> {
    let (code, exports) = joined(sources, file)?;
    Ok(format!("() => {{ {code} return {{ {exports} }}; }}"))
}

/// The module's code alone, for a script that nobody imports.
pub fn program(sources: &Sources, file: &str) -> Result<String> {
    Ok(joined(sources, file)?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sources(files: &[(&str, &str)]) -> Sources {
        files.iter().map(|&(name, source)| (name.into(), source.into())).collect()
    }

    #[test]
    fn a_module_that_two_import_runs_once_and_before_both() {
        let sources = sources(&[
            ("top.js", "import { b } from './b.js'; import { a as first } from './a.js'; export const c = first + b;"),
            ("b.js", "import { a } from './a.js'; export const b = a;"),
            ("a.js", "const own = 1; export const a = own;"),
        ]);
        let expected = "const $a_js = (() => { const own = 1; const a = own; return { a }; })(); \
                        const $b_js = (() => { const a = $a_js.a; const b = a; return { b }; })(); \
                        const b = $b_js.b; const first = $a_js.a; const c = first + b; export { c };";
        assert_eq!(module(&sources, "top.js").unwrap().split_whitespace().collect::<Vec<_>>().join(" "), expected);
    }

    #[test]
    fn what_cannot_be_joined_is_an_error_that_names_the_file() {
        for source in ["import * as all from './a.js';", "import { a } from 'a';", "export default 1;", "const = 1"] {
            let error = module(&sources(&[("top.js", source), ("a.js", "")]), "top.js").unwrap_err();
            assert!(error.to_string().contains("top.js"), "{error}");
        }
    }
}
