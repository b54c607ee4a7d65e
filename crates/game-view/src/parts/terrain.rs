//! A map of hexes or squares, and what stands on its ground.

use parlour_game_core::{Id, Rng};
use parlour_game_mechanics::{Tile, TileMap, TileSet};

use super::HexGrid;
use crate::{Bounds, Colour, Label, Outline, Paint, Point, Scene, point};

/// The colour of paper, for names and badges on a map.
pub const PAPER: Colour = Colour::hex(0xfff8e6);

/// The colour of words on paper, and of the edge of a piece.
pub const INK: Colour = Colour::hex(0x2a2118);

/// Where the tiles of a map lie. A hex has sides one unit long, and a square is as high as a hex.
///
/// ```
/// # use parlour_game_mechanics::{Grid, Letters, TileMap};
/// # use parlour_game_view::{Colour, parts::Terrain};
/// let map = TileMap::<()>::read(Grid::HexesOddColumnsLower, Letters::Columns, &["..", ".."], |_| Some(((), None)))?;
/// let terrain = Terrain::of(&map);
/// let board = terrain.draw(|tile| terrain.ground(tile, tile, Colour::hex(0xb4d28a)));
/// let b2 = map.find("B2")?;
/// assert_eq!(board.pick(terrain.centre(b2)), Some(b2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Terrain<'a, T, const WORDS: usize = 3>(pub(super) &'a TileMap<T, WORDS>);

impl<T, const WORDS: usize> Clone for Terrain<'_, T, WORDS> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, const WORDS: usize> Copy for Terrain<'_, T, WORDS> {}

impl<'a, T, const WORDS: usize> Terrain<'a, T, WORDS> {
    /// The layout of `map`.
    pub const fn of(map: &'a TileMap<T, WORDS>) -> Self {
        Self(map)
    }

    /// The middle of `tile`.
    pub fn centre(self, tile: Id<Tile<T, WORDS>>) -> Point {
        let Tile { column, row, .. } = self.0[tile];
        let grid = self.0.grid();
        let across = if grid.has_hexes() { 1.5 } else { HexGrid::SPACING };
        point(
            f32::from(column) * across,
            f32::from(grid.half_rows(column, row)) / 2.0 * HexGrid::SPACING,
        )
    }

    /// The edge of `tile`. A `size` below 1 leaves gaps between the tiles.
    pub fn outline(self, tile: Id<Tile<T, WORDS>>, size: f32) -> Outline {
        let side = size * HexGrid::SPACING;
        match self.0.grid().has_hexes() {
            true => Outline::regular(self.centre(tile), size, 6),
            false => Outline::rectangle(Bounds::centred(self.centre(tile), point(side, side))),
        }
    }

    /// The box around all the tiles.
    pub fn bounds(self) -> Bounds {
        Bounds::around(self.0.tiles().map(|tile| self.centre(tile))).grown(1.0)
    }

    /// Every tile as `draw` draws it. They are grouped by row, so that picking passes over most at a glance.
    pub fn draw<E>(self, draw: impl Fn(Id<Tile<T, WORDS>>) -> Scene<E>) -> Scene<E> {
        let mut tiles: Vec<_> = self.0.tiles().collect();
        tiles.sort_by_key(|&tile| self.0[tile].row);
        let rows = tiles.chunk_by(|&one, &next| self.0[one].row == self.0[next].row);
        rows.map(|row| row.iter().map(|&tile| draw(tile)).collect::<Scene<E>>()).collect()
    }

    /// The bare ground of `tile`, which shows `entity`. It is picked to its true edge, and painted a
    /// little short of that to show the grid.
    pub fn ground<E>(self, entity: E, tile: Id<Tile<T, WORDS>>, colour: Colour) -> Scene<E> {
        Scene::of(entity)
            .with(self.outline(tile, 1.0).fill(colour.darker(0.2)))
            .with(self.outline(tile, 0.965).fill(Paint::Outward(colour.lighter(0.08), colour)))
    }

    /// A ring of `colour` in each of `tiles`, such as those that can be built on.
    pub fn rings<E>(self, tiles: TileSet<T, WORDS>, colour: Colour) -> Scene<E> {
        let ring = |tile| {
            [
                self.outline(tile, 0.9).fill(colour.opacity(0.16)),
                self.outline(tile, 0.88).stroke(0.08, colour),
            ]
        };
        tiles.flat_map(ring).collect()
    }

