//! The review: a chart of the game, its summary, and the turn that is shown.

mod chart;
mod summary;

use egui::Ui;
use parlour_game_core::PlayerId;
use parlour_game_erased::Worth;
use parlour_game_runner::{ReviewedTurn, Runner, costliest};

use super::action::{Action, Actions};
use super::advice::explanation;
use super::shown::{AdvisedTurn, Shown};
use super::status;
use crate::widgets::{self, theme};

/// How many decisions are listed, marked and asked about.
const COSTLIEST: usize = 5;

/// The verdicts so far, as whole turns.
#[derive(Default)]
pub(super) struct Review {
    turns: Vec<ReviewedTurn>,
}

/// A review is for the people, or for everyone if none played.
fn matters(runner: &Runner, player: PlayerId) -> bool {
    runner.people().next().is_none() || runner.people().any(|person| person == player)
}

/// What `turn` gave away, which is never rounded to nothing.
pub(super) fn cost(turn: &ReviewedTurn) -> String {
    match turn.worths[2] {
        Worth::Chance(loss @ ..0.01) => format!("{:.1}%", (100.0 * loss).max(0.1)),
        loss => loss.to_string(),
    }
}

impl Review {
    /// Takes in the verdicts that have come.
    pub(super) fn follow(&mut self, runner: &Runner) {
        let verdicts = runner.advice().review.as_ref().map_or(&[][..], |review| &review.found);
        if self.turns.last().map_or(0, |turn| turn.verdicts) != verdicts.len() {
            self.turns = ReviewedTurn::all(runner.game(), verdicts);
        }
    }

    pub(super) fn costliest(&self, runner: &Runner) -> Vec<&ReviewedTurn> {
        costliest(&self.turns, COSTLIEST, |player| matters(runner, player))
    }

    /// The turn that is about to be made in the position shown, or is being made.
    fn shown_turn(&self, runner: &Runner) -> Option<&ReviewedTurn> {
        self.turns.iter().find(|turn| turn.plies.contains(&runner.shown_ply()))
    }

    /// What would have been better than that.
    pub(super) fn better_turn(&self, runner: &Runner) -> Option<AdvisedTurn> {
        let turn = self.shown_turn(runner).filter(|turn| turn.is_costly())?;
        Some(AdvisedTurn::at(turn.plies.start, turn.better.as_ref()?))
    }

    /// What was played from the position shown, what it cost, and a second try.
    pub(super) fn turn_card(
        &self,
        ui: &mut Ui,
        runner: &Runner,
        shown: &Shown,
        actions: &mut Actions,
    ) {
        let Some(turn) = self.shown_turn(runner) else {
            widgets::weak(
                ui,
                "Choose a turn in the chart or the lists, or step through with the arrow keys.",
            );
            return;
        };
        let [from, to, _] = turn.worths;
        widgets::advice_card(ui, |ui| {
            let number = shown.log.moves_by(turn.plies.start) + 1;
            ui.label(format!("Move {number}: {}", shown.log.words_at(turn.plies.start)));
            let Some(better) = turn.better.as_ref().filter(|_| turn.is_costly()) else {
                widgets::weak(ui, format!("As good as any: the {} is {to}.", to.name()));
                return;
            };
            let grade = turn.mistake().map_or("slip", |mistake| mistake.name());
            ui.label(format!("A {grade}: the {} goes from {from} to {to}.", to.name()));
            ui.label(widgets::bold(format!("Better: {}", shown.deed(better)), theme::BODY_SIZE));
            // The reasons are said to the player who moves.
            if matters(runner, turn.player) {
                explanation(ui, shown);
                if status::can_branch(runner) {
                    actions.button(ui, "Try again from here", Action::Branch);
                }
            }
        });
    }
}
