//! Points and boxes on the board. The unit is the game's own; y grows downward.

use std::ops::{Add, Div, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

/// A place on the board, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// Rightward.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

/// The point at `x`, `y`.
pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// One unit from the origin, at `turns` of a full circle clockwise from the right.
    pub fn on_circle(turns: f32) -> Self {
        let (y, x) = (turns * std::f32::consts::TAU).sin_cos();
        Self { x, y }
    }

    /// The distance from the origin.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction with length 1. The origin stays where it is.
    pub fn unit(self) -> Self {
        self / self.length().max(f32::MIN_POSITIVE)
    }

    /// Turned a quarter clockwise about the origin.
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }

    /// The point `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn cross(self, other: Self) -> f32 {
        self.turned().dot(other)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        point(-self.x, -self.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Div<f32> for Point {
    type Output = Self;
    fn div(self, divisor: f32) -> Self {
        point(self.x / divisor, self.y / divisor)
    }
}

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Bounds {
    /// The box around nothing.
    pub const EMPTY: Self = Self {
        min: point(f32::INFINITY, f32::INFINITY),
        max: point(f32::NEG_INFINITY, f32::NEG_INFINITY),
    };

    /// The smallest box around `points`.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, at| bounds.union(Self { min: at, max: at }))
    }

    /// The box of `size` around `centre`.
    pub fn centred(centre: Point, size: Point) -> Self {
        Self::around([centre - size / 2.0, centre + size / 2.0])
    }

    /// The smallest box around both.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: point(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: point(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// The box with `margin` added on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - point(margin, margin), max: self.max + point(margin, margin) }
    }

    /// Whether the box is around nothing.
    pub fn is_empty(self) -> bool {
        self.min.x > self.max.x
    }

    /// The middle.
    pub fn centre(self) -> Point {
        self.min.toward(self.max, 0.5)
    }

    /// The width and height.
    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// Whether `at` is inside or on the edge.
    #[inline]
    pub fn contains(self, at: Point) -> bool {
        self.min.x <= at.x && at.x <= self.max.x && self.min.y <= at.y && at.y <= self.max.y
    }
}
