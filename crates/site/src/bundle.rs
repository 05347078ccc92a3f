//! Joins a script and the modules that it imports into one file, with Rolldown, in syntax that the browsers
//! in `package.json` read.

use std::path::Path;

use anyhow::{Result, ensure};
use rolldown::{
    AttachDebugInfo, Bundler, BundlerOptions, BundlerTransformOptions, CommentsOptions, Either,
    ExperimentalOptions, OutputFormat, StrictMode, TsConfig,
};

/// A module that imports nothing. Its exports keep their names.
pub fn module(entry: &Path) -> Result<String> {
    bundle(entry, minified())
}

/// A module for another bundler to read. It is not minified, since that would drop the hints in its comments.
pub fn for_bundlers(entry: &Path) -> Result<String> {
    let options = BundlerOptions {
        // Even the default, which only removes dead code, inlines constants into a shape that webpack's minifier breaks.
        minify: Some(false.into()),
        comments: Some(CommentsOptions {
            legal: false,
            annotation: true,
            jsdoc: false,
        }),
        experimental: Some(ExperimentalOptions {
            attach_debug_info: Some(AttachDebugInfo::None),
            ..Default::default()
        }),
        ..BundlerOptions::default()
    };
    bundle(entry, options)
}

/// A classic script that leaves no global. It is ASCII, since it is read in the encoding of whatever page loads it.
pub fn classic(entry: &Path) -> Result<String> {
    let ascii = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    Ok(bundle(entry, self_contained())?
        .encode_utf16()
        .map(ascii)
        .collect())
}

/// A function that runs the module anew at each call, and returns its exports.
pub fn function(entry: &Path) -> Result<String> {
    let code = bundle(
        entry,
        BundlerOptions {
            name: Some("exported".into()),
            ..self_contained()
        },
    )?;
    Ok(format!("() => {{ {code}\nreturn exported; }}"))
}

fn minified() -> BundlerOptions {
    BundlerOptions {
        minify: Some(true.into()),
        ..BundlerOptions::default()
    }
}

fn self_contained() -> BundlerOptions {
    BundlerOptions {
        format: Some(OutputFormat::Iife),
        strict: Some(StrictMode::Always),
        ..minified()
    }
}

/// As Rolldown names them: `chrome105`, `ios16.0`.
fn targets() -> Result<Vec<String>> {
    let browsers = browserslist::execute(&browserslist::Opts::default())?;
    Ok(browsers
        .iter()
        .map(|browser| browser.name().replace("ios_saf", "ios") + browser.version())
        .collect())
}

fn bundle(entry: &Path, options: BundlerOptions) -> Result<String> {
    let mut bundler = Bundler::new(BundlerOptions {
        input: Some(vec![entry.display().to_string().into()]),
        transform: Some(BundlerTransformOptions {
            target: Some(Either::Right(targets()?)),
            ..Default::default()
        }),
        tsconfig: Some(TsConfig::Auto(false)),
        ..options
    })?;
    let output = tokio::runtime::Runtime::new()?.block_on(bundler.generate())?;
    ensure!(
        output.warnings.is_empty(),
        "{}: {:?}",
        entry.display(),
        output.warnings
    );
    ensure!(
        output.assets.len() == 1,
        "{} does not make one file",
        entry.display()
    );
    Ok(str::from_utf8(output.assets[0].content_as_bytes())?.into())
}

#[cfg(test)]
mod tests {
    use xshell::Shell;

    use super::*;

    fn bundled(by: fn(&Path) -> Result<String>, source: &str) -> Result<String> {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        let entry = folder.path().join("entry.js");
        sh.write_file(&entry, source)?;
        by(&entry)
    }

    #[test]
    fn a_module_for_bundlers_keeps_what_they_look_for() {
        let source = "export const file = new URL('./assets/x', import.meta.url);
            const load = (url) => import(/* @vite-ignore */ /* webpackIgnore: true */ url);
            export const start = () => load(file.href);";
        let code = bundled(for_bundlers, source).unwrap();
        for kept in [
            r#"new URL("./assets/x", import.meta.url)"#,
            "/* @vite-ignore */",
            "/* webpackIgnore: true */",
        ] {
            assert!(code.contains(kept), "{kept} is not in {code}");
        }
    }

    #[test]
    fn syntax_that_an_oldest_browser_lacks_is_lowered() {
        // Safari has static blocks from 16.4.
        let code = bundled(module, "export class A { static { alert(this); } }").unwrap();
        assert!(
            code.contains("alert(") && !code.contains("static{"),
            "{code}"
        );
    }

    #[test]
    fn a_classic_script_is_strict_and_ascii() {
        let code = bundled(classic, "alert('Ход');").unwrap();
        assert!(
            code.contains("use strict") && code.contains(r"\u0425\u043e\u0434"),
            "{code}"
        );
    }

    #[test]
    fn what_would_not_work_in_a_browser_is_an_error() {
        for source in [
            "const = 1;",
            "import './missing.js';",
            "import 'package';",
            "alert(import.meta.env);",
        ] {
            assert!(bundled(classic, source).is_err(), "{source}");
        }
    }
}
