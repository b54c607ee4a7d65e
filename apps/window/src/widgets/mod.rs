//! Small controls that several screens use.

pub(crate) mod chart;
mod device;
pub(crate) mod emblem;
pub(crate) mod levels;
pub(crate) mod rich_text;
pub(crate) mod theme;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use egui::{
    Button, Context, DragValue, Frame, Id, Key, Modal, Modifiers, Popup, Rect, Response, RichText,
    Stroke, Ui, UiBuilder, vec2,
};
use parlour_game_view::Colour;

pub(crate) use device::Device;

/// As wide as a small phone, and as high as one on its side. A smaller window cuts this off.
pub(crate) const LEAST_ROOM: egui::Vec2 = vec2(320.0, 280.0);

/// On a screen narrower than this, what would lie side by side is stacked.
const NARROW: f32 = 620.0;

pub(crate) fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < NARROW
}

/// The most characters of a path that can be typed.
pub(crate) const MAX_PATH: usize = 4096;

/// A focused control is ringed just outside its own rectangle.
const FOCUS_RING_ROOM: f32 = 3.0;

/// Lays `contents` out in a row, or on a narrow screen in a column.
pub(crate) fn side_by_side(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if is_narrow(ui) {
        ui.vertical(contents)
    } else {
        ui.horizontal(contents)
    };
}

pub(crate) fn card(ui: &Ui) -> Frame {
    let fill = theme::colour(ui, theme::CARD);
    let edge = theme::colour(ui, theme::EDGE);
    Frame::new().fill(fill).stroke(Stroke::new(1.0, edge)).corner_radius(8).inner_margin(10)
}

/// A box edged in the colour in which advice is drawn on the board.
pub(crate) fn advice_card<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let edge = Stroke::new(1.5, theme::colour(ui, Colour::HINT));
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        contents(ui)
    };
    card(ui).stroke(edge).inner_margin(8).show(ui, filled).inner
}

pub(crate) fn page(ui: &Ui, margin: i8) -> Frame {
    Frame::new().fill(theme::colour(ui, theme::PAGE)).inner_margin(margin)
}

/// Lays `contents` out in `area`, and cuts off what does not fit. Whatever they hold, they move
/// and resize nothing around them.
pub(crate) fn within<T>(ui: &mut Ui, area: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let mut inside = ui.new_child(UiBuilder::new().max_rect(area));
    inside.shrink_clip_rect(area.expand(FOCUS_RING_ROOM));
    contents(&mut inside)
}

pub(crate) fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::font(size, true))
}

pub(crate) fn weak(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).weak())
}

pub(crate) fn problem(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).color(theme::colour(ui, Colour::BAD)))
}

/// A button in `colour`, with whichever ink reads on it.
pub(crate) fn coloured_button(ui: &Ui, label: &str, colour: Colour) -> Button<'static> {
    let text = bold(label, theme::BODY_SIZE).color(theme::colour(ui, colour.ink()));
    Button::new(text).fill(theme::colour(ui, colour))
}

/// The button to press next.
pub(crate) fn primary(ui: &mut Ui, label: &str) -> Response {
    let response = ui.add(coloured_button(ui, label, theme::ACCENT));
    ring_if_focused(ui, &response);
    response
}

/// Shows where the keyboard is, on a widget whose own colours hide that.
pub(crate) fn ring_if_focused(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, theme::colour(ui, theme::HIGHLIGHT));
        ui.painter().rect_stroke(response.rect, 6, stroke, egui::StrokeKind::Outside);
    }
}

/// A number between buttons that step it. It can also be typed. Returns whether it changed.
pub(crate) fn stepper(
    ui: &mut Ui,
    name: &str,
    unit: &str,
    value: &mut i64,
    range: RangeInclusive<i64>,
    step: i64,
) -> bool {
    let before = *value;
    let least = *range.start();
    let most = *range.end();
    let nudge = |ui: &mut Ui, sign: &str, verb: &str, is_possible: bool| {
        let button = Button::new(sign).min_size(vec2(30.0, 0.0));
        ui.add_enabled(is_possible, button)
            .accessible_name(format!("{verb} {}", name.to_lowercase()))
            .clicked()
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let lower = nudge(ui, "–", "Lower", before > least);
        let field = DragValue::new(value)
            .range(range)
            .speed(0.1 * step as f64)
            .prefix(unit)
            .update_while_editing(false);
        ui.add(field).accessible_name(name);
        let raise = nudge(ui, "+", "Raise", before < most);
        *value += step * (i64::from(raise) - i64::from(lower));
    });
    // A number from a file may lie between the steps, and only looking at it must not change it.
    if *value != before {
        *value = least + ((*value).clamp(least, most) - least) / step * step;
    }
    *value != before
}

