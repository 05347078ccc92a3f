//! What each of the engine's rules of thumb is worth.

use std::{num::NonZero, rc::Rc};

use anyhow::Result;
use halma_core::{Player, Reason, State};
use halma_engine::{
    Level,
    lab::{self, Heuristic, Net, Style},
};

use crate::play;

const HEURISTICS: [Heuristic; 4] = [
    Heuristic::MindBlocks,
    Heuristic::KeepMoving,
    Heuristic::HurryOut,
    Heuristic::Escape,
];
/// A game that goes on for longer counts as a stall.
const LONGEST_GAME: u32 = 400;

/// Play a level with each rule of thumb against itself without it, and count the blocks and stalls when nobody has it
#[derive(clap::Args)]
pub struct Args {
    /// A layout and any other tags: 2x10, or 2x30,Targets=any
    rules: String,
    #[arg(long, default_value = "2")]
    level: Level,
    #[arg(long, default_value = "200")]
    games: NonZero<usize>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let start = play::start(&self.rules, "10")?;
        let players = start.rules().sides().count();
        let mishaps = |without| {
            let ends = play::in_parallel(self.games.get(), |number| {
                self.play(start, number, |_| without)
            });
            let reasons = || {
                ends.iter()
                    .map(|end| end.ending().map_or(Reason::Stall, |ending| ending.reason))
            };
            let count = |wanted| reasons().filter(|&reason| reason == wanted).count();
            format!(
                "{} blocks and {} stalls",
                count(Reason::Block),
                count(Reason::Stall)
            )
        };
        println!(
            "{}, level {}: {} in {} games",
            self.rules,
            self.level,
            mishaps(None),
            self.games
        );
        for heuristic in HEURISTICS {
            let shares = play::in_parallel(self.games.get(), |number| {
                let seat = Player::ALL[number % players];
                let end = self.play(start, number / players, |player| {
                    (player != seat).then_some(heuristic)
                });
                100.0 * play::share(&end, seat)
            });
            // The games of one seed differ by nothing but the rule of thumb, so together they vary far less than each.
            let (score, doubt) = play::mean(
                &shares
                    .chunks(players)
                    .map(|seed| play::mean(seed).0)
                    .collect::<Vec<_>>(),
            );
            println!(
                "  {heuristic:?}: {score:.1}% ± {doubt:.1}; {} without it",
                mishaps(Some(heuristic))
            );
        }
        Ok(())
    }

    fn play(
        &self,
        mut state: State,
        seed: usize,
        without: impl Fn(Player) -> Option<Heuristic>,
    ) -> State {
        let nets = [Net::plain(), lab::shipped(&state)].map(Rc::new);
        while let Some(player) = state.to_move().filter(|_| state.round() <= LONGEST_GAME) {
            let style = Style {
                without: without(player),
                ..Style::of(self.level, &state, seed as u32)
            };
            let thought = lab::thought(
                &state,
                &nets[usize::from(style.is_trained)],
                style,
                seed as u32,
            );
            state
                .play(play::finished(thought).best())
                .expect("the engine plays legal moves");
        }
        state
    }
}
