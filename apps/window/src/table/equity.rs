//! The numbers of a game for stakes: the verdict on a decision, and the ways in which each side wins.

use egui::{Grid, RichText, Ui};
use parlour_game_core::text::capitalized;
use parlour_game_erased::Worth;
use parlour_game_runner::{Judgement, Runner};

use crate::widgets::{self, theme};

const SIZE: f32 = theme::BODY_SIZE - 1.0;

/// The widest that a name is shown.
const NAME_WIDTH: f32 = 74.0;

fn grid(id: &str) -> Grid {
    Grid::new(id).spacing([10.0, 0.0]).min_col_width(0.0).min_row_height(theme::LINE_HEIGHT - 3.0)
}

/// "Double, pass", if the decision has such words.
pub(super) fn verdict(ui: &mut Ui, judgement: &Judgement) {
    let Some(verdict) = judgement.decision.as_ref().and_then(|it| it.verdict.as_ref()) else {
        return;
    };
    ui.label(widgets::bold(&verdict.words, theme::BODY_SIZE));
    grid("verdict").show(ui, |ui| {
        verdict
            .equities
            .iter()
            .for_each(|(name, _)| drop(ui.label(RichText::new(name).weak().small())));
        ui.end_row();
        for &(_, equity) in &verdict.equities {
            ui.label(RichText::new(Worth::Equity(equity).to_string()).size(SIZE));
        }
    });
}

/// How the game may end after the candidate at `index`.
pub(super) fn ways(ui: &mut Ui, runner: &Runner, judgement: &Judgement, index: usize) {
    let Some(equity) = judgement.candidates[index].equity.as_ref().filter(|it| it.ways.len() > 1)
    else {
        return;
    };
    let (names, mover) = (runner.names(), judgement.player);
    grid("ways").show(ui, |ui| {
        ui.label("");
        equity
            .ways
            .iter()
            .for_each(|way| drop(ui.label(RichText::new(capitalized(&way.name)).weak().small())));
        ui.end_row();
        for player in [mover, mover.next(runner.game().players())] {
            ui.scope(|ui| {
                ui.set_width(NAME_WIDTH);
                ui.add(egui::Label::new(RichText::new(&names[player]).size(SIZE)).truncate());
            });
            for way in &equity.ways {
                let chance = if player == mover { way.own } else { way.other };
                ui.label(RichText::new(format!("{:.1}%", 100.0 * chance)).size(SIZE));
            }
            ui.end_row();
        }
    });
}
