//! The tiles of a board that grows.

use parlour_game_mechanics::{Face, GrowingBoard, Spot};

use crate::{Bounds, Colour, Outline, Paint, Point, Scene, point};

/// The frame is at least this many tiles across, so that the first is not huge.
const LEAST_FRAME: f32 = 5.5;

/// The pieces of a curve.
const CURVE_STEPS: usize = 10;

/// Draws a [`GrowingBoard`]. The middles of tiles that touch are one unit apart.
///
/// ```
/// # use parlour_game_mechanics::{Face, Spot};
/// # use parlour_game_view::{Colour, parts::Tiling, point};
/// const TILING: Tiling = Tiling::squares(Colour::hex(0xc9dc8e)).lines(&[('c', Colour::hex(0x5aa9e0))]);
/// let tile = TILING.tile("tile", TILING.centre(Spot { x: 2, y: -1 }), Face::new("CmCm"));
/// assert_eq!(tile.pick(point(2.4, -1.4)), Some("tile"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    sides: u8,
    ground: Colour,
    lines: &'static [(char, Colour)],
    areas: &'static [(char, Colour)],
}

impl Tiling {
    /// Squares, on which any terrain that is given no look is `ground`.
    pub const fn squares(ground: Colour) -> Self {
        Self { sides: 4, ground, lines: &[], areas: &[] }
    }

    /// The same for flat-topped hexes.
    pub const fn hexes(ground: Colour) -> Self {
        Self { sides: 6, ..Self::squares(ground) }
    }

    /// These terrains run from the middle of an edge, as roads and rivers do.
    pub const fn lines(self, lines: &'static [(char, Colour)]) -> Self {
        Self { lines, ..self }
    }

    /// These terrains fill a whole edge, as woods and towns do.
    pub const fn areas(self, areas: &'static [(char, Colour)]) -> Self {
        Self { areas, ..self }
    }

    /// The middle of `spot`.
    pub fn centre(self, spot: Spot) -> Point {
        let across = self.outward(if self.sides == 4 { 1.0 } else { 2.0 });
        across * f32::from(spot.x) + point(0.0, spot.y.into())
    }

    /// Where a marker stands at `side` of `spot`.
    pub fn at_side(self, spot: Spot, side: u8) -> Point {
        self.centre(spot) + self.outward(side.into()) * 0.33
    }

    /// The edge of a tile around `centre`. A `size` under 1 leaves gaps.
    pub fn outline(self, centre: Point, size: f32) -> Outline {
        Outline::polygon((0..self.sides).map(|side| centre + self.corner(side) * size))
    }

    /// The box around `board` and its frontier. Give it to [`Scene::framed`], and the view follows the board as it grows.
    pub fn frame(self, board: &GrowingBoard) -> Bounds {
        let used = Bounds::around(board.frontier().map(|spot| self.centre(spot))).grown(0.65);
        used.union(Bounds::centred(used.centre(), point(LEAST_FRAME, LEAST_FRAME)))
    }

    /// A tile with its terrains. For a picture of your own, fill its [`outline`](Self::outline) and turn that by
    /// [`Scene::placed`].
    pub fn tile<E>(self, entity: E, at: Point, face: Face) -> Scene<E> {
        let edge = self.outline(at, 1.0);
        let mut tile = Scene::piece(entity)
            .with(edge.fill(Paint::Outward(self.ground.lighter(0.12), self.ground)));
        let look = |looks: &[(char, Colour)], side| {
            Some((side, looks.iter().find(|it| it.0 == face.terrain(side))?.1))
        };
        for (side, colour) in face.parts().filter_map(|side| look(self.lines, side)) {
            for (width, colour) in [(0.17, colour.darker(0.25)), (0.12, colour)] {
                tile.extend(
                    self.ribbons(face, side, width).iter().map(|it| it.moved(at).fill(colour)),
                );
            }
        }
        for (side, colour) in face.parts().filter_map(|side| look(self.areas, side)) {
            tile.add(self.area(face, side).moved(at).fill(colour));
        }
        tile.with(edge.stroke(0.012, Colour::BLACK.opacity(0.3)))
    }

