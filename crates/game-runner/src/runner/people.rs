//! The people at the screen: which position they are shown, whose secrets, and who may move.

use parlour_game_core::{Actor, PlayerId};
use parlour_game_erased::Viewpoint;

use super::Runner;

/// The person who took the screen, and after how many moves.
#[derive(Clone, Copy)]
pub(super) struct Holder {
    player: PlayerId,
    ply: usize,
}

impl Runner {
    /// The seats that people have.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        PlayerId::all(self.game.players())
            .filter(|player| self.details.seats[player.index()].is_human())
    }

    /// The person, if exactly one plays.
    pub fn only_person(&self) -> Option<PlayerId> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    /// The number of moves before the earlier position that is shown, if it is not the latest.
    pub fn browsing(&self) -> Option<usize> {
        self.browsing
    }

    /// The number of moves before the position that is shown.
    pub fn shown_ply(&self) -> usize {
        self.browsing.unwrap_or(self.game.ply())
    }

    /// The person who can move in the position shown.
    pub fn acting(&self) -> Option<PlayerId> {
        if let Some(quiz) = &self.quiz {
            return self
                .game
                .actor_at(quiz.ply)
                .player()
                .filter(|_| quiz.is_open() && self.shown_ply() == quiz.ply);
        }
        match self.browsing {
            Some(ply) => self.person_at(ply).filter(|_| self.is_analysis()),
            None => self.awaited().filter(|_| self.awaiting_hand_over().is_none()),
        }
    }

    /// The person who must [take the screen](crate::Command::HandOver) before they can move.
    pub fn awaiting_hand_over(&self) -> Option<PlayerId> {
        self.awaited().filter(|&player| self.game.has_secrets() && self.viewer() != Some(player))
    }

    /// Whose secrets may be shown. Of several people, it is the one who has taken the screen for this turn.
    pub fn viewer(&self) -> Option<PlayerId> {
        if let Some(quiz) = &self.quiz {
            return self.game.actor_at(quiz.ply).player();
        }
        if self.is_analysis() {
            return self.person_at(self.shown_ply());
        }
        self.only_person().or(self.holder.filter(|&it| self.has_screen(it)).map(|it| it.player))
    }

    /// Once a turn is over anyone may look, even if the next is the same person's.
    fn has_screen(&self, Holder { player, ply }: Holder) -> bool {
        let is_same_turn = |later| match self.game.actor_at(later) {
            Actor::Chance => true,
            actor => actor == Actor::Player(player) && self.game.position_at(later).is_mid_turn(),
        };
        self.awaited() == Some(player) && (ply + 1..=self.game.ply()).all(is_same_turn)
    }

    pub(super) fn hand_over(&mut self, player: PlayerId) {
        if self.awaited() == Some(player) {
            self.holder = Some(Holder { player, ply: self.game.ply() });
        }
    }

    /// What a view is to show, and to whom.
    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint {
            ply: self.shown_ply(),
            viewer: self.viewer(),
            nearest: self.people().next().unwrap_or_default(),
            is_mirrored: self.is_mirrored,
            is_upright: self.is_upright,
            takes_moves: self.acting().is_some(),
            names: self.names(),
        }
    }

    pub(super) fn person_at(&self, ply: usize) -> Option<PlayerId> {
        let mover = self.game.actor_at(ply).player();
        mover.filter(|mover| self.details.seats[mover.index()].is_human())
    }

    /// The person whose move everything waits for.
    pub(super) fn awaited(&self) -> Option<PlayerId> {
        let is_asked =
            !self.is_exercise() || self.guide_step().is_some_and(|step| !step.plies.is_empty());
        self.person_at(self.game.ply())
            .filter(|_| is_asked && self.game.position().formality().is_none())
    }

    pub(super) fn browse(&mut self, ply: usize) {
        self.browsing = Some(ply).filter(|&ply| ply < self.game.ply());
    }

    pub(super) fn step_back(&mut self) {
        let earlier = (0..self.shown_ply()).rfind(|&ply| self.game.actor_at(ply) != Actor::Chance);
        self.browse(earlier.unwrap_or(0));
    }

    pub(super) fn step_forward(&mut self) {
        let mut later = self.shown_ply() + 1..self.game.ply();
        self.browsing = later.find(|&ply| self.game.actor_at(ply) != Actor::Chance);
    }
}
