//! How a game's moves fall into turns, and which of them a review judges.

use std::ops::Range;

use parlour_game_core::Actor;

use crate::AnyGame;

/// What is judged at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// One move.
    Move,
    /// All the moves of a turn.
    Turn,
}

/// The turns of one game.
#[derive(Clone, Copy)]
pub struct Turns<'a>(pub(super) &'a dyn AnyGame);

impl Turns<'_> {
    /// Whether a player starts a turn after `ply` moves, with something to decide.
    pub fn is_decision_at(self, ply: usize) -> bool {
        let position = self.0.position_at(ply);
        self.0.actor_at(ply).player().is_some()
            && position.formality().is_none()
            && !position.is_mid_turn()
    }

    /// Whether what happened in `plies` was down to chance: it acted there, and nobody conceded.
    pub fn is_luck_in(self, mut plies: Range<usize>) -> bool {
        plies.clone().any(|ply| self.0.actor_at(ply) == Actor::Chance)
            && plies.all(|ply| self.0.conceder_at(ply).is_none())
    }

    /// The plies of the turn to which the move after `ply` others belongs. A draw of chance stands
    /// alone, and so does a concession.
    pub fn around(self, ply: usize) -> Range<usize> {
        let game = self.0;
        let goes_on = |&later: &usize| {
            let mover = game.actor_at(later);
            mover.player().is_some()
                && game.position_at(later).is_mid_turn()
                && game.actor_at(later - 1) == mover
                && game.conceder_at(later - 1).or(game.conceder_at(later)).is_none()
        };
        let start = ply - (1..=ply).rev().take_while(goes_on).count();
        start..ply + 1 + (ply + 1..game.ply()).take_while(goes_on).count()
    }

    /// Whether the game asks to be judged by whole turns, even on the command line.
    pub fn are_judged_whole(self) -> bool {
        self.0.searches().mistake_of_a_turn(0).is_some()
    }

    /// The plies that are judged together, from `ply` on. A turn is cut where its player learns a secret.
    pub fn judged_from(self, ply: usize, unit: Unit) -> Range<usize> {
        let end = if unit == Unit::Turn { self.around(ply).end } else { ply + 1 };
        ply..(ply + 1..end).find(|later| !self.0.searches().was_foreseen(later - 1)).unwrap_or(end)
    }

    /// The plies at which a player began something to judge, in which they had a choice.
    pub fn choices(self, unit: Unit) -> Vec<usize> {
        self.choices_from(0, unit).collect()
    }

    /// The same from `ply` on, which is not within a turn.
    pub fn choices_from(self, ply: usize, unit: Unit) -> impl Iterator<Item = usize> {
        let game = self.0;
        let judged = move |ply: usize| (ply < game.ply()).then(|| self.judged_from(ply, unit));
        let is_choice = move |plies: &Range<usize>| {
            game.actor_at(plies.start).player().is_some()
                && game.conceder_at(plies.start).is_none()
                && plies.clone().any(|ply| game.position_at(ply).count_moves() > 1)
        };
        std::iter::successors(judged(ply), move |plies| judged(plies.end))
            .filter(is_choice)
            .map(|plies| plies.start)
    }
}
