//! What a player has achieved, as facts that are joined by union. The level, the streak and the tallies are worked out
//! from them.

mod result;

use std::collections::{BTreeMap, BTreeSet};

use halma_core::Game;
use halma_engine::Level;
pub use result::GameResult;
use serde::{Deserialize, Serialize};

use self::result::Score;
use crate::{
    digest::Digest,
    players::{Rating, Rival},
    settings,
};

const FIRST_LINE: &str = "star-halma progress 1\n";
/// No streak in released settings is longer, unless they are damaged.
const LONGEST_STREAK: u64 = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The level in tenths after each game that moved it, from releases that kept no results.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_levels: Vec<u8>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    results: BTreeSet<GameResult>,
    /// The ids of puzzles.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    solved: BTreeSet<String>,
    /// Those whose puzzle was solved, counted from 1970.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    days: BTreeSet<u64>,
    /// The fewest moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solitaire: Option<usize>,
}

/// A lone person's results in the games where this rival was the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub rival: Rival,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Progress {
    pub fn of_result(result: GameResult) -> Progress {
        Progress {
            results: [result].into(),
            ..Progress::default()
        }
    }

    /// `day` is given if it was that day's puzzle.
    pub fn of_puzzle(id: &str, day: Option<u64>) -> Progress {
        Progress {
            solved: [id.into()].into(),
            days: day.into_iter().collect(),
            ..Progress::default()
        }
    }

    pub fn of_solitaire(moves: usize) -> Progress {
        Progress {
            solitaire: Some(moves),
            ..Progress::default()
        }
    }

    /// What released versions kept among the settings.
    pub(crate) fn of_settings(text: &str) -> Progress {
        let mut progress = Progress::default();
        for (name, value) in settings::read(text).unwrap_or_default() {
            let words = value.split(' ').filter(|word| !word.is_empty());
            match name {
                "level" => {
                    progress.earlier_levels = words
                        .filter_map(|level| level.parse().ok().map(Level::tenths))
                        .collect()
                }
                "solved" => progress.solved = words.map(String::from).collect(),
                "solitaire" => progress.solitaire = value.parse().ok(),
                "streak" => {
                    if let [last, days] = *words
                        .filter_map(|word| word.parse::<u64>().ok())
                        .collect::<Vec<_>>()
                    {
                        progress.days = (0..days.min(LONGEST_STREAK))
                            .filter_map(|back| last.checked_sub(back))
                            .collect();
                    }
                }
                _ => {}
            }
        }
        progress
    }

    /// `None` if the text is damaged or from a later release.
    pub(crate) fn read(text: &str) -> Option<Progress> {
        serde_json::from_str(text.strip_prefix(FIRST_LINE)?).ok()
    }

    pub(crate) fn write(&self) -> String {
        format!(
            "{FIRST_LINE}{}\n",
            serde_json::to_string(self).expect("progress is numbers, texts and lists")
        )
    }

    /// In parts that are each short enough for a line of a backup.
    pub(crate) fn parts(&self) -> impl Iterator<Item = Progress> {
        let rest = Progress {
            earlier_levels: self.earlier_levels.clone(),
            solitaire: self.solitaire,
            ..Progress::default()
        };
        let puzzles = self.solved.iter().map(|id| Progress::of_puzzle(id, None));
        let days = self.days.iter().map(|&day| Progress {
            days: [day].into(),
            ..Progress::default()
        });
        let results = self.results.iter().cloned().map(Progress::of_result);
        [rest]
            .into_iter()
            .filter(|rest| *rest != Progress::default())
            .chain(puzzles)
            .chain(days)
            .chain(results)
    }

    /// Adds the facts of `other`. Of two earlier histories of the level, the longer stands.
    pub fn join(&mut self, other: Progress) {
        if (other.earlier_levels.len(), &other.earlier_levels)
            > (self.earlier_levels.len(), &self.earlier_levels)
        {
            self.earlier_levels = other.earlier_levels;
        }
        self.results.extend(other.results);
        self.solved.extend(other.solved);
        self.days.extend(other.days);
        self.solitaire = self.solitaire.into_iter().chain(other.solitaire).min();
    }

    /// Whether joining `other` would change nothing. A game that ends again just as it last did is no news.
    pub fn has(&self, other: &Progress) -> bool {
        let last_of = |game| self.results.iter().rfind(|known| known.game == game);
        let is_known = |result: &GameResult| {
            self.results.contains(result)
                || last_of(result.game.clone()).is_some_and(|last| last.turns == result.turns)
        };
        other.results.iter().all(is_known)
            && other.solved.is_subset(&self.solved)
            && other.days.is_subset(&self.days)
            && other
                .solitaire
                .is_none_or(|moves| self.solitaire.is_some_and(|best| best <= moves))
            && (other.earlier_levels.len(), &other.earlier_levels)
                <= (self.earlier_levels.len(), &self.earlier_levels)
    }

    /// By date. A game counts as it ended last, since its end can be taken back; and the same turns count once.
    fn counted(&self) -> impl Iterator<Item = &GameResult> {
        let last: BTreeMap<_, _> = self
            .results
            .iter()
            .map(|result| (&result.game, result))
            .collect();
        let mut seen = BTreeSet::new();
        self.results
            .iter()
            .filter(move |result| last[&result.game] == *result && seen.insert(result.turns))
    }

    pub fn rating(&self) -> Rating {
        let mut rating = Rating::from_history(
            self.earlier_levels
                .iter()
                .copied()
                .filter_map(Level::from_tenths)
                .collect(),
        );
        for result in self.counted() {
            if let Some(score) = result.rated {
                rating.count(score.cmp(&Score::Draw), result.rival());
            }
        }
        rating
    }

    /// Whether this game, as it has ended, is the last that counted towards the level.
    pub fn was_just_rated(&self, game: &Game) -> bool {
        self.counted()
            .last()
            .is_some_and(|last| last.rated.is_some() && last.turns == Digest::of_game(game))
    }

    /// By rival, the weakest first.
    pub fn tallies(&self) -> Vec<Tally> {
        let mut tallies = Rival::ALL.map(|rival| Tally {
            rival,
            wins: 0,
            draws: 0,
            losses: 0,
        });
        for result in self.counted() {
            for tally in tallies
                .iter_mut()
                .filter(|tally| tally.rival == Rival::at(result.rival()))
            {
                match result.score {
                    Score::Win => tally.wins += 1,
                    Score::Draw => tally.draws += 1,
                    Score::Loss => tally.losses += 1,
                }
            }
        }
        tallies
            .into_iter()
            .filter(|tally| tally.wins + tally.draws + tally.losses > 0)
            .collect()
    }

    pub fn has_solved(&self, id: &str) -> bool {
        self.solved.contains(id)
    }

    pub fn has_solved_on(&self, day: u64) -> bool {
        self.days.contains(&day)
    }

    /// The days in a row on which the puzzle of the day was solved. It is not broken until a whole day has gone by, and
    /// one who has flown west may have solved tomorrow's.
    pub fn streak(&self, today: u64) -> usize {
        let days = self.days.range(..=today.saturating_add(1)).rev();
        let Some(&last) = days
            .clone()
            .next()
            .filter(|&&last| last.saturating_add(1) >= today)
        else {
            return 0;
        };
        days.zip((0..=last).rev())
            .take_while(|(solved, day)| *solved == day)
            .count()
    }
}
