//! What a player or a page can choose about the pieces.

/// What the pieces are like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PieceSet {
    pub look: Look,
    pub symbols: Symbols,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// Glass.
    #[default]
    Marbles,
    /// Painted wood.
    Pegs,
}

/// How plainly a piece shows its colour's symbol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symbols {
    #[default]
    Quiet,
    Bold,
    Off,
}
