//! Putting the table's parts in their places, for one frame.

use egui::{Rect, ScrollArea, Ui};
use parlour_game_erased::EntityId;
use parlour_game_runner::library::Listing;

use super::action::{Action, Actions};
use super::board_area::{BoardArea, place_of};
use super::callout::Callout;
use super::layout::Layout;
use super::panel::PanelPainter;
use super::shown::Shown;
use super::{
    TableScreen, advice, arrow, bar, exercise, history, keys, resigning, review, stage, status,
    study,
};
use crate::board::Touch;
use crate::pointer::gestures;
use crate::settings::Settings;
use crate::widgets;

/// The history's tabs need this height.
const LEAST_TABS_HEIGHT: f32 = 90.0;

/// What the pointer is on in the columns, and where the panel has put its buttons and rows.
#[derive(Default)]
pub(super) struct Columns {
    pub(super) in_panel: Option<(EntityId, Rect)>,
    pub(super) in_log: Option<std::ops::Range<usize>>,
    pub(super) places: Vec<(EntityId, Rect)>,
}

impl Columns {
    /// Takes in what was done in a panel, of which one part is `visible`.
    pub(super) fn of(
        mut painter: PanelPainter<'_, EntityId>,
        visible: Rect,
        actions: &mut Actions,
    ) -> Self {
        actions.0.extend(painter.inputs.into_iter().map(Action::Input));
        painter.places.retain(|&(_, place)| visible.intersects(place));
        Self { in_panel: painter.hovered, in_log: None, places: painter.places }
    }
}

impl TableScreen {
    pub(super) fn show_parts(
        &mut self,
        ui: &mut Ui,
        shown: &mut Shown,
        settings: &Settings,
        listing: Option<&Listing>,
    ) -> Actions {
        let mut actions = Actions::default();
        keys::take(ui.ctx(), &mut actions);
        // A quiz needs the game's own controls, so the review steps aside for it.
        let is_reviewing = self.is_review_open && self.runner().quiz().is_none();
        let mut layout = match is_reviewing {
            true => Layout::of_review(ui.max_rect(), shown.view.backdrop().frame()),
            false => Layout::new(
                ui.max_rect(),
                shown.view.backdrop().frame(),
                self.panel_height.unwrap_or_default(),
            ),
        };
        let is_cramped =
            self.panel_height.is_some_and(|height| height > layout.panel.height() + 1.0);
        layout.make_room_for_turn(self.sight.needed_height());
        if !is_reviewing && self.has_advice(shown) {
            layout.make_room_for_advice(self.advice_height + history::FOOT_HEIGHT);
        }
        layout.paint(ui);
        widgets::within(ui, layout.bar.shrink(6.0), |ui| {
            let way_back = match &self.origin {
                Some(origin) if origin.runner().is_puzzling() => "‹ Puzzle",
                Some(_) => "‹ Your game",
                None => "‹ Games",
            };
            let state = bar::Bar { is_reviewing, has_links: self.has_links, way_back };
            bar::show(ui, self.runner(), shown, state, &mut actions)
        });
        let Columns { in_panel, in_log, places } = if layout.is_one_column {
            widgets::within(ui, layout.panel, |ui| {
                self.show_one_column(ui, is_reviewing, shown, settings, listing, &mut actions)
            })
        } else {
            let history =
                self.history.show_foot(ui, layout.history, &self.session.runner, &mut actions);
            match is_reviewing {
                true => self.show_review(ui, &layout, history, shown, &mut actions),
                false => self.show_columns(
                    ui,
                    (&layout, history, is_cramped),
                    shown,
                    settings,
                    listing,
                    &mut actions,
                ),
            }
        };
        let area = BoardArea {
            id: self.id,
            layout: &layout,
            in_panel,
            in_log,
            moment: self
                .stage
                .cue()
                .map(|cue| &cue.overlay)
                .filter(|overlay| !overlay.items().is_empty()),
            is_inspected: self.history.has_inspector(),
            is_motion_reduced: settings.reduced_motion,
        };
        let runner = &self.session.runner;
        gestures::bind_to_turn(ui, layout.board);
        let touch = widgets::within(ui, layout.board, |ui| {
            area.show(ui, &mut self.board, runner, shown, &mut actions)
        });
        let arrows = arrow_targets(shown, &touch, &places);
        for (index, &target) in arrows.iter().enumerate() {
            arrow::show(ui, self.id.with(("arrow", index)), target, &places);
        }
        // On a phone the card is in the column, since it would hide much of the board.
        if let Some(cue) = self.stage.card().filter(|_| !layout.is_one_column) {
            let callout = Callout::over(&touch, &*shown.view, self.stage.last_overlay());
            callout.show(ui, self.id.with("cue"), |ui| stage::card(ui, cue, &mut actions));
        }
        if self.is_asked_to_resign {
            self.is_asked_to_resign = !resigning::ask(ui, runner, &mut actions);
        }
        resigning::ask_to_accept(ui, runner, &mut actions);
        actions
    }

