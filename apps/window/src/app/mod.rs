//! The launcher: which screen shows, and the order of things in a frame.

mod input;
pub(crate) mod intent;
mod intents;
mod leaving;
pub(crate) mod notice;
mod page;
pub(crate) mod synthesis;

use std::path::PathBuf;

use anyhow::Result;
use egui::{Context, RawInput, Rect, Ui, UiBuilder};
use parlour_game_erased::{Entry, Registry};
use parlour_game_view::Sound;

use crate::dialogs::Dialog;
use crate::disk::Disk;
use crate::disk::bookmark::Bookmark;
use crate::disk::opening::Source;
use crate::home::Home;
use crate::pointer::fingers::Fingers;
use crate::pointer::gestures::Gestures;
use crate::settings::Settings;
use crate::settings::file::SettingsFile;
use crate::setup::SetupScreen;
use crate::table::TableScreen;
use crate::widgets::{self, Device, theme};
use intent::Intent;
use leaving::Exit;
use notice::Notice;
use page::Browser;
pub use page::{Address, Page, Upload};

enum Screen {
    Home,
    Setup(Box<SetupScreen>),
    Table(Box<TableScreen>),
}

/// The whole launcher, without its window.
pub struct App {
    registry: Registry,
    disk: Disk,
    /// Only in a page.
    browser: Option<Browser>,
    settings: Settings,
    settings_file: SettingsFile,
    /// Only under `cargo dev`.
    bookmark: Option<Bookmark>,
    home: Home,
    screen: Screen,
    /// Where the player is going, once nothing would be lost.
    exit: Option<Exit>,
    /// Set once a request to close the window may go through.
    may_close: bool,
    dialog: Option<Dialog>,
    notice: Option<Notice>,
    intents: Vec<Intent>,
    /// Counts the screens opened, to keep them apart.
    screens: u64,
    fingers: Fingers,
    gestures: Gestures,
    has_fonts: bool,
    speaker: Box<dyn FnMut(Sound, f32)>,
}

impl App {
    /// A launcher that keeps its games and settings in `home`, and starts by opening `file`.
    pub fn new(registry: Registry, home: PathBuf, file: Option<PathBuf>) -> Self {
        keep_freed_memory();
        let (settings_file, settings, opened) = SettingsFile::open(&home);
        Self {
            home: Home::new(&registry),
            disk: Disk::new(home, registry.clone()),
            registry,
            browser: None,
            settings,
            settings_file,
            bookmark: None,
            screen: Screen::Home,
            exit: None,
            may_close: false,
            dialog: None,
            notice: opened.err().as_ref().map(Notice::problem),
            intents: file.map(Intent::open_file).into_iter().collect(),
            screens: 0,
            fingers: Fingers::default(),
            gestures: Gestures::default(),
            has_fonts: false,
            speaker: Box::new(|_, _| {}),
        }
    }

    /// Gives `speaker` each sound with its volume, from 0 to 1. Without one the launcher is silent.
    pub fn heard_through(self, speaker: impl FnMut(Sound, f32) + 'static) -> Self {
        Self { speaker: Box::new(speaker), ..self }
    }

    /// A launcher for the author of `entry`, which opens its table where that was left.
    pub fn for_author(registry: Registry, home: PathBuf, entry: Entry) -> Self {
        let bookmark = Bookmark::new(&home, &entry);
        let mut app = Self::new(registry, home, None);
        // The set-up screen stays if the bookmark cannot be opened.
        app.intents.push(Intent::SetUp(entry.clone()));
        if bookmark.path().exists() {
            app.intents.push(Intent::Open(Source::Bookmark(bookmark.path().into(), entry), None));
        }
        Self { bookmark: Some(bookmark), ..app }
    }

