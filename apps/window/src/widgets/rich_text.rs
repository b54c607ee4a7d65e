//! Painting a view's [`Text`]: words in several tones, with chips among them.

use std::ops::Range;
use std::sync::Arc;

use egui::text::{CCursor, LayoutJob, TextFormat};
use egui::{Align, Galley, Id, Pos2, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2};
use parlour_game_view::parts::PAPER;
use parlour_game_view::render::Span;
use parlour_game_view::{Colour, Text, Tone};

use crate::widgets::theme;

/// The room on each side of a chip's letters, and between two chips.
const CHIP_PADDING: f32 = 5.0;
const CHIP_GAP: f32 = 3.0;

const HEADING_SIZE: f32 = 19.0;

/// How long an amount takes to count to its new value.
const COUNTING_SECONDS: f32 = 0.7;

struct Chip<E> {
    letters: Range<usize>,
    colour: Colour,
    entity: Option<E>,
    is_certificate: bool,
}

/// A text that is laid out and ready to paint.
pub(crate) struct RichText<E> {
    galley: Arc<Galley>,
    chips: Vec<Chip<E>>,
    ends_in_chip: bool,
}

/// What a text does with too little room.
#[derive(Clone, Copy)]
pub(crate) enum Fit {
    Wrap(f32),
    Shorten(f32),
}

impl<E: Copy + PartialEq> RichText<E> {
    /// Amounts count to new values under the id `counting`, or else change at once.
    pub(crate) fn new(ui: &Ui, text: &Text<E>, fit: Fit, counting: Option<Id>) -> Self {
        Self::set(ui, text, fit, counting, false)
    }

    fn set(ui: &Ui, text: &Text<E>, fit: Fit, counting: Option<Id>, is_heading: bool) -> Self {
        let mut job = LayoutJob::default();
        let mut chips = Vec::new();
        let mut follows_chip = false;
        for (index, span) in text.spans().iter().enumerate() {
            let mut lead = if follows_chip { CHIP_PADDING } else { 0.0 };
            let (words, size, is_bold, colour) = match span {
                Span::Words(words, tone) if is_heading => {
                    (words.clone(), HEADING_SIZE, true, tone_colour(*tone))
                }
                Span::Words(words, tone) => {
                    (words.clone(), theme::BODY_SIZE, *tone == Tone::Strong, tone_colour(*tone))
                }
                Span::Amount(unit, number) => {
                    let counted = counting.map(|id| {
                        ui.ctx().animate_value_with_time(
                            id.with(index),
                            *number as f32,
                            COUNTING_SECONDS,
                        )
                    });
                    let shown = counted.map_or(*number, |counted| counted.round() as i32);
                    let colour = if shown < *number { Colour::GOOD } else { Colour::TEXT };
                    (format!("{unit}{shown}"), theme::BODY_SIZE, false, colour)
                }
                Span::Chip(letters, colour, _) | Span::Certificate(letters, colour, _) => {
                    let start = job.text.chars().count();
                    let (entity, is_certificate) = match *span {
                        Span::Certificate(.., entity) => (Some(entity), true),
                        Span::Chip(.., entity) => (entity, false),
                        _ => (None, false),
                    };
                    chips.push(Chip {
                        letters: start..start + letters.chars().count(),
                        colour: *colour,
                        entity,
                        is_certificate,
                    });
                    lead += CHIP_PADDING + if follows_chip { CHIP_GAP } else { 0.0 };
                    (letters.replace(' ', "\u{a0}"), theme::SMALL_SIZE, true, colour.ink())
                }
                _ => continue,
            };
            follows_chip = matches!(span, Span::Chip(..) | Span::Certificate(..));
            let format = TextFormat::simple(theme::font(size, is_bold), theme::colour(ui, colour));
            job.append(&words, lead, TextFormat { valign: Align::Center, ..format });
        }
        job.wrap = match fit {
            Fit::Wrap(width) => egui::text::TextWrapping::wrap_at_width(width - CHIP_PADDING),
            Fit::Shorten(width) => egui::text::TextWrapping::truncate_at_width(width),
        };
        Self { galley: ui.painter().layout_job(job), chips, ends_in_chip: follows_chip }
    }

