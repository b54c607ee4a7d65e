//! Leaving a screen or closing the window, without losing a move. Every way out passes here.

use egui::{Context, Id, Ui, ViewportCommand};
use parlour_game_core::text::capitalized;
use parlour_game_runner::Command;

use parlour_game_runner::copy::FileForm;

use super::{App, Screen};
use crate::app::intent::Intent;
use crate::app::notice;
use crate::dialogs::unsaved::{self, Choice};
use crate::disk::bookmark::Bookmark;
use crate::disk::opening::Opened;
use crate::setup::SetupScreen;
use crate::table::TableScreen;

/// Where the player is going.
pub(super) enum Exit {
    Home,
    Setup(Box<SetupScreen>),
    Table(Box<Opened>),
    /// To the table that an analysis came from.
    Back,
    Quit,
}

impl App {
    pub(super) fn leave(&mut self, exit: Exit, ctx: &Context) {
        self.disk.stop_opening();
        self.dialog = None;
        self.exit = Some(exit);
        self.exit_if_safe(ctx);
    }

    /// Turns a request to close the window into an exit like any other.
    pub(super) fn intercept_close(&mut self, ctx: &Context) {
        let is_asked = ctx.input(|input| input.viewport().close_requested()) && !self.may_close;
        if is_asked && self.has_unsaved_work() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.leave(Exit::Quit, ctx);
        } else if is_asked {
            // Nothing more may begin, as this is the last frame.
            self.leave(Exit::Quit, ctx);
        }
    }

    /// Whether closing at once would lose anything.
    pub fn has_unsaved_work(&self) -> bool {
        self.is_writing() || self.unsaved_because().is_some()
    }

    fn is_writing(&self) -> bool {
        self.is_saving_game()
            || self.disk.is_writing()
            || self.settings_file.is_writing()
            || self.bookmark.as_ref().is_some_and(Bookmark::is_writing)
    }

    fn is_saving_game(&self) -> bool {
        self.table().is_some_and(|table| table.runner().is_saving())
    }

    fn unsaved_because(&self) -> Option<&str> {
        self.table()?.unsaved_because()
    }

    fn must_wait(&self) -> bool {
        match self.exit {
            Some(Exit::Quit) => self.is_writing(),
            _ => self.table().is_some() && (self.is_saving_game() || self.disk.is_writing()),
        }
    }

    pub(super) fn exit_if_safe(&mut self, ctx: &Context) {
        if !self.must_wait() && self.unsaved_because().is_none() {
            self.exit_now(ctx);
        }
    }

    /// Dropping the old screen stops all of its background work. One that is kept waits as it is.
    fn exit_now(&mut self, ctx: &Context) {
        let Some(exit) = self.exit.take() else { return };
        self.notice = None;
        self.screens += 1;
        let left = match std::mem::replace(&mut self.screen, Screen::Home) {
            Screen::Table(table) => Some(table),
            _ => None,
        };
        self.screen = match exit {
            Exit::Back => left.and_then(|table| table.origin).map_or(Screen::Home, Screen::Table),
            Exit::Home => {
                self.disk.refresh_listing(ctx);
                Screen::Home
            }
            Exit::Setup(setup) => Screen::Setup(setup),
            Exit::Table(opened) => {
                let Opened { runner, file, notes, warnings, is_for_review, leads_back } = *opened;
                if !notes.is_empty() {
                    self.tell(ctx, &capitalized(notes.join("; ")));
                }
                if !warnings.is_empty() {
                    self.intents.push(Intent::Warn(anyhow::Error::msg(warnings.join("; "))));
                }
                let id = Id::unique(("table", self.screens));
                let library = self.disk.library.clone();
                let mut table = TableScreen::new(id, runner, library, file);
                table.origin = left.filter(|_| leads_back);
                if self.page().is_some() {
                    table.offer_links();
                }
                if is_for_review {
                    table.open_review(&self.settings);
                }
                Screen::Table(Box::new(table))
            }
            Exit::Quit => {
                self.may_close = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
                Screen::Home
            }
        };
        ctx.request_repaint();
    }

    /// Says that the disk is still at work, or asks what to do about moves that it refused.
    pub(super) fn show_what_delays_exit(&mut self, ui: &Ui) {
        let Some(exit) = self.exit.as_ref().filter(|_| self.dialog.is_none()) else { return };
        let verb = if matches!(exit, Exit::Quit) { "Quit" } else { "Leave" };
        if self.must_wait() {
            return notice::show_waiting(ui, "Saving…");
        }
        let Some(choice) = self.unsaved_because().and_then(|cause| unsaved::ask(ui, cause, verb))
        else {
            return;
        };
        match (choice, &mut self.screen) {
            (Choice::SaveElsewhere, _) => {
                self.intents.push(Intent::AskWhereToSave(FileForm::Saved))
            }
            (Choice::TryAgain, Screen::Table(table)) => table.run(Command::Save),
            (Choice::GiveUp, _) => self.exit_now(ui.ctx()),
            (Choice::TryAgain | Choice::Stay, _) => self.exit = None,
        }
        ui.ctx().request_repaint();
    }
}
