//! Which learned file suits which game.

use alloc::rc::Rc;

use halma_core::{Layout, Pieces, Player, State, Targets};

use crate::net::Net;

/// What the computer has learned about one family of games.
///
/// Every file in the crate's `weights/` is built into a program that calls [`Thought::new`](crate::Thought::new) or
/// the like. One that must be small can fetch the one file that it needs, and call only the functions that take it.
///
/// ```
/// use halma_core::{Layout, Rules, State};
/// use halma_engine::{Level, Thought, Weights};
///
/// let state = State::new(Rules::new(Layout::Classic2))?;
/// let name = Weights::name_for(&state).expect("this layout has a file");
/// let weights = Weights::read(&std::fs::read(format!("weights/{name}.bin"))?).expect("it is whole");
/// let mut thought = Thought::with_weights(&state, Level::ALL[2], 7, &weights);
/// while !thought.think() {}
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Weights(pub(crate) Rc<Net>);

const FILES: [(&str, &[u8]); 7] = [
    ("2x10", include_bytes!("../weights/2x10.bin")),
    ("2x10-long", include_bytes!("../weights/2x10-long.bin")),
    ("2x10-fewer", include_bytes!("../weights/2x10-fewer.bin")),
    ("2x30", include_bytes!("../weights/2x30.bin")),
    ("2x30-any", include_bytes!("../weights/2x30-any.bin")),
    ("3x20", include_bytes!("../weights/3x20.bin")),
    ("6x10", include_bytes!("../weights/6x10.bin")),
];

impl Weights {
    /// The name of the file for `state`, less its `.bin`. Where there is none, [`plain`](Self::plain) plays best.
    pub fn name_for(state: &State) -> Option<&'static str> {
        let (rules, sides) = (state.rules(), state.rules().sides());
        let colours = sides.colours(Player::FIRST).count();
        let all_have = |counts: &[usize]| {
            sides.players().iter().all(|player| {
                sides.colours(player).count() == colours
                    && sides
                        .colours(player)
                        .all(|colour| counts.contains(&state.board().pieces(colour).len()))
            })
        };
        Some(match (sides.count(), colours) {
            (2, 1) if all_have(&[10]) && rules.long_jumps => "2x10-long",
            (2, 1) if all_have(&[10]) => "2x10",
            (2, 1) if all_have(&Pieces::COUNTS) => "2x10-fewer",
            _ if !all_have(&[10]) => return None,
            (2, 3) if rules.targets == Targets::Any && sides == Layout::Leaflet2.sides() => {
                "2x30-any"
            }
            (2, 3) => "2x30",
            (3, 2) => "3x20",
            (3.., 1) => "6x10",
            _ => return None,
        })
    }

    /// Reads a file, if `bytes` are one. It must be the one that is named for the games that it is to play.
    pub fn read(bytes: &[u8]) -> Option<Weights> {
        Net::read(bytes).map(|net| Weights(Rc::new(net)))
    }

    /// A table of distances, with nothing learned.
    pub fn plain() -> Weights {
        Weights(Rc::new(Net::plain()))
    }

    /// Those for `state`, out of the files that are built in.
    pub fn built_in(state: &State) -> Weights {
        let name = Weights::name_for(state);
        let file = FILES.iter().find(|(known, _)| Some(*known) == name);
        file.and_then(|(_, bytes)| Weights::read(bytes))
            .unwrap_or_else(Weights::plain)
    }
}
