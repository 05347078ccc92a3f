//! Builds `dist/` and packs it.

use std::{
    env,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use walkdir::WalkDir;
use xshell::{Shell, cmd};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{setup, step};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// For the app alone. With its components' types erased, Leptos makes less code. The relocations tell
/// Trunk's hook what refers to what, so that it can split the module.
const APP_RUSTFLAGS: &[&str] = &["--cfg", "erase_components", "-Clink-arg=--emit-relocs"];

/// What cargo takes between the flags of `CARGO_ENCODED_RUSTFLAGS`.
const SEPARATOR: &str = "\u{1f}";

pub fn build(sh: &Shell) -> Result<()> {
    let sh = app_shell(sh)?;
    step("Building dist/ (the first time takes a few minutes)");
    // Offline, Trunk takes its tools from PATH instead of downloading them.
    Ok(cmd!(sh, "trunk build --release").env("TRUNK_OFFLINE", "true").env_remove("NO_COLOR").run()?)
}

/// A shell in which cargo builds wasm with the app's flags, and needs no network.
pub fn app_shell(sh: &Shell) -> Result<Shell> {
    let sh = setup::wasm(sh)?;
    cmd!(sh, "cargo fetch --locked").run()?;
    let mut flags = path_remapping(&sh)?;
    sh.set_var("HALMA_ENGINE_RUSTFLAGS", flags.join(SEPARATOR));
    flags.extend(APP_RUSTFLAGS.iter().map(|flag| flag.to_string()));

    // The target's own variable does not reach Trunk's hook, a native program that is slow to rebuild. But cargo
    // splits it at spaces, and ignores it where one of the general variables is set.
    let has_spaces = flags.iter().any(|flag| flag.contains(char::is_whitespace));
    if has_spaces || sh.var_os("RUSTFLAGS").is_some() || sh.var_os("CARGO_ENCODED_RUSTFLAGS").is_some() {
        sh.set_var("CARGO_ENCODED_RUSTFLAGS", flags.join(SEPARATOR));
    } else {
        sh.set_var("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags.join(" "));
    }
    Ok(sh)
}

/// The rustflags that keep this machine's paths out of panic messages.
fn path_remapping(sh: &Shell) -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or(env::home_dir().map(|home| home.join(".cargo")));
    let registries = cargo_home.and_then(|home| sh.read_dir(home.join("registry/src")).ok()).unwrap_or_default();
    // Only a registry that holds the dependencies: `cargo package` adds others, and a new flag rebuilds everything.
    let dependency = format!("wasm-bindgen-{}", setup::locked_version(sh, "wasm-bindgen")?);
    let sysroot = cmd!(sh, "rustc --print sysroot").quiet().read()?;

    let mut folders = vec![sh.current_dir(), sysroot.into()];
    folders.extend(registries.into_iter().filter(|registry| registry.join(&dependency).exists()));
    Ok(folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}

/// The files under `folder`, by their names within it.
fn files(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            files.push((path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/"), fs::read(&path)?));
        }
    }
    Ok(files)
}

pub fn pack(sh: &Shell) -> Result<()> {
    step("Packing dist/");
    let (folder, site) = (sh.create_dir("target/packages")?, files(&sh.current_dir().join("dist"))?);

    let zip_path = folder.join(format!("star-halma-{VERSION}.zip"));
    let mut zip = ZipWriter::new(File::create(&zip_path)?);
    for (name, bytes) in &site {
        zip.start_file(format!("star-halma/{name}"), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;

    let npm_path = folder.join(format!("star-halma-{VERSION}.tgz"));
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(&npm_path)?, Compression::best()));
    for (name, bytes) in files(&sh.current_dir().join("web/npm"))?.into_iter().chain(site) {
        let bytes =
            if name == "package.json" { String::from_utf8(bytes)?.replace("0.0.0", VERSION).into() } else { bytes };
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        tar.append_data(&mut header, format!("package/{name}"), bytes.as_slice())?;
    }
    tar.into_inner()?.finish()?;

    println!("{}\n{}", zip_path.display(), npm_path.display());
    Ok(())
}
