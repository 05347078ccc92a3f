//! The options that describe a new game.

use anyhow::{Context, Result};
use halma_core::{Game, Layout, Pieces, Rules, Setting};

#[derive(clap::Args)]
pub struct Setup {
    /// 2x30, 3x20, 6x10, 2x10, 3x10 or 4x10
    #[arg(long, default_value = "2x30", value_parser = layout)]
    pub layout: Layout,
    /// Another rule tag, such as Targets=any or Jumps=long; may be repeated
    #[arg(long = "rule", value_name = "TAG=VALUE")]
    rules: Vec<String>,
    /// Each player's pieces of each colour, such as 10,6; the last number stands for the players that follow
    #[arg(long, value_name = "COUNTS", default_value = "10", value_parser = pieces)]
    pieces: Pieces,
}

impl Setup {
    pub fn game(&self) -> Result<Game> {
        let mut rules = Rules::new(self.layout);
        for rule in &self.rules {
            let (tag, value) = rule
                .split_once('=')
                .with_context(|| format!("expected TAG=VALUE, not {rule}"))?;
            let setting = Setting::all().find(|setting| setting.tag().eq_ignore_ascii_case(tag));
            rules.set(
                setting.with_context(|| format!("there is no rule tag {tag}"))?,
                value,
            )?;
        }
        Ok(self.pieces.game(rules)?)
    }
}

fn layout(text: &str) -> Result<Layout> {
    let mut rules = Rules::default();
    rules.set(Setting::Layout, text)?;
    Ok(rules.layout)
}

fn pieces(text: &str) -> Result<Pieces> {
    Pieces::parse(text).context("expected 10, 6 or 3 for each player, with commas between")
}
