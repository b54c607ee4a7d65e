//! The arrow with which the guided game points.

use egui::accesskit::{self, Role};
use egui::{Color32, Id, LayerId, Order, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2};
use parlour_game_erased::EntityId;

use crate::widgets::theme;

const COLOUR: Color32 = Color32::from_rgb(0xff, 0x7a, 0x1a);

/// The corners of its head and of its shaft, from its tip, when it points to the right.
const PARTS: [&[(f32, f32)]; 2] = [
    &[(0.0, 0.0), (-20.0, 15.0), (-20.0, -15.0)],
    &[(-19.0, -6.0), (-19.0, 6.0), (-42.0, 6.0), (-42.0, -6.0)],
];

/// How far the tip is from the ring, and the tail from the tip.
const GAP: f32 = 9.0;
const LENGTH: f32 = 42.0;

/// Rings `target`, and points at it from a side where the arrow is in the window and hides none of the `controls`.
pub(super) fn show(ui: &Ui, id: Id, target: Rect, controls: &[(EntityId, Rect)]) {
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, id));
    let ring = target.expand(2.0);
    painter.rect_stroke(
        ring,
        8,
        Stroke::new(6.0, theme::colour(ui, theme::CARD)),
        StrokeKind::Outside,
    );
    painter.rect_stroke(ring.expand(1.0), 8, Stroke::new(3.5, COLOUR), StrokeKind::Outside);
    let sides = [
        (ring.left_center(), Vec2::RIGHT),
        (ring.right_center(), Vec2::LEFT),
        (ring.center_bottom(), Vec2::UP),
        (ring.center_top(), Vec2::DOWN),
    ];
    let cost = |&(tip, way): &(Pos2, Vec2)| {
        let body = Rect::from_two_pos(
            tip - way * GAP + way.rot90() * 6.0,
            tip - way * (GAP + LENGTH) - way.rot90() * 6.0,
        );
        let hidden = controls.iter().filter(|(_, control)| control.intersects(body)).count();
        (!ui.ctx().content_rect().contains_rect(body), hidden)
    };
    let (tip, way) = sides.into_iter().min_by_key(cost).unwrap_or(sides[0]);
    for stroke in [Stroke::new(4.0, Color32::WHITE), Stroke::NONE] {
        for part in PARTS {
            let corners =
                part.iter().map(|&(x, y)| tip + way * (x - GAP) - way.rot90() * y).collect();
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
