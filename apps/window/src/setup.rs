//! The set-up screen, made from a game's options.

use anyhow::{Context, Result};
use egui::{Button, CentralPanel, ComboBox, Grid, Key, Modifiers, ScrollArea, TextEdit, Ui};
use parlour_game_arena::Engines;
use parlour_game_core::saved::{Details, Seat};
use parlour_game_core::text::capitalized;
use parlour_game_core::{GameOption, Names, OptionKind, OptionValue, PlayerId, Rng, Setup, Sides};
use parlour_game_erased::{AnyGame, Crash, Entry, EntryExt, Ring};
use parlour_game_runner::seating::{default_name, named, seats_in_words};
use parlour_game_runner::{Autosave, Runner, sequel};

use crate::form::Form;
use crate::intent::Intent;
use crate::{levels, widgets};

const FORM_WIDTH: f32 = 560.0;

/// Tall enough to show the engines under the levels without scrolling.
const MENU_HEIGHT: f32 = 480.0;

pub(crate) struct SetupScreen {
    entry: Entry,
    form: Form,
    /// The game to play on from, which fixes the player count and the options.
    position: Option<Box<dyn AnyGame>>,
    /// The sides of the set-up that was last asked about, unless the rules crashed on it.
    sides: Option<(Setup, Option<Sides>)>,
}

impl SetupScreen {
    pub(crate) fn new(entry: Entry, remembered: Option<&Form>) -> Self {
        let form = remembered.filter(|form| form.setup(&entry).is_some()).cloned();
        Self {
            form: form.unwrap_or_else(|| Form::usual(&entry)),
            entry,
            position: None,
            sides: None,
        }
    }

    /// A form that only seats players, with the person in the seat that is to move.
    pub(crate) fn from_position(game: Box<dyn AnyGame>, remembered: Option<&Form>) -> Self {
        let mut screen = Self::new(game.entry().clone(), remembered);
        screen.form.seat(game.players());
        let person = screen.form.seats.iter().position(Seat::is_human).unwrap_or_default();
        screen.form.seats.swap(person, game.actor().player().unwrap_or_default().index());
        screen.form.shuffle = false;
        Self { position: Some(game), ..screen }
    }