/// One button for each of `choices`, with the current one selected.
pub(crate) fn choice<T: PartialEq + Copy>(ui: &mut Ui, current: &mut T, choices: &[(T, &str)]) {
    ui.horizontal_wrapped(|ui| {
        for &(value, label) in choices {
            if ui.add(Button::new(label).selected(*current == value)).clicked() {
                *current = value;
            }
        }
    });
}

/// A box over the whole window, with a title and a way out. Returns whether to close it.
pub(crate) fn dialog(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let (margins, padding) = if is_narrow(ui) { (36.0, 12) } else { (70.0, 18) };
    let room = ui.ctx().content_rect().size().max(LEAST_ROOM) - vec2(margins, 130.0);
    let modal = Modal::new(Id::unique(("dialog", title))).frame(card(ui).inner_margin(padding));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(room.x));
        let is_closed = egui::Sides::new()
            .shrink_left()
            .truncate()
            .show(ui, |ui| ui.heading(title), |ui| ui.button("Close").clicked())
            .1;
        ui.add_space(6.0);
        egui::ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(
            ui,
            |ui| {
                scroll_by_keys(ui);
                contents(ui);
            },
        );
        is_closed
    });
    shown.inner || shown.should_close()
}

/// Lets the keyboard scroll the area that `ui` is in.
fn scroll_by_keys(ui: &Ui) {
    let keys = [
        (Key::PageDown, -400.0),
        (Key::PageUp, 400.0),
        (Key::ArrowDown, -60.0),
        (Key::ArrowUp, 60.0),
    ];
    for (key, distance) in keys {
        if !ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}

/// `text` with its keys called as on this keyboard.
pub(crate) fn keys(ui: &Ui, text: &str) -> String {
    if ui.ctx().os().is_mac() { text.replace("Ctrl", "Cmd") } else { text.into() }
}

/// The path that a player has `typed`, as a shell would read its `~`. A file manager may add quotes.
pub(crate) fn path(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let path =
        Path::new(typed.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(typed));
    path.strip_prefix("~")
        .ok()
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
        .unwrap_or(path.into())
}

/// Whether a shortcut was pressed, outside any text field or dialog.
pub(crate) fn shortcut(ctx: &Context, modifiers: Modifiers, key: Key) -> bool {
    takes_shortcuts(ctx) && ctx.input_mut(|input| input.consume_key(modifiers, key))
}

const ESCAPE_IS_TAKEN: &str = "escape is taken";

/// Ends a frame. An open menu or a focused control takes the next Escape, and egui has let go of either
/// by the time that the key is seen.
pub(crate) fn note_who_takes_escape(ctx: &Context) {
    let is_taken = Popup::is_any_open(ctx) || ctx.memory(|memory| memory.focused().is_some());
    ctx.data_mut(|data| data.insert_temp(Id::unique(ESCAPE_IS_TAKEN), is_taken));
}

/// Whether Escape was pressed, and is meant for the whole screen.
pub(crate) fn escape(ctx: &Context) -> bool {
    let is_taken = ctx.data(|data| data.get_temp(Id::unique(ESCAPE_IS_TAKEN)));
    is_taken != Some(true) && shortcut(ctx, Modifiers::NONE, Key::Escape)
}

pub(crate) fn takes_shortcuts(ctx: &Context) -> bool {
    !ctx.text_edit_focused() && ctx.memory(|memory| memory.top_modal_layer().is_none())
}

/// Gives a dialog's first field the keyboard.
pub(crate) fn focus_first(ui: &Ui, field: &Response) {
    let is_leaving = ui.input(|input| input.key_pressed(Key::Escape) || input.pointer.any_down());
    if !is_leaving && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_path_may_begin_at_home_and_have_quotes() {
        let home = std::env::home_dir().unwrap();
        assert_eq!(
            [path(" ~/g.json"), path("\"~/g.json\"")],
            [home.join("g.json"), home.join("g.json")]
        );
        assert_eq!(path("~old/g~"), Path::new("~old/g~"));
    }
}
