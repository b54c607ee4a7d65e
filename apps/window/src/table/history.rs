//! Beside the panel: the tabs with the log and the moves, and stepping through the game.

use std::ops::Range;

use egui::{Button, Id, IntoAtoms, Rect, RichText, ScrollArea, Shape, Stroke, Ui, vec2};
use parlour_game_erased::LogLine;
use parlour_game_runner::{Command, Judgement, Mistake, Runner};
use parlour_game_view::Colour;

use super::action::Actions;
use super::log::Log;
use super::shown::Shown;
use super::typing::Typing;
use super::{advice, inspector, review};
use crate::widgets::{self, theme};

const MOVE_ROW_HEIGHT: f32 = 22.0;
const STEP_ROW_HEIGHT: f32 = 28.0;
const GAP: f32 = 6.0;

/// What the row at the foot takes, with its gap.
pub(super) const FOOT_HEIGHT: f32 = STEP_ROW_HEIGHT + GAP;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Log,
    Moves,
    Analysis,
    Inspector,
}

pub(super) struct History {
    pub(super) typing: Typing,
    tab: Tab,
    has_inspector: bool,
    /// The move to which the move list has scrolled.
    listed_ply: Option<usize>,
}

impl History {
    pub(super) fn new(table: Id, runner: &Runner) -> Self {
        let tab = if runner.is_analysis() { Tab::Analysis } else { Tab::Log };
        Self {
            typing: Typing::new(table.with("typing")),
            tab,
            has_inspector: false,
            listed_ply: None,
        }
    }

    pub(super) fn has_inspector(&self) -> bool {
        self.has_inspector
    }

    pub(super) fn toggle_inspector(&mut self) {
        self.has_inspector = !self.has_inspector;
        self.tab = if self.has_inspector { Tab::Inspector } else { Tab::Log };
    }

    pub(super) fn is_analysing(&self) -> bool {
        self.tab == Tab::Analysis
    }

    /// The row at the foot of `area`, which has a place of its own so that it stays put as the help above
    /// it comes and goes. Returns the room that is left.
    pub(super) fn show_foot(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        runner: &Runner,
        actions: &mut Actions,
    ) -> Rect {
        let (above, row) = area.split_top_bottom_at_y(area.bottom() - STEP_ROW_HEIGHT);
        widgets::within(ui, row, |ui| {
            ui.horizontal(|ui| {
                step_buttons(ui, runner, actions);
                self.typing.show_box(ui, actions);
            })
        });
        let help = self.typing.help(ui, runner, area.width());
        let help_height = help.as_ref().map_or(0.0, |help| help.size().y + GAP);
        let (rest, help_area) = above.split_top_bottom_at_y(above.bottom() - help_height);
        if let Some(help) = help {
            widgets::within(ui, help_area, |ui| ui.label(help));
        }
        rest.with_max_y((rest.bottom() - GAP).max(rest.top()))
    }

    /// Returns the moves of the log's entry under the pointer.
    pub(super) fn show_tabs(
        &mut self,
        ui: &mut Ui,
        runner: &Runner,
        shown: &Shown,
        actions: &mut Actions,
    ) -> Option<Range<usize>> {
        self.tab_buttons(ui, runner);
        let tab = |ui: &mut Ui| {
            ui.set_min_size(ui.available_size().max(vec2(0.0, 0.0)));
            let scroll = ScrollArea::vertical()
                .id_salt(self.tab as u8)
                .auto_shrink(false)
                .min_scrolled_height(20.0);
            match self.tab {
                Tab::Log => {
                    return scroll
                        .stick_to_bottom(true)
                        .show(ui, |ui| shown.log.show(ui, runner, shown.is_in_suspense()))
                        .inner;
                }
                Tab::Moves => self.move_list(ui, scroll, runner, &shown.log, actions),
                Tab::Inspector => {
                    scroll.show(ui, |ui| inspector::show_tab(ui, runner, shown)).inner
                }
                Tab::Analysis => {
                    scroll.show(ui, |ui| advice::analysis_tab(ui, runner, shown, actions)).inner
                }
            }
            None
        };
        widgets::card(ui).inner_margin(8).show(ui, tab).inner
    }

