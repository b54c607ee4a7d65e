//! The board as a tree of shapes and labels, and finding what lies under the pointer.

use serde::{Deserialize, Serialize};

use crate::{Bounds, Label, Placement, Point, Shape};

/// One thing in a [`Scene`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Item<E> {
    /// A shape.
    Shape(Shape),
    /// Some words.
    Label(Label),
    /// A scene within the scene.
    Group(Scene<E>),
}

impl<E> From<Shape> for Item<E> {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}

impl<E> From<Label> for Item<E> {
    fn from(label: Label) -> Self {
        Self::Label(label)
    }
}

impl<E> From<Scene<E>> for Item<E> {
    fn from(group: Scene<E>) -> Self {
        Self::Group(group)
    }
}

/// Items painted in order, later over earlier. A scene may show an entity `E`: then its
/// shapes can be hovered and clicked, and a highlight traces the first solid one.
///
/// ```
/// # use parlour_game_view::{Colour, Outline, Scene, point};
/// let origin = point(0.0, 0.0);
/// let cube = Scene::of("cube").with(Outline::regular(origin, 0.3, 4).fill(Colour::BLACK));
/// let tile = Scene::of("tile").with(Outline::regular(origin, 1.0, 6).fill(Colour::WHITE));
/// let board = Scene::new().with(tile.with(cube));
/// assert_eq!(board.pick(origin), Some("cube"));
/// assert_eq!(board.pick(point(0.6, 0.0)), Some("tile"));
/// assert_eq!(board.pick(point(0.9, 0.8)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene<E> {
    entity: Option<E>,
    is_piece: bool,
    origin: Option<Point>,
    items: Vec<Item<E>>,
    bounds: Bounds,
    /// The box around the shapes that show an entity; picking looks nowhere else.
    pickable: Bounds,
    frame: Option<Bounds>,
}

impl<E> Default for Scene<E> {
    fn default() -> Self {
        Self {
            entity: None,
            is_piece: false,
            origin: None,
            items: Vec::new(),
            bounds: Bounds::EMPTY,
            pickable: Bounds::EMPTY,
            frame: None,
        }
    }
}

impl<E> Scene<E> {
    /// An empty scene that shows no entity: its own shapes are decoration.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty scene that shows `entity`.
    pub fn of(entity: E) -> Self {
        Self { entity: Some(entity), ..Self::default() }
    }

    /// Like [`of`](Self::of), for something that drops onto the board when it appears and
    /// slides when it moves. No two pieces show the same entity.
    pub fn piece(entity: E) -> Self {
        Self { is_piece: true, ..Self::of(entity) }
    }

    /// Makes a [piece](Self::piece) slide in from `origin` when it appears. This is for pieces that the
    /// rules only count, so that one which leaves a heap and joins another is seen to travel.
    pub fn arriving_from(self, origin: Point) -> Self {
        Self { origin: Some(origin), ..self }
    }

    /// Where it is [arriving from](Self::arriving_from).
    pub fn origin(&self) -> Option<Point> {
        self.origin
    }

    /// Paints `item` over what is there.
    pub fn add(&mut self, item: impl Into<Item<E>>) {
        let item = item.into();
        let (bounds, pickable) = match &item {
            Item::Shape(shape) if shape.is_solid() => {
                (shape.bounds(), if self.entity.is_some() { shape.bounds() } else { Bounds::EMPTY })
            }
            Item::Shape(_) | Item::Label(_) => (Bounds::EMPTY, Bounds::EMPTY),
            Item::Group(group) => (group.bounds, group.pickable),
        };
        self.bounds = self.bounds.union(bounds);
        self.pickable = self.pickable.union(pickable);
        self.items.push(item);
    }

    /// The scene with `item` over it.
    pub fn with(mut self, item: impl Into<Item<E>>) -> Self {
        self.add(item);
        self
    }

