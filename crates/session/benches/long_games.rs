//! The cost of a turn in games of growing length. Linear cost shows as a ratio near 1.

use std::{hint::black_box, time::Instant};

use halma_core::Record;
use halma_session::{
    Intent, Lineup, Seats, Session,
    mode::{GameMode, Mode},
};

type Work = fn(&str, &mut GameMode, usize);

/// Microseconds for each of `turns`: the least of five runs.
fn per_turn(turns: usize, text: &str, work: Work) -> f64 {
    let run = |_| {
        let mut game = GameMode::new(
            Session::new(text.parse().unwrap(), Lineup::new(Seats::HUMANS), 0),
            0,
        );
        let start = Instant::now();
        work(text, &mut game, turns);
        start.elapsed().as_secs_f64() * 1e6 / turns as f64
    };
    (0..5).map(run).fold(f64::MAX, f64::min)
}

/// Goes back through the whole game, a turn at a time.
fn repeat(game: &mut GameMode, turns: usize, intent: fn(usize) -> Intent) {
    for turn in (0..turns).rev() {
        game.handle(black_box(intent(turn)));
    }
}

fn main() {
    let works: [(&str, Work); 3] = [
        ("load", |text, _, _| drop(black_box(text.parse::<Record>()))),
        ("step", |_, game, turns| repeat(game, turns, Intent::View)),
        ("undo", |_, game, turns| {
            repeat(game, turns, |_| Intent::Undo)
        }),
    ];
    println!("µs a turn   300 turns  3,000 turns  20,000 turns  20,000 : 300");
    for (name, work) in works {
        let [short, middle, long] = [300, 3000, 20_000].map(|turns| {
            per_turn(
                turns,
                &format!(
                    "[Stall \"0\"] {}",
                    "j4-k5 j14-k13 k5-j4 k13-j14 ".repeat(turns / 4)
                ),
                work,
            )
        });
        println!(
            "{name:10} {short:10.2} {middle:12.2} {long:13.2} {:13.2}",
            long / short
        );
    }
}
