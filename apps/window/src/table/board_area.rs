//! The board at the table, with what is hovered there or in the panel explained.

use std::ops::Range;

use egui::{CursorIcon, Id, Rect, Ui, vec2};
use parlour_game_erased::EntityId;
use parlour_game_runner::Runner;
use parlour_game_view::{Scene, Text};

use super::action::{Action, Actions};
use super::layout::Layout;
use super::panel::PanelInput;
use super::shown::{Hovered, Shown};
use super::{inspector, tip};
use crate::board::{Board, Layers, Touch};
use crate::widgets::Device;

/// A tip keeps clear of at least this width around the pointer.
const POINTER_CLEARANCE: f32 = 100.0;

/// What is narrower than this is too small for a finger to be sure of.
const FINGER_WIDTH: f32 = 20.0;

/// About half of a long tip's height.
const TIP_DROP: f32 = 75.0;

pub(super) struct BoardArea<'a> {
    pub(super) id: Id,
    pub(super) layout: &'a Layout,
    /// What is hovered in the panel, and where.
    pub(super) in_panel: Option<(EntityId, Rect)>,
    /// The moves of the log's entry that is hovered.
    pub(super) in_log: Option<Range<usize>>,
    /// What a big moment paints over the board.
    pub(super) moment: Option<&'a Scene<()>>,
    pub(super) is_inspected: bool,
    pub(super) is_motion_reduced: bool,
}

/// Where `wanted` lies on the screen, if the board has it.
pub(super) fn place_of(wanted: EntityId, shown: &Shown, touch: &Touch) -> Option<Rect> {
    let mut place = None;
    for scene in [shown.view.backdrop(), shown.view.scene()] {
        scene.for_each_entity(&mut |entity, group| {
            if entity == wanted {
                place = Some(touch.on_screen(group.bounds()));
            }
        });
    }
    place
}

impl BoardArea<'_> {
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        board: &mut Board,
        runner: &Runner,
        shown: &mut Shown,
        actions: &mut Actions,
    ) -> Touch {
        let touch = board.touch(ui, &mut *shown.view);
        // All of the guided game's ring stands for what it is drawn around, even where a neighbour reaches in.
        let on_board = touch.target.map(|(entity, at)| {
            let is_ringed =
                |&it: &EntityId| place_of(it, shown, &touch).is_some_and(|it| it.contains(at));
            let pointed = shown.pointed.iter().copied().filter(|_| runner.acting().is_some());
            pointed.take(1).find(is_ringed).unwrap_or(entity)
        });
        // The hover would tell of a click, where the view has said what a drop does.
        let entity = on_board
            .filter(|_| touch.drop_tip.is_none())
            .or(self.in_panel.map(|(entity, _)| entity))
            .or(shown.aimed_at());
        if shown.set_hovered(entity.map(Hovered::Entity).or(self.in_log.clone().map(Hovered::Turn)))
        {
            // The panel, which is drawn first, has yet to light up.
            ui.ctx().request_repaint();
        }
        let figures = runner.advice().figures.as_ref().and_then(|figures| figures.found.first());
        let figures = figures.filter(|_| shown.study.walk.is_none());
        let overlay =
            self.moment.or(shown.advice_overlay(runner)).or(figures.map(|it| &it.overlay));
        let overlay = overlay.filter(|_| shown.takes_overlays());
        let layers = Layers { marked: shown.marks(), overlay, hover: &shown.hover };
        board.paint(ui, &touch, &*shown.view, layers, self.is_motion_reduced);
        if self.is_inspected {
            inspector::draw_boxes(ui, &touch, &*shown.view, shown.hovered());
        }
        if let Some(entity) = on_board.filter(|_| touch.is_click) {
            let is_small = place_of(entity, shown, &touch)
                .is_some_and(|it| it.size().min_elem() < FINGER_WIDTH);
            // The guided game accepts only the move that it asks for.
            let is_unsure = is_small && Device::of(ui.ctx()).is_touch && runner.guide().is_none();
            actions.push(if is_unsure {
                Action::Aim(entity)
            } else {
                Action::Input(PanelInput::Click(entity))
            });
        }
        if let Some((entity, target)) = touch.dropped {
            actions.push(Action::Drop(entity, target));
        }
        if board.is_carrying() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if on_board.is_some() && shown.hover.is_clickable {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        self.show_tip(ui, &touch, shown);
        touch
    }

    fn show_tip(&self, ui: &Ui, touch: &Touch, shown: &Shown) {
        let lines =
            if touch.drop_tip.is_some() { touch.drop_tip.as_slice() } else { &shown.hover.tip };
        let pointed = touch.target.map(|(_, at)| at).or(self.in_panel.map(|(_, row)| row.center()));
        let aimed_at = shown.aimed_at().filter(|&it| shown.hovered() == Some(it));
        if let Some(place) = aimed_at.and_then(|it| place_of(it, shown, touch)) {
            let lines = [lines, &[Text::new().strong("Tap it again to play it.")]].concat();
            tip::show_clear_of_hand(ui, self.id, &lines, place.center());
        } else if let Some(at) = pointed.filter(|_| self.layout.is_upright()) {
            tip::show_clear_of_hand(ui, self.id, lines, at);
        } else if let Some((_, at)) = touch.target {
            let around_pointer = Rect::from_center_size(at, vec2(POINTER_CLEARANCE, 0.0));
            let subject = touch.on_screen(shown.hover.overlay.bounds()).union(around_pointer);
            let room_left = subject.left() - touch.area().left();
            let room_right = touch.area().right() - subject.right();
            tip::show(ui, self.id, lines, subject, at.y, room_right >= room_left.min(tip::WIDTH));
        } else if let Some((_, row)) = self.in_panel {
            let is_right = self.layout.has_history_column();
            if is_right || shown.hover.overlay.items().is_empty() {
                return tip::show(
                    ui,
                    self.id,
                    lines,
                    self.layout.panel_column(),
                    row.center().y,
                    is_right,
                );
            }
            // Beside the row it would hide what is drawn on the board, so it lies over the history.
            let height = self.layout.history.top() + TIP_DROP;
            tip::show(ui, self.id, lines, self.layout.board, height, true);
        }
    }
}
