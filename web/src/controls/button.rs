use leptos::prelude::*;

use super::icon::{Glyph, Icon};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Outlined,
    Primary,
    /// Shows its icon alone.
    IconOnly,
    /// A line of a list or a menu.
    Row,
}

/// Every button. One that is not enabled has `aria-disabled`, which unlike `disabled` lets it keep the focus.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] kind: Kind,
    #[prop(into, optional)] icon: Option<Signal<Icon>>,
    /// A second, smaller line.
    #[prop(optional)]
    detail: Option<Signal<String>>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    /// For a button that opens and closes something.
    #[prop(into, optional)]
    expanded: Option<Signal<bool>>,
    /// Whether it is meant to be pressed several times in a row, so that a quick second tap counts.
    #[prop(optional)]
    repeats: bool,
    /// A name by which styles can find it: a part beside `button`.
    #[prop(optional)]
    part: &'static str,
) -> impl IntoView {
    let class = match kind {
        Kind::Outlined => "outlined",
        Kind::Primary => "primary",
        Kind::IconOnly => "icon-only",
        Kind::Row => "row",
    };
    view! {
        <button
            type="button"
            class=class
            part=format!("button {part}").trim_end().to_owned()
            title=move || (kind == Kind::IconOnly).then(|| label.get())
            aria-disabled=move || (!enabled.get()).then_some("true")
            aria-expanded=move || {
                expanded.map(|expanded| if expanded.get() { "true" } else { "false" })
            }
            data-repeats=repeats
            on:click=move |_| {
                if enabled.get_untracked() {
                    on_press.run(());
                }
            }
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span class="label">
                {label}{detail.map(|detail| view! { <small>" "{detail}</small> })}
            </span>
        </button>
    }
}
