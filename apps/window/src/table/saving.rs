//! Saving after each move, and what the player is told when that fails.

use anyhow::{Result, ensure};
use egui::{Context, Ui};
use parlour_game_core::text::printable;

use super::bars::offer;
use super::{Action, Surroundings, TableScreen};
use crate::app::Request;
use crate::widgets;

/// Why the latest moves are not on the disk.
pub(super) struct Problem {
    cause: String,
    /// Whether the player has been kept from leaving once.
    has_warned: bool,
}

impl TableScreen {
    /// A move is on the disk before it is on the screen.
    pub(super) fn save(&mut self, ctx: &Context, around: &mut Surroundings<'_>) {
        if !self.sitting.take_unsaved() {
            return;
        }
        let (saved, id) = (self.sitting.saved(), self.entry().about().id);
        match around.library.save(&mut self.sitting.file, id, &saved) {
            Ok(was_taken) => {
                let news =
                    "Another window has changed this game, so here it goes on as a separate one.";
                around.requests.extend(was_taken.then(|| Request::Tell(news.into())));
                self.save_problem = None;
            }
            Err(error) => {
                let has_warned =
                    self.save_problem.as_ref().is_some_and(|problem| problem.has_warned);
                self.save_problem =
                    Some(Problem { cause: printable(&error.to_string()), has_warned });
            }
        }
        if saved.result.is_some() {
            around.library.refresh(ctx);
        }
    }

    pub(super) fn show_save_problem(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let Some(Problem { cause, .. }) = &self.save_problem else { return };
        widgets::problem(ui, format!("This game is not being saved: {cause}"));
        ui.horizontal(|ui| {
            offer(ui, actions, "Save again", true, Action::SaveAgain);
            offer(ui, actions, "Save elsewhere…", true, Action::SaveAs);
        });
    }

    /// Refuses, once, to leave moves behind that are not saved.
    pub(crate) fn check_may_leave(&mut self) -> Result<()> {
        let problem = self.save_problem.as_mut();
        ensure!(
            problem.is_none_or(|problem| std::mem::replace(&mut problem.has_warned, true)),
            "the latest moves are not saved. Save them elsewhere, or leave again to give them up."
        );
        Ok(())
    }
}
