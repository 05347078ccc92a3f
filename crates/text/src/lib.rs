//! Every word that a player or a shop owner reads. A language is one file that fills in [`Texts`], [`SheetTexts`] and
//! [`Pages`], so a
//! missing sentence, or a new kind of message, does not compile.

mod en;
mod narrator;
mod pages;
mod ru;
mod study;
mod texts;

use halma_core::{Rules, Setting, record::RecordError};
use halma_session::{learning::Chapter, preferences::Lang};
pub use narrator::{Narrator, ReadOut};
pub use pages::{BuilderWords, DemoWords, FieldWords, Pages};
pub use study::CoachWords;
pub use texts::{ChapterText, FaultTexts, HouseText, Key, LessonText, Scene, SheetTexts, StudyTexts, Texts};

/// What the game says.
pub fn texts(lang: Lang) -> &'static Texts {
    match lang {
        Lang::En => &en::TEXTS,
        Lang::Ru => &ru::TEXTS,
    }
}

/// What its sheets say.
pub fn sheets(lang: Lang) -> &'static SheetTexts {
    match lang {
        Lang::En => &en::SHEETS,
        Lang::Ru => &ru::SHEETS,
    }
}

/// Why a record does not open, for the page's developer.
pub fn english_fault(error: &RecordError) -> String {
    en::FAULTS.record_error(error)
}

/// A chapter of the rules. It is apart from [`Texts`], so that it is downloaded only with the code that shows it.
pub fn chapter(lang: Lang, chapter: Chapter) -> ChapterText {
    match lang {
        Lang::En => en::chapter(chapter),
        Lang::Ru => ru::chapter(chapter),
    }
}

/// What a setting's value in `rules` means. It is apart for the same reason as a [`chapter`].
pub fn meaning(lang: Lang, setting: Setting, rules: &Rules) -> String {
    match lang {
        Lang::En => en::meaning(setting, rules),
        Lang::Ru => ru::meaning(setting, rules),
    }
}

/// What the loader and the pages round the game say. None of it is in the wasm.
pub fn pages(lang: Lang) -> &'static Pages {
    match lang {
        Lang::En => &en::PAGES,
        Lang::Ru => &ru::PAGES,
    }
}
