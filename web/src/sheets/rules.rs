//! The house rules of what is on the board, the summary for beginners, the rules in force, and then the rest of the rules page.

use halma_art::Diagram;
use halma_board::Picture;
use halma_core::{Pieces, Setting};
use halma_session::{
    Setup,
    learning::{Chapter, Figure},
};
use leptos::prelude::*;

use crate::store::use_store;

#[component]
pub fn Rules() -> impl IntoView {
    let store = use_store();
    let Setup { rules, pieces, .. } =
        store.read(|table| Setup::of(table.session().game(), table.session().lineup().seats));
    let in_force = |setting| {
        view! {
            <dt>{store.say(move |narrator| (narrator.sheets().setting_name)(setting).into())}</dt>
            <dd>{move || halma_text::meaning(store.settings.get().lang, setting, &rules)}</dd>
        }
    };
    let house_rule = |rule| {
        view! {
            <dt>{store.say(move |narrator| (narrator.sheets().house_rule)(rule).name.into())}</dt>
            <dd>{store.say(move |narrator| (narrator.sheets().house_rule)(rule).meaning.into())}</dd>
        }
    };
    let fewer_pieces = (pieces != Pieces::FULL).then(|| {
        view! {
            <dt>{store.sheet_text(|t| t.fewer_pieces)}</dt>
            <dd>{store.say(move |narrator| narrator.pieces(pieces))}</dd>
        }
    });
    let house_rules = (rules.house_rules().next().is_some() || fewer_pieces.is_some()).then(|| {
        view! {
            <h3>{store.sheet_text(|t| t.house_rules_first)}</h3>
            <dl>{rules.house_rules().map(house_rule).collect_view()}{fewer_pieces}</dl>
        }
    });
    let settings = Setting::leaflet_rules().filter(|&setting| setting != Setting::OnTimeout || rules.clock != 0);
    // An exercise has no rival, clock or end for these to bear on.
    let settings = store.read(|table| !table.activity().is_exercise()).then(|| {
        view! {
            <h3>{store.sheet_text(|t| t.rules_in_force)}</h3>
            <dl>{settings.map(in_force).collect_view()}</dl>
        }
    });
    let chapters = Chapter::ALL.into_iter().filter(|&chapter| chapter != Chapter::Summary);
    let page = move || store.host().beside(&store.settings.get().lang.file("rules", "html"));
    view! {
        {house_rules}
        <Section chapter=Chapter::Summary />
        {settings}
        {chapters.map(|chapter| view! { <Section chapter /> }).collect_view()}
        <a href=page hidden=move || page().is_none() target="_blank" rel="noopener">{store.sheet_text(|t| t.printable_rules)}</a>
    }
}

#[component]
fn Section(chapter: Chapter) -> impl IntoView {
    let store = use_store();
    let set = store.settings.get_untracked().set;
    let picture = |Figure { state, marks, view_box, layout }| {
        let caption = layout.map(|layout| store.say(move |narrator| (narrator.sheets().layout_name)(layout).into()));
        view! {
            <div>
                <Picture shape=(Diagram { state: &state, marks: &marks, set }).cropped(view_box) />
                {caption.map(|caption| view! { <small>{caption}</small> })}
            </div>
        }
    };
    let text = move || halma_text::chapter(store.settings.get().lang, chapter);
    view! {
        <div class="section">
            <h3>{store.say(move |_| text().title.into())}</h3>
            <div class="figures">{chapter.figures().into_iter().map(picture).collect_view()}</div>
            {move || text().paragraphs.iter().map(|&paragraph| view! { <p>{paragraph}</p> }).collect_view()}
        </div>
    }
}
