//! The launcher's work on files, each piece in the background.

pub(crate) mod bookmark;
pub(crate) mod job;
pub(crate) mod opening;
pub(crate) mod transfer;

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use egui::Context;
use parlour_game_core::saved::{SavedGame, Timestamp};
use parlour_game_erased::Registry;
use parlour_game_runner::copy::{self, Copied};
use parlour_game_runner::library::{self, KeptReview, Lister, Listing};
use parlour_game_runner::record;
use parlour_game_store::Library;

use job::Job;
use opening::{Opened, Source};
use transfer::{Origin, Packed, Unpacked, Unpacker};

/// A piece of work that has ended.
pub(crate) enum Finished {
    Opened(Source, Result<Box<Opened>>),
    /// A game has left the library, and is now here.
    Removed(Result<PathBuf>),
    /// Games were restored or deleted, or one was added to the record.
    Changed(Result<()>),
    /// Results that the listing shows already were added to the record.
    CaughtUp,
    Copied(PathBuf, Result<Copied>),
    /// A backup is ready to be downloaded.
    Packed(Result<Packed>),
    /// A backup is saved here, unless it is `None` because the file may not be replaced.
    BackedUp(PathBuf, Result<Option<Packed>>),
    Unpacked(Result<Unpacked>),
}

pub(crate) struct Disk {
    pub(crate) library: Library,
    registry: Registry,
    /// The library as it was last read.
    pub(crate) listing: Listing,
    reading: Option<Job<Listing>>,
    opening: Option<Job<(Source, Result<Box<Opened>>)>>,
    /// Writes run one after another, in the order asked for.
    writing: Option<Job<Finished>>,
    waiting: VecDeque<Box<dyn FnMut() -> Option<Finished> + Send>>,
}

impl Disk {
    pub(crate) fn new(home: PathBuf, registry: Registry) -> Self {
        Self {
            library: Library::new(home),
            registry,
            listing: Listing::default(),
            reading: None,
            opening: None,
            writing: None,
            waiting: VecDeque::new(),
        }
    }

    pub(crate) fn refresh_listing(&mut self, ctx: &Context) {
        let mut lister = Lister::new(self.library.clone(), self.registry.clone());
        self.reading = Some(Job::in_steps(ctx, move || lister.step()));
    }

