use halma_core::{Game, Record};

use crate::time::Millis;

/// The turns that were undone, and the earlier position that is being looked at.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// The record as it was before the first of the undos.
    pub future: Option<Record>,
    /// The game up to the turn that the board shows, unless that is the last.
    pub viewed: Option<Game>,
    /// When a replay takes its next step.
    pub next_step: Option<Millis>,
}

impl History {
    /// Looks at `game` after so many turns, in time proportional to the distance from the last view.
    pub fn view(&mut self, game: &Game, turns: usize) {
        if turns >= game.turns().len() {
            self.viewed = None;
            return;
        }
        let viewed = self.viewed.get_or_insert_with(|| game.clone());
        while viewed.turns().len() > turns {
            viewed.undo();
        }
        for played in &game.turns()[viewed.turns().len()..turns] {
            viewed.play(played.turn()).expect("the turn was legal in the game");
        }
    }

    pub fn stop_viewing(&mut self) {
        self.viewed = None;
        self.next_step = None;
    }
}

/// The record after only so many turns.
pub(crate) fn cut(record: &Record, turns: usize) -> Record {
    let mut record = record.clone();
    while record.game().turns().len() > turns {
        record.undo();
    }
    record
}
