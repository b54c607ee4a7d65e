//! What the launcher does only in a page: it keeps the address true, and takes files by upload and
//! download, as it has no paths.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use egui::Context;
use parlour_game_runner::copy::FileForm;
use parlour_game_runner::{Link, is_begun};

use super::{App, Screen};
use crate::app::intent::Intent;
use crate::disk::opening::Source;
use crate::disk::transfer::Origin;

/// What follows a game's id in the address of its puzzles.
pub(super) const PUZZLES: &str = "/puzzles";

/// The web page that holds the launcher.
pub trait Page {
    /// Its address, without a fragment.
    fn site(&self) -> String;
    /// Shows `address`, as a new step for Back or else in place of the present one.
    fn show_address(&self, address: &Address, is_step: bool);
    /// Says whether a dialog is open. While one is, Back goes to [`App::close_dialog`] and stays on the screen.
    fn note_dialog(&self, is_open: bool);
    /// Lets the player choose a file, which then goes to [`App::take_upload`].
    fn ask_for(&self, upload: Upload);
    /// Hands the player a file.
    fn download(&self, name: &str, text: &str);
    /// Puts `text` on the clipboard, and then gives [`App::finish_copy`] the `news` if the browser allowed it.
    fn copy(&self, text: &str, news: &str);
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
    /// A backup, or the settings alone.
    Settings,
}

pub(super) struct Browser {
    pub(super) page: Box<dyn Page>,
    /// The screen, revision and file that the address was made for, unless the player has changed it since.
    shown_for: Option<(u64, u64, Option<PathBuf>)>,
    has_dialog: bool,
}

impl App {
    /// Makes it the launcher of `page`.
    pub fn in_page(self, page: impl Page + 'static) -> Self {
        Self {
            browser: Some(Browser { page: Box::new(page), shown_for: None, has_dialog: false }),
            ..self
        }
    }

    /// Goes to where the player has sent the page, by a link, a reload, Back or Forward.
    pub fn visit(&mut self, Address { fragment, file }: Address) {
        self.browser.iter_mut().for_each(|browser| browser.shown_for = None);
        let fragment = Link::without_punctuation(&fragment).into();
        self.intents.push(file.map_or(Intent::Follow(fragment), Intent::open_file));
    }

    /// Closes the dialog, as Back does.
    pub fn close_dialog(&mut self) {
        self.dialog = None;
        // The step that Back has led to may be out of date.
        self.browser.iter_mut().for_each(|browser| browser.shown_for = None);
    }

    pub(super) fn note_dialog(&mut self) {
        let has_dialog = self.dialog.is_some();
        if let Some(browser) = self.browser.as_mut().filter(|it| it.has_dialog != has_dialog) {
            browser.has_dialog = has_dialog;
            browser.page.note_dialog(has_dialog);
        }
    }

    /// Takes in a file that was chosen or dropped.
    pub fn take_upload(&mut self, ctx: &Context, upload: Upload, name: String, bytes: Vec<u8>) {
        match upload {
            Upload::Game => self.disk.open(ctx, Source::Uploaded(name, bytes), None),
            Upload::Settings => self.disk.unpack(ctx, Origin::Uploaded(name, bytes)),
        }
    }

    /// Tells the `news` that something is copied, or without any that it is not.
    pub fn finish_copy(&mut self, ctx: &Context, news: Option<&str>) {
        match news {
            Some(news) => self.tell(ctx, news),
            None => {
                self.report(Err(anyhow!("nothing is copied, since the browser did not allow it.")))
            }
        }
    }

    pub(super) fn copy(&mut self, text: String, news: &str, ctx: &Context) {
        match self.page() {
            Some(page) => page.copy(&text, news),
            None => {
                ctx.copy_text(text);
                self.tell(ctx, news);
            }
        }
    }

    pub(super) fn page(&self) -> Option<&dyn Page> {
        self.browser.as_ref().map(|browser| &*browser.page)
    }

    pub(super) fn download_game(&mut self, name: &str, form: FileForm) -> Result<()> {
        let (Screen::Table(table), Some(browser)) = (&mut self.screen, &self.browser) else {
            return Ok(());
        };
        let runner = table.runner();
        browser.page.download(name, &form.text(runner.game(), runner.details())?);
        if form == FileForm::Saved {
            table.begin_copy();
            table.finish_copy();
        }
        Ok(())
    }

    pub(super) fn copy_link(&mut self, link: &Link, ctx: &Context) -> Result<()> {
        let site = self.page().map(Page::site).unwrap_or_default();
        self.copy(format!("{site}#{}", link.fragment()?), "The link is copied.", ctx);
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

/// A game under way has only its name there, once its moves are in a file.
fn fragment(screen: &Screen) -> String {
    let link = match screen {
        Screen::Home => return String::new(),
        Screen::Setup(setup) => setup.link(),
        Screen::Table(table) => {
            let runner = table.runner();
            let id = runner.game().entry().about().id;
            let is_unfiled = table.file().is_none() && is_begun(runner.game(), runner.details());
            match () {
                () if runner.is_puzzling() => return format!("{id}{PUZZLES}"),
                () if runner.guide().is_some() => return id.into(),
                () if runner.is_analysis() || runner.is_over() || is_unfiled => Link::to(runner),
                () => return id.into(),
            }
        }
    };
    link.fragment().unwrap_or(link.game)
}
