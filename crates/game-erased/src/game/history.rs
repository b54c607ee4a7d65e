//! Reading a game: its set-up, its moves, and who acts.

use std::any::Any;
use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::quality::FixedState;
use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{Actor, Game, Outcome, PerPlayer, PlayerId, Setup, Sides};
use parlour_game_view::View;

use super::{TypedGame, timeline_of};
use crate::{AnyGame, Entry};

/// A way to give up one game of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Concession {
    /// How a record writes it.
    pub mv: String,
    /// What is given up: "a gammon, for 2 points".
    pub words: String,
}

/// What can be asked of a game without changing it. Secrets are included.
pub trait History {
    /// Which game it is.
    fn entry(&self) -> &Entry;
    /// Its [`Timeline`](parlour_game_core::Timeline), for code that knows the game's type.
    fn timeline(&self) -> &dyn Any;
    /// How it was set up.
    fn setup(&self) -> &Setup;
    /// Who wins and loses together.
    fn sides(&self) -> Sides;
    /// The score after `ply` moves, if it is a solitaire or cooperative game that keeps one.
    fn grade_at(&self, ply: usize) -> Option<f32>;
    /// Each player's score after `ply` moves, in a game that keeps one.
    fn scores_at(&self, ply: usize) -> Option<PerPlayer<i32>>;
    /// Whether the position after `ply` moves is the one in which the `other` game stands.
    fn is_position_of(&self, ply: usize, other: &dyn AnyGame) -> bool;
    /// The seed of its luck.
    fn seed(&self) -> u64;
    /// The number of moves played.
    fn ply(&self) -> usize;
    /// The number of moves played, and taken back but not yet replaced.
    fn recorded(&self) -> usize;
    /// The move that was played after `ply` others.
    fn move_at(&self, ply: usize) -> Option<String>;
    /// Who acts after `ply` moves.
    fn actor_at(&self, ply: usize) -> Actor;
    /// How the game stood after `ply` moves, if it had ended.
    fn outcome_at(&self, ply: usize) -> Option<Outcome>;
    /// How many legal moves there are after `ply` moves.
    fn count_moves_at(&self, ply: usize) -> usize;
    /// Who conceded after `ply` moves, if the move there is a concession.
    fn conceder_at(&self, ply: usize) -> Option<PlayerId>;
    /// What `player` may offer now in place of resigning. It is nothing if each would end the game.
    fn concessions(&self, player: PlayerId) -> Vec<Concession>;
    /// The same for equal positions, while this program runs.
    fn position_hash(&self) -> u64;
    /// Whether a player starts a turn after `ply` moves, with something to decide.
    fn is_decision_at(&self, ply: usize) -> bool;
    /// Whether the player to act after `ply` moves is partway through a turn of several.
    fn is_mid_turn_at(&self, ply: usize) -> bool;
    /// In a game that is reviewed by whole turns, what the one after `ply` moves must give away to be a mistake.
    fn mistake_of_a_turn(&self, ply: usize) -> Option<f32>;
    /// Every legal move, or every outcome of chance.
    fn legal_moves(&self) -> Vec<String>;
    /// The only legal move, where nobody should be asked to make it.
    fn formality(&self) -> Option<String>;
    /// Who resigned, if that is how the game ended.
    fn resigned(&self) -> Option<PlayerId>;
    /// The game as it is stored.
    fn saved(&self, details: &Details) -> SavedGame;
    /// The position after `ply` moves as people share it, if it can be written.
    fn position_at(&self, ply: usize) -> Option<String>;
    /// Whether its players keep secrets.
    fn has_secrets(&self) -> bool;

    /// The number of players.
    fn players(&self) -> usize {
        self.setup().players()
    }

    /// Who acts now.
    fn actor(&self) -> Actor {
        self.actor_at(self.ply())
    }

    /// Who made the move after `ply` others. A concession need not be made by whoever is to act.
    fn mover_at(&self, ply: usize) -> Actor {
        self.conceder_at(ply).map_or(self.actor_at(ply), Actor::Player)
    }

    /// Whether what happened in `plies` was down to chance: it acted there, and nobody conceded.
    fn is_luck_in(&self, mut plies: Range<usize>) -> bool {
        plies.clone().any(|ply| self.actor_at(ply) == Actor::Chance)
            && plies.all(|ply| self.conceder_at(ply).is_none())
    }

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome> {
        self.outcome_at(self.ply())
    }

    /// The moves that were played after `ply` others.
    fn moves_from(&self, ply: usize) -> Vec<String> {
        self.moves_in(ply..self.ply())
    }

    /// Whether the player to act is partway through a turn of several moves.
    fn is_mid_turn(&self) -> bool {
        self.is_mid_turn_at(self.ply())
    }

    /// The plies of the turn to which the move after `ply` others belongs. A draw of chance stands
    /// alone, and so does a concession.
    fn turn_around(&self, ply: usize) -> Range<usize> {
        let goes_on = |&later: &usize| {
            let mover = self.actor_at(later);
            mover.player().is_some()
                && self.is_mid_turn_at(later)
                && self.actor_at(later - 1) == mover
                && self.conceder_at(later - 1).or(self.conceder_at(later)).is_none()
        };
        let start = ply - (1..=ply).rev().take_while(goes_on).count();
        start..ply + 1 + (ply + 1..self.ply()).take_while(goes_on).count()
    }

