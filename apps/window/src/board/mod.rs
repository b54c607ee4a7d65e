//! The board: painting a view's scenes, and finding what the pointer or keyboard is on.

mod camera;
mod carry;
mod cursor;
mod drawing;
mod motion;
mod textures;

use egui::accesskit::{self, Role};
use egui::{
    Button, PointerButton, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2,
};
use parlour_game_erased::{AnyView, EntityId};
use parlour_game_view::{Bounds, Hover, Scene, Text};

use crate::widgets::theme;
use camera::{Camera, Glide, Lens};
use carry::Carry;
use drawing::{Drawing, Look, Pose};
use motion::Motion;

pub(crate) use drawing::Illustration;
pub(crate) use textures::paint_image;

/// Scrolling this many points doubles the zoom.
const SCROLL_PER_DOUBLING: f32 = 250.0;

pub(crate) struct Board {
    camera: Camera,
    glide: Glide,
    motion: Motion,
    cursor: Option<cursor::Stop>,
    carry: Option<Carry>,
    wants_focus: bool,
    backdrop: Option<Drawing>,
    pieces: Option<Drawing>,
    /// The revision of the view that `pieces` and `motion` have seen.
    revision: u64,
}

/// The board's place in this frame, and what the player does there.
pub(crate) struct Touch {
    response: Response,
    lens: Lens,
    /// The entity that is pointed at, and the point beside which to explain it.
    pub(crate) target: Option<(EntityId, Pos2)>,
    pub(crate) is_click: bool,
    /// What a drop on the target would do, if the view says.
    pub(crate) drop_tip: Option<Text<EntityId>>,
    /// What was dragged, and where it has just been dropped.
    pub(crate) dropped: Option<(EntityId, EntityId)>,
}

/// What is painted with the view's own scenes.
pub(crate) struct Layers<'a> {
    /// The places of the latest turns.
    pub(crate) marked: &'a [EntityId],
    /// Advice, or a big moment.
    pub(crate) overlay: Option<&'a Scene<()>>,
    pub(crate) hover: &'a Hover<EntityId>,
}

impl Touch {
    pub(crate) fn area(&self) -> Rect {
        self.response.rect
    }

    pub(crate) fn on_screen(&self, bounds: Bounds) -> Rect {
        self.lens.rect(bounds)
    }
}

impl Board {
    pub(crate) fn new() -> Self {
        Self {
            camera: Camera::FITTED,
            glide: Glide::default(),
            motion: Motion::default(),
            cursor: None,
            carry: None,
            wants_focus: false,
            backdrop: None,
            pieces: None,
            revision: 0,
        }
    }

    pub(crate) fn ask_for_focus(&mut self) {
        self.wants_focus = true;
    }

    /// Takes all the room in `ui`, and handles the pointer and the keys.
    pub(crate) fn touch(&mut self, ui: &mut Ui, view: &mut dyn AnyView) -> Touch {
        let (area, response) = ui.allocate_exact_size(
            ui.available_size().max(Vec2::splat(1.0)),
            Sense::click_and_drag(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Board"));
        let frame = self.glide.toward(view.frame(), ui.input(|input| input.time));
        if frame != view.frame() {
            ui.ctx().request_repaint();
        }
        let dropped = self.follow_drag(&response, self.camera.lens(frame, area.shrink(4.0)), view);
        let pinch = ui.input(|input| input.multi_touch()).filter(|_| response.contains_pointer());
        let pointer = response.hover_pos().filter(|_| pinch.is_none());
        if let Some(pinch) = pinch {
            self.camera.steer(area, pinch.center_pos, pinch.zoom_delta, pinch.translation_delta);
        } else if let Some(pointer) = pointer {
            let (pinch, scroll) =
                ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta.y));
            self.camera.steer(
                area,
                pointer,
                pinch * (scroll / SCROLL_PER_DOUBLING).exp2(),
                if self.is_carrying() { Vec2::ZERO } else { response.drag_delta() },
            );
        }
        let lens = self.camera.lens(frame, area.shrink(4.0));
        if std::mem::take(&mut self.wants_focus) {
            response.request_focus();
        } else if ui.input(|input| input.pointer.any_pressed()) {
            response.surrender_focus();
        }
        self.cursor = cursor::steer(self.cursor, &response, view);
        let picked = pointer.and_then(|pointer| {
            let entity = match &self.carry {
                Some(carry) => carry.target(view),
                None => view.pick(lens.to_board(pointer)).filter(|_| !response.dragged()),
            };
            Some((entity?, pointer))
        });
        let target = self.cursor.map(|(entity, at)| (entity, lens.to_screen(at))).or(picked);
        let tips = self.carry.iter().flat_map(|carry| &carry.drag.tips);
        let drop_tip = tips
            .filter(|it| Some(it.0) == target.map(|(entity, _)| entity))
            .map(|it| it.1.clone())
            .next();
        Touch { is_click: response.clicked(), response, lens, target, drop_tip, dropped }
    }

    pub(crate) fn is_carrying(&self) -> bool {
        self.carry.is_some()
    }

    /// Picks up, carries and drops. A drag that starts on nothing to pick up is left to pan the board.
    fn follow_drag(
        &mut self,
        response: &Response,
        lens: Lens,
        view: &mut dyn AnyView,
    ) -> Option<(EntityId, EntityId)> {
        let (press, is_released) = response
            .ctx
            .input(|input| (input.pointer.press_origin(), input.pointer.primary_released()));
        if response.drag_started_by(PointerButton::Primary) {
            self.carry = press.and_then(|press| Carry::pick_up(view, lens.to_board(press)));
        }
        let mut carry = self.carry.take().filter(|carry| carry.revision == view.revision())?;
        carry.pointer = lens.to_board(response.interact_pointer_pos()?);
        if response.dragged() {
            self.carry = Some(carry);
            return None;
        }
        let target = carry.target(view).filter(|_| is_released)?;
        self.motion.dropped(carry.source, carry.pointer);
        Some((carry.entity, target))
    }

