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
    let leptosfmt = testing::leptosfmt(sh)?;
    let node = testing::node(sh)?;
    testing::node_modules(&node)?;
    // rustfmt and leptosfmt each lay out what the other has moved, and agree after a second pass.
    for _ in 0..2 {
        rust(sh, Mode::Write)?;
        views(&leptosfmt, Mode::Write)?;
    }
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
    let action = if mode == Mode::Check {
        "--check"
    } else {
        "--quiet"
    };
    Ok(cmd!(sh, "leptosfmt {action} web/src crates/board").run()?)
}

pub fn scripts_and_styles(node: &Shell, mode: Mode) -> Result<()> {
    step("The scripts' and styles' format");
    let action = if mode == Mode::Check {
        "--check"
    } else {
        "--write"
    };
    Ok(cmd!(node, "node node_modules/prettier/bin/prettier.cjs {action} --log-level warn **/*.js **/*.ts **/*.css")
        .run()?)
}
