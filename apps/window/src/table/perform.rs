//! What each action does.

use egui::Context;
use parlour_game_core::text::capitalized;
use parlour_game_erased::EntityId;
use parlour_game_runner::{Command, Link, sequel};

use super::TableScreen;
use super::action::Action;
use super::panel::PanelInput;
use super::shown::{Aim, Shown};
use super::stage::Stage;
use crate::app::intent::Intent;
use crate::disk::opening::Opened;
use crate::settings::Settings;

impl TableScreen {
    /// Plays what a click or a drop has asked for, or says why not.
    fn play(&mut self, moves: Vec<String>, shown: &mut Shown, intents: &mut Vec<Intent>) {
        let mut refusal = shown.view.take_refusal();
        if !moves.is_empty() {
            refusal = self.session.runner.command(Command::Play(moves)).err();
            if self.runner().is_exercise() {
                shown.view.drop_draft();
            }
        }
        intents.extend(refusal.map(|refusal| Intent::Tell(format!("{}.", capitalized(refusal)))));
    }

    /// A first tap only shows the move, and a second on the same thing plays it.
    fn aim(&mut self, entity: EntityId, shown: &mut Shown, intents: &mut Vec<Intent>) {
        if shown.aimed_at() == Some(entity)
            && let Some(aim) = shown.aim.take()
        {
            return self.play(aim.moves, shown, intents);
        }
        let moves = shown.view.click(entity);
        match moves.is_empty() {
            true => self.play(moves, shown, intents),
            false => shown.aim = Some(Aim { entity, moves, revision: shown.view.revision() }),
        }
    }

    fn escape(&mut self, shown: &mut Shown) {
        if self.stage.cue().is_some() {
            self.stage = Stage::default();
        } else if self.is_review_open && self.runner().quiz().is_none() {
            self.is_review_open = false;
        } else if self.result.take().is_none() {
            shown.view.drop_draft();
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
            Action::Input(PanelInput::Click(entity)) => {
                self.play(shown.view.click(entity), shown, intents)
            }
            Action::Aim(entity) => self.aim(entity, shown, intents),
            Action::Drop(entity, target) => {
                self.play(shown.view.drop_on(entity, target), shown, intents)
            }
            Action::Input(PanelInput::SetNumber(entity, value)) => {
                shown.view.set_number(entity, value)
            }
            Action::Study(_) => {}
            Action::Hint => self.run(Command::Hint(settings.coaching.hint_time())),
            Action::ToggleFigures => {
                let are_wanted = !runner.wants_figures() && shown.view.has_figures();
                self.run(Command::Figures(are_wanted.then(|| settings.coaching.hint_time())));
            }
            Action::Review => self.open_review(settings),
            Action::CloseReview => self.is_review_open = false,
            Action::Quiz(ply) => self.run(Command::Quiz(ply, settings.coaching.review_time())),
            Action::SetUp => intents.push(Intent::SetUp(game.entry().clone())),
            Action::EndMoment => self.stage = Stage::default(),
            Action::Escape => self.escape(shown),
            Action::ShowResult => self.show_result(),
            Action::Analyse => {
                let mut analysis = sequel::analysis(game.duplicate(), Some(runner.details()));
                analysis.command(Command::Browse(runner.shown_ply())).ok();
                let opened = Opened { leads_back: true, ..analysis.into() };
                self.run(Command::NoteHelp);
                self.keep_puzzle(intents);
                intents.push(Intent::Play(Box::new(opened)));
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
            Action::DismissResult => self.result = None,
            Action::CopyMoves => {
                intents.push(Intent::Copy(game.move_list(runner.viewer()), "The moves are copied."))
            }
            Action::CopyPosition => {
                let text = game.position_text(runner.shown_ply()).unwrap_or_default();
                intents.push(Intent::Copy(text, "The position is copied."));
            }
            Action::CopyLinkToPosition => intents
                .push(Intent::CopyLink(Link::to_position(&*game.duplicate_at(runner.shown_ply())))),
            Action::CopyLinkToGame => intents.push(Intent::CopyLink(Link::to(runner))),
            Action::SaveCopy(form) => intents.push(Intent::AskWhereToSave(form)),
            Action::Mirror => intents.push(Intent::Mirror(game.entry().about().id)),
            Action::ToggleInspector => self.history.toggle_inspector(),
            Action::FocusTyping => self.history.typing.focus(ctx),
            Action::FocusBoard => self.board.ask_for_focus(),
            Action::Rules => intents.push(Intent::Rules(game.entry().clone())),
            Action::Settings => intents.push(Intent::Settings),
            Action::Leave if self.origin.is_some() => intents.push(Intent::Back),
            Action::Leave => intents.push(Intent::Home),
        }
    }
}
