//! What a tile shows along its edges.

/// The most sides of a tile.
pub(super) const MAX_SIDES: usize = 6;

/// A square or a hex with a terrain on each edge. Sides count clockwise from 0 at the top.
///
/// ```
/// # use parlour_game_mechanics::Face;
/// // A wood at the top, a canal from right to left, and a meadow below.
/// let face = Face::new("wCmC");
/// assert_eq!((face.terrain(0), face.turned(1).terrain(1)), ('w', 'w'));
/// assert_eq!(face.joined(1).collect::<Vec<_>>(), [1, 3]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    pub(super) terrains: [u8; MAX_SIDES],
    /// For each side, a bit for every side that it is joined to, and for itself.
    pub(super) parts: [u8; MAX_SIDES],
    sides: u8,
    turns: u8,
    number: u8,
}

impl Face {
    /// A letter for the terrain of each of four or six `edges`. Edges with the same capital are joined across
    /// the tile, and a small letter is joined to none.
    ///
    /// # Panics
    /// For any other text. In a `const`, the build then fails.
    pub const fn new(edges: &str) -> Self {
        let edges = edges.as_bytes();
        assert!(edges.len() == 4 || edges.len() == MAX_SIDES, "a face has four or six edges");
        let sides = edges.len() as u8;
        let mut face = Self { terrains: [0; _], parts: [0; _], sides, turns: 0, number: 0 };
        let mut pair = 0;
        while pair < edges.len() * edges.len() {
            let (side, other) = (pair / edges.len(), pair % edges.len());
            assert!(edges[side].is_ascii_alphabetic(), "an edge is a letter");
            face.terrains[side] = edges[side].to_ascii_lowercase();
            if side == other || edges[side] == edges[other] && edges[side].is_ascii_uppercase() {
                face.parts[side] |= 1 << other;
            }
            pair += 1;
        }
        face
    }

    /// The same with two `sides` joined to each other alone, as where two roads bend past each other.
    pub const fn with_pair(mut self, sides: [u8; 2]) -> Self {
        let pair = 1 << sides[0] | 1 << sides[1];
        let mut side = 0;
        while side < MAX_SIDES {
            self.parts[side] = if pair >> side & 1 == 1 { pair } else { self.parts[side] & !pair };
            side += 1;
        }
        self
    }

    /// The same with a `number` of your own, by which to look up its picture or its bonus once it is laid.
    pub const fn numbered(self, number: u8) -> Self {
        Self { number, ..self }
    }

    /// Its [number](Self::numbered), which is otherwise 0.
    pub fn number(self) -> u8 {
        self.number
    }

    /// Four or six.
    #[inline]
    pub fn sides(self) -> u8 {
        self.sides
    }

    /// By how many sides it has been turned.
    pub fn turns(self) -> u8 {
        self.turns
    }

    /// The terrain on `side`, as a small letter.
    #[inline]
    pub fn terrain(self, side: u8) -> char {
        self.terrains[usize::from(side)].into()
    }

    /// The sides that are joined to `side` across the tile, itself among them.
    #[inline]
    pub fn joined(self, side: u8) -> impl Iterator<Item = u8> + Clone {
        (0..self.sides).filter(move |other| self.parts[usize::from(side)] >> other & 1 == 1)
    }

    /// The first side of each group of joined ones.
    #[inline]
    pub fn parts(self) -> impl Iterator<Item = u8> + Clone {
        (0..self.sides)
            .filter(move |&side| self.parts[usize::from(side)].trailing_zeros() == u32::from(side))
    }

    /// The same, turned clockwise by this many sides.
    #[inline]
    pub fn turned(self, turns: u8) -> Self {
        let (sides, turns) = (self.sides, turns % self.sides);
        let mut face = Self { turns: (self.turns + turns) % sides, ..self };
        for side in 0..sides {
            let to = if side + turns < sides { side + turns } else { side + turns - sides };
            let part = u16::from(self.parts[usize::from(side)]) << turns;
            face.terrains[usize::from(to)] = self.terrains[usize::from(side)];
            face.parts[usize::from(to)] = ((part | part >> sides) & ((1 << sides) - 1)) as u8;
        }
        face
    }

    /// After how many turns it looks the same again.
    #[inline]
    pub fn rotations(self) -> u8 {
        let is_alike = |other: Self| (other.terrains, other.parts) == (self.terrains, self.parts);
        (1..=self.sides / 2).find(|&turns| is_alike(self.turned(turns))).unwrap_or(self.sides)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_has_only_the_rotations_that_differ() {
        let faces = ["cccc", "CmCm", "CCmm", "RRgRRg", "rgrgrg"].map(Face::new);
        assert_eq!(faces.map(Face::rotations), [1, 2, 4, 3, 2]);
        let bends = Face::new("CCCC").with_pair([0, 1]);
        assert_eq!((bends.rotations(), Vec::from_iter(bends.turned(1).joined(0))), (2, vec![0, 3]));
    }
}