    /// Takes in what has happened since the last frame. It comes before each frame, and also runs
    /// while the window is hidden.
    pub fn update(&mut self, ctx: &Context) {
        while let Some(finished) = self.disk.poll(ctx) {
            let result = finished.and_then(|finished| self.take_finished(finished, ctx));
            self.report(result);
        }
        let stored = self.settings_file.poll(ctx);
        self.report(stored);
        let marked = self.bookmark.as_mut().map_or(Ok(()), Bookmark::poll);
        self.report(marked);
        self.intercept_close(ctx);
        if let Screen::Table(table) = &mut self.screen {
            // A game that is being left stands still, or its saves might never catch up.
            let is_paused = self.exit.is_some();
            table.update(ctx, &self.settings, is_paused, &mut self.intents);
            if let Some(bookmark) = &mut self.bookmark {
                bookmark.follow(self.screens, table.runner(), ctx);
            }
        }
        self.exit_if_safe(ctx);
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if !std::mem::replace(&mut self.has_fonts, true) {
            theme::install(&ctx);
            self.settings.apply(&ctx);
            self.disk.refresh_listing(&ctx);
            return ctx.request_repaint();
        }
        Device::note(&ctx, self.browser.is_some());
        self.settings.fit_scale(&ctx);
        let size = ui.available_size().max(widgets::LEAST_ROOM);
        let room = Rect::from_min_size(ui.max_rect().min, size);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
        let turn =
            if let Screen::Table(table) = &mut self.screen { Some(table.turn()) } else { None };
        let refused_pointer = self.gestures.screen(&ctx, self.screens, turn);
        self.take_global_input(&ctx);
        self.notice.take_if(|notice| notice.show(ui, &mut self.intents));
        self.show_screen(ui);
        self.dialog = self.dialog.take().and_then(|dialog| {
            let listing = &self.disk.listing;
            dialog.show(ui, &self.registry, listing, &mut self.settings, &mut self.intents)
        });
        self.show_what_delays_exit(ui);
        if let Some(pointer) = refused_pointer {
            ctx.input_mut(|input| input.pointer = pointer);
        }
        self.carry_out_intents(&ctx);
        self.show_address();
        self.note_dialog();
        self.settings_file.keep(&self.settings, &ctx);
        widgets::note_who_takes_escape(&ctx);
    }

    fn carry_out_intents(&mut self, ctx: &Context) {
        for intent in std::mem::take(&mut self.intents) {
            let result = self.carry_out(intent, ctx);
            self.report(result);
            ctx.request_repaint();
        }
    }

    /// Whether another thread is reading or writing a file for it.
    pub fn is_using_disk(&self) -> bool {
        self.disk.is_busy()
            || self.settings_file.is_busy()
            || self.bookmark.as_ref().is_some_and(Bookmark::is_busy)
            || self.table().is_some_and(TableScreen::is_using_disk)
    }

    fn show_screen(&mut self, ui: &mut Ui) {
        let intents = &mut self.intents;
        match &mut self.screen {
            Screen::Home => self.home.show(ui, &self.registry, &self.disk.listing, intents),
            Screen::Setup(setup) => setup.show(ui, &self.settings, &self.disk.listing, intents),
            Screen::Table(table) => {
                let listing = self.disk.current_listing();
                ui.push_id(self.screens, |ui| table.show(ui, &self.settings, listing, intents));
            }
        }
    }

    fn table(&self) -> Option<&TableScreen> {
        if let Screen::Table(table) = &self.screen { Some(table) } else { None }
    }

    fn tell(&mut self, ctx: &Context, news: &str) {
        self.notice = Some(Notice::news(ctx, news));
    }

    /// Shows a problem in the dialog that led to it, or else as a notice.
    fn report(&mut self, result: Result<()>) {
        let Err(error) = result else { return };
        match self.dialog.as_mut().and_then(Dialog::problem) {
            Some(problem) => *problem = Some(notice::in_words(&error)),
            None => self.notice = Some(Notice::problem(&error)),
        }
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.fingers.translate(ctx, input);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.update(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

/// egui allocates and frees megabytes of mesh in each frame. glibc returns them to the kernel each
/// time, which makes a frame four times as slow, until it has seen a larger block freed. The block
/// is never touched, so it costs nothing. An allocator crate is no faster, and would be forced on
/// every program that links this library.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(24 << 20)));
}
