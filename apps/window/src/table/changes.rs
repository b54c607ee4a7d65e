//! What the table does when the game changes: its big moments, its sounds and its result.

use egui::Context;
use parlour_game_core::Actor;
use parlour_game_runner::Change;
use parlour_game_view::Sound;

use super::TableScreen;
use super::result::{self, ResultCard};
use super::stage::Stage;
use crate::app::intent::Intent;
use crate::board::Board;
use crate::settings::Settings;

/// The result waits for a turn's pause after the last move, but no longer than this.
const MAX_RESULT_DELAY: f64 = 1.0;

impl TableScreen {
    /// Sets going all that the runner asks for, and takes in what has changed.
    pub(super) fn start_effects(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        intents: &mut Vec<Intent>,
    ) {
        for change in self.session.start_effects(ctx, &settings.engines, intents) {
            self.history.typing.clear_problem();
            let runner = self.runner();
            match change {
                Change::Moved(_) => self.stage_latest_move(ctx, settings, intents),
                Change::TakenBack => self.clear_table(),
                Change::Declined(player) => {
                    let name = &runner.names()[player];
                    intents.push(Intent::Tell(format!("{name} declines, and plays on.")));
                }
                Change::GameOver
                    if runner.is_analysis()
                        || runner.is_exercise()
                        || runner.browsing().is_some() => {}
                Change::GameOver => {
                    let delay = settings.pace.pause().as_secs_f64().min(MAX_RESULT_DELAY);
                    self.result_due = Some(ctx.input(|input| input.time) + delay);
                }
                Change::Puzzle => {
                    self.keep_puzzle(intents);
                    (self.board, self.shown, self.panel_height) = (Board::new(), None, None)
                }
                Change::FollowUp => intents.push(Intent::Sound(Sound::Piece)),
                Change::Answered { is_right, is_first } => {
                    self.keep_puzzle(intents);
                    let (game, ply) = (runner.game(), runner.quiz().map_or(0, |quiz| quiz.ply));
                    let id = game.entry().about().id;
                    if is_first && runner.is_puzzling() {
                        intents.push(Intent::CountPuzzle(id, is_right));
                    }
                    if is_first && is_right {
                        intents.push(Intent::MendMistake(id, game.moves_in(0..ply)));
                    }
                    intents.push(Intent::Sound(if is_right { Sound::Win } else { Sound::Loss }));
                }
            }
        }
    }

    pub(super) fn keep_puzzle(&self, intents: &mut Vec<Intent>) {
        let id = self.runner().game().entry().about().id;
        intents
            .extend(self.runner().puzzle().map(|puzzle| Intent::KeepPuzzle(id, Box::new(puzzle))));
    }

    fn stage_latest_move(&mut self, ctx: &Context, settings: &Settings, intents: &mut Vec<Intent>) {
        self.clear_table();
        let runner = self.runner();
        if runner.browsing().is_some() || runner.is_skipping() && !runner.is_over() {
            return;
        }
        let cues = runner.game().presentation().cues(runner.viewpoint()).unwrap_or_else(|crash| {
            intents.push(Intent::Warn(crash.into()));
            Vec::new()
        });
        let is_luck =
            runner.game().mover_at(runner.game().ply().saturating_sub(1)) == Actor::Chance;
        let plain = if is_luck { Sound::Dice } else { Sound::Piece };
        if settings.pace.pause().is_zero() || runner.is_analysis() {
            return intents
                .push(Intent::Sound(cues.iter().rev().find_map(|cue| cue.sound).unwrap_or(plain)));
        }
        let has_reader = runner.people().next().is_some();
        self.stage = Stage::of(cues, settings, has_reader);
        if self.stage.cue().is_none_or(|cue| cue.sound.is_none()) {
            intents.push(Intent::Sound(plain));
        }
        self.stage.advance(ctx, settings, intents);
    }

    pub(super) fn show_result_if_due(&mut self, ctx: &Context, intents: &mut Vec<Intent>) {
        match self.result_due.map(|due| due - ctx.input(|input| input.time)) {
            _ if self.stage.cue().is_some() => {}
            Some(..=0.0) => {
                intents.push(Intent::Sound(result::sound(self.runner())));
                self.show_result();
            }
            Some(wait) => ctx.request_repaint_after_secs(wait as f32),
            None => {}
        }
    }

    pub(super) fn show_result(&mut self) {
        self.clear_table();
        self.result = Some(ResultCard::of(self.runner()));
    }
}
