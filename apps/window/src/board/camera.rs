//! Fitting the board to its area, with pan and zoom.

use egui::{Pos2, Rect, Vec2, vec2};
use parlour_game_view::{Bounds, Point, point};

const MAX_ZOOM: f32 = 5.0;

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
