//! The `halma` program. Each command has a module with its arguments and a `run`.

mod arena;
mod engine;
mod input;
mod link;
mod perft;
mod replay;
mod review;
mod setup;

use std::{io, process::ExitCode};

use clap::Parser;

/// Star Halma: Chinese checkers on the 121-hole star.
#[derive(Parser)]
#[command(name = "halma", version)]
enum Command {
    Replay(replay::Args),
    Perft(perft::Args),
    Engine(engine::Args),
    Arena(arena::Args),
    Review(review::Args),
    Link(link::LinkArgs),
    Record(link::RecordArgs),
}

fn main() -> ExitCode {
    let done = match Command::parse() {
        Command::Replay(args) => args.run(),
        Command::Perft(args) => args.run(),
        Command::Engine(args) => args.run(),
        Command::Arena(args) => args.run(),
        Command::Review(args) => args.run(),
        Command::Link(args) => args.run(),
        Command::Record(args) => args.run(),
    };
    match done {
        // A broken pipe only means that a reader such as `head` has stopped reading.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_none_or(|io| io.kind() != io::ErrorKind::BrokenPipe) =>
        {
            eprintln!("halma: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
