//! A guided game: the script makes every move but the ones that it asks the learner for.

use parlour_game_core::Refusal;
use parlour_game_core::saved::Details;
use parlour_game_erased::{AnyGame, Script, ScriptStep};

use super::{Mode, Runner};
use crate::Autosave;

/// How far a guided game has got.
#[derive(Debug)]
pub struct Guide {
    /// Every step.
    pub steps: Vec<ScriptStep>,
    /// The one that is shown, or that the game is on its way to.
    pub index: usize,
}

impl Guide {
    fn step(&self) -> &ScriptStep {
        &self.steps[self.index]
    }

    /// Whether no step follows.
    pub fn is_at_last_step(&self) -> bool {
        self.index + 1 == self.steps.len()
    }
}

impl Runner {
    /// Leads the first player of `details` through `script`. It is saved only if they play on afterwards.
    pub fn guided(Script { game, steps }: Script, details: Details) -> Self {
        Self {
            mode: Mode::Guided(Guide { steps, index: 0 }),
            ..Self::new(game, details, Autosave::Never)
        }
    }

    /// The guided game, until it has ended.
    pub fn guide(&self) -> Option<&Guide> {
        if let Mode::Guided(guide) = &self.mode { Some(guide) } else { None }
    }

    /// The step of the guided game, once the moves before it are made.
    pub fn guide_step(&self) -> Option<&ScriptStep> {
        self.guide().map(Guide::step).filter(|step| step.plies.start == self.game.ply())
    }

    /// The plies at which the script has decided for the learner since the last step.
    pub fn decided_by_guide(&self) -> Vec<usize> {
        let Some(guide) = self.guide().filter(|guide| guide.index > 0) else { return Vec::new() };
        let between = guide.steps[guide.index - 1].plies.end..self.game.ply();
        between
            .filter(|&ply| self.person_at(ply).is_some() && self.game.turns().is_decision_at(ply))
            .collect()
    }

    /// The moves that the guided game asks for now.
    pub fn asked_turn(&self) -> Option<Vec<String>> {
        let plies = self.guide_step()?.plies.clone();
        let mut game = self.game.duplicate();
        (!plies.is_empty() && game.go_to(plies.end)).then(|| game.moves_in(plies))
    }

    /// Takes the learner's turn, which has led to `played`, if it is the one that was asked for.
    pub(super) fn follow_guide(&mut self, played: &dyn AnyGame) -> Result<(), Refusal> {
        if !self
            .guide_step()
            .is_some_and(|step| self.game.position_at(step.plies.end).is(played.position()))
        {
            return Err(Refusal::new("that is allowed, but this step asks for another move"));
        }
        self.finish_step();
        Ok(())
    }

    /// Goes on from the step that is shown, and makes its turn if it asks for one. After the last step
    /// the game goes on as any other.
    pub(super) fn finish_step(&mut self) {
        let Some(plies) = self.guide_step().map(|step| step.plies.clone()) else { return };
        match &mut self.mode {
            Mode::Guided(guide) if !guide.is_at_last_step() => guide.index += 1,
            _ => {
                self.mode = Mode::Play;
                // Its opening was prepared, so the record counts it apart.
                self.details.undo_used = true;
                self.saving.when = Autosave::OnceBegun;
                self.browsing = None;
                return;
            }
        }
        self.game.go_to(plies.end);
        self.changed_by_person(plies.start);
    }
}
