//! How far each hex is from the places, on an empty map.

use std::sync::LazyLock;

use crate::rules::map::{Hex, Hexes, MAP};

/// The places have the first ids, and there are at most this many.
pub(super) const PLACES: usize = 32;

pub(super) const HEXES: usize = 160;

/// A place draws a company this much less for each locomotive that it is further off.
const FADING: f32 = 0.62;

pub(super) static GEOGRAPHY: LazyLock<Geography> = LazyLock::new(Geography::new);

pub(super) struct Geography {
    /// For each hex and place: 1 if they are the same, and less the further they are apart.
    pub(super) nearness: [[f32; PLACES]; HEXES],
    /// The income of each hex that only one company may enter, and 0 for any other.
    pub(super) narrow_income: [f32; HEXES],
    /// The fewest locomotives from each hex to Chicago.
    pub(super) steps_to_chicago: [u8; HEXES],
    /// The fewest dollars.
    pub(super) cost_to_chicago: [u8; HEXES],
}

impl Geography {
    fn new() -> Self {
        let from = |place: Hex, entering: &dyn Fn(Hex) -> u32| -> [u8; HEXES] {
            let routes = MAP.land.routes(Hexes::EMPTY.with(place), |hex| Some(entering(hex)));
            std::array::from_fn(|hex| routes.cost(Hex::new(hex)).unwrap_or_default() as u8)
        };
        let steps: Vec<_> = Hex::all(PLACES).map(|place| from(place, &|_| 1)).collect();
        let cost = |hex: Hex| u32::from(MAP.land[hex].terrain.cost.0);
        // The way back pays for the hex and not for Chicago, and the way there the reverse.
        let back = from(MAP.chicago, &cost);
        let there =
            |hex: usize| (u32::from(back[hex]) + cost(MAP.chicago) - cost(Hex::new(hex))) as u8;
        let fade = |steps: u8| (0..steps).fold(1.0, |nearness, _| nearness * FADING);
        let mut narrow_income = [0.0; HEXES];
        for hex in MAP.narrow {
            narrow_income[hex.index()] = MAP.land[hex].terrain.incomes[0].into();
        }
        Self {
            narrow_income,
            nearness: std::array::from_fn(|hex| {
                std::array::from_fn(|place| fade(steps[place][hex]))
            }),
            steps_to_chicago: steps[MAP.chicago.index()],
            cost_to_chicago: std::array::from_fn(|hex| {
                if hex == MAP.chicago.index() { 0 } else { there(hex) }
            }),
        }
    }
}
