//! The part of the settings where engines are added and removed.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use egui::{ComboBox, Grid, Label, RichText, Sides, TextEdit, Ui, vec2};
use parlour_game_arena::{AiSpec, Engine, Engines};
use parlour_game_core::text::{capitalized, printable, quoted};
use parlour_game_erased::{Entry, Registry};

use crate::dialogs::chooser::Chooser;
use crate::widgets::{self, MAX_PATH};
use crate::widgets::{levels, theme};

const BROWSE_WIDTH: f32 = 92.0;
const MAX_MS: i64 = 600_000;
const MS_STEP: i64 = 100;

#[derive(Default)]
pub(crate) struct EngineEditor {
    draft: Option<Draft>,
}

/// An engine that is being filled in.
#[derive(Default)]
struct Draft {
    engine: Engine,
    arguments: String,
    chooser: Chooser,
    problem: Option<String>,
    /// Whether it has grown since it was last scrolled into view.
    has_grown: bool,
}

impl EngineEditor {
    pub(crate) fn show(&mut self, ui: &mut Ui, engines: &mut Engines, registry: &Registry) {
        ui.label(widgets::bold("External engines", theme::BODY_SIZE));
        widgets::weak(ui, "Other programs that speak the UCI-style protocol can take a seat.");
        engines.0.retain(|engine| !row(ui, engine, registry));
        let Some(draft) = &mut self.draft else {
            if let Some(entry) = registry.entries().first()
                && ui.button("Add an engine…").clicked()
            {
                let engine = Engine { game: entry.about().id.into(), ..Engine::default() };
                self.draft = Some(Draft { engine, has_grown: true, ..Draft::default() });
            }
            return;
        };
        let has_grown = std::mem::take(&mut draft.has_grown);
        let card = widgets::card(ui).show(ui, |ui| {
            draft.fields(ui, registry, has_grown);
            draft.problem.as_ref().map(|problem| widgets::problem(ui, problem));
            ui.horizontal(|ui| draft.buttons(ui, engines)).inner
        });
        if has_grown {
            card.response.scroll_to_me(Some(egui::Align::BOTTOM));
        }
        self.draft.take_if(|_| card.inner);
    }
}

/// Returns whether to remove the engine.
fn row(ui: &mut Ui, engine: &Engine, registry: &Registry) -> bool {
    let name = levels::title(&AiSpec::saved_engine(&engine.name));
    let game = game_name(registry, &engine.game);
    let detail = format!("{game}, {} s a move", engine.ms as f64 / 1000.0);
    let command = printable(&format!("{} {}", engine.program, engine.arguments.join(" ")));
    let words = |ui: &mut Ui| {
        ui.label(&name).on_hover_text(command);
        ui.add(Label::new(RichText::new(detail).weak()).truncate());
    };
    let remove =
        |ui: &mut Ui| ui.button("Remove").accessible_name(format!("Remove {name}")).clicked();
    Sides::new().shrink_left().show(ui, words, remove).1
}

fn game_name(registry: &Registry, id: &str) -> String {
    registry.find(id).map_or_else(|_| quoted(id), |entry| entry.about().name.into())
}

impl Draft {
    fn fields(&mut self, ui: &mut Ui, registry: &Registry, has_grown: bool) {
        let field = |ui: &mut Ui, name: &str, text: &mut String, hint: &str, limit| {
            let edit = TextEdit::singleline(text).hint_text(hint).char_limit(limit);
            let edit = edit.desired_width(f32::INFINITY).margin(egui::Margin::symmetric(8, 4));
            ui.add(edit).accessible_name(name)
        };
        let Self { engine, arguments, problem, chooser, .. } = self;
        Grid::new("engine").num_columns(2).spacing([16.0, 6.0]).show(ui, |ui| {
            ui.label("Name");
            let name = field(ui, "Name of the engine", &mut engine.name, "", levels::MAX_TITLE);
            if has_grown && problem.is_none() {
                name.request_focus();
            }
            ui.end_row();
            ui.label("Game");
            let menu =
                ComboBox::from_id_salt("game").selected_text(game_name(registry, &engine.game));
            let menu = menu.show_ui(ui, |ui| {
                for about in registry.entries().iter().map(Entry::about) {
                    if ui.selectable_value(&mut engine.game, about.id.into(), about.name).clicked()
                    {
                        ui.close();
                    }
                }
            });
            menu.response.accessible_name("Game of the engine");
            ui.end_row();
            ui.label("Program");
            ui.horizontal(|ui| {
                let size = vec2(ui.available_width() - BROWSE_WIDTH, ui.available_height());
                ui.allocate_ui(size, |ui| {
                    field(
                        ui,
                        "Program to run",
                        &mut engine.program,
                        "The path of its file",
                        MAX_PATH,
                    )
                });
                if let Some(path) = chooser.button(ui, None, problem) {
                    engine.program = path.to_string_lossy().into();
                }
            });
            ui.end_row();
            ui.label("Arguments");
            field(
                ui,
                "Arguments of the program",
                arguments,
                "Optional; quoted as in a shell",
                MAX_PATH,
            );
            ui.end_row();
            ui.label("Time for a move");
            ui.horizontal(|ui| {
                let mut ms = engine.ms as i64;
                widgets::stepper(
                    ui,
                    "Milliseconds for a move",
                    "",
                    &mut ms,
                    MS_STEP..=MAX_MS,
                    MS_STEP,
                );
                engine.ms = ms.unsigned_abs();
                widgets::weak(ui, "milliseconds");
            });
            ui.end_row();
        });
    }

    /// Returns whether the draft is done with.
    fn buttons(&mut self, ui: &mut Ui, engines: &mut Engines) -> bool {
        let is_added = widgets::primary(ui, "Add").clicked();
        let is_cancelled = ui.button("Cancel").clicked();
        match is_added.then(|| self.checked(engines)) {
            Some(Ok(engine)) => engines.0.push(engine),
            Some(Err(problem)) => {
                (self.problem, self.has_grown) = (Some(capitalized(problem)), true);
                return false;
            }
            None => return is_cancelled,
        }
        true
    }

    fn checked(&self, engines: &Engines) -> Result<Engine> {
        let name = self.engine.name.trim();
        let program = widgets::path(&self.engine.program);
        let program = &*program.to_string_lossy();
        ensure!(!name.is_empty(), "the engine needs a name");
        ensure!(
            engines.find(&self.engine.game, name).is_none(),
            "this game has an engine called {} already",
            quoted(name)
        );
        ensure!(!program.is_empty(), "the engine needs a program to run");
        // A bare name is looked up when it is run. A path must outlast this working folder.
        let program = if Path::new(program).file_name() == Some(program.as_ref()) {
            program.into()
        } else {
            ensure!(Path::new(program).is_file(), "there is no file {}", printable(program));
            std::path::absolute(program)?.to_string_lossy().into()
        };
        Ok(Engine {
            name: name.into(),
            program,
            arguments: shlex::split(&self.arguments)
                .context("a quote in the arguments is not closed")?,
            ..self.engine.clone()
        })
    }
}
