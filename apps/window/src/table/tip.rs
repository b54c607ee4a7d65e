//! The tip that explains what is hovered.

use egui::{Align2, Area, Id, Order, Pos2, Rect, Ui, pos2};
use parlour_game_erased::EntityId;
use parlour_game_view::Text;

use crate::widgets::{self, Device, rich_text};

pub(super) const WIDTH: f32 = 256.0;

const GAP: f32 = 10.0;
const FINGER_GAP: f32 = 50.0;

/// Shows `lines` at `height`, to the right or left of `subject` so as not to hide what they explain.
pub(super) fn show(
    ui: &Ui,
    table: Id,
    lines: &[Text<EntityId>],
    subject: Rect,
    height: f32,
    is_right: bool,
) {
    let (pivot, x) = if is_right {
        (Align2::LEFT_CENTER, subject.right() + GAP)
    } else {
        (Align2::RIGHT_CENTER, subject.left() - GAP)
    };
    show_at(ui, table, lines, pivot, pos2(x, height));
}

/// Shows `lines` well above a finger `at` some place, or below it at the top of the screen.
pub(super) fn show_clear_of_hand(ui: &Ui, table: Id, lines: &[Text<EntityId>], at: Pos2) {
    let (pivot, shift) = match at.y < 4.0 * FINGER_GAP {
        true => (Align2::CENTER_TOP, 1.5 * FINGER_GAP),
        false => (Align2::CENTER_BOTTOM, -FINGER_GAP),
    };
    show_at(ui, table, lines, pivot, pos2(at.x, at.y + shift));
}

fn show_at(ui: &Ui, table: Id, lines: &[Text<EntityId>], pivot: Align2, at: Pos2) {
    if lines.is_empty() {
        return;
    }
    let device = Device::of(ui.ctx());
    let area =
        Area::new(table.with("tip")).order(Order::Tooltip).interactable(false).fade_in(false);
    area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
        widgets::card(ui).inner_margin(8).shadow(ui.visuals().popup_shadow).show(ui, |ui| {
            ui.set_max_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 2.0;
            for line in lines {
                rich_text::line(ui, &line.clone().reworded(|words| device.words(words)), &[]);
            }
        });
    });
}
