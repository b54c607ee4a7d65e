//! A game with its players seated: who moves next, and when. Nothing here draws.

use parlour_game_arena::Engines;
use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{Actor, Names, PlayerId, Refusal, Rng};
use parlour_game_erased::{AnyGame, Computer, EntryExt};
use parlour_game_store::Claim;

use crate::form::{named, set_level, unnamed};
use crate::job::Job;

/// The part of a turn's pause that a small step takes: a draw, a forced pass, one more locomotive.
const SMALL_STEP: f64 = 0.55;

/// Only so many draws in a row are shown one by one; the rest of a deal comes at once.
const PACED_DRAWS: usize = 3;

enum Thought {
    /// The computer player goes along, and comes back with its move.
    Thinking(Job<(Box<dyn Computer>, String)>),
    Ready(String),
    Failed(String),
}

pub(crate) struct Sitting {
    game: Box<dyn AnyGame>,
    details: Details,
    /// The person moves for every side, and nothing is saved by itself.
    pub(crate) is_analysis: bool,
    /// Where it is saved, once it has been.
    pub(crate) file: Option<Claim>,
    /// The earlier position to show first, if it is not the latest.
    pub(super) opens_at: Option<usize>,
    computers: Vec<Option<Box<dyn Computer>>>,
    thought: Option<Thought>,
    /// When the latest move was first shown.
    moved_at: Option<f64>,
    is_skipping: bool,
    version: u64,
    is_unsaved: bool,
}

impl Sitting {
    pub(crate) fn game(game: Box<dyn AnyGame>, details: Details) -> Self {
        Self {
            computers: details.seats.iter().map(|_| None).collect(),
            game,
            details,
            is_analysis: false,
            file: None,
            opens_at: None,
            thought: None,
            moved_at: None,
            is_skipping: false,
            version: 0,
            is_unsaved: false,
        }
    }

    /// Analysis has luck of its own, or it would foretell the game's.
    pub(crate) fn analysis(mut game: Box<dyn AnyGame>, details: Option<&Details>) -> Self {
        game.reseed(Rng::fresh_seed());
        let mut details = details.cloned().unwrap_or_else(|| Details::unnamed(game.players()));
        details.seats.iter_mut().for_each(|seat| seat.ai = None);
        Self { is_analysis: true, ..Self::game(game, details) }
    }

    /// A new game in which everyone has moved one seat on, against `level` if one is given.
    pub(super) fn rematch(&self, level: Option<usize>) -> Self {
        let mut seats = unnamed(self.details.seats.clone());
        seats.rotate_right(1);
        level.into_iter().for_each(|level| set_level(&mut seats, level));
        let game = self.game.entry().start(self.game.setup().clone(), Rng::fresh_seed());
        Self::game(game, Details::new(named(seats)))
    }

    /// A separate game that goes on from `ply` with the same players and the same luck.
    pub(super) fn branch(&self, ply: usize) -> Self {
        let mut details = Details::new(self.details.seats.clone());
        (details.hints_used, details.undo_used) = (self.details.hints_used, true);
        Self::game(self.game_at(ply), details)
    }

    pub(super) fn game_at(&self, ply: usize) -> Box<dyn AnyGame> {
        let mut game = self.game.duplicate();
        game.cut_at(ply);
        game
    }

