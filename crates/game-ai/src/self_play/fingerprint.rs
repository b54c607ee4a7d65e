//! A hash of how a game's rules and features behave in a few random games.
//!
//! Released weights hold it, so the way in which it is worked out never changes. It does not
//! depend on the order of the legal moves, or on the machine.

use parlour_game_core::{Actor, Game, Setup};

use super::method::Method;
use crate::model::{mix, mix_text};

const GAMES: usize = 16;

/// A game is broken off after this many moves.
const MAX_MOVES: usize = 400;

/// Options are left at their defaults, so that a new option does not spoil the weights. Only
/// the first `planes` count, so that more can be added after them.
pub(super) fn of<G: Game>(method: &dyn Method<G>, planes: usize) -> u64 {
    let counts = method.player_counts();
    let setups = counts.iter().cycle().take(GAMES).filter_map(|&it| Setup::of::<G>(it, &[]).ok());
    setups.fold(G::about().rules_version.into(), |hash, setup| {
        play(method, planes, &setup, mix(hash, 0))
    })
}

fn play<G: Game>(method: &dyn Method<G>, planes: usize, setup: &Setup, mut hash: u64) -> u64 {
    let mut position = G::start(setup);
    for _ in 0..MAX_MOVES {
        let is_chance = position.actor() == Actor::Chance;
        let ticket = |mv| {
            let weight = if is_chance { position.chance_weight(mv) } else { 0 };
            (mix(mix(hash, mix_text(&position.notation(mv))), weight.into()), mv)
        };
        let tickets: Vec<_> = position.moves().into_iter().map(ticket).collect();
        let Some(&(_, mv)) = tickets.iter().min_by_key(|(ticket, _)| ticket) else { break };
        hash = tickets.iter().fold(hash, |sum, (ticket, _)| sum.wrapping_add(*ticket));
        if let Some(mover) = position.actor().player() {
            let features = method.digest(&position, setup.players(), mv, planes);
            hash = mix(mix(hash, features), position.side_of(mover) as u64);
        }
        position.apply(mv);
    }
    let winners = position.outcome().map(|outcome| outcome.winners()).unwrap_or_default();
    let scores = position.scores().map(|scores| scores.values().to_vec()).unwrap_or_default();
    let ending =
        winners.iter().map(|it| it.index() as u64).chain(scores.iter().map(|&it| it as u64));
    ending.fold(hash, mix)
}