    /// Paints the view as it is now.
    pub(crate) fn paint(
        &mut self,
        ui: &mut Ui,
        touch: &Touch,
        view: &dyn AnyView,
        Layers { marked, overlay, hover }: Layers<'_>,
        is_motion_reduced: bool,
    ) {
        let look = Look::of(ui, touch.lens, touch.area());
        let painter = ui.painter_at(touch.area());
        let now = ui.input(|input| input.time);
        self.glide.is_instant = is_motion_reduced;
        if self.revision != view.revision() {
            (self.revision, self.pieces) = (view.revision(), None);
            self.motion.follow(view.scene(), now, is_motion_reduced);
        }
        for cached in [&mut self.backdrop, &mut self.pieces] {
            cached.take_if(|drawing| drawing.look() != look);
        }
        let drag = self.carry.as_ref().map(|carry| &carry.drag);
        let landings =
            drag.filter(|drag| drag.marks.items().is_empty()).map_or(&[][..], |drag| &drag.targets);
        let is_lit = |entity| hover.lit.contains(&entity) || landings.contains(&entity);
        painter.rect_filled(touch.area(), 0, theme::colour(ui, view.background()));
        self.backdrop.get_or_insert_with(|| Drawing::still(view.backdrop(), look)).paint(&painter);
        for scene in [view.backdrop(), view.scene()] {
            Drawing::marks(scene, look, |entity| marked.contains(&entity)).paint(&painter);
        }
        Drawing::highlights(view.backdrop(), look, is_lit).paint(&painter);
        if let Some(carry) = &self.carry {
            Drawing::posed(view.scene(), look, &|entity| {
                (entity == carry.entity).then_some(Pose::LIFTED)
            })
            .paint(&painter);
            Drawing::highlights(view.scene(), look, is_lit).paint(&painter);
            Drawing::still(&carry.drag.marks, look).paint(&painter);
        } else if self.motion.is_running(now) {
            Drawing::posed(view.scene(), look, &|entity| self.motion.pose(entity, now))
                .paint(&painter);
            ui.ctx().request_repaint();
        } else {
            self.pieces.get_or_insert_with(|| Drawing::still(view.scene(), look)).paint(&painter);
            Drawing::highlights(view.scene(), look, is_lit).paint(&painter);
        }
        if let Some(overlay) = overlay {
            Drawing::still(overlay, look).paint(&painter);
        }
        Drawing::still(&hover.overlay, look).paint(&painter);
        if let Some(carry) = &self.carry {
            Drawing::still(&carry.drag.carried, look.shifted(carry.offset())).paint(&painter);
        }
        if let Some((_, at)) = self.cursor {
            for (width, colour) in
                [(5.0, egui::Color32::BLACK), (2.5, theme::colour(ui, theme::HIGHLIGHT))]
            {
                painter.circle_stroke(
                    touch.lens.to_screen(at),
                    10.0 - width / 2.0,
                    Stroke::new(width, colour),
                );
            }
        }
        self.announce(ui, touch, view, is_lit, marked, now);
        self.offer_to_fit(ui, touch.area());
    }

    fn offer_to_fit(&mut self, ui: &mut Ui, area: Rect) {
        let corner = Rect::from_min_size(area.left_bottom() + vec2(10.0, -38.0), vec2(110.0, 28.0));
        if self.camera != Camera::FITTED && ui.place(corner, Button::new("Fit the board")).clicked()
        {
            self.camera = Camera::FITTED;
        }
    }

    /// Tells a screen reader, if one listens, about each entity and which are lit.
    fn announce(
        &self,
        ui: &Ui,
        touch: &Touch,
        view: &dyn AnyView,
        is_lit: impl Fn(EntityId) -> bool,
        marked: &[EntityId],
        now: f64,
    ) {
        let pointed_at = self.cursor.and_then(|(entity, _)| view.name(entity));
        let describe = |node: &mut accesskit::Node| {
            if let Some(name) = pointed_at {
                node.set_value(name);
                node.set_live(accesskit::Live::Polite);
            }
        };
        if ui.ctx().accesskit_node_builder(touch.response.id, describe).is_none() {
            return;
        }
        let mut index = 0;
        let mut announce = |entity, group: &Scene<EntityId>| {
            index += 1;
            let (Some(name), Some(shape)) = (view.name(entity), group.silhouette()) else { return };
            let mut rect = touch.lens.rect(shape.bounds());
            if let Some(pose) = self.motion.pose(entity, now) {
                rect = rect
                    .scale_from_center(pose.scale)
                    .translate(vec2(pose.offset.x, pose.offset.y) * touch.lens.scale);
            }
            let bounds = accesskit::Rect::new(
                rect.left().into(),
                rect.top().into(),
                rect.right().into(),
                rect.bottom().into(),
            );
            ui.ctx().accesskit_node_builder(touch.response.id.with(index), |node| {
                node.set_role(Role::GraphicsObject);
                node.set_label(name);
                node.set_bounds(bounds);
                node.set_selected(is_lit(entity));
                if marked.contains(&entity) {
                    node.set_description("Marked by a recent turn");
                }
            });
        };
        view.backdrop().for_each_entity(&mut announce);
        view.scene().for_each_entity(&mut announce);
    }
}
