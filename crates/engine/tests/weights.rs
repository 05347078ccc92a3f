//! Every weights file has a line in the manifest that says how it was made.

use std::{fs, path::Path};

use halma_core::random::mix;

#[test]
fn the_manifest_describes_the_files_that_ship() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("weights");
    let manifest = fs::read_to_string(folder.join("MANIFEST.md")).unwrap();
    let mut files = 0;
    for entry in fs::read_dir(folder)
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.file_name() != "MANIFEST.md")
    {
        let hash = fs::read(entry.path())
            .unwrap()
            .into_iter()
            .fold(0, |hash, byte| mix(hash ^ u64::from(byte)));
        let line = format!(
            "| `{}` | `{:08x}` |",
            entry.file_name().display(),
            hash >> 32
        );
        assert!(manifest.contains(&line), "no line begins {line}");
        files += 1;
    }
    assert_eq!(files, manifest.matches(".bin` | `").count());
}
