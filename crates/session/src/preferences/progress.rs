use super::stored::Preferences;

/// Something that a player has achieved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// A puzzle by its id, and the day whose puzzle it was, if it was one's.
    Solved { id: String, day: Option<u64> },
    /// The moves of solitaire so far, with spaces between.
    Attempt(String),
    /// Solitaire, in so many moves.
    Across(usize),
}

impl Progress {
    /// Adding it again changes nothing.
    pub(crate) fn add_to(&self, preferences: &mut Preferences) {
        match self {
            Progress::Solved { id, day } => {
                if !preferences.has_solved(id) {
                    preferences.solved.push(id.clone());
                }
                preferences.streak = day.map_or(preferences.streak, |day| preferences.streak.with(day));
            }
            Progress::Attempt(moves) => preferences.attempt.clone_from(moves),
            Progress::Across(moves) => {
                preferences.attempt.clear();
                preferences.solitaire = Some(preferences.solitaire.map_or(*moves, |best| best.min(*moves)));
            }
        }
    }
}
