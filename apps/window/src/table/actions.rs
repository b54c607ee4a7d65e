//! Everything that the player can ask for at the table, and what it does.

use egui::Context;
use parlour_game_core::{Actor, PlayerId};
use parlour_game_erased::EntityId;

use super::history::Tab;
use super::{Sitting, Surroundings, TableScreen, coach};
use crate::app::Request;

#[derive(Clone, Debug)]
pub(super) enum Action {
    Click(EntityId),
    SetNumber(EntityId, i32),
    /// Plays these moves of the acting player.
    Play(String),
    /// Shows the position after this many moves, or the latest if there are fewer.
    Browse(usize),
    StepBack,
    StepForward,
    Undo,
    Redo,
    Skip,
    Hint,
    /// Shows or hides the computer's figures.
    Figures,
    Review,
    Analyse,
    /// Plays on from the position shown, as a separate game.
    Branch,
    SeatPlayers,
    /// Plays again, against this level if one is given.
    Rematch(Option<usize>),
    AskToResign,
    Resign,
    /// Seats this AI in place of the one that failed.
    ReplaceComputer(String),
    RetryComputer,
    HandOver(PlayerId),
    DismissResult,
    CopyMoves,
    SaveAs,
    SaveAgain,
    Inspect,
    FocusTyping,
    FocusBoard,
    Rules,
    Settings,
    Leave,
}

impl TableScreen {
    pub(super) fn can_branch(&self) -> bool {
        !self.sitting.is_analysis && self.sitting.people().next().is_some()
    }

    pub(super) fn perform(&mut self, action: Action, ctx: &Context, around: &mut Surroundings<'_>) {
        let (ply, id) = (self.ply(), self.entry().about().id);
        let game = self.sitting.play();
        let is_stop = |&ply: &usize| game.actor_at(ply) != Actor::Chance;
        let mut ask = |request| around.requests.push(request);
        match action {
            Action::Click(token) => match self.table.click(token).join("; ") {
                moves if moves.is_empty() => {}
                moves => self.play(&moves),
            },
            Action::SetNumber(token, value) => self.table.set_number(token, value),
            Action::Play(moves) => self.play(&moves),
            Action::Browse(ply) => self.browse(ply),
            Action::StepBack => self.browse((0..ply).rfind(is_stop).unwrap_or(0)),
            Action::StepForward => {
                self.browse((ply + 1..game.ply()).find(is_stop).unwrap_or(usize::MAX))
            }
            Action::Undo => self.change(Sitting::undo),
            Action::Redo => self.change(Sitting::redo),
            Action::Resign => self.change(Sitting::resign),
            Action::ReplaceComputer(ai) => self.sitting.replace_failed_computer(ai),
            Action::RetryComputer => self.sitting.retry(),
            Action::Skip => self.sitting.skip(),
            Action::Hint if self.can_hint() && self.hint.is_none() => {
                self.hint =
                    Some(coach::hint(ctx, game.duplicate(), around.settings.coaching.hint_time()));
                self.sitting.note_hint();
            }
            Action::Hint => {}
            Action::Figures => {
                (self.wants_figures, self.figures) =
                    (!self.wants_figures && self.table.has_figures(), None);
            }
            Action::Review => {
                self.review = Some(coach::review(
                    ctx,
                    game.duplicate(),
                    around.settings.coaching.review_time(),
                ));
                (self.tab, self.result_due) = (Tab::Review, None);
            }
            Action::Analyse => {
                let mut analysis =
                    Sitting::analysis(game.duplicate(), Some(self.sitting.details()));
                analysis.opens_at = self.browsing;
                ask(Request::Sit(Box::new(analysis)));
                if game.outcome().is_none() {
                    self.sitting.note_hint();
                }
            }
            Action::Branch => ask(Request::Sit(Box::new(self.sitting.branch(ply)))),
            Action::SeatPlayers => ask(Request::SetUpFrom(self.sitting.game_at(ply))),
            Action::Rematch(level) => {
                level.into_iter().for_each(|level| ask(Request::MoveUp(id, level)));
                ask(Request::Sit(Box::new(self.sitting.rematch(level))));
            }
            Action::AskToResign => self.is_asked_to_resign = true,
            Action::HandOver(player) => self.holder = Some(player),
            Action::DismissResult => self.result_due = None,
            Action::CopyMoves => {
                ctx.copy_text(game.move_list(self.viewer()));
                ask(Request::Tell("The moves are copied.".into()));
            }
            Action::SaveAs => ask(Request::SaveAs(id, Box::new(self.sitting.saved()))),
            Action::SaveAgain => self.sitting.save_again(),
            Action::FocusTyping => ctx.memory_mut(|memory| memory.request_focus(self.typing_id())),
            Action::Inspect => {
                self.is_inspected = !self.is_inspected;
                self.tab = if self.is_inspected { Tab::Inspector } else { Tab::Log };
            }
            Action::FocusBoard => self.board.ask_for_focus(),
            Action::Rules => ask(Request::Rules(self.entry().clone())),
            Action::Settings => ask(Request::Settings),
            Action::Leave => ask(Request::Home),
        }
    }

    fn browse(&mut self, ply: usize) {
        self.browsing = Some(ply).filter(|&ply| ply < self.sitting.play().ply());
        (self.result_due, self.typing.problem) = (None, None);
    }

    fn change(&mut self, change: fn(&mut Sitting)) {
        change(&mut self.sitting);
        self.browsing = None;
    }

    fn play(&mut self, moves: &str) {
        let played = match self.acting() {
            Some(_) => {
                self.sitting.play_turn(self.ply(), moves).map_err(|refusal| refusal.to_string())
            }
            None if self.browsing.is_some() => Err("an earlier position is shown".into()),
            None if self.sitting.play().outcome().is_some() => Err("the game is over".into()),
            None => Err("it is not your turn".into()),
        };
        match played {
            Ok(()) => (self.typing, self.browsing) = Default::default(),
            Err(problem) => self.typing.problem = Some(problem),
        }
    }
}
