//! Minifies styles with Lightning CSS, into syntax that the browsers in `package.json` read.

use anyhow::{Error, Result, anyhow};
use lightningcss::{
    stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet},
    targets::{Browsers, Targets},
};

/// Minifies a style sheet. Fallback declarations stay, and prefixes are added where a browser needs them.
pub fn style(source: &str) -> Result<String> {
    let targets = Targets::from(Browsers::load_browserslist()?);
    let mut sheet = StyleSheet::parse(source, ParserOptions::default())
        .map_err(|error| anyhow!("cannot parse a style sheet: {error}"))?;
    sheet
        .minify(MinifyOptions {
            targets,
            ..MinifyOptions::default()
        })
        .map_err(Error::msg)?;
    Ok(sheet
        .to_css(PrinterOptions {
            minify: true,
            targets,
            ..PrinterOptions::default()
        })?
        .code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn broken_source_is_an_error() {
        assert!(style("a { top: 0 } } b { top: 0 }").is_err());
    }

    #[test]
    fn a_style_keeps_its_fallbacks_and_gains_the_prefixes_that_it_needs() {
        assert_eq!(
            style("a { height: 100vh; height: 100svh; }").unwrap(),
            "a{height:100vh;height:100svh}"
        );
        assert_eq!(
            style("a { user-select: none; }").unwrap(),
            "a{-webkit-user-select:none;user-select:none}"
        );
    }

    #[test]
    fn a_style_keeps_parts_custom_properties_and_container_units() {
        let source =
            "/* a */\n.a :is(b, c)::part(d) {\n  --gap: 2cqw;\n  top: min(var(--gap), 3cqh);\n}\n";
        assert_eq!(
            style(source).unwrap(),
            ".a :is(b,c)::part(d){--gap:2cqw;top:min(var(--gap), 3cqh)}"
        );
    }

    #[test]
    fn a_media_query_keeps_min_max_and_its_fraction() {
        let source = "@media (min-width:9px) and (max-aspect-ratio:21/20){a{top:0}}";
        assert_eq!(style(source).unwrap(), source);
    }
}
