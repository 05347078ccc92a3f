//! Puts what the coach and the board to explore on have found into words.

use halma_core::{Move, Player};
use halma_protocol::Verdict;
use halma_session::{
    Who,
    study::{Coaching, Remark, Retry},
};

use crate::{narrator::Narrator, texts::StudyTexts};

/// Chances that differ by fewer percent say less than the time that was lost.
const TELLING: u8 = 3;

/// The coach's card. A part that has nothing to say is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CoachWords {
    pub title: String,
    pub cost: String,
    pub sentence: String,
    /// The moves that the sentence speaks of, by their holes.
    pub holes: String,
}

impl Narrator {
    pub fn study(&self) -> &'static StudyTexts {
        &self.sheets().study
    }

    pub fn coaching(&self, coaching: &Coaching) -> CoachWords {
        let texts = self.study();
        let plain = |sentence: &str| CoachWords { sentence: sentence.into(), ..CoachWords::default() };
        match coaching {
            Coaching::Summary => CoachWords::default(),
            Coaching::NoMove => plain(texts.no_move),
            Coaching::Waiting => plain(texts.waiting),
            Coaching::Remark(remark) => self.remark(remark),
            Coaching::Trying(remark) => CoachWords {
                title: texts.your_try.into(),
                holes: format!(" ({})", remark.played),
                ..plain(texts.try_help)
            },
            Coaching::Tried(remark, retry, verdict) => {
                let [title, sentence] = (texts.retry)(*retry);
                let change = remark.verdict.chances.zip(verdict.chances).map(|(game, tried)| (game.1, tried.1));
                // The two are from different searches, and a small difference either way could belie the words.
                let is_telling = |&(game, tried): &(u8, u8)| match retry {
                    Retry::Best | Retry::Good | Retry::Better => tried >= game + TELLING,
                    Retry::Same | Retry::NoBetter => game >= tried + TELLING,
                };
                let cost = change.filter(is_telling).map(|(game, tried)| (texts.chances)(game, tried));
                CoachWords { title: title.into(), cost: cost.unwrap_or_default(), ..plain(sentence) }
            }
        }
    }

    fn remark(&self, remark: &Remark) -> CoachWords {
        let opinion = (self.study().opinion)(remark.opinion);
        let follow_up =
            remark.follow_up.as_ref().and_then(|path| Some(Move { from: *path.first()?, to: *path.last()? }));
        let moves = [Some(remark.played), remark.better(), follow_up].into_iter().flatten();
        CoachWords {
            title: match self.scene().who(remark.player) {
                Who::You => opinion.into(),
                _ => format!("{} · {opinion}", self.name(remark.player)),
            },
            cost: remark.better().and_then(|_| self.cost(&remark.verdict)).unwrap_or_default(),
            sentence: (self.study().why)(remark.opinion),
            holes: format!(" ({})", moves.map(|mv| mv.to_string()).collect::<Vec<_>>().join("; ")),
        }
    }

    /// What a move did to the player's chances, or else to their race.
    fn cost(&self, verdict: &Verdict) -> Option<String> {
        let moves = (verdict.delay as usize + 5) / 10;
        match verdict.chances? {
            (best, played) if best >= played + TELLING => Some((self.study().chances)(best, played)),
            _ => (moves > 0).then(|| (self.study().moves_lost)(moves)),
        }
    }

    pub fn chances(&self, chances: &[(Player, u8)]) -> String {
        let each: Vec<_> = chances.iter().map(|&(player, chance)| format!("{} {chance}%", self.name(player))).collect();
        format!("{}: {}", self.study().chances_to_win, each.join(", "))
    }
}
