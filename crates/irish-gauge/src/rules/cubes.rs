//! Interest cubes, and the odds of drawing them.

use std::fmt;
use std::ops::{Index, IndexMut};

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

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Some of the three colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colours(u8);

impl Colours {
    pub(crate) fn contains(self, cube: Cube) -> bool {
        self.0 >> cube as u8 & 1 == 1
    }
}

/// A number for each colour: the bag, a draw, or a railway's cities.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cubes(pub(crate) [u8; 3]);

impl Cubes {
    pub(crate) fn total(self) -> u8 {
        self.0.iter().sum()
    }

    /// How many have one of `colours`.
    #[inline(always)]
    pub(crate) fn count(self, colours: Colours) -> u8 {
        Cube::ALL.iter().map(|&cube| self[cube] * u8::from(colours.contains(cube))).sum()
    }

    pub(crate) fn colours(self) -> Colours {
        Colours(Cube::ALL.iter().map(|&cube| u8::from(self[cube] > 0) << cube as u8).sum())
    }

    /// Each colour of which there is any, once.
    #[inline]
    pub(crate) fn kinds(self) -> impl Iterator<Item = Cube> + Clone {
        Cube::ALL.into_iter().filter(move |&cube| self[cube] > 0)
    }

    /// Each cube.
    pub(crate) fn each(self) -> impl Iterator<Item = Cube> {
        Cube::ALL.into_iter().flat_map(move |cube| std::iter::repeat_n(cube, self[cube].into()))
    }

    /// The exact odds of the next dividend from this bag.
    #[inline(always)]
    pub(crate) fn odds(self) -> Odds {
        let drawn = self.total().min(DRAW);
        let ways = |cubes: u8| {
            (0..drawn).map(|taken| f32::from(cubes.saturating_sub(taken))).product::<f32>()
        };
        // First the chance that the draw stays within each set of colours; then, by
        // inclusion and exclusion, that it is exactly that set.
        let mut odds: [f32; 8] = std::array::from_fn(|set| ways(self.count(Colours(set as u8))));
        for colour in [1, 2, 4] {
            for set in (0..8).filter(|set| set & colour != 0) {
                odds[set] -= odds[set ^ colour];
            }
        }
        Odds(odds.map(|ways_of_set| ways_of_set / ways(self.total())))
    }
}

impl Index<Cube> for Cubes {
    type Output = u8;
    fn index(&self, cube: Cube) -> &u8 {
        &self.0[cube as usize]
    }
}

impl IndexMut<Cube> for Cubes {
    fn index_mut(&mut self, cube: Cube) -> &mut u8 {
        &mut self.0[cube as usize]
    }
}

/// The chance of each set of colours being drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Odds([f32; 8]);

impl Odds {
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
        let odds = Cubes([7, 8, 7]).odds();
        assert!(is_close(odds.of(Cube::White), 1.0 - (15.0 * 14.0 * 13.0) / (22.0 * 21.0 * 20.0)));
        assert!(is_close(odds.expect(|drawn| (drawn.0 == 7).into()), 7.0 * 8.0 * 7.0 / 1540.0));
        assert!(is_close(odds.expect(|_| 1.0), 1.0));
        assert_eq!(Cube::ALL.map(|cube| Cubes([1, 0, 1]).odds().of(cube)), [1.0, 0.0, 1.0]);
    }
}
