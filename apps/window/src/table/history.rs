//! Beside the panel: the log, the move list, stepping through the game, and typed moves.

use egui::{Button, Key, Label, Panel, RichText, ScrollArea, Shape, Stroke, TextEdit, Ui, vec2};
use parlour_game_core::text::capitalized;
use parlour_game_erased::{LogLine, Perspective};

use super::{Action, TableScreen};
use crate::{theme, widgets};

/// The log shows this many lines. The move list holds the whole game.
const LOG_LINES: usize = 100;

const MOVE_ROW_HEIGHT: f32 = 22.0;

/// How many legal moves are suggested while one is typed.
const COMPLETIONS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tab {
    Log,
    Moves,
    Review,
    Analysis,
    Inspector,
}

/// The box in which a move can be typed.
#[derive(Default)]
pub(super) struct Typing {
    pub(super) text: String,
    pub(super) problem: Option<String>,
}

/// A strip at the bottom that is as high as what it holds.
fn foot(id: &'static str) -> Panel {
    let frame = egui::Frame::new().inner_margin(egui::Margin { top: 6, ..Default::default() });
    Panel::bottom(id).frame(frame).show_separator_line(false).resizable(false)
}

impl TableScreen {
    pub(super) fn history(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        foot("steps").show(ui, |ui| {
            self.typing_help(ui);
            ui.horizontal(|ui| {
                self.step_buttons(ui, actions);
                self.typing_box(ui, actions);
            });
        });
        self.figures_card(ui);
        self.hint_card(ui, actions);
        if self.reviewed_here().is_some() {
            foot("mistake").show(ui, |ui| self.mistake_card(ui, actions));
        }
        let mut tabs = vec![(Tab::Log, "Log"), (Tab::Moves, "Moves")];
        tabs.extend(self.sitting.is_analysis.then_some((Tab::Analysis, "Analysis")));
        tabs.extend(self.review.is_some().then_some((Tab::Review, "Review")));
        tabs.extend(self.is_inspected.then_some((Tab::Inspector, "Inspect")));
        widgets::choice(ui, &mut self.tab, &tabs);
        widgets::card(ui).inner_margin(8).show(ui, |ui| {
            ui.set_min_size(ui.available_size().max(vec2(0.0, 0.0)));
            let scroll = ScrollArea::vertical()
                .id_salt(self.tab as u8)
                .auto_shrink(false)
                .min_scrolled_height(20.0);
            match self.tab {
                Tab::Log => drop(scroll.stick_to_bottom(true).show(ui, |ui| self.log(ui))),
                Tab::Inspector => drop(scroll.show(ui, |ui| self.inspector_tab(ui))),
                Tab::Moves => self.move_list(ui, scroll, actions),
                Tab::Review => drop(scroll.show(ui, |ui| self.review_tab(ui, actions))),
                Tab::Analysis => drop(scroll.show(ui, |ui| self.analysis_tab(ui, actions))),
            }
        });
    }

    fn log(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 3.0;
        let told = self.log[..self.ply()].iter().rev().filter_map(|line| line.words.as_deref());
        let newest_first: Vec<&str> = told.take(LOG_LINES).collect();
        for (age, words) in newest_first.iter().enumerate().rev() {
            let text = RichText::new(*words).size(theme::BODY_SIZE - 1.0);
            ui.label(if age == 0 { text } else { text.weak() });
        }
        if newest_first.is_empty() {
            widgets::weak(ui, "Nothing has happened yet.");
        }
    }

