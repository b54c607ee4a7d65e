//! Several flood fills at once, each with a different fence on trial.
//!
//! A set of squares is two 64-bit halves. Keeping the same half of several sets side by side lets
//! the compiler use one vector instruction for all.

use parlour_game_core::simd::{vectorized, widest};

use super::board::Board;
use super::fence::Fence;
use super::square::{MAX_SIZE, Side, Square, Squares};

/// Each step waits for the one before, so more lanes cost little. The last few trials take fewer.
const MANY: usize = 8;
const FEW: usize = 4;

/// A question: with `fence` placed, how far is it `from` a square to a `goal`?
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trial {
    pub(crate) fence: Fence,
    pub(crate) from: Square,
    pub(crate) goal: Side,
}

/// The low and the high halves of several sets.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Sets<const LANES: usize>([[u64; LANES]; 2]);

impl<const LANES: usize> Sets<LANES> {
    #[inline(always)]
    fn set(&mut self, lane: usize, squares: Squares) {
        (self.0[0][lane], self.0[1][lane]) = (squares.bits() as u64, (squares.bits() >> 64) as u64);
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> Halves {
        Halves(self.0[0][lane], self.0[1][lane])
    }
}

/// One lane of [`Sets`]. A `u128` would keep the compiler from vectorizing.
#[derive(Clone, Copy)]
struct Halves(u64, u64);

impl Halves {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }

    /// The set with the squares that are `shift` bits away either way, where the step is `open`.
    #[inline(always)]
    fn spread(self, open: Self, shift: u32) -> Self {
        let leaving = self.and(open);
        let up = Self(leaving.0 << shift, leaving.1 << shift | leaving.0 >> (64 - shift));
        let down = Self(self.0 >> shift | self.1 << (64 - shift), self.1 >> shift).and(open);
        Self(self.0 | up.0 | down.0, self.1 | up.1 | down.1)
    }
}

struct Floods<const LANES: usize> {
    open_north: Sets<LANES>,
    open_east: Sets<LANES>,
    goals: Sets<LANES>,
    reached: Sets<LANES>,
    steps: [u64; LANES],
}

impl<const LANES: usize> Floods<LANES> {
    /// Inlined, the compiler would take the lanes apart again to suit the code around it.
    #[inline(never)]
    fn run(&mut self) {
        if LANES > FEW {
            widest(
                #[inline(always)]
                || while self.step() {},
            );
        } else {
            vectorized(
                #[inline(always)]
                || while self.step() {},
            );
        }
    }

    /// Takes one step in every lane that has not arrived, and says whether any got further.
    #[inline(always)]
    fn step(&mut self) -> bool {
        let mut gained = 0;
        for lane in 0..LANES {
            let reached = self.reached.get(lane);
            let arrived = reached.and(self.goals.get(lane));
            let on_the_way = u64::from(arrived.0 | arrived.1 == 0).wrapping_neg();
            let along = reached.spread(self.open_north.get(lane), MAX_SIZE.into());
            let across = reached.spread(self.open_east.get(lane), 1);
            let next = Halves(along.0 | across.0, along.1 | across.1);
            gained |= (next.0 ^ reached.0 | next.1 ^ reached.1) & on_the_way;
            self.steps[lane] = self.steps[lane].wrapping_sub(on_the_way);
            (self.reached.0[0][lane], self.reached.0[1][lane]) = (next.0, next.1);
        }
        gained != 0
    }

    #[inline(always)]
    fn distance(&self, lane: usize) -> Option<u8> {
        let arrived = self.reached.get(lane).and(self.goals.get(lane));
        (arrived.0 | arrived.1 != 0).then_some(self.steps[lane] as u8)
    }
}

impl Board {
    /// Gives `answer` each trial with its distance, which is `None` if the fence leaves no way.
    #[inline(always)]
    pub(crate) fn try_fences(&self, trials: &[Trial], mut answer: impl FnMut(Trial, Option<u8>)) {
        for trials in trials.chunks(MANY) {
            let distances = if trials.len() > FEW {
                self.flood::<MANY>(trials)
            } else {
                self.flood::<FEW>(trials)
            };
            trials.iter().zip(distances).for_each(|(&trial, distance)| answer(trial, distance));
        }
    }

    #[inline(always)]
    fn flood<const LANES: usize>(&self, trials: &[Trial]) -> [Option<u8>; MANY] {
        let empty = Sets([[0; LANES]; 2]);
        let mut floods = Floods {
            open_north: empty,
            open_east: empty,
            goals: empty,
            reached: empty,
            steps: [0; _],
        };
        for (lane, trial) in trials.iter().enumerate() {
            let (open_north, open_east) = self.with_fence(trial.fence).open_steps();
            floods.open_north.set(lane, open_north);
            floods.open_east.set(lane, open_east);
            floods.goals.set(lane, self.edge(trial.goal));
            floods.reached.set(lane, Squares::of(trial.from));
        }
        floods.run();
        let mut distances = [None; MANY];
        (0..LANES).for_each(|lane| distances[lane] = floods.distance(lane));
        distances
    }
}
