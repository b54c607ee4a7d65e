//! Lines and loops of points, before they are filled or stroked.

use crate::geometry::Geometry;
use crate::{Bounds, Paint, Point, Shape, point};

/// The corners of a circle: enough to look round when it fills a quarter of the screen.
const CIRCLE_SIDES: usize = 40;

/// The pieces of a rounded corner.
const CORNER_STEPS: usize = 5;

/// The pieces of a curve.
const CURVE_STEPS: usize = 12;

/// A line or a loop. Fill it or stroke it to get a [`Shape`].
///
/// ```
/// # use parlour_game_view::{Colour, Outline, point};
/// let disc = Outline::circle(point(0.0, 0.0), 1.0);
/// assert!(disc.fill(Colour::WHITE).contains(point(0.5, 0.5)));
/// assert!(!disc.stroke(0.1, Colour::BLACK).contains(point(0.5, 0.5)));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    points: Vec<Point>,
    is_closed: bool,
}

impl Outline {
    /// An open line through `points`.
    pub fn line(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points: Vec<Point> = points.into_iter().collect();
        points.dedup_by(|a, b| coincide(*a, *b));
        Self { points, is_closed: false }
    }

    /// A loop through `points` that does not cross itself.
    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = Self::line(points).points;
        if matches!(points[..], [first, _, .., last] if coincide(first, last)) {
            points.pop();
        }
        Self { points, is_closed: true }
    }

    /// An open curve from `from` to `to` that bends toward `control`.
    pub fn curve(from: Point, control: Point, to: Point) -> Self {
        Self::line(bend(from, control, to, CURVE_STEPS))
    }

    /// A regular polygon with a corner `radius` to the right of `centre`.
    pub fn regular(centre: Point, radius: f32, sides: usize) -> Self {
        let corner = |side| centre + Point::on_circle(side as f32 / sides as f32) * radius;
        Self::polygon((0..sides).map(corner))
    }

    /// A circle.
    pub fn circle(centre: Point, radius: f32) -> Self {
        Self::regular(centre, radius, CIRCLE_SIDES)
    }

    /// An upright rectangle.
    pub fn rectangle(Bounds { min, max }: Bounds) -> Self {
        Self::polygon([min, point(max.x, min.y), max, point(min.x, max.y)])
    }

    /// An arrow whose shaft is `width` wide.
    pub fn arrow(from: Point, to: Point, width: f32) -> Self {
        let along = (to - from).unit() * width;
        let (neck, side) = (to - along * 1.8, along.turned());
        let half = [from + side * 0.5, neck + side * 0.5, neck + side * 1.3];
        let other_half = [neck - side * 1.3, neck - side * 0.5, from - side * 0.5];
        Self::polygon(half.into_iter().chain([to]).chain(other_half))
    }

    /// The outline with each corner replaced by a curve that starts up to `radius` before it.
    pub fn rounded(&self, radius: f32) -> Self {
        let count = self.points.len();
        let mut points = Vec::with_capacity(count * (CORNER_STEPS + 1));
        for (index, &corner) in self.points.iter().enumerate() {
            if !self.is_closed && (index == 0 || index + 1 == count) {
                points.push(corner);
                continue;
            }
            let [from, to] = [index + count - 1, index + 1].map(|neighbour| {
                let neighbour = self.points[neighbour % count];
                corner.toward(neighbour, (radius / (neighbour - corner).length()).min(0.5))
            });
            points.extend(bend(from, corner, to, CORNER_STEPS));
        }
        self.through(points)
    }

    /// The outline with every point changed by `change`.
    pub fn map(&self, change: impl Fn(Point) -> Point) -> Self {
        self.through(self.points.iter().copied().map(change))
    }

    /// The outline shifted by `offset`.
    pub fn moved(&self, offset: Point) -> Self {
        self.map(|at| at + offset)
    }

    /// The inside, in `paint`.
    pub fn fill(&self, paint: impl Into<Paint>) -> Shape {
        Shape::new(Geometry::fill(&self.points), paint.into())
    }

    /// A band `width` wide along the outline, with round ends.
    pub fn stroke(&self, width: f32, paint: impl Into<Paint>) -> Shape {
        Shape::new(Geometry::stroke(&self.points, self.is_closed, width), paint.into())
    }

    /// The soft shadow of the inside, as if it floated `height` above the board.
    pub fn shadow(&self, height: f32) -> Shape {
        let colour = crate::Colour::BLACK.opacity(0.38);
        self.moved(point(0.35, 0.9) * height).fill(colour).blurred(height * 2.0)
    }

    fn through(&self, points: impl IntoIterator<Item = Point>) -> Self {
        if self.is_closed { Self::polygon(points) } else { Self::line(points) }
    }
}

fn coincide(a: Point, b: Point) -> bool {
    (a - b).length() < 1e-5
}

fn bend(from: Point, control: Point, to: Point, steps: usize) -> impl Iterator<Item = Point> {
    (0..=steps).map(move |step| {
        let share = step as f32 / steps as f32;
        from.toward(control, share).toward(control.toward(to, share), share)
    })
}
