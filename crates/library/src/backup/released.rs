//! Version 1 of the backup: a line that names the format, then each item as `NAME LENGTH`, a line break and so many
//! bytes, and last the line `end`.

use super::{BadBackup, Contents, Entry, FORMAT, unquoted};
use crate::saved::Saved;

fn version(line: &str) -> Option<u32> {
    line.strip_prefix(FORMAT)?.trim().parse().ok()
}

pub(super) fn is_head(line: &str) -> bool {
    version(line).is_some()
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

/// The name and the length in the line that begins an item.
fn item(line: &str) -> Option<(&str, usize)> {
    let (name, length) = line.trim_end().rsplit_once(' ')?;
    Some((name, length.parse().ok()?)).filter(|_| name == "settings" || name.starts_with("game:"))
}

fn is_boundary(text: &str) -> bool {
    first_line(text).trim_end() == "end" || item(first_line(text)).is_some()
}

pub(super) fn read(file: &str) -> Result<Contents, BadBackup> {
    let (skipped, head) = file
        .lines()
        .enumerate()
        .find(|(_, line)| is_head(unquoted(line)))
        .ok_or(BadBackup)?;
    if version(unquoted(head)) != Some(1) {
        return Err(BadBackup);
    }
    // Only the quoting and the padding that the first line has are taken off, as the lengths count every other byte.
    let quoting = head[..head.len() - unquoted(head).len()].trim_start_matches('\u{feff}');
    let padding = &head[head.trim_end().len()..];
    let plain = |line: &str| {
        let line = line.strip_suffix(padding).unwrap_or(line);
        line.strip_prefix(quoting)
            .or(line.strip_prefix(quoting.trim_end()))
            .unwrap_or(line)
            .to_owned()
            + "\n"
    };
    let text: String = file.lines().skip(skipped + 1).map(plain).collect();

    let (mut contents, mut rest, mut number) = (Contents::default(), text.as_str(), skipped + 2);
    let mut is_in_damage = false;
    while !rest.is_empty() && first_line(rest).trim_end() != "end" {
        let line = first_line(rest);
        let after = rest.get(line.len() + 1..).unwrap_or_default();
        let mut read = rest.len() - after.len();
        if let Some((name, length)) = item(line) {
            let whole = after
                .split_at_checked(length)
                .filter(|(_, next)| next.is_empty() || is_boundary(next));
            let entry = whole.map(|(item, _)| match name.strip_prefix("game:") {
                Some(id) => Entry::Game {
                    id: id.into(),
                    save: item.into(),
                    damaged: Saved::read(item).is_err(),
                },
                None => Entry::Settings(item.into()),
            });
            let entry = entry.filter(Entry::is_sound);
            is_in_damage = entry.is_none();
            match entry {
                Some(entry) => {
                    contents.entries.push(entry);
                    read += length;
                }
                None => contents.damaged_lines.push(number),
            }
        } else if !is_in_damage && !line.trim().is_empty() {
            is_in_damage = true;
            contents.damaged_lines.push(number);
        }
        number += rest[..read].matches('\n').count();
        rest = &rest[read..];
    }
    contents.is_cut = rest.is_empty();
    Ok(contents)
}
