//! The bar above the table, the keys, and the line that says what can be done now.

use egui::{Align, Button, Event, Key, Label, Layout, Modifiers, RichText, Ui};
use parlour_game_ai::LEVELS;
use parlour_game_arena::Engines;
use parlour_game_core::Actor;
use parlour_game_core::text::capitalized;

use super::{Action, TableScreen};
use crate::{levels, shelf, theme, widgets};

/// The height of the status whatever it says, so that the panel under it stays put.
const STATUS_HEIGHT: f32 = 68.0;

/// How often the dots of "thinking" change. Repainting no more often leaves the CPU to the thinker.
const DOT_SECONDS: f64 = 0.35;

const SHORTCUTS: [(Modifiers, Key, Action); 11] = [
    (Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z, Action::Redo),
    (Modifiers::COMMAND, Key::Z, Action::Undo),
    (Modifiers::COMMAND, Key::Y, Action::Redo),
    (Modifiers::COMMAND, Key::S, Action::SaveAs),
    (Modifiers::COMMAND, Key::W, Action::Leave),
    (Modifiers::NONE, Key::H, Action::Hint),
    (Modifiers::NONE, Key::F, Action::Figures),
    (Modifiers::NONE, Key::M, Action::FocusTyping),
    (Modifiers::NONE, Key::B, Action::FocusBoard),
    (Modifiers::NONE, Key::F12, Action::Inspect),
    (Modifiers::NONE, Key::Home, Action::Browse(0)),
];

/// These keys belong to whichever control has the focus, if one has.
const UNFOCUSED_SHORTCUTS: [(Key, Action); 4] = [
    (Key::ArrowLeft, Action::StepBack),
    (Key::ArrowRight, Action::StepForward),
    (Key::End, Action::Browse(usize::MAX)),
    (Key::Space, Action::Skip),
];

pub(super) fn take_keys(ctx: &egui::Context, actions: &mut Vec<Action>) {
    let is_unfocused = ctx.memory(|memory| memory.focused().is_none());
    let unfocused = UNFOCUSED_SHORTCUTS
        .into_iter()
        .filter(|_| is_unfocused)
        .map(|(key, action)| (Modifiers::NONE, key, action));
    let pressed = SHORTCUTS
        .into_iter()
        .chain(unfocused)
        .filter(|&(modifiers, key, _)| widgets::shortcut(ctx, modifiers, key));
    actions.extend(pressed.map(|(.., action)| action));
    if widgets::takes_shortcuts(ctx) && ctx.input(|input| input.events.contains(&Event::Copy)) {
        actions.push(Action::CopyMoves);
    }
}

/// A button that asks for `action`.
pub(super) fn offer(
    ui: &mut Ui,
    actions: &mut Vec<Action>,
    label: &str,
    is_enabled: bool,
    action: Action,
) -> egui::Response {
    let response = ui.add_enabled(is_enabled, Button::new(label));
    actions.extend(response.clicked().then_some(action));
    response
}

/// The button to press next, which asks for `action`.
pub(super) fn urge(ui: &mut Ui, actions: &mut Vec<Action>, label: &str, action: Action) {
    actions.extend(widgets::primary(ui, label).clicked().then_some(action));
}

