//! Where the parts of the table lie. That follows from the window's size, the shape of the
//! backdrop, and the height that the game's panel had at first. Only on a phone does the board give way to what a turn needs.

use egui::{Rect, Stroke, Ui};
use parlour_game_view::Bounds;

use crate::widgets::theme;

const BAR_HEIGHT: f32 = 41.0;
const PANEL_WIDTH: f32 = 372.0;
const HISTORY_WIDTH: f32 = 292.0;

/// A column is an eighth of the window's width beyond this wider, up to a limit.
const USUAL_WINDOW_WIDTH: f32 = 1280.0;
const MAX_WIDENING: f32 = 90.0;

/// The room around what a column holds.
const MARGIN: f32 = 10.0;

/// The history gets a column of its own if less height than this is left under the panel...
const LEAST_HISTORY_HEIGHT: f32 = 300.0;

/// ...and the board keeps at least this width.
const LEAST_BOARD_WIDTH: f32 = 420.0;

/// For the history, a wide board is not shrunk below this share of the window's height.
const LEAST_BOARD_SHARE: f32 = 0.8;

/// In a window too small for either, the panel scrolls and the history keeps this height.
const CRAMPED_HISTORY_HEIGHT: f32 = 128.0;

/// Advice that does not fit in the history takes the foot of the panel, but leaves it this height for its controls.
const LEAST_PANEL_HEIGHT: f32 = 230.0;

/// A review takes this share of the window's width, within these widths. With less than the third, it has
/// one column.
const REVIEW_SHARE: f32 = 0.54;
const REVIEW_WIDTHS: (f32, f32) = (300.0, 900.0);
const LEAST_TWO_COLUMN_WIDTH: f32 = 640.0;

/// And its chart this share of the height.
const CHART_SHARE: f32 = 0.36;

/// The history takes no more than this share of a column that it shares. The panel gets the
/// rest, for what it may hold later.
const MAX_HISTORY_SHARE: f32 = 0.62;

/// In an upright window narrower than this, the panel goes below the board.
const LEAST_SIDE_BY_SIDE_WIDTH: f32 = 1100.0;

/// The board then takes at most this share of the height, and the chart of a review this height.
const UPRIGHT_BOARD_SHARE: f32 = 0.57;
pub(super) const UPRIGHT_CHART_HEIGHT: f32 = 170.0;

/// It keeps this share, however much a turn needs.
const LEAST_UPRIGHT_BOARD_SHARE: f32 = 0.34;

/// With less height than this below the bar, all that is beside the board scrolls as one, and takes up to this share of the width.
const LOW_HEIGHT: f32 = 400.0;
const LOW_COLUMN_SHARE: f32 = 0.6;

/// Below the board, two columns need this width.
const LEAST_UPRIGHT_COLUMNS_WIDTH: f32 = 700.0;

pub(super) struct Layout {
    pub(super) bar: Rect,
    pub(super) board: Rect,
    pub(super) panel: Rect,
    pub(super) history: Rect,
    /// Only a review has one.
    pub(super) chart: Rect,
    /// Whether all the parts but the board scroll as one, in `panel`.
    pub(super) is_one_column: bool,
}

pub(super) fn is_upright(window: Rect) -> bool {
    window.width() < window.height().min(LEAST_SIDE_BY_SIDE_WIDTH)
}

impl Layout {
    pub(super) fn new(window: Rect, backdrop: Bounds, panel_height: f32) -> Self {
        if let Some(small) = Self::small(window, backdrop) {
            return small;
        }
        let (bar, room) = window.split_top_bottom_at_y(window.top() + BAR_HEIGHT);
        let widening = ((room.width() - USUAL_WINDOW_WIDTH) / 8.0).clamp(0.0, MAX_WIDENING);
        let aspect = if backdrop.is_empty() { 0.0 } else { backdrop.size().x / backdrop.size().y };
        let least_board_width = LEAST_BOARD_WIDTH.max(LEAST_BOARD_SHARE * room.height() * aspect);
        let has_history_column = room.height() - panel_height < LEAST_HISTORY_HEIGHT
            && room.width() - PANEL_WIDTH - HISTORY_WIDTH >= least_board_width;
        let chart = Rect::NOTHING;
        let column_at_right = |area: Rect, width: f32| {
            let (rest, column) = area.split_left_right_at_x(area.right() - width - widening);
            (rest, column.shrink(MARGIN))
        };
        if has_history_column {
            let (rest, history) = column_at_right(room, HISTORY_WIDTH);
            let (board, panel) = column_at_right(rest, PANEL_WIDTH);
            return Self { bar, board, panel, history, chart, is_one_column: false };
        }
        let (board, column) = column_at_right(room, PANEL_WIDTH);
        let spare = column.height() - LEAST_HISTORY_HEIGHT.max(column.height() * MAX_HISTORY_SHARE);
        let most = column.height() - CRAMPED_HISTORY_HEIGHT;
        let height = panel_height.max(spare).min(most).max(column.height() / 3.0).round();
        let (panel, history) = column.split_top_bottom_at_y(column.top() + height);
        Self {
            bar,
            board,
            panel,
            history: history.with_min_y(history.top() + MARGIN),
            chart,
            is_one_column: false,
        }
    }

