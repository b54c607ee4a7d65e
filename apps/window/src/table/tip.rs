//! The tip that explains what is hovered.

use egui::{Align2, Area, Id, Order, Rect, Ui, pos2};
use parlour_game_erased::EntityId;
use parlour_game_view::Text;

use crate::{rich_text, widgets};

pub(super) const WIDTH: f32 = 256.0;

const GAP: f32 = 10.0;

/// Shows `lines` at `height`, to the right or left of `subject` so as not to hide what they explain.
pub(super) fn show(
    ui: &Ui,
    table: Id,
    lines: &[Text<EntityId>],
    subject: Rect,
    height: f32,
    is_right: bool,
) {
    if lines.is_empty() {
        return;
    }
    let (pivot, x) = if is_right {
        (Align2::LEFT_CENTER, subject.right() + GAP)
    } else {
        (Align2::RIGHT_CENTER, subject.left() - GAP)
    };
    let area =
        Area::new(table.with("tip")).order(Order::Tooltip).interactable(false).fade_in(false);
    area.pivot(pivot).fixed_pos(pos2(x, height)).show(ui.ctx(), |ui| {
        widgets::card(ui).inner_margin(8).shadow(ui.visuals().popup_shadow).show(ui, |ui| {
            ui.set_max_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 2.0;
            for line in lines {
                rich_text::line(ui, line, &[]);
            }
        });
    });
}
