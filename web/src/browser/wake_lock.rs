//! Keeps the screen on, so that it does not go dark over a running clock.

use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

// web-sys has these only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// A lock that has been asked for. Dropping it releases the lock, even if that is granted only later.
struct Lock(Promise);

impl Lock {
    fn request() -> Option<Lock> {
        let promise = request("screen").ok()?;
        // A refusal, as in a frame or on a low battery, needs no word.
        let answer = JsFuture::from(promise.clone());
        spawn_local(async { _ = answer.await });
        Some(Lock(promise))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let answer = JsFuture::from(self.0.clone());
        spawn_local(async {
            if let Ok(sentinel) = answer.await {
                sentinel.unchecked_into::<Sentinel>().release();
            }
        });
    }
}

pub fn hold_while(is_wanted: Memo<bool>) {
    // The effect keeps the lock, and drops it when it runs again or the board goes.
    Effect::new(move |_: Option<Option<Lock>>| is_wanted.get().then(Lock::request).flatten());
}
