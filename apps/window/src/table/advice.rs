//! Showing what the computer suggests: a hint, its figures, and the best moves of an analysis.

use egui::{Button, Label, ProgressBar, RichText, Ui, vec2};
use parlour_game_core::text::capitalized;
use parlour_game_erased::Suggestion;
use parlour_game_runner::{Command, Findings, Runner};

use super::action::{Action, Actions};
use super::panel::PanelPainter;
use super::shown::Shown;
use crate::widgets::{self, theme};

/// The hint, while its position is the one shown.
pub(super) fn current_hint(runner: &Runner) -> Option<&Findings<Suggestion>> {
    runner.advice().hint.as_ref().filter(|_| runner.can_hint())
}

pub(super) fn best_moves(runner: &Runner) -> &[Suggestion] {
    let latest = runner.advice().analysis.as_ref().and_then(|analysis| analysis.found.last());
    latest.map_or(&[], Vec::as_slice)
}

/// The moves that an analysis offers to play, and those that it expects to follow.
pub(super) fn candidate<'a>(runner: &Runner, best: &'a Suggestion) -> (&'a [String], &'a [String]) {
    match runner.game().turns().are_judged_whole() {
        true => (&best.line, &[]),
        false => (std::slice::from_ref(&best.mv), best.line.get(1..).unwrap_or_default()),
    }
}

/// The reason, the plan and the risk of the advised turn.
pub(super) fn explanation(ui: &mut Ui, shown: &Shown) {
    for sentence in shown.explanation().iter().flat_map(|it| &it.sentences) {
        ui.label(sentence);
    }
}

pub(super) fn hint_card(ui: &mut Ui, runner: &Runner, shown: &Shown, actions: &mut Actions) {
    let (Some(hint), Some(player)) = (current_hint(runner), runner.acting()) else { return };
    card_when_found(ui, hint, "Looking for a good move…", |ui, suggestion| {
        ui.label(widgets::bold(
            format!("Hint: {}", shown.deed(&suggestion.line)),
            theme::BODY_SIZE,
        ));
        explanation(ui, shown);
        let proof =
            suggestion.certainty(player).map(|proof| format!("With best play, this is {proof}."));
        let has_partner = runner.game().sides().members(player).len() > 1;
        let whose = if has_partner { "Your side's" } else { "Your" };
        let chance = suggestion
            .worth(player)
            .map(|worth| format!("{whose} {}: about {worth}", worth.name()));
        proof.or(chance).map(|outlook| widgets::weak(ui, outlook));
        ui.horizontal(|ui| {
            actions.primary_button(ui, "Play it", Command::Play(suggestion.line.clone()));
            actions.button(ui, "Hide", Command::DropHint);
        });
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
    let (Some(analysis), Some(player)) = (&runner.advice().analysis, runner.acting()) else {
        widgets::weak(ui, "No player has a move to choose here.");
        return;
    };
    actions.button(ui, "Play from here against AI…", Action::SeatPlayers);
    let measure = match runner.game().grade_at(0) {
        Some(_) => "the expected score".into(),
        None => format!("{}'s chance of winning", runner.names()[player]),
    };
    ui.label(format!("Best moves, with {measure}:"));
    for (rank, best) in best_moves(runner).iter().enumerate() {
        let (moves, replies) = candidate(runner, best);
        let text = runner.game().presentation().turn_text(runner.shown_ply(), moves);
        let button = Button::new(widgets::bold(text, theme::BODY_SIZE))
            .right_text(best.worth(player).map_or(String::new(), |worth| worth.to_string()))
            .min_size(vec2(ui.available_width(), 0.0))
            .truncate();
        actions.on_click(ui.add(button), Command::Play(moves.to_vec()));
        if let Some(reason) =
            shown.explanation().and_then(|it| it.sentences.first()).filter(|_| rank == 0)
        {
            ui.label(RichText::new(reason).small());
        }
        if !replies.is_empty() {
            let line = RichText::new(format!("then {}", replies.join(", "))).weak().small();
            ui.add(Label::new(line).truncate());
        }
    }
    let nodes: u64 = analysis.found.iter().flatten().map(|best| best.nodes).sum();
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
