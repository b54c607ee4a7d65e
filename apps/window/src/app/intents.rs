//! Carrying out what the screens ask for, and taking in what the disk then answers.

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use egui::Context;
use parlour_game_core::text::count;
use parlour_game_erased::{Crash, Entry};
use parlour_game_runner::copy::{Copied, FileForm};
use parlour_game_runner::{Link, Puzzle, Puzzles, sequel};

use super::page::PUZZLES;
use super::{App, Exit, Screen, Upload};
use crate::app::intent::Intent;
use crate::app::notice::{self, Notice};
use crate::dialogs::engine_editor::EngineEditor;
use crate::dialogs::rules::Rulebook;
use crate::dialogs::{
    Dialog, MovesQuestion, NotationQuestion, PathQuestion, Purpose, RemovedGames,
};
use crate::disk::Finished;
use crate::disk::opening::{Source, better_notation};
use crate::disk::transfer::{self, Origin, Packed, Unpacked};
use crate::platform;
use crate::settings::{Settings, Streak};
use crate::setup::SetupScreen;

impl App {
    pub(super) fn carry_out(&mut self, intent: Intent, ctx: &Context) -> Result<()> {
        match intent {
            Intent::Home => self.leave(Exit::Home, ctx),
            Intent::Back => self.leave(Exit::Back, ctx),
            Intent::SetUp(entry) => {
                let screen = SetupScreen::new(entry, &self.settings);
                self.leave(Exit::Setup(Box::new(screen)), ctx);
            }
            Intent::SetUpFrom(game) => {
                let screen = SetupScreen::from_position(game, &self.settings);
                self.leave(Exit::Setup(Box::new(screen)), ctx);
            }
            Intent::Remember(id, form, name) => {
                self.settings.name = name;
                self.settings.setups.insert(id.into(), form);
            }
            Intent::Guide(entry) => {
                self.disk.open(ctx, Source::Guide(entry, self.settings.name.clone()), None)
            }
            Intent::Puzzles(entry) => self.open_puzzles(&entry, |it| !it.is_over, ctx)?,
            Intent::BackToPuzzle(entry) => self.open_puzzles(&entry, |_| true, ctx)?,
            Intent::KeepPuzzle(id, puzzle) => {
                self.settings.puzzles.entry(id.into()).or_default().keep(*puzzle)
            }
            Intent::KeepReview(review, mistakes) => {
                if !mistakes.is_empty() {
                    self.settings
                        .puzzles
                        .entry(review.game.clone())
                        .or_default()
                        .add_mistakes(mistakes);
                }
                self.disk.keep_review(ctx, review);
            }
            Intent::MendMistake(id, moves) => self
                .settings
                .puzzles
                .get_mut(id)
                .into_iter()
                .for_each(|it| it.mistakes.retain(|it| it.moves != moves)),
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
            Intent::Play(opened) => self.leave(Exit::Table(opened), ctx),
            Intent::Open(source, notation) => {
                if let Some(Dialog::Notation(_, before)) = &mut self.dialog {
                    self.dialog = before.take();
                }
                self.disk.open(ctx, source, notation);
            }
            Intent::Follow(fragment) => self.follow(&fragment, ctx)?,
            Intent::CopyLink(link) => self.copy_link(&link, ctx)?,
            Intent::Copy(text, news) => self.copy(text, news, ctx),
            Intent::ShowRemoved => self.dialog = Some(Dialog::Removed(RemovedGames::default())),
            Intent::Delete(removed) => self.disk.delete(ctx, removed),
            Intent::Remove(path) => self.disk.remove(ctx, path),
            Intent::Restore(kept) => self.disk.restore(ctx, kept),
            Intent::AskForFile => match self.page() {
                Some(page) => page.ask_for(Upload::Game),
                None => self.ask_for_path(Purpose::OpenGame, None),
            },
            Intent::AskForMoves => self.dialog = Some(Dialog::Paste(MovesQuestion::default())),
            Intent::AskWhereToSave(form) => self.ask_where_to_save(form)?,
            Intent::Mirror(id) => {
                let is_mirrored = self.settings.mirrored.entry(id.into()).or_default();
                *is_mirrored = !*is_mirrored;
            }
            Intent::SaveCopy { path, may_replace } => {
                if let Screen::Table(table) = &mut self.screen {
                    self.disk.save_copy(ctx, table.begin_copy(), path, may_replace);
                }
            }
            Intent::Count(game) => self.disk.count(ctx, game),
            Intent::Rules(entry) => self.dialog = Some(Dialog::Rules(Rulebook::of(&entry)?)),
            Intent::Record => self.dialog = Some(Dialog::Record),
            Intent::Settings => {
                self.dialog =
                    Some(Dialog::Settings(self.page().is_none().then(EngineEditor::default)))
            }
            Intent::BackUp if self.page().is_some() => {
                self.disk.pack(ctx, self.settings.to_json()?)
            }
            Intent::BackUp => self.ask_for_path(Purpose::SaveBackup, Some(transfer::FILE_NAME)),
            Intent::SaveBackup { path, may_replace } => {
                self.disk.back_up(ctx, self.settings.to_json()?, path, may_replace)
            }
            Intent::AskForBackup => match self.page() {
                Some(page) => page.ask_for(Upload::Settings),
                None => self.ask_for_path(Purpose::RestoreBackup, None),
            },
            Intent::RestoreBackup(path) => self.disk.unpack(ctx, Origin::File(path)),
            Intent::Tell(news) => self.tell(ctx, &news),
            Intent::Warn(problem) => return Err(problem),
        }
        Ok(())
    }

