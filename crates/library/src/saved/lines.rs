//! The turns of one game: every line of play that is known, and what became of it.
//!
//! A line *covers* another if it begins with it and its status is no earlier. Only lines that nothing covers are kept.
//! Covering is a partial order, so joining two sets of lines gives the same in any order and however often.

use halma_core::Turn;
use serde::{Deserialize, Serialize};

/// The number is how many times turns had been taken back in the game by then. It makes an undo later than the turns
/// that it takes back, and the turns after it later still, whatever the devices' clocks say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Played(u32),
    /// It is kept only to cover older copies of itself.
    Undone(u32),
    /// A link has held it, so nothing can take it back.
    Sent,
}

impl Status {
    fn rank(self) -> u64 {
        match self {
            Status::Played(undos) => 2 * u64::from(undos),
            Status::Undone(undos) => 2 * u64::from(undos) + 1,
            Status::Sent => u64::MAX,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Line {
    pub turns: Vec<Turn>,
    pub status: Status,
}

impl Line {
    fn covers(&self, other: &Line) -> bool {
        self.status.rank() >= other.status.rank() && self.turns.starts_with(&other.turns)
    }

    pub fn is_undone(&self) -> bool {
        matches!(self.status, Status::Undone(_))
    }
}

/// How many turns two lines have in common.
pub(crate) fn common(a: &[Turn], b: &[Turn]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// The turns before a resignation, and that; or all the turns.
fn split_resignation(turns: &[Turn]) -> (&[Turn], Option<Turn>) {
    match turns {
        [before @ .., last @ Turn::Resign(_)] => (before, Some(*last)),
        _ => (turns, None),
    }
}

/// In order, and none covers another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lines(Vec<Line>);

impl FromIterator<Line> for Lines {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> Lines {
        let mut all = Lines::default();
        lines.into_iter().for_each(|line| all.add(line));
        all
    }
}

impl Lines {
    pub fn iter(&self) -> impl Iterator<Item = &Line> + Clone {
        self.0.iter()
    }

    /// Those that have not been taken back.
    pub fn standing(&self) -> impl Iterator<Item = &Line> + Clone {
        self.iter().filter(|line| !line.is_undone())
    }

    fn sent(&self) -> impl Iterator<Item = &Line> + Clone {
        self.iter().filter(|line| line.status == Status::Sent)
    }

    pub fn add(&mut self, line: Line) {
        if !self.iter().any(|known| known.covers(&line)) {
            self.0.retain(|known| !line.covers(known));
            self.0
                .insert(self.0.partition_point(|known| *known < line), line);
        }
    }

    fn undos(&self) -> u32 {
        let after = |line: &Line| match line.status {
            Status::Played(undos) => undos,
            Status::Undone(undos) => undos.saturating_add(1),
            Status::Sent => 0,
        };
        self.iter().map(after).max().unwrap_or(0)
    }

    /// Notes that a board which showed `before` now shows `after`.
    pub fn play(&mut self, before: &[Turn], after: &[Turn]) {
        if !after.starts_with(before) {
            let status = Status::Undone(self.undos());
            let (_, resignation) = split_resignation(before);
            // One line stands for a run of undos. And a resignation may have been made at an earlier turn than it is shown at.
            let goes_too = |line: &&Line| match (line.status, split_resignation(&line.turns)) {
                (Status::Undone(_), _) => line.turns.starts_with(before),
                (Status::Played(_), (turns, last @ Some(_))) => {
                    last == resignation && before.starts_with(turns)
                }
                _ => false,
            };
            let others: Vec<_> = self
                .iter()
                .filter(goes_too)
                .map(|line| line.turns.clone())
                .collect();
            others
                .into_iter()
                .chain([before.into()])
                .for_each(|turns| self.add(Line { turns, status }));
        }
        self.add(Line {
            turns: after.into(),
            status: Status::Played(self.undos()),
        });
    }

    /// How many of these turns a link has held. `None` if there has been no link.
    pub fn known_to_others(&self, turns: &[Turn]) -> Option<usize> {
        let known = self.sent().map(|line| common(&line.turns, turns)).max()?;
        // The others also put a resignation after the move that it has crossed.
        let follows_from_links = || {
            self.sent()
                .cloned()
                .collect::<Lines>()
                .branches()
                .iter()
                .any(|line| line == turns)
        };
        Some(if known + 1 == turns.len() && follows_from_links() {
            turns.len()
        } else {
            known
        })
    }

    /// The lines that a player is shown: one, unless the game has forked.
    pub fn branches(&self) -> Vec<Vec<Turn>> {
        let ends = self
            .standing()
            .filter(|line| self.is_end(line) && !self.is_overtaken(line));
        let mut branches: Vec<_> = ends.map(|line| line.turns.clone()).collect();
        if let Some((resigned_at, resignation)) = self.resignation_by_link() {
            let (ended, mut others): (Vec<_>, Vec<_>) = branches
                .into_iter()
                .partition(|turns| turns.starts_with(resigned_at));
            let ended: Vec<_> = ended
                .iter()
                .map(|turns| split_resignation(turns).0)
                .collect();
            let is_furthest = |turns: &&&[Turn]| {
                !ended
                    .iter()
                    .any(|other| other.len() > turns.len() && other.starts_with(turns))
            };
            others.extend(
                ended
                    .iter()
                    .filter(is_furthest)
                    .map(|turns| [turns, &[resignation][..]].concat()),
            );
            branches = others;
        }
        branches.sort();
        branches.dedup();
        branches
    }

    /// Whether play stands at the line's end: nothing goes on from there, or it is where an undo has left the board.
    fn is_end(&self, line: &Line) -> bool {
        let mut longer = self
            .iter()
            .filter(|other| *other != line && other.turns.starts_with(&line.turns));
        let is_undone_to_here =
            |other: &Line| other.is_undone() && other.status.rank() + 1 == line.status.rank();
        longer.clone().all(Line::is_undone) || longer.any(is_undone_to_here)
    }

    /// Whether the line ends in one move that was never sent, where a link has brought another turn.
    fn is_overtaken(&self, line: &Line) -> bool {
        let ([before @ .., _], None) = split_resignation(&line.turns) else {
            return false;
        };
        let goes_elsewhere = |sent: &Line| {
            sent.turns.len() > before.len() && common(&sent.turns, &line.turns) == before.len()
        };
        line.status != Status::Sent && self.sent().any(goes_elsewhere)
    }

    /// The resignation that ends a game by link, and the turns before it. It may have crossed a move or another
    /// resignation on the way. The move then stays, and the resignation follows it.
    fn resignation_by_link(&self) -> Option<(&[Turn], Turn)> {
        self.sent().next()?;
        let resignations = self.standing().filter_map(|line| {
            let (before, resignation) = split_resignation(&line.turns);
            Some((
                line.status != Status::Sent,
                before.len(),
                resignation?,
                before,
            ))
        });
        resignations
            .min()
            .map(|(_, _, resignation, before)| (before, resignation))
    }
}
