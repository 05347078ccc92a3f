//! The site's pages, from the templates in `web/pages/` and the words in `halma-text`.

mod page;

use anyhow::{Result, ensure};
use askama::Template;
use halma_art::{Diagram, PieceSet, Shape};
use halma_core::{Layout, Rules, State};
use halma_session::{
    learning::{Chapter, Figure},
    preferences::Lang,
};
use halma_text::{BuilderWords, ChapterText, DemoWords};
use pulldown_cmark::{Options, Parser, html};
use xshell::Shell;

use self::page::Page;
use crate::{
    fields::{self, Control, Group},
    minify,
};

#[derive(Template)]
#[template(path = "index.html")]
struct Index {
    page: Page,
}

#[derive(Template)]
#[template(path = "embed.html")]
struct Embed {
    page: Page,
}

#[derive(Template)]
#[template(path = "single.html")]
struct Single<'a> {
    page: Page,
    icon: String,
    style: String,
    scripts: [&'a str; 2],
}

#[derive(Template)]
#[template(path = "builder.html")]
struct Builder {
    page: Page,
    t: &'static BuilderWords,
    groups: [Group; 5],
}

#[derive(Template)]
#[template(path = "manifest.webmanifest", escape = "none")]
struct Manifest {
    page: Page,
    /// For a copy that was installed with it, as `web/js/installed.js` says.
    has_sites_id: bool,
}

#[derive(Template)]
#[template(path = "demo.html")]
struct Demo {
    page: Page,
    t: &'static DemoWords,
}

#[derive(Template)]
#[template(path = "guide.html")]
struct Guide {
    page: Page,
    markup: String,
}

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesPage {
    page: Page,
    definitions: Shape,
    sections: Vec<Section>,
}

struct Section {
    text: ChapterText,
    /// Each with the name of its set-up, if it is of one.
    figures: Vec<(Shape, Option<&'static str>)>,
}

impl Section {
    fn has_set_ups(&self) -> bool {
        self.figures.iter().any(|(_, caption)| caption.is_some())
    }
}

impl RulesPage {
    fn new(page: Page) -> RulesPage {
        let set = PieceSet::default();
        let draw = |Figure { state, marks, view_box, layout }| {
            let drawing = Diagram { state: &state, marks: &marks, set }.cropped(view_box);
            (drawing, layout.map(halma_text::sheets(page.lang).layout_name))
        };
        let section = |chapter: Chapter| Section {
            text: halma_text::chapter(page.lang, chapter),
            figures: chapter.figures().into_iter().map(draw).collect(),
        };
        RulesPage { page, definitions: halma_art::definitions(set), sections: Chapter::ALL.map(section).into() }
    }
}

/// The two pages that speak every language themselves: each file's name and text.
pub fn shared() -> Result<[(String, String); 2]> {
    let lang = Lang::default();
    let page = |name| Page { lang, name, title: halma_text::pages(lang).play.title };
    Ok([
        ("index.html".into(), Index { page: page("index") }.render()?),
        ("embed.html".into(), Embed { page: page("embed") }.render()?),
    ])
}

/// `star-halma.html`, which holds the page's script and the game's.
pub fn single(sh: &Shell, page_script: &str, game_script: &str) -> Result<String> {
    let scripts = [page_script, game_script];
    for script in scripts {
        ensure!(!script.contains("</script") && !script.contains("<!--"), "a script would end its own element");
    }
    let lang = Lang::default();
    let page = Page { lang, name: "star-halma", title: halma_text::pages(lang).play.title };
    let style = minify::style(&sh.read_file("web/pages/play.css")?)?;
    Ok(Single { page, icon: halma_art::favicon().into_file(), style, scripts }.render()?)
}

/// The pages that are written once for each language: each file's name and text.
pub fn translated(sh: &Shell, lang: Lang) -> Result<[(String, String); 6]> {
    let words = halma_text::pages(lang);
    let page = |name, title| Page { lang, name, title };
    let manifest = |has_sites_id| Manifest { page: page("manifest", words.play.title), has_sites_id }.render();
    let mut markup = String::new();
    let guide = sh.read_file(format!("docs/{}", lang.file("shops", "md")))?;
    html::push_html(&mut markup, Parser::new_ext(&guide, Options::ENABLE_TABLES));
    Ok([
        (lang.file("manifest", "webmanifest"), manifest(false)?),
        (lang.file("manifest.site", "webmanifest"), manifest(true)?),
        (lang.file("rules", "html"), RulesPage::new(page("rules", words.rules_title)).render()?),
        (
            lang.file("builder", "html"),
            Builder { page: page("builder", words.builder.title), t: &words.builder, groups: fields::groups(lang) }
                .render()?,
        ),
        (lang.file("demo", "html"), Demo { page: page("demo", words.demo.title), t: &words.demo }.render()?),
        (lang.file("guide", "html"), Guide { page: page("guide", words.guide_title), markup }.render()?),
    ])
}

/// The demonstration shop's product picture.
pub fn set_picture() -> Result<String> {
    let state = State::new(Rules::new(Layout::Leaflet6))?;
    Ok(Diagram { state: &state, marks: &[], set: PieceSet::default() }.whole().into_file())
}
