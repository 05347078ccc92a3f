//! The pieces: marbles or pegs, each with a colour, a symbol, and a pattern that tells whose it is.

use halma_core::{Colour, Player, Rules, Targets};

use crate::{
    geometry::Point,
    palette::{CREAM, CURRENT, SHADE, paint, paint_of},
    set::{Look, PieceSet, Symbols},
    shape::Shape,
    wood,
};

/// The fill of a hole that a piece can go to.
pub const GLOW: &str = "url(#glow)";
/// The fill of the light under a piece that can be picked up.
pub const HALO: &str = "url(#halo)";

/// The pattern that tells the players' pieces apart where each has several colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pattern {
    Plain,
    Light,
    Dark,
}

/// How a piece is drawn under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub colour: Colour,
    pattern: Pattern,
}

impl Piece {
    pub fn plain(colour: Colour) -> Piece {
        Piece {
            colour,
            pattern: Pattern::Plain,
        }
    }

    pub fn new(rules: &Rules, colour: Colour) -> Piece {
        let sides = rules.sides();
        let is_mixed = |player| sides.colours(player).count() > 1;
        let needs_patterns = rules.targets == Targets::Own && sides.players().iter().any(is_mixed);
        let pattern = match sides.owner(colour).map(Player::number) {
            Some(2) if needs_patterns => Pattern::Light,
            Some(3) if needs_patterns => Pattern::Dark,
            _ => Pattern::Plain,
        };
        Piece {
            colour: paint(rules, colour),
            pattern,
        }
    }

    /// One of each kind that `player` has.
    pub fn all_of(rules: &Rules, player: Player) -> Vec<Piece> {
        let mut pieces: Vec<_> = rules
            .sides()
            .colours(player)
            .map(|colour| Piece::new(rules, colour))
            .collect();
        pieces.dedup();
        pieces
    }

    fn id(self) -> String {
        let suffix = match self.pattern {
            Pattern::Plain => "",
            Pattern::Light => "-light",
            Pattern::Dark => "-dark",
        };
        format!("piece{}{suffix}", self.colour.digit())
    }

    /// The `href` of a `<use>` that draws it from the [`definitions`].
    pub fn reference(self) -> String {
        format!("#{}", self.id())
    }

    fn pattern_paint(self) -> Option<&'static str> {
        match self.pattern {
            Pattern::Plain => None,
            Pattern::Light => Some("#fffdf6"),
            Pattern::Dark => Some("#17110d"),
        }
    }

    fn symbol(self, symbols: Symbols) -> Option<Shape> {
        let paint = paint_of(self.colour);
        let symbol = Shape::path(paint.symbol).class("symbol");
        match symbols {
            Symbols::Quiet => Some(symbol.fill(paint.ink).set("fill-opacity", ".3")),
            Symbols::Bold => Some(symbol.grown(paint.ink, 3)),
            Symbols::Off => None,
        }
    }

    /// Lit from the upper left: the light passes through the glass, and gathers at the lower right.
    fn marble(self, symbols: Symbols) -> Vec<Shape> {
        const SWIRL: &str = "M-42 8A43 43 0 0 1 31-30C10-36-20-26-24 4C-26 16-22 28-15 40A43 43 0 0 1-42 8z\
                             M42-8A43 43 0 0 1-4 43C14 36 26 18 25-2C25-10 28-16 36-23A43 43 0 0 1 42-8z";
        let mut parts = vec![
            Shape::circle(52)
                .centre(Point::new(7, 11))
                .fill("url(#shadow)"),
            Shape::circle(43).class("glass").fill(CURRENT),
        ];
        parts.extend(
            self.pattern_paint()
                .map(|paint| Shape::path(SWIRL).fill(paint)),
        );
        parts.extend(self.symbol(symbols));
        parts.extend([
            Shape::circle(43).fill("url(#depth)"),
            Shape::circle(41).fill("url(#caustic)"),
            Shape::path("M-31-13a19 12-38 0 1 30-22a19 12-38 0 1-30 22z").fill("url(#shine)"),
            Shape::circle(5).centre(Point::new(-17, -24)).fill("#fff"),
        ]);
        parts
    }

    /// A turned peg, seen a little from the front.
    fn peg(self, symbols: Symbols) -> Vec<Shape> {
        const BODY: &str = "M-12-8C-12 8-20 14-31 22A32 19 0 1 0 31 22C20 14 12 8 12-8z";
        let head = Point::new(0, -20);
        let mut parts = vec![
            Shape::ellipse(52, 32)
                .centre(Point::new(12, 32))
                .fill("url(#shadow)"),
            Shape::path(BODY)
                .class("glass")
                .fill(self.pattern_paint().unwrap_or(CURRENT)),
            Shape::path(BODY).fill("url(#turned)"),
            Shape::ellipse(22, 17)
                .centre(Point::new(3, 5))
                .fill("url(#shadow)"),
            Shape::circle(29).centre(head).fill(CURRENT),
        ];
        parts.extend(self.symbol(symbols).map(|symbol| symbol.at(head)));
        parts.extend([
            Shape::circle(29).centre(head).fill("url(#depth)"),
            Shape::path("M-21-29a12 8-38 0 1 19-14a12 8-38 0 1-19 14z").fill("url(#shine)"),
        ]);
        parts
    }

    fn definition(self, set: PieceSet) -> Shape {
        let parts = match set.look {
            Look::Marbles => self.marble(set.symbols),
            Look::Pegs => self.peg(set.symbols),
        };
        Shape::group(parts).set("id", &self.id()).tint(self.colour)
    }

    /// The definitions of this one marble, for a picture that has no other.
    pub(crate) fn marble_alone(self) -> Shape {
        let mut children = gradients();
        children.push(self.definition(PieceSet {
            look: Look::Marbles,
            symbols: Symbols::Off,
        }));
        Shape {
            children,
            ..Shape::new("defs")
        }
    }
}

