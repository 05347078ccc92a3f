//! A static server on loopback, for `cargo xtask play` and `cargo xtask example`.

use std::{fs, path::Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    let listen = |port| Server::http(("127.0.0.1", port));
    let server = listen(port)
        .or_else(|_| listen(0))
        .map_err(|error| anyhow!("cannot listen on loopback: {error}"))?;
    println!(
        "\nPlay at http://{}/\nPress Ctrl-C to stop.",
        server.server_addr()
    );
    for request in server.incoming_requests() {
        let file = file_name(request.url())
            .and_then(|name| Some((fs::read(folder.join(&name)).ok()?, name)));
        let response = match file {
            Some((bytes, name)) => Response::from_data(bytes).with_header(content_type(&name)),
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that has gone away is no reason to stop.
        request.respond(response).ok();
    }
    Ok(())
}

/// The file that an address asks for, unless it leads out of the folder.
fn file_name(url: &str) -> Option<String> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let name = if path.is_empty() || path.ends_with('/') {
        format!("{path}index.html")
    } else {
        path.to_owned()
    };
    name.split('/')
        .all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']))
        .then_some(name)
}

fn content_type(name: &str) -> Header {
    let value = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("json" | "webmanifest") => "application/json",
        _ => "text/plain; charset=utf-8",
    };
    Header::from_bytes("Content-Type", value).expect("the header is ASCII")
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn an_address_names_a_file_inside_the_folder_or_none() {
        assert_eq!(file_name("/?layout=2x10").as_deref(), Some("index.html"));
        assert_eq!(
            file_name("/assets/app.wasm").as_deref(),
            Some("assets/app.wasm")
        );
        assert_eq!(file_name("/../Cargo.toml"), None);
        assert_eq!(file_name("//Cargo.toml"), None);
    }
}
