use halma_session::{Word, preferences::Lang};
use halma_text::{Pages, Texts};

/// What every template knows.
#[derive(Clone, Copy)]
pub struct Page {
    pub lang: Lang,
    pub name: &'static str,
    pub title: &'static str,
}

impl Page {
    pub fn code(&self) -> &'static str {
        self.lang.word()
    }

    pub fn texts(&self) -> &'static Texts {
        halma_text::texts(self.lang)
    }

    pub fn words(&self) -> &'static Pages {
        halma_text::pages(self.lang)
    }

    /// The address of another page in this one's language.
    pub fn link(&self, name: &str) -> String {
        self.lang.file(name, "html")
    }

    pub fn in_every_language(&self) -> Vec<Page> {
        Lang::ALL.iter().map(|&lang| Page { lang, ..*self }).collect()
    }

    pub fn translations(&self) -> Vec<Page> {
        self.in_every_language().into_iter().filter(|other| other.lang != self.lang).collect()
    }
}
