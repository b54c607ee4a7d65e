//! What the launcher does only in a page: it keeps the address true, and takes files by upload and
//! download, as it has no paths.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use egui::Context;
use parlour_game_core::saved::SavedGame;
use parlour_game_runner::Link;
use parlour_game_store::{files, saves};

use super::{App, Screen};
use crate::intent::Intent;
use crate::opening::Source;
use crate::settings::Settings;

/// The web page that holds the launcher.
pub trait Page {
    /// Its address, without a fragment.
    fn site(&self) -> String;
    /// Shows `address`, as a new step for Back or else in place of the present one.
    fn show_address(&self, address: &Address, is_step: bool);
    /// Lets the player choose a file, which then goes to [`App::take_upload`].
    fn ask_for(&self, upload: Upload);
    /// Hands the player a file.
    fn download(&self, name: &str, text: &str);
}

/// Where the launcher is, as the browser's history keeps it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// What follows the `#`. It is empty on the first screen.
    pub fragment: String,
    /// The saved game at the table. Only this browser has it, so it is no part of the link.
    pub file: Option<PathBuf>,
}

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upload {
    /// A saved game, or a list of moves.
    Game,
    /// The settings.
    Settings,
}

pub(super) struct Browser {
    pub(super) page: Box<dyn Page>,
    /// The screen, revision and file that the address was made for, unless the player has changed it since.
    shown_for: Option<(u64, u64, Option<PathBuf>)>,
}

impl App {
    /// Makes it the launcher of `page`.
    pub fn in_page(self, page: impl Page + 'static) -> Self {
        Self { browser: Some(Browser { page: Box::new(page), shown_for: None }), ..self }
    }

    /// Goes to where the player has sent the page, by a link, a reload, Back or Forward.
    pub fn visit(&mut self, Address { fragment, file }: Address) {
        self.browser.iter_mut().for_each(|browser| browser.shown_for = None);
        self.intents.push(file.map_or(Intent::Follow(fragment), Intent::open_file));
    }

    /// Takes in a file that was chosen or dropped.
    pub fn take_upload(&mut self, ctx: &Context, upload: Upload, name: String, bytes: Vec<u8>) {
        match upload {
            Upload::Game => self.disk.open(ctx, Source::Uploaded(name, bytes), None),
            Upload::Settings => {
                let taken =
                    self.take_settings(&bytes).with_context(|| format!("cannot use {name}"));
                let taken = taken.map(|()| self.tell(ctx, "The settings are taken over."));
                self.report(taken);
            }
        }
    }

    fn take_settings(&mut self, bytes: &[u8]) -> Result<()> {
        let text = files::read_stream(bytes)?;
        ensure!(SavedGame::from_json(&text).is_err(), "it is a saved game, and holds no settings");
        // A page can start no engines.
        let mut uploaded = Settings::from_json(&text)?;
        uploaded.engines = Default::default();
        self.settings.take_changes(&self.settings.clone(), &uploaded);
        Ok(())
    }

    pub(super) fn page(&self) -> Option<&dyn Page> {
        self.browser.as_ref().map(|browser| &*browser.page)
    }

    pub(super) fn download_game(&mut self, name: &str) {
        if let (Screen::Table(table), Some(browser)) = (&mut self.screen, &self.browser) {
            browser.page.download(name, &saves::to_json_now(&table.begin_copy()));
            table.finish_copy();
        }
    }

    pub(super) fn copy_link(&mut self, link: &Link, ctx: &Context) -> Result<()> {
        let site = self.page().map(Page::site).unwrap_or_default();
        ctx.copy_text(format!("{site}#{}", link.fragment()?));
        self.tell(ctx, "The link is copied.");
        Ok(())
    }

    /// Brings the address up to date, unless the launcher is on its way somewhere.
    pub(super) fn show_address(&mut self) {
        let is_moving = self.exit.is_some() || self.disk.is_opening() || !self.intents.is_empty();
        let Some(browser) = self.browser.as_mut().filter(|_| !is_moving) else { return };
        let table = if let Screen::Table(table) = &self.screen { Some(table) } else { None };
        let file = table.and_then(|table| table.file()).map(Path::to_owned);
        let now = (self.screens, table.map_or(0, |table| table.runner().revision()), file.clone());
        let before = browser.shown_for.replace(now);
        if before != browser.shown_for {
            let is_step = before.is_some_and(|(screen, ..)| screen != self.screens);
            browser.page.show_address(&Address { fragment: fragment(&self.screen), file }, is_step);
        }
    }
}

/// A game under way has only its name there. Its moves are in its file.
fn fragment(screen: &Screen) -> String {
    let runner = match screen {
        Screen::Home => return String::new(),
        Screen::Setup(setup) => return setup.entry().about().id.into(),
        Screen::Table(table) => table.runner(),
    };
    let is_linked = runner.is_analysis() || runner.is_over() && !runner.is_exercise();
    let link = is_linked.then(|| Link::to(runner).fragment().ok()).flatten();
    link.unwrap_or_else(|| runner.game().entry().about().id.into())
}
