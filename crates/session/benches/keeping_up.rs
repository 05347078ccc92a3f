//! How evenly the seat `auto` plays against people of a fixed strength, for whom the engine's levels stand in.

use halma_core::{Layout, Player, Rules, State};
use halma_engine::{Level, Thought};
use halma_session::Rating;

const PEOPLE: u32 = 40;
/// The level is given so many games to find a person, and is then judged by as many more.
const GAMES: u32 = 10;

/// The person's share of a short game, in which they move first if the seed is even.
fn play(person: Level, rival: Level, seed: u32) -> f64 {
    let seat = Player::ALL[seed as usize % 2];
    let mut state = State::new(Rules::new(Layout::Classic2)).expect("the default rules");
    while let Some(player) = state.to_move() {
        let mut thought = Thought::new(&state, if player == seat { person } else { rival }, seed);
        while !thought.think() {}
        state
            .play(thought.best())
            .expect("the engine's turn is legal");
    }
    let winners = state.outcome().expect("the game is over").players;
    if winners.contains(seat) {
        1.0 / winners.len() as f64
    } else {
        0.0
    }
}

fn main() {
    for person in ["0.5", "2", "3.5"].map(|level| level.parse().expect("a level")) {
        let (mut points, mut tenths) = (0.0, 0);
        for number in 0..PEOPLE {
            let mut rating = Rating::default();
            for game in 0..2 * GAMES {
                let share = play(person, rating.level(), number * 2 * GAMES + game);
                if game >= GAMES {
                    points += share;
                    tenths += u32::from(rating.level().tenths());
                }
                rating.count(share.total_cmp(&0.5), rating.level());
            }
        }
        let games = f64::from(PEOPLE * GAMES);
        let (score, level) = (100.0 * points / games, f64::from(tenths) / 10.0 / games);
        println!(
            "A player of level {person} scores {score:.1}% in {games} games, against a mean level of {level:.2}"
        );
    }
}
