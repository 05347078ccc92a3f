//! Runs as Trunk's hook, on the folder that becomes `dist/`. Trunk has built the interface's wasm there; this adds the
//! computer, the loader, the styles, the data and the pages, and puts a hash into the name of all that is loaded.

mod folder;
mod minify;
mod pages;
mod wasm;

use std::env;

use anyhow::{Context, Result};
use halma_session::text::Lang;
use xshell::Shell;

use crate::folder::Folder;

fn main() -> Result<()> {
    let sh = Shell::new()?;
    let stage = env::var("TRUNK_STAGING_DIR").context("this is Trunk's hook; run `cargo xtask dist`")?;
    let mut folder = Folder::new(&sh, stage.into());
    let (index, glue, app) =
        (folder.take("index.html")?, folder.take("halma-web.js")?, folder.take("halma-web_bg.wasm")?);

    // A file is added after all that it names.
    folder.asset("app.wasm", wasm::optimised(&sh, &app, wasm::SMALL)?)?;
    folder.asset("app.js", minify::script(&String::from_utf8(glue)?)?)?;
    folder.asset("engine.wasm", wasm::engine(&sh, false)?)?;
    folder.asset("engine-simd.wasm", wasm::engine(&sh, true)?)?;
    let styles = sh.read_dir("web/styles")?.iter().map(|path| sh.read_file(path)).collect::<Result<String, _>>()?;
    let style = serde_json::to_string(&minify::style(&styles)?)?;
    folder.asset("board.js", minify::script(&sh.read_file("web/js/board.js")?.replace("'{{style}}'", &style))?)?;
    for name in ["play.css", "site.css"] {
        folder.asset(name, minify::style(&sh.read_file(format!("web/pages/{name}"))?)?)?;
    }
    for name in ["computer.js", "query.js", "page.js", "embed.js", "builder.js", "demo.js"] {
        folder.asset(name, folder.linked(&minify::script(&sh.read_file(format!("web/js/{name}"))?)?, "./"))?;
    }
    for path in [sh.read_dir("web/data")?, sh.read_dir("web/icons")?].concat() {
        folder.asset(&path.file_name().unwrap_or_default().to_string_lossy(), sh.read_binary_file(&path)?)?;
    }
    folder.asset("icon.svg", halma_art::icon().to_string())?;
    folder.asset("set.svg", pages::set_picture()?)?;

    folder.page("star-halma.js", &minify::script(&sh.read_file("web/js/star-halma.js")?)?)?;
    folder.page("index.html", &String::from_utf8(index)?)?;
    folder.page("embed.html", &sh.read_file("web/pages/embed.html")?)?;
    for lang in [Lang::En, Lang::Ru] {
        for (name, text) in pages::all(&sh, lang)? {
            folder.page(&name, &text)?;
        }
    }
    folder.service_worker(&sh.read_file("web/js/workers/sw.js")?)?;
    let service_worker = String::from_utf8(folder.take("sw.js")?)?;
    folder.page("sw.js", &minify::script(&service_worker)?)?;
    for path in sh.read_dir("web/static")?.into_iter().chain(["LICENSE-MIT".into(), "LICENSE-APACHE".into()]) {
        folder.copy(&path)?;
    }
    Ok(())
}
