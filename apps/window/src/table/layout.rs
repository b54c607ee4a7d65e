//! Where the parts of the table lie. That follows from the window's size, the shape of the
//! backdrop, the height that the game's panel had at first, and what the player has opened. No text changes it.

use egui::{Rect, Stroke, Ui};
use parlour_game_view::Bounds;

use crate::theme;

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
const LEAST_HEIGHT_WITH_REVIEW: f32 = 530.0;

/// ...and the board keeps at least this width.
const LEAST_BOARD_WIDTH: f32 = 420.0;

/// For the log alone, a wide board is not shrunk below this share of the window's height.
const LEAST_BOARD_SHARE: f32 = 0.8;

/// In a window too small for either, the panel scrolls and the history keeps this height.
const CRAMPED_HISTORY_HEIGHT: f32 = 170.0;

/// The further height that a hint or a mistake takes.
const ADVICE_HEIGHT: f32 = 150.0;

/// And that the computer's figures take.
const FIGURES_HEIGHT: f32 = 170.0;

/// The history takes no more than this share of a column that it shares. The panel gets the
/// rest, for what it may hold later.
const MAX_HISTORY_SHARE: f32 = 0.62;

/// What the player has opened beside the history.
#[derive(Clone, Copy)]
pub(super) struct Extras {
    pub(super) hint: bool,
    pub(super) review: bool,
    pub(super) figures: bool,
}

pub(super) struct Layout {
    pub(super) bar: Rect,
    pub(super) board: Rect,
    pub(super) panel: Rect,
    pub(super) history: Rect,
}

impl Layout {
    pub(super) fn new(window: Rect, backdrop: Bounds, panel_height: f32, extras: Extras) -> Self {
        let (bar, room) = window.split_top_bottom_at_y(window.top() + BAR_HEIGHT);
        let widening = ((room.width() - USUAL_WINDOW_WIDTH) / 8.0).clamp(0.0, MAX_WIDENING);
        let figures = if extras.figures { FIGURES_HEIGHT } else { 0.0 };
        let wanted = if extras.review { LEAST_HEIGHT_WITH_REVIEW } else { LEAST_HISTORY_HEIGHT };
        let is_spared = !(backdrop.is_empty() || extras.review || extras.figures);
        let aspect = if is_spared { backdrop.size().x / backdrop.size().y } else { 0.0 };
        let least_board_width = LEAST_BOARD_WIDTH.max(LEAST_BOARD_SHARE * room.height() * aspect);
        let has_history_column = room.height() - panel_height < wanted + figures
            && room.width() - PANEL_WIDTH - HISTORY_WIDTH >= least_board_width;
        let column_at_right = |area: Rect, width: f32| {
            let (rest, column) = area.split_left_right_at_x(area.right() - width - widening);
            (rest, column.shrink(MARGIN))
        };
        if has_history_column {
            let (rest, history) = column_at_right(room, HISTORY_WIDTH);
            let (board, panel) = column_at_right(rest, PANEL_WIDTH);
            return Self { bar, board, panel, history };
        }
        let (board, column) = column_at_right(room, PANEL_WIDTH);
        let advice = if extras.hint || extras.review { ADVICE_HEIGHT } else { 0.0 };
        let spare = column.height() - (wanted + figures).max(column.height() * MAX_HISTORY_SHARE);
        let most = column.height() - CRAMPED_HISTORY_HEIGHT - figures - advice;
        let height = panel_height.max(spare).min(most).max(column.height() / 3.0).round();
        let (panel, history) = column.split_top_bottom_at_y(column.top() + height);
        Self { bar, board, panel, history: history.with_min_y(history.top() + MARGIN) }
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
        for column in [self.panel, self.history] {
            painter.vline(column.left() - MARGIN + 0.5, self.board.y_range(), line);
        }
    }
}
