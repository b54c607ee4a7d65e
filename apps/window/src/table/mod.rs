//! The table: the board on the left, and the panel and history on the right. Its parts only read
//! the runner and paint; what the player does there comes back as actions.

mod action;
mod advice;
mod bar;
mod board_area;
mod history;
mod inspector;
mod keys;
mod layout;
mod panel;
mod perform;
mod result;
mod review;
mod review_plot;
mod session;
mod shown;
mod status;
mod threads;
mod tip;
mod typing;

use anyhow::anyhow;
use egui::{CentralPanel, Context, Id, Rect, ScrollArea, Ui};
use parlour_game_core::saved::SavedGame;
use parlour_game_erased::{Crash, EntityId};
use parlour_game_runner::{Command, Cue, Runner};
use parlour_game_store::{Claim, Library, Listing};

use crate::board::Board;
use crate::intent::Intent;
use crate::settings::Settings;
use crate::widgets;
use action::{Action, Actions};
use history::History;
use layout::{Extras, Layout};
use panel::PanelPainter;
use session::Session;
use shown::Shown;

/// The result waits for a turn's pause after the last move, but no longer than this.
const MAX_RESULT_DELAY: f64 = 1.0;

pub(crate) struct TableScreen {
    id: Id,
    session: Session,
    /// `None` until the first frame.
    shown: Option<Shown>,
    board: Board,
    history: History,
    /// The height that the status and the game's panel took in the first frame.
    panel_height: Option<f32>,
    /// When the result appears over the board; `None` if it has been dismissed or is not due.
    result_due: Option<f64>,
    is_asked_to_resign: bool,
    /// The revision of which a copy was last asked for, and whether that has been saved.
    copy: Option<(u64, bool)>,
    /// A panic of the game's rules, after which the table only waits to be left.
    crash: Option<Crash>,
}

impl TableScreen {
    pub(crate) fn new(id: Id, runner: Runner, library: Library, file: Option<Claim>) -> Self {
        Self {
            id,
            shown: None,
            board: Board::new(),
            history: History::new(id, &runner),
            session: Session::new(runner, library, file),
            panel_height: None,
            result_due: None,
            is_asked_to_resign: false,
            copy: None,
            crash: None,
        }
    }

    pub(crate) fn runner(&self) -> &Runner {
        &self.session.runner
    }

    pub(crate) fn is_using_disk(&self) -> bool {
        self.session.is_using_disk()
    }

    /// Why leaving now would lose moves, if it would.
    pub(crate) fn unsaved_because(&self) -> Option<&str> {
        self.runner().save_problem().filter(|_| self.copy != Some((self.runner().revision(), true)))
    }

    /// The game, for a copy that is about to be saved.
    pub(crate) fn begin_copy(&mut self) -> SavedGame {
        self.copy = Some((self.runner().revision(), false));
        self.runner().saved()
    }

    pub(crate) fn finish_copy(&mut self) {
        self.copy = self.copy.map(|(revision, _)| (revision, true));
    }

    /// Lets the game go on, unless it `is_paused`. Saves and replies come in either way.
    pub(crate) fn update(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        is_paused: bool,
        intents: &mut Vec<Intent>,
    ) {
        self.guarded(|table| {
            table.session.take_results(intents);
            if !is_paused && table.crash.is_none() {
                table.session.tick(ctx, settings.pace.pause());
            }
        });
        self.start_effects(ctx, settings);
    }

