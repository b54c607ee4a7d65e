//! The board without its pawns: where the fences are, and which steps they leave open.

use super::fence::{Fence, Fences};
use super::square::{MAX_SIZE, Side, Squares};

/// The fixed sets of one board size.
struct Grid {
    squares: Squares,
    slots: Squares,
    /// The outermost squares and slots, by [`Side`].
    square_edges: [Squares; 4],
    slot_edges: [Squares; 4],
}

impl Grid {
    const fn new(size: u8) -> Self {
        Self {
            squares: Squares::block(size, size),
            slots: Squares::block(size - 1, size - 1),
            square_edges: Self::edges(size),
            slot_edges: Self::edges(size - 1),
        }
    }

    const fn edges(size: u8) -> [Squares; 4] {
        let all = Squares::block(size, size);
        [
            Squares::block(size, 1),
            Squares::block(1, size),
            all.without(Squares::block(size, size - 1)),
            all.without(Squares::block(size - 1, size)),
        ]
    }
}

static GRIDS: [Grid; 5] =
    [Grid::new(3), Grid::new(5), Grid::new(7), Grid::new(9), Grid::new(MAX_SIZE)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    fences: Fences,
    /// The squares from which a step north, or east, meets neither a fence nor the edge.
    open_north: Squares,
    open_east: Squares,
    size: u8,
}

impl Board {
    /// An empty board of an odd `size` from 3 to 11.
    pub(crate) fn new(size: u8) -> Self {
        let (open_north, open_east) =
            (Squares::block(size, size - 1), Squares::block(size - 1, size));
        Self { fences: Fences::EMPTY, open_north, open_east, size }
    }

    fn grid(&self) -> &'static Grid {
        &GRIDS[usize::from(self.size / 2 - 1)]
    }

    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    pub(crate) fn squares(&self) -> Squares {
        self.grid().squares
    }

    pub(crate) fn edge(&self, side: Side) -> Squares {
        self.grid().square_edges[side as usize]
    }

    pub(crate) fn fences(&self) -> Fences {
        self.fences
    }

    /// Every fence that lies within the board.
    pub(crate) fn all_slots(&self) -> Fences {
        Fences::at(self.grid().slots)
    }

    /// The fences that would neither overlap nor cross one that is there.
    #[inline(always)]
    pub(crate) fn free_slots(&self) -> Fences {
        self.all_slots() - self.fences.clashes()
    }

    /// The fences that touch other fences or the edge at two of their three points.
    /// No other fence can close a loop, so no other can cut a pawn off.
    #[inline(always)]
    pub(crate) fn closing_slots(&self) -> Fences {
        let Grid { slots, slot_edges, .. } = self.grid();
        let middle = self.fences.touched_centres() & *slots;
        let two_of_three = |ends: [Side; 2]| {
            let [one, other] =
                ends.map(|end| middle.shifted(end.opposite()) | slot_edges[end as usize]);
            (one & other | middle & (one | other)) & *slots
        };
        Fences {
            horizontal: two_of_three([Side::West, Side::East]),
            vertical: two_of_three([Side::South, Side::North]),
        }
    }

    #[inline(always)]
    pub(crate) fn with_fence(&self, fence: Fence) -> Self {
        self.with_fences(Fences::of(fence))
    }

    #[inline(always)]
    fn with_fences(&self, new @ Fences { horizontal, vertical }: Fences) -> Self {
        Self {
            fences: self.fences | new,
            open_north: self.open_north - (horizontal | horizontal.shifted(Side::East)),
            open_east: self.open_east - (vertical | vertical.shifted(Side::North)),
            size: self.size,
        }
    }

    /// The squares from which a step north is open, and those from which a step east is.
    #[inline(always)]
    pub(super) fn open_steps(&self) -> (Squares, Squares) {
        (self.open_north, self.open_east)
    }

    /// The board turned half way round.
    #[inline(always)]
    pub(super) fn turned(&self) -> Self {
        let slots = |slots: Squares| slots.turned(self.size - 1, self.size - 1);
        let Fences { horizontal, vertical } = self.fences;
        let Grid { squares, square_edges, .. } = self.grid();
        let open = |side: Side| *squares - square_edges[side as usize];
        let (open_north, open_east) = (open(Side::North), open(Side::East));
        Self { fences: Fences::EMPTY, open_north, open_east, size: self.size }
            .with_fences(Fences { horizontal: slots(horizontal), vertical: slots(vertical) })
    }

    /// The squares one step from `squares` toward a side, through no fence.
    #[inline(always)]
    pub(crate) fn step(&self, squares: Squares, toward: Side) -> Squares {
        match toward {
            Side::North => (squares & self.open_north).shifted(toward),
            Side::East => (squares & self.open_east).shifted(toward),
            Side::South => squares.shifted(toward) & self.open_north,
            Side::West => squares.shifted(toward) & self.open_east,
        }
    }

    /// The squares one step from `squares` in any direction, through no fence.
    #[inline(always)]
    pub(crate) fn neighbours(&self, squares: Squares) -> Squares {
        self.step(squares, Side::North)
            | self.step(squares, Side::South)
            | self.step(squares, Side::East)
            | self.step(squares, Side::West)
    }
}