    /// Says which part must be in view, where that is not the box around the solid shapes. If that changes
    /// during a game, the view follows it.
    pub fn framed(self, frame: Bounds) -> Self {
        Self { frame: Some(frame), ..self }
    }

    /// The part that must be in view.
    pub fn frame(&self) -> Bounds {
        self.frame.unwrap_or(self.bounds)
    }

    /// The frame that it was [given](Self::framed).
    pub fn own_frame(&self) -> Option<Bounds> {
        self.frame
    }

    /// The box around the solid shapes.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// What the scene holds, in painting order.
    pub fn items(&self) -> &[Item<E>] {
        &self.items
    }

    /// Whether it was made by [`piece`](Self::piece).
    pub fn is_piece(&self) -> bool {
        self.is_piece
    }

    /// The shape that a highlight traces.
    pub fn silhouette(&self) -> Option<&Shape> {
        self.items.iter().find_map(|item| match item {
            Item::Shape(shape) if shape.is_solid() => Some(shape),
            _ => None,
        })
    }

    /// The same scene, with each entity changed by `change`.
    pub fn map<F>(self, change: &mut impl FnMut(E) -> F) -> Scene<F> {
        let Self { entity, is_piece, origin, items, bounds, pickable, frame } = self;
        let entity = entity.map(&mut *change);
        let change_item = |item| match item {
            Item::Shape(shape) => Item::Shape(shape),
            Item::Label(label) => Item::Label(label),
            Item::Group(group) => Item::Group(Scene::map(group, change)),
        };
        let items = items.into_iter().map(change_item).collect();
        Scene { entity, is_piece, origin, items, bounds, pickable, frame }
    }
}

impl<E: Copy> Scene<E> {
    /// The entity that it shows.
    pub fn entity(&self) -> Option<E> {
        self.entity
    }

    /// The scene moved, turned and scaled, with its pictures. Its labels stay upright, so that they can be read.
    pub fn placed(&self, placement: Placement) -> Self {
        let origin = self.origin.map(|at| placement.apply(at));
        let mut placed =
            Self { entity: self.entity, is_piece: self.is_piece, origin, ..Self::default() };
        placed.extend(self.items.iter().map(|item| match item {
            Item::Shape(shape) => Item::Shape(shape.placed(placement)),
            Item::Group(group) => Item::Group(group.placed(placement)),
            Item::Label(label) => Item::Label(Label {
                at: placement.apply(label.at),
                size: label.size * placement.scale,
                ..label.clone()
            }),
        }));
        placed
    }

    /// The topmost entity at `at`. Boxes are tested first, and triangles only inside them.
    #[inline]
    pub fn pick(&self, at: Point) -> Option<E> {
        if self.pickable.contains(at) { self.pick_among_items(at) } else { None }
    }

    fn pick_among_items(&self, at: Point) -> Option<E> {
        self.items.iter().rev().find_map(|item| match item {
            Item::Group(group) => group.pick(at),
            Item::Shape(shape) => self.entity.filter(|_| shape.is_solid() && shape.contains(at)),
            Item::Label(_) => None,
        })
    }

    /// Calls `visit` for this scene and each within it that shows an entity, in painting order.
    pub fn for_each_entity<'a>(&'a self, visit: &mut impl FnMut(E, &'a Self)) {
        if let Some(entity) = self.entity {
            visit(entity, self);
        }
        for item in &self.items {
            if let Item::Group(group) = item {
                group.for_each_entity(visit);
            }
        }
    }
}

impl<E, I: Into<Item<E>>> Extend<I> for Scene<E> {
    fn extend<T: IntoIterator<Item = I>>(&mut self, items: T) {
        for item in items {
            self.add(item);
        }
    }
}

impl<E, I: Into<Item<E>>> FromIterator<I> for Scene<E> {
    fn from_iter<T: IntoIterator<Item = I>>(items: T) -> Self {
        let mut scene = Self::new();
        scene.extend(items);
        scene
    }
}