    /// `listing` is the library, unless it is being read.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        listing: Option<&Listing>,
        intents: &mut Vec<Intent>,
    ) {
        if let Some(crash) = &self.crash {
            return show_crash(ui, crash, intents);
        }
        let ctx = ui.ctx().clone();
        self.guarded(|table| {
            let mut shown = table.follow_runner(intents);
            let actions = table.show_parts(ui, &mut shown, settings, listing);
            for action in actions.0 {
                table.perform(action, &mut shown, &ctx, settings, intents);
                ctx.request_repaint();
            }
            if let Some(crash) = shown.view.can_draw().then(|| shown.view.take_crash()).flatten() {
                intents.push(Intent::Warn(crash.into()));
            }
            table.shown = Some(shown);
        });
        if self.crash.is_some() {
            ctx.request_repaint();
        }
        self.start_effects(&ctx, settings);
    }

    /// The view guards its own calls, so a panic that gets here is one of the rules.
    fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        let name = self.runner().game().entry().about().name;
        if let Err(crash) = Crash::catch(name, "rules", || work(self)) {
            self.crash.get_or_insert(crash);
        }
    }

    /// Why a move is refused is shown where moves are typed.
    pub(crate) fn run(&mut self, command: Command) {
        let is_move = matches!(command, Command::Play(_) | Command::PlayList(_));
        let ply = self.runner().shown_ply();
        let result = self.session.runner.command(command);
        if is_move {
            self.history.typing.answer(result);
        } else if ply != self.runner().shown_ply() {
            self.history.typing.clear_problem();
            self.result_due = None;
        }
    }

    fn start_effects(&mut self, ctx: &Context, settings: &Settings) {
        for cue in self.session.start_effects(ctx, &settings.engines) {
            let runner = self.runner();
            let is_result =
                cue == Cue::GameOver && !runner.is_analysis() && runner.browsing().is_none();
            let delay = settings.pace.pause().as_secs_f64().min(MAX_RESULT_DELAY);
            self.result_due = is_result.then(|| ctx.input(|input| input.time) + delay);
            self.history.typing.clear_problem();
        }
    }

    fn follow_runner(&mut self, intents: &mut Vec<Intent>) -> Shown {
        let runner = &self.session.runner;
        let mut shown = self.shown.take().unwrap_or_else(|| Shown::of(runner.game().view()));
        shown.follow(runner);
        if let Some(crash) = shown.replace_broken_view(runner.game()) {
            intents.push(Intent::Warn(anyhow!("{crash}. The game goes on with a text board.")));
            self.board = Board::new();
            self.panel_height = None;
            shown.follow(runner);
        }
        shown.advise(runner, self.history.advised_turn(runner));
        shown
    }

    fn show_parts(
        &mut self,
        ui: &mut Ui,
        shown: &mut Shown,
        settings: &Settings,
        listing: Option<&Listing>,
    ) -> Actions {
        let mut actions = Actions::default();
        keys::take(ui.ctx(), &mut actions);
        let runner = &self.session.runner;
        let extras = Extras {
            hint: runner.advice().hint.is_some(),
            review: runner.advice().review.is_some(),
            figures: runner.wants_figures(),
        };
        let layout = Layout::new(
            ui.max_rect(),
            shown.view.backdrop().frame(),
            self.panel_height.unwrap_or_default(),
            extras,
        );
        layout.paint(ui);
        widgets::within(ui, layout.bar.shrink(6.0), |ui| {
            bar::show(ui, runner, shown, &mut actions)
        });
        let in_panel = widgets::within(ui, layout.panel, |ui| {
            self.show_panel(ui, shown, settings, &mut actions)
        });
        let runner = &self.session.runner;
        widgets::within(ui, layout.history, |ui| {
            self.history.show(ui, runner, shown, &mut actions)
        });
        let area = board_area::BoardArea {
            id: self.id,
            layout: &layout,
            in_panel,
            is_inspected: self.history.has_inspector(),
            is_motion_reduced: settings.reduced_motion,
        };
        widgets::within(ui, layout.board, |ui| {
            area.show(ui, &mut self.board, runner, shown, &mut actions)
        });
        match self.result_due.map(|due| due - ui.input(|input| input.time)) {
            Some(..=0.0) => result::show(ui, self.id, layout.board, runner, listing, &mut actions),
            Some(wait) => ui.ctx().request_repaint_after_secs(wait as f32),
            None => {}
        }
        if self.is_asked_to_resign {
            self.is_asked_to_resign = !result::ask_to_resign(ui, runner, &mut actions);
        }
        actions
    }

    /// The status and the game's own panel. Returns what is hovered in that.
    fn show_panel(
        &mut self,
        ui: &mut Ui,
        shown: &Shown,
        settings: &Settings,
        actions: &mut Actions,
    ) -> Option<(EntityId, Rect)> {
        let counting = (!settings.reduced_motion).then_some(self.id);
        let mut painter = PanelPainter::new(&shown.hover.lit, counting);
        let scrolled = ScrollArea::vertical().id_salt("panel").auto_shrink(false).show(ui, |ui| {
            status::show(ui, self.runner(), shown, &settings.engines, actions);
            painter.panel(ui, shown.view.panel());
            ui.min_rect().height()
        });
        if self.panel_height.is_none() {
            self.panel_height = Some(scrolled.inner);
            ui.ctx().request_discard("the panel's height decides the layout");
        }
        actions.0.extend(painter.inputs.into_iter().map(Action::Input));
        painter.hovered
    }
}

fn show_crash(ui: &mut Ui, crash: &Crash, intents: &mut Vec<Intent>) {
    CentralPanel::default().frame(widgets::page(ui, 24)).show(ui, |ui| {
        widgets::problem(ui, crash.to_string());
        ui.label("The game cannot go on. Its saved moves are kept.");
        intents.extend(widgets::primary(ui, "‹ Games").clicked().then_some(Intent::Home));
    });
}
