//! Builds the app in `halma-board`'s README as a reader would: in a new folder outside the checkout, with the crate as
//! a git dependency.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{setup, step};

const README: &str = "crates/board/README.md";
/// What the README has in place of the repository's address.
const README_URL: &str = "https://example.com/star-halma.git";

/// Gives the folder to serve. Dependencies are built in the workspace's target folder, so only the first run is slow.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    let sh = setup::wasm(sh)?;
    step("Building the app in the board's README");
    let readme = sh.read_file(README)?;
    let manifest = code_block(&readme, "toml")?;
    ensure!(
        manifest.contains(README_URL),
        "{README} has no dependency on {README_URL}"
    );
    let url = format!("file://{}", commit_working_tree(&sh)?.display()).replace('\\', "/");

    let (app, site) = (sh.create_temp_dir()?, sh.create_dir("target/example")?);
    // This keeps the versions that the workspace is tested with, among them that of the installed wasm-bindgen.
    sh.copy_file("Cargo.lock", app.path())?;
    sh.change_dir(app.path());
    sh.write_file("Cargo.toml", manifest.replace(README_URL, &url))?;
    sh.write_file("index.html", code_block(&readme, "html")?)?;
    sh.write_file("src/main.rs", code_block(&readme, "rust,no_run")?)?;

    cmd!(sh, "cargo fetch").run()?;
    // Offline, Trunk takes its tools from PATH instead of downloading them.
    let trunk = cmd!(sh, "trunk build --dist {site}")
        .env("TRUNK_OFFLINE", "true")
        .env_remove("NO_COLOR");
    trunk.env("CARGO_PROFILE_DEV_DEBUG", "false").run()?;
    Ok(site)
}

/// The text of the first fenced block in `language`.
fn code_block<'a>(markdown: &'a str, language: &str) -> Result<&'a str> {
    let block = markdown
        .split("```")
        .find_map(|block| block.strip_prefix(language)?.strip_prefix(['\r', '\n']));
    block.with_context(|| format!("{README} has no block of {language}"))
}

/// Gives a git repository that holds the files as they are now. The checkout's own would lack uncommitted changes.
fn commit_working_tree(sh: &Shell) -> Result<PathBuf> {
    let repository = sh.create_dir("target/example.git")?;
    cmd!(sh, "git init --quiet --bare {repository}").run()?;

    let git = sh.clone();
    git.set_var("GIT_DIR", &repository);
    git.set_var("GIT_INDEX_FILE", repository.join("index"));
    git.set_var("GIT_WORK_TREE", sh.current_dir());
    // The same files then always make the same commit, which cargo has already built.
    for role in ["AUTHOR", "COMMITTER"] {
        git.set_var(format!("GIT_{role}_NAME"), "xtask");
        git.set_var(format!("GIT_{role}_EMAIL"), "xtask@example.com");
        git.set_var(format!("GIT_{role}_DATE"), "2000-01-01T00:00:00Z");
    }
    cmd!(git, "git add --all").run()?;
    let tree = cmd!(git, "git write-tree").read()?;
    let commit = cmd!(git, "git commit-tree -m snapshot {tree}").read()?;
    cmd!(git, "git update-ref HEAD {commit}").run()?;
    Ok(repository)
}
