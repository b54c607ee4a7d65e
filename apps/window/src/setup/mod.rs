//! The set-up screen, made from a game's options.

pub(crate) mod form;
mod options;
mod showcase;

use anyhow::{Context, Result};
use egui::{CentralPanel, ComboBox, Grid, Key, Modifiers, ScrollArea, TextEdit, Ui};
use parlour_game_core::saved::{Details, Seat};
use parlour_game_core::text::capitalized;
use parlour_game_core::{Names, PlayerId, Rng, Setup, Sides};
use parlour_game_erased::{AnyGame, Crash, Entry, Ring};
use parlour_game_runner::library::Listing;
use parlour_game_runner::record::{Rating, is_rated};
use parlour_game_runner::seating::{level_spec, named, seats_in_words};
use parlour_game_runner::{Autosave, Command, Link, Runner, sequel};

use crate::app::intent::Intent;
use crate::settings::Settings;
use crate::widgets::{self, emblem, levels, theme};
use form::Form;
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
    /// What the person is called, in whichever seat they take.
    own_name: String,
    /// What has had to change in the remembered form.
    changes: Vec<String>,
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
        let mut form = remembered.cloned().unwrap_or_else(|| Form::usual(&entry));
        let mut own_name = settings.name.clone();
        // The first release kept the name in each form.
        if own_name.is_empty()
            && form.own_seat.is_none()
            && let Some(seat) = form.seats.iter_mut().find(|seat| seat.is_human())
        {
            own_name = std::mem::take(&mut seat.name);
        }
        form.find_own_seat();
        let changes = form.mend(&entry);
        let showcase = Showcase::of(&entry);
        let is_new = remembered.is_none();
        Self { form, own_name, changes, entry, position: None, sides: None, showcase, is_new }
    }

    /// A form that only seats players, with the person in the seat that is to move.
    pub(crate) fn from_position(game: Box<dyn AnyGame>, settings: &Settings) -> Self {
        let mut screen = Self::new(game.entry().clone(), settings);
        screen.form.seat(game.players());
        let form = &mut screen.form;
        let person = form.own_seat.or(form.seats.iter().position(Seat::is_human));
        let mover = game.actor().player().unwrap_or_default().index();
        form.seats.swap(person.unwrap_or_default(), mover);
        form.own_seat = form.own_seat.and(Some(mover));
        screen.form.shuffle = false;
        Self { position: Some(game), is_new: false, ..screen }
    }

    pub(crate) fn entry(&self) -> &Entry {
        &self.entry
    }

    /// What leads back to this game, and to its position if it has one.
    pub(crate) fn link(&self) -> Link {
        let to_game = || Link { game: self.entry.about().id.into(), text: None };
        self.position.as_deref().map_or_else(to_game, Link::to_position)
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        listing: &Listing,
        intents: &mut Vec<Intent>,
    ) {
        let opponents = levels::opponents(&self.entry, &settings.engines);
        self.changes.extend(self.form.unseat_missing(&self.entry, &settings.engines));
        self.is_new &= listing.games.iter().all(|game| game.saved.game != self.entry.about().id)
            && listing.record.games(&self.entry).next().is_none();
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
        } else if let Some(rating) = Rating::of(&self.entry, &listing.record) {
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
        self.changes.iter().for_each(|change| drop(widgets::problem(ui, change)));
        ui.add_space(8.0);
    }

    fn remember(&self) -> Intent {
        Intent::Remember(self.entry.about().id, self.form.clone(), self.own_name.clone())
    }

    /// The form is kept first, and with it the person's name.
    fn leave_by(&self, intent: Option<Intent>, intents: &mut Vec<Intent>) {
        if matches!(intent, Some(Intent::Guide(_) | Intent::Puzzles(_))) {
            intents.push(self.remember());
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
                if players as usize != self.form.seats.len() {
                    self.form.seat(players as usize);
                }
                ui.end_row();
            }
            for (player, seated) in PlayerId::all(self.form.seats.len())
                .zip(named(self.form.seats_with(&self.own_name)))
            {
                self.seat_row(ui, player, &seated, opponents);
            }
            if let Some(sides) = self.sides().filter(Sides::has_partners) {
                ui.label("Sides");
                ui.label(sides_in_words(sides));
                ui.end_row();
            }
            if let Some(setup) =
                self.form.setup(&self.entry).ok().filter(|_| self.position.is_none())
            {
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
        let is_unusual = |it: Setup| !is_rated(&self.entry, it.players(), it.values());
        let is_one_person = self.form.seats.iter().filter(|seat| seat.is_human()).count() == 1;
        if is_one_person && self.form.setup(&self.entry).is_ok_and(is_unusual) {
            widgets::weak(
                ui,
                "This set-up is not rated, since the levels are rated only in the usual one.",
            );
        }
    }

    fn sides(&mut self) -> Option<Sides> {
        if let Some(game) = &self.position {
            return Some(game.sides());
        }
        let setup = self.form.setup(&self.entry).ok()?;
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
        let mut ai = self.form.seats[player.index()].ai.clone();
        let describe =
            |ai: &Option<String>| ai.as_deref().map_or("Human".into(), levels::description);
        let choices = [None].into_iter().chain(opponents.iter().cloned().map(Some));
        emblem::show(ui, seated, colour, EMBLEM_SIZE);
        widgets::side_by_side(ui, |ui| {
            let menu = ComboBox::from_id_salt(player)
                .width(215.0)
                .height(MENU_HEIGHT)
                .selected_text(describe(&ai))
                .show_ui(ui, |ui| {
                    for choice in choices {
                        let label = describe(&choice);
                        if ui.selectable_value(&mut ai, choice, label).clicked() {
                            ui.close();
                        }
                    }
                });
            menu.response.accessible_name(format!("Who sits in seat {number}"));
            if ai != self.form.seats[player.index()].ai {
                self.form.set_player(player.index(), ai);
            }
            let name = match self.form.own_seat == Some(player.index()) {
                true => &mut self.own_name,
                false => &mut self.form.seats[player.index()].name,
            };
            let name = TextEdit::singleline(name)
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
            self.form = Form::usual(&self.entry);
            self.changes.clear();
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
        let mut seats = named(self.form.seats_with(&self.own_name));
        if let Some(sides) = self.sides().filter(|_| self.form.shuffle) {
            Ring::new(sides).shuffle(&mut seats, &mut Rng::new(Rng::fresh_seed()));
        }
        let mut details = Details::new(seats);
        // A position that was prepared is no fair test, so the record counts it apart.
        details.undo_used = self.position.as_ref().is_some_and(|game| game.ply() > 0);
        if self.position.is_none() {
            intents.push(self.remember());
        }
        let runner = |game| {
            let mut runner = Runner::new(game, details, Autosave::OnceBegun);
            // A prepared position is worth a file at once.
            runner.command(Command::Save).ok();
            runner
        };
        let game = self.position.take().map_or_else(|| self.new_game(), Ok);
        intents.push(Intent::play_or_warn(game.map(runner)));
    }
}

/// "Seats 1 and 3 against seats 2 and 4".
fn sides_in_words(sides: Sides) -> String {
    if sides.count() == 1 {
        return "Everyone wins or loses together".into();
    }
    capitalized(sides.iter().map(seats_in_words).collect::<Vec<_>>().join(" against "))
}