impl TableScreen {
    pub(super) fn top_bar(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let sitting = &self.sitting;
        let name = self.entry().about().name;
        let company = if sitting.is_analysis {
            "analysis".into()
        } else {
            shelf::company(&sitting.details().seats)
        };
        ui.horizontal(|ui| {
            offer(ui, actions, "‹ Games", true, Action::Leave)
                .on_hover_text("Leave the table (Ctrl+W)");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                offer(ui, actions, "Settings", true, Action::Settings);
                offer(ui, actions, "Rules", true, Action::Rules)
                    .on_hover_text("How to play, and the keys (F1)");
                ui.menu_button("Game", |ui| self.game_menu(ui, actions));
                ui.add_space(12.0);
                if self.table.has_figures() {
                    let button =
                        ui.add(Button::new("Figures").selected(self.wants_figures)).on_hover_text(
                            "What the computer makes of the position. It counts as a hint (F)",
                        );
                    actions.extend(button.clicked().then_some(Action::Figures));
                }
                if !sitting.is_analysis {
                    offer(ui, actions, "Hint", self.can_hint(), Action::Hint)
                        .on_hover_text("Suggest a move (H)");
                }
                offer(ui, actions, "Redo", sitting.can_redo(), Action::Redo)
                    .on_hover_text("Ctrl+Y");
                offer(ui, actions, "Undo", sitting.can_undo(), Action::Undo)
                    .on_hover_text("Back to your last decision (Ctrl+Z)");
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add_space(6.0);
                    ui.label(widgets::bold(name, 17.0));
                    ui.add(Label::new(RichText::new(company).weak()).truncate());
                });
            });
        });
    }

    fn game_menu(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        offer(ui, actions, "Save a copy…", true, Action::SaveAs);
        offer(ui, actions, "Copy the moves", true, Action::CopyMoves);
        offer(ui, actions, "Inspector (F12)", true, Action::Inspect);
        if !self.sitting.is_analysis {
            let game = self.sitting.play();
            offer(
                ui,
                actions,
                "Analyse this position",
                !game.has_secrets() || game.outcome().is_some(),
                Action::Analyse,
            )
            .on_disabled_hover_text("That would show the other players' secrets.");
            offer(ui, actions, "Resign…", self.sitting.resigner().is_some(), Action::AskToResign);
        }
    }

    pub(super) fn status(&self, ui: &mut Ui, engines: &Engines, actions: &mut Vec<Action>) {
        ui.vertical(|ui| {
            ui.set_min_height(STATUS_HEIGHT);
            ui.spacing_mut().item_spacing.y = 3.0;
            let (sitting, names) = (&self.sitting, self.sitting.names());
            let game = sitting.play();
            if let (Some(ply), false) = (self.browsing, sitting.is_analysis) {
                headline(
                    ui,
                    if ply == 0 {
                        "The start".into()
                    } else {
                        format!("After move {ply} of {}", game.ply())
                    },
                );
                ui.horizontal(|ui| {
                    urge(
                        ui,
                        actions,
                        if game.outcome().is_some() { "To the end" } else { "Back to the game" },
                        Action::Browse(usize::MAX),
                    );
                    offer(ui, actions, "Play on from here", self.can_branch(), Action::Branch)
                        .on_hover_text("This game is kept as it is.");
                });
            } else if let Some(outcome) = game.outcome_at(self.ply()) {
                headline(ui, self.verdict(&outcome));
                ui.horizontal(|ui| self.after_the_game(ui, actions));
            } else if let Some(trouble) = sitting.trouble() {
                widgets::problem(ui, capitalized(trouble));
                ui.horizontal_wrapped(|ui| self.ways_to_go_on(ui, engines, actions));
            } else if let Some(player) = self.awaiting_hand_over() {
                headline(ui, format!("Pass the laptop to {}", names[player]));
                urge(ui, actions, &format!("I am {}", names[player]), Action::HandOver(player));
            } else if let Some(player) = self.acting() {
                let is_alone = sitting.only_person().is_some();
                headline(
                    ui,
                    if is_alone {
                        format!("Your turn, {}", names[player])
                    } else {
                        format!("{} to move", names[player])
                    },
                );
                ui.label(self.table.prompt());
            } else {
                self.waiting(ui, actions);
            }
        });
    }

    fn ways_to_go_on(&self, ui: &mut Ui, engines: &Engines, actions: &mut Vec<Action>) {
        urge(ui, actions, "Seat level 8 instead", Action::ReplaceComputer(levels::spec(LEVELS)));
        ui.menu_button("Another…", |ui| {
            for ai in levels::opponents(self.entry(), engines) {
                offer(ui, actions, &levels::description(&ai), true, Action::ReplaceComputer(ai));
            }
        });
        offer(ui, actions, "Try again", true, Action::RetryComputer);
    }

    fn waiting(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let names = self.sitting.names();
        match self.sitting.play().actor_at(self.ply()) {
            Actor::Player(player) if self.sitting.is_thinking() => {
                let dots = 1 + (ui.input(|input| input.time) / DOT_SECONDS) as usize % 3;
                headline(ui, format!("{} is thinking{}", names[player], ".".repeat(dots)));
                ui.ctx().request_repaint_after_secs(DOT_SECONDS as f32);
            }
            Actor::Player(player) => headline(ui, format!("{} to move", names[player])),
            _ => headline(ui, "Luck decides".into()),
        }
        ui.horizontal(|ui| {
            offer(ui, actions, "Skip ahead", true, Action::Skip)
                .on_hover_text("Drop the pauses (Space)");
            widgets::weak(ui, "Watch, or look back through the moves.");
        });
    }

    fn after_the_game(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        if self.sitting.is_analysis {
            ui.label("Step back to try another move.");
        } else {
            urge(ui, actions, "Rematch", Action::Rematch(None));
        }
        if self.review.is_none() {
            offer(ui, actions, "Review the game", true, Action::Review);
        }
    }
}

fn headline(ui: &mut Ui, words: String) {
    let response = ui.add(Label::new(widgets::bold(words, theme::BODY_SIZE + 3.0)).wrap());
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}
