//! The players' emblems: an animal for a computer player, and an initial for anyone else.

use egui::{Align2, Rect, Sense, Stroke, Ui, Vec2};
use parlour_game_core::saved::Seat;
use parlour_game_core::text::printable;
use parlour_game_runner::seating::{ANIMALS, level_of};
use parlour_game_view::{Colour, Image};

use crate::board::paint_image;
use crate::widgets::theme;

/// In the order of [`ANIMALS`].
const FACES: [Image; ANIMALS.len()] = [
    Image::svg(include_str!("../../assets/animals/mouse.svg")),
    Image::svg(include_str!("../../assets/animals/hare.svg")),
    Image::svg(include_str!("../../assets/animals/frog.svg")),
    Image::svg(include_str!("../../assets/animals/otter.svg")),
    Image::svg(include_str!("../../assets/animals/badger.svg")),
    Image::svg(include_str!("../../assets/animals/bear.svg")),
    Image::svg(include_str!("../../assets/animals/fox.svg")),
    Image::svg(include_str!("../../assets/animals/owl.svg")),
];

/// A computer player that has been given a name of its own keeps the face of its level.
fn face(seat: &Seat) -> Option<Image> {
    let by_level = level_of(seat.ai.as_deref()?).map(|level| level - 1);
    ANIMALS.iter().position(|&animal| animal == seat.name).or(by_level).map(|index| FACES[index])
}

/// Adds the emblem of `seat`, ringed in the player's `colour`.
pub(crate) fn show(ui: &mut Ui, seat: &Seat, colour: Colour, size: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    if ui.is_rect_visible(rect) {
        paint(ui, rect, seat, colour);
    }
}

fn paint(ui: &Ui, rect: Rect, seat: &Seat, colour: Colour) {
    let (painter, radius) = (ui.painter(), rect.width() / 2.0);
    let Some(face) = face(seat) else {
        let initial: String =
            seat.name.trim().chars().take(1).flat_map(char::to_uppercase).collect();
        let font = theme::font((radius * 1.15).round(), true);
        painter.circle_filled(rect.center(), radius, theme::colour(ui, colour));
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            printable(&initial),
            font,
            theme::colour(ui, colour.ink()),
        );
        return;
    };
    let ring = Stroke::new((radius / 8.0).max(1.5), theme::colour(ui, colour));
    painter.circle(
        rect.center(),
        radius - ring.width,
        theme::colour(ui, colour.lighter(0.72)),
        ring,
    );
    paint_image(painter, face, rect.shrink(radius * 0.14));
}
