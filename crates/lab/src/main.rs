//! The tools that make the computer player's data. Each command has a module with its arguments and a `run`.

mod advice;
mod blunders;
mod duel;
mod head_start;
mod heuristics;
mod play;
mod puzzles;
mod spoilers;
mod train;

use clap::Parser;

/// Star Halma's laboratory.
#[derive(Parser)]
#[command(name = "halma-lab")]
enum Command {
    Train(train::Args),
    Duel(duel::Args),
    HeadStart(head_start::Args),
    Heuristics(heuristics::Args),
    Spoilers(spoilers::Args),
    Puzzles(puzzles::Args),
    Blunders(blunders::Args),
    Advice(advice::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Train(args) => args.run(),
        Command::Duel(args) => args.run(),
        Command::HeadStart(args) => args.run(),
        Command::Heuristics(args) => args.run(),
        Command::Spoilers(args) => args.run(),
        Command::Puzzles(args) => args.run(),
        Command::Blunders(args) => args.run(),
        Command::Advice(args) => args.run(),
    }
}
