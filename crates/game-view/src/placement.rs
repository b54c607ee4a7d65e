//! Moving, turning and scaling what has been drawn.

use crate::{Point, point};

/// Where something that is drawn around the origin is put.
///
/// ```
/// # use parlour_game_view::{Placement, point};
/// let placed = Placement::at(point(5.0, 0.0)).scaled(2.0).turned(0.25).apply(point(1.0, 0.0));
/// assert!((placed - point(5.0, 2.0)).length() < 1e-5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// Where its origin goes.
    pub at: Point,
    /// By what it is enlarged.
    pub scale: f32,
    /// Where its way to the right then points.
    across: Point,
}

impl Placement {
    /// Upright, in its own size, with its origin `at` this point.
    pub const fn at(at: Point) -> Self {
        Self { at, scale: 1.0, across: point(1.0, 0.0) }
    }

    /// The same, `factor` times as large.
    pub fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    /// The same, turned clockwise about its origin by `turns` of a full circle.
    pub fn turned(self, turns: f32) -> Self {
        Self { across: self.direction(Point::on_circle(turns)), ..self }
    }

    /// The same, shifted by `offset` in its own turned and scaled units.
    pub fn shifted(self, offset: Point) -> Self {
        Self { at: self.apply(offset), ..self }
    }

    /// Where the point `own` goes.
    pub fn apply(self, own: Point) -> Point {
        self.at + self.direction(own) * self.scale
    }

    pub(crate) fn direction(self, own: Point) -> Point {
        self.across * own.x + self.across.turned() * own.y
    }
}

impl From<Point> for Placement {
    fn from(at: Point) -> Self {
        Self::at(at)
    }
}
