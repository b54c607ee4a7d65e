//! The map and the companies, from `data/map.json`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use parlour_game_host::prelude::mechanics::{Cell, Grid, Letters, PerKind, TileMap, TileSet};
use parlour_game_host::prelude::*;
use serde::Deserialize;

use super::Dollars;

pub(crate) type Hex = Id<mechanics::Tile<Land>>;
pub(crate) type Hexes = TileSet<Land>;
pub(crate) type PerCompany<T> = PerKind<Id<Company>, T, 5>;

pub(crate) const WABASH: Id<Company> = Id::new(4);

/// The map has a digit for each cost.
pub(crate) const DEAREST: usize = 9;

pub(crate) static MAP: LazyLock<Map> = LazyLock::new(|| read().expect("a test reads the map"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    Plain,
    Forest,
    Mountain,
    City,
    /// An industrial city, with its number.
    Industrial(usize),
    Home,
}

/// What lies on a hex.
#[derive(Debug)]
pub struct Land {
    pub(crate) kind: Terrain,
    pub(crate) cost: Dollars,
    /// Its income at each stage of development.
    pub(crate) incomes: Vec<Dollars>,
}

/// What is printed on a company's charter.
#[derive(Debug, Deserialize)]
pub struct Company {
    pub(crate) code: String,
    /// The code as people write it.
    pub(crate) initials: String,
    pub(crate) name: String,
    pub(crate) home: String,
    pub(crate) shares: u8,
    pub(crate) locomotives: u8,
    pub(crate) income: Dollars,
}

pub(crate) struct Map {
    pub(crate) land: TileMap<Land>,
    pub(crate) companies: Vec<Company>,
    pub(crate) homes: Hexes,
    /// The forests and mountains, which hold one company each.
    pub(crate) narrow: Hexes,
    /// Those that can take a house.
    pub(crate) developable: Hexes,
    /// For each number of dollars, the hexes that cost a lone company no more.
    pub(crate) costing_at_most: [Hexes; DEAREST + 1],
    pub(crate) chicago: Hex,
    /// Detroit, Wheeling and Pittsburgh.
    pub(crate) industrial: [Hex; 3],
}

pub(crate) fn companies() -> impl Iterator<Item = Id<Company>> + Clone {
    Id::all(WABASH.index() + 1)
}

#[derive(Deserialize)]
struct File {
    rows: Vec<String>,
    costs: Vec<String>,
    /// Each place's name and incomes, by its hex.
    places: BTreeMap<String, (String, Vec<Dollars>)>,
    companies: Vec<Company>,
}

fn read() -> Result<Map, Box<dyn std::error::Error>> {
    let File { rows, costs, mut places, companies } =
        serde_json::from_str(include_str!("../../data/map.json"))?;
    let read_cell = |Cell { symbol, column, row, code, .. }: Cell<'_>| {
        let (kind, incomes): (_, &[u16]) = match symbol {
            '.' => (Terrain::Plain, &[0]),
            'f' => (Terrain::Forest, &[0, 0]),
            '^' => (Terrain::Mountain, &[1, 3]),
            'c' => (Terrain::City, &[]),
            'H' => (Terrain::Home, &[]),
            _ => (Terrain::Industrial("DWP".find(symbol)?), &[]),
        };
        let cost = char::from(costs[usize::from(row)].as_bytes()[usize::from(column)]).to_digit(10);
        let (name, own) = places.remove(code).unzip();
        let incomes = own.unwrap_or(incomes.iter().copied().map(Dollars::new).collect());
        Some((Land { kind, cost: Dollars::new(cost.unwrap_or(0) as u16), incomes }, name))
    };
    let land = TileMap::read(Grid::HexesOddColumnsLower, Letters::Columns, &rows, read_cell)?;
    Ok(Map {
        homes: land.those(|hex| hex.terrain.kind == Terrain::Home),
        narrow: land.those(|hex| matches!(hex.terrain.kind, Terrain::Forest | Terrain::Mountain)),
        developable: land.those(|hex| {
            hex.terrain.incomes.len() > 1 && !matches!(hex.terrain.kind, Terrain::Industrial(_))
        }),
        costing_at_most: std::array::from_fn(|most| {
            land.those(|hex| usize::from(hex.terrain.cost.0) <= most)
        }),
        chicago: land.find("Chicago")?,
        industrial: [land.find("Detroit")?, land.find("Wheeling")?, land.find("Pittsburgh")?],
        land,
        companies,
    })
}
