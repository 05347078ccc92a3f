use halma_text::form;
use leptos::prelude::*;

use super::button::Button;
use crate::store::use_store;

/// Says that the chosen language did not load, if it did not, and offers to try again.
#[component]
pub fn LanguageFailure(
    /// Among the messages, whether its page is the one that shows.
    #[prop(into, default = true.into())]
    is_turned_to: Signal<bool>,
) -> impl IntoView {
    let store = use_store();
    let failed = store.language.failed;
    let note = move |lang| {
        view! {
            <div class="note warning" data-turned-to=move || is_turned_to.get()>
                <p class="words" role="alert">
                    {store.phrase(form::language_not_loaded(lang))}
                </p>
                <div class="actions">
                    <Button
                        label=store.text("retry")
                        on_press=move || store.keeping_focus(|| store.fetch_language())
                    />
                    <Button
                        label=store.text("action-dismiss")
                        on_press=move || store.keeping_focus(|| failed.set(None))
                    />
                </div>
            </div>
        }
    };
    move || failed.get().map(note)
}
