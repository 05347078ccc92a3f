//! What the commands read from their users.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use halma_core::{
    Record,
    record::{self, Fault, NotFound},
};

/// At most `limit` bytes and one more, so that a huge input is refused without being read. `-` is standard input.
fn bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The text of a file, in any encoding that a record may have.
pub fn text(path: &Path) -> Result<String> {
    let bytes = bytes(path, record::MAX_MESSAGE)?;
    // The input was cut off here, perhaps in the middle of a character, so it must not be decoded.
    ensure!(bytes.len() <= record::MAX_MESSAGE, Fault::TooLarge);
    Ok(record::decode(&bytes)?)
}

/// The game in a file.
pub fn record(path: &Path) -> Result<Record> {
    let text = text(path)?;
    let record = find(&text)?;
    if text.trim().is_empty() {
        warn("the file is empty, so this is a new game with the default rules");
    }
    Ok(record)
}

/// The game in a record, a link or a message. Warnings go to standard error, also where they may explain a refusal.
pub fn find(text: &str) -> Result<Record, NotFound> {
    let found = record::find(text);
    match &found {
        Ok(reading) => reading.warnings.iter().for_each(warn),
        Err(NotFound::Record(error)) => error.warnings.iter().for_each(warn),
        Err(NotFound::Link(_)) => {}
    }
    found.map(|reading| reading.record)
}

fn warn(warning: impl Display) {
    // A closed standard error is no reason to stop.
    let _ = writeln!(io::stderr(), "halma: warning: {warning}");
}
