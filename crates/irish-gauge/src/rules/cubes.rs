//! Interest cubes, and the odds of drawing them.

use std::fmt;

use parlour_game_host::prelude::mechanics::{Bag, Kind};

/// How many cubes a dividend draws.
pub(crate) const DRAW: u8 = 3;

/// The colour of an interest cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cube {
    /// White.
    White,
    /// Pink.
    Pink,
    /// Black.
    Black,
}

impl Cube {
    pub(crate) const ALL: [Self; 3] = [Self::White, Self::Pink, Self::Black];

    pub(crate) const fn name(self) -> &'static str {
        ["white", "pink", "black"][self as usize]
    }
}

impl Kind for Cube {
    #[inline(always)]
    fn index(self) -> usize {
        self as usize
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Self::ALL[index]
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Some of the three colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colours(u8);

impl Colours {
    /// Those of which there is any among `cubes`.
    pub(crate) fn of(cubes: Cubes) -> Self {
        Self(Cube::ALL.iter().map(|&cube| u8::from(cubes[cube] > 0) << cube as u8).sum())
    }

    pub(crate) fn contains(self, cube: Cube) -> bool {
        self.0 >> cube as u8 & 1 == 1
    }

    /// How many of `cubes` have one of these colours.
    #[inline(always)]
    pub(crate) fn count(self, cubes: Cubes) -> u8 {
        Cube::ALL.iter().map(|&cube| cubes[cube] * u8::from(self.contains(cube))).sum()
    }
}

/// A number for each colour: the bag, a draw, or a railway's cities.
pub(crate) type Cubes = Bag<Cube, 3>;

/// The chance of each set of colours being drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Odds([f32; 8]);

impl Odds {
    /// The exact odds of the next dividend.
    #[inline(always)]
    pub(crate) fn drawing_from(bag: Cubes) -> Self {
        let drawn = bag.total().min(DRAW);
        let ways = |cubes: u8| {
            (0..drawn).map(|taken| f32::from(cubes.saturating_sub(taken))).product::<f32>()
        };
        // First the chance that the draw stays within each set of colours; then, by
        // inclusion and exclusion, that it is exactly that set.
        let mut odds: [f32; 8] = std::array::from_fn(|set| ways(Colours(set as u8).count(bag)));
        for colour in [1, 2, 4] {
            for set in (0..8).filter(|set| set & colour != 0) {
                odds[set] -= odds[set ^ colour];
            }
        }
        Self(odds.map(|ways_of_set| ways_of_set / ways(bag.total())))
    }

    /// The average of `value` over all draws.
    #[inline(always)]
    pub(crate) fn expect(&self, value: impl Fn(Colours) -> f32) -> f32 {
        (0..8).map(|set| self.0[usize::from(set)] * value(Colours(set))).sum()
    }

    /// The chance that the draw holds `cube`.
    pub(crate) fn of(&self, cube: Cube) -> f32 {
        self.expect(|drawn| drawn.contains(cube).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_of_a_draw_are_exact() {
        let is_close = |a: f32, b: f32| (a - b).abs() < 1e-5;
        let odds = Odds::drawing_from(Cubes::new([7, 8, 7]));
        assert!(is_close(odds.of(Cube::White), 1.0 - (15.0 * 14.0 * 13.0) / (22.0 * 21.0 * 20.0)));
        assert!(is_close(odds.expect(|drawn| (drawn.0 == 7).into()), 7.0 * 8.0 * 7.0 / 1540.0));
        assert!(is_close(odds.expect(|_| 1.0), 1.0));
        assert_eq!(
            Cube::ALL.map(|cube| Odds::drawing_from(Cubes::new([1, 0, 1])).of(cube)),
            [1.0, 0.0, 1.0]
        );
    }
}
