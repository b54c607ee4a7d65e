//! The table: the board on the left, and the panel and history on the right.

mod actions;
mod advice;
mod bars;
mod coach;
mod history;
mod inspector;
mod panel;
mod result;
mod review;
mod saving;
mod sitting;
mod tip;

use egui::{CentralPanel, Context, CursorIcon, Frame, Id, Panel, Rect, ScrollArea, Ui, vec2};
use parlour_game_core::PlayerId;
use parlour_game_erased::{AnyView, EntityId, Entry, LogLine, Viewpoint};
use parlour_game_view::{Advice, Hover, Scene};

use crate::app::Request;
use crate::board::Board;
use crate::library::Library;
use crate::settings::Settings;
use crate::widgets;
use actions::Action;
use history::{Tab, Typing};
use panel::PanelPainter;

pub(crate) use sitting::Sitting;

const PANEL_WIDTH: f32 = 372.0;
const HISTORY_WIDTH: f32 = 292.0;

/// The history gets a column of its own if less height than this is left under the panel...
const LEAST_HISTORY_HEIGHT: f32 = 300.0;
const LEAST_HEIGHT_WITH_REVIEW: f32 = 530.0;

/// ...and the board keeps at least this width.
const LEAST_BOARD_WIDTH: f32 = 420.0;

/// In a window too small for either, the panel scrolls and the history keeps this height.
const CRAMPED_HISTORY_HEIGHT: f32 = 170.0;

/// The further height that a hint or a mistake takes.
const ADVICE_HEIGHT: f32 = 150.0;

/// And that the computer's figures take.
const FIGURES_HEIGHT: f32 = 170.0;

/// The parts of the launcher that a table uses.
pub(crate) struct Surroundings<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) library: &'a mut Library,
    pub(crate) requests: &'a mut Vec<Request>,
}

pub(crate) struct TableScreen {
    id: Id,
    sitting: Sitting,
    table: Box<dyn AnyView>,
    board: Board,
    /// The version of the game and the stage that `table` and `log` show.
    shown: Option<(u64, Viewpoint)>,
    log: Vec<LogLine>,
    /// The earlier position that is shown, if it is not the latest.
    browsing: Option<usize>,
    /// Which of several people holds the laptop, in a game with secrets.
    holder: Option<PlayerId>,
    /// What is hovered, at which revision of the table, and the view's answer.
    hover: (Option<(EntityId, u64)>, Hover<EntityId>),
    hint: Option<coach::Hint>,
    review: Option<coach::Review>,
    analysis: Option<coach::Analysis>,
    /// The turn that is drawn on the board, and the view's account of it.
    advice: Option<(Vec<String>, Advice<()>)>,
    /// Whether the computer's figures are asked for.
    wants_figures: bool,
    /// Those of the position shown, and what they mark on the board.
    figures: Option<(parlour_game_view::Panel<()>, Scene<()>)>,
    tab: Tab,
    is_inspected: bool,
    typing: Typing,
    /// The move to which the move list has scrolled.
    listed_ply: Option<usize>,
    /// The most height that the game's panel has taken.
    panel_height: f32,
    /// When the result appears over the board; `None` if it has been dismissed or is not due.
    result_due: Option<f64>,
    is_asked_to_resign: bool,
    save_problem: Option<saving::Problem>,
}

impl TableScreen {
    pub(crate) fn new(sitting: Sitting, id: Id) -> Self {
        Self {
            id,
            table: sitting.play().view(),
            board: Board::new(),
            shown: None,
            log: Vec::new(),
            browsing: sitting.opens_at,
            holder: None,
            hover: (None, Hover::new()),
            hint: None,
            review: None,
            analysis: None,
            advice: None,
            wants_figures: false,
            figures: None,
            tab: if sitting.is_analysis { Tab::Analysis } else { Tab::Log },
            is_inspected: false,
            typing: Typing::default(),
            listed_ply: None,
            panel_height: 0.0,
            result_due: None,
            is_asked_to_resign: false,
            save_problem: None,
            sitting,
        }
    }

    pub(crate) fn entry(&self) -> &Entry {
        self.sitting.play().entry()
    }

    /// The number of moves that lead to the position shown.
    fn ply(&self) -> usize {
        self.browsing.unwrap_or(self.sitting.play().ply())
    }

