//! The set-up screen, made from a game's options.

mod options;
mod showcase;

use anyhow::{Context, Result};
use egui::{CentralPanel, ComboBox, Grid, Key, Modifiers, ScrollArea, TextEdit, Ui};
use parlour_game_core::saved::{Details, Seat};
use parlour_game_core::text::capitalized;
use parlour_game_core::{Names, PlayerId, Rng, Setup, Sides};
use parlour_game_erased::{AnyGame, Crash, Entry, EntryExt, Ring};
use parlour_game_runner::seating::{level_spec, named, seats_in_words};
use parlour_game_runner::{Autosave, Runner, sequel};
use parlour_game_store::Listing;

use crate::form::Form;
use crate::intent::Intent;
use crate::rating::Rating;
use crate::settings::Settings;
use crate::{emblem, levels, theme, widgets};
use showcase::Showcase;

const FORM_WIDTH: f32 = 520.0;

/// The picture takes what room is left beside the form, within these widths.
const PICTURE_WIDTHS: (f32, f32) = (200.0, 520.0);

/// The room around the form and the picture, and between them.
const MARGIN: f32 = 24.0;

const EMBLEM_SIZE: f32 = 44.0;

/// Tall enough to show the engines under the levels without scrolling.
const MENU_HEIGHT: f32 = 480.0;

pub(crate) struct SetupScreen {
    entry: Entry,
    form: Form,
    /// The game to play on from, which fixes the player count and the options.
    position: Option<Box<dyn AnyGame>>,
    /// The sides of the set-up that was last asked about, unless the rules crashed on it.
    sides: Option<(Setup, Option<Sides>)>,
    showcase: Showcase,
    /// Whether this game has never been set up.
    is_new: bool,
}

impl SetupScreen {
    pub(crate) fn new(entry: Entry, settings: &Settings) -> Self {
        let remembered = settings.setups.get(entry.about().id);
        let form = remembered.filter(|form| form.setup(&entry).is_some()).cloned();
        let mut form = form.unwrap_or_else(|| Form::usual(&entry));
        if let Some(name) = form.own_name().filter(|_| !settings.name.is_empty()) {
            name.clone_from(&settings.name);
        }
        let showcase = Showcase::of(&entry);
        Self { form, entry, position: None, sides: None, showcase, is_new: remembered.is_none() }
    }

    /// A form that only seats players, with the person in the seat that is to move.
    pub(crate) fn from_position(game: Box<dyn AnyGame>, settings: &Settings) -> Self {
        let mut screen = Self::new(game.entry().clone(), settings);
        screen.form.seat(game.players());
        let person = screen.form.seats.iter().position(Seat::is_human).unwrap_or_default();
        screen.form.seats.swap(person, game.actor().player().unwrap_or_default().index());
        screen.form.shuffle = false;
        Self { position: Some(game), is_new: false, ..screen }
    }

