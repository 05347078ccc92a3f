//! The cost of restoring a backup, by its size. Linear cost shows as a ratio near 10.

#[path = "../tests/support/mod.rs"]
mod support;

use std::{rc::Rc, time::Instant};

use halma_core::{Game, Layout, Record, Rules, random::Random};
use halma_library::{Library, Lineup, Saved, Seats};
use support::Memory;

/// A backup of so many games of a hundred random turns.
fn backup(games: u64) -> String {
    let mut library = Library::new(Rc::new(Memory::default()), "key");
    for seed in 0..games {
        let (mut record, mut random) = (
            Record::new(Game::new(Rules::new(Layout::Classic2)).unwrap()),
            Random::new(seed),
        );
        while record.game().turns().len() < 100 && record.game().state().outcome().is_none() {
            let moves = record.game().state().legal_moves();
            record
                .play(moves[random.next_u32() as usize % moves.len()].into())
                .unwrap();
        }
        library.add_game(
            &seed.to_string(),
            &Saved::new(&record, Lineup::new(Seats::HUMANS), seed + 1),
        );
    }
    library.backup()
}

/// Milliseconds: the least of three runs.
fn restore(backup: &str, is_full: bool) -> f64 {
    let run = |_| {
        let memory = Rc::new(Memory::default());
        memory.full.set(is_full);
        let start = Instant::now();
        Library::new(memory, "key").restore(backup).unwrap();
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..3).map(run).fold(f64::MAX, f64::min)
}

fn main() {
    let backups = [500, 5000].map(backup);
    println!("ms             500 games  5,000 games  ratio");
    for (name, is_full) in [("with room", false), ("storage full", true)] {
        let [few, many] = backups.each_ref().map(|backup| restore(backup, is_full));
        println!("{name:14} {few:9.0} {many:12.0} {:6.1}", many / few);
    }
}
