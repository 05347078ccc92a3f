//! A match between two contestants. The first takes one seat and the second all the others.

mod beginner;
mod contestant;
mod elo;
mod program;
mod referee;
mod tally;

use std::{
    collections::BTreeMap,
    fs,
    io::{self, IsTerminal, Write},
    num::NonZero,
    path::PathBuf,
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};

use self::{
    contestant::{Contestant, Terms},
    elo::Sprt,
    referee::{Referee, Report},
    tally::Tally,
};
use crate::setup::Setup;

/// Referee a match, and print the first contestant's score with its 95% interval
///
/// A contestant is a level from 0 to 5, in tenths; "full", for full strength at --movetime; "beginner" or
/// "careful-beginner", who stand in for people new to the game; or the command line of a program that speaks the lines
/// of "halma engine". The first contestant plays each opening from every seat, and the second takes all the other
/// seats. A program that hangs, dies or plays an illegal move forfeits that game.
#[derive(clap::Args)]
pub struct Args {
    /// The contestant whose score is reported
    first: Contestant,
    /// Its opponent
    second: Contestant,
    #[command(flatten)]
    setup: Setup,
    /// How many games to play; best a multiple of the number of players
    #[arg(long, default_value = "60")]
    games: NonZero<u32>,
    /// Stop once a sequential test decides between a gain of at most LOW Elo and one of at least HIGH, as in 0,20;
    /// --games is then the limit
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// The time for a move of "full" and of programs
    #[arg(long, value_name = "MS", default_value_t = 10)]
    movetime: u32,
    /// What programs are told after "go", in place of "movetime MS"
    #[arg(long, value_name = "WORDS")]
    go: Option<String>,
    /// How long past the time for a move a program may take before it forfeits
    #[arg(long, value_name = "MS", default_value_t = 5000)]
    grace: u32,
    /// Chooses the openings and the levels' seeds
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The rounds of random advancing moves that open each game
    #[arg(long, value_name = "ROUNDS", default_value_t = 2)]
    opening: u32,
    /// How many games are played at once [default: one for each core]
    #[arg(long)]
    jobs: Option<NonZero<usize>>,
    /// Save each game in this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let time = Duration::from_millis(self.movetime.into());
        let go = self
            .go
            .clone()
            .unwrap_or_else(|| format!("movetime {}", self.movetime));
        let terms = Terms {
            time,
            go,
            patience: time + Duration::from_millis(self.grace.into()),
        };
        let (start, contestants) = (self.setup.game()?, [&self.first, &self.second]);
        if let Some(folder) = &self.records {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
        }
        let jobs = self
            .jobs
            .or(thread::available_parallelism().ok())
            .map_or(1, NonZero::get);
        let unplayed = Mutex::new(0..self.games.get());
        let mut tally = Tally::new(start.rules().sides().count(), self.sprt);
        thread::scope(|scope| {
            let (sender, reports) = mpsc::channel();
            for _ in 0..jobs.min(self.games.get() as usize) {
                let mut referee =
                    Referee::new(&start, contestants, &terms, self.seed, self.opening);
                let (sender, next) = (sender.clone(), || unplayed.lock().ok()?.next());
                scope.spawn(move || {
                    while next().is_some_and(|number| sender.send(referee.play(number)).is_ok()) {}
                });
            }
            drop(sender);
            // Games are counted in their order, so that a test stops at the same one however many are played at once.
            let mut early = BTreeMap::new();
            for report in reports {
                let report = report?;
                early.insert(report.number, report);
                while let Some(report) = early.remove(&tally.games) {
                    self.note(&report, &mut tally)?;
                    if tally.is_decided() {
                        return Ok(());
                    }
                }
            }
            anyhow::Ok(())
        })?;
        let result = if self.json {
            serde_json::to_string(&tally.summary())?
        } else {
            format!(
                "{} against {}, {}: {tally}",
                self.first, self.second, self.setup.layout
            )
        };
        Ok(writeln!(io::stdout(), "{result}")?)
    }

    /// Counts and saves a game, and shows progress: on one line in a terminal, else in ten.
    fn note(&self, report: &Report, tally: &mut Tally) -> Result<()> {
        tally.add(report);
        if let Some(folder) = &self.records {
            let path = folder.join(format!("{}.halma", report.number + 1));
            fs::write(&path, report.record.to_string())
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let (games, in_terminal) = (self.games.get(), io::stderr().is_terminal());
        let clear = if in_terminal { "\r\x1b[K" } else { "" };
        if let Some(forfeit) = &report.forfeit {
            eprintln!("{clear}game {}: {forfeit}", report.number + 1);
        }
        let progress = format!(
            "{} of {games} games, {:.1}%",
            tally.games,
            100.0 * tally.score()
        );
        if tally.games == games || tally.is_decided() {
            eprint!("{clear}");
        } else if in_terminal {
            eprint!("{clear}{progress}");
        } else if tally.games.is_multiple_of(games.div_ceil(10)) {
            eprintln!("{progress}");
        }
        Ok(())
    }
}
