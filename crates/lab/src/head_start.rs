//! What starting with fewer pieces is worth, between two players of one level.

use std::num::NonZero;

use anyhow::Result;
use halma_core::{Player, State};
use halma_engine::{Level, Thought};

use crate::play;

/// Play fewer pieces against ten, from both seats in turn, and print their score and their lead at the finish
#[derive(clap::Args)]
pub struct Args {
    /// 2x10 or 2x30
    layout: String,
    /// 6 or 3
    pieces: String,
    #[arg(long, default_value = "2")]
    level: Level,
    #[arg(long, default_value = "200")]
    games: NonZero<usize>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let level = self.level;
        let (tags, fewer) = (&self.layout, &self.pieces);
        let starts = [
            play::start(tags, &format!("{fewer},10"))?,
            play::start(tags, &format!("10,{fewer}"))?,
        ];
        let results = play::in_parallel(self.games.get(), |number| {
            let (seat, seed) = (number % 2, number as u32);
            let end = play_out(starts[seat], level, seed);
            (
                play::share(&end, Player::ALL[seat]),
                lead(&end, seat, level, seed),
            )
        });
        let (score, doubt) = play::mean(
            &results
                .iter()
                .map(|&(share, _)| 100.0 * share)
                .collect::<Vec<_>>(),
        );
        let leads: Vec<f64> = results.iter().filter_map(|&(_, lead)| lead).collect();
        let (lead, lead_doubt) = play::mean(&leads);
        print!(
            "{}, {fewer} against 10, level {}: ",
            self.layout, self.level
        );
        print!("{score:.1}% ± {doubt:.1} in {} games; ", self.games);
        println!(
            "a lead of {lead:.1} ± {lead_doubt:.1} turns in the {} that were finished",
            leads.len()
        );
        Ok(())
    }
}

fn play_out(mut state: State, level: Level, seed: u32) -> State {
    while state.to_move().is_some() {
        state
            .play(play::finished(Thought::new(&state, level, seed)).best())
            .expect("the engine plays legal moves");
    }
    state
}

/// How many more turns the other player needs in all than the one in `seat`, once the loser has played on alone.
/// `None` unless both get to finish.
fn lead(end: &State, seat: usize, level: Level, seed: u32) -> Option<f64> {
    let winner = end.finishers().iter().next()?;
    let turns = |index: usize| {
        let player = Player::ALL[index];
        let Some(alone) = play::alone(end, player) else {
            return Some(f64::from(end.round()));
        };
        let (played, rest) = (
            end.round() - u32::from(player > winner),
            play_out(alone, level, seed),
        );
        (!rest.finishers().is_empty()).then(|| f64::from(played + rest.round()))
    };
    Some(turns(1 - seat)? - turns(seat)?)
}
