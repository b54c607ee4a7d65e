//! The railways on the map: locomotives, and the lines that join them.

use parlour_game_core::{Id, SeenMove};
use parlour_game_view::{Colour, Context, Label, Outline, Paint, Point, Scene, point};

use super::Entity;
use super::layout::{INK, centre, initial, railway_colour};
use crate::rules::{MAP, railways};
use crate::{IrishGauge, Move, Railway, Tile};

const LINE_WIDTH: f32 = 0.15;

/// A locomotive facing right, one unit long: cab, boiler, chimney and wheels.
const LOCOMOTIVE: [(f32, f32); 16] = [
    (-0.5, -0.38),
    (0.08, -0.38),
    (0.08, -0.13),
    (0.24, -0.13),
    (0.21, -0.38),
    (0.43, -0.38),
    (0.4, -0.13),
    (0.5, -0.05),
    (0.5, 0.24),
    (0.38, 0.36),
    (0.2, 0.36),
    (0.1, 0.26),
    (0.0, 0.26),
    (-0.1, 0.36),
    (-0.38, 0.36),
    (-0.5, 0.24),
];

/// The track of a position, with the order in which it was laid.
pub(super) struct Network {
    game: IrishGauge,
    laid: Vec<(Id<Railway>, Id<Tile>)>,
}

impl Network {
    /// The track after the moves of `draft`.
    pub(super) fn of(cx: &Context<'_, IrishGauge>, draft: &[Move]) -> Self {
        let played = cx.seen.moves().iter().filter_map(|mv| match mv {
            SeenMove::Open(mv) => Some(mv),
            SeenMove::Secret(_) => None,
        });
        let built = played.chain(draft).filter_map(|&mv| match mv {
            Move::Track(railway, tile) => Some((railway, tile)),
            _ => None,
        });
        let homes = railways().map(|railway| (railway, MAP[railway].home));
        Self { game: super::draft::after(cx.game, draft), laid: homes.chain(built).collect() }
    }

    /// Where a locomotive stands, and how long it is. Those that share a hex are smaller, and
    /// in a place they stand in a row under its name.
    fn spot(&self, railway: Id<Railway>, tile: Id<Tile>) -> (Point, f32) {
        let count = self.game.railways_on(tile).count() as f32;
        let index =
            self.game.railways_on(tile).take_while(|&other| other != railway).count() as f32;
        let (offset, length) = if MAP.places.contains(tile) {
            let length = (1.9 / (count + 0.6)).min(0.74);
            (point((index - (count - 1.0) / 2.0) * length * 1.08, 0.55), length)
        } else if count == 1.0 {
            (point(0.0, 0.0), 0.84)
        } else {
            (Point::on_circle(index / count + 0.56) * (0.33 + count * 0.04), 0.86 - count * 0.06)
        };
        (centre(tile) + offset, length)
    }

    /// Each hex of `railway`, joined to the latest earlier one that it touches.
    fn links(&self, railway: Id<Railway>) -> Vec<[Id<Tile>; 2]> {
        let tiles: Vec<Id<Tile>> =
            self.laid.iter().filter(|laid| laid.0 == railway).map(|laid| laid.1).collect();
        let link = |(index, &tile): (usize, &Id<Tile>)| {
            let earlier =
                tiles[..index].iter().rfind(|&&earlier| MAP[tile].neighbours.contains(earlier))?;
            Some([*earlier, tile])
        };
        tiles.iter().enumerate().filter_map(link).collect()
    }

    /// The lines of `railway`, edged with `border` of `colour`. Each half belongs to the hex under it.
    pub(super) fn lines(&self, railway: Id<Railway>, border: f32, colour: Colour) -> Scene<Entity> {
        let links = self.links(railway);
        let ends = |link: &[Id<Tile>; 2]| link.map(|tile| self.spot(railway, tile).0);
        let mut scene: Scene<Entity> = links
            .iter()
            .map(|link| Outline::line(ends(link)).stroke(LINE_WIDTH + 2.0 * border, colour))
            .collect();
        for link in &links {
            let [from, to] = ends(link);
            for (tile, end) in link.iter().zip([from, to]) {
                let half = Outline::line([end, from.toward(to, 0.5)])
                    .stroke(LINE_WIDTH, railway_colour(railway));
                scene.add(Scene::of(Entity::Rail(railway, *tile)).with(half));
            }
        }
        scene
    }

    pub(super) fn locomotives(&self, railway: Id<Railway>) -> Scene<Entity> {
        self.game.track[railway].map(|tile| self.locomotive(railway, tile)).collect()
    }

    pub(super) fn locomotive(&self, railway: Id<Railway>, tile: Id<Tile>) -> Scene<Entity> {
        let ((at, length), colour) = (self.spot(railway, tile), railway_colour(railway));
        let body = Outline::polygon(LOCOMOTIVE.map(|(x, y)| at + point(x, y) * length));
        Scene::piece(Entity::Locomotive(railway, tile))
            .with(body.fill(Paint::Downward(colour.lighter(0.15), colour.darker(0.08))))
            .with(body.stroke(0.045, INK))
            .with(
                Label::new(initial(railway), at + point(-0.18, -0.03) * length, length * 0.56)
                    .bold()
                    .colour(colour.ink()),
            )
    }
}
