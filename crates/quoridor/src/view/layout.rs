//! Where things lie on the table. One unit is a square and a groove; the centre is the origin.

use parlour_game_host::prelude::parts::SquareGrid;
use parlour_game_host::prelude::*;

use crate::{Fence, Orientation, Quoridor, Side, Square};

const SQUARE: f32 = 0.79;
const GROOVE: f32 = 1.0 - SQUARE;

/// A groove is easier to hit than it looks: it reaches this far to each side of its middle.
const GROOVE_REACH: f32 = 0.18;

/// The board turned so that one player's home is at the bottom.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    grid: SquareGrid,
    bottom: Side,
}

impl Layout {
    pub(super) fn of(cx: &Context<'_, Quoridor>) -> Self {
        let (size, bottom) = (cx.game.size(), cx.game.goal(cx.nearest).opposite());
        Self { grid: SquareGrid::new(size, size).turned(bottom as usize), bottom }
    }

    /// The distance from the centre to the outside of the outer grooves.
    pub(super) fn half(self) -> f32 {
        self.grid.bounds().max.x
    }

    /// The side that appears at the bottom.
    pub(super) fn bottom(self) -> Side {
        self.bottom
    }

    /// One unit toward `side`.
    pub(super) fn toward(self, side: Side) -> Point {
        let (files, rows) = [(0.0, -1.0), (-1.0, 0.0), (0.0, 1.0), (1.0, 0.0)][side as usize];
        self.grid.step(files, rows)
    }

    pub(super) fn centre(self, square: Square) -> Point {
        self.grid.centre(square.file(), square.row())
    }

    pub(super) fn square(self, square: Square) -> Outline {
        self.grid.square(square.file(), square.row(), SQUARE).rounded(0.1)
    }

    pub(super) fn fence(self, fence: Fence) -> Outline {
        let (centre, along) = self.axis(fence);
        bar(centre, along, 1.0 + SQUARE, GROOVE * 0.92)
    }

    /// The two halves of the place where pointing means `fence`. They narrow to its centre,
    /// which they share with the fence that crosses it.
    pub(super) fn groove(self, fence: Fence) -> [Outline; 2] {
        let (centre, along) = self.axis(fence);
        [-along, along].map(|along| {
            let is_outermost = centre.dot(along) > self.half() - 1.5;
            let (neck, end) = (along * GROOVE_REACH, along * if is_outermost { 0.9 } else { 0.5 });
            let side = neck.turned();
            let corners = [point(0.0, 0.0), neck + side, end + side, end - side, neck - side];
            Outline::polygon(corners).moved(centre)
        })
    }

    /// The middle of `fence`, and the way in which it runs.
    pub(super) fn axis(self, fence: Fence) -> (Point, Point) {
        let (east, north) = (self.toward(Side::East), self.toward(Side::North));
        let along = if fence.orientation == Orientation::Horizontal { east } else { north };
        (self.centre(fence.slot) + (east + north) / 2.0, along)
    }
}

/// A rounded bar that runs `along` an axis.
pub(super) fn bar(centre: Point, along: Point, length: f32, width: f32) -> Outline {
    let size = along * length + along.turned() * width;
    Outline::rectangle(Bounds::centred(centre, size)).rounded(width * 0.35)
}
