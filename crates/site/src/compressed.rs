//! Brotli copies of the assets, for a server that sends them in the files' place.
//!
//! Only files with a hash in their names get one. A copy of any other could outlive a change to its original.

use anyhow::Result;
use brotli::{BrotliCompress, enc::BrotliEncoderParams};
use xshell::Shell;

use crate::{hash::hash, wasm::target_folder};

/// The content compressed, unless that saves less than a tenth. A result is kept, since the best quality is slow.
pub fn copy(sh: &Shell, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let kept = target_folder(sh).join("brotli").join(hash(content));
    if !sh.path_exists(&kept) {
        let mut compressed = Vec::new();
        BrotliCompress(
            &mut &*content,
            &mut compressed,
            &BrotliEncoderParams::default(),
        )?;
        sh.write_file(&kept, compressed)?;
    }
    Ok(Some(sh.read_binary_file(kept)?).filter(|copy| copy.len() * 10 <= content.len() * 9))
}
