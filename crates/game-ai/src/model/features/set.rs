//! All that a network is shown of one game.

use std::sync::Arc;

use parlour_game_core::{Actor, Game, PlayerId, Rng};

use super::{Adjacency, FeatureWriter, Token, mix, mix_text};

type WritePosition<G> = fn(&G, &mut FeatureWriter);
type Symmetry<G> = (fn(&G) -> G, fn(&G, <G as Game>::Move) -> <G as Game>::Move);

pub(crate) struct FeatureSet<G: Game> {
    pub(crate) position: Vec<WritePosition<G>>,
    pub(crate) moves: fn(&G, G::Move, &mut FeatureWriter),
    /// What `moves` was at first. It describes a past move, which an author's better words need not suit.
    plain_moves: fn(&G, G::Move, &mut FeatureWriter),
    pub(crate) symmetries: Vec<Symmetry<G>>,
    pub(crate) adjacency: Option<Arc<Adjacency>>,
    /// The number of players if it is always the same and above 1, and otherwise 0.
    fixed_seats: usize,
}

impl<G: Game> FeatureSet<G> {
    pub(crate) fn new(
        position: WritePosition<G>,
        moves: fn(&G, G::Move, &mut FeatureWriter),
    ) -> Self {
        let (fewest, most) = G::about().players.into_inner();
        let fixed_seats = if fewest == most && most > 1 { most } else { 0 };
        Self {
            position: vec![position],
            moves,
            plain_moves: moves,
            symmetries: Vec::new(),
            adjacency: None,
            fixed_seats,
        }
    }

    pub(crate) fn writer(&self) -> FeatureWriter {
        let mut writer =
            FeatureWriter { seats_in_array: self.fixed_seats, ..FeatureWriter::default() };
        writer.boards.adjacency.clone_from(&self.adjacency);
        writer
    }

    /// The viewer's seat is a feature too, so nothing is lost where turning the table is no
    /// symmetry of the game.
    #[inline]
    pub(crate) fn write_position(
        &self,
        position: &G,
        viewer: PlayerId,
        players: usize,
        out: &mut FeatureWriter,
    ) {
        out.reset(viewer, players);
        for _ in 0..2 {
            out.clear();
            out.fields.iter_mut().for_each(|fields| fields.written.clear());
            out.add(&(viewer.index(), players));
            self.position.iter().for_each(|write| out.part(|out| write(position, out)));
            if !out.boards.must_write_again() {
                break;
            }
        }
    }

    /// Keeps the viewer and the boards of the position that was last written.
    #[inline]
    pub(crate) fn write_move(&self, position: &G, mv: G::Move, out: &mut FeatureWriter) {
        out.clear();
        out.boards.is_writing_move = true;
        (self.moves)(position, mv, out);
    }

    /// A hash of what an onlooker learns of a player's move `mv`, which led from `before` to `after`.
    pub(crate) fn public_key(
        &self,
        before: &G,
        mv: G::Move,
        after: &G,
        players: usize,
        out: &mut FeatureWriter,
    ) -> u64 {
        if let Some(text) = before.conceal(mv, None, after) {
            return mix_text(&text);
        }
        out.reset(before.actor().player().unwrap_or_default(), players);
        (self.plain_moves)(&before.seen_by(None), mv, out);
        out.tokens.iter().map(Token::key).fold(0, mix)
    }

    /// A position and its moves under a random product of the symmetries.
    pub(crate) fn transformed(
        &self,
        position: &G,
        mut moves: Vec<G::Move>,
        rng: &mut Rng,
    ) -> (G, Vec<G::Move>) {
        let mut position = position.clone();
        let is_players = position.actor() != Actor::Chance;
        for _ in 0..self.symmetries.len().pow(2).min(16) {
            if let Some((transform, transform_move)) =
                self.symmetries.get(rng.below(self.symmetries.len() + 1))
            {
                moves
                    .iter_mut()
                    .filter(|_| is_players)
                    .for_each(|mv| *mv = transform_move(&position, *mv));
                position = transform(&position);
            }
        }
        (position, moves)
    }
}
