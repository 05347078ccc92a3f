//! One rule on the new-game form, with a line that explains its value.

use halma_core::{Allowed, Setting};
use halma_session::Draft;
use halma_text::rules;
use leptos::prelude::*;

use crate::{
    controls::{Checkbox, Choice, Select},
    store::use_store,
};

#[component]
pub fn RuleField(setting: Setting, draft: RwSignal<Draft>) -> impl IntoView {
    let store = use_store();
    let label = store.phrase(rules::name(setting));
    let control = match setting.allowed() {
        Allowed::Words(words) => view! { <WordRule setting draft label words /> }.into_any(),
        Allowed::Numbers(..) => view! { <NumberRule setting draft label /> }.into_any(),
    };
    view! {
        <div class="rule" hidden=move || !draft.read().offers(setting)>
            {control}
            <small>{move || store.words(&rules::meaning(setting, &draft.read().rules()))}</small>
        </div>
    }
}

#[component]
fn WordRule(
    setting: Setting,
    draft: RwSignal<Draft>,
    label: Signal<String>,
    words: &'static [&'static str],
) -> impl IntoView {
    let store = use_store();
    let choice = move |&word: &&str| Choice {
        value: word.into(),
        name: store.words(&rules::choice(setting, word)),
    };
    view! {
        <Select
            label
            choices=Signal::derive(move || words.iter().map(choice).collect())
            chosen=Signal::derive(move || draft.read().get(setting).to_owned())
            on_choose=move |word: String| draft.write().set(setting, &word)
        />
    }
}

/// A switch, and a field for the number that it switches on.
#[component]
fn NumberRule(setting: Setting, draft: RwSignal<Draft>, label: Signal<String>) -> impl IntoView {
    let store = use_store();
    let first = draft.read_untracked().get(setting).to_owned();
    let is_on = RwSignal::new(first != "0");
    let number = StoredValue::new(if first == "0" {
        Draft::proposal(setting).to_string()
    } else {
        first
    });
    let update = move || {
        draft.write().set(
            setting,
            &if is_on.get_untracked() {
                number.get_value()
            } else {
                "0".into()
            },
        )
    };
    view! {
        <div class="line">
            <Checkbox
                label
                checked=is_on.into()
                on_toggle=move |on| {
                    is_on.set(on);
                    update();
                }
            />
            <span class="amount">
                <input
                    inputmode="numeric"
                    autocomplete="off"
                    value=number.get_value()
                    disabled=move || !is_on.get()
                    aria-label=store.phrase(rules::name_and_unit(setting))
                    on:input:target=move |event| {
                        number.set_value(event.target().value());
                        update();
                    }
                />
                <small aria-hidden="true">{store.phrase(rules::unit(setting))}</small>
            </span>
        </div>
    }
}
