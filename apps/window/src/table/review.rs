//! The review: each player's chance of winning as a plot, and the worst mistakes.

use egui::{Button, Role, Shape, Stroke, Ui, WidgetInfo, vec2};
use egui_plot::{GridMark, Line, LineStyle, MarkerShape, Plot, Points, VLine};
use parlour_game_core::PlayerId;
use parlour_game_core::text::capitalized;
use parlour_game_erased::EntryExt;
use parlour_game_runner::{Command, Findings, ReviewedMove, Runner};
use parlour_game_view::Colour;

use super::action::{Action, Actions};
use super::advice::{card, progress};
use super::shown::Shown;
use super::status;
use crate::{theme, widgets};

const PLOT_HEIGHT: f32 = 150.0;

/// How many mistakes are marked and listed.
const WORST: usize = 5;

/// Lines differ in the length of their dashes as well as in colour. The first is unbroken.
const DASHES: [f32; 8] = [0.0, 7.0, 2.5, 14.0, 4.5, 20.0, 1.5, 10.0];

/// The worst mistakes of the people, or of everyone if none played, in the order made.
fn worst<'a>(runner: &Runner, review: &'a Findings<ReviewedMove>) -> Vec<&'a ReviewedMove> {
    let is_of_interest =
        |player| runner.people().next().is_none() || runner.people().any(|person| person == player);
    let mut worst: Vec<_> = review
        .found
        .iter()
        .filter(|mv| mv.mistake.is_some() && is_of_interest(mv.player))
        .collect();
    worst.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    worst.truncate(WORST);
    worst.sort_by_key(|mv| mv.ply);
    worst
}

pub(super) fn show_tab(ui: &mut Ui, runner: &Runner, actions: &mut Actions) {
    let Some(review) = &runner.advice().review else { return };
    let worst = worst(runner, review);
    ui.label(widgets::bold("Chance of winning", theme::BODY_SIZE));
    plot(ui, runner, review, &worst, actions);
    legend(ui, runner);
    if let Some(failure) = &review.failure {
        widgets::problem(ui, capitalized(failure));
    } else if review.is_working() {
        let done = review.found.len();
        progress(ui, review, format!("Reviewing move {} of {}", done + 1, review.expected));
    } else if worst.is_empty() {
        ui.label("No clear mistake was found.");
    }
    let names = runner.names();
    if !worst.is_empty() {
        ui.label(widgets::bold(
            if runner.only_person().is_some() { "Your worst moves" } else { "The worst moves" },
            theme::BODY_SIZE,
        ));
    }
    for mv in worst {
        let label = format!("{}. {}", mv.ply + 1, mv.played);
        let button = Button::new(label)
            .right_text(format!("–{}", widgets::percent(mv.loss)))
            .selected(mv.ply == runner.shown_ply())
            .truncate();
        let name = format!("Mistake at move {}: {} by {}", mv.ply + 1, mv.played, names[mv.player]);
        if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).accessible_name(name).clicked()
        {
            actions.push(Command::Browse(mv.ply));
        }
    }
}

/// What went wrong in the position shown, and a second try.
pub(super) fn mistake_card(
    ui: &mut Ui,
    runner: &Runner,
    shown: &Shown,
    mv: &ReviewedMove,
    actions: &mut Actions,
) {
    let ReviewedMove { better: Some(better), mistake: Some(mistake), .. } = mv else {
        return;
    };
    let before = mv.payoffs[mv.player] + mv.loss;
    let after = mv.payoffs[mv.player];
    card(ui, |ui| {
        let name = &runner.names()[mv.player];
        let from = widgets::percent(before);
        let to = widgets::percent(after);
        ui.label(format!(
            "{name} played {}, a {}: from {from} to {to}.",
            mv.played,
            mistake.name()
        ));
        ui.label(widgets::bold(format!("Better: {}", better.line.join("; ")), theme::BODY_SIZE));
        shown.reason().map(|reason| ui.label(reason));
        if status::can_branch(runner) {
            actions.primary_button(ui, "Try again from here", Action::Branch);
        }
    });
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
    actions: &mut Actions,
) {
    let game = runner.game();
    let at = |mv: &ReviewedMove, player: PlayerId| {
        [mv.ply as f64 + 1.0, f64::from(mv.payoffs[player]) * 100.0]
    };
    let line = |player| {
        let (stroke, length) = style_of(ui, runner, player);
        let dashes = if length == 0.0 { LineStyle::Solid } else { LineStyle::Dashed { length } };
        let points: Vec<_> = review.found.iter().map(|mv| at(mv, player)).collect();
        Line::new(runner.names()[player].as_str(), points).id(player).stroke(stroke).style(dashes)
    };
    let lines: Vec<_> = PlayerId::all(game.players()).map(line).collect();
    let marks: Vec<_> = worst.iter().map(|mv| at(mv, mv.player)).collect();
    let marks = Points::new("Mistakes", marks)
        .shape(MarkerShape::Diamond)
        .radius(5.5)
        .color(theme::colour(ui, Colour::BAD));
    let here = VLine::new("Shown", runner.shown_ply() as f64).color(ui.visuals().weak_text_color());
    let shown = Plot::new("chances")
        .height(PLOT_HEIGHT)
        .default_x_bounds(0.0, game.ply().max(1) as f64 * 1.02)
        .default_y_bounds(-6.0, 106.0)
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
        .y_grid_spacer(|_| {
            [0.0, 50.0, 100.0].map(|value| GridMark { value, step_size: 50.0 }).into()
        })
        .y_axis_formatter(|mark, _| format!("{}%", mark.value))
        .show(ui, |plot| {
            lines.into_iter().for_each(|line| plot.line(line));
            plot.points(marks);
            plot.vline(here);
            plot.pointer_coordinate()
        });
    shown.response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, "Plot of each player's chance of winning")
    });
    if let Some(pointer) =
        shown.inner.filter(|_| shown.response.clicked() || shown.response.dragged())
    {
        actions.push(Command::Browse(pointer.x.round().max(0.0) as usize));
    }
}

fn legend(ui: &mut Ui, runner: &Runner) {
    let names = runner.names();
    let layout = egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for player in PlayerId::all(runner.game().players()) {
            let (stroke, length) = style_of(ui, runner, player);
            let name = ui.painter().layout_no_wrap(
                names[player].clone(),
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
