//! Keeping what a turn needs in sight, in a panel that scrolls.

use egui::{Align, Id, Rect, Ui};
use parlour_game_runner::Runner;

use super::shown::Shown;

#[derive(Default)]
pub(super) struct Sight {
    /// The most height that a turn has needed, and the width at which it did.
    needed: (f32, f32),
    /// What the panel was last scrolled for.
    scrolled_for: Option<Id>,
}

impl Sight {
    pub(super) fn needed_height(&self) -> f32 {
        self.needed.0
    }

    /// The height never falls again, so that the board does not come and go.
    pub(super) fn need(&mut self, ui: &Ui, height: f32) {
        let width = ui.ctx().content_rect().width();
        if height > self.needed.0 || width != self.needed.1 {
            self.needed = (height, width);
            ui.ctx().request_repaint();
        }
    }

    /// Scrolls to `place` once for each thing that the person is asked, and then leaves the scrolling to them.
    pub(super) fn bring(&mut self, ui: &Ui, place: Option<Rect>, runner: &Runner, shown: &Shown) {
        let sizes =
            [ui.clip_rect().height(), place.map_or(0.0, |it| it.height())].map(|it| it as i32);
        let occasion = Id::unique((runner.acting(), runner.shown_ply(), &shown.pointed, sizes));
        let is_asked =
            runner.acting().is_some() && !runner.is_analysis() || !shown.pointed.is_empty();
        if self.scrolled_for.replace(occasion) != Some(occasion)
            && is_asked
            && let Some(place) = place
        {
            // What leads up to it stays in sight. Of something too high for the panel, the top comes first.
            let bottom = (place.bottom() + 8.0).min(place.top() + ui.clip_rect().height() - 8.0);
            ui.scroll_to_rect(place.with_max_y(bottom), Some(Align::BOTTOM));
        }
    }
}
