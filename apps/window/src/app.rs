//! Which screen shows, and what the screens ask of the launcher.

use std::path::{Path, PathBuf};

use anyhow::Result;
use egui::{Event, Id, Key, Modifiers, Rect, Ui, UiBuilder};
use parlour_game_core::saved::SavedGame;
use parlour_game_core::text::capitalized;
use parlour_game_erased::{AnyGame, Entry, Registry};
use parlour_game_store::files;

use crate::dialogs::{MovesQuestion, NotationQuestion, PathQuestion};
use crate::engine_editor::EngineEditor;
use crate::form::Form;
use crate::home::Home;
use crate::library::Library;
use crate::notice::{self, Notice};
use crate::opening::{Source, better_notation};
use crate::rules::Rulebook;
use crate::settings::{Settings, SettingsFile};
use crate::setup::SetupScreen;
use crate::table::{Sitting, Surroundings, TableScreen};
use crate::{record, theme, widgets};

/// Something that a screen asks for, done once the frame is drawn.
pub(crate) enum Request {
    Home,
    SetUp(Entry),
    /// Seats players to go on from a position.
    SetUpFrom(Box<dyn AnyGame>),
    Remember(&'static str, Form),
    /// Makes this level the usual opponent in the game with this id.
    MoveUp(&'static str, usize),
    Sit(Box<Sitting>),
    /// Opens a game, or a list of moves in the notation with this name.
    Open(Source, Option<&'static str>),
    Remove(PathBuf),
    AskForFile,
    AskForMoves,
    SaveAs(&'static str, Box<SavedGame>),
    Rules(Entry),
    Record,
    Settings,
    Tell(String),
}

impl Request {
    pub(crate) fn open_file(path: PathBuf) -> Self {
        Self::Open(Source::File(path), None)
    }

    fn open_text(text: String) -> Self {
        Self::Open(Source::Pasted(text), None)
    }
}

enum Screen {
    Home,
    Setup(SetupScreen),
    Table(Box<TableScreen>),
}

enum Dialog {
    Rules(Rulebook),
    Record,
    Settings(EngineEditor),
    Open(PathQuestion),
    Paste(MovesQuestion),
    /// Closing it returns to the dialog that led to it, if one did.
    Notation(NotationQuestion, Box<Option<Self>>),
    SaveAs(PathQuestion, Box<SavedGame>),
}

/// The whole launcher.
pub struct App {
    registry: Registry,
    library: Library,
    settings: Settings,
    settings_file: SettingsFile,
    home: Home,
    screen: Screen,
    dialog: Option<Dialog>,
    notice: Option<Notice>,
    requests: Vec<Request>,
    /// Counts the tables opened, to keep their widgets apart.
    tables: u64,
    has_fonts: bool,
}

impl App {
    /// A launcher that keeps its games and settings in `home`, and starts by opening `file`.
    pub fn new(registry: Registry, home: PathBuf, file: Option<PathBuf>) -> Self {
        keep_freed_memory();
        let (settings_file, settings, opened) = SettingsFile::open(&home);
        Self {
            home: Home::new(&registry),
            registry,
            library: Library::new(home),
            settings,
            settings_file,
            screen: Screen::Home,
            dialog: None,
            notice: opened.err().as_ref().map(Notice::problem),
            requests: file.map(Request::open_file).into_iter().collect(),
            tables: 0,
            has_fonts: false,
        }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let room =
            Rect::from_min_size(ui.max_rect().min, ui.available_size().max(widgets::LEAST_ROOM));
        self.show_within(&mut ui.new_child(UiBuilder::new().max_rect(room)));
    }

    fn show_within(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if !std::mem::replace(&mut self.has_fonts, true) {
            theme::install(&ctx);
            self.settings.apply(&ctx);
            self.library.refresh(&ctx);
            return ctx.request_repaint();
        }
        self.library.poll();
        self.take_global_input(&ctx);
        self.notice.take_if(|notice| notice.show(ui));
        match &mut self.screen {
            Screen::Home => {
                self.home.show(ui, &self.registry, &self.library.shelf, &mut self.requests)
            }
            Screen::Setup(setup) => setup.show(ui, &self.settings.engines, &mut self.requests),
            Screen::Table(table) => {
                let around = Surroundings {
                    settings: &self.settings,
                    library: &mut self.library,
                    requests: &mut self.requests,
                };
                ui.push_id(self.tables, |ui| table.show(ui, around));
            }
        }
        self.show_dialog(ui);
        for request in std::mem::take(&mut self.requests) {
            let result = self.grant(request, &ctx);
            self.report(result);
            ctx.request_repaint();
        }
        let kept = self.settings_file.keep(&self.settings, &ctx);
        self.report(kept);
    }
}

/// egui allocates and frees a few megabytes of mesh each frame, and glibc would hand them back
/// to the kernel every time, which doubles the cost of a frame. It stops doing so for sizes
/// below the largest block that it has seen freed. The block is never touched, so it costs nothing.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(24 << 20)));
}

impl App {
    fn take_global_input(&mut self, ctx: &egui::Context) {
        self.settings.take_scale_keys(ctx);
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        self.requests.extend(dropped.map(Request::open_file));
        if widgets::takes_shortcuts(ctx) {
            let pasted = |event: &Event| {
                if let Event::Paste(text) = event { Some(text.clone()) } else { None }
            };
            self.requests.extend(
                ctx.input(|input| input.events.iter().find_map(pasted)).map(Request::open_text),
            );
        }
        if widgets::shortcut(ctx, Modifiers::COMMAND, Key::O) {
            self.requests.push(Request::AskForFile);
        }
        let entry = match &self.screen {
            Screen::Home => return,
            Screen::Setup(setup) => setup.entry(),
            Screen::Table(table) => table.entry(),
        };
        if ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F1))
            || widgets::shortcut(ctx, Modifiers::NONE, Key::R)
        {
            self.requests.push(Request::Rules(entry.clone()));
        }
    }

    fn grant(&mut self, request: Request, ctx: &egui::Context) -> Result<()> {
        let remembered = |entry: &Entry| self.settings.setups.get(entry.about().id);
        match request {
            Request::Home => {
                self.go_to(Screen::Home)?;
                self.library.refresh(ctx);
            }
            Request::SetUp(entry) => {
                self.go_to(Screen::Setup(SetupScreen::new(entry.clone(), remembered(&entry))))?
            }
            Request::SetUpFrom(game) => {
                let form = remembered(game.entry());
                self.go_to(Screen::Setup(SetupScreen::from_position(game, form)))?;
            }
            Request::Remember(id, form) => drop(self.settings.setups.insert(id.into(), form)),
            Request::MoveUp(id, level) => {
                self.settings.setups.get_mut(id).into_iter().for_each(|form| form.set_level(level))
            }
            Request::Sit(sitting) => self.sit(*sitting)?,
            Request::Open(source, notation) => self.open(source, notation, ctx)?,
            Request::Remove(path) => {
                let kept = self.library.remove(&path)?;
                self.tell(ctx, format!("Moved to {}", kept.display()));
            }
            Request::AskForFile => self.dialog = Some(Dialog::Open(PathQuestion::to_open())),
            Request::AskForMoves => self.dialog = Some(Dialog::Paste(MovesQuestion::default())),
            Request::SaveAs(id, saved) => {
                self.dialog =
                    Some(Dialog::SaveAs(PathQuestion::to_save(&format!("{id}.json")), saved))
            }
            Request::Rules(entry) => self.dialog = Some(Dialog::Rules(Rulebook::of(&entry)?)),
            Request::Record => self.dialog = Some(Dialog::Record),
            Request::Settings => self.dialog = Some(Dialog::Settings(EngineEditor::default())),
            Request::Tell(news) => self.tell(ctx, news),
        }
        Ok(())
    }

    fn open(&mut self, source: Source, notation: Option<&str>, ctx: &egui::Context) -> Result<()> {
        if let Some(Dialog::Notation(_, before)) = &mut self.dialog {
            self.dialog = before.take();
        }
        match source.open(&self.registry, &self.library, notation) {
            Ok((sitting, notes)) => {
                self.sit(sitting)?;
                if !notes.is_empty() {
                    self.tell(ctx, capitalized(notes.join("; ")));
                }
            }
            Err(error) => {
                let Some(better) = better_notation(&error) else { return Err(error) };
                let question =
                    NotationQuestion { source, problem: notice::in_words(&error), better };
                self.dialog = Some(Dialog::Notation(question, Box::new(self.dialog.take())));
            }
        }
        Ok(())
    }

    fn sit(&mut self, sitting: Sitting) -> Result<()> {
        let id = Id::unique(("table", self.tables + 1));
        self.go_to(Screen::Table(Box::new(TableScreen::new(sitting, id))))?;
        self.tables += 1;
        Ok(())
    }

    /// Dropping the old screen stops all of its background work.
    fn go_to(&mut self, screen: Screen) -> Result<()> {
        if let Screen::Table(table) = &mut self.screen {
            table.check_may_leave()?;
        }
        (self.screen, self.dialog, self.notice) = (screen, None, None);
        Ok(())
    }

    fn tell(&mut self, ctx: &egui::Context, news: String) {
        self.notice = Some(Notice::news(ctx, &news));
    }

    /// Shows a problem in the dialog that led to it, or else as a notice.
    fn report(&mut self, result: Result<()>) {
        let Err(error) = result else { return };
        match &mut self.dialog {
            Some(Dialog::Open(question) | Dialog::SaveAs(question, _)) => {
                question.problem = Some(notice::in_words(&error))
            }
            Some(Dialog::Paste(question)) => question.problem = Some(notice::in_words(&error)),
            _ => self.notice = Some(Notice::problem(&error)),
        }
    }

    fn show_dialog(&mut self, ui: &Ui) {
        let mut save_to = None;
        let requests = &mut self.requests;
        let is_closed = match &mut self.dialog {
            None => return,
            Some(Dialog::Rules(rulebook)) => {
                widgets::dialog(ui, &rulebook.title.clone(), 820.0, |ui| rulebook.show(ui))
            }
            Some(Dialog::Record) => widgets::dialog(ui, "Your record", 600.0, |ui| {
                record::show(ui, &self.registry, &self.library.shelf)
            }),
            Some(Dialog::Settings(editor)) => widgets::dialog(ui, "Settings", 460.0, |ui| {
                self.settings.edit(ui);
                ui.separator();
                editor.show(ui, &mut self.settings.engines, &self.registry);
            }),
            Some(Dialog::Open(question)) => widgets::dialog(ui, "Open a game", 560.0, |ui| {
                requests.extend(question.show(ui).map(Request::open_file))
            }),
            Some(Dialog::Paste(question)) => widgets::dialog(ui, "Paste moves", 560.0, |ui| {
                requests.extend(question.show(ui).map(Request::open_text))
            }),
            Some(Dialog::Notation(question, _)) => {
                widgets::dialog(ui, "Another notation?", 560.0, |ui| {
                    requests.extend(question.show(ui))
                })
            }
            Some(Dialog::SaveAs(question, _)) => {
                widgets::dialog(ui, "Save a copy", 560.0, |ui| save_to = question.show(ui))
            }
        };
        if is_closed {
            self.dialog = match self.dialog.take() {
                Some(Dialog::Notation(_, before)) => *before,
                _ => None,
            };
        } else if let Some(path) = save_to {
            let saved = self.save_copy(&path, ui.ctx());
            self.report(saved);
        }
    }

    fn save_copy(&mut self, path: &Path, ctx: &egui::Context) -> Result<()> {
        if let Some(Dialog::SaveAs(_, saved)) = &self.dialog {
            files::write(path, saved.to_json())?;
            self.dialog = None;
            self.tell(ctx, format!("Saved to {}", path.display()));
        }
        Ok(())
    }
}