    /// The moves that were played in `plies`.
    fn moves_in(&self, plies: Range<usize>) -> Vec<String> {
        plies.filter_map(|ply| self.move_at(ply)).collect()
    }

    /// Whether reviews and analyses speak of whole turns, and not of single moves.
    fn is_judged_by_turn(&self) -> bool {
        self.mistake_of_a_turn(0).is_some()
    }

    /// The plies that are judged together, from `ply` on: a whole turn, or one move.
    fn judged_from(&self, ply: usize) -> Range<usize> {
        ply..if self.is_judged_by_turn() { self.turn_around(ply).end } else { ply + 1 }
    }

    /// The plies at which a player began something to judge, in which they had a choice.
    fn choices(&self) -> Vec<usize> {
        let is_by_turn = self.is_judged_by_turn();
        let is_choice = |&ply: &usize| {
            self.actor_at(ply).player().is_some()
                && !(is_by_turn && self.is_mid_turn_at(ply))
                && self.conceder_at(ply).is_none()
                && self.judged_from(ply).any(|ply| self.count_moves_at(ply) > 1)
        };
        (0..self.ply()).filter(is_choice).collect()
    }
}

impl<V: View> History for TypedGame<V> {
    fn entry(&self) -> &Entry {
        &self.entry
    }

    fn timeline(&self) -> &dyn Any {
        &self.timeline
    }

    fn setup(&self) -> &Setup {
        self.timeline.setup()
    }

    fn sides(&self) -> Sides {
        self.timeline.sides()
    }

    fn grade_at(&self, ply: usize) -> Option<f32> {
        self.sides().grade(self.timeline.position_at(ply))
    }

    fn scores_at(&self, ply: usize) -> Option<PerPlayer<i32>> {
        self.timeline.position_at(ply).scores()
    }

    fn is_position_of(&self, ply: usize, other: &dyn AnyGame) -> bool {
        self.timeline.position_at(ply) == timeline_of::<V::Game>(other).position()
    }

    fn seed(&self) -> u64 {
        self.timeline.seed()
    }

    fn ply(&self) -> usize {
        self.timeline.ply()
    }

    fn recorded(&self) -> usize {
        self.timeline.recorded()
    }

    fn move_at(&self, ply: usize) -> Option<String> {
        let &mv = self.timeline.moves().get(ply)?;
        Some(self.timeline.position_at(ply).notation(mv))
    }

    fn actor_at(&self, ply: usize) -> Actor {
        self.timeline.actor_at(ply)
    }

    fn outcome_at(&self, ply: usize) -> Option<Outcome> {
        self.timeline.outcome_at(ply)
    }

    fn count_moves_at(&self, ply: usize) -> usize {
        self.timeline.position_at(ply).count_moves(&mut Vec::new())
    }

    fn conceder_at(&self, ply: usize) -> Option<PlayerId> {
        self.timeline.conceder_at(ply).filter(|_| ply < self.ply())
    }

    fn concessions(&self, player: PlayerId) -> Vec<Concession> {
        let position = self.timeline.position();
        let all = position.concessions(player);
        let leaves_a_game = |&(mv, _): &(_, String)| {
            let mut after = position.clone();
            after.apply(mv);
            after.outcome().is_none()
        };
        if !all.iter().any(leaves_a_game) {
            return Vec::new();
        }
        all.into_iter().map(|(mv, words)| Concession { mv: position.notation(mv), words }).collect()
    }

    fn position_hash(&self) -> u64 {
        FixedState::default().hash_one(self.timeline.position())
    }

    fn is_decision_at(&self, ply: usize) -> bool {
        let position = self.timeline.position_at(ply);
        self.actor_at(ply).player().is_some()
            && position.formality().is_none()
            && !position.is_mid_turn()
    }

    fn is_mid_turn_at(&self, ply: usize) -> bool {
        self.timeline.position_at(ply).is_mid_turn()
    }

    fn mistake_of_a_turn(&self, ply: usize) -> Option<f32> {
        self.ais.mistake_of_a_turn(self.timeline.position_at(ply))
    }

    fn legal_moves(&self) -> Vec<String> {
        let position = self.timeline.position();
        position.moves().into_iter().map(|mv| position.notation(mv)).collect()
    }

    fn formality(&self) -> Option<String> {
        let position = self.timeline.position();
        self.actor().player().and(position.formality()).map(|mv| position.notation(mv))
    }

    fn resigned(&self) -> Option<PlayerId> {
        self.timeline.resigned()
    }

    fn saved(&self, details: &Details) -> SavedGame {
        SavedGame::of(&self.timeline, details)
    }

    fn position_at(&self, ply: usize) -> Option<String> {
        self.timeline.position_at(ply).write_position()
    }

    fn has_secrets(&self) -> bool {
        V::Game::HAS_SECRETS
    }
}