    /// A wash of `colour` over the region at `side` of `spot`.
    pub fn wash<E>(self, board: &GrowingBoard, spot: Spot, side: u8, colour: Colour) -> Scene<E> {
        let mut wash = Scene::new();
        for (spot, side) in board.sides_of_region(spot, side) {
            let is_first = |face: &Face| face.parts().any(|first| first == side);
            let Some(face) = board.tile(spot).map(|tile| tile.face).filter(is_first) else {
                continue;
            };
            if self.lines.iter().any(|line| line.0 == face.terrain(side)) {
                wash.extend(
                    self.ribbons(face, side, 0.17)
                        .iter()
                        .map(|it| it.moved(self.centre(spot)).fill(colour)),
                );
            } else {
                wash.add(self.area(face, side).moved(self.centre(spot)).fill(colour));
            }
        }
        wash
    }

    /// One unit across `side`, which may be a fraction.
    fn outward(self, side: f32) -> Point {
        Point::on_circle(side / f32::from(self.sides) - 0.25)
    }

    /// The corner at which `side` begins.
    fn corner(self, side: u8) -> Point {
        let corner = self.outward(f32::from(side) - 0.5);
        corner * (0.5 / corner.dot(self.outward(side.into())))
    }

    /// The line at `side`. It is cut off square at the edge, so that it runs on into the next tile.
    fn ribbons(self, face: Face, side: u8, width: f32) -> Vec<Outline> {
        let ends: Vec<Point> =
            face.joined(side).map(|side| self.outward(side.into()) * 0.5).collect();
        let spoke = |end: Point, inner: f32| {
            let (aside, inner) = (end.turned() * width, end * inner);
            Outline::polygon([
                end + aside,
                inner + aside,
                inner - end * width,
                inner - aside,
                end - aside,
            ])
        };
        match ends[..] {
            [end] => vec![spoke(end, 0.4)],
            [from, to] => {
                let bank = |sign: f32| {
                    (0..=CURVE_STEPS).map(move |step| {
                        let share = step as f32 / CURVE_STEPS as f32;
                        let along = (to * share - from * (1.0 - share)).unit();
                        bend(from, to, share) + along.turned() * (sign * width / 2.0)
                    })
                };
                vec![Outline::polygon(bank(1.0).chain(bank(-1.0).rev()))]
            }
            _ => ends.iter().map(|&end| spoke(end, 0.0)).collect(),
        }
    }

    /// It runs along each joined side, and curves toward the middle past the others.
    fn area(self, face: Face, side: u8) -> Outline {
        let sides: Vec<u8> = face.joined(side).collect();
        let along = |(&side, &next): (&u8, &u8)| {
            let (from, to) = (self.corner(side + 1), self.corner(next));
            let steps = if (side + 1) % self.sides == next { 0 } else { CURVE_STEPS };
            let curve =
                (0..steps).map(move |step| bend(from, to, step as f32 / CURVE_STEPS as f32));
            [self.corner(side)].into_iter().chain(curve)
        };
        Outline::polygon(sides.iter().zip(sides.iter().cycle().skip(1)).flat_map(along))
    }
}

/// The point `share` of the way along a curve that bends toward the tile's middle.
fn bend(from: Point, to: Point, share: f32) -> Point {
    from * (1.0 - share).powi(2) + to * share.powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spot_across_a_side_is_drawn_across_that_side() {
        for (tiling, face) in
            [(Tiling::squares(Colour::WHITE), "mmmm"), (Tiling::hexes(Colour::WHITE), "mmmmmm")]
        {
            let (board, spot) = (GrowingBoard::new(Face::new(face)), Spot { x: 3, y: -2 });
            for side in 0..board.sides() {
                let (next, back) = board.across(spot, side).unwrap();
                assert!(
                    ((tiling.at_side(spot, side) - tiling.at_side(next, back)).length() - 0.34)
                        .abs()
                        < 1e-4
                );
            }
        }
    }
}
