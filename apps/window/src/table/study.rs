//! Looking into a judgement: its table of candidates, what tells them apart, and their lines on the board.

use egui::{Button, Grid, Label, RichText, Ui, vec2};
use parlour_game_core::text::capitalized;
use parlour_game_erased::{AnyGame, LogEntry, Worth};
use parlour_game_runner::{Judgement, Runner};

use super::action::Actions;
use super::equity;
use crate::widgets::{self, theme};

/// The most measures that are shown, and the most characters of a turn above its column.
const MEASURES: usize = 4;
const TITLE_LENGTH: usize = 14;

/// What the player does with the judgement that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    ToggleTable,
    /// The pointer is on this candidate in this frame.
    Point(usize),
    Choose(usize),
    /// Plays this candidate's line on the board.
    Follow(usize),
    /// Goes this many turns on in the line.
    Along(isize),
    LeaveLine,
}

/// A line that is being played out on the board, in a game of its own.
pub(super) struct Walk {
    pub(super) game: Box<dyn AnyGame>,
    /// Its turns and draws.
    entries: Vec<LogEntry>,
    /// The one that has just been played.
    at: usize,
    /// The candidate that it begins with.
    candidate: usize,
    /// It stays as it was while an analysis thinks on.
    judgement: Judgement,
    /// Tells it from the lines before it.
    pub(super) number: u64,
}

impl Walk {
    fn of(runner: &Runner, judgement: &Judgement, index: usize, number: u64) -> Option<Self> {
        let candidate = judgement.candidates.get(index)?;
        let mut game = runner.game().duplicate_at(judgement.ply);
        candidate.turn.iter().chain(&candidate.sequel).try_for_each(|mv| game.play(mv)).ok()?;
        let mut entries = game.presentation().log_entries(None, &runner.names());
        entries.retain(|entry| entry.plies.end > judgement.ply);
        (!entries.is_empty()).then(|| Self {
            game,
            entries,
            at: 0,
            candidate: index,
            judgement: judgement.clone(),
            number,
        })
    }

    /// The turn that has just been played.
    pub(super) fn entry(&self) -> &LogEntry {
        &self.entries[self.at]
    }
}

#[derive(Default)]
pub(super) struct Study {
    /// The revision of the game and the ply that the rest is for.
    subject: Option<(u64, usize)>,
    /// It stays open from one judgement to the next.
    has_table: bool,
    /// By its turn, since an analysis may change their order.
    chosen: Option<Vec<String>>,
    pointed: Option<usize>,
    pub(super) walk: Option<Walk>,
    walks: u64,
}

impl Study {
    /// Starts afresh when the judgement is of another turn.
    pub(super) fn follow(&mut self, runner: &Runner, judgement: Option<&Judgement>) {
        let subject = judgement.map(|it| (runner.revision(), it.ply));
        if std::mem::replace(&mut self.subject, subject) != subject {
            (self.chosen, self.pointed, self.walk) = Default::default();
        }
    }

    /// Takes in the `steps` of one frame, and returns whether anything has changed.
    pub(super) fn take(&mut self, steps: &[Step], runner: &Runner, judgement: &Judgement) -> bool {
        let was_pointed = self.pointed.take();
        for &step in steps {
            match (step, &mut self.walk) {
                (Step::ToggleTable, _) => (self.has_table, self.chosen) = (!self.has_table, None),
                (Step::Point(index), _) => self.pointed = Some(index),
                (Step::Choose(index), _) => {
                    self.chosen = judgement.candidates.get(index).map(|it| it.turn.clone())
                }
                (Step::Follow(index), walk) => {
                    self.walks += 1;
                    *walk = Walk::of(
                        runner,
                        walk.as_ref().map_or(judgement, |it| &it.judgement),
                        index,
                        self.walks,
                    );
                }
                (Step::Along(turns), Some(walk)) => {
                    walk.at = walk.at.saturating_add_signed(turns).min(walk.entries.len() - 1)
                }
                (Step::Along(_) | Step::LeaveLine, walk) => *walk = None,
            }
        }
        self.pointed != was_pointed || steps.iter().any(|step| !matches!(step, Step::Point(_)))
    }

    pub(super) fn has_table(&self) -> bool {
        self.has_table
    }

    /// The candidate that is explained.
    pub(super) fn chosen(&self, judgement: &Judgement) -> usize {
        judgement
            .candidates
            .iter()
            .position(|it| Some(&it.turn) == self.chosen.as_ref())
            .unwrap_or(0)
    }

    /// The candidate that is drawn on the board.
    pub(super) fn drawn(&self, judgement: &Judgement) -> usize {
        self.pointed
            .filter(|&index| index < judgement.candidates.len())
            .unwrap_or(self.chosen(judgement))
    }

    /// The button that opens the table, if there is more than one turn to show.
    pub(super) fn table_button(&self, ui: &mut Ui, judgement: &Judgement, actions: &mut Actions) {
        if judgement.candidates.len() > 1 {
            let button = ui.add(Button::new("Compare").selected(self.has_table));
            actions
                .on_click(button, Step::ToggleTable)
                .on_hover_text("The best few turns, and where they lead");
        }
    }

    /// The table and what its lines lead to, if they have been asked for, or else only a verdict.
    pub(super) fn details(
        &self,
        ui: &mut Ui,
        runner: &Runner,
        judgement: &Judgement,
        actions: &mut Actions,
    ) {
        if self.has_table && judgement.candidates.len() > 1 {
            self.table(ui, runner, judgement, actions);
            differences(ui, runner, judgement, self.chosen(judgement));
        } else {
            equity::verdict(ui, judgement);
        }
    }

