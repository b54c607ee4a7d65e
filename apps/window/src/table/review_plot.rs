//! The review's plot: each side's chance of winning, or the expected score of a graded game.

use egui::{Role, Shape, Stroke, Ui, WidgetInfo, vec2};
use egui_plot::{GridMark, Line, LineStyle, MarkerShape, Plot, Points, VLine};
use parlour_game_core::text::list;
use parlour_game_core::{PlayerId, PlayerSet};
use parlour_game_erased::{EntryExt, Worth};
use parlour_game_runner::{Command, Findings, ReviewedMove, Runner};
use parlour_game_view::Colour;

use super::action::Actions;
use crate::{theme, widgets};

const PLOT_HEIGHT: f32 = 150.0;

/// Lines differ in the length of their dashes as well as in colour. The first is unbroken.
const DASHES: [f32; 8] = [0.0, 7.0, 2.5, 14.0, 4.5, 20.0, 1.5, 10.0];

/// `worst` are the moves to mark.
pub(super) fn show(
    ui: &mut Ui,
    runner: &Runner,
    review: &Findings<ReviewedMove>,
    worst: &[&ReviewedMove],
    actions: &mut Actions,
) {
    let is_graded =
        runner.game().grade_at(0).is_some() && review.found.iter().all(|mv| mv.score.is_some());
    let title = if is_graded { "Expected score" } else { "Chance of winning" };
    ui.label(widgets::bold(title, theme::BODY_SIZE));
    plot(ui, runner, review, worst, is_graded, actions);
    if runner.game().sides().count() > 1 {
        legend(ui, runner);
    }
}

/// The player whose colour a side has: a person, if it has one.
fn captain(runner: &Runner, side: PlayerSet) -> PlayerId {
    runner.people().chain(side.iter()).find(|&player| side.contains(player)).unwrap_or_default()
}

fn name_of(runner: &Runner, side: PlayerSet) -> String {
    let names = runner.names();
    list(side.iter().map(|player| &names[player]), "and")
}

/// The lowest, the middle and the highest mark of a plot of scores.
fn score_marks(review: &Findings<ReviewedMove>) -> [f64; 3] {
    let scores = review.found.iter().filter_map(|mv| mv.score).map(|(score, _)| f64::from(score));
    let low = scores.clone().reduce(f64::min).unwrap_or_default().floor();
    let half = ((scores.fold(low, f64::max) - low) / 2.0).ceil().max(1.0);
    [low, low + half, low + 2.0 * half]
}

/// The stroke of `player`'s line, and the length of its dashes. A person's line stands out.
fn style_of(ui: &Ui, runner: &Runner, player: PlayerId) -> (Stroke, f32) {
    let players = runner.game().players();
    let first = runner.people().next().unwrap_or_default();
    let width = if runner.only_person() == Some(player) { 2.6 } else { 1.4 };
    let stroke = Stroke::new(width, theme::colour(ui, runner.game().entry().player_colour(player)));
    (stroke, DASHES[(player.index() + players - first.index()) % players])
}

fn plot(
    ui: &mut Ui,
    runner: &Runner,
    review: &Findings<ReviewedMove>,
    worst: &[&ReviewedMove],
    is_graded: bool,
    actions: &mut Actions,
) {
    let game = runner.game();
    let at = |mv: &ReviewedMove, player: PlayerId| {
        let height = mv.score.filter(|_| is_graded).map_or(mv.chances[player], |(score, _)| score);
        [mv.ply as f64 + 1.0, height.into()]
    };
    let levels = if is_graded { score_marks(review) } else { [0.0, 0.5, 1.0] };
    let step_size = levels[1] - levels[0];
    let worth = if is_graded { Worth::Score } else { Worth::Chance };
    let line = |side| {
        let player = captain(runner, side);
        let (stroke, length) = style_of(ui, runner, player);
        let dashes = if length == 0.0 { LineStyle::Solid } else { LineStyle::Dashed { length } };
        let points: Vec<_> = review.found.iter().map(|mv| at(mv, player)).collect();
        Line::new(name_of(runner, side), points).id(player).stroke(stroke).style(dashes)
    };
    let lines: Vec<_> = game.sides().iter().map(line).collect();
    let marks: Vec<_> = worst.iter().map(|mv| at(mv, mv.player)).collect();
    let marks = Points::new("Mistakes", marks)
        .shape(MarkerShape::Diamond)
        .radius(5.5)
        .color(theme::colour(ui, Colour::BAD));
    let here = VLine::new("Shown", runner.shown_ply() as f64).color(ui.visuals().weak_text_color());
    let shown = Plot::new("chances")
        .height(PLOT_HEIGHT)
        .default_x_bounds(0.0, game.ply().max(1) as f64 * 1.02)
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
        .y_axis_formatter(|mark, _| worth(mark.value as f32).to_string())
        .show(ui, |plot| {
            plot.set_plot_bounds_y(levels[0] - step_size / 8.0..=levels[2] + step_size / 8.0);
            lines.into_iter().for_each(|line| plot.line(line));
            plot.points(marks);
            plot.vline(here);
            plot.pointer_coordinate()
        });
    shown.response.widget_info(|| {
        let subject =
            if is_graded { "the expected score" } else { "each player's chance of winning" };
        WidgetInfo::labeled(Role::Image, true, format!("Plot of {subject}"))
    });
    if let Some(pointer) =
        shown.inner.filter(|_| shown.response.clicked() || shown.response.dragged())
    {
        actions.push(Command::Browse(pointer.x.round().max(0.0) as usize));
    }
}

fn legend(ui: &mut Ui, runner: &Runner) {
    let layout = egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for side in runner.game().sides().iter() {
            let (stroke, length) = style_of(ui, runner, captain(runner, side));
            let name = ui.painter().layout_no_wrap(
                name_of(runner, side),
                theme::font(theme::SMALL_SIZE, false),
                ui.visuals().text_color(),
            );
            let rect = ui.allocate_space(name.size() + vec2(32.0, 0.0)).1;
            let ends = [rect.left_center(), rect.left_center() + vec2(22.0, 0.0)];
            let dash = if length == 0.0 { 22.0 } else { length };
            ui.painter().extend(Shape::dashed_line(&ends, stroke, dash, dash * 0.6));
            ui.painter().galley(rect.min + vec2(26.0, 0.0), name, stroke.color);
        }
    });
}
