//! Judging a position without looking ahead: the race, and the fences in hand.

use parlour_game_host::prelude::*;

use crate::Quoridor;

/// A value in hundredths of a step, from one player's side.
pub(super) type Score = i32;

/// A win now. A win in n moves scores n less.
pub(super) const WIN: Score = 30_000;

/// Any score beyond this is a win that the search has seen through to the end.
pub(super) const PROVEN: Score = WIN - 1000;

const STEP: Score = 100;

/// A fence in hand usually costs a rival more than the move that it takes to place.
const FENCE: Score = 130;

/// The last few fences are worth this much more: the threat of one keeps a rival careful.
const LAST_FENCES: [Score; 4] = [0, 110, 160, 180];

/// For leading a race that no fence can disturb. It outweighs any number of own fences.
const SAFE_LEAD: Score = 1200;

/// The lead at which the odds of winning are e to 1.
const LEAD_PER_LOG_ODDS: f32 = 260.0;

/// How good the position is for `me`, against whichever rival stands best.
/// `thrift` scales the worth of fences, in percent.
#[inline]
pub(super) fn evaluate(game: &Quoridor, me: PlayerId, thrift: Score) -> Score {
    let in_hand = |player| fence_worth(game.fences_left(player)) * thrift / 100;
    let mine = time_to_goal(game, me);
    let mut best_rival = Score::MIN;
    let mut lead = Score::MAX;
    let mut rival_fences = 0;
    for rival in game.rivals(me) {
        let theirs = time_to_goal(game, rival);
        best_rival = best_rival.max(in_hand(rival) - theirs);
        lead = lead.min(theirs - mine);
        rival_fences += game.fences_left(rival);
    }
    // A lead of under a step can still be lost to a jump.
    let certainty = (lead.abs() * SAFE_LEAD / (2 * STEP)).min(SAFE_LEAD);
    let race = match (lead > 0, rival_fences, game.fences_left(me)) {
        (true, 0, _) => certainty,
        (false, _, 0) if game.pawns.count() == 2 => -certainty,
        _ => 0,
    };
    in_hand(me) - mine - best_rival + race
}

/// The distance, and the share of a round until the player's turn.
#[inline]
fn time_to_goal(game: &Quoridor, player: PlayerId) -> Score {
    let players = game.pawns.count();
    let seats_to_wait = (player.index() + players - game.mover.index()) % players;
    Score::from(game.distance(player)) * STEP + seats_to_wait as Score * STEP / players as Score
}

fn fence_worth(fences: u8) -> Score {
    Score::from(fences) * FENCE + LAST_FENCES[usize::from(fences).min(LAST_FENCES.len() - 1)]
}

/// Each player's chance of winning: `me`'s from the search's `score`, and the rest divided
/// among the rivals by how they stand in `game`.
pub(super) fn chances(game: &Quoridor, me: PlayerId, score: Score) -> PerPlayer<f32> {
    let odds = |score: Score| (score as f32 / LEAD_PER_LOG_ODDS).clamp(-30.0, 30.0).exp();
    let rivals = game.rivals(me).count() as f32;
    let mine = odds(score) / (odds(score) + rivals);
    let strength = |rival| odds(evaluate(game, rival, 100));
    let total: f32 = game.rivals(me).map(strength).sum();
    PerPlayer::from_fn(game.pawns.count(), |player| {
        if player == me { mine } else { (1.0 - mine) * strength(player) / total }
    })
}
