//! Small pieces of play that the commands share.

use anyhow::{Context, Result};
use halma_core::{BlockRule, Colour, Layout, Move, Pieces, Player, Record, Rules, Sides, State};
use halma_engine::{Thought, lab::Random};

/// Reads a layout and any other tags: `2x10`, or `2x30,Targets=any`.
pub fn rules(text: &str) -> Result<Rules> {
    let text = format!("Layout={text}");
    let tag = |pair: &str| {
        pair.split_once('=')
            .map(|(tag, value)| format!("[{tag} \"{value}\"]"))
    };
    let tags: String = text
        .split(',')
        .map(tag)
        .collect::<Option<_>>()
        .context("expected LAYOUT,TAG=VALUE")?;
    Ok(*tags.parse::<Record>()?.game().rules())
}

/// The start of a game under these [`rules`], with so many `pieces`.
pub fn start(text: &str, pieces: &str) -> Result<State> {
    let pieces =
        Pieces::parse(pieces).with_context(|| format!("{pieces} are no numbers of pieces"))?;
    Ok(*pieces.game(rules(text)?)?.start())
}

/// The same board, on which only `player` moves from now on; `None` if they have finished.
pub fn alone(state: &State, player: Player) -> Option<State> {
    let mut rules = *state.rules();
    let colours: String = rules.sides().colours(player).map(Colour::digit).collect();
    (rules.layout, rules.block) = (Layout::Free(Sides::parse(&colours)?), BlockRule::Off);
    State::from_position(rules, *state.board(), Player::FIRST).ok()
}

/// The mean of `values`, and how far to either side its 95% interval reaches.
pub fn mean(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values
        .iter()
        .map(|value| (value - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

/// The share of the point that `player` has from a game that is over.
pub fn share(end: &State, player: Player) -> f64 {
    let winners = end
        .outcome()
        .map(|outcome| outcome.players)
        .filter(|winners| winners.contains(player));
    winners.map_or(0.0, |winners| 1.0 / winners.len() as f64)
}

/// The thought, once it is over.
pub fn finished(mut thought: Thought) -> Thought {
    while !thought.think() {}
    thought
}

/// One of `moves`, unless there is none.
pub fn any(moves: &[Move], random: &mut Random) -> Option<Move> {
    moves.get(random.below(moves.len())).copied()
}

/// A legal move that gains at least `gain`.
pub fn any_gaining(state: &State, gain: i8, random: &mut Random) -> Option<Move> {
    let mut moves = state.legal_moves();
    moves.retain(|&mv| state.gain(mv) >= gain);
    any(&moves, random)
}

/// Does `job` for every number below `count` on a thread for each core, and returns the results in order.
pub fn in_parallel<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (next, results) = (
        std::sync::Mutex::new(0..count),
        std::sync::Mutex::new(Vec::new()),
    );
    let take = || next.lock().expect("no job has panicked").next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(number) = take() {
                    let result = job(number);
                    results
                        .lock()
                        .expect("no job has panicked")
                        .push((number, result));
                }
            });
        }
    });
    let mut results = results.into_inner().expect("no job has panicked");
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
