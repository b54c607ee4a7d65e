//! Showing what the computer suggests: a hint, its figures, and the best moves of an analysis.

use egui::{Button, Label, ProgressBar, RichText, Ui, vec2};
use parlour_game_core::text::capitalized;
use parlour_game_erased::Suggestion;
use parlour_game_view::{Panel, Scene};

use super::bars::{offer, urge};
use super::history::Tab;
use super::panel::PanelPainter;
use super::{Action, TableScreen, coach};
use crate::{theme, widgets};

impl TableScreen {
    pub(super) fn can_hint(&self) -> bool {
        self.acting().is_some() && !self.sitting.is_analysis
    }

    /// The hint, while its position is the one shown.
    fn current_hint(&self) -> Option<&coach::Hint> {
        self.hint.as_ref().filter(|_| self.can_hint())
    }

    /// The turn that is drawn on the board: a hint, the better move at a mistake, or the best of an analysis.
    pub(super) fn advised_turn(&self) -> Option<Vec<String>> {
        let hinted = self.current_hint().and_then(|hint| hint.found.first());
        let whole_turn = hinted
            .or_else(|| self.reviewed_here()?.better.as_ref())
            .map(|suggestion| suggestion.line.clone());
        let best = self.best_moves().first().filter(|_| self.tab == Tab::Analysis);
        whole_turn.or_else(|| Some(vec![best?.mv.clone()]))
    }

    /// What the advised turn achieves, as a sentence.
    pub(super) fn reason(&self) -> Option<String> {
        let reason = &self.advice.as_ref()?.1.reason;
        (!reason.is_empty()).then(|| format!("It {reason}."))
    }

    pub(super) fn hint_card(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let (Some(hint), Some(player)) = (self.current_hint(), self.acting()) else { return };
        card(ui, |ui| match (hint.found.first(), &hint.failure) {
            (Some(suggestion), _) => {
                let turn = suggestion.line.join("; ");
                ui.label(widgets::bold(format!("Hint: {turn}"), theme::BODY_SIZE));
                self.reason().map(|reason| ui.label(reason));
                let proof = suggestion
                    .certainty(player)
                    .map(|proof| format!("With best play, this is {proof}."));
                let chance = suggestion.value(player).map(|value| {
                    format!("Your chance of winning: about {}", widgets::percent(value))
                });
                proof.or(chance).map(|outlook| ui.label(outlook));
                urge(ui, actions, "Play it", Action::Play(turn));
            }
            (None, Some(failure)) => drop(widgets::problem(ui, capitalized(failure))),
            (None, None) => drop(widgets::weak(ui, "Looking for a good move…")),
        });
    }

    pub(super) fn work_out_figures(&mut self) {
        if self.wants_figures && self.figures.is_none() {
            let Some((_, viewpoint)) = self.shown.clone() else { return };
            self.figures = Some(match self.sitting.play().figures(viewpoint) {
                Ok(figures) => (figures.panel, figures.overlay),
                Err(crash) => (Panel::new().line(crash.to_string()), Scene::new()),
            });
            if !self.sitting.is_analysis && self.sitting.play().outcome().is_none() {
                self.sitting.note_hint();
            }
        }
    }

    pub(super) fn figures_card(&self, ui: &mut Ui) {
        if let Some((panel, _)) = &self.figures {
            card(ui, |ui| PanelPainter::new(&[], None).panel(ui, panel));
        }
    }

    fn best_moves(&self) -> &[Suggestion] {
        self.analysis.as_ref().and_then(|analysis| analysis.found.last()).map_or(&[], Vec::as_slice)
    }

    pub(super) fn analysis_tab(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let (Some(analysis), Some(player)) = (&self.analysis, self.acting()) else {
            widgets::weak(ui, "No player has a move to choose here.");
            return;
        };
        offer(ui, actions, "Play from here against AI…", true, Action::SeatPlayers);
        ui.label(format!("Best moves, with {}'s chance of winning:", self.sitting.names()[player]));
        for (rank, best) in self.best_moves().iter().enumerate() {
            let value = best.value(player).map_or(String::new(), widgets::percent);
            let button = Button::new(widgets::bold(&best.mv, theme::BODY_SIZE))
                .right_text(value)
                .min_size(vec2(ui.available_width(), 0.0));
            actions.extend(ui.add(button).clicked().then(|| Action::Play(best.mv.clone())));
            if let Some(reason) = self.reason().filter(|_| rank == 0 && self.tab == Tab::Analysis) {
                ui.label(RichText::new(reason).small());
            }
            if let [_, replies @ ..] = &best.line[..]
                && !replies.is_empty()
            {
                ui.add(
                    Label::new(
                        RichText::new(format!("then {}", replies.join(", "))).weak().small(),
                    )
                    .truncate(),
                );
            }
        }
        let nodes: u64 = analysis.found.iter().flatten().map(|best| best.nodes).sum();
        match &analysis.failure {
            Some(failure) => drop(widgets::problem(ui, capitalized(failure))),
            None if analysis.is_working() => progress(
                ui,
                analysis.found.len(),
                analysis.expected,
                format!("Thinking: {nodes} positions so far"),
            ),
            None => drop(widgets::weak(ui, format!("Done: {nodes} positions"))),
        }
    }
}

/// A box edged in the colour in which advice is drawn on the board.
pub(super) fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let edge = egui::Stroke::new(1.5, theme::colour(ui, parlour_game_view::Colour::HINT));
    widgets::card(ui).stroke(edge).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        contents(ui);
    });
}

pub(super) fn progress(ui: &mut Ui, done: usize, total: usize, words: String) {
    let bar = ProgressBar::new(done as f32 / total.max(1) as f32)
        .desired_height(6.0)
        .fill(theme::colour(ui, theme::ACCENT));
    ui.add(bar).accessible_name("Progress");
    ui.label(RichText::new(words).weak().small());
}
