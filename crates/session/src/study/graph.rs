use halma_core::{Game, Player, State};

/// For the start and after each turn: by how many steps each player is ahead of the others' average.
pub fn leads(game: &Game) -> Vec<[i32; 6]> {
    let rivals = (game.rules().sides().count() as i32 - 1).max(1);
    let leads = |state: State| {
        let left = Player::ALL.map(|player| i32::from(state.steps_left(player)));
        let all: i32 = left.iter().sum();
        left.map(|own| (all - own) / rivals - own)
    };
    let mut turns = game.turns().iter();
    let next = |state: &State| {
        let mut next = *state;
        next.play(turns.next()?.turn()).ok().map(|()| next)
    };
    std::iter::successors(Some(*game.start()), next)
        .map(leads)
        .collect()
}