fn gradients() -> Vec<Shape> {
    const WHITE: &str = "#fff";
    let middle = Point::new(50, 50);
    vec![
        Shape::radial(
            "shadow",
            middle,
            50,
            &[(50, SHADE, 75), (78, SHADE, 32), (100, SHADE, 0)],
        ),
        Shape::radial(
            "depth",
            Point::new(40, 36),
            68,
            &[
                (0, WHITE, 22),
                (40, WHITE, 0),
                (68, SHADE, 14),
                (100, SHADE, 66),
            ],
        ),
        Shape::radial(
            "caustic",
            Point::new(68, 80),
            34,
            &[(0, CREAM, 62), (100, CREAM, 0)],
        ),
        Shape::linear(
            "shine",
            Point::new(70, 100),
            &[(0, WHITE, 80), (100, WHITE, 4)],
        ),
        Shape::linear(
            "turned",
            Point::new(100, 20),
            &[
                (0, SHADE, 25),
                (28, WHITE, 25),
                (55, SHADE, 4),
                (100, SHADE, 60),
            ],
        ),
        Shape::radial(
            "glow",
            middle,
            50,
            &[
                (0, WHITE, 100),
                (30, "#fff9d0", 100),
                (52, "#ffe35c", 78),
                (100, "#ffd21e", 0),
            ],
        ),
    ]
}

/// Light round a marble, or round a peg's foot.
fn halo(look: Look) -> Shape {
    let (centre, radius) = match look {
        Look::Marbles => (Point::new(50, 50), 50),
        Look::Pegs => (Point::new(50, 64), 38),
    };
    Shape::radial(
        "halo",
        centre,
        radius,
        &[(70, CREAM, 100), (79, CREAM, 80), (90, CREAM, 0)],
    )
}

/// The gradients and pieces that every other drawing refers to. A document or a shadow root needs them once.
pub fn definitions(set: PieceSet) -> Shape {
    let mut children = gradients();
    children.push(halo(set.look));
    children.extend(wood::gradients());
    for pattern in [Pattern::Plain, Pattern::Light, Pattern::Dark] {
        children.extend(Colour::ALL.map(|colour| Piece { colour, pattern }.definition(set)));
    }
    Shape {
        children,
        ..Shape::new("defs")
    }
}
