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

    /// The fences across one shortest way. Any other fence leaves the distance as it is.
    pub(crate) fn fences_across_one_way(&self, from: Square, goal: Side) -> Fences {
        self.fences_across(from, goal, Squares::only_first)
    }

    /// The fences across any of the shortest ways.
    pub(crate) fn fences_across_any_way(&self, from: Square, goal: Side) -> Fences {
        self.fences_across(from, goal, |squares| squares)
    }

    /// Floods to the goal, then walks back through the squares that `keep` selects.
    #[inline]
    fn fences_across(&self, from: Square, goal: Side, keep: impl Fn(Squares) -> Squares) -> Fences {
        let goal = self.edge(goal);
        let mut rings: ArrayVec<Squares, MAX_SQUARES> = ArrayVec::new();
        let mut later = Squares::EMPTY;
        for ring in self.rings(Squares::of(from)) {
            if ring.meets(goal) {
                later = keep(ring & goal);
                break;
            }
            rings.push(ring);
        }
        // A step is recorded as the more southern or western of its two squares.
        let (mut north_south, mut east_west) = (Squares::EMPTY, Squares::EMPTY);
        for &ring in rings.iter().rev() {
            let earlier = keep(self.neighbours(later) & ring);
            let steps = |back| self.step(later, back) & earlier | self.step(earlier, back) & later;
            north_south |= steps(Side::South);
            east_west |= steps(Side::West);
            later = earlier;
        }
        self.all_slots()
            & Fences {
                horizontal: north_south | north_south.shifted(Side::West),
                vertical: east_west | east_west.shifted(Side::South),
            }
    }
}
