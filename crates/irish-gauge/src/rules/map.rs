//! The board and the railways, read from `data/map.json`.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use parlour_game_core::Id;
use serde::Deserialize;

use super::Pounds;
use super::tiles::Tiles;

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
pub(crate) enum Terrain {
    Easy,
    Difficult,
    Town,
    City,
    MajorCity,
}

/// A land hex.
#[derive(Debug)]
pub struct Tile {
    /// From 0 in the west.
    pub(crate) column: u8,
    /// From 0 in the north.
    pub(crate) row: u8,
    /// `H11`.
    pub(crate) code: String,
    pub(crate) terrain: Terrain,
    pub(crate) place: Option<String>,
    pub(crate) neighbours: Tiles,
}

impl Tile {
    /// Its place's name, or else its code.
    pub(crate) fn name(&self) -> &str {
        self.place.as_ref().unwrap_or(&self.code)
    }

    /// Every second column, from the first, sits half a hex lower.
    fn touches(&self, other: &Self) -> bool {
        let height = |tile: &Self| tile.row * 2 + 1 - tile.column % 2;
        matches!(
            (self.column.abs_diff(other.column), height(self).abs_diff(height(other))),
            (0, 2) | (1, 1)
        )
    }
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

/// One `T` for each railway.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PerRailway<T>([T; RAILWAYS]);

impl<T> PerRailway<T> {
    pub(crate) fn from_fn(mut value: impl FnMut(Id<Railway>) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Id::new(index))))
    }
}

impl<T> Index<Id<Railway>> for PerRailway<T> {
    type Output = T;
    fn index(&self, railway: Id<Railway>) -> &T {
        &self.0[railway.index()]
    }
}

impl<T> IndexMut<Id<Railway>> for PerRailway<T> {
    fn index_mut(&mut self, railway: Id<Railway>) -> &mut T {
        &mut self.0[railway.index()]
    }
}

pub(crate) struct Map {
    /// The places in map order, then the other hexes in map order.
    tiles: Vec<Tile>,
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
        let tiles = read_tiles(&file);
        let those = |test: &dyn Fn(&Tile) -> bool| -> Tiles {
            Id::all(tiles.len()).filter(|&id| test(&tiles[id])).collect()
        };
        let railway = |RailwayFile { code, name, colour, home, shares }| {
            let home = those(&|tile| tile.code == home).next().expect("a home is on land");
            Railway { code, name, colour, home, shares }
        };
        Self {
            railways: file.railways.into_iter().map(railway).collect(),
            places: those(&|tile| tile.place.is_some()),
            first_cities: those(&|tile| matches!(tile.terrain, Terrain::City | Terrain::MajorCity)),
            major_cities: those(&|tile| tile.terrain == Terrain::MajorCity),
            difficult: those(&|tile| tile.terrain == Terrain::Difficult),
            tiles,
        }
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = Id<Tile>> + Clone + use<> {
        Id::all(self.tiles.len())
    }

    /// The hex with this code or place name, in any letter case.
    pub(crate) fn tile_named(&self, name: &str) -> Option<Id<Tile>> {
        self.tiles().find(|&id| {
            self[id].code.eq_ignore_ascii_case(name) || self[id].name().eq_ignore_ascii_case(name)
        })
    }

    pub(crate) fn has_tile(&self, tile: Id<Tile>) -> bool {
        tile.index() < self.tiles.len()
    }
}

fn read_tiles(file: &MapFile) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for (symbols, row) in file.rows.iter().zip(0..) {
        for (symbol, column) in symbols.chars().zip(0..) {
            let terrain = match symbol {
                '.' => Terrain::Easy,
                '^' => Terrain::Difficult,
                't' => Terrain::Town,
                'c' => Terrain::City,
                'M' => Terrain::MajorCity,
                _ => continue,
            };
            let code = format!("{}{}", char::from(b'A' + row), column + 1);
            let place = file.places.get(&code).cloned();
            tiles.push(Tile { column, row, code, terrain, place, neighbours: Tiles::default() });
        }
    }
    tiles.sort_by_key(|tile| tile.place.is_none());
    for id in Id::<Tile>::all(tiles.len()) {
        tiles[id].neighbours =
            Id::all(tiles.len()).filter(|&other| tiles[id].touches(&tiles[other])).collect();
    }
    tiles
}

impl Index<Id<Tile>> for Map {
    type Output = Tile;
    fn index(&self, tile: Id<Tile>) -> &Tile {
        &self.tiles[tile]
    }
}

impl Index<Id<Railway>> for Map {
    type Output = Railway;
    fn index(&self, railway: Id<Railway>) -> &Railway {
        &self.railways[railway]
    }
}
