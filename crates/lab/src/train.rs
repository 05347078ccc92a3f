//! Learning by play: each generation plays games with the weights so far, then fits them to what the games taught.

mod games;
mod lessons;
mod loss;
mod model;

use std::{collections::VecDeque, fs, path::PathBuf, rc::Rc};

use anyhow::{Context, Result, ensure};
use halma_core::{Colour, Rules};
use halma_engine::lab::{File, KINDS, Net, Random, Shape, kind};
use serde::{Deserialize, Serialize};

use self::{games::Sample, loss::Loss, model::Model};
use crate::play;

/// How many generations' positions are remembered.
const REMEMBERED: usize = 20;
/// The positions in one step of learning, and how many of them are learned from for every two that are played.
const BATCH: usize = 256;
const REUSE: usize = 3;
/// The generations between two checkpoints.
const CHECKPOINT: usize = 50;

/// Train one weights file, on one core
///
/// The same command at the same commit gives the same file. A run that was stopped goes on from the checkpoint
/// beside OUT.
#[derive(clap::Args, Debug)]
pub struct Args {
    /// The file to write
    out: PathBuf,
    /// What is played, each as often as it is named: 2x10, or 2x30,Targets=any
    #[arg(required = true, value_parser = play::rules)]
    games: Vec<Rules>,
    /// Give some players 6 or 3 pieces of each colour in every game
    #[arg(long)]
    fewer_pieces: bool,
    /// Start from these weights, and not from the plain table of distances
    #[arg(long)]
    from: Option<PathBuf>,
    /// A digit for each kind of piece, which is its input plane: own, five kinds of rival, five of the player's others
    #[arg(long, default_value = "02222211111", value_parser = planes)]
    planes: [u8; KINDS],
    /// How many values of the number of turns until a player moves are told apart
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=6))]
    waits: u8,
    /// Banks of 32 units. The engine has room for six over all the colours that they look from
    #[arg(long, default_value_t = 1)]
    banks: usize,
    #[arg(long)]
    generations: usize,
    /// The positions that a generation plays
    #[arg(long, default_value_t = 25_000)]
    positions: usize,
    /// The work for one move
    #[arg(long, default_value_t = 2500)]
    work: u64,
    #[arg(long, value_enum, default_value_t = Loss::Lead)]
    loss: Loss,
    /// How much of the next position's training target goes into each: the λ of TD(λ)
    #[arg(long, default_value_t = 0.2)]
    trace: f32,
    /// The first step size, which then falls evenly to almost nothing
    #[arg(long, default_value_t = 0.0006)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn planes(digits: &str) -> Result<[u8; KINDS]> {
    let planes: Option<Vec<u8>> = digits
        .chars()
        .map(|digit| digit.to_digit(10).map(|plane| plane as u8))
        .collect();
    let planes = planes
        .and_then(|planes| planes.try_into().ok())
        .context("expected eleven digits")?;
    let shape = Shape { planes, waits: 1 };
    let mirrors_alike = |kind| {
        shape.mirrored_plane(kind) == shape.mirrored_plane(shape.kind_in(planes[kind].into()))
    };
    ensure!(
        (0..KINDS).all(mirrors_alike),
        "kinds that share a plane must share one in the mirror too"
    );
    Ok(planes)
}