    fn move_list(&mut self, ui: &mut Ui, mut scroll: ScrollArea, actions: &mut Vec<Action>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding = vec2(6.0, 0.0);
        ui.spacing_mut().interact_size.y = MOVE_ROW_HEIGHT;
        let (ply, names) = (self.ply(), self.sitting.names());
        // A move that was clicked is in view already, and must not jump from under the pointer.
        if self.listed_ply.replace(ply) != Some(ply) {
            scroll = scroll.vertical_scroll_offset(
                (ply as f32 * MOVE_ROW_HEIGHT - ui.available_height() / 2.0).max(0.0),
            );
        }
        scroll.show_rows(ui, MOVE_ROW_HEIGHT, self.log.len(), |ui, rows| {
            for LogLine { ply: before, actor, notation, .. } in &self.log[rows] {
                let who = RichText::new(actor.player().map_or("", |player| &names[player]))
                    .weak()
                    .small();
                let number = RichText::new(format!("{}.", before + 1)).weak().small();
                let row = Button::selectable(before + 1 == ply, (number, notation.as_str()))
                    .gap(10.0)
                    .right_text(who)
                    .truncate();
                if ui.add(row.min_size(vec2(ui.available_width(), MOVE_ROW_HEIGHT))).clicked() {
                    actions.push(Action::Browse(before + 1));
                    self.listed_ply = Some(before + 1);
                }
            }
        });
    }

    fn step_buttons(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let (can_go_back, can_go_on) = (self.ply() > 0, self.browsing.is_some());
        for (name, ahead, is_enabled, action) in [
            ("To the start", -1.0, can_go_back, Action::Browse(0)),
            ("Step back", -1.0, can_go_back, Action::StepBack),
            ("Step forward", 1.0, can_go_on, Action::StepForward),
            ("To the latest move", 1.0, can_go_on, Action::Browse(usize::MAX)),
        ] {
            let response = ui
                .add_enabled(is_enabled, Button::new("").min_size(vec2(30.0, 28.0)))
                .accessible_name(name);
            let ink = ui.visuals().text_color().gamma_multiply(if is_enabled { 1.0 } else { 0.3 });
            let at = |x: f32, y: f32| response.rect.center() + vec2(x * ahead, y);
            ui.painter().add(Shape::convex_polygon(
                vec![at(-4.0, -5.0 * ahead), at(4.0, 0.0), at(-4.0, 5.0 * ahead)],
                ink,
                Stroke::NONE,
            ));
            if matches!(action, Action::Browse(_)) {
                ui.painter().line_segment([at(5.0, -5.0), at(5.0, 5.0)], Stroke::new(2.0, ink));
            }
            actions.extend(response.on_hover_text(name).clicked().then_some(action));
        }
        ui.add_space(4.0);
    }

    pub(super) fn typing_id(&self) -> egui::Id {
        self.id.with("typing")
    }

    fn typing_box(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let id = self.typing_id();
        let field = TextEdit::singleline(&mut self.typing.text)
            .id(id)
            .hint_text("Type a move (M)")
            .char_limit(200);
        let field = field.desired_width(ui.available_width()).margin(egui::Margin::symmetric(6, 4));
        let response = ui.add(field).accessible_name("Type a move");
        if response.changed() {
            self.typing.problem = None;
        }
        if response.lost_focus()
            && ui.input(|input| input.key_pressed(Key::Enter))
            && !self.typing.text.trim().is_empty()
        {
            actions.extend([Action::Play(self.typing.text.clone()), Action::FocusTyping]);
        }
    }

    /// Says why the typed move was refused, or else which legal moves begin like it.
    fn typing_help(&self, ui: &mut Ui) {
        if let Some(problem) = &self.typing.problem {
            widgets::problem(ui, capitalized(problem));
        } else if let Some(player) =
            self.acting().filter(|_| ui.memory(|memory| memory.has_focus(self.typing_id())))
        {
            let typed = self.typing.text.trim_start().to_lowercase();
            let legal = self.sitting.play().report(self.ply(), Perspective::Of(Some(player))).legal;
            let mut fitting = legal.into_iter().filter(|mv| mv.to_lowercase().starts_with(&typed));
            let shown = fitting.by_ref().take(COMPLETIONS).collect::<Vec<_>>().join(", ");
            let more = if fitting.next().is_some() { ", …" } else { "" };
            ui.add(Label::new(RichText::new(shown + more).weak().small()).wrap());
        }
    }
}
