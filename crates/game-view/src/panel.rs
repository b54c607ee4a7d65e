//! The rows and controls beside the board. They share entities with the scene, so
//! hovering works in both directions and a button is clicked like a piece.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Colour, Text};

/// Everything that a view puts beside the board, from the top down.
///
/// ```
/// # use parlour_game_view::{Button, Panel, Row};
/// let panel = Panel::new()
///     .table(&["Pile", "Stones"], [Row::new().about("pile").cell("Left").cell("5")])
///     .controls([Button::new("pass", "Pass").unless(Some("You must take a stone."))]);
/// assert_ne!(panel, Panel::new());
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Panel<E>(Vec<Block<E>>);

/// One part of a [`Panel`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Block<E> {
    /// A line of text, wrapped if it is long.
    Line(Text<E>),
    /// Column titles, and rows under them.
    Table(Vec<String>, Vec<Row<E>>),
    /// Controls side by side.
    Controls(Vec<Control<E>>),
    /// Blocks in a box, and its least height in lines, so that what follows stays put.
    Card(Panel<E>, u8),
}

/// How much a row stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Emphasis {
    /// Not at all.
    Normal,
    /// It is marked, like the player to act.
    Active,
}

/// A row of a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row<E> {
    /// What it is about, if it can be hovered and clicked.
    pub entity: Option<E>,
    /// One text for each column.
    pub cells: Vec<Text<E>>,
    /// How much it stands out.
    pub emphasis: Emphasis,
}

impl<E> Default for Row<E> {
    fn default() -> Self {
        Self { entity: None, cells: Vec::new(), emphasis: Emphasis::Normal }
    }
}

impl<E> Row<E> {
    /// A row with no cells yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets the row be hovered and clicked as `entity`.
    pub fn about(self, entity: E) -> Self {
        Self { entity: Some(entity), ..self }
    }

    /// Adds a cell.
    pub fn cell(mut self, text: impl Into<Text<E>>) -> Self {
        self.cells.push(text.into());
        self
    }

    /// Marks the row if `is_active`.
    pub fn active(self, is_active: bool) -> Self {
        Self { emphasis: if is_active { Emphasis::Active } else { Emphasis::Normal }, ..self }
    }
}

/// A button. Pressing it clicks its entity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Button<E> {
    /// What is clicked.
    pub entity: E,
    /// The words on it.
    pub label: String,
    /// A few more words. With them it fills a row, and shows why it is unavailable in their place.
    pub detail: Option<String>,
    /// Its colour, where that means something.
    pub colour: Option<Colour>,
    /// Whether it is the thing to press next.
    pub is_primary: bool,
    /// Whether it is on, if it is a toggle.
    pub is_selected: Option<bool>,
    /// Why it cannot be pressed, if it cannot.
    pub unavailable: Option<String>,
}

impl<E> Button<E> {
    /// A button that clicks `entity`.
    pub fn new(entity: E, label: impl ToString) -> Self {
        let label = label.to_string();
        Self {
            entity,
            label,
            detail: None,
            colour: None,
            is_primary: false,
            is_selected: None,
            unavailable: None,
        }
    }

    /// Makes it the thing to press next.
    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    /// Makes it fill a row, with `detail` after its label.
    pub fn detail(self, detail: impl ToString) -> Self {
        Self { detail: Some(detail.to_string()), ..self }
    }

    /// Gives it a colour.
    pub fn colour(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Makes it a toggle that is on or off.
    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected: Some(is_selected), ..self }
    }

    /// Disables it if there is a `reason`, which the player is told.
    pub fn unless(self, reason: Option<impl ToString>) -> Self {
        Self { unavailable: reason.map(|reason| reason.to_string()), ..self }
    }
}

/// Something to press or set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Control<E> {
    /// A button.
    Button(Button<E>),
    /// A number to step or type. A change goes to [`View::set_number`](crate::View::set_number).
    Number {
        /// Which number it is.
        entity: E,
        /// What a screen reader calls it.
        name: Cow<'static, str>,
        /// What is written before it, such as `£`.
        unit: Cow<'static, str>,
        /// Its value.
        value: i32,
        /// The values that it may take.
        range: RangeInclusive<i32>,
    },
    /// Words among the controls.
    Caption(Text<E>),
}

impl<E> From<Button<E>> for Control<E> {
    fn from(button: Button<E>) -> Self {
        Self::Button(button)
    }
}

impl<E> Default for Panel<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E> Panel<E> {
    /// An empty panel.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a line of text.
    pub fn line(self, text: impl Into<Text<E>>) -> Self {
        self.block(Block::Line(text.into()))
    }

    /// Adds a table.
    pub fn table(self, titles: &[&str], rows: impl IntoIterator<Item = Row<E>>) -> Self {
        let titles = titles.iter().map(|&title| title.into()).collect();
        self.block(Block::Table(titles, rows.into_iter().collect()))
    }

    /// Adds controls side by side.
    pub fn controls(self, controls: impl IntoIterator<Item = impl Into<Control<E>>>) -> Self {
        self.block(Block::Controls(controls.into_iter().map(Into::into).collect()))
    }

    /// Adds `inside` in a box at least `lines` high.
    pub fn card(self, lines: u8, inside: Self) -> Self {
        self.block(Block::Card(inside, lines))
    }

    /// Every part, with those of each card in its place.
    pub fn all_blocks<'a>(&'a self) -> Vec<&'a Block<E>> {
        let within = |block: &'a Block<E>| match block {
            Block::Card(inside, _) => inside.all_blocks(),
            other => vec![other],
        };
        self.0.iter().flat_map(within).collect()
    }

    /// Adds all of `other`.
    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// The parts from the top down.
    pub fn blocks(&self) -> &[Block<E>] {
        &self.0
    }

    fn block(mut self, block: Block<E>) -> Self {
        self.0.push(block);
        self
    }

    /// The same panel, with each entity changed by `change`.
    pub fn map<F>(self, change: &mut impl FnMut(E) -> F) -> Panel<F> {
        let change_block = |block| match block {
            Block::Line(text) => Block::Line(text.map(change)),
            Block::Table(titles, rows) => {
                Block::Table(titles, rows.into_iter().map(|row| map_row(row, change)).collect())
            }
            Block::Controls(controls) => {
                Block::Controls(controls.into_iter().map(|one| map_control(one, change)).collect())
            }
            Block::Card(inside, lines) => Block::Card(Panel::map(inside, change), lines),
        };
        Panel(self.0.into_iter().map(change_block).collect())
    }
}

fn map_row<E, F>(
    Row { entity, cells, emphasis }: Row<E>,
    change: &mut impl FnMut(E) -> F,
) -> Row<F> {
    let cells = cells.into_iter().map(|cell| cell.map(change)).collect();
    Row { entity: entity.map(change), cells, emphasis }
}

fn map_control<E, F>(control: Control<E>, change: &mut impl FnMut(E) -> F) -> Control<F> {
    match control {
        Control::Button(Button {
            entity,
            label,
            detail,
            colour,
            is_primary,
            is_selected,
            unavailable,
        }) => {
            let entity = change(entity);
            Control::Button(Button {
                entity,
                label,
                detail,
                colour,
                is_primary,
                is_selected,
                unavailable,
            })
        }
        Control::Number { entity, name, unit, value, range } => {
            Control::Number { entity: change(entity), name, unit, value, range }
        }
        Control::Caption(text) => Control::Caption(text.map(change)),
    }
}
