//! How each player's race stands.

use arrayvec::ArrayVec;
use parlour_game_host::prelude::*;

use crate::Quoridor;
use crate::ai::outlook::Outlook;
use crate::rules::Ways;

/// The steps that a fence in hand is worth, and what the last one is worth besides.
const FENCE: f32 = 0.55;
const LAST_FENCE: f32 = 0.3;

/// The part of a player's worst possible detour that counts as already taken.
const THREAT: f32 = 0.4;

/// The log-odds that a step is worth however many fences are in hand, and the most that is
/// added as they run out.
const CERTAINTY: (f32, f32) = (0.2, 1.5);

pub(super) struct Runner {
    pub(super) player: PlayerId,
    pub(super) outlook: Outlook,
    /// The fences that the others have in hand.
    pub(super) facing: u8,
    /// The longest detour that one of those could cause.
    pub(super) threat: u8,
    /// The logit of their chance of winning, by rule of thumb.
    pub(super) standing: f32,
}

pub(super) struct Survey<'a> {
    pub(super) game: &'a Quoridor,
    /// In the order of their turns, from the mover on.
    pub(super) runners: ArrayVec<Runner, 4>,
    /// Which of them is the mover's likeliest rival.
    pub(super) rival: usize,
    /// The ways that the mover and that rival have left after their worst fence.
    pub(super) fallbacks: [Ways; 2],
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub(super) fn of(game: &'a Quoridor) -> Self {
        let players = game.pawns.count();
        let in_hand: u8 = game.fences_left.values().iter().sum();
        let certainty = CERTAINTY.0 + CERTAINTY.1 / (1.0 + f32::from(in_hand));
        let mut free = game.slots_in_play();
        let mut runners: ArrayVec<Runner, 4> = ArrayVec::new();
        let mut player = game.mover;
        for wait in 0..players {
            let outlook = Outlook::of(game, player, free);
            free = free - outlook.forbidden;
            let facing = in_hand - game.fences_left(player);
            let threat = if facing > 0 { outlook.worst_detour() } else { 0 };
            let time = f32::from(outlook.ways.distance) + wait as f32 / players as f32;
            let fences = f32::from(game.fences_left(player));
            let means = FENCE * fences + LAST_FENCE * fences.min(1.0);
            let standing = certainty * (means - time - THREAT * f32::from(threat.min(8)));
            runners.push(Runner { player, outlook, facing, threat, standing });
            player = player.next(players);
        }
        let is_ahead = |a: usize, b: usize| runners[a].standing > runners[b].standing;
        let rival = (2..players).fold(1, |best, it| if is_ahead(it, best) { it } else { best });
        let mut fallbacks = [Ways::default(); 2];
        for (fallback, runner) in fallbacks.iter_mut().zip([&runners[0], &runners[rival]]) {
            if let Some((_, fence)) = runner.outlook.worst.filter(|_| runner.facing > 0) {
                let board = game.board.with_fence(fence);
                *fallback = board.all_ways(game.pawn(runner.player), game.goal(runner.player));
            }
        }
        Self { game, runners, rival, fallbacks }
    }
}
