//! Fetches the views that the first move does not need.
//!
//! The build moves all that is reached only through [`views`] into `later.wasm`, and `web/js/board.js` loads that.

use leptos::{prelude::*, task::spawn_local};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    panel::{Moves, ReviewProgress},
    sheets,
    store::{Download, LaterViews},
};

#[wasm_split(later, fallible)]
fn views() -> Result<LaterViews, SplitLoaderError> {
    Ok(LaterViews {
        sheet: sheets::contents,
        moves: || view! { <Moves /> }.into_any(),
        review_progress: || view! { <ReviewProgress /> }.into_any(),
    })
}

/// Makes a download whenever one is asked for.
pub fn fetch_when_asked(download: RwSignal<Download>) {
    Effect::new(move || {
        if matches!(download.get(), Download::Loading) {
            spawn_local(async move {
                // The board may have been removed meanwhile.
                download.try_set(views().await.map_or(Download::Failed, Download::Ready));
            });
        }
    });
}