    pub(crate) fn entry(&self) -> &Entry {
        &self.entry
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        listing: &Listing,
        intents: &mut Vec<Intent>,
    ) {
        let opponents = levels::opponents(&self.entry, &settings.engines);
        self.form.unseat_missing_engines(&opponents);
        self.is_new &= listing.games.iter().all(|game| game.saved.game != self.entry.about().id);
        if widgets::is_narrow(ui) {
            CentralPanel::default().frame(widgets::page(ui, 16)).show(ui, |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    self.show_introduction(ui, listing, intents);
                    self.show_form(ui, &opponents, intents);
                })
            });
            return;
        }
        CentralPanel::default().frame(widgets::page(ui, 16)).show(ui, |ui| {
            let room = ui.available_size();
            let picture = (room.x - FORM_WIDTH - 4.0 * MARGIN).min(PICTURE_WIDTHS.1);
            let picture = Some(picture).filter(|&width| width >= PICTURE_WIDTHS.0);
            let width = FORM_WIDTH + picture.map_or(0.0, |width| width + MARGIN) + 2.0 * MARGIN;
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.add_space(((room.y - 620.0) / 3.0).max(0.0));
                ui.horizontal_top(|ui| {
                    ui.add_space(((room.x - width) / 2.0).max(0.0));
                    widgets::card(ui).inner_margin(MARGIN).show(ui, |ui| {
                        if let Some(width) = picture {
                            ui.vertical(|ui| {
                                ui.set_width(width);
                                self.showcase.show_picture(
                                    ui,
                                    &self.entry,
                                    width.min(room.y - 5.0 * MARGIN),
                                );
                            });
                            ui.add_space(MARGIN);
                        }
                        ui.vertical(|ui| {
                            ui.set_width(FORM_WIDTH);
                            self.show_introduction(ui, listing, intents);
                            self.show_form(ui, &opponents, intents);
                        });
                    });
                });
            });
        });
    }

    fn show_introduction(&mut self, ui: &mut Ui, listing: &Listing, intents: &mut Vec<Intent>) {
        let about = self.entry.about();
        ui.label(widgets::bold(about.name, 26.0));
        widgets::weak(
            ui,
            if self.position.is_some() {
                "Choose who plays on from this position."
            } else {
                about.blurb
            },
        );
        if self.is_new {
            let guide = showcase::welcome(ui, &self.entry);
            self.leave_by(guide, intents);
        } else if let Some(rating) = Rating::of(&self.entry, listing) {
            let level = rating.even_level();
            let is_other =
                |seat: &Seat| seat.ai.as_ref().is_some_and(|ai| *ai != level_spec(level));
            ui.horizontal_wrapped(|ui| {
                ui.label(format!(
                    "Your rating is {:.0}, so level {level} is an even match.",
                    rating.current()
                ));
                if self.form.seats.iter().any(is_other)
                    && ui.button(format!("Seat level {level}")).clicked()
                {
                    self.form.set_level(level);
                }
            });
        }
        ui.add_space(8.0);
    }

    /// The form is kept first, and with it the person's name.
    fn leave_by(&self, intent: Option<Intent>, intents: &mut Vec<Intent>) {
        if matches!(intent, Some(Intent::Guide(_) | Intent::Puzzles(_))) {
            intents.push(Intent::Remember(self.entry.about().id, self.form.clone()));
        }
        intents.extend(intent);
    }

    fn show_form(&mut self, ui: &mut Ui, opponents: &[String], intents: &mut Vec<Intent>) {
        let about = self.entry.about().clone();
        Grid::new("form").num_columns(2).spacing([16.0, 6.0]).min_col_width(60.0).show(ui, |ui| {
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
            for (player, seated) in
                PlayerId::all(self.form.seats.len()).zip(named(self.form.seats.clone()))
            {
                self.seat_row(ui, player, &seated, opponents);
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
                    let changed = options::row(ui, &option, &setup.values()[option.key]);
                    self.form.options.extend(changed.map(|value| (option.key.into(), value)));
                }
            }
        });
        ui.add_space(14.0);
        ui.horizontal(|ui| self.buttons(ui, intents));
        ui.separator();
        ui.horizontal_wrapped(|ui| self.other_ways(ui, intents));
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

    /// `seated` is the seat with the name that it would get.
    fn seat_row(&mut self, ui: &mut Ui, player: PlayerId, seated: &Seat, opponents: &[String]) {
        let number = player.number();
        // Until the seats are shuffled, nobody has a colour.
        let colour =
            if self.form.shuffle { theme::ACCENT } else { self.entry.player_colour(player) };
        let seat = &mut self.form.seats[player.index()];
        let describe =
            |ai: &Option<String>| ai.as_deref().map_or("Human".into(), levels::description);
        let choices = [None].into_iter().chain(opponents.iter().cloned().map(Some));
        emblem::show(ui, seated, colour, EMBLEM_SIZE);
        widgets::side_by_side(ui, |ui| {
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
            let name = TextEdit::singleline(&mut seat.name)
                .hint_text(&seated.name)
                .char_limit(Names::MAX_LENGTH)
                .desired_width(190.0);
            ui.add(name.margin(egui::Margin::symmetric(8, 4)))
                .accessible_name(format!("Name in seat {number}"));
        });
        ui.end_row();
    }

    fn buttons(&mut self, ui: &mut Ui, intents: &mut Vec<Intent>) {
        let is_unfocused = ui.memory(|memory| memory.focused().is_none());
        let is_entered = is_unfocused && widgets::shortcut(ui.ctx(), Modifiers::NONE, Key::Enter);
        if widgets::primary(ui, "Start the game").clicked() || is_entered {
            self.start(intents);
        }
        if self.position.is_none()
            && ui.button("Reset").on_hover_text("Go back to the usual set-up").clicked()
        {
            let name = self.form.own_name().map(std::mem::take);
            self.form = Form::usual(&self.entry);
            self.form.seats[0].name = name.unwrap_or_default();
        }
        if ui.button("Back").clicked() || widgets::escape(ui.ctx()) {
            intents.push(Intent::Home);
        }
    }

    fn other_ways(&self, ui: &mut Ui, intents: &mut Vec<Intent>) {
        self.leave_by(showcase::other_ways(ui, &self.entry, !self.is_new), intents);
        let tip = "Move for every side, and see what the computer thinks";
        if self.position.is_none() && ui.button("Analyse").on_hover_text(tip).clicked() {
            let analysis = self.new_game().map(|game| sequel::analysis(game, None));
            intents.push(Intent::play_or_warn(analysis));
        }
    }

    fn new_game(&self) -> Result<Box<dyn AnyGame>> {
        let setup = self.form.setup(&self.entry).context("the game does not allow this set-up")?;
        let start = || self.entry.start(setup, Rng::fresh_seed());
        Ok(Crash::catch(self.entry.about().name, "rules", start)?)
    }

    fn start(&mut self, intents: &mut Vec<Intent>) {
        let mut seats = named(self.form.seats.clone());
        if let Some(sides) = self.sides().filter(|_| self.form.shuffle) {
            Ring::new(sides).shuffle(&mut seats, &mut Rng::new(Rng::fresh_seed()));
        }
        let mut details = Details::new(seats);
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
