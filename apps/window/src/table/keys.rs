//! The table's keyboard shortcuts.

use egui::{Context, Event, Key, Modifiers};
use parlour_game_runner::Command;
use parlour_game_runner::copy::FileForm;

use super::action::{Action, Actions};
use crate::widgets;

const SHORTCUTS: [(Modifiers, Key, Action); 12] = [
    (Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z, Action::Run(Command::Redo)),
    (Modifiers::COMMAND, Key::Z, Action::Run(Command::Undo)),
    (Modifiers::COMMAND, Key::Y, Action::Run(Command::Redo)),
    (Modifiers::COMMAND, Key::S, Action::SaveCopy(FileForm::Saved)),
    (Modifiers::COMMAND, Key::W, Action::Leave),
    (Modifiers::NONE, Key::H, Action::Hint),
    (Modifiers::NONE, Key::F, Action::ToggleFigures),
    (Modifiers::NONE, Key::M, Action::FocusTyping),
    (Modifiers::NONE, Key::B, Action::FocusBoard),
    (Modifiers::NONE, Key::I, Action::ToggleInspector),
    (Modifiers::NONE, Key::F12, Action::ToggleInspector),
    (Modifiers::NONE, Key::Home, Action::Run(Command::Browse(0))),
];

/// These keys belong to whichever control has the focus, if one has.
const UNFOCUSED_SHORTCUTS: [(Key, Command); 4] = [
    (Key::ArrowLeft, Command::StepBack),
    (Key::ArrowRight, Command::StepForward),
    (Key::End, Command::Browse(usize::MAX)),
    (Key::Space, Command::Skip),
];

pub(super) fn take(ctx: &Context, actions: &mut Actions) {
    let is_unfocused = ctx.memory(|memory| memory.focused().is_none());
    let unfocused = UNFOCUSED_SHORTCUTS
        .into_iter()
        .filter(|_| is_unfocused)
        .map(|(key, command)| (Modifiers::NONE, key, command.into()));
    for (modifiers, key, action) in SHORTCUTS.into_iter().chain(unfocused) {
        if widgets::shortcut(ctx, modifiers, key) {
            actions.push(action);
        }
    }
    if widgets::escape(ctx) {
        actions.push(Action::Escape);
    }
    if widgets::takes_shortcuts(ctx) && ctx.input(|input| input.events.contains(&Event::Copy)) {
        actions.push(Action::CopyMoves);
    }
}
