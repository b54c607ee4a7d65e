//! Where a fence may go.

use std::fmt;

use arrayvec::ArrayVec;
use parlour_game_core::simd::vectorized;
use parlour_game_host::prelude::*;

use super::Quoridor;
use super::fence::{Fence, Fences};
use super::flood::Trial;
use super::square::MAX_SQUARES;

/// The rule that a fence would break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    NoneLeft(PlayerId),
    OffTheBoard,
    Overlaps(Fence),
    Crosses(Fence),
    ShutsIn(PlayerId),
}

impl Obstacle {
    /// The reason, with the players called by `names`.
    pub(crate) fn explain(self, names: &Names) -> String {
        self.explain_with(|player| names[player].clone())
    }

    fn explain_with(self, name: impl Fn(PlayerId) -> String) -> String {
        match self {
            Self::NoneLeft(player) => format!("{} has no fences left", name(player)),
            Self::OffTheBoard => "it would stick out of the board".into(),
            Self::Overlaps(other) => format!("it overlaps the fence {other}"),
            Self::Crosses(other) => format!("it crosses the fence {other}"),
            Self::ShutsIn(player) => format!("it would shut {} in", name(player)),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain_with(|player| format!("player {}", player.number())))
    }
}

impl Quoridor {
    /// The fences that the mover could place if no pawn needed a way.
    #[inline]
    pub(crate) fn fitting_fences(&self) -> Fences {
        if self.fences_left[self.mover] == 0 { Fences::EMPTY } else { self.board.free_slots() }
    }

    /// The fences that fit, while anyone has one to place.
    #[inline]
    pub(crate) fn slots_in_play(&self) -> Fences {
        let are_any_left = self.fences_left.values().iter().any(|&fences| fences > 0);
        if are_any_left { self.board.free_slots() } else { Fences::EMPTY }
    }

    /// The fences that the mover may place. Only one that both closes a loop and lies across
    /// a pawn's present way needs a flood fill.
    pub(crate) fn legal_fences(&self) -> Fences {
        vectorized(
            #[inline(always)]
            || self.unvectorized_legal_fences(),
        )
    }

    /// For callers that choose the instructions themselves.
    #[inline(always)]
    pub(super) fn unvectorized_legal_fences(&self) -> Fences {
        let mut legal = self.fitting_fences();
        let closing = legal & self.board.closing_slots();
        if closing.is_empty() {
            return legal;
        }
        let mut trials: ArrayVec<Trial, { 4 * 2 * MAX_SQUARES }> = ArrayVec::new();
        for player in self.players() {
            let (from, goal) = (self.pawns[player], self.goal(player));
            for fence in closing & self.board.one_way(from, goal).across {
                trials.push(Trial { fence, from, goal });
            }
        }
        self.board.try_fences(&trials, |trial, distance| {
            if distance.is_none() {
                legal = legal - Fences::of(trial.fence);
            }
        });
        legal
    }

    /// The first player whom a fence that fits would leave with no way.
    #[inline]
    pub(crate) fn shut_in_by(&self, fence: Fence) -> Option<PlayerId> {
        if !self.board.closing_slots().contains(fence) {
            return None;
        }
        let board = self.board.with_fence(fence);
        self.players().find(|&player| self.distance_on(&board, player).is_none())
    }

    /// Why the mover may not place `fence`, if they may not.
    pub(crate) fn obstacle(&self, fence: Fence) -> Option<Obstacle> {
        if self.fences_left[self.mover] == 0 {
            return Some(Obstacle::NoneLeft(self.mover));
        }
        if !self.board.all_slots().contains(fence) {
            return Some(Obstacle::OffTheBoard);
        }
        match (self.board.fences() & Fences::of(fence).clashes()).next() {
            Some(other) if other.orientation == fence.orientation => {
                Some(Obstacle::Overlaps(other))
            }
            Some(other) => Some(Obstacle::Crosses(other)),
            None => self.shut_in_by(fence).map(Obstacle::ShutsIn),
        }
    }

    /// How many steps a legal `fence` adds to `player`'s way.
    pub(crate) fn detour(&self, fence: Fence, player: PlayerId) -> u8 {
        let after = self.distance_on(&self.board.with_fence(fence), player);
        after.map_or(0, |after| after - self.distance(player))
    }
}