    pub(super) fn play(&self) -> &dyn AnyGame {
        &*self.game
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub(super) fn details(&self) -> &Details {
        &self.details
    }

    pub(super) fn names(&self) -> Names {
        self.details.names()
    }

    pub(super) fn saved(&self) -> SavedGame {
        self.game.saved(&self.details)
    }

    /// Changes whenever the game does.
    pub(super) fn version(&self) -> u64 {
        self.version
    }

    pub(super) fn people(&self) -> impl Iterator<Item = PlayerId> {
        PlayerId::all(self.game.players())
            .filter(|player| self.details.seats[player.index()].is_human())
    }

    /// The person, if exactly one plays.
    pub(super) fn only_person(&self) -> Option<PlayerId> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    /// The person who acts after `ply` moves, if one does.
    pub(super) fn person_at(&self, ply: usize) -> Option<PlayerId> {
        self.people().find(|&person| self.game.actor_at(ply) == Actor::Player(person))
    }

    /// The person whose move everything waits for.
    pub(super) fn awaited(&self) -> Option<PlayerId> {
        self.person_at(self.game.ply()).filter(|_| self.game.formality().is_none())
    }

    pub(super) fn is_thinking(&self) -> bool {
        matches!(self.thought, Some(Thought::Thinking(_)))
    }

    /// Why the game cannot go on by itself, if it cannot.
    pub(super) fn trouble(&self) -> Option<&str> {
        if let Some(Thought::Failed(cause)) = &self.thought { Some(cause) } else { None }
    }

    /// Whether there is something new to save. A game in which nobody has moved is not worth a file.
    pub(super) fn take_unsaved(&mut self) -> bool {
        let is_begun = self.file.is_some() || self.has_anyone_moved() || self.is_over();
        is_begun && !self.is_analysis && std::mem::take(&mut self.is_unsaved)
    }

    /// Asks for another try at a save that failed.
    pub(super) fn save_again(&mut self) {
        self.is_unsaved = true;
    }

    fn has_anyone_moved(&self) -> bool {
        (0..self.game.ply()).any(|ply| self.game.actor_at(ply) != Actor::Chance)
    }

    fn is_in_a_long_deal(&self) -> bool {
        let earlier =
            (0..self.game.ply()).rev().take_while(|&ply| self.game.actor_at(ply) == Actor::Chance);
        earlier.count() >= PACED_DRAWS
    }

    /// Makes the moves that are due at `now`, with turns `pace` seconds apart. Returns how long
    /// it is until the next one, if only the clock holds it up.
    pub(super) fn advance(
        &mut self,
        now: f64,
        pace: f64,
        engines: &Engines,
        wake: impl Fn() + Send + 'static,
    ) -> Option<f64> {
        loop {
            let (ply, formality) = (self.game.ply(), self.game.formality());
            let since_move = now - *self.moved_at.get_or_insert(now);
            let pause = match self.game.actor() {
                _ if self.trouble().is_some() => return None,
                Actor::Chance if !self.has_anyone_moved() || self.is_in_a_long_deal() => 0.0,
                Actor::Chance => SMALL_STEP,
                Actor::Player(_) if formality.is_some() => SMALL_STEP,
                Actor::Player(player) if self.awaited().is_none() => match self.poll_thought() {
                    Some(true) if self.game.is_decision_at(ply) => 1.0,
                    Some(true) => SMALL_STEP,
                    Some(false) => return None,
                    None => {
                        self.start_thinking(player, engines, wake);
                        return None;
                    }
                },
                _ => {
                    self.is_skipping = false;
                    return None;
                }
            };
            let wait = if self.is_skipping { 0.0 } else { pause * pace - since_move };
            if wait > 0.0 {
                return Some(wait);
            }
            self.make_due_move(formality);
        }
    }

    /// Whether the computer's move is ready; `None` if it has not been asked.
    fn poll_thought(&mut self) -> Option<bool> {
        if let (Thought::Thinking(job), Some(player)) =
            (self.thought.as_ref()?, self.game.actor().player())
        {
            match job.poll() {
                Some(Ok((computer, mv))) => {
                    self.computers[player.index()] = Some(computer);
                    self.thought = Some(Thought::Ready(mv));
                }
                Some(Err(failure)) => self.thought = Some(Thought::Failed(failure.to_string())),
                None => {}
            }
        }
        Some(matches!(self.thought, Some(Thought::Ready(_))))
    }

    fn start_thinking(
        &mut self,
        player: PlayerId,
        engines: &Engines,
        wake: impl Fn() + Send + 'static,
    ) {
        let Some(ai) = self.details.seats[player.index()].ai.clone() else { return };
        let (kept, game) = (self.computers[player.index()].take(), self.game.duplicate());
        let spec = match engines.spec(game.entry().about().id, &ai) {
            Ok(spec) => spec,
            Err(error) => return self.thought = Some(Thought::Failed(error.to_string())),
        };
        self.thought = Some(Thought::Thinking(Job::spawn(wake, move |worker| {
            let mut computer = kept.map_or_else(|| spec.computer(&*game, player), Ok)?;
            let mv = computer.choose(&*game, worker.cancel())?.mv;
            worker.send((computer, mv));
            Ok(())
        })));
    }

    fn make_due_move(&mut self, formality: Option<String>) {
        let played = match (self.thought.take(), formality) {
            (Some(Thought::Ready(mv)), _) | (_, Some(mv)) => self.game.play(&mv),
            // A draw that was taken back comes out the same again.
            _ if self.game.go_to(self.game.ply() + 1) || self.game.draw_chance() => Ok(()),
            _ => Err(Refusal::new("the game is too long to go on")),
        };
        self.changed();
        self.thought = played.err().map(|refusal| Thought::Failed(refusal.to_string()));
    }

    /// Whatever a computer was thinking about is gone, so it stops.
    fn changed(&mut self) {
        (self.thought, self.moved_at, self.is_unsaved) = (None, None, true);
        self.version += 1;
        // An engine's process lives only as long as the game.
        if self.is_over() {
            self.computers.fill_with(|| None);
        }
    }

    /// Plays all of a person's `moves` after `ply` others, or none of them.
    pub(super) fn play_turn(&mut self, ply: usize, moves: &str) -> Result<(), Refusal> {
        let mut game = self.game.duplicate();
        game.go_to(ply);
        self.game = game.after_own_moves(moves)?;
        self.changed();
        Ok(())
    }

    /// Drops the pauses until a person is to move.
    pub(super) fn skip(&mut self) {
        self.is_skipping = true;
    }

    /// Asks a computer player that failed once more.
    pub(super) fn retry(&mut self) {
        self.thought = None;
    }

    /// Gives the seat of a computer player that failed to `ai`.
    pub(super) fn replace_failed_computer(&mut self, ai: String) {
        if let Some(player) = self.game.actor().player() {
            let before = self.details.seats[player.index()].ai.replace(ai.clone());
            // A game against two opponents is no fair test of either, so the record counts it apart.
            self.details.undo_used |= before != Some(ai) && self.has_anyone_moved();
        }
        self.changed();
    }

    pub(super) fn note_hint(&mut self) {
        self.is_unsaved |= !std::mem::replace(&mut self.details.hints_used, true);
    }

    fn is_persons_decision(&self, ply: usize) -> bool {
        self.person_at(ply).is_some() && self.game.is_decision_at(ply)
    }

    /// A person's latest decision.
    fn undo_target(&self) -> Option<usize> {
        self.people().next()?;
        (0..self.game.ply()).rfind(|&ply| self.is_persons_decision(ply))
    }

    pub(super) fn can_undo(&self) -> bool {
        self.game.resigned().is_some() || self.undo_target().is_some()
    }

    pub(super) fn undo(&mut self) {
        let is_undone = match self.game.resigned() {
            Some(_) => self.game.undo(),
            None => self.undo_target().is_some_and(|ply| self.game.go_to(ply)),
        };
        if is_undone {
            self.details.undo_used = true;
            self.changed();
        }
    }

    pub(super) fn can_redo(&self) -> bool {
        self.game.ply() < self.game.recorded()
    }

    /// Plays again what was taken back, up to a person's next decision.
    pub(super) fn redo(&mut self) {
        let next =
            (self.game.ply() + 1..self.game.recorded()).find(|&ply| self.is_persons_decision(ply));
        if self.can_redo() && self.game.go_to(next.unwrap_or(self.game.recorded())) {
            self.changed();
        }
    }

    /// The person who would resign: the only one, or else the one to move.
    pub(super) fn resigner(&self) -> Option<PlayerId> {
        self.only_person().or(self.awaited()).filter(|_| !self.is_analysis && !self.is_over())
    }

    pub(super) fn resign(&mut self) {
        if self.resigner().is_some_and(|player| self.game.resign(player).is_ok()) {
            self.changed();
        }
    }
}
