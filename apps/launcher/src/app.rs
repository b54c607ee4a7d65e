//! Which screen shows, and what the screens ask of the launcher.

use std::path::{Path, PathBuf};

use anyhow::Result;
use egui::{Event, Id, Key, Modifiers, Ui};
use parlour_game_core::internal::{SavedGame, storage};
use parlour_game_core::text::{capitalized, printable};
use parlour_game_host::internal::Play;
use parlour_game_host::{Entry, Registry};

use crate::dialogs::{MovesQuestion, PathQuestion};
use crate::engines::EngineEditor;
use crate::home::Home;
use crate::library::Library;
use crate::opening::{open_file, open_text};
use crate::rules::Rulebook;
use crate::settings::{Settings, SettingsFile};
use crate::setup::{Form, SetupScreen};
use crate::table::{Sitting, Surroundings, TableScreen};
use crate::{record, theme, widgets};

/// How long good news stays up. A problem stays until it is dismissed.
const NEWS_SECONDS: f64 = 5.0;

/// Something that a screen asks for, done once the frame is drawn.
pub(crate) enum Request {
    Home,
    SetUp(Entry),
    /// Seats players to go on from a position.
    SetUpFrom(Box<dyn Play>),
    Remember(&'static str, Form),
    /// Makes this level the usual opponent in the game with this id.
    MoveUp(&'static str, usize),
    Sit(Box<Sitting>),
    OpenFile(PathBuf),
    OpenText(String),
    Remove(PathBuf),
    AskForFile,
    AskForMoves,
    SaveAs(&'static str, Box<SavedGame>),
    Rules(Entry),
    Record,
    Settings,
    Tell(String),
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
    SaveAs(PathQuestion, Box<SavedGame>),
}

struct Notice {
    text: String,
    /// When it goes by itself; `None` for a problem.
    until: Option<f64>,
}

/// The whole launcher.
#[cfg_attr(not(feature = "testing"), expect(unreachable_pub))]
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

#[cfg_attr(not(feature = "testing"), expect(unreachable_pub))]
impl App {
    /// A launcher that keeps its games and settings in `home`, and starts by opening `file`.
    pub fn new(registry: Registry, home: PathBuf, file: Option<PathBuf>) -> Self {
        keep_freed_memory();
        let (settings_file, settings, problem) = SettingsFile::open(&home);
        Self {
            home: Home::new(&registry),
            registry,
            library: Library::new(home),
            settings,
            settings_file,
            screen: Screen::Home,
            dialog: None,
            notice: problem.map(|text| Notice { text: capitalized(text), until: None }),
            requests: file.map(Request::OpenFile).into_iter().collect(),
            tables: 0,
            has_fonts: false,
        }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if !std::mem::replace(&mut self.has_fonts, true) {
            theme::install(&ctx);
            self.settings.apply(&ctx);
            self.library.refresh(&ctx);
            return ctx.request_repaint();
        }
        self.library.poll();
        self.take_global_input(&ctx);
        self.show_notice(ui);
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
        self.requests.extend(dropped.map(Request::OpenFile));
        if widgets::takes_shortcuts(ctx) {
            let pasted = |event: &Event| {
                if let Event::Paste(text) = event { Some(text.clone()) } else { None }
            };
            self.requests.extend(
                ctx.input(|input| input.events.iter().find_map(pasted)).map(Request::OpenText),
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
                self.go_to(Screen::Home);
                self.library.refresh(ctx);
            }
            Request::SetUp(entry) => {
                self.go_to(Screen::Setup(SetupScreen::new(entry.clone(), remembered(&entry))))
            }
            Request::SetUpFrom(game) => {
                let form = remembered(game.entry());
                self.go_to(Screen::Setup(SetupScreen::from_position(game, form)));
            }
            Request::Remember(id, form) => drop(self.settings.setups.insert(id.into(), form)),
            Request::MoveUp(id, level) => {
                self.settings.setups.get_mut(id).into_iter().for_each(|form| form.set_level(level))
            }
            Request::Sit(sitting) => self.sit(*sitting),
            Request::OpenFile(path) => self.sit(open_file(&self.registry, &self.library, &path)?),
            Request::OpenText(text) => {
                let sitting = open_text(&self.registry, &text);
                self.sit(sitting.map_err(|error| error.context("cannot open the pasted text"))?);
            }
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
            Request::Rules(entry) => self.dialog = Some(Dialog::Rules(Rulebook::of(&entry))),
            Request::Record => self.dialog = Some(Dialog::Record),
            Request::Settings => self.dialog = Some(Dialog::Settings(EngineEditor::default())),
            Request::Tell(news) => self.tell(ctx, news),
        }
        Ok(())
    }

    fn sit(&mut self, sitting: Sitting) {
        self.tables += 1;
        self.go_to(Screen::Table(Box::new(TableScreen::new(
            sitting,
            Id::unique(("table", self.tables)),
        ))));
    }

    /// Dropping the old screen stops all of its background work.
    fn go_to(&mut self, screen: Screen) {
        (self.screen, self.dialog, self.notice) = (screen, None, None);
    }

    fn tell(&mut self, ctx: &egui::Context, news: String) {
        self.notice = Some(Notice {
            text: printable(&news),
            until: Some(ctx.input(|input| input.time) + NEWS_SECONDS),
        });
    }

    /// Shows a problem in the dialog that led to it, or else as a notice.
    fn report(&mut self, result: Result<()>) {
        let Err(error) = result else { return };
        let text = capitalized(printable(&format!("{error:#}")));
        match &mut self.dialog {
            Some(Dialog::Open(question) | Dialog::SaveAs(question, _)) => {
                question.problem = Some(text)
            }
            Some(Dialog::Paste(question)) => question.problem = Some(text),
            _ => self.notice = Some(Notice { text, until: None }),
        }
    }

    fn show_notice(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        self.notice.take_if(|notice| notice.until.is_some_and(|until| until <= now));
        let Some(Notice { text, until }) = &self.notice else { return };
        if let Some(until) = until {
            ui.ctx().request_repaint_after_secs((until - now) as f32);
        }
        let area = egui::Area::new(Id::unique("notice"))
            .anchor(egui::Align2::CENTER_BOTTOM, [0.0, -16.0])
            .order(egui::Order::Foreground);
        let is_dismissed = area.show(ui.ctx(), |ui| {
            let shown = widgets::card(ui).shadow(ui.visuals().popup_shadow).show(ui, |ui| {
                ui.set_max_width(600.0);
                match until {
                    Some(_) => ui.label(text).clicked(),
                    None => widgets::problem(ui, text).clicked() | ui.button("Dismiss").clicked(),
                }
            });
            shown.inner
        });
        self.notice.take_if(|_| is_dismissed.inner);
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
                requests.extend(question.show(ui).map(Request::OpenFile))
            }),
            Some(Dialog::Paste(question)) => widgets::dialog(ui, "Paste moves", 560.0, |ui| {
                requests.extend(question.show(ui).map(Request::OpenText))
            }),
            Some(Dialog::SaveAs(question, _)) => {
                widgets::dialog(ui, "Save a copy", 560.0, |ui| save_to = question.show(ui))
            }
        };
        if is_closed {
            self.dialog = None;
        } else if let Some(path) = save_to {
            let saved = self.save_copy(&path, ui.ctx());
            self.report(saved);
        }
    }

    fn save_copy(&mut self, path: &Path, ctx: &egui::Context) -> Result<()> {
        if let Some(Dialog::SaveAs(_, saved)) = &self.dialog {
            storage::write(path, &saved.to_json())?;
            self.dialog = None;
            self.tell(ctx, format!("Saved to {}", path.display()));
        }
        Ok(())
    }
}
