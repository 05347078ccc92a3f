//! The positions and tasks of the lessons and of solitaire.

use halma_core::{Game, Holes, Move, Setting};

use super::{
    lesson::Lesson,
    solo,
    task::{Aim, Task},
};

/// The fewest moves in which solitaire can be done.
pub const PAR: usize = 27;

/// George Bell proved 27 the least between the two corners (arXiv:0803.1245). This line was rebuilt from the positions
/// published in hzyhhzy/tiaoqimeiju.
const IN_PAR: &str = "j4-k5 l2-l6 o3-k7 k7-j8 m1-i9 k3-k7 l4-j10 j10-k11 n2-l12 p4-j10 n4-l4 k5-k13 k13-l14 m3-m15 \
                      l4-k5 k5-k13 l14-n14 j8-p14 l6-n16 k7-j8 j8-l14 k11-k15 i9-m17 j10-k11 k11-o15 l12-l16 k13-j14";

impl Lesson {
    pub(crate) fn exercise(self) -> (Game, Task) {
        let (own, others, solution) = match self {
            Lesson::Goal => ("m17 l16 n16 k15 m15 o15 j14 n14 p14 m13", "", "m13-l14"),
            Lesson::Step => ("m7", "", "m7-n8"),
            Lesson::Jump => ("m7", "n8", "m7-o9"),
            Lesson::Chain => ("m5 n8", "n6 n10", "m5-o11"),
            Lesson::StoppingEarly => ("i7", "j8 l10 n10 p8", "i7-m11"),
            Lesson::NotAllowed => ("j8 p8 u11", "k9 l10 n10 t10 r10 o11", "u11-m11"),
            Lesson::Ladder => ("m5 n6 l8", "n10 n12", "l8-n8 m5-m13"),
            Lesson::Stragglers => ("m1 m11 l12 n12", "l2 l4 o3 p4 k5", "m1-m5"),
            Lesson::LongJump => ("i5", "l8 n12", "i5-m13"),
        };
        let game = solo::game(
            own,
            others,
            (self == Lesson::LongJump).then_some(Setting::Jumps),
        );
        let solution: Vec<Move> = solo::list(solution);
        let last = solution[solution.len() - 1];
        let aim = match self {
            Lesson::Goal => Aim::Finish(solution.len()),
            Lesson::Stragglers => {
                let moves = game.state().legal_moves().into_iter();
                Aim::OneOf(
                    moves
                        .filter(|&mv| mv.from == last.from && Holes::HEXAGON.contains(mv.to))
                        .collect(),
                )
            }
            _ => Aim::Reach(last.to, solution.len()),
        };
        (game, Task { aim, solution })
    }
}

/// Solitaire after these moves, as far as they are legal.
pub(crate) fn solitaire(moves: &str) -> (Game, Task) {
    let mut game = solo::game("m1 l2 n2 k3 m3 o3 j4 l4 n4 p4", "", None);
    _ = solo::list::<Move>(moves)
        .into_iter()
        .try_for_each(|mv| game.play(mv.into()));
    (
        game,
        Task {
            aim: Aim::Finish(usize::MAX),
            solution: Vec::new(),
        },
    )
}

/// Solitaire, already played in par.
pub(crate) fn solitaire_solution() -> Game {
    solitaire(IN_PAR).0
}