    pub(crate) fn size(&self) -> Vec2 {
        let width = self.galley.size().x + if self.ends_in_chip { CHIP_PADDING } else { 0.0 };
        Vec2::new(width, self.galley.size().y.max(19.0))
    }

    /// Paints it with the `lit` entities' chips ringed, and returns the entity under the pointer.
    pub(crate) fn paint(&self, ui: &Ui, top_left: Pos2, lit: &[E]) -> Option<E> {
        let origin = top_left + Vec2::Y * ((self.size().y - self.galley.size().y) / 2.0).round();
        let mut hovered = None;
        for chip in &self.chips {
            let rect = self.rect_of(chip).translate(origin.to_vec2());
            let is_lit = chip.entity.is_some_and(|entity| lit.contains(&entity));
            let (width, edge) = if is_lit {
                (2.0, Colour::TEXT)
            } else {
                (1.0, chip.colour.mix(Colour::TEXT, 0.3))
            };
            let stroke = Stroke::new(width, theme::colour(ui, edge));
            let fill = theme::colour(ui, chip.colour);
            if chip.is_certificate {
                let paper = rect.expand2(Vec2::new(0.5, 1.5));
                ui.painter().rect(
                    paper,
                    1,
                    theme::colour(ui, PAPER),
                    stroke,
                    egui::StrokeKind::Inside,
                );
                ui.painter().rect_filled(paper.shrink(3.0), 0, fill);
            } else {
                ui.painter().rect(rect, 5, fill, stroke, egui::StrokeKind::Inside);
            }
            hovered = hovered.or(chip.entity.filter(|_| ui.rect_contains_pointer(rect)));
        }
        ui.painter().galley(origin, self.galley.clone(), ui.visuals().text_color());
        hovered
    }

    fn rect_of(&self, chip: &Chip<E>) -> Rect {
        let edge = |index: usize, prefer_next_row| {
            self.galley.pos_from_cursor(CCursor { prefer_next_row, ..CCursor::new(index) })
        };
        let first = edge(chip.letters.start, true);
        // The cursor after the last letter lies beyond the next span's lead, so add that letter's own width.
        let glyphs = self.galley.rows.iter().flat_map(|row| row.glyphs.iter());
        let width: f32 = glyphs
            .skip(chip.letters.start)
            .take(chip.letters.len())
            .map(|glyph| glyph.advance_width)
            .sum();
        let centre = pos2(first.left() + width / 2.0, first.center().y);
        Rect::from_center_size(centre, Vec2::new(width + 2.0 * CHIP_PADDING, 18.0))
    }
}

fn tone_colour(tone: Tone) -> Colour {
    match tone {
        Tone::Weak => Colour::WEAK_TEXT,
        Tone::Good => Colour::GOOD,
        Tone::Bad => Colour::BAD,
        _ => Colour::TEXT,
    }
}

/// Adds `text` as a wrapped line, and returns the entity under the pointer.
pub(crate) fn line<E: Copy + PartialEq>(ui: &mut Ui, text: &Text<E>, lit: &[E]) -> Option<E> {
    add(ui, text, lit, false)
}

/// Adds `text` in large bold letters.
pub(crate) fn heading(ui: &mut Ui, text: &Text<()>) {
    add(ui, text, &[], true);
}

fn add<E: Copy + PartialEq>(ui: &mut Ui, text: &Text<E>, lit: &[E], is_heading: bool) -> Option<E> {
    let laid_out = RichText::set(ui, text, Fit::Wrap(ui.available_width()), None, is_heading);
    let (rect, response) = ui.allocate_exact_size(laid_out.size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken(text)));
    laid_out.paint(ui, rect.min, lit)
}

/// The text for a screen reader, with chips kept apart.
pub(crate) fn spoken<E>(text: &Text<E>) -> String {
    let words = text.spans().iter().map(|span| match span {
        Span::Words(words, _) => words.clone(),
        Span::Chip(letters, ..) | Span::Certificate(letters, ..) => format!(" {letters} "),
        Span::Amount(unit, number) => format!("{unit}{number}"),
        _ => String::new(),
    });
    words.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}
