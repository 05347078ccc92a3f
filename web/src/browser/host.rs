//! The element and the page round it, as the loader presents them.

use halma_session::{Attribute, Options, preferences::Lang};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, Element, HtmlElement, Url};

use super::clock;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    fn element(this: &Host) -> Element;
    /// The box in the shadow root that the app fills.
    #[wasm_bindgen(method, getter)]
    pub fn frame(this: &Host) -> HtmlElement;
    /// Tells this element from the others on its page.
    #[wasm_bindgen(method, getter)]
    pub fn place(this: &Host) -> String;
    /// The loader's own address.
    #[wasm_bindgen(method, getter)]
    fn base(this: &Host) -> String;
    /// Aborted once this board has been removed or has crashed.
    #[wasm_bindgen(method, getter)]
    pub fn signal(this: &Host) -> AbortSignal;
    #[wasm_bindgen(method)]
    fn lang(this: &Host) -> String;
    /// `buy-url`, unless it is missing or refused.
    #[wasm_bindgen(method, js_name = buyUrl)]
    fn buy_url(this: &Host) -> Option<String>;
    /// The bytes of the list of puzzles.
    #[wasm_bindgen(method)]
    pub fn puzzles(this: &Host) -> Promise;
    /// Sets the computer to work on a request.
    #[wasm_bindgen(method)]
    pub fn ask(this: &Host, id: u32, request: Vec<u8>, in_worker: bool);
    #[wasm_bindgen(method)]
    pub fn hurry(this: &Host);
    #[wasm_bindgen(method, js_name = stopThinking)]
    pub fn stop_thinking(this: &Host);
    /// Returns `false` if a listener has cancelled the event. A `halma-error` goes to the console too.
    #[wasm_bindgen(method)]
    pub fn emit(this: &Host, name: &str, detail: &JsValue) -> bool;
    /// Keeps a snapshot of the game outside the wasm, where it outlasts a removal or a crash.
    #[wasm_bindgen(method)]
    pub fn keep(this: &Host, snapshot: &str);
}

/// The buy button, as the attributes ask for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shop {
    pub url: String,
    pub label: Option<String>,
}

impl Host {
    pub fn attribute(&self, attribute: Attribute) -> Option<String> {
        self.element().get_attribute(attribute.name()).filter(|value| !value.is_empty())
    }

    pub fn options(&self) -> Options {
        let inherited = Lang::from_tag(&self.lang()).unwrap_or_default();
        Options::read(&|attribute| self.attribute(attribute), inherited, clock::zone())
    }

    pub fn shop(&self) -> Option<Shop> {
        Some(Shop { url: self.buy_url()?, label: self.attribute(Attribute::BuyLabel) })
    }

    /// The address of a file beside the loader.
    pub fn beside(&self, name: &str) -> String {
        Url::new_with_base(name, &self.base()).map(|url| url.href()).unwrap_or_default()
    }

    /// The page that a link opens, without a fragment.
    pub fn share_url(&self) -> String {
        let page = self.element().base_uri().ok().flatten().unwrap_or_default();
        let own = self.attribute(Attribute::ShareUrl).and_then(|url| Url::new_with_base(&url, &page).ok());
        let url = own.map(|url| url.href()).filter(|url| url.starts_with("http"));
        url.unwrap_or_else(|| self.beside("index.html")).split('#').next().unwrap_or_default().into()
    }
}
