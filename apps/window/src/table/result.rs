//! The end of a game: the result over the board, and the question before resigning.

use egui::{Align2, Area, Grid, Rect, Ui};
use parlour_game_core::{Outcome, PlayerId};
use parlour_game_erased::Perspective;

use super::bars::{offer, urge};
use super::{Action, TableScreen};
use crate::library::Library;
use crate::{record, theme, widgets};

impl TableScreen {
    /// The result as the person at the screen would put it.
    pub(super) fn verdict(&self, outcome: &Outcome) -> String {
        match self.sitting.only_person() {
            Some(person) if outcome.winners().iter().eq([person]) => "You win!".into(),
            _ => outcome.headline(&self.sitting.names()),
        }
    }

    pub(super) fn result_card(
        &self,
        ui: &Ui,
        board: Rect,
        library: &Library,
        actions: &mut Vec<Action>,
    ) {
        let (game, names) = (self.sitting.play(), self.sitting.names());
        let Some(outcome) = game.outcome() else { return };
        let next_level = record::next_level(&library.shelf, &self.sitting.saved())
            .filter(|_| !library.is_reading());
        Area::new(self.id.with("result"))
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(board.center())
            .show(ui.ctx(), |ui| {
                widgets::card(ui).inner_margin(22).shadow(ui.visuals().window_shadow).show(
                    ui,
                    |ui| {
                        ui.set_width(400.0);
                        ui.label(widgets::bold(self.verdict(&outcome), 26.0));
                        game.unusual_ending(&names).map(|cause| ui.label(format!("{cause}.")));
                        if let Some(scores) = game.report(game.ply(), Perspective::All).scores {
                            self.score_table(ui, &scores, &outcome);
                        }
                        ui.add_space(8.0);
                        if let Some(level) = next_level {
                            ui.label(format!(
                                "That makes {} or more wins in a row at this level.",
                                record::WINS_TO_MOVE_UP
                            ));
                            urge(
                                ui,
                                actions,
                                &format!("Try level {level}"),
                                Action::Rematch(Some(level)),
                            );
                            ui.add_space(8.0);
                        }
                        ui.horizontal_wrapped(|ui| {
                            urge(ui, actions, "Rematch", Action::Rematch(None));
                            offer(ui, actions, "Review the game", true, Action::Review);
                            offer(ui, actions, "See the board", true, Action::DismissResult);
                        });
                    },
                );
            });
        if widgets::shortcut(ui.ctx(), egui::Modifiers::NONE, egui::Key::Escape) {
            actions.push(Action::DismissResult);
        }
    }

    fn score_table(&self, ui: &mut Ui, scores: &[i32], outcome: &Outcome) {
        let names = self.sitting.names();
        let mut ranked: Vec<_> = PlayerId::all(scores.len()).zip(scores).collect();
        ranked.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
        Grid::new("scores")
            .min_col_width(60.0)
            .spacing([30.0, 0.0])
            .min_row_height(theme::LINE_HEIGHT)
            .show(ui, |ui| {
                for (player, score) in ranked {
                    let font =
                        theme::font(theme::BODY_SIZE + 1.0, outcome.winners().contains(player));
                    for cell in [names[player].clone(), score.to_string()] {
                        ui.label(egui::RichText::new(cell).font(font.clone()));
                    }
                    ui.end_row();
                }
            });
    }

    pub(super) fn resignation_dialog(&mut self, ui: &Ui, actions: &mut Vec<Action>) {
        let names = self.sitting.names();
        let is_closed = self.sitting.resigner().is_none_or(|player| {
            widgets::dialog(ui, "Resign?", 360.0, |ui| {
                ui.label(format!("The game ends here as a loss for {}.", names[player]));
                urge(ui, actions, "Resign", Action::Resign);
            })
        });
        self.is_asked_to_resign = !is_closed;
    }
}