    /// Takes the place of anything that is still being opened.
    pub(crate) fn open(&mut self, ctx: &Context, source: Source, notation: Option<&'static str>) {
        let registry = self.registry.clone();
        let library = self.library.clone();
        self.opening = Some(Job::spawn(ctx, move || {
            let opened = source.open(&registry, &library, notation).map(Box::new);
            Ok((source, opened))
        }));
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    pub(crate) fn stop_opening(&mut self) {
        self.opening = None;
    }

    pub(crate) fn remove(&mut self, ctx: &Context, file: PathBuf) {
        self.listing.games.retain(|game| game.path != file);
        let library = self.library.clone();
        self.write(ctx, move || Finished::Removed(library.remove(&file).map_err(Into::into)));
    }

    pub(crate) fn restore(&mut self, ctx: &Context, kept: PathBuf) {
        let library = self.library.clone();
        self.write(ctx, move || Finished::Changed(library.restore(&kept).map_err(Into::into)));
    }

    pub(crate) fn delete(&mut self, ctx: &Context, removed: Vec<PathBuf>) {
        let library = self.library.clone();
        let delete =
            move || Ok(removed.iter().try_for_each(|file| library::delete(&library, file))?);
        self.write(ctx, move || Finished::Changed(delete()));
    }

    /// Adds a game that has just ended to the record.
    pub(crate) fn count(&mut self, ctx: &Context, mut saved: SavedGame) {
        let (library, registry) = (self.library.clone(), self.registry.clone());
        saved.updated = Timestamp::now();
        let count = move || -> Result<()> {
            Ok(record::count(&library, &saved, &*registry.open(&saved)?)?)
        };
        self.write(ctx, move || {
            Finished::Changed(count().context("the game is not in your record"))
        });
    }

    /// Keeps the results that the record lacks. Each waits for the disk, so the listing is shown first.
    fn catch_up(&mut self, ctx: &Context) {
        let (library, unkept) = (self.library.clone(), std::mem::take(&mut self.listing.unkept));
        if !unkept.is_empty() {
            self.write(ctx, move || {
                // They count all the same, and a disk that refuses this refuses to remove a game too.
                unkept.iter().for_each(|finished| drop(finished.keep(&library)));
                Finished::CaughtUp
            });
        }
    }

    pub(crate) fn keep_review(&mut self, ctx: &Context, review: KeptReview) {
        let library = self.library.clone();
        self.write(ctx, move || {
            Finished::Changed(review.keep(&library).context("the review is not kept"))
        });
    }

    /// Makes a backup with these `settings`, to be downloaded.
    pub(crate) fn pack(&mut self, ctx: &Context, settings: String) {
        let library = self.library.clone();
        self.write(ctx, move || Finished::Packed(transfer::pack(&library, settings)));
    }

    pub(crate) fn back_up(
        &mut self,
        ctx: &Context,
        settings: String,
        path: PathBuf,
        may_replace: bool,
    ) {
        let library = self.library.clone();
        self.write(ctx, move || {
            let save = |packed: Packed| {
                Ok(transfer::save(&packed.text, &path, may_replace)?.then_some(packed))
            };
            let saved = transfer::pack(&library, settings).and_then(save);
            Finished::BackedUp(path, saved)
        });
    }

    pub(crate) fn unpack(&mut self, ctx: &Context, origin: Origin) {
        let mut unpacker = Unpacker::new(origin, self.library.clone(), self.registry.clone());
        self.write_in_steps(ctx, move || unpacker.step().map(Finished::Unpacked));
    }

    pub(crate) fn save_copy(
        &mut self,
        ctx: &Context,
        game: SavedGame,
        path: PathBuf,
        may_replace: bool,
    ) {
        let registry = self.registry.clone();
        self.write(ctx, move || {
            let copied =
                copy::save(&registry, &game, &path, may_replace).map_err(anyhow::Error::from_boxed);
            Finished::Copied(path, copied)
        });
    }

    fn write(&mut self, ctx: &Context, work: impl FnOnce() -> Finished + Send + 'static) {
        let mut work = Some(work);
        self.write_in_steps(ctx, move || work.take().map(|work| work()));
    }

    fn write_in_steps(
        &mut self,
        ctx: &Context,
        step: impl FnMut() -> Option<Finished> + Send + 'static,
    ) {
        self.waiting.push_back(Box::new(step));
        self.start_next_write(ctx);
    }

    fn start_next_write(&mut self, ctx: &Context) {
        if self.writing.is_none() {
            self.writing = self.waiting.pop_front().map(|step| Job::in_steps(ctx, step));
        }
    }

    /// Takes in a new listing, and returns one other piece of work that has ended.
    pub(crate) fn poll(&mut self, ctx: &Context) -> Option<Result<Finished>> {
        if let Some(listing) = Job::finish(&mut self.reading) {
            self.listing = listing.unwrap_or_else(|error| Listing {
                problems: vec![error.to_string()],
                ..Listing::default()
            });
            self.catch_up(ctx);
        }
        if let Some(opened) = Job::finish(&mut self.opening) {
            return Some(opened.map(|(source, opened)| Finished::Opened(source, opened)));
        }
        let written = Job::finish(&mut self.writing)?;
        self.start_next_write(ctx);
        Some(written)
    }

    /// The listing, unless it is being read again.
    pub(crate) fn current_listing(&self) -> Option<&Listing> {
        self.reading.is_none().then_some(&self.listing)
    }

    /// Whether quitting now would cut a write short.
    pub(crate) fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub(crate) fn is_busy(&self) -> bool {
        Job::is_running(&self.reading)
            || Job::is_running(&self.opening)
            || Job::is_running(&self.writing)
    }
}
