//! The checkers, and how one of them moves.
//!
//! Each player numbers the points from their own side, and moves from 24 down to 1.

/// Where a checker goes when it is borne off.
pub(crate) const OFF: u8 = 0;

/// Where a checker goes when it is hit.
pub(crate) const BAR: u8 = 25;

/// The highest point of a player's home.
pub(crate) const HOME: u8 = 6;

pub(crate) const CHECKERS: u8 = 15;

/// A bit for each of the points 1 to 24.
pub(crate) const POINTS: u32 = (1 << BAR) - 2;

/// The other player's number for `point`.
pub(crate) const fn opposite(point: u8) -> u8 {
    BAR - point
}

/// The same `points` by the other player's numbers.
#[inline]
pub(crate) fn mirrored(points: u32) -> u32 {
    (points & POINTS).reverse_bits() >> (31 - BAR)
}

/// The points whose bits are on, from the highest.
#[inline]
pub(crate) fn each(mut points: u32) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let point = points.checked_ilog2()?;
        points ^= 1 << point;
        Some(point as u8)
    })
}

/// One player's checkers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Side {
    /// Four bits for each place from `OFF` to `BAR`.
    counts: u128,
    /// A bit for each point that has a checker, and for the bar.
    pub(crate) held: u32,
    /// The same for two or more.
    pub(crate) made: u32,
    /// How far the checkers have to go in all.
    pub(crate) pips: u16,
}

impl Side {
    pub(crate) fn start() -> Self {
        Self::of([(24, 2), (13, 5), (8, 3), (6, 5)])
    }

    pub(crate) fn of(stacks: impl IntoIterator<Item = (u8, u8)>) -> Self {
        let mut side = Self::default();
        stacks.into_iter().for_each(|(place, count)| side.change(place, count as i8));
        side
    }

    #[inline]
    pub(crate) fn on(&self, place: u8) -> u8 {
        (self.counts >> (4 * place)) as u8 & 15
    }

    /// Four bits for each place.
    #[inline]
    pub(crate) fn counts(&self) -> u128 {
        self.counts
    }

    /// The pips that take every checker at least as far as `point`.
    #[inline(always)]
    pub(crate) fn pips_down_to(&self, point: u8) -> u16 {
        let pairs = (self.counts >> (4 * point)).to_le_bytes();
        let pips = |(index, pair): (u16, u8)| {
            2 * index * u16::from(pair & 15) + (2 * index + 1) * u16::from(pair >> 4)
        };
        (0..16).zip(pairs).map(pips).sum()
    }

    /// The place of the checker that has furthest to go.
    #[inline]
    pub(crate) fn rearmost(&self) -> u8 {
        self.held.checked_ilog2().unwrap_or(0) as u8
    }

    /// The points with a single checker.
    #[inline]
    pub(crate) fn blots(&self) -> u32 {
        self.held & !self.made & POINTS
    }

    #[inline(always)]
    fn change(&mut self, place: u8, by: i8) {
        self.counts = self.counts.wrapping_add_signed(i128::from(by) << (4 * place));
        self.pips = self.pips.wrapping_add_signed(i16::from(by) * i16::from(place));
        let bit = 1 << place & !(1 << OFF);
        let count = self.on(place);
        self.held = self.held & !bit | if count >= 1 { bit } else { 0 };
        self.made = self.made & !bit | if count >= 2 { bit } else { 0 };
    }
}

/// Both players' checkers, as one of them sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) own: Side,
    pub(crate) other: Side,
}

impl Board {
    #[inline]
    pub(crate) fn flipped(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The points on which an own checker may land.
    #[inline]
    pub(crate) fn open(&self) -> u32 {
        POINTS & !mirrored(self.other.made)
    }

    /// The places from which `die` can be played, whatever that does to the other dice.
    #[inline]
    pub(crate) fn sources(&self, die: u8) -> u32 {
        let rearmost = self.own.rearmost();
        let movable = if rearmost == BAR { 1 << BAR } else { self.own.held };
        let bearing_off = if rearmost <= HOME { 1 << die.min(rearmost) } else { 0 };
        movable & (self.open() << die | bearing_off)
    }

    #[inline]
    pub(crate) fn hits_on(&self, point: u8) -> bool {
        point != OFF && self.other.held >> opposite(point) & 1 == 1
    }

    /// The board after a checker moves `from` a place `to` an open one.
    #[inline(always)]
    pub(crate) fn moved(mut self, from: u8, to: u8) -> Self {
        if self.hits_on(to) {
            self.other.change(opposite(to), -1);
            self.other.change(BAR, 1);
        }
        self.own.change(from, -1);
        self.own.change(to, 1);
        self
    }

    #[inline(always)]
    pub(crate) fn stepped(self, from: u8, die: u8) -> Self {
        self.moved(from, from.saturating_sub(die))
    }

    #[inline]
    pub(crate) fn is_won(&self) -> bool {
        self.own.held == 0
    }

    /// Whether the sides have passed each other, so that nobody can be hit.
    #[inline]
    pub(crate) fn is_race(&self) -> bool {
        self.own.rearmost() + self.other.rearmost() < BAR
    }

    /// The most that a win could still count: 2 for a gammon, and 3 for a backgammon.
    #[inline]
    pub(crate) fn best_win(&self) -> u8 {
        let has_escaped = self.other.rearmost() < opposite(HOME) && self.is_race();
        if self.other.on(OFF) > 0 {
            1
        } else if has_escaped {
            2
        } else {
            3
        }
    }
}
