//! Pieces slide when they move and drop when they appear.

use std::collections::HashMap;

use parlour_game_erased::EntityId;
use parlour_game_view::{Bounds, Point, Scene};

use super::drawing::Pose;

const SECONDS: f64 = 0.25;

/// A new piece starts this many times its size, as if it were held above the board.
const DROP_SCALE: f32 = 1.6;

#[derive(Clone, Copy)]
enum Arrival {
    Sliding { from: Point },
    Dropping,
}

#[derive(Default)]
pub(crate) struct Motion {
    /// Where each piece rests; `None` before the first scene, whose pieces are simply there.
    places: Option<HashMap<EntityId, Point>>,
    arrivals: HashMap<EntityId, (Arrival, f64)>,
    /// Where the piece that has just been dragged lay, and where it was let go.
    drop: Option<(Bounds, Point)>,
}

impl Motion {
    /// The piece that next leaves `source` has been carried to `at` already, and slides only from there.
    pub(crate) fn dropped(&mut self, source: Bounds, at: Point) {
        self.drop = Some((source, at));
    }

    /// Compares `scene` with the one before it, and starts its changed pieces moving `now`.
    pub(crate) fn follow(&mut self, scene: &Scene<EntityId>, now: f64, is_reduced: bool) {
        let mut places = HashMap::new();
        scene.for_each_entity(&mut |entity, group| {
            if !group.is_piece() {
                return;
            }
            let place = group.bounds().centre();
            places.insert(entity, place);
            let Some(before) = self.places.as_ref().filter(|_| !is_reduced) else { return };
            let arrival = match (before.get(&entity).copied().or(group.origin()), self.drop) {
                (Some(old), _) if old == place => return,
                (Some(old), Some((source, at))) if source.contains(old) => {
                    Arrival::Sliding { from: at - place }
                }
                (Some(old), _) => Arrival::Sliding { from: old - place },
                (None, _) => Arrival::Dropping,
            };
            self.arrivals.insert(entity, (arrival, now));
        });
        // A drop that plays a move changes the pieces only in the scene after the next.
        self.drop.take_if(|_| self.places.as_ref() != Some(&places));
        self.places = Some(places);
    }

    /// Forgets the pieces that have arrived, and says whether any still move.
    pub(crate) fn is_running(&mut self, now: f64) -> bool {
        self.arrivals.retain(|_, &mut (_, start)| now < start + SECONDS);
        !self.arrivals.is_empty()
    }

    pub(crate) fn pose(&self, entity: EntityId, now: f64) -> Option<Pose> {
        let &(arrival, start) = self.arrivals.get(&entity)?;
        let to_go = (1.0 - ((now - start) / SECONDS).clamp(0.0, 1.0) as f32).powi(2);
        Some(match arrival {
            Arrival::Sliding { from } => Pose { offset: from * to_go, scale: 1.0, opacity: 1.0 },
            Arrival::Dropping => Pose {
                offset: Point::default(),
                scale: 1.0 + (DROP_SCALE - 1.0) * to_go,
                opacity: 1.0 - to_go,
            },
        })
    }
}