    /// `history` is the room above the history's foot.
    fn show_columns(
        &mut self,
        ui: &mut Ui,
        (layout, mut history, is_cramped): (&Layout, Rect, bool),
        shown: &Shown,
        settings: &Settings,
        listing: Option<&Listing>,
        actions: &mut Actions,
    ) -> Columns {
        let mut columns = Columns::default();
        gestures::bind_to_turn(ui, layout.panel);
        match &self.result {
            Some(result) if !layout.has_history_column() => {
                let whole = layout.panel.union(history);
                let foot = widgets::within(ui, whole, |ui| {
                    result.show(ui, self.runner(), listing, actions);
                    ui.next_widget_position().y
                });
                history.set_top(foot.max(history.top()));
                if history.height() < LEAST_TABS_HEIGHT {
                    return columns;
                }
            }
            Some(result) => widgets::within(ui, layout.panel, |ui| {
                result.show(ui, self.runner(), listing, actions)
            }),
            None => {
                columns = widgets::within(ui, layout.panel, |ui| {
                    self.show_panel(ui, is_cramped, shown, settings, actions)
                })
            }
        }
        columns.in_log = widgets::within(ui, history, |ui| {
            if self.has_advice(shown) {
                let scroll = ScrollArea::vertical().id_salt("advice").max_height(history.height());
                let height = scroll
                    .show(ui, |ui| self.show_advice(ui, shown, settings, actions))
                    .content_size
                    .y;
                if std::mem::replace(&mut self.advice_height, height) != height {
                    ui.ctx().request_repaint();
                }
                if ui.available_height() < LEAST_TABS_HEIGHT {
                    return None;
                }
            }
            // The same id, whether or not there is advice above them.
            let tabs = egui::UiBuilder::new().scope_id(self.id.with("tabs"));
            ui.scope_builder(tabs, |ui| {
                self.history.show_tabs(ui, &self.session.runner, shown, actions)
            })
            .inner
        });
        columns
    }

    /// The status and the game's own panel. Where it `is_cramped`, the controls come before the tables.
    fn show_panel(
        &mut self,
        ui: &mut Ui,
        is_cramped: bool,
        shown: &Shown,
        settings: &Settings,
        actions: &mut Actions,
    ) -> Columns {
        let counting = (!settings.reduced_motion).then_some(self.id);
        let mut painter = PanelPainter::new(&shown.hover.lit, counting);
        let scrolled = ScrollArea::vertical().id_salt("panel").auto_shrink(false).show(ui, |ui| {
            status::show(ui, self.runner(), shown, &settings.engines, actions);
            if is_cramped {
                painter.controls(ui, shown.panel());
                painter.figures(ui, shown.panel());
            } else {
                painter.panel(ui, shown.panel());
            }
            self.sight.bring(ui, painter.place_of(&shown.pointed), &self.session.runner, shown);
            ui.min_rect().height()
        });
        if self.panel_height.is_none() {
            self.panel_height = Some(scrolled.inner);
            ui.ctx().request_discard("the panel's height decides the layout");
        }
        Columns::of(painter, scrolled.inner_rect, actions)
    }

    fn show_review(
        &self,
        ui: &mut Ui,
        layout: &Layout,
        summary: Rect,
        shown: &Shown,
        actions: &mut Actions,
    ) -> Columns {
        let runner = self.runner();
        let scroll = |name| ScrollArea::vertical().id_salt(name).auto_shrink(false);
        widgets::within(ui, layout.chart, |ui| review::show_chart(ui, runner, actions));
        widgets::within(ui, summary, |ui| {
            scroll("summary").show(ui, |ui| {
                if !layout.has_history_column() {
                    review::turn_card(ui, runner, shown, actions);
                }
                review::show_summary(ui, runner, shown, actions);
            })
        });
        let mut painter = PanelPainter::new(&shown.hover.lit, None);
        if layout.has_history_column() {
            widgets::within(ui, layout.panel, |ui| {
                scroll("reviewed turn").show(ui, |ui| {
                    review::turn_card(ui, runner, shown, actions);
                    painter.figures(ui, shown.panel());
                })
            });
        }
        Columns { in_panel: painter.hovered, ..Columns::default() }
    }

    pub(super) fn has_advice(&self, shown: &Shown) -> bool {
        let runner = self.runner();
        let has_help = advice::current_hint(runner).is_some()
            || runner.wants_figures()
            || shown.study.walk.is_some();
        has_help || runner.guide_step().is_some() || runner.quiz().is_some() || runner.is_puzzling()
    }

    pub(super) fn show_advice(
        &self,
        ui: &mut Ui,
        shown: &Shown,
        settings: &Settings,
        actions: &mut Actions,
    ) {
        gestures::of_turn(ui, |ui| self.show_advice_cards(ui, shown, settings, actions));
    }

    fn show_advice_cards(
        &self,
        ui: &mut Ui,
        shown: &Shown,
        settings: &Settings,
        actions: &mut Actions,
    ) {
        let runner = self.runner();
        if let Some(walk) = &shown.study.walk {
            return study::walk_card(
                ui,
                runner,
                walk,
                runner.quiz().is_none_or(|quiz| !quiz.is_open()),
                actions,
            );
        }
        exercise::guide_card(ui, runner, shown, actions);
        if runner.is_puzzling() {
            let streak = settings.puzzles.get(runner.game().entry().about().id).cloned();
            exercise::puzzle_card(ui, runner, shown, &streak.unwrap_or_default(), actions);
        } else {
            exercise::mistake_card(ui, runner, shown, actions);
        }
        advice::hint_card(ui, runner, shown, actions);
        advice::figures_card(ui, runner);
    }
}

/// Where each thing that the guided game points at lies: in the panel if it is there, and else on the board.
fn arrow_targets(shown: &Shown, touch: &Touch, in_panel: &[(EntityId, Rect)]) -> Vec<Rect> {
    let place = |&wanted: &EntityId| {
        let on_board = place_of(wanted, shown, touch);
        let in_panel =
            in_panel.iter().find(|&&(entity, _)| entity == wanted).map(|&(_, rect)| rect);
        in_panel.or(on_board.filter(|&rect| touch.area().intersects(rect)))
    };
    shown.pointed.iter().filter_map(place).collect()
}
