//! Runs as Trunk's hook, on the folder that becomes `dist/`. Trunk has built the interface's wasm; this splits it,
//! adds the computer, the loader, the styles, the puzzles and the pages, and puts a hash into the name of all that is
//! loaded.

mod app;
mod folder;
mod minify;
mod order;
mod pages;
mod scripts;
mod wasm;

use std::env;

use anyhow::{Context, Result};
use halma_protocol::Puzzle;
use halma_session::{Word, preferences::Lang};
use xshell::Shell;

use crate::folder::Folder;

fn main() -> Result<()> {
    let sh = Shell::new()?;
    let stage = env::var("TRUNK_STAGING_DIR").context("this is Trunk's hook; run `cargo xtask dist`")?;
    let mut folder = Folder::new(&sh, stage.into());
    // Trunk has bound the module whole, but it can only be split before it is bound.
    folder.remove("halma-web.js")?;
    folder.remove("halma-web_bg.wasm")?;
    let app = app::split(&sh)?;
    let values = scripts::values(&sh)?;
    let script = |name: &str| scripts::filled(&sh.read_file(format!("web/js/{name}"))?, &values);

    // A file is added after all that it names.
    folder.asset("app.wasm", order::by_likeness(&wasm::optimised(&sh, &app.main, wasm::SMALL)?)?)?;
    folder.asset("later.wasm", order::by_likeness(&wasm::optimised(&sh, &app.later, wasm::SMALL)?)?)?;
    folder.asset("app.js", minify::script(&app.glue)?)?;
    folder.asset("engine.wasm", wasm::engine(&sh, false)?)?;
    folder.asset("engine-simd.wasm", wasm::engine(&sh, true)?)?;
    folder.asset("puzzles.bin", puzzles(&sh)?)?;
    for name in ["play.css", "site.css"] {
        folder.asset(name, minify::style(&sh.read_file(format!("web/pages/{name}"))?)?)?;
    }
    for name in ["board.js", "computer.js", "query.js", "back.js", "page.js", "embed.js", "builder.js", "demo.js"] {
        folder.asset(name, folder.linked(&script(name)?, "./"))?;
    }
    for path in sh.read_dir("web/icons")? {
        folder.asset(&path.file_name().unwrap_or_default().to_string_lossy(), sh.read_binary_file(&path)?)?;
    }
    folder.asset("icon.svg", halma_art::icon().into_file())?;
    folder.asset("set.svg", pages::set_picture()?)?;

    folder.page("star-halma.js", &script("star-halma.js")?)?;
    let mut pages = Vec::from(pages::shared()?);
    for &lang in Lang::ALL {
        pages.extend(pages::translated(&sh, lang)?);
    }
    for (name, text) in pages {
        folder.page(&name, &text)?;
    }
    let service_worker = scripts::filled(&sh.read_file("web/js/workers/sw.js")?, &folder.contents())?;
    folder.page("sw.js", &service_worker)?;
    for path in sh.read_dir("web/static")?.into_iter().chain(["LICENSE-MIT".into(), "LICENSE-APACHE".into()]) {
        folder.copy(&path)?;
    }
    Ok(())
}

/// The list as the page reads it.
fn puzzles(sh: &Shell) -> Result<Vec<u8>> {
    let lines = sh.read_file("web/data/puzzles.jsonl")?;
    let puzzles: Vec<Puzzle> = lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    Ok(halma_protocol::encode(&puzzles))
}
