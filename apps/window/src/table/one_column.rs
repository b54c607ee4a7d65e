//! The table on a phone, where all that is not the board scrolls as one, with what a turn needs first.

use egui::{Rect, ScrollArea, Ui, vec2};
use parlour_game_runner::library::Listing;

use super::action::Actions;
use super::layout::UPRIGHT_CHART_HEIGHT;
use super::panel::PanelPainter;
use super::parts::Columns;
use super::shown::Shown;
use super::{TableScreen, review, stage, status};
use crate::pointer::gestures;
use crate::settings::Settings;
use crate::widgets;

const HISTORY_HEIGHT: f32 = 280.0;

/// The steps of a review, and the help for typing above them.
const FOOT_HEIGHT: f32 = 34.0;

/// Below the words of a guided game, the controls are given this much height. They scroll to what it points at.
const GUIDED_CONTROLS_HEIGHT: f32 = 100.0;

fn reserve(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

impl TableScreen {
    pub(super) fn show_one_column(
        &mut self,
        ui: &mut Ui,
        is_reviewing: bool,
        shown: &Shown,
        settings: &Settings,
        listing: Option<&Listing>,
        actions: &mut Actions,
    ) -> Columns {
        let mut painter =
            PanelPainter::new(&shown.hover.lit, (!settings.reduced_motion).then_some(self.id));
        let visible = ui.max_rect();
        let has_card = self.stage.card().is_some();
        let is_guided = self.runner().guide_step().is_some() && self.result.is_none() && !has_card;
        if is_guided {
            // The words stay, while the panel scrolls to what they point at.
            self.show_advice(ui, shown, settings, actions);
        }
        let words_height = ui.cursor().top() - visible.top();
        // Whatever appears at the top is in view, however far the column was scrolled.
        let contents = (is_reviewing, self.result.is_some(), self.has_advice(shown), has_card);
        let scroll =
            ScrollArea::vertical().id_salt(contents).auto_shrink(false).min_scrolled_height(0.0);
        let scrolled = scroll.show(ui, |ui| {
            let runner = &self.session.runner;
            if is_reviewing {
                let [chart, foot] = [UPRIGHT_CHART_HEIGHT, FOOT_HEIGHT].map(|it| reserve(ui, it));
                widgets::within(ui, chart, |ui| review::show_chart(ui, runner, actions));
                self.history.show_foot(ui, foot, runner, actions);
                review::turn_card(ui, runner, shown, actions);
                review::show_summary(ui, runner, shown, actions);
                return None;
            }
            if let Some(result) = &self.result {
                ui.allocate_ui(visible.size(), |ui| result.show(ui, runner, listing, actions));
            } else {
                self.stage.card().inspect(|cue| stage::card(ui, cue, actions));
                if !is_guided {
                    self.show_advice(ui, shown, settings, actions);
                }
                let top = ui.cursor().top();
                if !is_guided || runner.save_problem().is_some() || runner.browsing().is_some() {
                    status::show(ui, runner, shown, &settings.engines, actions);
                }
                painter.controls(ui, shown.panel());
                let turn =
                    ui.max_rect().with_min_y(top).with_max_y(ui.min_rect().bottom().max(top));
                painter.figures(ui, shown.panel());
                if is_guided {
                    self.sight.need(ui, words_height + GUIDED_CONTROLS_HEIGHT);
                } else if runner.acting().is_some() {
                    self.sight.need(ui, turn.height());
                }
                let is_first = is_guided || !has_card && !self.has_advice(shown);
                self.sight.bring(
                    ui,
                    painter.place_of(&shown.pointed).or(is_first.then_some(turn)),
                    runner,
                    shown,
                );
            }
            gestures::bind_to_turn(ui, ui.min_rect());
            let history = reserve(ui, HISTORY_HEIGHT);
            let tabs = self.history.show_foot(ui, history, runner, actions);
            widgets::within(ui, tabs, |ui| self.history.show_tabs(ui, runner, shown, actions))
        });
        Columns { in_log: scrolled.inner, ..Columns::of(painter, scrolled.inner_rect, actions) }
    }
}
