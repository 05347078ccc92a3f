use leptos::prelude::*;

/// A form's values, which outlast its sheet. Back or Escape may be pressed by accident, and must not lose them.
pub struct Unsent<T> {
    /// What the form opened with, and what it holds now.
    values: StoredValue<Option<(T, T)>>,
}

impl<T> Clone for Unsent<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Unsent<T> {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Unsent<T> {
    pub(super) fn new() -> Self {
        Unsent {
            values: StoredValue::new(None),
        }
    }

    /// The values for a form that would open with `fresh`: as they were left, unless it opened with others then.
    pub fn open(self, fresh: T) -> RwSignal<T> {
        let left = self
            .values
            .get_value()
            .filter(|(opened_with, _)| *opened_with == fresh);
        let values = RwSignal::new(left.map_or_else(|| fresh.clone(), |(_, left)| left));
        Effect::watch(
            move || values.get(),
            move |now, _, _| self.values.set_value(Some((fresh.clone(), now.clone()))),
            false,
        );
        values
    }

    /// The form has been sent or cancelled.
    pub fn discard(self) {
        self.values.set_value(None);
    }
}