    /// The board above the rest, if the `window` is higher than it is wide.
    fn upright(window: Rect, backdrop: Bounds) -> Option<Self> {
        is_upright(window).then_some(())?;
        let (bar, room) = window.split_top_bottom_at_y(window.top() + BAR_HEIGHT);
        let aspect = if backdrop.is_empty() { 1.0 } else { backdrop.size().x / backdrop.size().y };
        let most = room.height() * UPRIGHT_BOARD_SHARE;
        let height = (room.width() / aspect).min(most).max(most / 2.0).round();
        let (board, below) = room.split_top_bottom_at_y(room.top() + height);
        let is_one_column = below.width() < LEAST_UPRIGHT_COLUMNS_WIDTH;
        let (panel, history) = match is_one_column {
            true => (below, below),
            false => below.split_left_right_at_x((below.center().x + 2.0 * MARGIN).round()),
        };
        let [panel, history] = [panel, history].map(|column| column.shrink(MARGIN));
        Some(Self { bar, board, panel, history, chart: Rect::NOTHING, is_one_column })
    }

    /// The layout for a `window` that is too narrow or too low for the usual one.
    fn small(window: Rect, backdrop: Bounds) -> Option<Self> {
        Self::upright(window, backdrop).or_else(|| Self::low(window, backdrop))
    }

    /// One column beside the board, if the `window` is as low as a phone on its side.
    fn low(window: Rect, backdrop: Bounds) -> Option<Self> {
        let (bar, room) = window.split_top_bottom_at_y(window.top() + BAR_HEIGHT);
        (room.height() < LOW_HEIGHT).then_some(())?;
        let aspect = if backdrop.is_empty() { 1.3 } else { backdrop.size().x / backdrop.size().y };
        let width = (room.width() - room.height() * aspect)
            .max(PANEL_WIDTH)
            .min(room.width() * LOW_COLUMN_SHARE);
        let (board, column) = room.split_left_right_at_x((room.right() - width).round());
        let panel = column.shrink(MARGIN);
        Some(Self { bar, board, panel, history: panel, chart: Rect::NOTHING, is_one_column: true })
    }

    /// Makes a board above one column lower, until that has this `height`, as far as it can.
    pub(super) fn make_room_for_turn(&mut self, height: f32) {
        if self.is_one_column && self.is_upright() {
            let least = (self.panel.bottom() - self.board.top()) * LEAST_UPRIGHT_BOARD_SHARE;
            let shift =
                (height - self.panel.height()).min(self.board.height() - least).max(0.0).ceil();
            self.board.max.y -= shift;
            self.panel.min.y -= shift;
            self.history = self.panel;
        }
    }

    pub(super) fn is_upright(&self) -> bool {
        self.panel.top() > self.board.bottom()
    }

    /// The chart lies over the panel and the summary, which takes the history's place. In a narrow window
    /// the panel has no room.
    pub(super) fn of_review(window: Rect, backdrop: Bounds) -> Self {
        match Self::small(window, backdrop) {
            Some(upright) if upright.is_one_column => return upright,
            Some(upright) => {
                let (chart, panel) =
                    upright.panel.split_top_bottom_at_y(upright.panel.top() + UPRIGHT_CHART_HEIGHT);
                return Self { chart, panel, ..upright };
            }
            None => {}
        }
        let (bar, room) = window.split_top_bottom_at_y(window.top() + BAR_HEIGHT);
        let width = (room.width() * REVIEW_SHARE).clamp(REVIEW_WIDTHS.0, REVIEW_WIDTHS.1).round();
        let (board, side) = room.split_left_right_at_x(room.right() - width);
        let side = side.shrink(MARGIN);
        let (chart, below) =
            side.split_top_bottom_at_y((side.top() + side.height() * CHART_SHARE).round());
        if width < LEAST_TWO_COLUMN_WIDTH {
            return Self {
                bar,
                board,
                panel: below.with_max_y(below.top()),
                history: below,
                chart,
                is_one_column: false,
            };
        }
        let (panel, history) =
            below.split_left_right_at_x((below.center().x + 2.0 * MARGIN).round());
        Self {
            bar,
            board,
            panel,
            history: history.with_min_x(history.left() + 2.0 * MARGIN),
            chart,
            is_one_column: false,
        }
    }

    /// Moves the border between the panel and the history until the latter has this `height`, as far as it can.
    pub(super) fn make_room_for_advice(&mut self, height: f32) {
        if !self.is_upright() && !self.is_one_column && !self.has_history_column() {
            let spare = (self.panel.height() - LEAST_PANEL_HEIGHT).max(0.0);
            let shift = (height - self.history.height()).clamp(0.0, spare).round();
            self.panel.max.y -= shift;
            self.history.min.y -= shift;
        }
    }

    pub(super) fn has_history_column(&self) -> bool {
        self.history.left() > self.panel.right()
    }

    /// The panel with its margins.
    pub(super) fn panel_column(&self) -> Rect {
        self.panel.expand(MARGIN)
    }

    /// Paints the page behind the bar and the columns, and the lines between them.
    pub(super) fn paint(&self, ui: &Ui) {
        let painter = ui.painter();
        let line = Stroke::new(1.0, theme::colour(ui, theme::EDGE));
        painter.rect_filled(ui.max_rect(), 0, theme::colour(ui, theme::PAGE));
        painter.hline(self.bar.x_range(), self.bar.bottom() - 0.5, line);
        if self.is_upright() {
            painter.hline(self.bar.x_range(), self.board.bottom() + 0.5, line);
            return;
        }
        for column in [self.panel, self.history] {
            let is_beside_board = column.left() - MARGIN <= self.board.right();
            let top = if is_beside_board { self.board.top() } else { column.top() - MARGIN };
            painter.vline(column.left() - MARGIN + 0.5, top..=self.board.bottom(), line);
        }
    }
}
