use halma_session::Word;
use halma_text::Phrase;
use leptos::prelude::*;

use crate::store::use_store;

/// One entry of a [`Select`].
#[derive(Clone, PartialEq, Eq)]
pub struct Choice {
    pub value: String,
    pub name: String,
}

/// A list to choose from, with its label before it.
#[component]
pub fn Select(
    label: Signal<String>,
    choices: Signal<Vec<Choice>>,
    chosen: Signal<String>,
    #[prop(into)] on_choose: Callback<String>,
) -> impl IntoView {
    let option = move |Choice { value, name }| {
        view! {
            <option value=value.clone() prop:selected=move || chosen.get() == value>
                {name}
            </option>
        }
    };
    view! {
        <label class="line">
            <span>{label}</span>
            <select on:change:target=move |event| {
                on_choose.run(event.target().value())
            }>{move || choices.get().into_iter().map(option).collect_view()}</select>
        </label>
    }
}

/// A [`Select`] of all the values of a type.
#[component]
pub fn WordSelect<T: Word + Send + Sync>(
    label: Signal<String>,
    name: fn(T) -> Phrase,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    let store = use_store();
    let choice = move |&value: &T| Choice {
        value: value.word().into(),
        name: store.words(&name(value)),
    };
    let choose = move |word: String| {
        if let Some(value) = T::parse(&word) {
            on_choose(value);
        }
    };
    view! {
        <Select
            label
            choices=Signal::derive(move || T::ALL.iter().map(choice).collect())
            chosen=Signal::derive(move || chosen().word().to_owned())
            on_choose=choose
        />
    }
}

#[component]
pub fn Checkbox(
    label: Signal<String>,
    checked: Signal<bool>,
    #[prop(into)] on_toggle: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="check">
            <input
                type="checkbox"
                prop:checked=move || checked.get()
                on:change:target=move |event| on_toggle.run(event.target().checked())
            />
            {label}
        </label>
    }
}
