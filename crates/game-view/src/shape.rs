//! A painted set of triangles. Drawing and picking use the same ones.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::geometry::Geometry;
use crate::{Bounds, Image, Paint, Placement, Point, point};

/// A filled or stroked [`Outline`](crate::Outline). It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    pub(crate) geometry: Arc<Geometry>,
    pub(crate) paint: Paint,
    pub(crate) blur: f32,
    /// Once a picture has been placed, it no longer fills the shape's box.
    pub(crate) picture_corners: Option<Box<[Point; 3]>>,
}

impl Shape {
    pub(crate) fn new(geometry: Geometry, paint: Paint) -> Self {
        Self { geometry: Arc::new(geometry), paint, blur: 0.0, picture_corners: None }
    }

    pub(crate) fn placed(&self, placement: Placement) -> Self {
        Self {
            blur: self.blur * placement.scale,
            picture_corners: self
                .image()
                .map(|_| self.picture_corners().map(|at| placement.apply(at)).into()),
            ..Self::new(self.geometry.placed(placement), self.paint)
        }
    }

    /// The shape fading out over `width` across its edge: a shadow or a glow, which is never picked.
    pub fn blurred(self, width: f32) -> Self {
        Self { blur: width, ..self }
    }

    /// Whether the shape has a crisp edge, and so can be picked and highlighted.
    pub fn is_solid(&self) -> bool {
        self.blur == 0.0
    }

    /// The picture that fills it. Its mesh is then white, for that to be laid over.
    pub fn image(&self) -> Option<Image> {
        if let Paint::Image(image) = self.paint { Some(image) } else { None }
    }

    /// Where the top left, top right and bottom left corners of that picture lie.
    pub fn picture_corners(&self) -> [Point; 3] {
        let Bounds { min, max } = self.bounds();
        self.picture_corners.as_deref().copied().unwrap_or([
            min,
            point(max.x, min.y),
            point(min.x, max.y),
        ])
    }

    /// The smallest box around the shape.
    pub fn bounds(&self) -> Bounds {
        self.geometry.bounds
    }

    /// Whether the shape covers `at`. Its triangles are tested only inside its box.
    pub fn contains(&self, at: Point) -> bool {
        self.bounds().contains(at) && self.geometry.has_triangle_at(at)
    }

    /// The corners of each triangle.
    pub fn triangles(&self) -> impl Iterator<Item = [Point; 3]> {
        let Geometry { triangles, points, .. } = &*self.geometry;
        triangles.iter().map(|triangle| triangle.map(|index| points[index as usize]))
    }
}
