//! Shortest ways to a goal side, by flood fill. They count fences and ignore pawns.

use arrayvec::ArrayVec;

use super::board::Board;
use super::fence::Fences;
use super::square::{MAX_SQUARES, Side, Square, Squares};

/// The number of steps from every square to one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances([Option<u8>; MAX_SQUARES]);

impl Distances {
    /// The steps from `square`; `None` if it is fenced off or not on the board.
    pub fn from(&self, square: Square) -> Option<u8> {
        self.0[square.index()]
    }
}

/// Shortest ways from a square that has one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ways {
    pub(crate) distance: u8,
    /// The squares on them, from the first to the goal.
    pub(crate) squares: Squares,
    /// The fences that would cut one of them.
    pub(crate) across: Fences,
}

/// Where a pawn can go before it arrives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Reach {
    /// The squares, with those of the goal.
    pub(crate) squares: Squares,
    /// The steps to the last of them that is on the goal.
    pub(crate) farthest: u8,
}

impl Board {
    /// `start`, then the squares one step from it, then those two steps from it, and so on.
    #[inline]
    fn rings(&self, start: Squares) -> impl Iterator<Item = Squares> {
        let (mut reached, mut ring) = (start, start);
        std::iter::from_fn(move || {
            let current = ring;
            ring = self.neighbours(ring) - reached;
            reached |= ring;
            (!current.is_empty()).then_some(current)
        })
    }

    #[inline]
    pub(crate) fn distance(&self, from: Square, goal: Side) -> Option<u8> {
        let goal = self.edge(goal);
        self.rings(Squares::of(from)).position(|ring| ring.meets(goal)).map(|steps| steps as u8)
    }

    pub(crate) fn distances(&self, goal: Side) -> Distances {
        let mut distances = [None; MAX_SQUARES];
        for (ring, steps) in self.rings(self.edge(goal)).zip(0..) {
            ring.for_each(|square| distances[square.index()] = Some(steps));
        }
        Distances(distances)
    }

    #[inline(always)]
    pub(crate) fn reach(&self, from: Square, goal: Side) -> Reach {
        let goal = self.edge(goal);
        let mut reach = Reach { squares: Squares::of(from), farthest: 0 };
        let mut ring = reach.squares;
        let mut steps = 0;
        while !ring.is_empty() {
            reach.farthest = if ring.meets(goal) { steps } else { reach.farthest };
            ring = self.neighbours(ring - goal) - reach.squares;
            reach.squares |= ring;
            steps += 1;
        }
        reach
    }

    /// The squares of one shortest way, after `from`.
    pub(crate) fn shortest_way(&self, from: Square, goal: Side) -> Vec<Square> {
        let distances = self.distances(goal);
        let [left, right] = goal.neighbours();
        let nearer = |&square: &Square| {
            let steps = distances.from(square)?.checked_sub(1)?;
            [goal, left, right, goal.opposite()]
                .into_iter()
                .flat_map(|toward| self.step(Squares::of(square), toward))
                .find(|&next| distances.from(next) == Some(steps))
        };
        std::iter::successors(Some(from), nearer).skip(1).collect()
    }

    /// One shortest way. A fence that is not across it leaves the distance as it is.
    #[inline(always)]
    pub(crate) fn one_way(&self, from: Square, goal: Side) -> Ways {
        self.ways(from, goal, Squares::only_first)
    }

    /// All the shortest ways.
    #[inline(always)]
    pub(crate) fn all_ways(&self, from: Square, goal: Side) -> Ways {
        self.ways(from, goal, |squares| squares)
    }

    /// Floods to the goal, then walks back through the squares that `keep` selects.
    #[inline(always)]
    fn ways(&self, from: Square, goal: Side, keep: impl Fn(Squares) -> Squares) -> Ways {
        let goal = self.edge(goal);
        let mut floods: ArrayVec<Squares, MAX_SQUARES> = ArrayVec::new();
        let mut reached = Squares::of(from);
        while !reached.meets(goal) && floods.try_push(reached).is_ok() {
            reached |= self.neighbours(reached);
        }
        let mut later = keep(reached & goal);
        let mut squares = later;
        for &flood in floods.iter().rev() {
            later = keep(self.neighbours(later) & flood);
            squares |= later;
        }
        // Two of these squares with an open step between them are always one step apart on a way.
        let [north, east] =
            [Side::South, Side::West].map(|back| self.step(squares, back) & squares);
        let across = Fences {
            horizontal: north | north.shifted(Side::West),
            vertical: east | east.shifted(Side::South),
        };
        Ways { distance: floods.len() as u8, squares, across: across & self.all_slots() }
    }
}