    fn tab_buttons(&mut self, ui: &mut Ui, runner: &Runner) {
        let mut tabs = vec![(Tab::Log, "Log"), (Tab::Moves, "Moves")];
        tabs.extend(runner.is_analysis().then_some((Tab::Analysis, "Analysis")));
        tabs.extend(self.has_inspector.then_some((Tab::Inspector, "Inspect")));
        if tabs.iter().all(|&(tab, _)| tab != self.tab) {
            self.tab = Tab::Log;
        }
        widgets::choice(ui, &mut self.tab, &tabs);
    }

    fn move_list(
        &mut self,
        ui: &mut Ui,
        mut scroll: ScrollArea,
        runner: &Runner,
        log: &Log,
        actions: &mut Actions,
    ) {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding = vec2(6.0, 0.0);
        ui.spacing_mut().interact_size.y = MOVE_ROW_HEIGHT;
        let ply = runner.shown_ply();
        let names = runner.names();
        // A move that was clicked is in view already, and must not jump from under the pointer.
        if self.listed_ply.replace(ply) != Some(ply) {
            let centred = ply as f32 * MOVE_ROW_HEIGHT - ui.available_height() / 2.0;
            scroll = scroll.vertical_scroll_offset(centred.max(0.0));
        }
        scroll.show_rows(ui, MOVE_ROW_HEIGHT, log.lines.len(), |ui, rows| {
            for LogLine { ply: before, actor, notation, .. } in &log.lines[rows] {
                let who = actor.player().map_or("", |player| &names[player]);
                let number = actor
                    .player()
                    .map_or(String::new(), |_| format!("{}.", log.moves_by(before + 1)));
                let number = RichText::new(number).weak().small();
                let mistake =
                    review::turn_at(runner, *before).filter(|turn| turn.plies().end == before + 1);
                let mark = mistake.and_then(Judgement::mistake).map_or("", Mistake::mark);
                let mark =
                    widgets::bold(mark, theme::BODY_SIZE).color(theme::colour(ui, Colour::BAD));
                let mut words = (number, notation.as_str()).into_atoms();
                if !mark.is_empty() {
                    words.push_right(mark);
                }
                let row = Button::selectable(before + 1 == ply, words)
                    .gap(10.0)
                    .right_text(RichText::new(who).weak().small())
                    .truncate();
                if ui.add(row.min_size(vec2(ui.available_width(), MOVE_ROW_HEIGHT))).clicked() {
                    actions.push(Command::Browse(before + 1));
                    self.listed_ply = Some(before + 1);
                }
            }
        });
    }
}

fn step_buttons(ui: &mut Ui, runner: &Runner, actions: &mut Actions) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let can_go_back = runner.shown_ply() > 0;
    let can_go_on = runner.browsing().is_some();
    for (name, direction, is_enabled, command) in [
        ("To the start", -1.0, can_go_back, Command::Browse(0)),
        ("Step back", -1.0, can_go_back, Command::StepBack),
        ("Step forward", 1.0, can_go_on, Command::StepForward),
        ("To the latest move", 1.0, can_go_on, Command::Browse(usize::MAX)),
    ] {
        let response = ui
            .add_enabled(is_enabled, Button::new("").min_size(vec2(30.0, STEP_ROW_HEIGHT)))
            .accessible_name(name);
        let ink = ui.visuals().text_color().gamma_multiply(if is_enabled { 1.0 } else { 0.3 });
        let at = |x: f32, y: f32| response.rect.center() + vec2(x * direction, y);
        let arrow = vec![at(-4.0, -5.0 * direction), at(4.0, 0.0), at(-4.0, 5.0 * direction)];
        ui.painter().add(Shape::convex_polygon(arrow, ink, Stroke::NONE));
        if matches!(command, Command::Browse(_)) {
            ui.painter().line_segment([at(5.0, -5.0), at(5.0, 5.0)], Stroke::new(2.0, ink));
        }
        actions.on_click(response.on_hover_text(name), command);
    }
    ui.add_space(4.0);
}
