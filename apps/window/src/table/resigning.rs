//! The questions before a game is resigned, or one game of a match.

use egui::Ui;
use parlour_game_core::text::{capitalized, list};
use parlour_game_runner::{Command, Offer, Runner};

use super::action::Actions;
use crate::widgets;

const WIDTH: f32 = 360.0;

/// Returns whether the question is closed.
pub(super) fn ask(ui: &Ui, runner: &Runner, actions: &mut Actions) -> bool {
    let Some(player) = runner.resigner() else { return true };
    let names = runner.names();
    let side = list(runner.game().sides().members(player).iter().map(|it| &names[it]), "and");
    let concessions = runner.concessions();
    let mut is_offered = false;
    let is_closed = widgets::dialog(ui, "Resign?", WIDTH, |ui| {
        if concessions.is_empty() {
            ui.label(format!("The game ends here as a loss for {side}."));
            return actions.primary_button(ui, "Resign", Command::Resign);
        }
        ui.label(format!("What does {side} offer? The other side accepts it, or plays on."));
        ui.vertical_centered_justified(|ui| {
            for concession in concessions {
                let label = capitalized(concession.words);
                is_offered |= actions.button(ui, &label, Command::Offer(concession.mv)).clicked();
            }
            if !runner.game().is_endless() {
                ui.separator();
                actions.button(ui, "The whole match", Command::Resign);
            }
        });
    });
    is_closed || is_offered
}

/// Asks a person whether they accept the concession that is offered to them, if one is.
pub(super) fn ask_to_accept(ui: &Ui, runner: &Runner, actions: &mut Actions) {
    let Some(&Offer { from, to, ref concession, .. }) = runner.offer() else { return };
    let names = runner.names();
    let is_closed = widgets::dialog(ui, "Accept?", WIDTH, |ui| {
        ui.label(format!("{}, {} offers you {}.", names[to], names[from], concession.words));
        ui.horizontal(|ui| {
            actions.primary_button(ui, "Accept", Command::AnswerOffer(true));
            actions.button(ui, "Play on", Command::AnswerOffer(false));
        });
    });
    if is_closed {
        actions.push(Command::AnswerOffer(false));
    }
}
