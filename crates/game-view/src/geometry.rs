//! Turning outlines into triangles. The edge of each shape is kept with its outward
//! directions, because smooth edges, shadows and highlights are all grown from it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Bounds, Placement, Point, point};

/// The pieces of the round end of a stroke.
const CAP_STEPS: usize = 6;

/// How far a sharp corner may stick out, in widths.
const MITRE_LIMIT: f32 = 2.0;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Geometry {
    /// The points of the edge, loop after loop, then any inside.
    pub(crate) points: Vec<Point>,
    /// For each point of the edge, the step that moves the edge outward by one unit.
    pub(crate) normals: Vec<Point>,
    pub(crate) loops: Vec<Range<usize>>,
    pub(crate) triangles: Vec<[u32; 3]>,
    pub(crate) bounds: Bounds,
}

impl Geometry {
    const EMPTY: Self = Self {
        points: Vec::new(),
        normals: Vec::new(),
        loops: Vec::new(),
        triangles: Vec::new(),
        bounds: Bounds::EMPTY,
    };

    /// A convex loop becomes a fan around its middle, so a hex is six triangles.
    pub(crate) fn fill(outline: &[Point]) -> Self {
        let mut geometry = Self::EMPTY;
        if outline.len() < 3 {
            return geometry;
        }
        let edge = clockwise(outline);
        let count = edge.len() as u32;
        geometry.add_loop(&edge);
        if corners(&edge).all(|[a, b, c]| (b - a).unit().cross((c - b).unit()) > -1e-3) {
            geometry.points.push(edge.iter().fold(point(0.0, 0.0), |a, &b| a + b) / count as f32);
            geometry.triangles.extend((0..count).map(|i| [count, i, (i + 1) % count]));
        } else {
            let mut indices: Vec<u32> = Vec::new();
            earcut::Earcut::new().earcut(edge.iter().map(|at| [at.x, at.y]), &[], &mut indices);
            geometry.triangles.extend(indices.as_chunks::<3>().0);
        }
        geometry
    }

    pub(crate) fn stroke(outline: &[Point], is_closed: bool, width: f32) -> Self {
        match outline.len() {
            0 | 1 => Self::EMPTY,
            3.. if is_closed => Self::ring(&clockwise(outline), width / 2.0),
            _ => Self::band(outline, width / 2.0),
        }
    }

    pub(crate) fn placed(&self, placement: Placement) -> Self {
        let points: Vec<Point> = self.points.iter().map(|&at| placement.apply(at)).collect();
        Self {
            bounds: Bounds::around(points.iter().copied()),
            points,
            normals: self.normals.iter().map(|&out| placement.direction(out)).collect(),
            loops: self.loops.clone(),
            triangles: self.triangles.clone(),
        }
    }

    fn ring(outline: &[Point], reach: f32) -> Self {
        let side = |reach: f32| -> Vec<Point> {
            corners(outline).map(|corner| corner[1] + mitre(corner) * reach).collect()
        };
        let mut inner = side(-reach);
        inner.reverse();
        let mut geometry = Self::EMPTY;
        geometry.add_loop(&side(reach));
        geometry.add_loop(&inner);
        geometry.zip_halves();
        let count = outline.len() as u32;
        geometry.triangles.extend([[count - 1, 0, count], [0, 2 * count - 1, count]]);
        geometry
    }

    fn band(line: &[Point], reach: f32) -> Self {
        let half_cap = |end: Point, before: Point, turns: Range<f32>| {
            let ahead = (end - before).unit() * reach;
            (0..CAP_STEPS / 2).map(move |step| {
                let share = (step as f32 + 0.5) / (CAP_STEPS / 2) as f32;
                let at = Point::on_circle(turns.start + (turns.end - turns.start) * share);
                end + ahead * at.x + ahead.turned() * at.y
            })
        };
        let left_side = |line: &[Point]| -> Vec<Point> {
            let (first, last) = (line[0], line[line.len() - 1]);
            let (second, last_but_one) = (line[1], line[line.len() - 2]);
            let joints = line.windows(3).map(|at| at[1] + mitre([at[0], at[1], at[2]]) * reach);
            half_cap(first, second, 0.0..0.25)
                .chain([first + outward(first, second) * reach])
                .chain(joints)
                .chain([last + outward(last_but_one, last) * reach])
                .chain(half_cap(last, last_but_one, -0.25..0.0))
                .collect()
        };
        let back: Vec<Point> = line.iter().rev().copied().collect();
        let mut geometry = Self::EMPTY;
        geometry.add_loop(&[left_side(line), left_side(&back)].concat());
        geometry.zip_halves();
        geometry
    }

    /// Joins the first half of the points to the second, which runs back beside it.
    fn zip_halves(&mut self) {
        let last = self.points.len() as u32 - 1;
        for i in 0..last / 2 {
            self.triangles.extend([[i, i + 1, last - i], [i + 1, last - i - 1, last - i]]);
        }
    }

    /// Adds a loop that has the shape on its right.
    fn add_loop(&mut self, edge: &[Point]) {
        self.loops.push(self.points.len()..self.points.len() + edge.len());
        self.points.extend(edge);
        self.normals.extend(corners(edge).map(mitre));
        self.bounds = self.bounds.union(Bounds::around(edge.iter().copied()));
    }

    pub(crate) fn has_triangle_at(&self, at: Point) -> bool {
        self.triangles.iter().any(|triangle| {
            let [a, b, c] = triangle.map(|index| self.points[index as usize] - at);
            let sides = [a.cross(b), b.cross(c), c.cross(a)];
            // A flat triangle has no side above zero and none below, and holds nothing.
            sides.iter().any(|&side| side > 0.0) != sides.iter().any(|&side| side < 0.0)
        })
    }
}

fn clockwise(outline: &[Point]) -> Vec<Point> {
    let mut edge = outline.to_vec();
    if corners(outline).map(|[_, at, next]| at.cross(next)).sum::<f32>() < 0.0 {
        edge.reverse();
    }
    edge
}

/// Each point of a loop between its neighbours.
fn corners(edge: &[Point]) -> impl Iterator<Item = [Point; 3]> {
    let count = edge.len();
    (0..count).map(move |i| [edge[(i + count - 1) % count], edge[i], edge[(i + 1) % count]])
}

fn outward(from: Point, to: Point) -> Point {
    -(to - from).unit().turned()
}

fn mitre([before, at, after]: [Point; 3]) -> Point {
    let between = (outward(before, at) + outward(at, after)) / 2.0;
    between.unit() / between.length().max(1.0 / MITRE_LIMIT)
}
