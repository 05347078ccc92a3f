//! The training target for each position of a game: when every player finishes.
//!
//! That is what the search found, blended with the temporal-difference errors that followed, as Q(λ) with off-policy corrections does.

use std::rc::Rc;

use halma_core::{Player, Reason, State};
use halma_engine::lab::{self, Finding, Net, Style, TURN};

use super::games::{Moment, PlayedGame, Sample};
use crate::play;

/// By how many turns a block is taken to be lost.
const BLOCK_MARGIN: f32 = 15.0;

/// By player: when they finish, in rounds from the start of the game.
#[derive(Clone, Copy)]
struct Lesson {
    /// As it seemed at the time.
    searched: [f32; 6],
    /// With hindsight.
    learned: [f32; 6],
}

/// The positions of `game`, each with its training target, into which goes the share `trace` of the next one's.
pub fn of(game: PlayedGame, net: &Rc<Net>, trace: f32) -> impl Iterator<Item = Sample> {
    let finishes = last_finishes(
        &game.end,
        game.moments.last().expect("a game has a turn"),
        net,
    );
    let mut later = Lesson {
        searched: finishes,
        learned: finishes,
    };
    game.moments.into_iter().rev().map(move |mut moment| {
        later = lesson(&moment, later, trace);
        moment.sample.turns = later.learned.map(|finish| finish - moment.round);
        moment.sample
    })
}

/// By player: when they finish, or would if the game went on, counted in rounds from the start of the game.
fn last_finishes(end: &State, last: &Moment, net: &Rc<Net>) -> [f32; 6] {
    let mut finishes = last.sample.turns.map(|turns| last.round + turns);
    for player in end.rules().sides().players().iter() {
        let played = last.round + f32::from(player.index() <= last.sample.mover);
        finishes[player.index()] = match end.outcome() {
            Some(outcome) if outcome.reason == Reason::Block => {
                played
                    + if outcome.players.contains(player) {
                        0.0
                    } else {
                        BLOCK_MARGIN
                    }
            }
            _ if end.finishers().contains(player) => last.round + 1.0,
            _ if end.finishers().is_empty() => continue,
            _ => played + moves_alone(end, player, net).map_or(BLOCK_MARGIN, |moves| moves as f32),
        };
    }
    finishes
}

/// How many moves `player` needs if nobody else moves again.
fn moves_alone(state: &State, player: Player, net: &Rc<Net>) -> Option<usize> {
    let alone = play::alone(state, player)?;
    let style = Style {
        race_work: 100_000,
        ..Style::exact(0)
    };
    match lab::finding(&play::finished(lab::thought(&alone, net, style, 0)))? {
        Finding::Moves(moves) => Some(moves),
        Finding::Lead(_) => None,
    }
}

/// When each player finishes as `moment`'s search sees it, and as learned with hindsight, given the same of the next.
fn lesson(moment: &Moment, later: Lesson, trace: f32) -> Lesson {
    let Sample {
        players,
        mover,
        turns,
        ..
    } = moment.sample;
    let mut searched = turns.map(|turns| moment.round + turns);
    let mean = |finishes: &[f32; 6]| finishes[..players].iter().sum::<f32>() / players as f32;
    match moment.finding {
        None => later,
        Some(Finding::Moves(moves)) => {
            let mut lesson = later;
            lesson.searched[mover] = moment.round + moves as f32;
            lesson.learned[mover] = moment.round + moves as f32;
            lesson
        }
        Some(Finding::Lead(lead)) => {
            let length = mean(&searched);
            searched[mover] = (length * players as f32 - searched[mover]) / (players - 1) as f32
                - lead as f32 / TURN as f32;
            let excess = mean(&searched) - length;
            let searched = searched.map(|finish| finish - excess);
            // If the move played was not the search's, what it lost says nothing about this position.
            let expected = if moment.followed_search {
                searched
            } else {
                later.searched
            };
            let surprise: [f32; 6] = std::array::from_fn(|p| later.learned[p] - expected[p]);
            let (shared, longer) = (mean(&surprise), trace * (mean(&later.learned) - length));
            Lesson {
                searched,
                learned: std::array::from_fn(|p| {
                    searched[p] + trace * (surprise[p] - shared) + longer
                }),
            }
        }
    }
}
