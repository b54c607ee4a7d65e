//! News or a problem, at the foot of the window.

use egui::{Align2, Area, Context, Id, Order, Ui};
use parlour_game_core::text::{capitalized, printable};

use crate::app::intent::Intent;
use crate::widgets;

/// How long good news stays up. A problem stays until it is dismissed.
const NEWS_SECONDS: f64 = 5.0;

pub(crate) struct Notice {
    text: String,
    /// When it goes by itself; `None` for a problem.
    until: Option<f64>,
    /// What takes back the deed that it tells of.
    undo: Option<Intent>,
}

/// An error as a sentence.
pub(crate) fn in_words(error: &anyhow::Error) -> String {
    capitalized(printable(&format!("{error:#}")))
}

impl Notice {
    pub(crate) fn news(ctx: &Context, news: &str) -> Self {
        let until = ctx.input(|input| input.time) + NEWS_SECONDS;
        Self { text: printable(news), until: Some(until), undo: None }
    }

    pub(crate) fn problem(error: &anyhow::Error) -> Self {
        Self { text: in_words(error), until: None, undo: None }
    }

    pub(crate) fn undone_by(self, undo: Intent) -> Self {
        Self { undo: Some(undo), ..self }
    }

    /// Returns whether it has had its time.
    pub(crate) fn show(&mut self, ui: &Ui, intents: &mut Vec<Intent>) -> bool {
        match self.until.map(|until| until - ui.input(|input| input.time)) {
            Some(..=0.0) => return true,
            Some(left) => ui.ctx().request_repaint_after_secs(left as f32),
            None => {}
        }
        at_the_foot(ui, "notice", |ui| match self.until {
            Some(_) => {
                ui.label(&self.text);
                let undo = self.undo.take_if(|_| ui.button("Undo").clicked());
                undo.map(|undo| intents.push(undo)).is_some()
            }
            None => widgets::problem(ui, &self.text).clicked() | ui.button("Dismiss").clicked(),
        })
    }
}

/// Says what the player is waiting for.
pub(crate) fn show_waiting(ui: &Ui, words: &str) {
    at_the_foot(ui, "waiting", |ui| ui.label(words));
}

fn at_the_foot<T>(ui: &Ui, id: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let area = Area::new(Id::unique(id))
        .anchor(Align2::CENTER_BOTTOM, [0.0, -16.0])
        .order(Order::Foreground);
    let card = widgets::card(ui).shadow(ui.visuals().popup_shadow);
    let bounded = |ui: &mut Ui| {
        ui.set_max_width((ui.ctx().content_rect().width() - 40.0).clamp(100.0, 600.0));
        contents(ui)
    };
    area.show(ui.ctx(), |ui| card.show(ui, bounded).inner).inner
}
