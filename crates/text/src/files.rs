//! The Fluent files on disk, for the build and the tests.

use std::{fs, io, path::Path};

use halma_session::{Word, preferences::Lang};

/// The one file of a language that is not sent to a browser.
const PAGES: &str = "pages.ftl";

/// One language's Fluent source.
pub struct Sources {
    /// All that the running game says.
    pub game: String,
    /// What only the build reads. It may refer to the game's messages.
    pub pages: String,
}

impl Sources {
    /// # Errors
    /// If `locales` has no folder for the language, or a file in it cannot be read.
    pub fn read(locales: &Path, lang: Lang) -> io::Result<Sources> {
        let folder = locales.join(lang.word());
        let mut paths = fs::read_dir(&folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| {
            path.extension().is_some_and(|end| end == "ftl") && !path.ends_with(PAGES)
        });
        paths.sort();
        let game = paths
            .iter()
            .map(fs::read_to_string)
            .collect::<io::Result<Vec<_>>>()?
            .join("\n");
        Ok(Sources {
            game,
            pages: fs::read_to_string(folder.join(PAGES))?,
        })
    }

    pub fn both(&self) -> String {
        format!("{}\n{}", self.game, self.pages)
    }
}