    pub(crate) fn entry(&self) -> &Entry {
        &self.entry
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, engines: &Engines, intents: &mut Vec<Intent>) {
        let opponents = levels::opponents(&self.entry, engines);
        self.form.unseat_missing_engines(&opponents);
        CentralPanel::default().frame(widgets::page(ui, 16)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.add_space(((ui.available_height() - 560.0) / 3.0).max(0.0));
                ui.horizontal_top(|ui| {
                    ui.add_space(((ui.available_width() - FORM_WIDTH) / 2.0 - 24.0).max(0.0));
                    widgets::card(ui).inner_margin(24).show(ui, |ui| {
                        ui.set_width(FORM_WIDTH);
                        ui.vertical(|ui| self.show_form(ui, &opponents, intents));
                    });
                });
            });
        });
    }

    fn show_form(&mut self, ui: &mut Ui, opponents: &[String], intents: &mut Vec<Intent>) {
        let about = self.entry.about().clone();
        ui.heading(about.name);
        widgets::weak(
            ui,
            if self.position.is_some() {
                "Choose who plays on from this position."
            } else {
                about.blurb
            },
        );
        ui.add_space(10.0);
        Grid::new("form").num_columns(2).spacing([24.0, 8.0]).min_col_width(70.0).show(ui, |ui| {
            if self.position.is_none() && about.players.start() < about.players.end() {
                let mut players = self.form.seats.len() as i64;
                ui.label("Players");
                widgets::stepper(
                    ui,
                    "Players",
                    "",
                    &mut players,
                    *about.players.start() as i64..=*about.players.end() as i64,
                    1,
                );
                self.form.seat(players as usize);
                ui.end_row();
            }
            for player in PlayerId::all(self.form.seats.len()) {
                self.seat_row(ui, player, opponents);
            }
            if let Some(sides) = self.sides().filter(Sides::has_partners) {
                ui.label("Sides");
                ui.label(sides_in_words(sides));
                ui.end_row();
            }
            if let Some(setup) = self.form.setup(&self.entry).filter(|_| self.position.is_none()) {
                if setup.players() > 1 {
                    ui.label("");
                    ui.checkbox(&mut self.form.shuffle, "Shuffle the seats");
                    ui.end_row();
                }
                for option in self.entry.options() {
                    self.option_row(ui, &option, &setup.values()[option.key]);
                }
            }
        });
        ui.add_space(14.0);
        ui.horizontal(|ui| self.buttons(ui, intents));
    }

    fn sides(&mut self) -> Option<Sides> {
        if let Some(game) = &self.position {
            return Some(game.sides());
        }
        let setup = self.form.setup(&self.entry)?;
        if self.sides.as_ref().is_none_or(|(known, _)| *known != setup) {
            self.sides = Some((setup, self.new_game().ok().map(|game| game.sides())));
        }
        self.sides.as_ref()?.1
    }

    fn seat_row(&mut self, ui: &mut Ui, player: PlayerId, opponents: &[String]) {
        let number = player.number();
        let is_shuffled = self.form.shuffle;
        let seat = &mut self.form.seats[player.index()];
        let describe =
            |ai: &Option<String>| ai.as_deref().map_or("Human".into(), levels::description);
        let choices = [None].into_iter().chain(opponents.iter().cloned().map(Some));
        ui.label(format!("Seat {number}"));
        ui.horizontal(|ui| {
            let menu = ComboBox::from_id_salt(player)
                .width(215.0)
                .height(MENU_HEIGHT)
                .selected_text(describe(&seat.ai))
                .show_ui(ui, |ui| {
                    for choice in choices {
                        let label = describe(&choice);
                        if ui.selectable_value(&mut seat.ai, choice, label).clicked() {
                            ui.close();
                        }
                    }
                });
            menu.response.accessible_name(format!("Who sits in seat {number}"));
            let hint =
                if is_shuffled { "Name (optional)".into() } else { default_name(seat, player) };
            let name = TextEdit::singleline(&mut seat.name)
                .hint_text(hint)
                .char_limit(Names::MAX_LENGTH)
                .desired_width(200.0);
            ui.add(name.margin(egui::Margin::symmetric(8, 4)))
                .accessible_name(format!("Name in seat {number}"));
        });
        ui.end_row();
    }

    fn option_row(&mut self, ui: &mut Ui, option: &GameOption, current: &OptionValue) {
        let title = capitalized(option.key.replace(['-', '_'], " "));
        let mut value = current.clone();
        ui.label(&title);
        ui.horizontal(|ui| {
            match (&option.kind, &mut value) {
                (OptionKind::Number { range, step }, OptionValue::Number(number)) => {
                    widgets::stepper(ui, &title, "", number, range.clone(), *step);
                }
                (OptionKind::Choice(words), OptionValue::Choice(chosen)) => {
                    if let Some(word) = words
                        .iter()
                        .filter(|word| {
                            ui.add(Button::new(**word).selected(chosen == *word)).clicked()
                        })
                        .last()
                    {
                        *chosen = (*word).into();
                    }
                }
                (_, OptionValue::Switch(is_on)) => {
                    drop(ui.checkbox(is_on, "").accessible_name(&title))
                }
                _ => {}
            }
            widgets::weak(ui, option.help);
        });
        ui.end_row();
        if value != *current {
            self.form.options.insert(option.key.into(), value);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, intents: &mut Vec<Intent>) {
        let is_unfocused = ui.memory(|memory| memory.focused().is_none());
        let key = |key| is_unfocused && widgets::shortcut(ui.ctx(), Modifiers::NONE, key);
        let is_entered = key(Key::Enter);
        let is_escaped = key(Key::Escape);
        if widgets::primary(ui, "Start the game").clicked() || is_entered {
            self.start(intents);
        }
        if self.position.is_none() {
            if ui
                .button("Analyse")
                .on_hover_text("Move for every side, and see what the computer thinks")
                .clicked()
            {
                let analysis = self.new_game().map(|game| sequel::analysis(game, None));
                intents.push(Intent::play_or_warn(analysis));
            }
            if ui.button("Reset").on_hover_text("Go back to the usual set-up").clicked() {
                self.form = Form::usual(&self.entry);
            }
        }
        if ui.button("How to play").clicked() {
            intents.push(Intent::Rules(self.entry.clone()));
        }
        if ui.button("Back").clicked() || is_escaped {
            intents.push(Intent::Home);
        }
    }

    fn new_game(&self) -> Result<Box<dyn AnyGame>> {
        let setup = self.form.setup(&self.entry).context("the game does not allow this set-up")?;
        let start = || self.entry.start(setup, Rng::fresh_seed());
        Ok(Crash::catch(self.entry.about().name, "rules", start)?)
    }

    fn start(&mut self, intents: &mut Vec<Intent>) {
        let mut seats = self.form.seats.clone();
        if let Some(sides) = self.sides().filter(|_| self.form.shuffle) {
            Ring::new(sides).shuffle(&mut seats, &mut Rng::new(Rng::fresh_seed()));
        }
        let mut details = Details::new(named(seats));
        // A position that was prepared is no fair test, so the record counts it apart.
        details.undo_used = self.position.as_ref().is_some_and(|game| game.ply() > 0);
        if self.position.is_none() {
            intents.push(Intent::Remember(self.entry.about().id, self.form.clone()));
        }
        let game = self.position.take().map_or_else(|| self.new_game(), Ok);
        intents.push(Intent::play_or_warn(
            game.map(|game| Runner::new(game, details, Autosave::OnceBegun)),
        ));
    }
}

/// "Seats 1 and 3 against seats 2 and 4".
fn sides_in_words(sides: Sides) -> String {
    if sides.count() == 1 {
        return "Everyone wins or loses together".into();
    }
    capitalized(sides.iter().map(seats_in_words).collect::<Vec<_>>().join(" against "))
}
