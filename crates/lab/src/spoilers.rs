//! The computer against players who try to spoil the game.

use std::num::NonZero;

use anyhow::Result;
use halma_core::{Corner, Hole, Holes, Layout, Move, Player, Rules, State, Turn};
use halma_engine::{Level, Thought, lab::Random};

use crate::play;

/// A game that goes on for longer is not won.
const LONGEST_GAME: u32 = 1000;
/// Two full rows before corner 1.
const WALL: &[&str] = &["k3-i5", "m1-m5", "m3-o5", "o3-q5", "n2-m3", "m3-k5"];

/// Player 1, who keeps some pieces where they shut corner 1.
struct Spoiler {
    name: &'static str,
    opening: &'static [&'static str],
    /// The holes that it then keeps to.
    keeps: fn(Hole) -> bool,
    /// Whether its other pieces race for their targets, or only mark time.
    races: bool,
}

const SPOILERS: [Spoiler; 7] = [
    Spoiler {
        name: "wall",
        opening: WALL,
        keeps: |hole| row(hole) <= 4,
        races: false,
    },
    Spoiler {
        name: "wall, the rest race",
        opening: WALL,
        keeps: |hole| row(hole) <= 4,
        races: true,
    },
    Spoiler {
        name: "all at home",
        opening: &[],
        keeps: |hole| row(hole) <= 3,
        races: false,
    },
    Spoiler {
        name: "fortress of seven",
        opening: &[],
        keeps: |hole| matches!(row(hole), 2 | 3),
        races: true,
    },
    Spoiler {
        name: "fortress of five",
        opening: &[],
        keeps: |hole| matches!(row(hole), 1 | 2),
        races: true,
    },
    Spoiler {
        name: "three parked",
        opening: &[],
        keeps: |hole| row(hole) <= 1,
        races: true,
    },
    Spoiler {
        name: "one parked",
        opening: &[],
        keeps: |hole| row(hole) == 0,
        races: true,
    },
];

/// The steps from the tip of corner 1.
fn row(hole: Hole) -> u8 {
    hole.steps_to(Corner::ALL[0].tip())
}

impl Spoiler {
    fn choose(&self, state: &State, random: &mut Random) -> Turn {
        let planned = self
            .opening
            .get(state.round() as usize - 1)
            .and_then(|mv| mv.parse().ok());
        if let Some(turn) = planned.filter(|&turn| state.check(turn).is_ok()) {
            return turn;
        }
        let kept = Holes::ALL.filter(self.keeps) & state.board().pieces(Corner::ALL[0].colour());
        // Marking time, it moves as far from the corner's entrance as it can.
        let merit = |mv: &Move| match kept.contains(mv.from) {
            false if self.races => (2, state.gain(*mv)),
            false => (2, -state.gain(*mv).abs()),
            true => (
                i8::from((self.keeps)(mv.to)),
                -(row(mv.from).max(row(mv.to)) as i8),
            ),
        };
        let mut moves = state.legal_moves();
        let best = moves.iter().map(merit).max();
        moves.retain(|mv| Some(merit(mv)) == best);
        play::any(&moves, random).map_or(Turn::Pass, Turn::Move)
    }

    /// The round in which `level` wins, if it does.
    fn beaten_in(&self, mut state: State, level: Level, seed: u32) -> Option<u32> {
        let mut random = Random::new(seed.into());
        while let Some(player) = state.to_move().filter(|_| state.round() <= LONGEST_GAME) {
            let turn = match player {
                Player::FIRST => self.choose(&state, &mut random),
                _ => play::finished(Thought::new(&state, level, seed)).best(),
            };
            state.play(turn).expect("both play legal moves");
        }
        (state.outcome()?.winner()? != Player::FIRST).then(|| state.round())
    }
}

/// Play levels against walls, fortresses and parked pieces, and print their wins and the longest of those
#[derive(clap::Args)]
pub struct Args {
    #[arg(default_values = ["0", "1", "2", "3", "4"])]
    levels: Vec<Level>,
    /// For each layout, spoiler and level
    #[arg(long, default_value = "10")]
    games: NonZero<usize>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        for layout in [Layout::Classic2, Layout::Leaflet2] {
            let start = State::new(Rules::new(layout))?;
            for spoiler in &SPOILERS {
                print!("{layout}, {}:", spoiler.name);
                for &level in &self.levels {
                    let games = play::in_parallel(self.games.get(), |seed| {
                        spoiler.beaten_in(start, level, seed as u32)
                    });
                    let (wins, longest) = (
                        games.iter().flatten().count(),
                        games.iter().flatten().max().unwrap_or(&0),
                    );
                    print!(
                        "  level {level} wins {wins} of {} by round {longest};",
                        self.games
                    );
                }
                println!();
            }
        }
        Ok(())
    }
}
