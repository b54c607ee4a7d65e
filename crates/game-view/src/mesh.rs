//! Shapes as coloured triangles with smooth edges, for whatever paints them.

use crate::geometry::Geometry;
use crate::render::{Rgba, Theme};
use crate::{Colour, Point, Shape, point};

/// Collects coloured triangles.
pub trait MeshSink {
    /// The number that the next vertex will get.
    fn vertex_count(&self) -> u32;
    /// Adds a vertex.
    fn vertex(&mut self, at: Point, colour: Rgba);
    /// Adds a triangle of three vertices.
    fn triangle(&mut self, corners: [u32; 3]);
}

impl Shape {
    /// Adds the shape to `sink`. Its edge fades over `pixel`, a screen pixel in board units.
    pub fn add_to_mesh(&self, theme: Theme, pixel: f32, sink: &mut impl MeshSink) {
        if self.paint == Colour::CLEAR.into() {
            return;
        }
        let Geometry { points, normals, triangles, bounds, .. } = &*self.geometry;
        let size = bounds.size();
        let colour = |index: usize| {
            let offset = points[index] - bounds.min;
            self.paint.rgba(
                point(offset.x / size.x, offset.y / size.y),
                index < normals.len(),
                theme,
            )
        };
        // A wide blur lies mostly outside, or it would turn a small shape inside out.
        let (inside, outside) = (pixel / 2.0 + self.blur * 0.15, pixel / 2.0 + self.blur * 0.85);
        let first = sink.vertex_count();
        for (index, &at) in points.iter().enumerate() {
            sink.vertex(normals.get(index).map_or(at, |&out| at - out * inside), colour(index));
        }
        for triangle in triangles {
            sink.triangle(triangle.map(|index| first + index));
        }
        let fringe = self.add_edge(outside, |index| transparent(colour(index)), sink);
        self.join_edges(first, fringe, sink);
    }

    /// Adds a line of `colour` around the shape, `width` wide, that fades over `glow` beyond it.
    pub fn add_halo_to_mesh(&self, colour: Rgba, width: f32, glow: f32, sink: &mut impl MeshSink) {
        let faint = [colour[0], colour[1], colour[2], colour[3] / 3];
        let bands = [
            (-width, transparent(colour)),
            (-width / 2.0, colour),
            (width / 4.0, colour),
            (width * 0.75, faint),
            (width + glow, transparent(colour)),
        ];
        let edges = bands.map(|(offset, colour)| self.add_edge(offset, |_| colour, sink));
        for pair in edges.windows(2) {
            self.join_edges(pair[0], pair[1], sink);
        }
    }

    /// The same triangles in one colour.
    pub fn tinted(&self, colour: Colour) -> Self {
        Self { paint: colour.into(), ..self.clone() }
    }

    /// Adds the edge's vertices, moved outward by `offset`, and returns the number of the first.
    fn add_edge(
        &self,
        offset: f32,
        colour: impl Fn(usize) -> Rgba,
        sink: &mut impl MeshSink,
    ) -> u32 {
        let first = sink.vertex_count();
        let Geometry { points, normals, .. } = &*self.geometry;
        for (index, (&at, &out)) in points.iter().zip(normals).enumerate() {
            sink.vertex(at + out * offset, colour(index));
        }
        first
    }

    fn join_edges(&self, inner: u32, outer: u32, sink: &mut impl MeshSink) {
        for edge in &self.geometry.loops {
            let mut before = edge.end as u32 - 1;
            for at in edge.start as u32..edge.end as u32 {
                sink.triangle([inner + before, inner + at, outer + at]);
                sink.triangle([inner + before, outer + at, outer + before]);
                before = at;
            }
        }
    }
}

fn transparent([red, green, blue, _]: Rgba) -> Rgba {
    [red, green, blue, 0]
}
