//! What is drawn on the board beside its pieces.

use halma_core::{Colour, Corner, Hole, Holes, Shut, State};

use crate::{
    geometry::Facing,
    palette::{CREAM, CURRENT, SHADE, paint},
    shape::Shape,
    wood::BEAD,
};

const DANGER: &str = "#d21c08";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A move that has been made, by the holes that it touched. It lies under the pieces.
    Trail(Colour, Vec<Hole>),
    /// A move that is only being shown, by the holes that it would touch.
    Arrow(Arrow, Vec<Hole>),
    /// Warning rings round these pieces.
    Rings(Holes),
    /// A hole to be reached.
    Flag(Hole),
    /// A hole that cannot be reached.
    Cross(Hole),
    /// Rings round the pieces that shut a target hole, and a cross on the hole unless one of them stands in it.
    Shut(Shut),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Preview,
    Good,
    /// Dashed, so that it differs from a good one in more than colour.
    Bad,
}

impl Mark {
    pub fn is_under_pieces(&self) -> bool {
        matches!(self, Mark::Trail(..))
    }

    pub fn draw(&self, facing: Facing) -> Shape {
        Shape::group(match self {
            Mark::Trail(colour, path) => trail(*colour, path, facing),
            Mark::Arrow(kind, path) => arrow(*kind, path, facing),
            Mark::Rings(holes) => holes.iter().flat_map(|hole| ring(hole, facing)).collect(),
            Mark::Flag(hole) => {
                let flag = Shape::path("M-3 8V-70L50-51 3-32V8z")
                    .class("flag")
                    .fill("#fff")
                    .stroke(SHADE, 6);
                let glow = Shape::circle(40)
                    .centre(facing.place(*hole))
                    .line("#fff", 9);
                vec![
                    glow,
                    flag.set("stroke-linejoin", "round").at(facing.place(*hole)),
                ]
            }
            Mark::Cross(hole) => cross(*hole, facing).into(),
            Mark::Shut(Shut { hole, by }) => {
                let rings = by.iter().flat_map(|piece| ring(piece, facing));
                rings
                    .chain(
                        cross(*hole, facing)
                            .into_iter()
                            .filter(|_| !by.contains(*hole)),
                    )
                    .collect()
            }
        })
    }
}

/// A ring round each piece that a long jump passes, since that piece is far from both of its ends.
fn passed(path: &[Hole], facing: Facing) -> impl Iterator<Item = Shape> {
    let long_jumps = path.windows(2).filter(|hop| hop[0].steps_to(hop[1]) > 2);
    let middles = long_jumps
        .filter_map(|hop| Hole::at((hop[0].x() + hop[1].x()) / 2, (hop[0].y() + hop[1].y()) / 2));
    middles.map(move |hole| Shape::circle(53).centre(facing.place(hole)))
}

fn trail(colour: Colour, path: &[Hole], facing: Facing) -> Vec<Shape> {
    let line = facing.line(path);
    let mut shapes = vec![
        Shape::path(&line).line(CREAM, 14).opacity(60),
        Shape::path(&line)
            .class("trail")
            .tint(colour)
            .line(CURRENT, 7),
    ];
    shapes.extend(passed(path, facing).map(|ring| ring.line(CREAM, 14).opacity(60)));
    shapes.extend(
        passed(path, facing).map(|ring| ring.class("passed").tint(colour).line(CURRENT, 7)),
    );
    if let Some(&origin) = path.first() {
        shapes.push(
            Shape::circle(13)
                .centre(facing.place(origin))
                .tint(colour)
                .fill(CURRENT)
                .stroke(CREAM, 4),
        );
    }
    shapes
}

