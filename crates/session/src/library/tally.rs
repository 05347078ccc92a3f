use super::{save::Save, saves::Stored};
use crate::{game::taster::is_taster, players::Rival};

/// A lone person's results in the games where this rival was the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub rival: Rival,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// Counts one game into the tallies, which are by rival, the weakest first. The taster is made to be won, and does not count.
pub fn tally(tallies: &mut Vec<Tally>, game: &Stored) {
    let Ok(Save { label, record }) = Save::read(&game.text) else { return };
    if is_taster(record.game(), label.seats) {
        return;
    }
    let players = record.game().rules().sides().players();
    let Some(rival) = label.seats.strongest(players).map(Rival::at) else { return };
    let Some((human, outcome)) = label.seats.sole_human(players).zip(record.game().state().outcome()) else { return };
    let place = tallies.partition_point(|tally| tally.rival.level < rival.level);
    if tallies.get(place).is_none_or(|tally| tally.rival != rival) {
        tallies.insert(place, Tally { rival, wins: 0, draws: 0, losses: 0 });
    }
    match (outcome.players.contains(human), outcome.is_draw()) {
        (true, false) => tallies[place].wins += 1,
        (true, true) => tallies[place].draws += 1,
        (false, _) => tallies[place].losses += 1,
    }
}
