//! The review: its plot, and the worst mistakes.

use egui::{Button, Ui, vec2};
use parlour_game_core::text::capitalized;
use parlour_game_runner::{Command, Findings, ReviewedMove, Runner, accounts};

use super::action::{Action, Actions};
use super::advice::{card, progress};
use super::shown::Shown;
use super::{review_plot, status};
use crate::{theme, widgets};

/// How many mistakes are marked and listed.
const WORST: usize = 5;

/// The worst mistakes of the people, or of everyone if none played, in the order made.
fn worst<'a>(runner: &Runner, review: &'a Findings<ReviewedMove>) -> Vec<&'a ReviewedMove> {
    let is_of_interest =
        |player| runner.people().next().is_none() || runner.people().any(|person| person == player);
    let mut worst: Vec<_> = review
        .found
        .iter()
        .filter(|mv| mv.mistake.is_some() && is_of_interest(mv.player))
        .collect();
    let loss = |mv: &ReviewedMove| mv.worths()[2].number();
    worst.sort_by(|a, b| loss(b).total_cmp(&loss(a)));
    worst.truncate(WORST);
    worst.sort_by_key(|mv| mv.ply);
    worst
}

pub(super) fn show_tab(ui: &mut Ui, runner: &Runner, actions: &mut Actions) {
    let Some(review) = &runner.advice().review else { return };
    let worst = worst(runner, review);
    review_plot::show(ui, runner, review, &worst, actions);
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
            .right_text(format!("–{}", mv.worths()[2]))
            .selected(mv.ply == runner.shown_ply())
            .truncate();
        let name = format!("Mistake at move {}: {} by {}", mv.ply + 1, mv.played, names[mv.player]);
        if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).accessible_name(name).clicked()
        {
            actions.push(Command::Browse(mv.ply));
        }
    }
    if let Some(accounts) =
        accounts(runner.game(), &review.found).filter(|_| review.found.len() == review.expected)
    {
        ui.label(widgets::bold("Skill and luck", theme::BODY_SIZE));
        for (player, account) in accounts.iter() {
            ui.label(format!("{} {}.", names[player], account.in_words()));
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
    let [from, to, _] = mv.worths();
    card(ui, |ui| {
        let name = &runner.names()[mv.player];
        ui.label(format!(
            "{name} played {}, a {}: from {from} to {to}.",
            mv.played,
            mistake.name()
        ));
        ui.label(widgets::bold(
            format!("Better: {}", shown.title_of(&better.line)),
            theme::BODY_SIZE,
        ));
        shown.reason().map(|reason| ui.label(reason));
        if status::can_branch(runner) {
            actions.primary_button(ui, "Try again from here", Action::Branch);
        }
    });
}
