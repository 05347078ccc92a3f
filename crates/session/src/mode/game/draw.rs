use halma_core::{Player, Players};

/// A draw on offer. Every other player is asked in turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct DrawOffer {
    pub by: Player,
    /// Who is being asked.
    pub asked: Player,
    /// Who will be asked after them.
    rest: Players,
}

impl DrawOffer {
    /// `None` if there is nobody to ask.
    pub fn new(by: Player, players: Players) -> Option<DrawOffer> {
        let others = players.without(by);
        let asked = others.iter().next()?;
        Some(DrawOffer {
            by,
            asked,
            rest: others.without(asked),
        })
    }

    /// The offer after one more has accepted; `None` once all have.
    pub fn accepted(self) -> Option<DrawOffer> {
        DrawOffer::new(self.by, self.rest)
    }
}
