use super::{save::Save, shelf::Stored};
use crate::{game::taster::is_taster, seat::Seat};

/// A lone person's results in the games where this level was their strongest rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub level: u8,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// Counts one game into the tallies, which are by level, the lowest first. The taster is made to be won, and does not count.
pub fn tally(tallies: &mut Vec<Tally>, game: &Stored) {
    let Ok(Save { label, record }) = Save::read(&game.text) else { return };
    if is_taster(record.game(), label.seats) {
        return;
    }
    let players = record.game().rules().sides().players();
    let level_of = |player| if let Seat::Computer(level) = label.seats.of(player) { Some(level) } else { None };
    let Some(level) = players.iter().filter_map(level_of).max() else { return };
    let Some((human, outcome)) = label.seats.sole_human(players).zip(record.game().state().outcome()) else { return };
    let place = tallies.partition_point(|tally| tally.level < level);
    if tallies.get(place).is_none_or(|tally| tally.level != level) {
        tallies.insert(place, Tally { level, ..Tally::default() });
    }
    match (outcome.players.contains(human), outcome.is_draw()) {
        (true, false) => tallies[place].wins += 1,
        (true, true) => tallies[place].draws += 1,
        (false, _) => tallies[place].losses += 1,
    }
}
