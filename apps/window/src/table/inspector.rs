//! The inspector, for a game's author: the state, the legal moves, and the boxes that picking tests.

use egui::{Color32, RichText, Stroke, StrokeKind, Ui};
use parlour_game_erased::{AnyView, EntityId, Perspective};
use parlour_game_runner::Runner;

use super::shown::Shown;
use crate::board::Touch;
use crate::widgets;

/// Like everything else at the table, it shows only what the viewer may know.
pub(super) fn show_tab(ui: &mut Ui, runner: &Runner, shown: &Shown) {
    let report =
        runner.game().presentation().report(runner.shown_ply(), Perspective::Of(runner.viewer()));
    let pointed_at =
        shown.hovered().map_or("nothing".into(), |entity| shown.view.debug_name(entity));
    let fields = report
        .state
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, value)| (key.clone(), value.to_string()));
    let text = runner.game().presentation().text(
        runner.shown_ply(),
        Perspective::Of(runner.viewer()),
        &runner.names(),
    );
    let facts = [
        ("Under the pointer", pointed_at),
        ("Phase", report.phase.into()),
        ("To act", format!("{:?}", report.to_act)),
    ];
    let legal = (format!("Legal moves ({})", report.legal.len()), report.legal.join(", "));
    ui.spacing_mut().item_spacing.y = 2.0;
    for (title, value) in facts
        .map(|(title, value)| (title.to_owned(), value))
        .into_iter()
        .chain(fields)
        .chain([legal])
    {
        ui.label(RichText::new(format!("{title}: {value}")).font(egui::FontId::monospace(11.5)));
    }
    widgets::weak(ui, "As text:");
    ui.label(RichText::new(text).font(egui::FontId::monospace(9.0)));
}

/// Outlines the bounding box of every entity, and more heavily that of the `hovered` one.
pub(super) fn draw_boxes(ui: &Ui, touch: &Touch, view: &dyn AnyView, hovered: Option<EntityId>) {
    let painter = ui.painter_at(touch.area());
    for scene in [view.backdrop(), view.scene()] {
        scene.for_each_entity(&mut |entity, group| {
            let (width, opacity) = if Some(entity) == hovered { (2.5, 1.0) } else { (1.0, 0.45) };
            let stroke = Stroke::new(width, Color32::MAGENTA.gamma_multiply(opacity));
            painter.rect_stroke(touch.on_screen(group.bounds()), 0, stroke, StrokeKind::Middle);
        });
    }
}
