//! The arrow with which the guided game points.

use egui::accesskit::{self, Role};
use egui::{Color32, Id, LayerId, Order, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use crate::widgets::theme;

const COLOUR: Color32 = Color32::from_rgb(0xff, 0x7a, 0x1a);

/// The corners of its head and of its shaft, from its tip, when it points to the right.
const PARTS: [&[(f32, f32)]; 2] = [
    &[(0.0, 0.0), (-20.0, 15.0), (-20.0, -15.0)],
    &[(-19.0, -6.0), (-19.0, 6.0), (-42.0, 6.0), (-42.0, -6.0)],
];

/// Rings `target`, and points at it from the side that has room.
pub(super) fn show(ui: &Ui, id: Id, target: Rect) {
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, id));
    let ring = target.expand(2.0);
    painter.rect_stroke(
        ring,
        8,
        Stroke::new(6.0, theme::colour(ui, theme::CARD)),
        StrokeKind::Outside,
    );
    painter.rect_stroke(ring.expand(1.0), 8, Stroke::new(3.5, COLOUR), StrokeKind::Outside);
    let (tip, way) =
        if ring.left() > 56.0 { (ring.left_center(), 1.0) } else { (ring.right_center(), -1.0) };
    for stroke in [Stroke::new(4.0, Color32::WHITE), Stroke::NONE] {
        for part in PARTS {
            let corners = part.iter().map(|&(x, y)| tip + vec2(x - 9.0, y) * way).collect();
            painter.add(Shape::convex_polygon(corners, COLOUR, stroke));
        }
    }
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::Mark);
        node.set_label("The arrow points here");
        node.set_bounds(accesskit::Rect::new(
            target.left().into(),
            target.top().into(),
            target.right().into(),
            target.bottom().into(),
        ));
    });
}
