//! Picking something up with the pointer.

use crate::{Item, Scene, Text};

/// A view's answer to "this entity is being dragged".
///
/// ```
/// # use parlour_game_view::Drag;
/// let drag = Drag::to(["e2", "d1", "f1"]).snapping(0.6);
/// assert_eq!(drag.targets.len(), 3);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Drag<E> {
    /// Where it may be dropped.
    pub targets: Vec<E>,
    /// What marks those places. If this is empty, they light up.
    pub marks: Scene<E>,
    /// What follows the pointer, drawn around the origin. If this is empty, the entity itself does.
    pub carried: Scene<E>,
    /// A drop that misses goes to the target whose middle is nearest, if it is within this distance.
    pub snap: f32,
    /// The tip while it is held over a target. One that has none here shows that of its hover.
    pub tips: Vec<(E, Text<E>)>,
}

impl<E> Drag<E> {
    /// It may be dropped on `targets`.
    pub fn to(targets: impl IntoIterator<Item = E>) -> Self {
        Self {
            targets: targets.into_iter().collect(),
            marks: Scene::new(),
            carried: Scene::new(),
            snap: 0.0,
            tips: Vec::new(),
        }
    }

    /// Marks the targets with `item`, in place of lighting them.
    pub fn marked(mut self, item: impl Into<Item<E>>) -> Self {
        self.marks.add(item);
        self
    }

    /// Makes `item`, which is drawn around the origin, follow the pointer.
    pub fn carrying(mut self, item: impl Into<Item<E>>) -> Self {
        self.carried.add(item);
        self
    }

    /// Lets a drop miss the middle of a target by `distance`.
    pub fn snapping(self, distance: f32) -> Self {
        Self { snap: distance, ..self }
    }

    /// Says what a drop on `target` would do, in place of what a click there does.
    pub fn saying(mut self, target: E, tip: impl Into<Text<E>>) -> Self {
        self.tips.push((target, tip.into()));
        self
    }

    /// The same drag, with each entity changed by `change`.
    pub fn map<F>(self, change: &mut impl FnMut(E) -> F) -> Drag<F> {
        Drag {
            targets: self.targets.into_iter().map(&mut *change).collect(),
            marks: self.marks.map(change),
            carried: self.carried.map(change),
            snap: self.snap,
            tips: self
                .tips
                .into_iter()
                .map(|(target, tip)| (change(target), tip.map(change)))
                .collect(),
        }
    }
}
