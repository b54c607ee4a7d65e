//! What people do to the game: their turns, undo, redo and resigning.

use parlour_game_core::{PlayerId, Refusal};
use parlour_game_erased::AnyGame;

use super::Runner;
use crate::{Change, Effect};

impl Runner {
    /// Whether there is anything to take back.
    pub fn can_undo(&self) -> bool {
        !self.is_exercise() && (self.game.resigned().is_some() || self.last_decision().is_some())
    }

    /// Whether anything that was taken back can be played again.
    pub fn can_redo(&self) -> bool {
        let played = self.withheld.as_ref().map_or(self.game.ply(), |withheld| withheld.ply);
        played < self.game.recorded() && !self.is_exercise()
    }

    /// The person who would resign: the only one, or else the one to move, once they have the screen.
    pub fn resigner(&self) -> Option<PlayerId> {
        self.only_person()
            .or(self.awaited().filter(|_| self.awaiting_hand_over().is_none()))
            .filter(|_| !self.is_analysis() && !self.is_over() && !self.is_exercise())
    }

    /// Keeps what `play` does to the position shown, if that is all legal and the acting person's.
    pub(super) fn play_turn(
        &mut self,
        play: impl FnOnce(&mut dyn AnyGame) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let acting = self.acting().filter(|_| self.withheld.is_none()).ok_or_else(|| {
            Refusal::new(match self.browsing {
                Some(_) => "an earlier position is shown",
                None if self.is_over() => "the game is over",
                None => "it is not your turn",
            })
        })?;
        let from = self.shown_ply();
        let mut game = self.game.duplicate();
        game.go_to(from);
        play(&mut *game)?;
        if (from..game.ply()).any(|ply| game.mover_at(ply).player() != Some(acting)) {
            return Err(Refusal::new("enter only your own moves"));
        }
        if !self.is_analysis() && (from..game.ply()).any(|ply| game.conceder_at(ply).is_some()) {
            return Err(Refusal::new("to concede, resign"));
        }
        if game.ply() == from {
            return Ok(());
        }
        if self.guide().is_some() {
            return self.follow_guide(&*game);
        }
        if self.quiz.is_some() {
            return self.attempt(&*game);
        }
        self.game = game;
        self.changed_by_person(from);
        Ok(())
    }

    pub(super) fn undo(&mut self) {
        let is_undone = match self.game.resigned() {
            _ if self.is_exercise() => false,
            Some(_) => {
                self.game.cut_at(self.game.ply());
                true
            }
            None => self.last_decision().is_some_and(|ply| self.game.go_to(ply)),
        };
        if is_undone {
            self.holder = None;
            self.details.undo_used = true;
            self.outbox.push(Effect::Changed(Change::TakenBack));
            self.changed_by_person(self.game.ply());
        }
    }

    pub(super) fn redo(&mut self) {
        let from = self.game.ply();
        let next = (from + 1..self.game.recorded()).find(|&ply| self.is_persons_decision(ply));
        if self.can_redo() && self.game.go_to(next.unwrap_or(self.game.recorded())) {
            self.holder = None;
            self.changed_by_person(from);
        }
    }

    pub(super) fn resign(&mut self) {
        if self.resigner().is_some_and(|player| self.game.resign(player).is_ok()) {
            self.changed_by_person(self.game.ply());
        }
    }

    pub(super) fn changed_by_person(&mut self, ply_before: usize) {
        self.withdraw_offer();
        self.stop_computer();
        self.moved_at = None;
        self.browsing = None;
        self.publish(ply_before);
    }

    fn is_persons_decision(&self, ply: usize) -> bool {
        self.person_at(ply).is_some() && self.game.turns().is_decision_at(ply)
    }

    fn last_decision(&self) -> Option<usize> {
        self.people().next()?;
        (0..self.game.ply()).rfind(|&ply| self.is_persons_decision(ply))
    }
}
