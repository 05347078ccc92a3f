//! Games under the real rules, among a pool of players. Every position is searched with the weights in training,
//! whoever then chooses the move.

use std::rc::Rc;

use halma_core::{Colour, Move, Pieces, Player, Rules, State, Turn};
use halma_engine::lab::{self, Finding, Net, Random, Style, TURN};
use serde::{Deserialize, Serialize};

use crate::play;

const LONGEST_GAME: u32 = 200;
/// The rounds without progress that end a game.
const STALL: u16 = 12;

/// A position, and for each player the turns to their finish from the start of the round.
#[derive(Serialize, Deserialize)]
pub struct Sample {
    /// The indices of each piece's colour and hole.
    pub pieces: Vec<[u8; 2]>,
    /// By colour: its player.
    pub owners: [Option<u8>; 6],
    /// By colour: the kind that each colour's pieces have for it.
    pub kinds: [[u8; 6]; 6],
    pub players: usize,
    pub mover: usize,
    pub turns: [f32; 6],
}

impl Sample {
    /// `state`, with the estimates of `net`.
    pub fn new(state: &State, net: &Rc<Net>) -> Sample {
        let (sides, (pieces, estimates)) = (state.rules().sides(), lab::inspect(state, net));
        Sample {
            pieces: pieces
                .iter()
                .map(|(colour, hole)| [colour.index() as u8, hole.index() as u8])
                .collect(),
            owners: Colour::ALL
                .map(|colour| sides.owner(colour).map(|player| player.index() as u8)),
            kinds: Colour::ALL
                .map(|colour| Colour::ALL.map(|other| lab::kind(sides, colour, other) as u8)),
            players: sides.count(),
            mover: state.to_move().map_or(0, Player::index),
            turns: estimates.map(|estimate| estimate as f32 / TURN as f32),
        }
    }
}

/// Who chooses a seat's moves.
#[derive(Clone, Copy, PartialEq)]
enum Seat {
    /// The search, but for a random move so many times in a hundred.
    Learner(usize),
    /// A search over the plain table of distances.
    Table,
    Greedy,
    /// Greedy, but leaves the tips of its homes where they are until this round.
    Parker(u32),
}

impl Seat {
    fn draw(random: &mut Random) -> Seat {
        match random.below(100) {
            0..6 => Seat::Table,
            6..9 => Seat::Greedy,
            9 => Seat::Parker(20 + random.below(120) as u32),
            _ => Seat::Learner(random.below(10)),
        }
    }

    /// The seat's own choice, where it does not leave that to the search.
    fn choose(self, state: &State, style: Style, random: &mut Random) -> Option<Move> {
        let is_parked = |hole| {
            Colour::ALL
                .iter()
                .any(|c| c.home().tip() == hole && state.board().get(hole) == Some(*c))
        };
        let mut moves = match self {
            Seat::Learner(chance) if state.round() > 2 && random.below(100) >= chance => {
                return None;
            }
            Seat::Learner(_) => return play::any_gaining(state, random.below(3) as i8, random),
            Seat::Table => {
                let thought = lab::thought(
                    state,
                    &Rc::new(Net::plain()),
                    style,
                    random.below(1 << 30) as u32,
                );
                return play::finished(thought).best().as_move();
            }
            Seat::Greedy | Seat::Parker(_) => state.legal_moves(),
        };
        moves.retain(|mv| !matches!(self, Seat::Parker(until) if state.round() < until && is_parked(mv.from)));
        let most = moves
            .iter()
            .map(|&mv| state.gain(mv))
            .max()
            .filter(|&most| most > 0 || self != Seat::Greedy)?;
        moves.retain(|&mv| state.gain(mv) == most);
        play::any(&moves, random)
    }
}

/// One turn of a game. The sample's `turns` are still the network's own estimates.
pub struct Moment {
    pub sample: Sample,
    pub round: f32,
    pub finding: Option<Finding>,
    pub followed_search: bool,
}

pub struct PlayedGame {
    /// The turns up to the first finish.
    pub moments: Vec<Moment>,
    pub end: State,
}

/// A new game, in which some players have 6 or 3 pieces of each colour if they are to be `fewer`.
pub fn start(mut rules: Rules, fewer: bool, random: &mut Random) -> State {
    rules.stall = STALL;
    let mut pieces = Pieces::FULL;
    while fewer && pieces == Pieces::FULL {
        for player in rules.sides().players().iter() {
            pieces = pieces
                .with(player, Pieces::COUNTS[random.below(3)])
                .expect("that is one of the counts");
        }
    }
    *pieces.game(rules).expect("the rules go together").start()
}

pub fn play(mut state: State, net: &Rc<Net>, work: u64, random: &mut Random) -> PlayedGame {
    let seats = [(); 6].map(|()| Seat::draw(random));
    let colours = state.rules().sides().colours(Player::FIRST).count() as u64;
    let style = Style {
        race_work: work + 10_000 * colours,
        // Play for a win by block is no example of how soon a player finishes.
        stuck_work: 0,
        is_wary: false,
        is_learning: true,
        ..Style::exact(work)
    };
    let mut moments = Vec::new();
    while let Some(player) = state.to_move().filter(|_| state.round() < LONGEST_GAME) {
        let thought = play::finished(lab::thought(&state, net, style, 0));
        let own_choice = seats[player.index()]
            .choose(&state, style, random)
            .filter(|_| state.finishers().is_empty());
        let turn = own_choice.map_or(thought.best(), Turn::Move);
        if state.finishers().is_empty() {
            let (sample, round, finding) = (
                Sample::new(&state, net),
                state.round() as f32,
                lab::finding(&thought),
            );
            moments.push(Moment {
                sample,
                round,
                finding,
                followed_search: turn == thought.best(),
            });
        }
        state.play(turn).expect("every seat plays legal moves");
    }
    PlayedGame {
        moments,
        end: state,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_at_sight_finds_the_lead_over_the_average_rival() {
        let start = play::start("3x20", "10").unwrap();
        let game = play(
            start,
            &Rc::new(lab::shipped(&start)),
            0,
            &mut Random::new(1),
        );
        let mut leads = 0;
        for pair in game
            .moments
            .windows(2)
            .filter(|pair| pair[0].followed_search)
        {
            let Some(Finding::Lead(lead)) = pair[0].finding else {
                continue;
            };
            let (own, all) = (
                pair[1].sample.turns[pair[0].sample.mover],
                pair[1].sample.turns[..3].iter().sum::<f32>(),
            );
            let error = (all - own) / 2.0 - own - lead as f32 / TURN as f32;
            assert!(
                error.abs() < 0.01,
                "round {}: off by {error} turns",
                pair[0].round
            );
            leads += 1;
        }
        assert!(leads > 50, "{leads}");
    }
}
