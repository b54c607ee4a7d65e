//! Showing what the computer suggests: a hint, its figures, and the best moves of an analysis.

use egui::{Button, ProgressBar, RichText, Sides, Ui};
use parlour_game_core::text::capitalized;
use parlour_game_erased::{Certainty, Unit, Worth};
use parlour_game_runner::{Candidate, Command, Findings, Judgement, Runner};

use super::action::{Action, Actions};
use super::panel::PanelPainter;
use super::shown::Shown;
use super::study::{differences, line_button};
use crate::widgets::{self, theme};

/// The hint, while its position is the one shown.
pub(super) fn current_hint(runner: &Runner) -> Option<&Findings<Judgement>> {
    runner.advice().hint.as_ref().filter(|_| runner.can_hint())
}

pub(super) fn latest_analysis(runner: &Runner) -> Option<&Judgement> {
    runner.advice().analysis.as_ref()?.found.last()
}

/// The reason, the plan and the risk of the advised turn.
pub(super) fn explanation(ui: &mut Ui, shown: &Shown) {
    for sentence in shown.explanation().iter().flat_map(|it| &it.sentences) {
        ui.label(sentence);
    }
}

pub(super) fn hint_card(ui: &mut Ui, runner: &Runner, shown: &Shown, actions: &mut Actions) {
    let Some(hint) = current_hint(runner) else { return };
    card_when_found(ui, hint, "Looking for a good move…", |ui, judgement| {
        let (player, index) = (judgement.player, shown.study.chosen(judgement));
        let candidate = &judgement.candidates[index];
        let title = if index == 0 { "Hint" } else { "Or" };
        let deed = |ui: &mut Ui| {
            ui.label(widgets::bold(format!("{title}: {}", shown.deed()), theme::BODY_SIZE))
        };
        let hide = |ui: &mut Ui| {
            ui.add(Button::new("×").small().frame_when_inactive(false)).accessible_name("Hide")
        };
        let (_, hide) =
            Sides::new().shrink_left().wrap().height(theme::LINE_HEIGHT).show(ui, deed, hide);
        actions.on_click(hide.on_hover_text("Hide the hint"), Command::DropHint);
        ui.horizontal_wrapped(|ui| {
            actions.primary_button(ui, "Play it", Command::Play(candidate.turn.clone()));
            shown.study.table_button(ui, judgement, actions);
            line_button(ui, "Line", judgement, index, actions);
        });
        shown.study.details(ui, runner, judgement, actions);
        let is_lost = |it: &Candidate| matches!(it.certainty(player), Some(Certainty::Loss(_)));
        if index == 0 && !is_lost(candidate) && judgement.candidates.get(1).is_some_and(is_lost) {
            ui.label("The next best turn is a certain loss.");
        }
        explanation(ui, shown);
        let proof =
            candidate.certainty(player).map(|proof| format!("With best play, this is {proof}."));
        let has_partner = runner.game().sides().members(player).len() > 1;
        let whose = if has_partner { "Your side's" } else { "Your" };
        let chance = candidate.worth(player).map(|worth| match (worth, candidate.chances) {
            (Worth::Equity(_), Some(chances)) => format!(
                "{whose} equity: {worth}, and about {} to win",
                Worth::Chance(chances[player])
            ),
            _ => format!("{whose} {}: about {worth}", worth.name()),
        });
        proof.or(chance).map(|outlook| widgets::weak(ui, outlook));
    });
}

pub(super) fn figures_card(ui: &mut Ui, runner: &Runner) {
    const MEANWHILE: &str = "Working out the figures…";
    if let Some(figures) = &runner.advice().figures {
        card_when_found(ui, figures, MEANWHILE, |ui, figures| {
            PanelPainter::new(&[], None).panel(ui, &figures.panel);
        });
    } else if runner.wants_figures() {
        widgets::advice_card(ui, |ui| drop(widgets::weak(ui, MEANWHILE)));
    }
}

fn card_when_found<T>(
    ui: &mut Ui,
    findings: &Findings<T>,
    meanwhile: &str,
    contents: impl FnOnce(&mut Ui, &T),
) {
    widgets::advice_card(ui, |ui| match (findings.found.first(), &findings.failure) {
        (Some(found), _) => contents(ui, found),
        (None, Some(failure)) => drop(widgets::problem(ui, capitalized(failure))),
        (None, None) => drop(widgets::weak(ui, meanwhile)),
    });
}

pub(super) fn analysis_tab(ui: &mut Ui, runner: &Runner, shown: &Shown, actions: &mut Actions) {
    let analysis = runner.advice().analysis.as_ref().zip(runner.acting());
    ui.horizontal_wrapped(|ui| {
        if analysis.is_some() {
            actions.button(ui, "Play from here against AI…", Action::SeatPlayers);
        }
        // A finished game has this button beside its result.
        if !runner.is_over() && runner.game().turns().choices_from(0, Unit::Turn).next().is_some() {
            actions.button(ui, "Review", Action::Review);
        }
    });
    let Some((analysis, player)) = analysis else {
        widgets::weak(ui, "No player has a move to choose here.");
        return;
    };
    let measure = match runner.game().grade_at(0) {
        Some(_) => "the expected score".into(),
        None => {
            let worth = latest_analysis(runner).and_then(|it| it.best().worth(it.player));
            format!(
                "{}'s {}",
                runner.names()[player],
                worth.map_or("chance of winning", Worth::name)
            )
        }
    };
    ui.label(format!("Best turns, with {measure}:"));
    if let Some(judgement) = latest_analysis(runner) {
        let index = shown.study.chosen(judgement);
        shown.study.table(ui, runner, judgement, actions);
        ui.horizontal_wrapped(|ui| {
            actions.button(ui, "Play it", Command::Play(judgement.candidates[index].turn.clone()));
            line_button(ui, "Line", judgement, index, actions);
        });
        explanation(ui, shown);
        differences(ui, runner, judgement, index);
    }
    let nodes: u64 = analysis.found.iter().map(|round| round.nodes).sum();
    match &analysis.failure {
        Some(failure) => drop(widgets::problem(ui, capitalized(failure))),
        None if analysis.is_working() => {
            progress(ui, analysis, format!("Thinking: {nodes} positions so far"))
        }
        None => drop(widgets::weak(ui, format!("Done: {nodes} positions"))),
    }
}

pub(super) fn progress<T>(ui: &mut Ui, findings: &Findings<T>, words: String) {
    let bar = ProgressBar::new(findings.found.len() as f32 / findings.expected.max(1) as f32)
        .desired_height(6.0)
        .fill(theme::colour(ui, theme::ACCENT));
    ui.add(bar).accessible_name("Progress");
    ui.label(RichText::new(words).weak().small());
}
