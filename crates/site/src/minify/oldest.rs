//! The oldest supported browsers, which `browserslist` in `package.json` states, as each minifier takes them.

use anyhow::{Context, Error, Result};
use lightningcss::targets::{Browsers, Targets};
use oxc_compat::EngineTargets;
use serde_json::Value;

/// The major version in an entry such as `"chrome 105"`.
fn version(browser: &str) -> Result<u32> {
    let package: Value = serde_json::from_str(include_str!("../../../../package.json"))?;
    let entries = package["browserslist"].as_array().context("package.json has no browserslist")?;
    entries
        .iter()
        .find_map(|entry| entry.as_str()?.strip_prefix(browser)?.trim().parse().ok())
        .with_context(|| format!("browserslist in package.json has no major version of {browser}"))
}

pub fn for_scripts() -> Result<EngineTargets> {
    let list = format!("chrome{},firefox{},safari{}", version("chrome")?, version("firefox")?, version("safari")?);
    EngineTargets::from_target(&list).map_err(Error::msg)
}

pub fn for_styles() -> Result<Targets> {
    // Lightning CSS keeps the major version in a number's third byte.
    let packed = |browser| version(browser).map(|major| Some(major << 16));
    Ok(Targets::from(Browsers {
        chrome: packed("chrome")?,
        firefox: packed("firefox")?,
        safari: packed("safari")?,
        ios_saf: packed("safari")?,
        ..Browsers::default()
    }))
}
