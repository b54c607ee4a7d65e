//! Beside the set-up form: the game's picture, and the other ways to play it.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};
use parlour_game_erased::Entry;

use crate::app::intent::Intent;
use crate::board::Illustration;
use crate::widgets;

pub(super) struct Showcase(Option<Illustration>);

impl Showcase {
    pub(super) fn of(entry: &Entry) -> Self {
        Self(entry.cover().ok().map(Illustration::new))
    }

    pub(super) fn show_picture(&mut self, ui: &mut Ui, entry: &Entry, height: f32) {
        let about = entry.about();
        if let Some(cover) = &mut self.0 {
            let (area, picture) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            picture.widget_info(|| {
                WidgetInfo::labeled(Role::Image, true, format!("A game of {}", about.name))
            });
            cover.paint(ui, area);
        }
        widgets::weak(ui, about.credit);
    }
}

/// The offer of the guided game to someone who has never played this one.
pub(super) fn welcome(ui: &mut Ui, entry: &Entry) -> Option<Intent> {
    let offer = |ui: &mut Ui| {
        ui.label(format!(
            "New to {}? Learn it at the table, in a few minutes.",
            entry.about().name
        ));
        widgets::primary(ui, "Play the guided game").clicked()
    };
    widgets::advice_card(ui, offer).then(|| Intent::Guide(entry.clone()))
}

pub(super) fn other_ways(ui: &mut Ui, entry: &Entry, has_guide: bool) -> Option<Intent> {
    let mut offer = |is_offered: bool, label: &str, tip: &str, intent: fn(Entry) -> Intent| {
        (is_offered && ui.button(label).on_hover_text(tip).clicked()).then(|| intent(entry.clone()))
    };
    let offers = [
        offer(true, "How to play", "The rules, with diagrams", Intent::Rules),
        offer(has_guide, "Guided game", "Learn it at the table", Intent::Guide),
        offer(
            !entry.has_secrets(),
            "Puzzles",
            "Find the one turn that is clearly best",
            Intent::Puzzles,
        ),
    ];
    offers.into_iter().flatten().next()
}
