//! The scripts of `web/js/`, with what the build knows put in place of each `'{{name}}'`.

use anyhow::Result;
use halma_session::{Attribute, Word, preferences::Lang};
use serde_json::{Value, json};
use xshell::Shell;

use crate::minify;

/// `source` with these strings for its placeholders, minified.
pub fn filled(source: &str, values: &[(&str, String)]) -> Result<String> {
    let fill = |source: String, (name, value): &(&str, String)| {
        source.replace(&format!("'{{{{{name}}}}}'"), &json!(value).to_string())
    };
    minify::script(&values.iter().fold(source.to_owned(), fill))
}

/// The JSON of an object with an entry for each language, in their order.
fn by_language(entry: fn(Lang) -> Value) -> String {
    let entries: Vec<_> = Lang::ALL.iter().map(|&lang| format!("{}:{}", json!(lang.word()), entry(lang))).collect();
    format!("{{{}}}", entries.join(","))
}

fn poster(lang: Lang) -> Value {
    let texts = halma_text::texts(lang);
    let loader = &halma_text::pages(lang).loader;
    json!({ "title": texts.title, "buy": texts.buy, "retry": texts.retry, "failed": loader.failed, "needsWasm": loader.needs_wasm })
}

fn page(lang: Lang) -> Value {
    json!({ "title": halma_text::pages(lang).play.title, "manifest": lang.file("manifest", "webmanifest") })
}

fn names(attributes: impl Iterator<Item = Attribute>) -> String {
    attributes.map(Attribute::name).collect::<Vec<_>>().join(" ")
}

/// The values for the placeholders.
pub fn values(sh: &Shell) -> Result<[(&'static str, String); 5]> {
    let mut style = sh.read_file("crates/board/style.css")?;
    for path in sh.read_dir("web/styles")? {
        style += &sh.read_file(path)?;
    }
    Ok([
        ("style", minify::style(&style)?),
        ("attributes", names(Attribute::all())),
        ("parameters", names(Attribute::all().filter(|attribute| attribute.is_query_parameter()))),
        ("poster", by_language(poster)),
        ("pages", by_language(page)),
    ])
}
