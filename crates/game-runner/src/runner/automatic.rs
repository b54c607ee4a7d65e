//! The moves that no person makes, and their pace: chance, forced moves and computer players.

use std::time::Duration;

use parlour_game_core::{Actor, PlayerId, Refusal};

use super::Runner;
use crate::{Answer, Effect, RequestId, Task};

/// The part of a turn's pause that a small step takes: a draw, a forced pass, one more move
/// within a turn.
const SMALL_STEP: f64 = 0.55;

/// The draws in a row that are shown one by one. The rest of a deal comes at once.
const PACED_DRAWS: usize = 3;

/// How far the computer player to act has got.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum ComputerTurn {
    Unasked,
    Thinking(RequestId),
    Ready(String),
    Failed(String),
}

impl ComputerTurn {
    pub(super) fn answered(answer: Result<Answer, String>) -> Self {
        match answer {
            Ok(Answer::Move(mv)) => Self::Ready(mv),
            Ok(_) => Self::Failed("the computer player answered with no move".into()),
            Err(cause) => Self::Failed(cause),
        }
    }
}

impl Runner {
    /// Whether a computer player is working on its move.
    pub fn is_thinking(&self) -> bool {
        matches!(self.computer_turn, ComputerTurn::Thinking(_))
    }

    /// Whether the pauses are being dropped.
    pub fn is_skipping(&self) -> bool {
        self.is_skipping
    }

    /// Why the game cannot go on by itself, if it cannot.
    pub fn failure(&self) -> Option<&str> {
        if let ComputerTurn::Failed(cause) = &self.computer_turn { Some(cause) } else { None }
    }

    /// Returns how long it is until the next move, if only the clock holds it up.
    pub(super) fn make_due_moves(&mut self, now: Duration, pause: Duration) -> Option<Duration> {
        let ply_before = self.game.ply();
        let wait = loop {
            let moved_at = *self.moved_at.get_or_insert(now);
            let Some(share) = self.share_of_pause() else { break None };
            let due = moved_at + pause.mul_f64(share);
            if due > now && !self.is_skipping {
                break Some(due - now);
            }
            self.make_next_move();
        };
        if self.game.ply() > ply_before {
            self.publish(ply_before);
        }
        wait
    }

    /// The part of a turn's pause to leave before the next move; `None` if it is not ready.
    fn share_of_pause(&mut self) -> Option<f64> {
        if self.offer.is_some() {
            return None;
        }
        if self.is_exercise() {
            let is_scripted = self.guide().is_some() && self.guide_step().is_none();
            self.is_skipping &= is_scripted;
            return is_scripted.then(|| match self.game.turns().is_decision_at(self.game.ply()) {
                true => 1.0,
                false if self.is_in_long_deal() => 0.0,
                false => SMALL_STEP,
            });
        }
        match (self.game.actor(), &self.computer_turn) {
            (_, ComputerTurn::Failed(_) | ComputerTurn::Thinking(_)) => None,
            (_, ComputerTurn::Ready(_)) if self.game.turns().is_decision_at(self.game.ply()) => {
                Some(1.0)
            }
            (_, ComputerTurn::Ready(_)) => Some(SMALL_STEP),
            (Actor::Chance, _) if !self.has_anyone_moved() || self.is_in_long_deal() => Some(0.0),
            (Actor::Chance, _) => Some(SMALL_STEP),
            (Actor::Player(_), _) if self.game.position().formality().is_some() => Some(SMALL_STEP),
            (Actor::Player(player), _) if let Some(ai) = self.ai_at(player) => {
                let task = Task::Move { seat: player.index(), ai: ai.into() };
                let id = self.outbox.request(self.saved(), self.game.ply(), task);
                self.computer_turn = ComputerTurn::Thinking(id);
                None
            }
            _ => {
                self.is_skipping = false;
                None
            }
        }
    }

    fn ai_at(&self, player: PlayerId) -> Option<&str> {
        self.details.seats[player.index()].ai.as_deref()
    }

    fn is_in_long_deal(&self) -> bool {
        let is_draw = |&ply: &usize| self.game.actor_at(ply) == Actor::Chance;
        (0..self.game.ply()).rev().take_while(is_draw).count() >= PACED_DRAWS
    }

    fn make_next_move(&mut self) {
        let turn = std::mem::replace(&mut self.computer_turn, ComputerTurn::Unasked);
        let played = match (turn, self.game.position().formality()) {
            (ComputerTurn::Ready(mv), _) | (_, Some(mv)) => self.game.play(&mv),
            // A script's moves are recorded, and so is a draw that was taken back.
            _ if self.game.go_to(self.game.ply() + 1) || self.game.draw_chance() => Ok(()),
            _ => Err(Refusal::new("the game is too long to go on")),
        };
        self.moved_at = None;
        if let Err(refusal) = played {
            self.computer_turn = ComputerTurn::Failed(refusal.to_string());
        }
    }

    /// Forgets what the computer player was thinking about, or how it failed.
    pub(super) fn stop_computer(&mut self) {
        let turn = std::mem::replace(&mut self.computer_turn, ComputerTurn::Unasked);
        if let ComputerTurn::Thinking(id) = turn {
            self.outbox.push(Effect::Cancel(id));
        }
    }

    pub(super) fn replace_computer(&mut self, ai: String) {
        let Some(player) = self.game.actor().player().filter(|_| self.failure().is_some()) else {
            return;
        };
        // A game against two opponents is no fair test of either, so the record counts it apart.
        self.details.undo_used |= self.ai_at(player) != Some(&ai) && self.has_anyone_moved();
        self.details.seats[player.index()].ai = Some(ai);
        self.stop_computer();
        self.publish(self.game.ply());
    }
}
