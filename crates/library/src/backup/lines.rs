//! Version 2 of the backup: JSON Lines. Each entry stands alone, so damage to one costs no other.

use super::{BadBackup, Contents, Entry, FORMAT, unquoted};

const VERSION: u32 = 2;

pub(super) fn is_entry(line: &str) -> bool {
    let name = line
        .strip_prefix("{\"")
        .and_then(|rest| rest.split('"').next());
    name.is_some_and(|name| [FORMAT, "settings", "progress", "game"].contains(&name))
}

pub(super) fn write(entries: Vec<Entry>) -> String {
    let head = Entry::Head {
        version: VERSION,
        entries: entries.len(),
    };
    let line =
        |entry| serde_json::to_string(&entry).expect("an entry is numbers, texts and lists") + "\n";
    [head].into_iter().chain(entries).map(line).collect()
}

pub(super) fn read(file: &str) -> Result<Contents, BadBackup> {
    // A mailer breaks a long line at its spaces, so an entry runs until the next one begins.
    let mut texts: Vec<(usize, String)> = Vec::new();
    for (line, number) in file.lines().map(|line| unquoted(line).trim_end()).zip(1..) {
        match texts.last_mut() {
            _ if line.starts_with("{\"") => texts.push((number, line.into())),
            Some((_, text)) => text.extend([" ", line]),
            None => {}
        }
    }

    let (mut contents, mut expected) = (Contents::default(), 0);
    for (number, text) in texts {
        // Whatever follows the entry, such as a signature, is not read.
        match serde_json::Deserializer::from_str(&text)
            .into_iter::<Entry>()
            .next()
        {
            Some(Ok(Entry::Head {
                version: VERSION,
                entries,
            })) => expected = entries,
            Some(Ok(Entry::Head { .. })) => return Err(BadBackup),
            Some(Ok(entry)) if entry.is_sound() => contents.entries.push(entry),
            _ => contents.damaged_lines.push(number),
        }
    }
    contents.is_cut = contents.entries.len() + contents.damaged_lines.len() < expected;
    Ok(contents)
}