fn arrow(kind: Arrow, path: &[Hole], facing: Facing) -> Vec<Shape> {
    let (class, paint, edge) = match kind {
        Arrow::Preview => ("preview", "#fffbe0", "#7a4a00"),
        Arrow::Good => ("good", "#067a38", "#fff"),
        Arrow::Bad => ("bad", DANGER, "#fff"),
    };
    let data = facing.line(path);
    let line = Shape::path(&data)
        .class("arrow")
        .class(class)
        .line(paint, 11);
    let mut shapes = vec![Shape::path(&data).line(edge, 19)];
    shapes.extend(passed(path, facing).map(|ring| ring.line(edge, 15)));
    shapes.extend(passed(path, facing).map(|ring| ring.class("passed").line(paint, 7)));
    shapes.push(if kind == Arrow::Bad {
        line.dashed(8, 20)
    } else {
        line
    });
    for (index, &hole) in path.iter().enumerate().skip(1) {
        let radius = if index + 1 == path.len() { 24 } else { 12 };
        let landing = Shape::circle(radius)
            .centre(facing.place(hole))
            .class("landing")
            .class(class);
        shapes.push(landing.fill(paint).stroke(edge, 5));
    }
    shapes
}

fn ring(hole: Hole, facing: Facing) -> [Shape; 2] {
    let circle = || Shape::circle(49).centre(facing.place(hole));
    [
        circle().line("#fff", 15),
        circle().class("endangered").line(DANGER, 7),
    ]
}

fn cross(hole: Hole, facing: Facing) -> [Shape; 2] {
    let cross = || Shape::path("M-20-20 20 20M20-20-20 20").at(facing.place(hole));
    [
        cross().line("#fff", 22),
        cross().class("shut").line(DANGER, 12),
    ]
}

/// Whose turn it is and where they are going: the rim is lit behind the homes of the player to move, and their targets
/// are outlined. With a piece selected, only its own target is.
pub fn turn_lights(state: &State, selected: Option<Hole>, facing: Facing) -> Vec<Shape> {
    let rules = state.rules();
    let Some(player) = state.to_move() else {
        return Vec::new();
    };
    let mut shapes = Vec::new();

    // As wide as the corner that it stands behind.
    let arc = format!("M-250 728A{BEAD} {BEAD} 0 0 0 250 728");
    for colour in rules.sides().colours(player) {
        let light = vec![
            Shape::path(&arc).line(CURRENT, 32).opacity(30),
            Shape::path(&arc).line(CURRENT, 16),
            Shape::path(&arc).line(CREAM, 4).opacity(70),
        ];
        let light = Shape::group(light)
            .class("turn-light")
            .tint(paint(rules, colour));
        shapes.push(light.transform(&facing.rotation(colour.home())));
    }

    const OUTLINE: &str =
        "M-150 384H150A49 49 0 0 1 192 457L42 717A49 49 0 0 1-42 717L-192 457A49 49 0 0 1-150 384z";
    let selected = selected.and_then(|hole| state.board().get(hole));
    let targets = selected.map_or_else(|| rules.targets_of(player), |colour| rules.target(colour));
    for corner in Corner::ALL
        .into_iter()
        .filter(|corner| targets.contains(corner.tip()))
    {
        let outline = vec![
            Shape::path(OUTLINE).line(CREAM, 26).opacity(35),
            Shape::path(OUTLINE).line(CREAM, 14),
            Shape::path(OUTLINE).line(CURRENT, 8),
        ];
        let outline = Shape::group(outline)
            .class("target")
            .tint(paint(rules, corner.opposite().colour()));
        shapes.push(outline.transform(&facing.rotation(corner)));
    }
    shapes
}

/// Every hole's name, to lay over the pieces.
pub fn names(facing: Facing) -> Shape {
    let name = |hole: Hole| {
        Shape::text(&hole.to_string(), 34)
            .number("y", 46)
            .at(facing.place(hole))
    };
    let names = Shape::group(Hole::all().map(name).collect())
        .class("names")
        .fill(SHADE)
        .stroke(CREAM, 8);
    names
        .set("stroke-linejoin", "round")
        .set("paint-order", "stroke")
        .number("font-weight", 700)
}
