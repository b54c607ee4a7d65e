//! Everything that the player can ask for at the table, and the buttons that ask for it.

use egui::{Button, Key, Modifiers, Response, Ui};
use parlour_game_erased::EntityId;
use parlour_game_runner::Command;
use parlour_game_runner::copy::FileForm;

use super::panel::PanelInput;
use super::study::Step;
use crate::widgets;

#[derive(Clone, Debug)]
pub(super) enum Action {
    /// Goes to the runner as it is.
    Run(Command),
    /// Goes to the game's view.
    Input(PanelInput<EntityId>),
    /// A finger has tapped something too small to be sure of.
    Aim(EntityId),
    /// The first was dragged onto the second.
    Drop(EntityId, EntityId),
    /// Goes to the study of the judgement that is shown.
    Study(Step),
    Hint,
    ToggleFigures,
    Review,
    CloseReview,
    /// Asks for a better turn than the reviewed one after this many moves.
    Quiz(usize),
    /// Leaves the guided game for its set-up form.
    SetUp,
    /// Ends the big moment that is shown.
    EndMoment,
    /// Closes whatever is open, or else drops the draft.
    Escape,
    Analyse,
    /// Plays on from the position shown, as a separate game.
    Branch,
    SeatPlayers,
    /// Plays again, against this level if one is given.
    Rematch(Option<usize>),
    AskToResign,
    ShowResult,
    DismissResult,
    CopyMoves,
    CopyPosition,
    CopyLinkToPosition,
    CopyLinkToGame,
    SaveCopy(FileForm),
    Mirror,
    ToggleInspector,
    FocusTyping,
    FocusBoard,
    Rules,
    Settings,
    Leave,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Run(command)
    }
}

impl From<Step> for Action {
    fn from(step: Step) -> Self {
        Self::Study(step)
    }
}

/// What has been asked for in this frame.
#[derive(Default)]
pub(super) struct Actions(pub(super) Vec<Action>);

impl Actions {
    pub(super) fn push(&mut self, action: impl Into<Action>) {
        self.0.push(action.into());
    }

    pub(super) fn on_click(&mut self, response: Response, action: impl Into<Action>) -> Response {
        if response.clicked() {
            self.push(action);
        }
        response
    }

    pub(super) fn button(
        &mut self,
        ui: &mut Ui,
        label: &str,
        action: impl Into<Action>,
    ) -> Response {
        self.button_if(true, ui, label, action)
    }

    pub(super) fn button_if(
        &mut self,
        is_enabled: bool,
        ui: &mut Ui,
        label: &str,
        action: impl Into<Action>,
    ) -> Response {
        self.on_click(ui.add_enabled(is_enabled, Button::new(label)), action)
    }

    /// The only way on, which Enter takes too.
    pub(super) fn next_button(&mut self, ui: &mut Ui, label: &str, action: impl Into<Action>) {
        let is_unfocused = ui.memory(|memory| memory.focused().is_none());
        if widgets::primary(ui, label).clicked()
            || is_unfocused && widgets::shortcut(ui.ctx(), Modifiers::NONE, Key::Enter)
        {
            self.push(action);
        }
    }

    /// The button to press next.
    pub(super) fn primary_button(&mut self, ui: &mut Ui, label: &str, action: impl Into<Action>) {
        self.on_click(widgets::primary(ui, label), action);
    }
}
