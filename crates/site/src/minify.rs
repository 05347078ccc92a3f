//! Minifies scripts with oxc and styles with Lightning CSS, into syntax that the oldest supported browsers read.
//!
//! Fill in placeholders first: a minifier may change a string's quotes or join it to another.

mod oldest;
mod queries;

use anyhow::{Error, Result, anyhow, bail};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use oxc::{
    allocator::Allocator,
    codegen::{Codegen, CodegenOptions, CommentOptions},
    minifier::{CompressOptions, MangleOptions, Minifier, MinifierOptions},
    parser::Parser,
    span::SourceType,
};

/// Minifies an ES module. Its exports keep their names, and comments that are hints to bundlers stay.
pub fn script(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    if let Some(error) = parsed.errors.first() {
        bail!("cannot parse a script: {:?}", error.clone().with_source_code(source.to_owned()));
    }
    let options = MinifierOptions {
        mangle: Some(MangleOptions { top_level: true, ..MangleOptions::default() }),
        compress: Some(CompressOptions { target: oldest::for_scripts()?, ..CompressOptions::smallest() }),
    };
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let comments = CommentOptions { annotation: true, ..CommentOptions::disabled() };
    let printer = Codegen::new()
        .with_options(CodegenOptions { comments, ..CodegenOptions::minify() })
        .with_scoping(minified.scoping)
        .with_private_member_mappings(minified.class_private_mappings);
    Ok(printer.build(&parsed.program).code)
}

/// Minifies a style sheet. Fallback declarations stay, and prefixes are added where a browser needs them.
pub fn style(source: &str) -> Result<String> {
    let targets = oldest::for_styles()?;
    let mut sheet = StyleSheet::parse(source, ParserOptions::default())
        .map_err(|error| anyhow!("cannot parse a style sheet: {error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() }).map_err(Error::msg)?;
    queries::keep_old_syntax(&mut sheet.rules)?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_loses_its_comments_and_inner_names_but_not_its_exports() {
        let source = "// about\nlet total = 0;\n/** Adds. */\nexport function add(amount) { return total += amount; }";
        assert_eq!(script(source).unwrap(), "let e=0;export function add(t){return e+=t}");
    }

    #[test]
    fn a_script_keeps_what_bundlers_look_for() {
        let source = "export const file = new URL('./assets/x', import.meta.url);
            const load = (url) => import(/* @vite-ignore */ /* webpackIgnore: true */ window.again ? `${url}#1` : url);
            export const start = () => load(file.href);";
        let minified = script(source).unwrap();
        for kept in ["new URL(`./assets/x`,import.meta.url)", "/* @vite-ignore */", "/* webpackIgnore: true */"] {
            assert!(minified.contains(kept), "{kept} is not in {minified}");
        }
    }

    #[test]
    fn broken_source_is_an_error() {
        assert!(script("const = 1;").is_err());
        assert!(style("a { top: 0 } } b { top: 0 }").is_err());
    }

    #[test]
    fn a_style_keeps_its_fallbacks_and_gains_the_prefixes_that_it_needs() {
        assert_eq!(style("a { height: 100vh; height: 100svh; }").unwrap(), "a{height:100vh;height:100svh}");
        assert_eq!(style("a { user-select: none; }").unwrap(), "a{-webkit-user-select:none;user-select:none}");
    }

    #[test]
    fn a_style_keeps_parts_custom_properties_and_container_units() {
        let source = "/* a */\n.a :is(b, c)::part(d) {\n  --gap: 2cqw;\n  top: min(var(--gap), 3cqh);\n}\n";
        assert_eq!(style(source).unwrap(), ".a :is(b,c)::part(d){--gap:2cqw;top:min(var(--gap), 3cqh)}");
    }

    #[test]
    fn queries_keep_min_max_and_fractions() {
        let source = "@media (min-width:9px){@container (max-width:440px) or ((min-aspect-ratio:21/20) and \
                      (not (min-height:5px))){a{top:0}}}";
        assert_eq!(style(source).unwrap(), source);
        for rule in ["@media", "@container"] {
            let minified = style(&format!("{rule} (min-aspect-ratio: 2/1) {{ a {{ top: 0 }} }}")).unwrap();
            assert_eq!(minified, format!("{rule} (min-aspect-ratio:4/2){{a{{top:0}}}}"));
        }
    }
}
