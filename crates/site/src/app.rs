//! Splits the interface's wasm into what the first move needs and what can be fetched later.

use anyhow::{Context, Result, anyhow};
use wasm_encoder::{
    CustomSection, ExportSection, ImportSection, Module, RawSection, Section,
    reencode::{Reencode, RoundtripReencoder},
};
use wasmparser::{Parser, Payload};
use xshell::{Shell, cmd};

use crate::{
    bundle::{self, Sources},
    wasm::{TARGET, target_folder},
};

/// What wasm-bindgen calls its glue.
const GLUE: &str = "./app_bg.js";

/// `web/js/board.js` links the three.
pub struct App {
    pub main: Vec<u8>,
    /// All that is reached only through a function marked `#[wasm_split(later)]`.
    pub later: Vec<u8>,
    /// wasm-bindgen's, for both modules. It exports what `App` in `web/js/types.d.ts` describes.
    pub glue: String,
}

pub fn split(sh: &Shell) -> Result<App> {
    let whole = sh.read_binary_file(target_folder(sh).join(TARGET).join("web/halma_web.wasm"))?;
    let whole = without_exports(&whole, is_for_streams)?;
    let folder = target_folder(sh).join("split");
    sh.remove_path(&folder)?;
    let main = folder.join("app.wasm");

    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = &folder;
    options.main_out_path = &main;
    options.link_name = "./later.js";
    wasm_split_cli_support::transform(options)
        .map_err(|error| anyhow!("{error:#}"))
        .context("cannot split the app's wasm, which needs the flags that `cargo xtask dist` builds it with")?;

    // A bundler's glue imports nothing and leaves the instantiation to its user. The linker's exports are the table
    // and the stack pointer, which the later module shares.
    cmd!(sh, "wasm-bindgen {main} --out-dir {folder} --target bundler --keep-lld-exports --no-typescript")
        .quiet()
        .run()?;
    let (main, imports) = with_numbered_imports(&sh.read_binary_file(folder.join("app_bg.wasm"))?)?;
    let glue = bundle::program(&Sources::from([(GLUE.into(), sh.read_file(folder.join(GLUE))?)]), GLUE)?;
    let exports = format!(
        "export const app = {{ Mounted, reportPanics, isSound, __wbg_set_wasm, imports: [{}] }};",
        imports.join(", ")
    );
    Ok(App { main, later: sh.read_binary_file(folder.join("split_later.wasm"))?, glue: glue + &exports })
}

/// The module with a style sheet in a section of its own, so that the two arrive together.
pub fn with_style(mut module: Vec<u8>, css: &str) -> Vec<u8> {
    CustomSection { name: "style".into(), data: css.as_bytes().into() }.append_to(&mut module);
    module
}

/// Leptos's server functions bring `wasm-streams`, whose classes are exported whether or not they are used.
fn is_for_streams(export: &str) -> bool {
    export.contains("intounderlying")
}

/// The module less some exports, so that the splitter drops the code that only they reach.
fn without_exports(module: &[u8], is_unused: fn(&str) -> bool) -> Result<Vec<u8>> {
    with_section(module, |payload| {
        let Payload::ExportSection(exports) = payload else { return Ok(None) };
        let mut kept = ExportSection::new();
        for export in exports.clone() {
            let export = export?;
            if !is_unused(export.name) {
                kept.export(export.name, export.kind.into(), export.index);
            }
        }
        Ok(Some(kept))
    })
}

/// The module with a number in place of each name that it imports from the glue, and those names in order. Each has a
/// hash in it, which would be downloaded twice and does not compress.
fn with_numbered_imports(module: &[u8]) -> Result<(Vec<u8>, Vec<String>)> {
    let mut names = Vec::new();
    let module = with_section(module, |payload| {
        let Payload::ImportSection(imports) = payload else { return Ok(None) };
        let mut numbered = ImportSection::new();
        for import in imports.clone().into_imports() {
            let import = import?;
            let kind = RoundtripReencoder.entity_type(import.ty)?;
            if import.module == GLUE {
                numbered.import(GLUE, &names.len().to_string(), kind);
                names.push(import.name.to_owned());
            } else {
                numbered.import(import.module, import.name, kind);
            }
        }
        Ok(Some(numbered))
    })?;
    Ok((module, names))
}

/// The module with another section wherever `replace` gives one.
fn with_section<S: Section>(module: &[u8], mut replace: impl FnMut(&Payload) -> Result<Option<S>>) -> Result<Vec<u8>> {
    let mut output = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        if let Some(section) = replace(&payload)? {
            output.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            output.section(&RawSection { id, data: &module[range.start as usize..range.end as usize] });
        }
    }
    Ok(output.finish())
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{EntityType, ExportKind};

    use super::*;

    fn exporting(names: &[&str]) -> Vec<u8> {
        let mut exports = ExportSection::new();
        for name in names {
            exports.export(name, ExportKind::Func, 0);
        }
        let mut module = Module::new();
        module.section(&exports).section(&CustomSection { name: "other".into(), data: b"stays".into() });
        module.finish()
    }

    fn importing(names: &[(&str, &str)]) -> Vec<u8> {
        let mut imports = ImportSection::new();
        for (from, name) in names {
            imports.import(from, name, EntityType::Function(0));
        }
        let mut module = Module::new();
        module.section(&imports);
        module.finish()
    }

    #[test]
    fn only_the_glues_imports_are_numbered() {
        let module = importing(&[(GLUE, "first"), ("./later.js", "load"), (GLUE, "second")]);
        let (numbered, names) = with_numbered_imports(&module).unwrap();
        assert_eq!(numbered, importing(&[(GLUE, "0"), ("./later.js", "load"), (GLUE, "1")]));
        assert_eq!(names, ["first", "second"]);
    }

    #[test]
    fn the_streams_exports_go_and_all_else_stays() {
        let module = exporting(&["intounderlyingsink_write", "mounted_play", "__wbg_intounderlyingsource_free"]);
        assert_eq!(without_exports(&module, is_for_streams).unwrap(), exporting(&["mounted_play"]));
    }
}
