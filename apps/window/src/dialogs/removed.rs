//! The games that were removed from the list.

use egui::Ui;
use parlour_game_core::text::count;
use parlour_game_erased::Registry;
use parlour_game_runner::library::ListedGame;

use crate::app::intent::Intent;
use crate::home::saved_games;
use crate::widgets;

#[derive(Default)]
pub(crate) struct RemovedGames {
    is_asked_to_empty: bool,
}

impl RemovedGames {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        registry: &Registry,
        games: &[ListedGame],
        intents: &mut Vec<Intent>,
    ) {
        if games.is_empty() {
            widgets::weak(ui, "There are none.");
            return;
        }
        widgets::weak(ui, "Your record and ratings stay as they are, whatever you do here.");
        ui.horizontal_wrapped(|ui| {
            if !self.is_asked_to_empty {
                self.is_asked_to_empty = ui.button("Empty…").clicked();
                return;
            }
            self.is_asked_to_empty = !ui.button("Keep them").clicked();
            if ui.button(format!("Delete {} for good", count(games.len(), "game"))).clicked() {
                intents.push(Intent::Delete(games.iter().map(|game| game.path.clone()).collect()));
                self.is_asked_to_empty = false;
            }
        });
        for game in games {
            let restore = |ui: &mut Ui, title: &str| {
                if ui.button("Restore").accessible_name(format!("Restore {title}")).clicked() {
                    intents.push(Intent::Restore(game.path.clone()));
                }
            };
            ui.push_id(&game.path, |ui| saved_games::card(ui, registry, game, restore));
        }
    }
}
