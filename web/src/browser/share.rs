//! Handing a link over: by the share sheet on a phone, else by the clipboard.

use js_sys::{Error, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::sight;

// web-sys's own binding would throw where a browser cannot share.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handed {
    Shared,
    /// The share sheet was closed with nothing chosen.
    Dismissed,
    Copied,
    NotAtAll,
}

async fn share(title: &str, url: &str) -> Result<JsValue, JsValue> {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(url);
    JsFuture::from(open_share_sheet(&data)?).await
}

pub async fn hand_over(title: &str, url: &str) -> Handed {
    if sight::is_touch_screen() {
        match share(title, url).await {
            Ok(_) => return Handed::Shared,
            Err(error) if error.unchecked_ref::<Error>().name() == "AbortError" => {
                return Handed::Dismissed;
            }
            Err(_) => {}
        }
    }
    let clipboard = window().navigator().clipboard();
    let is_copied =
        !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(url)).await.is_ok();
    if is_copied {
        Handed::Copied
    } else {
        Handed::NotAtAll
    }
}