    /// A wash of `colour` over each of `tiles`.
    pub fn wash<E>(
        self,
        tiles: impl IntoIterator<Item = Id<Tile<T, WORDS>>>,
        colour: Colour,
    ) -> Scene<E> {
        tiles.into_iter().map(|tile| self.outline(tile, 0.96).fill(colour)).collect()
    }

    /// The name of the place on `tile`, across its middle.
    pub fn name(self, tile: Id<Tile<T, WORDS>>, size: f32) -> Label {
        Label::new(self.0[tile].name(), self.centre(tile), size).bold().colour(INK).halo(PAPER)
    }

    /// The coordinates of `tile`, small and faint along its top.
    pub fn code(self, tile: Id<Tile<T, WORDS>>) -> Label {
        Label::new(&self.0[tile].code, self.centre(tile) - point(0.0, 0.63), 0.32)
            .colour(INK.opacity(0.5))
    }

    /// Track that is only suggested: a ring in each of `tiles`, and a dotted line that joins each to an
    /// earlier one or to the `built` ones.
    pub fn plan<E>(
        self,
        built: TileSet<T, WORDS>,
        tiles: impl IntoIterator<Item = Id<Tile<T, WORDS>>>,
        colour: Colour,
    ) -> Scene<E> {
        let mut scene = Scene::new();
        let mut earlier: Vec<_> = built.collect();
        for tile in tiles {
            scene.add(self.outline(tile, 0.9).stroke(0.14, Colour::HINT));
            let from = earlier.iter().rfind(|&&it| self.0[tile].neighbours.contains(it));
            for (&from, share) in
                from.iter().flat_map(|&from| [0.25, 0.5, 0.75, 1.0].map(|it| (from, it)))
            {
                let at = self.centre(from).toward(self.centre(tile), share);
                if ![from, tile].into_iter().any(|it| self.is_on_name(it, at)) {
                    let dot = Outline::circle(at, 0.12);
                    scene.extend([dot.stroke(0.08, Colour::WHITE), dot.fill(colour)]);
                }
            }
            earlier.push(tile);
        }
        scene
    }

    /// Whether a dot `at` this point would hide part of the name of a place on `tile`.
    fn is_on_name(self, tile: Id<Tile<T, WORDS>>, at: Point) -> bool {
        let letters = self.0[tile].name().chars().count() as f32;
        self.0[tile].place.is_some()
            && Bounds::centred(self.centre(tile), point(0.27 * letters + 0.3, 0.75)).contains(at)
    }

    /// The same small irregularities for `tile` in every game.
    pub fn quirks(self, tile: Id<Tile<T, WORDS>>) -> Rng {
        Rng::new(tile.index() as u64)
    }
}

/// A hill or a mountain that stands on `foot`, lit from the left.
pub fn hill<E>(foot: Point, height: f32, colour: Colour) -> Scene<E> {
    let peak = foot - point(0.0, height);
    let half = point(height * 0.68, 0.0);
    Scene::new()
        .with(Outline::polygon([foot - half, peak, foot + half]).fill(colour))
        .with(Outline::polygon([foot - half, peak, foot + half * 0.2]).fill(colour.lighter(0.3)))
}

/// Adds a house with a `roof` to `scene`.
pub fn house<E>(scene: Scene<E>, at: Point, size: f32, roof: Colour) -> Scene<E> {
    let shape = |corners: &[(f32, f32)]| {
        Outline::polygon(corners.iter().map(|&(x, y)| at + point(x, y) * size))
    };
    let walls = shape(&[(-0.34, 0.0), (0.34, 0.0), (0.34, 0.48), (-0.34, 0.48)]);
    scene
        .with(walls.fill(PAPER))
        .with(walls.stroke(0.07 * size, INK.opacity(0.7)))
        .with(shape(&[(-0.54, 0.04), (0.0, -0.48), (0.54, 0.04)]).fill(roof))
}

/// A few letters on a pill of `colour`, such as a price.
pub fn badge<E>(text: impl ToString, at: Point, height: f32, colour: Colour) -> Scene<E> {
    let text = text.to_string();
    let width = height * (0.55 + 0.45 * text.chars().count() as f32);
    Scene::new()
        .with(
            Outline::rectangle(Bounds::centred(at, point(width, height)))
                .rounded(height * 0.55)
                .fill(colour),
        )
        .with(Label::new(text, at, height * 0.81).bold().colour(colour.ink()))
}
