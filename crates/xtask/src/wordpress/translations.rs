//! Makes of each `.po` what WordPress reads: a `.mo` for PHP, and JSON for the editor's script.

use anyhow::{Context, Result};
use regex::Regex;
use rspolib::{AsBytes, MOFile, POFile, pofile};
use serde_json::{Map, json};

use crate::archive::Files;

const EDITOR_SCRIPT: &str = "js/editor.js";
/// WordPress looks for a script's translations by the name under which `Block.php` enqueues it.
const EDITOR_HANDLE: &str = "star-halma-editor";

pub fn compile(source: &Files) -> Result<Files> {
    let editor = source
        .get(EDITOR_SCRIPT)
        .with_context(|| format!("the plug-in has no {EDITOR_SCRIPT}"))?;
    let editor = strings(str::from_utf8(editor)?)?;

    let mut compiled = Files::new();
    for (name, bytes) in source {
        let Some(stem) = name.strip_suffix(".po") else {
            continue;
        };
        let catalog =
            pofile(str::from_utf8(bytes)?).with_context(|| format!("cannot read {name}"))?;
        // WordPress refuses a file whose empty hash table has the offset 0, as some other crates write it.
        compiled.insert(
            format!("{stem}.mo"),
            MOFile::from(&catalog).as_bytes().into(),
        );
        compiled.insert(
            format!("{stem}-{EDITOR_HANDLE}.json"),
            jed(&catalog, &editor).into(),
        );
    }
    Ok(compiled)
}

/// The strings that PHP or JavaScript asks to have translated.
fn strings(code: &str) -> Result<Vec<&str>> {
    let call = Regex::new(r"\b__\(\s*'([^'\\]+)',\s*'star-halma',?\s*\)")?;
    Ok(call
        .captures_iter(code)
        .map(|found| found.extract::<1>().1[0])
        .collect())
}

fn translation(catalog: &POFile, english: &str) -> Option<String> {
    catalog
        .find_by_msgid(english)?
        .msgstr
        .filter(|text| !text.is_empty())
}

/// Some of a catalog's messages in the format of Jed, which `wp.i18n` takes.
fn jed(catalog: &POFile, strings: &[&str]) -> String {
    let entry =
        |english: &&str| Some((english.to_string(), json!([translation(catalog, english)?])));
    let mut messages: Map<_, _> = strings.iter().filter_map(entry).collect();
    messages.insert(
        String::new(),
        json!({ "lang": catalog.metadata.get("Language") }),
    );
    json!({ "locale_data": { "messages": messages } }).to_string()
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, path::Path};

    use super::*;
    use crate::{archive, wordpress::SOURCE};

    fn source() -> Files {
        archive::read(
            &Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("../..")
                .join(SOURCE),
        )
        .unwrap()
    }

    fn russian() -> POFile {
        pofile(str::from_utf8(&source()["languages/star-halma-ru_RU.po"]).unwrap()).unwrap()
    }

    /// Those of the code, and the two that the list of plug-ins takes from the header.
    fn english() -> BTreeSet<String> {
        let any_call = Regex::new(r"\b(__|_[enx]|_[en]x|esc_(html|attr)_[_ex])\(").unwrap();
        let header = Regex::new(r"\* (?:Plugin Name|Description): (.+)").unwrap();
        let mut all = BTreeSet::new();
        for (name, bytes) in source()
            .iter()
            .filter(|(name, _)| name.ends_with(".php") || name.ends_with(".js"))
        {
            let code = str::from_utf8(bytes).unwrap();
            let found = strings(code).unwrap();
            assert_eq!(
                found.len(),
                any_call.find_iter(code).count(),
                "{name}: write __('text', 'star-halma')"
            );
            all.extend(found.into_iter().map(String::from));
            all.extend(header.captures_iter(code).map(|line| line[1].to_string()));
        }
        all
    }

    #[test]
    fn every_string_has_its_russian_with_the_same_placeholders() {
        let catalog = russian();
        let placeholder = Regex::new(r"%(\d\$)?[sd]").unwrap();
        let placeholders = |text: &str| {
            placeholder
                .find_iter(text)
                .map(|found| found.as_str().to_owned())
                .collect::<BTreeSet<_>>()
        };
        let all = english();
        for text in &all {
            let russian =
                translation(&catalog, text).unwrap_or_else(|| panic!("no Russian for “{text}”"));
            assert_eq!(placeholders(&russian), placeholders(text), "in “{russian}”");
        }
    }

    #[test]
    fn no_translation_is_left_over() {
        let used = english();
        for message in russian().entries {
            assert!(
                used.contains(&message.msgid),
                "nothing says “{}”",
                message.msgid
            );
        }
    }
}
