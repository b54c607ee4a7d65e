//! The box in which a move can be typed.

use std::sync::Arc;

use egui::{Context, Galley, Id, Key, Margin, TextEdit, Ui};
use parlour_game_core::Refusal;
use parlour_game_core::text::capitalized;
use parlour_game_erased::Perspective;
use parlour_game_runner::{Command, Runner};
use parlour_game_view::Colour;

use super::action::{Action, Actions};
use crate::widgets::theme;

/// How many legal moves are suggested while one is typed.
const COMPLETIONS: usize = 8;

const MAX_LETTERS: usize = 200;

pub(super) struct Typing {
    id: Id,
    text: String,
    /// Why the last move was refused.
    problem: Option<String>,
}

impl Typing {
    pub(super) fn new(id: Id) -> Self {
        Self { id, text: String::new(), problem: None }
    }

    pub(super) fn focus(&self, ctx: &Context) {
        ctx.memory_mut(|memory| memory.request_focus(self.id));
    }

    /// Takes the runner's answer to a move.
    pub(super) fn answer(&mut self, result: Result<(), Refusal>) {
        self.problem = result.err().map(capitalized);
        if self.problem.is_none() {
            self.text.clear();
        }
    }

    pub(super) fn clear_problem(&mut self) {
        self.problem = None;
    }

    pub(super) fn show_box(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let field = TextEdit::singleline(&mut self.text)
            .id(self.id)
            .hint_text(crate::widgets::Device::of(ui.ctx()).with_key("Type a move", "M"))
            .char_limit(MAX_LETTERS)
            .desired_width(ui.available_width())
            .margin(Margin::symmetric(6, 4));
        let response = ui.add(field).accessible_name("Type a move");
        if response.changed() {
            self.problem = None;
        }
        let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if is_entered && !self.text.trim().is_empty() {
            actions.push(Command::PlayList(self.text.clone()));
            actions.push(Action::FocusTyping);
        }
    }

    /// Why the typed move was refused, or else which legal moves begin like it, laid out in `width`.
    pub(super) fn help(&self, ui: &Ui, runner: &Runner, width: f32) -> Option<Arc<Galley>> {
        let (text, size, colour) = match &self.problem {
            Some(problem) => (problem.clone(), theme::BODY_SIZE, Colour::BAD),
            None => (self.completions(ui, runner)?, theme::SMALL_SIZE, Colour::WEAK_TEXT),
        };
        Some(ui.painter().layout(text, theme::font(size, false), theme::colour(ui, colour), width))
    }

    fn completions(&self, ui: &Ui, runner: &Runner) -> Option<String> {
        let player = runner.acting().filter(|_| ui.memory(|memory| memory.has_focus(self.id)))?;
        let typed = self.text.trim_start().to_lowercase();
        let legal = runner
            .game()
            .presentation()
            .report(runner.shown_ply(), Perspective::Of(Some(player)))
            .legal;
        let mut fitting = legal.into_iter().filter(|mv| mv.to_lowercase().starts_with(&typed));
        let shown = fitting.by_ref().take(COMPLETIONS).collect::<Vec<_>>().join(", ");
        Some(shown + if fitting.next().is_some() { ", …" } else { "" })
    }
}
