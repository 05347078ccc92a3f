//! Records and pictures out to files, and files in.

use gloo_timers::callback::Timeout;
use halma_art::Diagram;
use halma_core::{
    Record,
    record::{self, RecordError},
};
use halma_session::{
    Seats,
    library::{file_name, file_text},
};
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlAnchorElement, HtmlCanvasElement,
    HtmlImageElement, Url,
};

/// Milliseconds by which any browser has begun a download.
const DOWNLOAD_BEGUN: u32 = 30_000;

fn address_of(text: &str, media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let spent = url.clone();
    Timeout::new(DOWNLOAD_BEGUN, move || _ = Url::revoke_object_url(&spent)).forget();
    Ok(url)
}

/// The link is never put in the page, so a shop's own click handlers do not see it.
fn download(url: &str, name: &str) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(url);
    link.set_download(name);
    link.click();
    Ok(())
}

pub fn save_text(text: &str, name: &str) {
    _ = address_of(text, "application/octet-stream").and_then(|url| download(&url, name));
}

pub fn save_record(record: &Record, seats: Seats) {
    save_text(
        &file_text(record, seats),
        &format!("{}.halma", file_name(record)),
    );
}

/// As a PNG; or as the SVG itself, where the page's policy lets no such image load.
pub async fn save_picture(svg: String, name: String) {
    let Ok(url) = address_of(&svg, "image/svg+xml") else {
        return;
    };
    _ = match to_png(&url).await {
        Ok(png) => download(&png, &format!("{name}.png")),
        Err(_) => download(&url, &format!("{name}.svg")),
    };
}

async fn to_png(url: &str) -> Result<String, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(url);
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let (width, height) = Diagram::PICTURE;
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    canvas.to_data_url()
}

/// The tables of encodings are large, so the build puts this into a file of its own, which is fetched at the first call.
#[wasm_split(decode, fallible)]
fn decode(bytes: Vec<u8>) -> Result<Result<String, RecordError>, SplitLoaderError> {
    Ok(record::decode(&bytes))
}

/// The text of a file, or why it has none. The outer error is that the code which reads it did not load.
pub async fn read(file: File) -> Result<Result<String, RecordError>, SplitLoaderError> {
    decode(bytes_of(file).await.unwrap_or_default()).await
}

/// No more than a browser's whole storage could fill, so that a film dropped by mistake is refused at once.
async fn bytes_of(file: File) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, 16 << 20).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}
