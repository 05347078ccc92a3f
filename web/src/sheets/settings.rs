use halma_session::{
    Command,
    preferences::{self, Preference},
};
use leptos::prelude::*;

use crate::{
    controls::{Checkbox, WordSelect},
    store::use_store,
};

#[component]
pub fn Settings() -> impl IntoView {
    let store = use_store();
    let settings = store.settings;
    let prefer = move |preference| store.send(Command::Prefer(preference));
    let switch = move |label, is_on: fn(preferences::Settings) -> bool, preference: fn(bool) -> Preference| {
        view! {
            <Checkbox
                label=store.sheet_text(label)
                checked=Signal::derive(move || is_on(settings.get()))
                on_toggle=move |on| prefer(preference(on))
            />
        }
    };
    view! {
        <div class="settings">
            {switch(|t| t.sound, |settings| settings.sound, Preference::Sound)}
            {switch(|t| t.turn_board, |settings| settings.turned, Preference::Turned)}
            {switch(|t| t.show_names, |settings| settings.names, Preference::Names)}
            <WordSelect
                label=store.sheet_text(|t| t.look)
                name=|texts, look| (texts.look_name)(look)
                chosen=move || settings.get().set.look
                on_choose=move |look| prefer(Preference::Look(look))
            />
            <WordSelect
                label=store.sheet_text(|t| t.symbols)
                name=|texts, symbols| (texts.symbols_name)(symbols)
                chosen=move || settings.get().set.symbols
                on_choose=move |symbols| prefer(Preference::Symbols(symbols))
            />
            <WordSelect
                label=store.sheet_text(|t| t.theme)
                name=|texts, theme| (texts.theme_name)(theme)
                chosen=move || settings.get().theme
                on_choose=move |theme| prefer(Preference::Theme(theme))
            />
            <WordSelect
                label=store.sheet_text(|t| t.language)
                name=|_, lang| halma_text::texts(lang).language_name
                chosen=move || settings.get().lang
                on_choose=move |lang| prefer(Preference::Lang(lang))
            />
        </div>
    }
}
