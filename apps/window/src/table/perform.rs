//! What each action does.

use egui::Context;
use parlour_game_runner::{Command, sequel};

use super::TableScreen;
use super::action::Action;
use super::panel::PanelInput;
use super::shown::Shown;
use crate::intent::Intent;
use crate::settings::Settings;

impl TableScreen {
    fn play(&mut self, moves: Vec<String>) {
        if !moves.is_empty() {
            self.run(Command::Play(moves));
        }
    }

    pub(super) fn perform(
        &mut self,
        action: Action,
        shown: &mut Shown,
        ctx: &Context,
        settings: &Settings,
        intents: &mut Vec<Intent>,
    ) {
        let runner = &self.session.runner;
        let game = runner.game();
        match action {
            Action::Run(command) => self.run(command),
            Action::Input(PanelInput::Click(entity)) => self.play(shown.view.click(entity)),
            Action::Drop(entity, target) => self.play(shown.view.drop_on(entity, target)),
            Action::Input(PanelInput::SetNumber(entity, value)) => {
                shown.view.set_number(entity, value)
            }
            Action::Hint => self.run(Command::Hint(settings.coaching.hint_time())),
            Action::ToggleFigures => {
                self.run(Command::Figures(!runner.wants_figures() && shown.view.has_figures()));
            }
            Action::Review => {
                self.run(Command::Review(settings.coaching.review_time()));
                self.history.open_review();
                self.result_due = None;
            }
            Action::Analyse => {
                let mut analysis = sequel::analysis(game.duplicate(), Some(runner.details()));
                analysis.command(Command::Browse(runner.shown_ply())).ok();
                intents.push(Intent::play(analysis));
                self.run(Command::NoteHelp);
            }
            Action::Branch => intents.push(Intent::play(sequel::branch(runner))),
            Action::SeatPlayers => {
                intents.push(Intent::SetUpFrom(game.duplicate_at(runner.shown_ply())))
            }
            Action::Rematch(level) => {
                intents.extend(level.map(|level| Intent::MoveUp(game.entry().about().id, level)));
                intents.push(Intent::play_or_warn(sequel::rematch(runner, level)));
            }
            Action::AskToResign => self.is_asked_to_resign = true,
            Action::DismissResult => self.result_due = None,
            Action::CopyMoves => {
                ctx.copy_text(game.move_list(runner.viewer()));
                intents.push(Intent::Tell("The moves are copied.".into()));
            }
            Action::SaveCopy => intents.push(Intent::AskWhereToSave),
            Action::ToggleInspector => self.history.toggle_inspector(),
            Action::FocusTyping => self.history.typing.focus(ctx),
            Action::FocusBoard => self.board.ask_for_focus(),
            Action::Rules => intents.push(Intent::Rules(game.entry().clone())),
            Action::Settings => intents.push(Intent::Settings),
            Action::Leave => intents.push(Intent::Home),
        }
    }
}
