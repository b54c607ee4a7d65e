//! The end of a game: its result, and how each score was made.

use egui::{ScrollArea, Ui};
use parlour_game_core::{PerPlayer, PlayerId, PlayerSet};
use parlour_game_erased::Crash;
use parlour_game_runner::Runner;
use parlour_game_runner::library::Listing;
use parlour_game_runner::record::{Rating, game_id};
use parlour_game_runner::seating::level_of;
use parlour_game_view::{Panel, Sound};

use super::action::{Action, Actions};
use super::panel::PanelPainter;
use super::players;
use crate::widgets;
use crate::widgets::chart::Chart;

/// The buttons lie at least this far down, clear of where Skip ahead was.
const LEAST_HEIGHT: f32 = 110.0;

/// The room that is kept for them.
const FOOT_HEIGHT: f32 = 100.0;

const CHART_HEIGHT: f32 = 150.0;

/// Scores that changed less often than this are not worth a chart.
const LEAST_CHANGES: usize = 4;

/// The result as the person at the screen would put it, if the game was over after `ply` moves.
pub(super) fn verdict(runner: &Runner, ply: usize) -> Option<String> {
    let game = runner.game();
    let winners = game.outcome_at(ply)?.winners();
    let has_won =
        runner.only_person().is_some_and(|person| game.sides().members(person) == winners);
    match winners.len() {
        1 if has_won => Some("You win!".into()),
        _ if has_won => Some("Your side wins!".into()),
        _ => game.presentation().headline(ply, &runner.names()),
    }
}

/// What is heard as the result appears.
pub(super) fn sound(runner: &Runner) -> Sound {
    let winners = runner.game().outcome().map(|outcome| outcome.winners()).unwrap_or_default();
    match runner.people().next() {
        _ if runner.people().any(|person| winners.contains(person)) => Sound::Win,
        Some(_) if !winners.is_empty() => Sound::Loss,
        _ => Sound::Bell,
    }
}

/// The result of a finished game.
pub(super) struct ResultCard {
    /// What the record calls the game.
    id: String,
    sheet: Result<Panel<()>, Crash>,
    /// The scores before each decision, and at the end.
    scores: Vec<PerPlayer<i32>>,
}

impl ResultCard {
    pub(super) fn of(runner: &Runner) -> Self {
        let game = runner.game();
        let plies =
            (0..game.ply()).filter(|&ply| game.turns().is_decision_at(ply)).chain([game.ply()]);
        let scores = plies.filter_map(|ply| game.position_at(ply).scores()).collect();
        Self {
            id: game_id(&runner.saved()),
            sheet: game.presentation().score_sheet(runner.viewpoint()),
            scores,
        }
    }

    /// `listing` is the library, unless it is being read.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        runner: &Runner,
        listing: Option<&Listing>,
        actions: &mut Actions,
    ) {
        let height = (ui.available_height() - FOOT_HEIGHT).max(LEAST_HEIGHT);
        ScrollArea::vertical()
            .id_salt("result")
            .max_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.set_min_height(LEAST_HEIGHT);
                self.show_scores(ui, runner);
            });
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            actions.primary_button(ui, "Review the game", Action::Review);
            actions.button(ui, "Rematch", Action::Rematch(None));
            actions.button(ui, "See the table", Action::DismissResult);
        });
        if let Some(rating) =
            listing.and_then(|listing| Rating::of(runner.game().entry(), &listing.record))
        {
            show_rating(ui, runner, &rating, &self.id, actions);
        }
    }

    fn show_scores(&self, ui: &mut Ui, runner: &Runner) {
        let game = runner.game();
        ui.horizontal_wrapped(|ui| {
            for winner in game.outcome().iter().flat_map(|outcome| outcome.winners().iter()) {
                players::emblem(ui, runner, winner, 44.0);
            }
            ui.label(widgets::bold(verdict(runner, game.ply()).unwrap_or_default(), 26.0));
        });
        game.presentation()
            .unusual_ending(&runner.names())
            .map(|cause| ui.label(format!("{cause}.")));
        match &self.sheet {
            Ok(sheet) => PanelPainter::new(&[], None).panel(ui, sheet),
            Err(crash) => drop(widgets::problem(ui, crash.to_string())),
        }
        if self.scores.windows(2).filter(|pair| pair[0] != pair[1]).count() >= LEAST_CHANGES {
            let points = |player| {
                self.scores
                    .iter()
                    .zip(0..)
                    .map(|(it, turn)| [turn.into(), it[player].into()])
                    .collect()
            };
            let line = |player| players::line(ui, runner, PlayerSet::EMPTY.with(player), points);
            let lines = PlayerId::all(game.players()).map(line).collect();
            widgets::weak(ui, "The scores through the game");
            Chart::of_numbers("Plot of the scores".into(), lines).show(ui, CHART_HEIGHT);
        }
    }
}

fn show_rating(ui: &mut Ui, runner: &Runner, rating: &Rating, id: &str, actions: &mut Actions) {
    let Some(change) = rating.change_by(id) else { return };
    let level = rating.even_level();
    let mut levels = runner.details().seats.iter().filter_map(|seat| level_of(seat.ai.as_deref()?));
    ui.horizontal_wrapped(|ui| {
        let gain = change.after.round() - change.before.round();
        ui.label(format!("Your rating: {:.0} ({gain:+})", change.after));
        if levels.all(|played| played != level) {
            actions.button(ui, &format!("Try level {level}"), Action::Rematch(Some(level)));
        }
    });
}
