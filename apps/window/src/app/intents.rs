//! Carrying out what the screens ask for, and taking in what the disk then answers.

use anyhow::{Context as _, Result};
use egui::Context;
use parlour_game_erased::RegistryExt;
use parlour_game_runner::{Link, sequel};

use super::{App, Exit, Screen, Upload};
use crate::dialogs::{Dialog, MovesQuestion, NotationQuestion, PathQuestion};
use crate::disk::{Copied, Finished};
use crate::engine_editor::EngineEditor;
use crate::intent::Intent;
use crate::notice::{self, Notice};
use crate::opening::{Source, better_notation};
use crate::rules::Rulebook;
use crate::setup::SetupScreen;
use crate::{platform, settings_file};

impl App {
    pub(super) fn carry_out(&mut self, intent: Intent, ctx: &Context) -> Result<()> {
        match intent {
            Intent::Home => self.leave(Exit::Home, ctx),
            Intent::SetUp(entry) => {
                let screen = SetupScreen::new(entry, &self.settings);
                self.leave(Exit::Setup(Box::new(screen)), ctx);
            }
            Intent::SetUpFrom(game) => {
                let screen = SetupScreen::from_position(game, &self.settings);
                self.leave(Exit::Setup(Box::new(screen)), ctx);
            }
            Intent::Remember(id, mut form) => {
                if let Some(name) = form.own_name() {
                    self.settings.name = std::mem::take(name);
                }
                self.settings.setups.insert(id.into(), form);
            }
            Intent::Guide(entry) => {
                self.disk.open(ctx, Source::Guide(entry, self.settings.name.clone()), None)
            }
            Intent::Puzzles(entry) => {
                let runner = sequel::puzzles(
                    &entry,
                    &self.settings.name,
                    self.settings.coaching.review_time(),
                )?;
                self.leave(Exit::Table(Box::new(runner.into())), ctx);
            }
            Intent::CountPuzzle(id, is_solved) => {
                self.settings.puzzles.entry(id.into()).or_default().count(is_solved)
            }
            Intent::Sound(sound) => {
                if let Some(volume) = self.settings.volume() {
                    (self.speaker)(sound, volume);
                }
            }
            Intent::MoveUp(id, level) => {
                self.settings.setups.get_mut(id).into_iter().for_each(|form| form.set_level(level))
            }
            Intent::Play(runner) => self.leave(Exit::Table(Box::new((*runner).into())), ctx),
            Intent::Open(source, notation) => {
                if let Some(Dialog::Notation(_, before)) = &mut self.dialog {
                    self.dialog = before.take();
                }
                self.disk.open(ctx, source, notation);
            }
            Intent::Follow(fragment) => self.follow(&fragment, ctx)?,
            Intent::CopyLink(link) => self.copy_link(&link, ctx)?,
            Intent::Remove(path) => self.disk.remove(ctx, path),
            Intent::Restore(kept) => self.disk.restore(ctx, kept),
            Intent::AskForFile => match self.page() {
                Some(page) => page.ask_for(Upload::Game),
                None => self.dialog = Some(Dialog::Open(PathQuestion::to_open())),
            },
            Intent::AskForMoves => self.dialog = Some(Dialog::Paste(MovesQuestion::default())),
            Intent::AskWhereToSave => self.ask_where_to_save(),
            Intent::SaveCopy { path, may_replace } => {
                if let Screen::Table(table) = &mut self.screen {
                    self.disk.save_copy(ctx, table.begin_copy(), path, may_replace);
                }
            }
            Intent::RefreshLibrary => self.disk.refresh_listing(ctx),
            Intent::Rules(entry) => self.dialog = Some(Dialog::Rules(Rulebook::of(&entry)?)),
            Intent::Record => self.dialog = Some(Dialog::Record),
            Intent::Settings => {
                self.dialog =
                    Some(Dialog::Settings(self.page().is_none().then(EngineEditor::default)))
            }
            Intent::DownloadSettings => {
                let text = self.settings.to_json()?;
                self.page().inspect(|page| page.download(settings_file::NAME, &text));
            }
            Intent::AskForSettings => {
                self.page().inspect(|page| page.ask_for(Upload::Settings));
            }
            Intent::Tell(news) => self.tell(ctx, &news),
            Intent::Warn(problem) => return Err(problem),
        }
        Ok(())
    }

    fn follow(&mut self, fragment: &str, ctx: &Context) -> Result<()> {
        let intent = match Link::read(fragment)? {
            _ if fragment.is_empty() => Intent::Home,
            Link { text: Some(text), .. } => Intent::Open(Source::Linked(text), None),
            Link { game, .. } => {
                Intent::SetUp(self.registry.find(&game).context("cannot open the link")?.clone())
            }
        };
        self.carry_out(intent, ctx)
    }

    fn ask_where_to_save(&mut self) {
        let Some(table) = self.table() else { return };
        let name = format!("{}.json", table.runner().game().entry().about().id);
        if self.page().is_some() {
            return self.download_game(&name);
        }
        let path = platform::documents().unwrap_or_default().join(name);
        self.dialog = Some(Dialog::SaveCopy(PathQuestion::to_save(path)));
    }

    pub(super) fn take_finished(&mut self, finished: Finished, ctx: &Context) -> Result<()> {
        match finished {
            Finished::Opened(_, Ok(opened)) => self.leave(Exit::Table(opened), ctx),
            Finished::Opened(source, Err(error)) => {
                let Some(better) = better_notation(&error) else { return Err(error) };
                let question =
                    NotationQuestion { source, problem: notice::in_words(&error), better };
                self.dialog = Some(Dialog::Notation(question, Box::new(self.dialog.take())));
            }
            Finished::Removed(kept) => {
                self.disk.refresh_listing(ctx);
                let kept = kept?;
                let news = match self.page() {
                    Some(_) => "The game is removed.".into(),
                    None => format!("Moved to {}", kept.display()),
                };
                self.notice = Some(Notice::news(ctx, &news).undone_by(Intent::Restore(kept)));
            }
            Finished::Restored(restored) => {
                self.disk.refresh_listing(ctx);
                restored?;
            }
            Finished::Copied(copied) => self.take_copy(copied?, ctx),
        }
        Ok(())
    }

    fn take_copy(&mut self, copied: Copied, ctx: &Context) {
        match copied {
            Copied::WouldReplace(path) => {
                let mut question = PathQuestion::to_save(path.clone());
                question.warned_of = Some(path);
                self.dialog = Some(Dialog::SaveCopy(question));
            }
            Copied::Saved { path, earlier } => {
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::SaveCopy(_)));
                if let Screen::Table(table) = &mut self.screen {
                    table.finish_copy();
                }
                let earlier = earlier.map_or(String::new(), |earlier| {
                    format!(". The game that was there is now {}", earlier.display())
                });
                self.tell(ctx, &format!("Saved to {}{earlier}", path.display()));
            }
        }
    }
}
