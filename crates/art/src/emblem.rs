//! Small pictures: the game's mark, the app's icon, and a layout at a glance.

use halma_core::{Colour, Corner, Player, Rules};

use crate::{
    geometry::{Facing, Point, VIEW_BOX},
    palette::{CREAM, CURRENT, SHADE, WOOD, paint},
    piece::Piece,
    shape::Shape,
};

fn star(colour_of: impl Fn(Corner) -> Option<Colour>) -> Vec<Shape> {
    let mut shapes = vec![
        Shape::circle(760)
            .class("face")
            .fill(WOOD)
            .stroke("#5e3312", 56),
    ];
    for corner in Corner::ALL {
        let triangle = || Shape::path(&Facing::default().triangle(corner)).transform("scale(.88)");
        match colour_of(corner) {
            Some(colour) => shapes.extend([
                triangle().grown(CREAM, 84),
                triangle().tint(colour).grown(CURRENT, 62),
            ]),
            None => shapes.push(triangle().grown(SHADE, 62).opacity(18)),
        }
    }
    shapes
}

/// A small star with the homes of one player filled; or of all, each with its player's number.
pub fn thumbnail(rules: &Rules, only: Option<Player>) -> Shape {
    let owner = |corner: Corner| {
        rules
            .sides()
            .owner(corner.colour())
            .filter(|&owner| only.is_none_or(|p| p == owner))
    };
    let mut shapes = star(|corner| owner(corner).map(|_| paint(rules, corner.colour())));
    for corner in Corner::ALL {
        if let (Some(player), None) = (owner(corner), only) {
            let tip = Facing::default().place(corner.tip());
            let number = Shape::text(&player.number().to_string(), 290).number("font-weight", 700);
            let number = number
                .fill("#fff")
                .stroke(SHADE, 50)
                .set("paint-order", "stroke");
            shapes.push(number.at(Point::new(tip.x * 2 / 3, tip.y * 2 / 3 + 104)));
        }
    }
    Shape::svg(VIEW_BOX, shapes)
}

/// Three marbles on a podium, for the rule of playing on for places. It needs the [`definitions`](crate::definitions).
pub fn podium() -> Shape {
    let mut shapes = vec![Shape::path("M-200-200h400v400h-400z").fill(WOOD)];
    for (place, (x, top)) in [(0, -30), (-116, 20), (116, 60)].into_iter().enumerate() {
        shapes.push(
            Shape::path(&format!("M{} {top}h116V170h-116z", x - 58))
                .fill(CREAM)
                .stroke(SHADE, 6),
        );
        let number = Shape::text(&(place + 1).to_string(), 90).number("font-weight", 700);
        shapes.push(number.fill(SHADE).at(Point::new(x, top + 88)));
        shapes.push(
            Shape::copy_of(&Piece::plain(Colour::ALL[2 * place]).reference())
                .at(Point::new(x, top - 48)),
        );
    }
    Shape::svg("-200 -200 400 400", shapes)
}

/// The game's mark: the six-colour star with a marble at its heart. It needs the [`definitions`](crate::definitions).
pub fn mark() -> Shape {
    let mut shapes = star(|corner| Some(corner.colour()));
    shapes.push(Shape::copy_of(&Piece::plain(Colour::ALL[0]).reference()).transform("scale(5.2)"));
    Shape::svg(VIEW_BOX, shapes)
}

/// The star alone, for a browser's tab.
pub fn favicon() -> Shape {
    Shape::svg(VIEW_BOX, star(|corner| Some(corner.colour())))
}

/// The mark with all that it needs.
pub fn icon() -> Shape {
    let mut icon = mark();
    icon.children
        .insert(0, Piece::plain(Colour::ALL[0]).marble_alone());
    icon
}