    pub(super) fn table(
        &self,
        ui: &mut Ui,
        runner: &Runner,
        judgement: &Judgement,
        actions: &mut Actions,
    ) {
        let (precision, chosen) = (judgement.precision(), self.chosen(judgement));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().interact_size.y = theme::LINE_HEIGHT;
            ui.spacing_mut().button_padding.y = 2.0;
            for (index, candidate) in judgement.candidates.iter().enumerate() {
                let played = if judgement.played == Some(index) { " (played)" } else { "" };
                let worth = candidate.worth(judgement.player);
                // A single game goes by the chance of winning, and has its equity beside that.
                let equity = candidate
                    .equity
                    .as_ref()
                    .map(|it| Worth::Equity(it.value))
                    .filter(|&it| Some(it) != worth);
                let figures =
                    [worth.map(|it| precision.write(it)), equity.map(|it| it.to_string())];
                let figures = Vec::from_iter(figures.into_iter().flatten()).join("   ");
                let name = format!("{}{played}", capitalized(label(runner, judgement, index)));
                let row = Button::new(RichText::new(name).size(theme::BODY_SIZE - 1.0))
                    .right_text(widgets::bold(figures, theme::BODY_SIZE))
                    .selected(index == chosen)
                    .min_size(vec2(ui.available_width(), 0.0))
                    .wrap();
                let response = actions.on_click(ui.add(row), Step::Choose(index));
                if response.hovered() || response.has_focus() {
                    actions.push(Step::Point(index));
                }
            }
        });
        equity::verdict(ui, judgement);
        equity::ways(ui, runner, judgement, self.drawn(judgement));
    }
}

fn label(runner: &Runner, judgement: &Judgement, index: usize) -> String {
    runner.game().presentation().turn_label(
        judgement.ply,
        &judgement.candidates[index].turn,
        &runner.names(),
    )
}

/// A button that plays out the line of the candidate at `index`, if it has one.
pub(super) fn line_button(
    ui: &mut Ui,
    words: &str,
    judgement: &Judgement,
    index: usize,
    actions: &mut Actions,
) {
    if !judgement.candidates[index].sequel.is_empty() {
        actions.button(ui, words, Step::Follow(index));
    }
}

/// How the line of the candidate at `index` ends otherwise than that of its alternative.
pub(super) fn differences(ui: &mut Ui, runner: &Runner, judgement: &Judgement, index: usize) {
    let Some(other) = judgement.alternative_to(index) else { return };
    let both = [index.min(other), index.max(other)];
    let (better, mut rows) = (judgement.best(), judgement.differences(both[1]));
    rows.truncate(MEASURES);
    // A verdict's equities say more than lines of play, of which one may end the game at once.
    if rows.is_empty() || judgement.decision.as_ref().is_some_and(|it| it.verdict.is_some()) {
        return;
    }
    let labels = both.map(|index| capitalized(label(runner, judgement, index)));
    let titles = match labels.iter().all(|label| label.chars().count() <= TITLE_LENGTH) {
        _ if judgement.played == Some(both[1]) => ["Better".into(), "Played".into()],
        true => labels,
        false => both.map(|index| {
            ["Best", "Second", "Third", "Fourth"].get(index).map_or("Other", |it| it).into()
        }),
    };
    let small = |words: &str| RichText::new(words).weak().small();
    Grid::new("differences").spacing([10.0, 0.0]).min_row_height(theme::LINE_HEIGHT - 3.0).show(
        ui,
        |ui| {
            let heading = ui.label(small(if better.samples > 1 {
                "Later, on average"
            } else {
                "A few turns later"
            }));
            if better.samples > 1 {
                heading.on_hover_text(format!(
                    "Over {} imagined ways that the game could go on",
                    better.samples
                ));
            }
            titles.iter().for_each(|title| drop(ui.label(small(title))));
            ui.end_row();
            for [better, worse] in rows {
                ui.add(Label::new(RichText::new(&better.label).size(theme::BODY_SIZE - 1.0)));
                [better, worse].iter().for_each(|it| {
                    drop(ui.label(widgets::bold(it.to_string(), theme::BODY_SIZE - 1.0)))
                });
                ui.end_row();
            }
        },
    );
}

/// The line that is on the board. Unless it `may_compare`, nothing is told of the other candidates.
pub(super) fn walk_card(
    ui: &mut Ui,
    runner: &Runner,
    walk: &Walk,
    may_compare: bool,
    actions: &mut Actions,
) {
    let Walk { entries, at, candidate, judgement, .. } = walk;
    widgets::advice_card(ui, |ui| {
        ui.label(widgets::bold(
            format!("The line: {}", label(runner, judgement, *candidate)),
            theme::BODY_SIZE,
        ));
        ui.horizontal_wrapped(|ui| {
            actions.button_if(*at > 0, ui, "‹ Back", Step::Along(-1));
            actions.button_if(at + 1 < entries.len(), ui, "Next ›", Step::Along(1));
            if let Some(other) = judgement.alternative_to(*candidate).filter(|_| may_compare) {
                line_button(ui, "Other line", judgement, other, actions);
            }
            actions.button(ui, "Close", Step::LeaveLine);
        });
        let is_lucky = judgement.candidates[*candidate].samples != 1;
        let luck = if is_lucky { ", with imagined luck" } else { "" };
        ui.label(
            RichText::new(format!("Step {} of {}{luck}", at + 1, entries.len())).weak().small(),
        );
        ui.label(&walk.entry().words);
        if at + 1 == entries.len() {
            walk.game
                .presentation()
                .headline(walk.game.ply(), &runner.names())
                .map(|end| ui.label(format!("{end}.")));
            if may_compare {
                differences(ui, runner, judgement, *candidate);
            }
        }
    });
}
