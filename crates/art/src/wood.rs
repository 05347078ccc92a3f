//! The wood: all that stays as it is during a game.

use halma_core::{Corner, Hole, Rules, random::Random};

use crate::{
    geometry::{Facing, Point},
    palette::{CREAM, CURRENT, SHADE, WOOD, paint, paint_of},
    set::Symbols,
    shape::Shape,
};

const EDGE: i32 = 788;
/// Where the flat face meets the rim.
const FACE: i32 = 750;
/// The middle of the rim's rounded bead.
pub(crate) const BEAD: i32 = 770;

pub(crate) fn gradients() -> Vec<Shape> {
    let across = Point::new(60, 100);
    vec![
        Shape::radial(
            "light",
            Point::new(36, 26),
            85,
            &[(0, CREAM, 24), (50, CREAM, 0), (100, SHADE, 26)],
        ),
        Shape::linear(
            "raised",
            across,
            &[
                (0, CREAM, 60),
                (45, CREAM, 8),
                (60, SHADE, 12),
                (100, SHADE, 65),
            ],
        ),
        Shape::linear(
            "sunken",
            across,
            &[(0, SHADE, 70), (50, SHADE, 28), (100, CREAM, 55)],
        ),
        Shape::radial(
            "bead",
            Point::new(50, 50),
            50,
            &[
                (90, SHADE, 0),
                (95, SHADE, 45),
                (97, CREAM, 26),
                (100, SHADE, 40),
            ],
        ),
        Shape::radial(
            "pit",
            Point::new(60, 74),
            72,
            &[(0, SHADE, 48), (55, SHADE, 74), (100, SHADE, 96)],
        ),
        Shape {
            children: vec![Shape::circle(EDGE)],
            ..Shape::new("clipPath").set("id", "face")
        },
    ]
}

/// Long wavering lines, crowded here and sparse there, as on a sawn plank.
fn grain() -> Shape {
    let mut random = Random::new(121);
    let mut below = |limit| random.below(limit) as i32;
    let mut lines = Vec::new();
    let mut y = -860;
    let mut sway = 30;
    while y < 900 {
        y += 5 + below(19);
        sway = (sway + below(21) - 10).clamp(-80, 110);
        let data = format!(
            "M-800 {y}c300 {} 520 {sway} 800 -30s560 {} 800 -50",
            -sway,
            below(14) - sway
        );
        let (paint, width, strength) = match below(7) {
            0 => ("#5a2a08", 16 + below(26), "0.06"),
            1 => (CREAM, 5 + below(16), "0.06"),
            2 | 3 => ("#4a2004", 2, "0.16"),
            _ => ("#4a2004", 2 + below(3), "0.07"),
        };
        lines.push(
            Shape::path(&data)
                .stroke(paint, width)
                .set("stroke-opacity", strength),
        );
    }
    Shape::group(lines)
        .class("grain")
        .fill("none")
        .set("clip-path", "url(#face)")
}

/// An inlay in the board's face, `margin` wider than `outline`.
fn let_in(outline: &str, margin: i32) -> Shape {
    Shape::path(outline).class("face").grown(WOOD, margin)
}

/// A star of lighter wood, with a thin pale line round it.
fn star() -> [Shape; 2] {
    let points = (0..6).flat_map(|sixths| {
        [Hole::at(0, -8), Hole::at(-4, -4)].map(|hole| Some(hole?.turned(sixths)))
    });
    let outline = Facing::default().polygon(points.flatten());
    [
        Shape::path(&outline).grown("#f3d9a4", 57),
        let_in(&outline, 53),
    ]
}

/// Veneer stained in the colour that must go there: dark, so that a piece of any colour stands out on it.
fn inlay(rules: &Rules, corner: Corner, facing: Facing) -> Option<Shape> {
    let bound = corner.opposite().colour();
    rules.sides().owner(bound)?;
    let triangle = facing.triangle(corner);
    let veneer = vec![
        Shape::path(&triangle).grown("#f3d9a4", 50),
        Shape::path(&triangle).grown("#4f2408", 46),
        Shape::path(&triangle).grown(CURRENT, 46).opacity(66),
    ];
    Some(
        Shape::group(veneer)
            .class("inlay")
            .tint(paint(rules, bound)),
    )
}

fn rim() -> [Shape; 4] {
    let ring = |radius, paint, width| Shape::circle(radius).fill("none").stroke(paint, width);
    [
        ring(BEAD - 1, "#4a2208", EDGE - FACE).opacity(45),
        Shape::circle(EDGE).fill("url(#bead)"),
        ring(FACE + 2, "url(#sunken)", 7),
        ring(EDGE - 4, "url(#raised)", 8),
    ]
}

/// Drilled and chamfered. A target hole has its colour's symbol at the bottom.
fn holes(rules: &Rules, facing: Facing, symbols: Symbols) -> Shape {
    let mut shapes = Vec::new();
    for hole in Hole::all() {
        shapes.push(
            Shape::circle(23)
                .centre(facing.place(hole))
                .fill("url(#pit)")
                .stroke("url(#sunken)", 6),
        );
        let bound = Corner::of(hole).map(|corner| corner.opposite().colour());
        if let Some(colour) =
            bound.filter(|&colour| symbols != Symbols::Off && rules.sides().owner(colour).is_some())
        {
            let strength = if symbols == Symbols::Bold {
                ".55"
            } else {
                ".22"
            };
            let symbol = Shape::path(paint_of(paint(rules, colour)).symbol)
                .fill(CREAM)
                .set("fill-opacity", strength);
            shapes.push(symbol.at(facing.place(hole)));
        }
    }
    Shape::group(shapes)
}

/// The round board with its turned rim, its star, its inlaid corners and its holes.
pub fn wood(rules: &Rules, facing: Facing, symbols: Symbols) -> Shape {
    let mut shapes = vec![
        Shape::circle(EDGE).class("face").fill(WOOD),
        Shape::circle(EDGE).fill("#4a1f06").opacity(42),
    ];
    shapes.extend(star());
    shapes.extend(
        Corner::ALL
            .into_iter()
            .filter_map(|corner| inlay(rules, corner, facing)),
    );
    shapes.push(grain());
    shapes.extend(rim());
    shapes.push(Shape::circle(EDGE).fill("url(#light)"));
    shapes.push(holes(rules, facing, symbols));
    Shape::group(shapes)
}
