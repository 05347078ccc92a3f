//! `cargo xtask format`, and the same formatters as checks.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{setup::testing, step};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Write,
    Check,
}

pub fn run(sh: &Shell) -> Result<()> {
    testing::lints(sh)?;
    rust(sh, Mode::Write)?;
    views(&testing::leptosfmt(sh)?, Mode::Write)?;
    let node = testing::node(sh)?;
    testing::node_modules(&node)?;
    scripts_and_styles(&node, Mode::Write)
}

pub fn rust(sh: &Shell, mode: Mode) -> Result<()> {
    step("The Rust's format");
    let check = (mode == Mode::Check).then_some("--check");
    cmd!(sh, "cargo fmt --all {check...}").run()?;
    Ok(cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml {check...}").run()?)
}

/// rustfmt leaves the inside of `view!` alone.
pub fn views(sh: &Shell, mode: Mode) -> Result<()> {
    step("The views' format");
    let check = (mode == Mode::Check).then_some("--check");
    Ok(cmd!(sh, "leptosfmt {check...} web/src crates/board").run()?)
}

pub fn scripts_and_styles(node: &Shell, mode: Mode) -> Result<()> {
    step("The scripts' and styles' format");
    let action = if mode == Mode::Check { "--check" } else { "--write" };
    Ok(cmd!(node, "node node_modules/prettier/bin/prettier.cjs {action} --log-level warn **/*.js **/*.ts **/*.css")
        .run()?)
}