/// All that a run needs to go on.
#[derive(Serialize, Deserialize)]
struct Checkpoint {
    /// The arguments, so that a run with other arguments does not resume from it.
    command: String,
    generation: usize,
    model: Model,
    samples: VecDeque<Sample>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let path = self.out.with_extension("checkpoint");
        let mut run = match fs::read(&path) {
            Ok(bytes) => postcard::from_bytes(&bytes)
                .ok()
                .with_context(|| format!("{} is damaged", path.display()))?,
            Err(_) => self.begin()?,
        };
        ensure!(
            run.command == format!("{self:?}"),
            "{} is from another command",
            path.display()
        );
        while run.generation < self.generations {
            let report = self.advance(&mut run);
            if run.generation % CHECKPOINT == 0 {
                eprintln!("{}/{}: {report}", run.generation, self.generations);
                // A run that is stopped while it writes keeps the checkpoint before.
                let unfinished = path.with_extension("unfinished");
                let written = fs::write(&unfinished, postcard::to_allocvec(&run)?);
                written
                    .and_then(|()| fs::rename(&unfinished, &path))
                    .context("cannot write the checkpoint")?;
            }
        }
        fs::write(&self.out, run.model.to_bytes())
            .with_context(|| format!("cannot write {}", self.out.display()))?;
        // A short run has left none.
        let _ = fs::remove_file(path);
        Ok(())
    }

    fn begin(&self) -> Result<Checkpoint> {
        let shape = Shape {
            planes: self.planes,
            waits: self.waits,
        };
        for sides in self.games.iter().map(Rules::sides) {
            let looks = |&colour: &Colour| {
                shape.looks_from(Colour::ALL.map(|other| kind(sides, colour, other)))
            };
            let views = sides
                .players()
                .iter()
                .flat_map(|player| sides.colours(player))
                .filter(looks)
                .count();
            ensure!(
                views > 0,
                "planes that show a player's colours alike need three neighbouring colours"
            );
            ensure!(views * self.banks <= 6, "too many banks for these games");
        }
        let mut model = Model::new(shape, self.banks, &mut Random::new(self.seed.into()));
        if let Some(path) = &self.from {
            let bytes =
                fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            model.adopt(
                &File::parse(&bytes)
                    .with_context(|| format!("{} is no weights file", path.display()))?,
            );
        }
        Ok(Checkpoint {
            command: format!("{self:?}"),
            generation: 0,
            model,
            samples: VecDeque::new(),
        })
    }

    /// Plays and learns one generation, and says how that went.
    fn advance(&self, run: &mut Checkpoint) -> String {
        let Checkpoint {
            generation,
            model,
            samples,
            ..
        } = run;
        let mut random = Random::new(u64::from(self.seed) << 32 | *generation as u64);
        let net = Rc::new(Net::read(&model.to_bytes()).expect("a model writes whole files"));
        let (before, mut rounds) = (samples.len(), Vec::new());
        while samples.len() < before + self.positions {
            let start = games::start(
                self.games[random.below(self.games.len())],
                self.fewer_pieces,
                &mut random,
            );
            let game = games::play(start, &net, self.work, &mut random);
            rounds.push(f64::from(game.end.round()));
            samples.extend(lessons::of(game, &net, self.trace));
        }
        // The first generations' judgements are soon out of date.
        let remembered = self.positions * REMEMBERED.min(2 + *generation / 4);
        samples.drain(..samples.len().saturating_sub(remembered));
        let rate = self.rate * (1.02 - *generation as f32 / self.generations as f32);
        let batches = (REUSE * self.positions).div_ceil(2 * BATCH);
        let learn = |_| {
            model.learn(
                (0..BATCH).map(|_| &samples[random.below(samples.len())]),
                self.loss,
                rate,
            )
        };
        let error = (0..batches).map(learn).sum::<f32>() / (batches * BATCH) as f32;
        *generation += 1;
        format!(
            "{:.1} rounds a game, off by {error:.3} turns",
            play::mean(&rounds).0
        )
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Line {
        #[command(flatten)]
        args: Args,
    }

    #[test]
    fn a_run_that_goes_on_from_a_checkpoint_gives_the_same_file() {
        let line = "train unused.bin 2x10 3x10 --generations 2 --positions 200 --work 0";
        let args = Line::parse_from(line.split(' ')).args;
        let mut whole = args.begin().unwrap();
        args.advance(&mut whole);
        let (halfway, saved) = (
            whole.model.to_bytes(),
            postcard::to_allocvec(&whole).unwrap(),
        );
        let mut resumed: Checkpoint = postcard::from_bytes(&saved).unwrap();
        args.advance(&mut whole);
        args.advance(&mut resumed);
        assert!(
            whole.model.to_bytes() == resumed.model.to_bytes() && whole.model.to_bytes() != halfway
        );
    }
}
