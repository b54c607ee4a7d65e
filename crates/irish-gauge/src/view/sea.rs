//! The sea and the coast.

use parlour_game_host::prelude::parts::HexGrid;
use parlour_game_host::prelude::*;

use super::Entity;
use super::layout::centre;
use crate::rules::MAP;

pub(super) const DEEP: Colour = Colour::themed(0x3f84ad, 0x12324a);
const SHALLOW: Colour = Colour::themed(0x8fd3dc, 0x2a6f86);
const FOAM: Colour = Colour::themed(0xeaf8fa, 0x8fc0d2);
const SAND: Colour = Colour::themed(0xf0e2b4, 0xcdbd8c);
const SHORE: Colour = Colour::themed(0x8fb567, 0x739a55);

/// Waves are scattered this far around the island, for wide windows.
const WAVE_REACH: f32 = 16.0;

pub(super) fn draw(island: Bounds) -> Scene<Entity> {
    let mut scene = Scene::new();
    let shallows =
        |tile| Outline::regular(centre(tile), 1.5, 14).fill(SHALLOW.opacity(0.3)).blurred(2.6);
    scene.extend(MAP.land.tiles().filter(|&tile| MAP[tile].neighbours.len() < 6).map(shallows));
    scene.extend(waves(island));
    scene.add(compass(point(1.2, 1.7)));
    for (words, at) in [
        ("ATLANTIC", point(-2.45, 15.4)),
        ("OCEAN", point(-2.45, 16.2)),
        ("IRISH", point(18.6, 11.2)),
        ("SEA", point(18.6, 12.0)),
        ("CELTIC SEA", point(11.0, 25.2)),
    ] {
        let spaced: Vec<String> = words.chars().map(String::from).collect();
        scene.add(Label::new(spaced.join(" "), at, 0.5).colour(FOAM.opacity(0.8)));
    }
    scene
        .with(coast(0.5).fill(FOAM.opacity(0.35)))
        .with(coast(0.33).fill(SAND))
        .with(coast(0.16).fill(SHORE))
}

/// The corners of the hexes along the coast, clockwise.
fn coastal_corners() -> Vec<Point> {
    let is_near = |a: Point, b: Point| (a - b).length() < 0.1;
    let mut edges = Vec::new();
    for tile in MAP.land.tiles() {
        let corner = |side: f32| centre(tile) + Point::on_circle(side / 6.0);
        for side in [0.0, 1.0, 2.0, 3.0, 4.0, 5.0] {
            let beyond = centre(tile) + Point::on_circle((side + 0.5) / 6.0) * HexGrid::SPACING;
            if !MAP[tile].neighbours.clone().any(|neighbour| is_near(centre(neighbour), beyond)) {
                edges.push((corner(side), corner(side + 1.0)));
            }
        }
    }
    let following =
        |&&(_, end): &&(Point, Point)| edges.iter().find(|(start, _)| is_near(*start, end));
    std::iter::successors(edges.first(), following)
        .take(edges.len())
        .map(|&(start, _)| start)
        .collect()
}

/// A natural-looking line about `margin` outside the hexes. Notches between hexes are filled
/// in more than their tips, which hides the zigzag.
fn coast(margin: f32) -> Outline {
    let (corners, mut quirks) = (coastal_corners(), Rng::new(1));
    let count = corners.len();
    let outside = |index: usize| {
        let (before, at, after) =
            (corners[(index + count - 1) % count], corners[index], corners[(index + 1) % count]);
        let outward = (before - after).unit().turned();
        let is_notch = (before - at).dot(outward) > 0.0;
        let reach = margin
            + if is_notch {
                0.05 + 0.3 * quirks.fraction()
            } else {
                0.08 + 0.16 * quirks.fraction()
            };
        at + outward * reach
    };
    Outline::polygon((0..count).map(outside)).rounded(0.5)
}

fn waves(island: Bounds) -> impl Iterator<Item = Shape> {
    let (area, mut quirks) = (island.grown(WAVE_REACH), Rng::new(2));
    let cells = (0..15)
        .flat_map(|column| (0..20).map(move |row| point(column as f32 / 15.0, row as f32 / 20.0)));
    let scattered = cells.map(move |cell| {
        let jitter = point(quirks.fraction(), quirks.fraction()) * 2.2;
        area.min + point(cell.x * area.size().x, cell.y * area.size().y) + jitter
    });
    // Names and the compass lie near the land, where there are no waves.
    scattered.filter(|&at| MAP.land.tiles().all(|tile| (centre(tile) - at).length() > 4.6)).map(
        |at| {
            let ripple = (0..=12).map(|step| {
                at + point(step as f32 * 0.1, Point::on_circle(step as f32 / 6.0).y * 0.07)
            });
            Outline::line(ripple).stroke(0.05, FOAM.opacity(0.22))
        },
    )
}

fn compass(at: Point) -> Scene<Entity> {
    let mut rose = Scene::new().with(Outline::circle(at, 0.95).stroke(0.04, FOAM.opacity(0.6)));
    for (turns, length) in [(0.125, 0.85), (0.0, 1.4)] {
        for quarter in [0.0, 0.25, 0.5, 0.75] {
            let ahead = Point::on_circle(turns + quarter);
            for (side, colour) in [(0.2, FOAM), (-0.2, FOAM.mix(DEEP, 0.55))] {
                let shoulder = at + (ahead * 0.2 + ahead.turned() * side);
                rose.add(
                    Outline::polygon([at, shoulder, at + ahead * length])
                        .fill(Paint::Solid(colour)),
                );
            }
        }
    }
    rose.with(Label::new("N", at - point(0.0, 1.75), 0.55).bold().colour(FOAM))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_coast_runs_along_every_edge_that_is_not_shared() {
        let corners = coastal_corners();
        assert_eq!(corners.len(), 139 * 6 - 361 * 2);
        let distinct =
            |(index, a): (usize, &Point)| corners[..index].iter().all(|&b| (*a - b).length() > 0.5);
        assert!(corners.iter().enumerate().all(distinct));
    }
}
