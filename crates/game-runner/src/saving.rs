//! What is still to be saved. One save is under way at a time, and only the newest waits behind
//! it, so a slow disk never builds a queue.

use parlour_game_core::saved::{Details, SavedGame, Seat};
use parlour_game_erased::AnyGame;

use crate::Effect;
use crate::effect::Outbox;

/// When a game is saved by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autosave {
    /// It is not.
    Never,
    /// After every change, once it [is begun](is_begun). Until then it is not worth a file.
    OnceBegun,
    /// After every change.
    Always,
}

/// Whether `game` has ended, has a prepared position, or a person has moved in it. Where no person sits,
/// any player will do.
pub fn is_begun(game: &dyn AnyGame, details: &Details) -> bool {
    let seats = &details.seats;
    let has_people = seats.iter().any(Seat::is_human);
    let counts = |ply| {
        game.mover_at(ply).player().is_some_and(|it| seats[it.index()].is_human() || !has_people)
    };
    let is_prepared = details.undo_used || game.setup().position().is_some();
    game.outcome().is_some() || is_prepared || (0..game.ply()).any(counts)
}

pub(crate) struct Saving {
    pub(crate) when: Autosave,
    /// Why the last save failed, if it did.
    pub(crate) problem: Option<String>,
    pub(crate) is_under_way: bool,
    waiting: Option<SavedGame>,
}

impl Saving {
    pub(crate) fn new(when: Autosave) -> Self {
        Self { when, problem: None, is_under_way: false, waiting: None }
    }

    pub(crate) fn save(&mut self, game: SavedGame, outbox: &mut Outbox) {
        self.when = Autosave::Always;
        if std::mem::replace(&mut self.is_under_way, true) {
            self.waiting = Some(game);
        } else {
            outbox.push(Effect::Save(game));
        }
    }

    pub(crate) fn finish(&mut self, result: Result<(), String>, outbox: &mut Outbox) {
        self.problem = result.err();
        self.is_under_way = false;
        if let Some(game) = self.waiting.take() {
            self.save(game, outbox);
        }
    }
}
