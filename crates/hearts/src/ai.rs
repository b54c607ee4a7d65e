//! The computer players: what the network is shown beside the position, and a rule of thumb.

use mechanics::{Card, Kind, Suit, Zone};
use parlour_game_host::prelude::*;

use crate::rules::{Cards, PLAYERS, Phase, QUEEN, points};
use crate::{Hearts, Move};

/// The share of the win that a turn must give away to be a mistake. That is about three points in an even game.
const MISTAKE: f32 = 0.04;

pub(crate) fn ais() -> Ais<Hearts> {
    let training = Training::derived().features(position_features).move_features(move_features);
    Ais::default()
        .classic(|| Classic)
        .trained_with(training, include_bytes!("../weights.bin"))
        .reviewed_by_turn(|_| MISTAKE)
}

impl Hearts {
    /// The cards that are in a hand or in the trick.
    pub(crate) fn live(&self) -> Cards {
        Card::PACK - self.cards[Zone::Discard] - self.all_in(Zone::Taken)
    }
}

/// `cards` with each suit's ranks closed up, since only their order among the `live` ones matters.
fn closed_up(cards: Cards, live: Cards) -> Cards {
    let closed =
        |card: Card| Card::new(2 + (live & card.suit().cards()).below(card).total(), card.suit());
    cards.each().map(closed).collect()
}

fn position_features(game: &Hearts, out: &mut FeatureWriter) {
    let live = game.live();
    let lengths = |cards: Cards| Suit::ALL.map(|suit| (cards & suit.cards()).total().min(7));
    let best = game.totals.values().iter().min().copied().unwrap_or_default();
    let player = |player| {
        let hand = game.hand(player);
        let [clubs, diamonds, hearts, spades] = lengths(hand);
        let total = game.totals[player];
        let standing =
            ((total - best).min(60) / 5, (total + 45).saturating_sub(game.target).min(45) / 3);
        let taken = points(game.cards[Zone::Taken(player)]) as i8;
        (closed_up(hand, live), (clubs, diamonds, hearts, spades), standing, taken)
    };
    out.add(&PerPlayer::from_fn(PLAYERS, player));
    let [clubs, diamonds, hearts, spades] = lengths(game.cards.unseen());
    out.add(&(clubs, diamonds, hearts, spades));
    out.add(&(game.pass_distance(), game.is_broken(), game.cards.size(Zone::Discard) / 4));
    let trick = game.all_in(Zone::Trick);
    let winning = game.winning().map(|(taker, card)| (taker, closed_up(Cards::of(card), live)));
    out.add(&(winning, game.led(), trick.total(), points(trick) as i8));
}

/// The card; what it does, and where it stands among the mover's cards that do the same; and how high it is
/// among the others' cards.
fn move_features(game: &Hearts, mv: Move, out: &mut FeatureWriter) {
    let card = mv.card();
    let own = game.hand(game.mover) & card.suit().cards();
    let (role, alike) = match game.winning() {
        _ if game.phase == Phase::Pass => (0_u8, own),
        None => (1, own),
        Some((_, best)) if best.suit() != card.suit() => (2, own),
        Some((_, best)) if card < best => (3, own.below(best)),
        Some((_, best)) => (4, own.above(best)),
    };
    let rivals = (game.live() & card.suit().cards()) - own - game.all_in(Zone::Trick);
    let ends = 2 * u8::from(alike.highest() == Some(card)) + u8::from(alike.lowest() == Some(card));
    let height = 3 * rivals.below(card).total().min(3) + rivals.above(card).total().min(2);
    out.add(&(card.index() + 52 * usize::from(role == 0)));
    out.add(&(16 * role + 4 * card.suit() as u8 + ends));
    out.add(&(12 * role + height));
}

/// Passes and discards its most dangerous cards, ducks as high as it can, and leads low.
struct Classic;

impl Agent<Hearts> for Classic {
    fn choose(&mut self, turn: &Turn<'_, Hearts>, _: &mut Rng) -> Choice<Move> {
        let game = turn.seen.position();
        let is_last = game.all_in(Zone::Trick).total() == 3;
        let is_queen_out = game.live().contains(QUEEN);
        let worth = |mv: &Move| {
            let card = mv.card();
            let rank = i32::from(card.rank());
            let risks_queen = is_queen_out && card >= QUEEN;
            let danger = rank + 20 * i32::from(risks_queen) + 9 * i32::from(card == QUEEN);
            match game.winning() {
                _ if game.phase == Phase::Pass => danger,
                None => -danger,
                Some((_, best)) if best.suit() != card.suit() => {
                    danger + 3 * i32::from(card.suit() == Suit::Hearts)
                }
                Some((_, best)) if card < best => 100 + danger,
                Some(_) if card != QUEEN && (is_last || game.is_first_trick()) => rank,
                Some(_) => -danger,
            }
        };
        Choice::new(turn.moves.iter().copied().max_by_key(worth).unwrap_or(turn.moves[0]))
    }
}
