//! Finds or installs the tools. What is already on PATH is used; else conda-forge's build, where micromamba is on
//! PATH; else rustup, `cargo install` or npm. Downloads go to one cache folder.

mod system;
pub mod testing;

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::step;

pub const WASM: &str = "wasm32-unknown-unknown";
const RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121.0.0";
/// Earlier versions cannot read wasm-bindgen's output.
const OLDEST_BINARYEN: u32 = 117;

fn cache(sh: &Shell) -> PathBuf {
    let var = |name| {
        env::var_os(name)
            .filter(|value| !value.is_empty())
            .map(PathBuf::from)
    };
    let users = var("XDG_CACHE_HOME")
        .or(var("LOCALAPPDATA"))
        .or(var("HOME").map(|home| home.join(".cache")));
    let folder = var("STAR_HALMA_CACHE").or(users.map(|users| users.join("star-halma")));
    sh.current_dir().join(folder.unwrap_or(".cache".into()))
}

fn find(sh: &Shell, program: &str) -> Option<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).ok()
}

fn prepend_to_path(sh: &Shell, folder: &Path) -> Result<()> {
    let old = sh.var_os("PATH").unwrap_or_default();
    sh.set_var(
        "PATH",
        env::join_paths(
            [folder.to_owned()]
                .into_iter()
                .chain(env::split_paths(&old)),
        )?,
    );
    Ok(())
}

fn version(sh: &Shell, program: &str) -> String {
    cmd!(sh, "{program} --version")
        .quiet()
        .ignore_stderr()
        .read()
        .unwrap_or_default()
}

fn major_version(sh: &Shell, program: &str) -> Option<u32> {
    first_number(&version(sh, program))
}

fn first_number(text: &str) -> Option<u32> {
    text.split(|letter: char| !letter.is_ascii_digit())
        .find_map(|digits| digits.parse().ok())
}

/// Puts the cache's folder `name` on PATH, filling it first unless an earlier run did so to the end.
fn provide(sh: &Shell, name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let folder = cache(sh).join(name);
    let done = folder.join(".installed");
    if !done.exists() {
        step(&format!("Installing {name} into {}", folder.display()));
        sh.remove_path(&folder)?;
        install(&folder).with_context(|| format!("cannot install {name}"))?;
        sh.write_file(done, "")?;
    }
    prepend_to_path(sh, &folder.join("bin"))
}

/// Whether conda-forge is at hand and has provided the packages.
fn conda(sh: &Shell, name: &str, packages: &[&str]) -> bool {
    let name = format!("conda-{name}");
    if find(sh, "micromamba").is_none() && !cache(sh).join(&name).join(".installed").exists() {
        return false;
    }
    let root = cache(sh).join("micromamba");
    let create = |folder: &Path| {
        let options = [
            "--yes",
            "--quiet",
            "--override-channels",
            "--channel",
            "conda-forge",
        ];
        Ok(cmd!(
            sh,
            "micromamba create --root-prefix {root} --prefix {folder} {options...} {packages...}"
        )
        .run()?)
    };
    provide(sh, &name, create)
        .inspect_err(|error| eprintln!("{error:#}; trying another way"))
        .is_ok()
}

fn cargo_install(sh: &Shell, package: &str, version: &str, options: &[&str]) -> Result<()> {
    provide(sh, &format!("{package}-{version}"), |folder| {
        eprintln!("It is built from source, which takes a few minutes, once.");
        Ok(cmd!(
            sh,
            "cargo install {package} --version {version} --root {folder} {options...}"
        )
        .run()?)
    })
}

pub fn locked_version(sh: &Shell, package: &str) -> Result<String> {
    let lock = sh.read_file("Cargo.lock")?;
    let entry = lock
        .lines()
        .skip_while(|line| *line != format!("name = \"{package}\""))
        .nth(1);
    Ok(entry
        .and_then(|line| line.split('"').nth(1))
        .with_context(|| format!("Cargo.lock has no {package}"))?
        .into())
}

/// A shell that has a Rust for wasm, Trunk, wasm-bindgen, wasm-opt if it can be had, and a target folder of its own.
pub fn wasm(sh: &Shell) -> Result<Shell> {
    let sh = sh.clone();
    let bindgen = locked_version(&sh, "wasm-bindgen")?;
    if version(&sh, "wasm-bindgen").split(' ').nth(1) != Some(&bindgen) {
        // Its own lock file names versions that cannot always be had, so it is not `--locked`.
        cargo_install(
            &sh,
            "wasm-bindgen-cli",
            &bindgen,
            &["--bin", "wasm-bindgen", "--debug"],
        )?;
    }
    if !version(&sh, "trunk").starts_with("trunk 0.21")
        && !conda(&sh, "trunk", &[&format!("trunk={TRUNK}")])
    {
        cargo_install(&sh, "trunk", TRUNK, &["--locked", "--debug"])?;
    }
    wasm_opt(&sh);
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM}")
        .quiet()
        .read()?;
    if !Path::new(&libraries).exists()
        && !conda(
            &sh,
            &format!("rust-{RUST}"),
            &[&format!("rust={RUST}"), &format!("rust-std-{WASM}={RUST}")],
        )
    {
        step("Adding Rust's WebAssembly target");
        cmd!(sh, "rustup target add {WASM}")
            .run()
            .context("cannot get a Rust that builds WebAssembly")?;
    }
    // The cargo that started xtask names itself here, and the tools would call it instead of the one on PATH.
    sh.set_var("CARGO", find(&sh, "cargo").context("cargo is not on PATH")?);
    sh.set_var("CARGO_TARGET_DIR", sh.current_dir().join("target/wasm"));
    Ok(sh)
}

/// Puts a wasm-opt that is recent enough on PATH, if one can be had. Without one the build warns and goes on.
fn wasm_opt(sh: &Shell) {
    if require_wasm_opt(sh).is_ok()
        || conda(sh, "binaryen", &[&format!("binaryen>={OLDEST_BINARYEN}")])
    {
        return;
    }
    // The `wasm-opt` crate is too old, so with no conda-forge only Binaryen's own npm package is left.
    let Some(npm) = find(sh, "npm") else { return };
    let install = |folder: &Path| {
        Ok(cmd!(
            sh,
            "{npm} install --global --prefix {folder} --no-audit --no-fund binaryen@{BINARYEN}"
        )
        .run()?)
    };
    if let Err(error) = provide(sh, &format!("npm-binaryen-{BINARYEN}"), install) {
        eprintln!("{error:#}");
    }
}

pub fn require_wasm_opt(sh: &Shell) -> Result<()> {
    ensure!(
        major_version(sh, "wasm-opt") >= Some(OLDEST_BINARYEN),
        "put Binaryen {OLDEST_BINARYEN} or later on PATH, for example by `npm install --global binaryen`"
    );
    Ok(())
}

#[test]
fn a_major_version_is_the_first_number() {
    assert_eq!(first_number("v20.20.2"), Some(20));
    assert_eq!(
        first_number("wasm-opt version 116 (version_116)"),
        Some(116)
    );
    assert_eq!(first_number(""), None);
}
