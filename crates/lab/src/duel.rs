//! A match between two weights files at equal work, which unlike one at equal time is repeatable.

use std::{fs, num::NonZero, path::PathBuf, rc::Rc};

use anyhow::{Context, Result};
use halma_core::{Player, State, Turn};
use halma_engine::lab::{self, Net, Random, Style};

use crate::play;

/// The rounds of random advancing moves that open each game.
const OPENING: u32 = 3;

/// Play new weights against old ones, from every seat of each opening, and print the new ones' score
///
/// Both sides think as the shipped engine does at full strength, but for so much work.
#[derive(clap::Args)]
pub struct Args {
    /// A layout and any other tags: 2x10, or 2x30,Targets=any
    rules: String,
    /// A weights file, or "plain" for the table of distances
    new: PathBuf,
    old: PathBuf,
    /// Each player's pieces of each colour
    #[arg(long, default_value = "10")]
    pieces: String,
    #[arg(long, default_value = "240")]
    games: NonZero<usize>,
    /// The work for one move; 200,000 is level 4's
    #[arg(long, default_value_t = 20_000)]
    work: u64,
    /// Chooses the openings
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (start, nets) = (
            play::start(&self.rules, &self.pieces)?,
            [weights(&self.new)?, weights(&self.old)?],
        );
        let shares = play::in_parallel(self.games.get(), |number| {
            100.0 * self.share(start, &nets, number)
        });
        let (score, doubt) = play::mean(&shares);
        println!("{score:.1}% ± {doubt:.1} in {} games", self.games);
        Ok(())
    }

    /// The new weights' share of the point in one game.
    fn share(&self, mut state: State, nets: &[Net; 2], number: usize) -> f64 {
        let (nets, players) = (nets.clone().map(Rc::new), state.rules().sides().count());
        let seat = Player::ALL[number % players];
        let mut random = Random::new(u64::from(self.seed) << 32 | (number / players) as u64);
        let style = Style::exact(self.work);
        while let Some(player) = state.to_move() {
            let net = &nets[usize::from(player != seat)];
            let thought = || play::finished(lab::thought(&state, net, style, 0)).best();
            let opening = (state.round() <= OPENING)
                .then(|| play::any_gaining(&state, 1, &mut random))
                .flatten();
            state
                .play(opening.map_or_else(thought, Turn::Move))
                .expect("the engine plays legal moves");
        }
        play::share(&state, seat)
    }
}

fn weights(path: &PathBuf) -> Result<Net> {
    if path.as_os_str() == "plain" {
        return Ok(Net::plain());
    }
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Net::read(&bytes).with_context(|| format!("{} is no weights file", path.display()))
}
