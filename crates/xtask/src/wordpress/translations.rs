//! Makes of each `.po` what WordPress reads: a `.mo` for PHP, and JSON for the editor's script.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use polib::{catalog::Catalog, po_file};
use regex::Regex;
use serde_json::{Map, json};

use crate::archive::Files;

const EDITOR_SCRIPT: &str = "js/editor.js";
/// WordPress looks for a script's translations by the name under which `Block.php` enqueues it.
const EDITOR_HANDLE: &str = "star-halma-editor";

pub fn compile(source: &Files) -> Result<Files> {
    let editor = source.get(EDITOR_SCRIPT).with_context(|| format!("the plug-in has no {EDITOR_SCRIPT}"))?;
    let editor = strings(str::from_utf8(editor)?)?;

    let mut compiled = Files::new();
    for (name, bytes) in source {
        let Some(stem) = name.strip_suffix(".po") else { continue };
        let catalog = po_file::parse_from_reader(bytes.as_slice()).map_err(|error| anyhow!("{name}: {error}"))?;
        compiled.insert(format!("{stem}.mo"), mo(&catalog));
        compiled.insert(format!("{stem}-{EDITOR_HANDLE}.json"), jed(&catalog, &editor).into());
    }
    Ok(compiled)
}

/// The strings that PHP or JavaScript asks to have translated.
fn strings(code: &str) -> Result<Vec<&str>> {
    let call = Regex::new(r"\b__\('([^'\\]+)', 'star-halma'\)")?;
    Ok(call.captures_iter(code).map(|found| found.extract::<1>().1[0]).collect())
}

fn translation<'a>(catalog: &'a Catalog, english: &str) -> Option<&'a str> {
    catalog.find_message(None, english, None)?.msgstr().ok().filter(|text| !text.is_empty())
}

/// A catalog in gettext's binary format. polib's own writer leaves the hash table's offset at 0, and WordPress, which
/// takes that offset for the end of the table before it, then refuses the file.
fn mo(catalog: &Catalog) -> Vec<u8> {
    const MAGIC: usize = 0x9504_12de;
    const HEADER_BYTES: usize = 28;
    const ENTRY_BYTES: usize = 8;

    let metadata = catalog.metadata.export_for_mo();
    let pairs = catalog.messages().filter_map(|each| Some((each.msgid(), translation(catalog, each.msgid())?)));
    let messages: BTreeMap<&str, &str> = pairs.chain([("", metadata.as_str())]).collect();

    let translations_at = HEADER_BYTES + ENTRY_BYTES * messages.len();
    let texts_at = translations_at + ENTRY_BYTES * messages.len();
    // The revision is 0, and so is the hash table's size.
    let mut numbers = vec![MAGIC, 0, messages.len(), HEADER_BYTES, translations_at, 0, texts_at];
    let mut texts = Vec::new();
    for text in messages.keys().chain(messages.values()) {
        numbers.extend([text.len(), texts_at + texts.len()]);
        texts.extend(text.bytes().chain([0]));
    }
    numbers.into_iter().flat_map(|number| (number as u32).to_le_bytes()).chain(texts).collect()
}

/// Some of a catalog's messages in the format of Jed, which `wp.i18n` takes.
fn jed(catalog: &Catalog, strings: &[&str]) -> String {
    let entry = |english: &&str| Some((english.to_string(), json!([translation(catalog, english)?])));
    let mut messages: Map<_, _> = strings.iter().filter_map(entry).collect();
    messages.insert(String::new(), json!({ "lang": catalog.metadata.language }));
    json!({ "locale_data": { "messages": messages } }).to_string()
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, path::Path};

    use super::*;
    use crate::{archive, wordpress::SOURCE};

    fn source() -> Files {
        archive::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(SOURCE)).unwrap()
    }

    fn russian() -> Catalog {
        po_file::parse_from_reader(source()["languages/star-halma-ru_RU.po"].as_slice()).unwrap()
    }

    /// Those of the code, and the two that the list of plug-ins takes from the header.
    fn english() -> BTreeSet<String> {
        let any_call = Regex::new(r"\b(__|_[enx]|_[en]x|esc_(html|attr)_[_ex])\(").unwrap();
        let header = Regex::new(r"\* (?:Plugin Name|Description): (.+)").unwrap();
        let mut all = BTreeSet::new();
        for (name, bytes) in source().iter().filter(|(name, _)| name.ends_with(".php") || name.ends_with(".js")) {
            let code = str::from_utf8(bytes).unwrap();
            let found = strings(code).unwrap();
            assert_eq!(found.len(), any_call.find_iter(code).count(), "{name}: write __('text', 'star-halma')");
            all.extend(found.into_iter().map(String::from));
            all.extend(header.captures_iter(code).map(|line| line[1].to_string()));
        }
        all
    }

    #[test]
    fn every_string_has_its_russian_with_the_same_placeholders() {
        let catalog = russian();
        let placeholder = Regex::new(r"%(\d\$)?[sd]").unwrap();
        let placeholders = |text| placeholder.find_iter(text).map(|found| found.as_str()).collect::<BTreeSet<_>>();
        let all = english();
        for text in &all {
            let russian = translation(&catalog, text).unwrap_or_else(|| panic!("no Russian for “{text}”"));
            assert_eq!(placeholders(russian), placeholders(text), "in “{russian}”");
        }
    }

    #[test]
    fn no_translation_is_left_over() {
        let used = english();
        for message in russian().messages() {
            assert!(used.contains(message.msgid()), "nothing says “{}”", message.msgid());
        }
    }
}