    fn follow(&mut self, fragment: &str, ctx: &Context) -> Result<()> {
        let puzzled = fragment.strip_suffix(PUZZLES).and_then(|id| self.registry.find(id).ok());
        if let Some(entry) = puzzled.filter(|entry| !entry.has_secrets()) {
            return self.carry_out(Intent::BackToPuzzle(entry.clone()), ctx);
        }
        let intent = match Link::read(fragment)? {
            _ if fragment.is_empty() => Intent::Home,
            Link { text: Some(text), .. } => Intent::Open(Source::Linked(text), None),
            Link { game, .. } => {
                Intent::SetUp(self.registry.find(&game).context("cannot open the link")?.clone())
            }
        };
        self.carry_out(intent, ctx)
    }

    fn ask_where_to_save(&mut self, form: FileForm) -> Result<()> {
        let Some(table) = self.table() else { return Ok(()) };
        let name = format!("{}.{}", table.runner().game().entry().about().id, form.extension());
        if self.page().is_some() {
            return self.download_game(&name, form);
        }
        self.ask_for_path(Purpose::SaveCopy, Some(&name));
        Ok(())
    }

    /// A file with this `name` among the documents is suggested.
    fn ask_for_path(&mut self, purpose: Purpose, name: Option<&str>) {
        let path = name.map(|name| platform::documents().unwrap_or_default().join(name));
        self.dialog = Some(Dialog::Path(PathQuestion::new(purpose, path.unwrap_or_default())));
    }

    /// Begins with the latest puzzle, if that `is_wanted`.
    fn open_puzzles(
        &mut self,
        entry: &Entry,
        is_wanted: fn(&Puzzle) -> bool,
        ctx: &Context,
    ) -> Result<()> {
        let Settings { puzzles, name, coaching, .. } = &self.settings;
        let Streak { latest, mistakes, difficulty, .. } =
            puzzles.get(entry.about().id).cloned().unwrap_or_default();
        let (name, first, time) = (name.clone(), latest.filter(is_wanted), coaching.review_time());
        let open = || sequel::puzzles(entry, Puzzles { name, first, mistakes, difficulty, time });
        let runner = Crash::catch(entry.about().name, "rules", open)??;
        self.leave(Exit::Table(Box::new(runner.into())), ctx);
        Ok(())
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
                self.notice = Some(
                    Notice::news(ctx, "The game is removed.").undone_by(Intent::Restore(kept)),
                );
            }
            Finished::Changed(changed) => {
                self.disk.refresh_listing(ctx);
                changed?;
            }
            Finished::CaughtUp => {}
            Finished::Packed(packed) => {
                let packed = packed?;
                self.page().inspect(|page| page.download(transfer::FILE_NAME, &packed.text));
                check_whole(&packed)?;
            }
            Finished::BackedUp(path, saved) => match saved? {
                None => {
                    self.dialog =
                        Some(Dialog::Path(PathQuestion::to_replace(Purpose::SaveBackup, path)))
                }
                Some(packed) => {
                    self.close_path_dialog();
                    self.tell(ctx, &format!("Saved to {}", path.display()));
                    check_whole(&packed)?;
                }
            },
            Finished::Unpacked(unpacked) => {
                self.disk.refresh_listing(ctx);
                let Unpacked { settings, mut news } = unpacked?;
                news.extend(self.settings.take_over(settings)?);
                self.close_path_dialog();
                self.tell(ctx, &news.join(" "));
            }
            Finished::Copied(path, copied) => self.take_copy(path, copied?, ctx),
        }
        Ok(())
    }

    fn close_path_dialog(&mut self) {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Path(_)));
    }

    fn take_copy(&mut self, path: PathBuf, copied: Copied, ctx: &Context) {
        match copied {
            Copied::WouldReplace => {
                self.dialog = Some(Dialog::Path(PathQuestion::to_replace(Purpose::SaveCopy, path)));
            }
            Copied::Saved { form, earlier } => {
                self.close_path_dialog();
                if let Screen::Table(table) = &mut self.screen
                    && form == FileForm::Saved
                {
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

fn check_whole(backup: &Packed) -> Result<()> {
    let Some(cause) = backup.left_out.first() else { return Ok(()) };
    bail!("the backup lacks {}: {cause}", count(backup.left_out.len(), "file"))
}
