//! The runner's host in the window: it gives it the time, thinkers and the disk.

use std::path::Path;
use std::time::Duration;

use egui::Context;
use parlour_game_arena::Engines;
use parlour_game_core::saved::SavedGame;
use parlour_game_runner::{Change, Effect, Runner};
use parlour_game_store::{Claim, Library};

use super::lanes::Lanes;
use crate::app::intent::Intent;
use crate::disk::job::Job;

/// A save that has succeeded.
struct Saved {
    file: Option<Claim>,
    /// Whether it went to a new file, because another window had changed the old one.
    has_moved: bool,
}

pub(super) struct Session {
    pub(super) runner: Runner,
    lanes: Lanes,
    library: Library,
    /// Where the game is saved, once it has been.
    file: Option<Claim>,
    saving: Option<Job<Saved>>,
}

impl Session {
    pub(super) fn new(runner: Runner, library: Library, file: Option<Claim>) -> Self {
        let lanes = Lanes::new(runner.game().entry().clone());
        Self { runner, lanes, library, file, saving: None }
    }

    /// Gives the runner the replies, and the result of a save, that have arrived.
    pub(super) fn take_results(&mut self, intents: &mut Vec<Intent>) {
        self.lanes.replies().for_each(|reply| self.runner.receive(reply));
        let Some(result) = Job::finish(&mut self.saving) else { return };
        let result = result.map(|Saved { file, has_moved }| {
            self.file = file;
            let news =
                "Another window has changed this game, so here it goes on as a separate one.";
            intents.extend(has_moved.then(|| Intent::Tell(news.into())));
        });
        self.runner.finish_save(result.map_err(|error| format!("{error:#}")));
    }

    pub(super) fn tick(&mut self, ctx: &Context, pause: Duration) {
        let now = Duration::from_secs_f64(ctx.input(|input| input.time));
        if let Some(wait) = self.runner.tick(now, pause) {
            ctx.request_repaint_after(wait);
        }
    }

    /// Sets going all that the runner asks for, and returns what has changed.
    pub(super) fn start_effects(
        &mut self,
        ctx: &Context,
        engines: &Engines,
        intents: &mut Vec<Intent>,
    ) -> Vec<Change> {
        let mut changes = Vec::new();
        for effect in self.runner.take_effects() {
            match effect {
                Effect::Think(request) => self.lanes.serve(ctx, request, engines),
                Effect::Cancel(id) => self.lanes.cancel(id),
                Effect::Save(game) => self.save(ctx, game),
                Effect::Count(game) => intents.push(Intent::Count(game)),
                Effect::Keep(review, mistakes) => {
                    intents.push(Intent::KeepReview(review, mistakes))
                }
                Effect::Changed(change) => changes.push(change),
            }
        }
        if changes.contains(&Change::GameOver) {
            self.lanes.dismiss_players();
        }
        changes
    }

    pub(super) fn file(&self) -> Option<&Path> {
        self.file.as_ref().map(Claim::path)
    }

    pub(super) fn is_using_disk(&self) -> bool {
        Job::is_running(&self.saving)
    }

    fn save(&mut self, ctx: &Context, game: SavedGame) {
        let library = self.library.clone();
        let mut file = self.file.clone();
        let game_id = self.runner.game().entry().about().id;
        self.saving = Some(Job::spawn(ctx, move || {
            let has_moved = library.save(&mut file, game_id, &game)?;
            Ok(Saved { file, has_moved })
        }));
    }
}
