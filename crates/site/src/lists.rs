//! The files that only the build can list, as the JavaScript that `web/js/lists.d.ts` describes.

use std::collections::BTreeMap;

use halma_session::{Word, preferences::Lang};

use crate::{texts, weights};

pub struct Lists {
    /// The files of each split of the wasm.
    pub splits: BTreeMap<String, Vec<String>>,
    /// The names of the computer's weights.
    pub weights: Vec<String>,
}

impl Lists {
    /// With each file's address, written so that a bundler finds and copies the file.
    pub fn addresses(&self) -> String {
        self.module(|file| format!("new URL('./assets/{file}', import.meta.url).href"))
    }

    /// With each file's name.
    pub fn names(&self) -> String {
        self.module(|file| format!("'{file}'"))
    }

    fn module(&self, refer: fn(&str) -> String) -> String {
        let mut code = String::from("export const SPLITS = {");
        for (name, files) in &self.splits {
            code += &format!(
                "'{name}': [{}],",
                files
                    .iter()
                    .map(|file| refer(file))
                    .collect::<Vec<_>>()
                    .join(", ")
            );
        }
        code += "}; export const WEIGHTS = {";
        for name in &self.weights {
            code += &format!("'{name}': {},", refer(&weights::file_name(name)));
        }
        code += "}; export const CATALOGUES = {";
        for &lang in Lang::ALL {
            code += &format!("'{}': {},", lang.word(), refer(&texts::file_name(lang)));
        }
        code + "};"
    }
}