    /// The person whose move a click would make.
    fn acting(&self) -> Option<PlayerId> {
        match self.browsing {
            Some(ply) => self.sitting.person_at(ply).filter(|_| self.sitting.is_analysis),
            None => self.sitting.awaited().filter(|_| self.awaiting_hand_over().is_none()),
        }
    }

    fn awaiting_hand_over(&self) -> Option<PlayerId> {
        self.sitting
            .awaited()
            .filter(|&player| self.viewer() != Some(player) && self.sitting.play().has_secrets())
    }

    /// Whose secrets may be shown. Of several people, it is the one who holds the laptop on their turn.
    fn viewer(&self) -> Option<PlayerId> {
        if self.sitting.is_analysis {
            return self.sitting.person_at(self.ply());
        }
        self.sitting
            .only_person()
            .or(self.holder.filter(|&holder| self.sitting.awaited() == Some(holder)))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, mut around: Surroundings<'_>) {
        let (ctx, mut actions) = (ui.ctx().clone(), Vec::new());
        let now = ctx.input(|input| input.time);
        let Settings { pace, engines, .. } = around.settings;
        if let Some(wait) = self.sitting.advance(now, pace.seconds(), engines, widgets::waker(&ctx))
        {
            ctx.request_repaint_after_secs(wait as f32);
        }
        self.save(&ctx, &mut around);
        self.catch_up(&ctx, now + around.settings.pace.seconds().min(1.0));
        bars::take_keys(&ctx, &mut actions);

        Panel::top("bar").frame(widgets::page(ui, 6)).show(ui, |ui| self.top_bar(ui, &mut actions));
        let in_panel = self.side(ui, around.settings, &mut actions);
        let board = CentralPanel::default()
            .frame(Frame::NONE)
            .show(ui, |ui| self.show_board(ui, in_panel, around.settings, &mut actions));
        match self.result_due {
            Some(due) if due <= now => {
                self.result_card(ui, board.inner, around.library, &mut actions)
            }
            Some(due) => ctx.request_repaint_after_secs((due - now) as f32),
            None => {}
        }
        if self.is_asked_to_resign {
            self.resignation_dialog(ui, &mut actions);
        }
        for action in actions {
            self.perform(action, &ctx, &mut around);
            self.save(&ctx, &mut around);
            ctx.request_repaint();
        }
    }

    /// Brings everything that is derived from the game up to date. A result that is new appears at `result_due`.
    fn catch_up(&mut self, ctx: &Context, result_due: f64) {
        let (game, version) = (self.sitting.play(), self.sitting.version());
        let mut stage = Viewpoint::onlooker(self.ply(), self.sitting.names());
        stage.nearest = self.sitting.people().next().unwrap_or_default();
        (stage.viewer, stage.takes_moves) = (self.viewer(), self.acting().is_some());
        if self.shown.as_ref() != Some(&(version, stage.clone())) {
            let before = self.shown.replace((version, stage.clone()));
            let is_told_alike = |(old, old_stage): &(u64, Viewpoint)| {
                *old == version && (old_stage.viewer == stage.viewer || !game.has_secrets())
            };
            if !before.as_ref().is_some_and(is_told_alike) {
                self.log = game.log(0, stage.viewer, &stage.names);
            }
            if before.is_some_and(|(old, _)| old != version) {
                (self.hint, self.review, self.typing.problem) = (None, None, None);
                self.tab = if self.tab == Tab::Review { Tab::Log } else { self.tab };
                let is_news = game.outcome().is_some()
                    && !self.sitting.is_analysis
                    && self.browsing.is_none();
                self.result_due = is_news.then_some(result_due);
            }
            let is_analysed = self.sitting.is_analysis && stage.takes_moves;
            self.analysis = is_analysed.then(|| coach::analysis(ctx, game, stage.ply));
            (self.advice, self.figures) = (None, None);
            self.table.show(game, stage);
        }
        self.work_out_figures();
        self.hint.iter_mut().for_each(coach::Findings::poll);
        self.review.iter_mut().for_each(coach::Findings::poll);
        self.analysis.iter_mut().for_each(coach::Findings::poll);
        let turn = self.advised_turn();
        if self.advice.as_ref().map(|(advised, _)| advised) != turn.as_ref() {
            self.advice =
                turn.and_then(|turn| self.table.advice(&turn).map(|advice| (turn, advice)));
        }
    }

