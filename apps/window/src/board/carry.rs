//! Something that the pointer has picked up.

use parlour_game_erased::{AnyView, EntityId};
use parlour_game_view::{Bounds, Drag, Point, Scene};

pub(super) struct Carry {
    pub(super) entity: EntityId,
    pub(super) drag: Drag<EntityId>,
    /// Where it lay.
    pub(super) source: Bounds,
    /// The point of the carried scene that lies under the pointer.
    grip: Point,
    pub(super) pointer: Point,
    /// The revision of the view that offered it.
    pub(super) revision: u64,
}

impl Carry {
    /// What lies `at` this point of the board, if the view lets it be dragged.
    pub(super) fn pick_up(view: &mut dyn AnyView, at: Point) -> Option<Self> {
        let entity = view.pick(at)?;
        let mut drag = view.drag(entity)?;
        let mut source = Scene::new();
        for_each_group(view, |shown, group| {
            if shown == entity {
                source = group.clone();
            }
        });
        let bounds = source.bounds();
        let grip = match drag.carried.items() {
            [] => {
                drag.carried = source;
                at
            }
            _ => Point::default(),
        };
        Some(Self { entity, drag, source: bounds, grip, pointer: at, revision: view.revision() })
    }

    /// How far the carried scene is from where it is drawn.
    pub(super) fn offset(&self) -> Point {
        self.pointer - self.grip
    }

    /// Where it would land. Pieces that stand on a target do not hide it.
    pub(super) fn target(&self, view: &dyn AnyView) -> Option<EntityId> {
        let mut nearest = (self.drag.snap, None);
        for_each_group(view, |entity, group| {
            if !self.drag.targets.contains(&entity) {
                return;
            }
            let is_inside = group.pick(self.pointer).is_some();
            let distance =
                if is_inside { 0.0 } else { (group.bounds().centre() - self.pointer).length() };
            if distance <= nearest.0 {
                nearest = (distance, Some(entity));
            }
        });
        nearest.1
    }
}

fn for_each_group(view: &dyn AnyView, mut visit: impl FnMut(EntityId, &Scene<EntityId>)) {
    view.backdrop().for_each_entity(&mut visit);
    view.scene().for_each_entity(&mut visit);
}
