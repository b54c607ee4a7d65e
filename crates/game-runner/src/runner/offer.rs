//! Offering to give up one game of a match, which the other side accepts or plays on.

use parlour_game_core::PlayerId;
use parlour_game_erased::Concession;

use super::Runner;
use crate::{Change, Effect, RequestId, Task};

/// A concession that waits for its answer. So does the game.
#[derive(Debug)]
pub struct Offer {
    /// Who concedes.
    pub from: PlayerId,
    /// Who answers: a person on another side, if there is one.
    pub to: PlayerId,
    /// What is given up.
    pub concession: Concession,
    /// The request for a computer player's answer.
    pub(super) request: Option<RequestId>,
}

impl Runner {
    /// What the [resigner](Self::resigner) may offer in place of resigning.
    pub fn concessions(&self) -> Vec<Concession> {
        self.resigner().map(|player| self.game.concessions(player)).unwrap_or_default()
    }

    /// The offer that a person is to [answer](crate::Command::AnswerOffer).
    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref().filter(|offer| offer.request.is_none())
    }

    pub(super) fn make_offer(&mut self, mv: &str) {
        let concession = self.concessions().into_iter().find(|it| it.mv == mv);
        let Some((from, concession)) = self.resigner().zip(concession) else { return };
        let is_rival = |&player: &PlayerId| !self.game.sides().members(from).contains(player);
        let person = self.people().find(is_rival);
        let to = person.or(PlayerId::all(self.game.players()).find(is_rival));
        self.withdraw_offer();
        let request = (person.is_none()).then(|| {
            self.outbox.request(self.saved(), self.game.ply(), Task::Offer { mv: mv.into() })
        });
        self.offer = Some(Offer { from, to: to.unwrap_or(from), concession, request });
    }

    pub(super) fn answer_offer(&mut self, is_accepted: bool) {
        if self.offer().is_some() {
            self.settle_offer(is_accepted);
        }
    }

    pub(super) fn settle_offer(&mut self, is_accepted: bool) {
        let Some(Offer { to, concession, .. }) = self.offer.take() else { return };
        let ply = self.game.ply();
        if is_accepted && self.game.replay(&concession.mv).is_ok() {
            self.holder = None;
            self.changed_by_person(ply);
        } else {
            self.outbox.push(Effect::Changed(Change::Declined(to)));
        }
    }

    pub(super) fn withdraw_offer(&mut self) {
        if let Some(id) = self.offer.take().and_then(|offer| offer.request) {
            self.outbox.push(Effect::Cancel(id));
        }
    }
}
