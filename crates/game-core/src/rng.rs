//! Seeded random numbers.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// A fast generator that gives the same numbers for the same seed on every machine.
///
/// ```
/// # use parlour_game_core::Rng;
/// assert_eq!(Rng::new(7).below(100), Rng::new(7).below(100));
/// ```
#[derive(Clone, Debug)]
pub struct Rng {
    generator: Xoshiro256PlusPlus,
    seed: u64,
}

impl Rng {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), seed }
    }

    /// The `n`th of many unrelated generators that one seed gives.
    pub fn stream(seed: u64, n: u64) -> Self {
        Self::new(Self::new(seed).next_u64() ^ Self::new(!n).next_u64())
    }

    /// Moves on to numbers that do not depend on how many were drawn. Two copies that have drifted apart then agree again.
    /// Returns a generator for draws that must leave those numbers alone, such as a player's choices.
    #[inline]
    pub fn skip_to_next_stream(&mut self) -> Self {
        *self = Self::new(self.seed.wrapping_mul(0x2545_f491_4f6c_dd1d).wrapping_add(1));
        Self::new(self.next_u64())
    }

    /// The generator of the agent at `seat` in the game with `seed`. It is apart from
    /// every stream that chance draws from.
    pub fn for_agent(seed: u64, seat: crate::PlayerId) -> Self {
        Self::stream(seed, u64::MAX - seat.index() as u64)
    }

    /// A seed that differs on every call and in every run.
    pub fn fresh_seed() -> u64 {
        getrandom::u64().expect("the system has random numbers")
    }

    /// Any 64 bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.generator.random()
    }

    /// A number from 0 up to `limit`, which is excluded.
    ///
    /// # Panics
    /// If `limit` is 0.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        self.generator.random_range(0..limit)
    }

    /// A number from 0 up to 1, which is excluded.
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        self.generator.random()
    }

    /// One of `items`, or `None` if there are none.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// One of `items`, each as likely as its weight, or `None` if nothing has weight.
    pub fn pick_weighted<T: Copy>(&mut self, items: &[T], weight: impl Fn(T) -> u32) -> Option<T> {
        let total: u64 = items.iter().map(|&item| u64::from(weight(item))).sum();
        // Scaling one fraction keeps the same luck alike when the weights differ a little.
        let ticket = ((u128::from(self.next_u64()) * u128::from(total)) >> 64) as u64;
        let mut passed = 0;
        items.iter().copied().find(|&item| {
            passed += u64::from(weight(item));
            ticket < passed
        })
    }

    /// An index, drawn in proportion to the `weights`. It is 0 if nothing has weight.
    #[inline]
    pub fn pick_index(&mut self, weights: &[f32]) -> usize {
        let mut ticket = self.fraction() * weights.iter().sum::<f32>();
        let is_drawn = |weight: &f32| {
            ticket -= weight;
            ticket < 0.0
        };
        weights.iter().position(is_drawn).unwrap_or(0)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.generator);
    }
}
