//! Railways on a map: locomotives, and the lines that join them.

use parlour_game_core::Id;
use parlour_game_mechanics::{Kind, Tile};

use super::{INK, Terrain};
use crate::{Bounds, Colour, Label, Outline, Paint, Point, Scene, point};

const LINE_WIDTH: f32 = 0.15;

/// Locomotives that share a tile are drawn as discs of at most this width, which leave room for a letter.
const ROUNDEL: f32 = 0.62;

/// In a place they are tabs of one bar under its name, which is at most this wide and this high.
const BAR: (f32, f32) = (1.5, 0.46);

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

/// The track of every company `C`, which has one locomotive on each of its tiles.
///
/// ```
/// # use parlour_game_mechanics::{Grid, Letters, TileMap};
/// # use parlour_game_view::{Colour, parts::{Terrain, Track}};
/// let map = TileMap::<()>::read(Grid::Squares, Letters::Columns, &["..."], |_| Some(((), None)))?;
/// let track = Track::new(Terrain::of(&map), map.tiles().map(|tile| (0_u8, tile)));
/// let last = map.find("C1")?;
/// let locomotive = track.locomotive("red", 0, last, Colour::hex(0xd42a2f), "R");
/// assert_eq!(locomotive.pick(track.spot(0, last).0), Some("red"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Track<'a, C, T, const WORDS: usize = 3> {
    terrain: Terrain<'a, T, WORDS>,
    laid: Vec<(C, Id<Tile<T, WORDS>>)>,
}

impl<'a, C: Kind, T, const WORDS: usize> Track<'a, C, T, WORDS> {
    /// The locomotives that are `laid`, homes included, in the order in which they were.
    pub fn new(
        terrain: Terrain<'a, T, WORDS>,
        laid: impl IntoIterator<Item = (C, Id<Tile<T, WORDS>>)>,
    ) -> Self {
        Self { terrain, laid: laid.into_iter().collect() }
    }

    /// The tiles of `company`, in the order in which they were laid.
    pub fn tiles(&self, company: C) -> impl Iterator<Item = Id<Tile<T, WORDS>>> {
        self.laid.iter().filter(move |laid| laid.0.index() == company.index()).map(|laid| laid.1)
    }

    /// Where a locomotive stands, and how long it is. Those that share a tile are smaller, and in a
    /// place they stand in a row under its name.
    pub fn spot(&self, company: C, tile: Id<Tile<T, WORDS>>) -> (Point, f32) {
        let here = self.laid.iter().filter(|laid| laid.1 == tile);
        let count = here.clone().count() as f32;
        let index = here.filter(|laid| laid.0.index() < company.index()).count() as f32;
        let (offset, length) = if self.terrain.0[tile].place.is_some() {
            let length = if count <= 1.0 { 0.74 } else { (BAR.0 / count).min(BAR.1) };
            (point((index - (count - 1.0) / 2.0) * length, 0.54), length)
        } else if count <= 1.0 {
            (point(0.0, 0.0), 0.84)
        } else {
            (Point::on_circle(index / count + 0.56) * (0.24 + count * 0.06), ROUNDEL)
        };
        (self.terrain.centre(tile) + offset, length)
    }

    /// The lines of `company` in `colour`, which join each tile to the latest earlier one that it touches.
    /// They have an `edge` of some width and colour. Each half shows the `entity` of the tile under it.
    pub fn lines<E>(
        &self,
        company: C,
        colour: Colour,
        edge: (f32, Colour),
        entity: impl Fn(Id<Tile<T, WORDS>>) -> E,
    ) -> Scene<E> {
        let stops: Vec<_> =
            self.tiles(company).map(|tile| (tile, self.spot(company, tile).0)).collect();
        let (mut edges, mut halves) = (Scene::new(), Scene::new());
        for (index, &(tile, to)) in stops.iter().enumerate() {
            let touches = |stop: &&(_, _)| self.terrain.0[tile].neighbours.contains(stop.0);
            let Some(&(earlier, from)) = stops[..index].iter().rfind(touches) else { continue };
            edges.add(Outline::line([from, to]).stroke(LINE_WIDTH + 2.0 * edge.0, edge.1));
            for (tile, end) in [(earlier, from), (tile, to)] {
                let half = Outline::line([end, from.toward(to, 0.5)]).stroke(LINE_WIDTH, colour);
                halves.add(Scene::of(entity(tile)).with(half));
            }
        }
        edges.with(halves)
    }

    /// The locomotive of `company` on `tile`, as a piece that shows `entity` and carries a `mark`.
    pub fn locomotive<E>(
        &self,
        entity: E,
        company: C,
        tile: Id<Tile<T, WORDS>>,
        colour: Colour,
        mark: &str,
    ) -> Scene<E> {
        let (at, length) = self.spot(company, tile);
        let (body, letter) = if length > ROUNDEL {
            let body = Outline::polygon(LOCOMOTIVE.map(|(x, y)| at + point(x, y) * length));
            (body, Label::new(mark, at + point(-0.18, -0.03) * length, length * 0.56))
        } else if length <= BAR.1 {
            let tab = Outline::rectangle(Bounds::centred(at, point(length, BAR.1)));
            (tab, Label::new(mark, at, (length * 1.1).min(BAR.1 * 0.8)))
        } else {
            (Outline::regular(at, length / 2.0, 16), Label::new(mark, at, length * 0.74))
        };
        Scene::piece(entity)
            .with(body.fill(Paint::Downward(colour.lighter(0.15), colour.darker(0.08))))
            .with(body.stroke(0.045, INK))
            .with(letter.bold().colour(colour.ink()))
    }
}
