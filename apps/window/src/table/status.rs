//! The top of the panel: whose turn it is, and what can be done now.

use egui::{Label, RichText, Ui};
use parlour_game_ai::LEVELS;
use parlour_game_arena::Engines;
use parlour_game_core::text::{capitalized, printable};
use parlour_game_core::{Actor, PlayerId};
use parlour_game_runner::copy::FileForm;
use parlour_game_runner::{Command, Runner, seating};

use super::action::{Action, Actions};
use super::shown::Shown;
use super::{players, result};
use crate::pointer::gestures;
use crate::widgets::{self, Device, levels, theme};

/// The height of any usual status, so that the panel under it stays put.
const HEIGHT: f32 = 71.0;

const EMBLEM_SIZE: f32 = 28.0;

/// How often the dots of "thinking" change. Repainting no more often leaves the CPU to the thinker.
const DOT_SECONDS: f64 = 0.35;

pub(super) fn show(
    ui: &mut Ui,
    runner: &Runner,
    shown: &Shown,
    engines: &Engines,
    actions: &mut Actions,
) {
    if let Some(cause) = runner.save_problem() {
        widgets::problem(ui, format!("This game is not being saved: {}", printable(cause)));
        let buttons = ui.horizontal_wrapped(|ui| {
            actions.button(ui, "Save again", Command::Save);
            actions.button(ui, "Save elsewhere…", Action::SaveCopy(FileForm::Saved));
        });
        gestures::free_from_turn(ui, buttons.response.rect);
    }
    ui.vertical(|ui| {
        ui.set_min_height(HEIGHT);
        ui.spacing_mut().item_spacing.y = 3.0;
        let names = runner.names();
        let is_at_quiz = runner.quiz().is_some_and(|quiz| quiz.ply == runner.shown_ply());
        if shown.study.walk.is_some() {
            headline(ui, runner, None, "How it could go on".into());
            ui.label("The board shows a line that the computer expects. Your game stays as it is.");
        } else if shown.is_in_suspense() {
            headline(ui, runner, None, "One moment…".into());
            actions.button(ui, "Skip ahead", Command::Skip);
        } else if let Some(ply) = runner.browsing().filter(|_| !runner.is_analysis() && !is_at_quiz)
        {
            looking_back(ui, runner, shown, ply, actions);
        } else if let Some(verdict) = result::verdict(runner, runner.shown_ply()) {
            headline(ui, runner, None, verdict);
            if !runner.is_exercise() {
                ui.horizontal_wrapped(|ui| after_the_game(ui, runner, actions));
            }
        } else if let Some(failure) = runner.failure() {
            widgets::problem(ui, capitalized(failure));
            ui.horizontal_wrapped(|ui| ways_to_go_on(ui, runner, engines, actions));
        } else if let Some(player) = runner.acting() {
            let name = &names[player];
            let is_alone = runner.only_person().is_some();
            let words =
                if is_alone { format!("Your turn, {name}") } else { format!("{name} to move") };
            headline(ui, runner, Some(player), words);
            ui.label(Device::of(ui.ctx()).words(shown.view.prompt()));
        } else if runner.guide_step().is_some() {
            headline(ui, runner, None, "Guided game".into());
        } else if runner.guide().is_none() && runner.is_exercise() {
            headline(
                ui,
                runner,
                None,
                if runner.is_puzzling() { "Puzzle" } else { "Learning from a mistake" }.into(),
            );
        } else if let Some(player) = runner.awaiting_hand_over() {
            let thing = if Device::of(ui.ctx()).is_touch { "screen" } else { "laptop" };
            headline(ui, runner, Some(player), format!("Pass the {thing} to {}", names[player]));
            actions.primary_button(
                ui,
                &format!("I am {}", names[player]),
                Command::HandOver(player),
            );
        } else {
            waiting(ui, runner, actions);
        }
    });
}

/// Whether the player can play on from the position shown, in a separate game.
pub(super) fn can_branch(runner: &Runner) -> bool {
    !runner.is_analysis() && !runner.is_exercise() && runner.people().next().is_some()
}

fn looking_back(ui: &mut Ui, runner: &Runner, shown: &Shown, ply: usize, actions: &mut Actions) {
    let words = match [ply, runner.game().ply()].map(|ply| shown.log.moves_by(ply)) {
        [0, _] => "The start".into(),
        [made, all] => format!("After move {made} of {all}"),
    };
    headline(ui, runner, None, words);
    ui.horizontal_wrapped(|ui| {
        let (label, ply) = match runner.quiz() {
            Some(quiz) if quiz.is_open() => ("Back to the question", quiz.ply),
            _ if runner.is_over() => ("To the end", usize::MAX),
            _ => ("Back to the game", usize::MAX),
        };
        actions.primary_button(ui, label, Command::Browse(ply));
        actions
            .button_if(can_branch(runner), ui, "Play on from here", Action::Branch)
            .on_hover_text("This game is kept as it is.");
    });
}

fn ways_to_go_on(ui: &mut Ui, runner: &Runner, engines: &Engines, actions: &mut Actions) {
    let strongest = Command::ReplaceComputer(seating::level_spec(LEVELS));
    actions.primary_button(ui, "Seat level 8 instead", strongest);
    ui.menu_button("Another…", |ui| {
        for ai in levels::opponents(runner.game().entry(), engines) {
            actions.button(ui, &levels::description(&ai), Command::ReplaceComputer(ai));
        }
    });
    actions.button(ui, "Try again", Command::RetryComputer);
}

fn waiting(ui: &mut Ui, runner: &Runner, actions: &mut Actions) {
    let names = runner.names();
    match runner.game().actor_at(runner.shown_ply()) {
        Actor::Player(player) if runner.is_thinking() => {
            let dots = 1 + (ui.input(|input| input.time) / DOT_SECONDS) as usize % 3;
            headline(
                ui,
                runner,
                Some(player),
                format!("{} is thinking{}", names[player], ".".repeat(dots)),
            );
            ui.ctx().request_repaint_after_secs(DOT_SECONDS as f32);
        }
        Actor::Player(player) => {
            headline(ui, runner, Some(player), format!("{} to move", names[player]))
        }
        _ => headline(ui, runner, None, "Luck decides".into()),
    }
    ui.horizontal(|ui| {
        actions.button(ui, "Skip ahead", Command::Skip).on_hover_text("Drop the pauses (Space)");
        ui.add(Label::new(RichText::new("Or look back through the moves.").weak()).truncate());
    });
}

/// The first button lies where Skip ahead did, so a late click on that does no harm.
fn after_the_game(ui: &mut Ui, runner: &Runner, actions: &mut Actions) {
    if runner.is_analysis() {
        ui.label("Step back to try another move.");
    } else {
        actions.primary_button(ui, "Show the result", Action::ShowResult);
    }
    actions.button(ui, "Review the game", Action::Review);
}

/// It keeps to one line, so that a long name does not push the panel down.
fn headline(ui: &mut Ui, runner: &Runner, player: Option<PlayerId>, words: String) {
    ui.horizontal(|ui| {
        if let Some(player) = player {
            players::emblem(ui, runner, player, EMBLEM_SIZE);
        }
        let response = ui.add(Label::new(widgets::bold(words, theme::BODY_SIZE + 3.0)).truncate());
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_live(egui::accesskit::Live::Polite)
        });
    });
}
