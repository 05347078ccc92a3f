//! All the games and settings as one file: a line that names the format, then each item as `NAME LENGTH`, a line break and so many
//! bytes, and last the word `end`.

use super::{
    kinship::continues,
    save::{Save, record_part},
    saves::{GAME, SETTINGS, Saves},
};
use crate::preferences::Preferences;

const FORMAT: &str = "star-halma backup ";
const FIRST_LINE: &str = "star-halma backup 1\n";
const END: &str = "end";

/// Whether a file is meant as a backup, of any version.
pub(crate) fn is_backup(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').starts_with(FORMAT)
}

/// Each item's name and text, unless the file is damaged or from a later release.
fn read(text: &str) -> Option<Vec<(&str, &str)>> {
    let mut rest = text.strip_prefix(FIRST_LINE)?;
    let mut items = Vec::new();
    while rest.trim_end() != END {
        let (line, after) = rest.split_once('\n')?;
        let (name, length) = line.rsplit_once(' ')?;
        let (item, after) = after.split_at_checked(length.parse().ok()?)?;
        items.push((name, item));
        rest = after;
    }
    Some(items)
}

/// Whether `save` has all that `other` has.
fn covers(save: &str, other: &str) -> bool {
    let is_further = |(save, other): (Save, Save)| continues(save.record.game(), other.record.game());
    record_part(save) == record_part(other) || Save::read(save).ok().zip(Save::read(other).ok()).is_some_and(is_further)
}

impl Saves {
    pub fn backup(&self) -> String {
        let games = self.games().into_iter().map(|game| (format!("{GAME}{}", game.id), game.text));
        let settings = self.get(SETTINGS).map(|text| (SETTINGS.to_owned(), text));
        let item = |(name, text): (String, String)| format!("{} {}\n{text}", name.trim_start_matches(':'), text.len());
        format!("{FIRST_LINE}{}{END}\n", settings.into_iter().chain(games).map(item).collect::<String>())
    }

    /// Adds what a backup has and storage lacks, and returns the number of such games. Nothing here is lost.
    pub(crate) fn restore(&mut self, file: &str) -> Option<usize> {
        // An editor or a mailer may have added a mark or changed the line ends.
        let text = file.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut restored = 0;
        for (name, text) in read(&text)? {
            match format!(":{name}").strip_prefix(GAME) {
                Some(id) => restored += usize::from(self.restore_game(&id.replace(':', ""), text)),
                None => self.restore_preferences(text),
            }
        }
        Some(restored)
    }

    fn restore_game(&mut self, id: &str, text: &str) -> bool {
        match self.game(id) {
            Some(own) if covers(&own, text) => false,
            Some(own) if !covers(text, &own) => self.restore_game(&format!("{id}0"), text),
            _ => {
                self.put_game(id, text.into());
                true
            }
        }
    }

    fn restore_preferences(&mut self, text: &str) {
        if let Some((own, theirs)) = self.preferences().zip(Preferences::read(text)) {
            self.put_preferences(&own.joined_with(theirs));
        }
    }
}
