//! The chapters of the rules, and their diagrams.

use halma_art::{Arrow, Mark, VIEW_BOX};
use halma_core::{Layout, Move, Pieces, Player, Rules, Setting, State};

use super::solo;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Summary,
    Equipment,
    FullGames,
    ShortGames,
    Moves,
    NotAllowed,
    Finish,
    Block,
    Stall,
    ByAgreement,
    HouseRules,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub state: State,
    pub marks: Vec<Mark>,
    /// The part of the drawing to show.
    pub view_box: &'static str,
    /// The layout whose start it shows, to be named under it.
    pub layout: Option<Layout>,
}

impl Figure {
    fn start(layout: Layout) -> Figure {
        let state = State::new(Rules::new(layout)).expect("a layout's default rules go together");
        Figure {
            state,
            marks: Vec::new(),
            view_box: VIEW_BOX,
            layout: Some(layout),
        }
    }

    fn position(own: &str, others: &str, view_box: &'static str) -> Figure {
        let state = *solo::game(own, others, None).state();
        Figure {
            state,
            marks: state
                .shut_holes(Player::FIRST)
                .into_iter()
                .map(Mark::Shut)
                .collect(),
            view_box,
            layout: None,
        }
    }

    /// A square picture of a house rule, unless it cannot be seen on the board.
    pub fn of_house_rule(rule: Setting) -> Option<Figure> {
        let (own, others, moves, view_box) = match rule {
            Setting::Jumps => ("k7", "m9", "k7-o11", "-240 -240 480 480"),
            Setting::Corners => ("s7", "", "s7-u7 s7-t6 s7-r8", "170 -10 420 420"),
            _ => return None,
        };
        let state = *solo::game(own, others, Some(rule)).state();
        Some(
            Figure {
                state,
                marks: Vec::new(),
                view_box,
                layout: None,
            }
            .trying(moves, |_, _| true),
        )
    }

    /// The same, of a home with six pieces.
    pub fn of_fewer_pieces() -> Figure {
        let game =
            Pieces::parse("6").and_then(|pieces| pieces.game(Rules::new(Layout::Classic2)).ok());
        Figure {
            state: *game.expect("six is allowed").state(),
            marks: Vec::new(),
            view_box: "-230 320 460 460",
            layout: None,
        }
    }

    /// Each move is an arrow if `is_allowed` says so and the rules agree, and otherwise a cross. So a figure cannot
    /// contradict the rules.
    fn trying(mut self, moves: &str, is_allowed: fn(&State, Move) -> bool) -> Figure {
        for mv in solo::list::<Move>(moves) {
            let path = self
                .state
                .path(mv)
                .filter(|_| self.state.check(mv.into()).is_ok() && is_allowed(&self.state, mv));
            self.marks
                .push(path.map_or(Mark::Cross(mv.to), |path| Mark::Arrow(Arrow::Good, path)));
        }
        self
    }
}

impl Chapter {
    pub const ALL: [Chapter; 11] = {
        use Chapter::*;
        [
            Summary,
            Equipment,
            FullGames,
            ShortGames,
            Moves,
            NotAllowed,
            Finish,
            Block,
            Stall,
            ByAgreement,
            HouseRules,
        ]
    };

    pub fn figures(self) -> Vec<Figure> {
        let any = |_: &State, _| true;
        let advances = |state: &State, mv| state.gain(mv) > 0;
        match self {
            Chapter::Summary | Chapter::Equipment | Chapter::Stall => Vec::new(),
            Chapter::FullGames => [Layout::Leaflet2, Layout::Leaflet3, Layout::Leaflet6]
                .map(Figure::start)
                .into(),
            Chapter::ShortGames => [Layout::Classic2, Layout::Classic3, Layout::Classic4]
                .map(Figure::start)
                .into(),
            Chapter::Moves => {
                vec![
                    Figure::position("i7 o7", "p8 p10 m11 j12", "-400 -330 760 600")
                        .trying("i7-j8 o7-k11", any),
                ]
            }
            Chapter::NotAllowed => {
                vec![
                    Figure::position("h8 p8", "i9 j10 p10", "-400 -300 760 500")
                        .trying("h8-k11 p8-o11", any),
                ]
            }
            Chapter::Finish => {
                let own = "m17 l16 n16 k15 m15 o15 j14 n14 p14 j12";
                vec![Figure::position(own, "k13", "-400 -760 800 590").trying("j12-l14", any)]
            }
            Chapter::Block => {
                vec![Figure::position(
                    "l16 n16 k15 m15 o15 j14 l14 n14 p14 m13",
                    "m17",
                    "-400 -760 800 520",
                )]
            }
            Chapter::ByAgreement => {
                let steps = "m9-l10 m9-n10 m9-k9 m9-o9 m9-l8 m9-n8";
                vec![Figure::position("m9", "", "-280 -170 560 340").trying(steps, advances)]
            }
            Chapter::HouseRules => {
                let rules = Setting::house_rules().filter_map(Figure::of_house_rule);
                rules.chain([Figure::of_fewer_pieces()]).collect()
            }
        }
    }
}
