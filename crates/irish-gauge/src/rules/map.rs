//! The board and the railways, read from `data/map.json`.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::LazyLock;

use parlour_game_host::prelude::mechanics::{Cell, Grid, Letters, PerKind, TileMap, TileSet};
use parlour_game_host::prelude::*;
use serde::Deserialize;

use super::Pounds;

pub(crate) const RAILWAYS: usize = 5;

/// The number of land hexes.
pub(crate) const TILES: usize = 139;

/// The number of towns and cities.
pub(crate) const PLACES: usize = 18;

pub(crate) static MAP: LazyLock<Map> = LazyLock::new(|| {
    Map::new(serde_json::from_str(include_str!("../../data/map.json")).expect("the map is valid"))
});

/// What a hex is on the printed board. A town becomes a city when it gets a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// Open ground.
    Easy,
    /// Hills.
    Difficult,
    /// A place without a cube.
    Town,
    /// A place that gets a cube in the set-up.
    City,
    /// Belfast, Dublin or Galway.
    MajorCity,
}

/// A land hex.
pub type Tile = mechanics::Tile<Terrain>;

pub(crate) type Tiles = TileSet<Terrain>;

/// The size of a set of towns and cities, which the map numbers first.
#[inline(always)]
pub(crate) fn count_places(places: Tiles) -> u8 {
    places.words()[0].count_ones() as u8
}

/// A railway company.
#[derive(Debug)]
pub struct Railway {
    pub(crate) code: String,
    pub(crate) name: String,
    pub(crate) colour: String,
    pub(crate) home: Id<Tile>,
    /// The printed values, cheapest first.
    pub(crate) shares: Vec<Pounds>,
}

/// The railways in the order of the opening auction.
pub(crate) fn railways() -> impl DoubleEndedIterator<Item = Id<Railway>> + Clone {
    Id::all(RAILWAYS)
}

pub(crate) type PerRailway<T> = PerKind<Id<Railway>, T, RAILWAYS>;

pub(crate) struct Map {
    pub(crate) land: TileMap<Terrain>,
    railways: Vec<Railway>,
    pub(crate) places: Tiles,
    /// The places that get a cube in the set-up.
    pub(crate) first_cities: Tiles,
    pub(crate) major_cities: Tiles,
    pub(crate) difficult: Tiles,
}

#[derive(Deserialize)]
struct MapFile {
    rows: Vec<String>,
    places: HashMap<String, String>,
    railways: Vec<RailwayFile>,
}

#[derive(Deserialize)]
struct RailwayFile {
    code: String,
    name: String,
    colour: String,
    home: String,
    shares: Vec<Pounds>,
}

impl Map {
    fn new(file: MapFile) -> Self {
        let read = |cell: Cell<'_>| {
            let terrain = match cell.symbol {
                '.' => Terrain::Easy,
                '^' => Terrain::Difficult,
                't' => Terrain::Town,
                'c' => Terrain::City,
                'M' => Terrain::MajorCity,
                _ => return None,
            };
            Some((terrain, file.places.get(cell.code).cloned()))
        };
        let land = TileMap::read(Grid::HexesEvenColumnsLower, Letters::Rows, &file.rows, read)
            .expect("the map fits");
        let railway = |RailwayFile { code, name, colour, home, shares }| {
            let home = land.find(&home).expect("a home is on land");
            Railway { code, name, colour, home, shares }
        };
        Self {
            railways: file.railways.into_iter().map(railway).collect(),
            places: land.those(|tile| tile.place.is_some()),
            first_cities: land
                .those(|tile| matches!(tile.terrain, Terrain::City | Terrain::MajorCity)),
            major_cities: land.those(|tile| tile.terrain == Terrain::MajorCity),
            difficult: land.those(|tile| tile.terrain == Terrain::Difficult),
            land,
        }
    }
}

impl Index<Id<Tile>> for Map {
    type Output = Tile;
    fn index(&self, tile: Id<Tile>) -> &Tile {
        &self.land[tile]
    }
}

impl Index<Id<Railway>> for Map {
    type Output = Railway;
    fn index(&self, railway: Id<Railway>) -> &Railway {
        &self.railways[railway]
    }
}
