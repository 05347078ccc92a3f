use super::{save::Save, shelf::Entry};
use crate::{game::taster::is_taster, seat::Seat};

/// A lone person's results in the games where this level was their strongest rival. The taster, which is
/// made to be won, does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub level: u8,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// For each level that has been played, the lowest first.
pub fn tally(entries: &[Entry]) -> Vec<Tally> {
    let mut tallies: Vec<Tally> = Vec::new();
    for Save { label, record } in entries.iter().filter_map(|entry| entry.save.as_ref().ok()) {
        if is_taster(record.game(), label.seats) {
            continue;
        }
        let players = record.game().rules().sides().players();
        let level_of = |player| if let Seat::Computer(level) = label.seats.of(player) { Some(level) } else { None };
        let Some(level) = players.iter().filter_map(level_of).max() else { continue };
        let Some((human, outcome)) = label.seats.sole_human(players).zip(record.game().state().outcome()) else {
            continue;
        };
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
    tallies
}
