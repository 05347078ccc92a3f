//! The folder being written, and the hashed names of its assets.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::Shell;

use crate::{compressed, hash::hash};

pub struct Folder<'a> {
    sh: &'a Shell,
    path: PathBuf,
    /// Each asset's plain name and its name with the hash.
    assets: Vec<(String, String)>,
    /// Each page's name and the hash of its content.
    pages: Vec<(String, String)>,
}

impl Folder<'_> {
    pub fn new(sh: &Shell, path: PathBuf) -> Folder<'_> {
        Folder {
            sh,
            path,
            assets: Vec::new(),
            pages: Vec::new(),
        }
    }

    /// Removes a file that Trunk wrote.
    pub fn remove(&self, name: &str) -> Result<()> {
        Ok(self.sh.remove_path(self.path.join(name))?)
    }

    /// Writes `assets/NAME-HASH.EXTENSION`, and its Brotli copy.
    pub fn asset(&mut self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let hashed = name.replacen('.', &format!("-{}.", hash(content.as_ref())), 1);
        if let Some(copy) = compressed::copy(self.sh, content.as_ref())? {
            self.sh
                .write_file(self.path.join(format!("assets/{hashed}.br")), copy)?;
        }
        self.sh
            .write_file(self.path.join("assets").join(&hashed), content)?;
        self.assets.push((name.into(), hashed));
        Ok(())
    }

    /// `text` with the hash put into the name of every asset in it, and `query` after that.
    pub fn linked(&self, text: &str, query: &str) -> String {
        let link = |text: String, (name, hashed): &(String, String)| {
            text.replace(
                &format!("assets/{name}"),
                &format!("assets/{hashed}{query}"),
            )
        };
        self.assets.iter().fold(text.into(), link)
    }

    /// Vite would turn a small file into a `data:` address, which a Content-Security-Policy refuses.
    pub fn linked_for_bundlers(&self, script: &str) -> String {
        self.linked(script, "?no-inline")
    }

    /// Writes a file that keeps its name.
    pub fn page(&mut self, name: &str, text: &str) -> Result<()> {
        let text = self.linked(text, "");
        self.pages.push((name.into(), hash(text.as_bytes())));
        Ok(self.sh.write_file(self.path.join(name), text)?)
    }

    pub fn copy(&self, file: &Path, subfolder: &str) -> Result<()> {
        Ok(self
            .sh
            .copy_file(file, self.sh.create_dir(self.path.join(subfolder))?)?)
    }

    /// For the service worker: the files written so far, and a version that differs whenever any of them does.
    pub fn contents(&self) -> [(&'static str, String); 2] {
        let assets = self
            .assets
            .iter()
            .map(|(_, hashed)| format!("assets/{hashed}"));
        let files = self
            .pages
            .iter()
            .map(|(name, _)| name.clone())
            .chain(assets)
            .collect::<Vec<_>>()
            .join(" ");
        [
            (
                "version",
                hash(format!("{:?}{files}", self.pages).as_bytes()),
            ),
            ("files", files),
        ]
    }
}
