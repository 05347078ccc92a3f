//! Builds `halma-board`'s example, a game for two, into `target/example/`.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{dist, setup::WASM, step};

/// Gives the folder to serve. The flags and the profile are the app's, so that the two share their dependencies.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    let sh = dist::app_shell(sh)?;
    step("Building the board's example");
    cmd!(sh, "cargo build -p halma-board --example two_players --target {WASM} --profile web").run()?;
    let module = PathBuf::from(sh.var("CARGO_TARGET_DIR")?).join(WASM).join("web/examples/two_players.wasm");
    let folder = sh.create_dir("target/example")?;
    cmd!(sh, "wasm-bindgen --target web --out-dir {folder} {module}").run()?;
    sh.copy_file("crates/board/examples/index.html", &folder)?;
    Ok(folder)
}
