//! The computer's weights, which it fetches one file at a time. The loader has no room to name them, so the computer's
//! own script does.

use anyhow::Result;
use serde_json::{Map, Value};
use xshell::Shell;

const FOLDER: &str = "crates/engine/weights";

/// As the engine names them.
fn names(sh: &Shell) -> Result<Vec<String>> {
    let name = |path: &std::path::PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(".bin")?.to_owned());
    Ok(sh.read_dir(FOLDER)?.iter().filter_map(name).collect())
}

/// Each asset's plain name and its content.
pub fn files(sh: &Shell) -> Result<Vec<(String, Vec<u8>)>> {
    let file = |name| Ok((format!("weights-{name}.bin"), sh.read_binary_file(format!("{FOLDER}/{name}.bin"))?));
    names(sh)?.into_iter().map(file).collect()
}

/// The JSON of their paths in the folder, by name.
pub fn paths(sh: &Shell) -> Result<String> {
    let entry = |name: String| (name.clone(), Value::from(format!("assets/weights-{name}.bin")));
    Ok(Value::from(names(sh)?.into_iter().map(entry).collect::<Map<_, _>>()).to_string())
}

/// The module that `web/js/weights.d.ts` describes. A bundler copies the files that are named in this way.
pub fn module(sh: &Shell) -> Result<String> {
    let entry = |name| format!("'{name}': new URL('./assets/weights-{name}.bin', import.meta.url).href,");
    Ok(format!("export const WEIGHTS = {{ {} }};", names(sh)?.into_iter().map(entry).collect::<String>()))
}
