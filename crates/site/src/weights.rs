//! The computer's weights, which it fetches one file at a time.

use std::collections::BTreeMap;

use anyhow::Result;
use xshell::Shell;

/// Each one's content, by the name that the engine gives it.
pub fn read(sh: &Shell) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut weights = BTreeMap::new();
    for path in sh.read_dir("crates/engine/weights")? {
        if let Some(name) = path
            .file_name()
            .and_then(|name| name.to_str()?.strip_suffix(".bin"))
        {
            weights.insert(name.into(), sh.read_binary_file(&path)?);
        }
    }
    Ok(weights)
}

pub fn file_name(name: &str) -> String {
    format!("weights-{name}.bin")
}
