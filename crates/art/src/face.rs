//! The faces of the computer's rivals. Each is drawn as its right half, and mirrored.

use crate::{geometry::Point, palette::SHADE, shape::Shape};

/// A rival's animal, from the gentlest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Animal {
    Chick,
    Mouse,
    Hare,
    Frog,
    Cat,
    Fox,
    Wolf,
    Bear,
    Owl,
}

const PINK: &str = "#f2a3a3";
const WHITE: &str = "#fff";
const ORANGE: &str = "#f08a24";
const HEAD: &str = "M0-13C22-13 22 20 0 20";
const POINTED_HEAD: &str = "M0-11H5L17-21 20 6 0 21";
const CHEEK: &str = "M0 21 20 6C10 2 2 8 0 16";
const MUZZLE: &str = "M0 4C10 4 10 17 0 17";
const NOSE: &str = "M0 7H3L0 11";

impl Animal {
    /// Each patch's outline and colour, from the back to the front; and where the eye is.
    fn half(self) -> (&'static [(&'static str, &'static str)], Point) {
        let eye = Point::new(7, 1);
        match self {
            Animal::Chick => (
                &[
                    (HEAD, "#ffd51e"),
                    ("M0-10V-21L2-15 7-19 4-10", "#ffd51e"),
                    ("M0 4 6 8 0 14", ORANGE),
                ],
                eye,
            ),
            Animal::Mouse => (
                &[
                    ("M13 0a10 10 0 1 0-1 0", "#a9a29b"),
                    ("M13-4a6 6 0 1 0-1 0", PINK),
                    ("M0-10C20-10 18 10 0 21", "#a9a29b"),
                    ("M0 14H3L0 19", PINK),
                ],
                Point::new(6, 4),
            ),
            Animal::Hare => (
                &[
                    ("M2-4C-2-29 20-29 11-2", "#d9c3a5"),
                    ("M5-7C3-23 13-23 9-7", PINK),
                    ("M0-7C20-7 20 22 0 22", "#d9c3a5"),
                    ("M0 14H3V20H0", WHITE),
                    ("M0 10H3L0 14", PINK),
                ],
                Point::new(7, 5),
            ),
            Animal::Frog => (
                &[
                    ("M0-7H3C3-21 19-21 19-5 27 12 12 18 0 18", "#5cb84a"),
                    ("M11-4a5 5 0 1 0-.1 0", WHITE),
                    ("M0 7 13 4C10 12 4 12 0 12", "#b3200e"),
                ],
                Point::new(11, -9),
            ),
            Animal::Cat => (
                &[
                    ("M4-10 17-20V2", "#77706c"),
                    ("M9-10 15-15V-5", PINK),
                    (HEAD, "#77706c"),
                    (MUZZLE, WHITE),
                    (NOSE, PINK),
                    ("M7 9 23 6V7L9 10 22 14V15L7 11", SHADE),
                ],
                eye,
            ),
            Animal::Fox => (
                &[
                    (POINTED_HEAD, ORANGE),
                    (CHEEK, WHITE),
                    ("M0 15H3L0 20", SHADE),
                ],
                eye,
            ),
            Animal::Wolf => (
                &[
                    (POINTED_HEAD, "#7d8b9c"),
                    (CHEEK, "#dfe4ea"),
                    ("M0 14H4L0 20M3-2 12-6V-4L3-1", SHADE),
                ],
                eye,
            ),
            Animal::Bear => (
                &[
                    ("M13-5a7 7 0 1 0-1 0", "#8a5a2b"),
                    (HEAD, "#8a5a2b"),
                    (MUZZLE, "#e8c79a"),
                    (NOSE, SHADE),
                ],
                Point::new(7, 0),
            ),
            Animal::Owl => (
                &[
                    ("M0-13 18-20C24 10 14 21 0 21", "#7a5c8e"),
                    ("M8 9a8 8 0 1 0-.1 0", WHITE),
                    ("M8 6a5 5 0 1 0-.1 0", "#ffd51e"),
                    ("M0 5 3 8 0 15", ORANGE),
                ],
                Point::new(8, 1),
            ),
        }
    }

    /// An `<svg>` that needs nothing else.
    pub fn face(self) -> Shape {
        let (patches, eye) = self.half();
        // The halves overlap a little, or a hairline would show between them.
        let both = |half: Shape| [half.clone().transform("matrix(-1 0 0 1 .4 0)"), half];
        let patches = patches
            .iter()
            .map(|&(outline, colour)| Shape::path(outline).fill(colour));
        let eye = [Shape::circle(2).centre(eye).fill(SHADE).stroke(SHADE, 1)];
        Shape::svg("-24 -24 48 48", patches.chain(eye).flat_map(both).collect())
    }
}
