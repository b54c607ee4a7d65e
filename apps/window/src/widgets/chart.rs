//! A chart of lines over the course of a game, or of many games.

use egui::{Role, Shape, Stroke, Ui, WidgetInfo, vec2};
use egui_plot::{GridMark, Line, LineStyle, MarkerShape, Plot, Points, VLine};
use parlour_game_erased::Worth;
use parlour_game_view::Colour;

use crate::widgets::theme;

/// One line.
pub(crate) struct Series {
    pub(crate) name: String,
    pub(crate) stroke: Stroke,
    /// The length of its dashes, or 0 if it is unbroken.
    pub(crate) dash: f32,
    pub(crate) points: Vec<[f64; 2]>,
}

pub(crate) struct Chart {
    /// What a screen reader calls it.
    name: String,
    lines: Vec<Series>,
    /// The lowest, the middle and the highest mark, and what they stand for.
    levels: [f64; 3],
    unit: fn(f32) -> Worth,
    /// Where it ends on the right.
    pub(crate) length: f64,
    /// Points that are marked as bad.
    pub(crate) marks: Vec<[f64; 2]>,
    /// Where an upright line stands.
    pub(crate) cursor: Option<f64>,
}

impl Chart {
    pub(crate) fn of_numbers(name: String, lines: Vec<Series>) -> Self {
        let points = || lines.iter().flat_map(|line| &line.points);
        let low = points().map(|point| point[1]).reduce(f64::min).unwrap_or_default().floor();
        let half =
            ((points().fold(low, |high, point| high.max(point[1])) - low) / 2.0).ceil().max(1.0);
        let length = points().fold(1.0, |length: f64, point| length.max(point[0]));
        let levels = [low, low + half, low + 2.0 * half];
        Self { name, lines, levels, unit: Worth::Score, length, marks: Vec::new(), cursor: None }
    }

    pub(crate) fn of_chances(name: String, lines: Vec<Series>) -> Self {
        Self { levels: [0.0, 0.5, 1.0], unit: Worth::Chance, ..Self::of_numbers(name, lines) }
    }

    /// Returns where along it the pointer is pressed, if it is.
    pub(crate) fn show(self, ui: &mut Ui, height: f32) -> Option<f64> {
        let Self { name, lines, levels, unit, length, marks, cursor } = self;
        let step_size = levels[1] - levels[0];
        let marks = Points::new("Marks", marks)
            .shape(MarkerShape::Diamond)
            .radius(5.5)
            .color(theme::colour(ui, Colour::BAD));
        let cursor = cursor.map(|x| VLine::new("Shown", x).color(ui.visuals().weak_text_color()));
        let shown = Plot::new(&name)
            .height(height)
            .auto_bounds(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_drag(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .show_x(false)
            .show_y(false)
            .show_axes([false, true])
            .show_grid([false, true])
            .y_grid_spacer(|_| levels.map(|value| GridMark { value, step_size }).into())
            .y_axis_formatter(|mark, _| unit(mark.value as f32).to_string())
            .show(ui, |plot| {
                plot.set_plot_bounds_x(0.0..=length * 1.02);
                plot.set_plot_bounds_y(levels[0] - step_size / 4.0..=levels[2] + step_size / 4.0);
                for (index, Series { name, stroke, dash, points }) in lines.iter().enumerate() {
                    let style = if *dash == 0.0 {
                        LineStyle::Solid
                    } else {
                        LineStyle::Dashed { length: *dash }
                    };
                    plot.line(
                        Line::new(name, points.clone()).id(index).stroke(*stroke).style(style),
                    );
                }
                plot.points(marks);
                cursor.into_iter().for_each(|cursor| plot.vline(cursor));
                plot.pointer_coordinate()
            });
        shown.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        if lines.len() > 1 {
            legend(ui, &lines);
        }
        shown.inner.filter(|_| shown.response.clicked() || shown.response.dragged()).map(|at| at.x)
    }
}

fn legend(ui: &mut Ui, lines: &[Series]) {
    let layout = egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for line in lines {
            let font = theme::font(theme::SMALL_SIZE, false);
            let name =
                ui.painter().layout_no_wrap(line.name.clone(), font, ui.visuals().text_color());
            let rect = ui.allocate_space(name.size() + vec2(32.0, 0.0)).1;
            let ends = [rect.left_center(), rect.left_center() + vec2(22.0, 0.0)];
            let dash = if line.dash == 0.0 { 22.0 } else { line.dash };
            ui.painter().extend(Shape::dashed_line(&ends, line.stroke, dash, dash * 0.6));
            ui.painter().galley(rect.min + vec2(26.0, 0.0), name, line.stroke.color);
        }
    });
}
