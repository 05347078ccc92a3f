//! The language on the screen. It follows the player's choice, once that language's catalogue has come.

use halma_session::{Word, preferences::Lang};
use halma_text::Catalogue;
use leptos::prelude::*;

use crate::browser::host::Host;

#[derive(Clone, Copy)]
pub struct Language {
    pub(super) catalogue: RwSignal<Catalogue>,
    /// The chosen language, if its catalogue did not load.
    pub failed: RwSignal<Option<Lang>>,
}

impl Language {
    /// Begins with the first of the `wanted` languages that is here, or else with any that is.
    pub(super) fn new(host: &Host, wanted: [Lang; 2]) -> Language {
        let arrived =
            |&lang: &Lang| Some(Catalogue::new(lang, host.arrived_catalogue(lang.word())?));
        let catalogue = wanted
            .iter()
            .chain(Lang::ALL)
            .find_map(arrived)
            .expect("the loader waits for a catalogue");
        Language {
            catalogue: RwSignal::new(catalogue),
            failed: RwSignal::new(None),
        }
    }
}
