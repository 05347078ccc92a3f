use halma_session::{
    Command,
    preferences::{self, Lang, Preference},
};
use halma_text::form;
use leptos::prelude::*;

use crate::{
    controls::{Checkbox, LanguageFailure, WordSelect},
    store::use_store,
};

#[component]
pub fn Settings() -> impl IntoView {
    let store = use_store();
    let settings = store.settings;
    let prefer = move |preference| store.send(Command::Prefer(preference));
    let switch = move |label: Signal<String>,
                       is_on: fn(preferences::Settings) -> bool,
                       preference: fn(bool) -> Preference| {
        view! {
            <Checkbox
                label
                checked=Signal::derive(move || is_on(settings.get()))
                on_toggle=move |on| prefer(preference(on))
            />
        }
    };
    view! {
        <div class="settings">
            {switch(store.text("sound"), |settings| settings.sound, Preference::Sound)}
            {switch(store.text("turn-board"), |settings| settings.turned, Preference::Turned)}
            {switch(store.text("show-names"), |settings| settings.names, Preference::Names)}
            <WordSelect
                label=store.text("look")
                name=form::look
                chosen=move || settings.get().set.look
                on_choose=move |look| prefer(Preference::Look(look))
            />
            <WordSelect
                label=store.text("symbols")
                name=form::symbols
                chosen=move || settings.get().set.symbols
                on_choose=move |symbols| prefer(Preference::Symbols(symbols))
            />
            <WordSelect
                label=store.text("theme")
                name=form::theme
                chosen=move || settings.get().theme
                on_choose=move |theme| prefer(Preference::Theme(theme))
            />
            <WordSelect
                label=store.text("language")
                name=|lang: Lang| lang.own_name().into()
                chosen=move || settings.get().lang
                on_choose=move |lang| store.choose_language(lang)
            /> <LanguageFailure />
        </div>
    }
}
