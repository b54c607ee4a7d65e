//! How a player's race stands: the way home, and what each fence would do to it.

use arrayvec::ArrayVec;
use parlour_game_host::prelude::*;

use super::codes::{CODES, code};
use crate::rules::{Fences, MAX_SQUARES, Trial, Ways};
use crate::{Fence, Move, Quoridor};

pub(super) struct Outlook {
    pub(super) ways: Ways,
    /// The fences that would make the way longer.
    pub(super) hindering: Fences,
    /// The fences that would leave no way.
    pub(super) forbidden: Fences,
    /// The longest detour, and a fence that causes it.
    pub(super) worst: Option<(u8, Fence)>,
    /// The steps that each fence would add, by its code.
    detours: [u8; CODES],
}

impl Outlook {
    /// Tries the `fences` that matter, which must fit the board.
    #[inline(always)]
    pub(super) fn of(game: &Quoridor, player: PlayerId, fences: Fences) -> Self {
        let from = game.pawn(player);
        let goal = game.goal(player);
        let ways = game.board.all_ways(from, goal);
        let mut trials: ArrayVec<Trial, { 2 * MAX_SQUARES }> = ArrayVec::new();
        for fence in ways.across & fences {
            trials.push(Trial { fence, from, goal });
        }
        let hindering = Fences::EMPTY;
        let forbidden = Fences::EMPTY;
        let mut outlook = Self { ways, hindering, forbidden, worst: None, detours: [0; CODES] };
        game.board.try_fences(
            &trials,
            #[inline(always)]
            |Trial { fence, .. }, distance| match distance.map(|after| after - ways.distance) {
                None => outlook.forbidden = outlook.forbidden | Fences::of(fence),
                Some(0) => {}
                Some(detour) => {
                    outlook.hindering = outlook.hindering | Fences::of(fence);
                    outlook.detours[usize::from(code(Move::Fence(fence)))] = detour;
                    if detour > outlook.worst_detour() {
                        outlook.worst = Some((detour, fence));
                    }
                }
            },
        );
        outlook
    }

    #[inline(always)]
    pub(super) fn detour(&self, fence: Fence) -> u8 {
        self.detours[usize::from(code(Move::Fence(fence)))]
    }

    #[inline(always)]
    pub(super) fn worst_detour(&self) -> u8 {
        self.worst.map_or(0, |(detour, _)| detour)
    }
}