    /// Lays out the panel and the history, and returns what is hovered in the panel.
    fn side(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        actions: &mut Vec<Action>,
    ) -> Option<(EntityId, Rect)> {
        let room = ui.available_size();
        let extra = ((room.x - 1280.0) / 8.0).clamp(0.0, 90.0);
        let column = |ui: &Ui, id, width| {
            Panel::right(id).resizable(false).exact_size(width).frame(widgets::page(ui, 10))
        };
        let wanted =
            if self.review.is_some() { LEAST_HEIGHT_WITH_REVIEW } else { LEAST_HISTORY_HEIGHT };
        let figures = if self.wants_figures { FIGURES_HEIGHT } else { 0.0 };
        let wanted = wanted + figures;
        let cramped = CRAMPED_HISTORY_HEIGHT
            + figures
            + if self.hint.is_some() || self.review.is_some() { ADVICE_HEIGHT } else { 0.0 };
        let is_split = room.y - self.panel_height < wanted
            && room.x - PANEL_WIDTH - HISTORY_WIDTH >= LEAST_BOARD_WIDTH;
        if is_split {
            column(ui, "history", HISTORY_WIDTH + extra).show(ui, |ui| self.history(ui, actions));
        }
        let shown = column(ui, "panel", PANEL_WIDTH + extra).show(ui, |ui| {
            let height = ui.available_height() - if is_split { 0.0 } else { cramped };
            let scrolled = ScrollArea::vertical()
                .max_height(height)
                .auto_shrink([false, true])
                .show(ui, |ui| {
                    self.show_save_problem(ui, actions);
                    self.status(ui, &settings.engines, actions);
                    let counting = (!settings.reduced_motion).then_some(self.id);
                    let mut painter = PanelPainter::new(&self.hover.1.lit, counting);
                    painter.panel(ui, self.table.panel());
                    actions.extend(painter.inputs.iter().map(|&input| match input {
                        panel::PanelInput::Click(id) => Action::Click(id),
                        panel::PanelInput::SetNumber(id, value) => Action::SetNumber(id, value),
                    }));
                    painter.hovered
                });
            if scrolled.content_size.y > self.panel_height {
                self.panel_height = scrolled.content_size.y;
                ui.ctx().request_repaint();
            }
            if !is_split {
                ui.add_space(4.0);
                self.history(ui, actions);
            }
            scrolled.inner
        });
        shown.inner
    }

    /// Returns the board's area.
    fn show_board(
        &mut self,
        ui: &mut Ui,
        in_panel: Option<(EntityId, Rect)>,
        settings: &Settings,
        actions: &mut Vec<Action>,
    ) -> Rect {
        let touch = self.board.touch(ui, &mut *self.table);
        let hovered = touch.target.map(|(token, _)| token).or(in_panel.map(|(token, _)| token));
        let key = hovered.map(|token| (token, self.table.revision()));
        if key != self.hover.0 {
            self.hover = (key, hovered.map_or_else(Hover::new, |token| self.table.hover(token)));
            // The panel, which is drawn first, has yet to light up.
            ui.ctx().request_repaint();
        }
        let advice = self.advice.as_ref().map(|(_, advice)| &advice.overlay);
        let (hover, advice) =
            (&self.hover.1, advice.or(self.figures.as_ref().map(|(_, marks)| marks)));
        self.board.paint(ui, &touch, &*self.table, hover, advice, settings.reduced_motion);
        if self.is_inspected {
            inspector::draw_boxes(ui, &touch, &*self.table, hovered);
        }
        match (touch.target, in_panel) {
            (Some((token, at)), _) => {
                actions.extend(touch.is_click.then_some(Action::Click(token)));
                if hover.is_clickable {
                    ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
                }
                let shown = touch
                    .on_screen(hover.overlay.bounds())
                    .union(Rect::from_center_size(at, vec2(100.0, 0.0)));
                let (left, right) =
                    (shown.left() - touch.area().left(), touch.area().right() - shown.right());
                tip::show(ui, self.id, &hover.tip, shown, at.y, right >= left.min(tip::WIDTH));
            }
            (None, Some((_, row))) => {
                let panel = row
                    .with_min_x(touch.area().right())
                    .with_max_x(touch.area().right() + PANEL_WIDTH);
                let has_history_beside =
                    ui.ctx().content_rect().right() - panel.right() >= HISTORY_WIDTH - 1.0;
                tip::show(ui, self.id, &hover.tip, panel, row.center().y, has_history_beside);
            }
            (None, None) => {}
        }
        touch.area()
    }
}
