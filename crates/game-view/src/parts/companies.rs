//! Companies, and their shares.

use super::tokens::slab;
use crate::{Bounds, Button, Colour, Label, Outline, Panel, Row, Scene, Text};

/// How a company looks wherever it is named.
///
/// ```
/// # use parlour_game_view::{Colour, parts::{Livery, company_table}};
/// let red = Livery::new("company 0", "PRR", Colour::hex(0xd42a2f));
/// assert_eq!(red.holding(2).to_string(), "PP");
/// let table = company_table(&["Company", "Income"], [red], |_, row| row.cell("$7"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Livery<'a, E> {
    /// What hovering or clicking it means.
    pub entity: E,
    /// Its short name.
    pub code: &'a str,
    /// Its colour.
    pub colour: Colour,
}

impl<'a, E: Copy> Livery<'a, E> {
    /// A livery from its parts.
    pub fn new(entity: E, code: &'a str, colour: Colour) -> Self {
        Self { entity, code, colour }
    }

    /// The first letter of its code, for its pieces.
    pub fn initial(self) -> &'a str {
        &self.code[..self.code.ceil_char_boundary(1)]
    }

    /// Its code on its colour.
    pub fn chip(self) -> Text<E> {
        Text::new().chip_of(self.entity, self.code, self.colour)
    }

    /// A small certificate for each of a player's `shares` in it.
    pub fn holding(self, shares: u8) -> Text<E> {
        (0..shares)
            .fold(Text::new(), |text, _| text.certificate(self.entity, self.initial(), self.colour))
    }

    /// A toggle that chooses it.
    pub fn button(self, is_chosen: bool) -> Button<E> {
        Button::new(self.entity, self.code).colour(self.colour).selected(is_chosen)
    }

    /// A share certificate within `bounds`, as a piece that shows `entity`.
    pub fn certificate(self, entity: E, bounds: Bounds) -> Scene<E> {
        let height = bounds.size().y;
        let face = Outline::rectangle(bounds.grown(-0.12 * height));
        let size = (0.5 * height).min(1.1 * bounds.size().x / self.code.chars().count() as f32);
        slab(entity, bounds, 0.08 * height, 0.03 * height, super::PAPER)
            .with(face.fill(self.colour))
            .with(Label::new(self.code, bounds.centre(), size).bold().colour(self.colour.ink()))
    }
}

/// A table with a row for each of `companies`. The first of `titles` stands over their chips. `fill` is
/// given each one's number and its row, and adds a cell for each of the others.
pub fn company_table<'a, E: Copy>(
    titles: &[&str],
    companies: impl IntoIterator<Item = Livery<'a, E>>,
    fill: impl Fn(usize, Row<E>) -> Row<E>,
) -> Panel<E> {
    let row = |(number, livery): (_, Livery<'_, E>)| {
        fill(number, Row::new().about(livery.entity).cell(livery.chip()))
    };
    Panel::new().table(titles, companies.into_iter().enumerate().map(row))
}
