//! Fitting the board to its area, with pan and zoom.

use egui::emath::easing::cubic_out;
use egui::{Pos2, Rect, Vec2, vec2};
use parlour_game_view::{Bounds, Point, point};

const MAX_ZOOM: f32 = 5.0;

const GLIDE_SECONDS: f64 = 0.45;

/// Turns board units into screen points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lens {
    pub(crate) scale: f32,
    origin: Pos2,
}

impl Lens {
    /// Shows all of `frame` in the middle of `area`.
    pub(crate) fn fitting(frame: Bounds, area: Rect) -> Self {
        let scale = (area.width() / frame.size().x).min(area.height() / frame.size().y).max(0.01);
        Self { scale, origin: area.center() - to_vec(frame.centre()) * scale }
    }

    pub(crate) fn to_screen(self, at: Point) -> Pos2 {
        self.origin + to_vec(at) * self.scale
    }

    pub(crate) fn to_board(self, at: Pos2) -> Point {
        let offset = (at - self.origin) / self.scale;
        point(offset.x, offset.y)
    }

    pub(crate) fn rect(self, bounds: Bounds) -> Rect {
        Rect::from_min_max(self.to_screen(bounds.min), self.to_screen(bounds.max))
    }

    /// The lens with everything `factor` times as large around `centre`, then moved by `shift`.
    pub(crate) fn adjusted(self, centre: Pos2, factor: f32, shift: Vec2) -> Self {
        Self {
            scale: self.scale * factor,
            origin: centre + (self.origin - centre) * factor + shift,
        }
    }
}

fn to_vec(at: Point) -> Vec2 {
    vec2(at.x, at.y)
}

/// How the player has zoomed and panned away from the fitted view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    zoom: f32,
    pan: Vec2,
}

impl Camera {
    pub(crate) const FITTED: Self = Self { zoom: 1.0, pan: Vec2::ZERO };

    pub(crate) fn lens(self, frame: Bounds, area: Rect) -> Lens {
        Lens::fitting(frame, area).adjusted(area.center(), self.zoom, self.pan)
    }

    /// Zooms by `factor` around `pointer`, and pans by `drag`, but never off the board.
    pub(crate) fn steer(&mut self, area: Rect, pointer: Pos2, factor: f32, drag: Vec2) {
        let zoom = (self.zoom * factor).clamp(1.0, MAX_ZOOM);
        let anchor = pointer - area.center();
        let pan = anchor + (self.pan - anchor) * (zoom / self.zoom) + drag;
        let slack = area.size() * (zoom - 1.0) / 2.0;
        *self = Self { zoom, pan: pan.max(-slack).min(slack) };
    }
}

/// Follows a frame that changes, as that of a growing board does.
#[derive(Clone, Copy, Default)]
pub(crate) struct Glide {
    /// Where it left from, where it is going, and when it left.
    way: Option<(Bounds, Bounds, f64)>,
    pub(crate) is_instant: bool,
}

impl Glide {
    /// The frame to show `now`, on the way to `goal`.
    pub(crate) fn toward(&mut self, goal: Bounds, now: f64) -> Bounds {
        let (from, to, since) = self.way.filter(|_| !self.is_instant).unwrap_or((goal, goal, now));
        let share = cubic_out(((now - since) / GLIDE_SECONDS).min(1.0) as f32);
        let shown = match share < 1.0 {
            true => {
                Bounds { min: from.min.toward(to.min, share), max: from.max.toward(to.max, share) }
            }
            false => to,
        };
        self.way = Some(if to == goal { (from, to, since) } else { (shown, goal, now) });
        shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_frame_is_reached_gradually_unless_motion_is_reduced() {
        let [small, large] =
            [2.0, 4.0].map(|side| Bounds::centred(point(0.0, 0.0), point(side, side)));
        let mut glide = Glide::default();
        assert_eq!([glide.toward(small, 0.0), glide.toward(large, 5.0)], [small; 2]);
        assert!((2.1..3.9).contains(&glide.toward(large, 5.1).size().x));
        assert_eq!(glide.toward(large, 6.0), large);
        glide.is_instant = true;
        assert_eq!(glide.toward(small, 7.0), small);
    }
}
