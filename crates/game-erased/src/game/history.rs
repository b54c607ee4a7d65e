//! Reading a game: its set-up, its moves, and who acts.

use std::any::Any;
use std::ops::Range;

use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{Actor, Game, Names, Outcome, PlayerId, Refusal, Setup, Sides};
use parlour_game_view::View;

use super::TypedGame;
use crate::Entry;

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
    /// The position after `ply` moves.
    fn position_at(&self, ply: usize) -> &dyn super::AnyPosition;
    /// The seed of its luck.
    fn seed(&self) -> u64;
    /// The number of moves played.
    fn ply(&self) -> usize;
    /// The number of moves played, and taken back but not yet replaced.
    fn recorded(&self) -> usize;
    /// The move that was played after `ply` others.
    fn move_at(&self, ply: usize) -> Option<String>;
    /// The moves played, as `viewer` has seen them.
    fn moves_seen_by(&self, viewer: Option<PlayerId>) -> Vec<String>;
    /// Who acts after `ply` moves.
    fn actor_at(&self, ply: usize) -> Actor;
    /// How the game stood after `ply` moves, if it had ended.
    fn outcome_at(&self, ply: usize) -> Option<Outcome>;
    /// Who conceded after `ply` moves, if the move there is a concession.
    fn conceder_at(&self, ply: usize) -> Option<PlayerId>;
    /// What `player` may offer now in place of resigning. It is nothing if each would end the game.
    fn concessions(&self, player: PlayerId) -> Vec<Concession>;
    /// Who resigned, if that is how the game ended.
    fn resigned(&self) -> Option<PlayerId>;
    /// The game as it is stored.
    fn saved(&self, details: &Details) -> SavedGame;
    /// The game as another program's file with one of its [extensions](crate::AnyEntry::exports).
    fn export(&self, names: &Names, extension: &str) -> Result<String, Refusal>;
    /// Whether its players keep secrets.
    fn has_secrets(&self) -> bool;
    /// Whether only a concession ends it.
    fn is_endless(&self) -> bool;

    /// The number of players.
    fn players(&self) -> usize {
        self.setup().players()
    }

    /// The position now.
    fn position(&self) -> &dyn super::AnyPosition {
        self.position_at(self.ply())
    }

    /// Who acts now.
    fn actor(&self) -> Actor {
        self.actor_at(self.ply())
    }

    /// Who made the move after `ply` others. A concession need not be made by whoever is to act.
    fn mover_at(&self, ply: usize) -> Actor {
        self.conceder_at(ply).map_or(self.actor_at(ply), Actor::Player)
    }

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome> {
        self.outcome_at(self.ply())
    }

    /// The moves that were played after `ply` others.
    fn moves_from(&self, ply: usize) -> Vec<String> {
        self.moves_in(ply..self.ply())
    }

    /// The moves that were played in `plies`.
    fn moves_in(&self, plies: Range<usize>) -> Vec<String> {
        plies.filter_map(|ply| self.move_at(ply)).collect()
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

    fn position_at(&self, ply: usize) -> &dyn super::AnyPosition {
        self.timeline.position_at(ply)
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

    fn moves_seen_by(&self, viewer: Option<PlayerId>) -> Vec<String> {
        let seen = self.timeline.seen_by(viewer);
        (0..self.ply()).map(|ply| seen.notation(ply)).collect()
    }

    fn actor_at(&self, ply: usize) -> Actor {
        self.timeline.actor_at(ply)
    }

    fn outcome_at(&self, ply: usize) -> Option<Outcome> {
        self.timeline.outcome_at(ply)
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

    fn resigned(&self) -> Option<PlayerId> {
        self.timeline.resigned()
    }

    fn saved(&self, details: &Details) -> SavedGame {
        SavedGame::of(&self.timeline, details)
    }

    fn export(&self, names: &Names, extension: &str) -> Result<String, Refusal> {
        V::Game::export(&self.timeline, names, extension)
    }

    fn has_secrets(&self) -> bool {
        V::Game::HAS_SECRETS
    }

    fn is_endless(&self) -> bool {
        self.timeline.position().is_endless()
    }
}
