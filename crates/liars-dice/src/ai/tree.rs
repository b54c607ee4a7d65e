//! The ways in which the bidding can go on: all of them if they are few, and otherwise the likely
//! ones for three or four moves.

use std::ops::Range;

use parlour_game_host::prelude::*;

use super::hands::Hands;
use crate::{Bid, LiarsDice, Move};

/// A tree is whole if its bid sequences times the hands are at most this, as with one die each for two.
const WHOLE: usize = 50_000;

/// Otherwise this many of the lowest raises are tried at each depth, and twice as many opening bids.
const WIDTHS: &[usize] = &[10, 8, 5];

/// With at most this many hands in all, as with three dice each for two, there is time for a deeper tree.
const FEW_HANDS: usize = 150;
const DEEPER_WIDTHS: &[usize] = &[7, 5, 5, 5];

/// A count that is likelier than this is not bid while the next is too, since it would only delay.
const SAFE: f32 = 0.6;

/// A raise that is less likely than this is tried only if it is the lowest with its face.
const HOPELESS: f32 = 0.01;

/// Where the tree stops short, the last bid is challenged this many times as often as it is false.
const SUSPICION: f32 = 1.5;

pub(super) struct Node {
    /// The move that led here.
    pub(super) mv: Move,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    Decision { mover: PlayerId, children: Range<usize> },
    End(Challenge),
}

#[derive(Clone, Copy)]
pub(super) struct Challenge {
    pub(super) bid: Bid,
    pub(super) bidder: PlayerId,
    pub(super) caller: PlayerId,
    /// The chance that it happens. If it does not, anyone is as likely to lose as another.
    pub(super) chance: f32,
}

/// Its first node is the root.
pub(super) struct Tree {
    pub(super) nodes: Vec<Node>,
    pub(super) is_whole: bool,
}

impl Tree {
    /// The tree from `game`, where a player is to move. The `wanted` move is among the first.
    pub(super) fn new(game: &LiarsDice, wanted: Option<Move>) -> Self {
        let hands = |player: PlayerId| Hands::of(game.cups[player].count, game.is_wild).count();
        let hands: usize = game.still_in().iter().map(hands).sum();
        let is_whole = hands << raises(game).len().min(16) <= WHOLE;
        let widths = if hands <= FEW_HANDS { DEEPER_WIDTHS } else { WIDTHS };
        let mut tree = Self { nodes: Vec::new(), is_whole };
        let mut open = vec![(*game, Move::Liar, 0)];
        while let Some(&(game, mv, depth)) = open.get(tree.nodes.len()) {
            let mover = game.actor().player().unwrap_or_default();
            let is_called = depth > 0 && mv == Move::Liar;
            let kind = match game.standing() {
                Some((bidder, bid)) if is_called || !is_whole && depth == widths.len() => {
                    let doubt = (SUSPICION * (1.0 - game.chance_unseen(bid))).min(1.0);
                    let chance = if is_called { 1.0 } else { doubt };
                    Kind::End(Challenge { bid, bidder, caller: mover, chance })
                }
                standing => {
                    let bids =
                        if is_whole { raises(&game) } else { likely_raises(&game, widths[depth]) };
                    let mut moves: Vec<_> = bids.into_iter().map(Move::Bid).collect();
                    moves.extend(standing.map(|_| Move::Liar));
                    moves.extend(wanted.filter(|mv| depth == 0 && !moves.contains(mv)));
                    let first = open.len();
                    // A call keeps the position, which says who called what.
                    let after = |mv| if let Move::Bid(bid) = mv { game.after(bid) } else { game };
                    open.extend(moves.into_iter().map(|mv| (after(mv), mv, depth + 1)));
                    Kind::Decision { mover, children: first..open.len() }
                }
            };
            tree.nodes.push(Node { mv, kind });
        }
        tree
    }

    pub(super) fn children(&self, node: usize) -> Range<usize> {
        match &self.nodes[node].kind {
            Kind::Decision { children, .. } => children.clone(),
            Kind::End(_) => 0..0,
        }
    }

    pub(super) fn child(&self, node: usize, mv: Move) -> Option<usize> {
        self.children(node).find(|&child| self.nodes[child].mv == mv)
    }
}

/// All of them, lowest first.
fn raises(game: &LiarsDice) -> Vec<Bid> {
    let with = |face| game.raises(face).map(move |count| Bid { count, face });
    let mut raises: Vec<_> = game.biddable_faces().flat_map(with).collect();
    raises.sort_unstable();
    raises
}

fn likely_raises(game: &LiarsDice, width: usize) -> Vec<Bid> {
    let is_likely = |bid: &Bid| {
        let is_lowest = bid.count == *game.raises(bid.face).start();
        game.chance_unseen(Bid { count: bid.count + 1, ..*bid }) < SAFE
            && (is_lowest || game.chance_unseen(*bid) >= HOPELESS)
    };
    let width = width * if game.standing().is_none() { 2 } else { 1 };
    raises(game).into_iter().filter(is_likely).take(width).collect()
}
