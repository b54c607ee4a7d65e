//! `strong`: imagine dice that fit the bids so far, and play the round out after each choice.

use parlour_game_host::prelude::*;

use crate::rules::{Cup, bids_this_round};
use crate::{Bid, LiarsDice, Move};

/// More imagined deals than this change nothing, so the rest of the time is not used.
const ENOUGH_DEALS: u64 = 30_000;

/// Each die of a face makes a player this many times as likely to bid that face. Nearer to 1
/// trusts the bids less, and is harder to bluff.
const TELL: f32 = 1.7;

/// How many hands are drawn for a bidder, of which one is kept by how well it fits their bids.
const HANDS_TRIED: usize = 6;

/// Raises are tried up to this many dice above the least.
const JUMP: u8 = 2;

/// A raise that is less likely than this is no bluff but a gift, and not even a rash level makes it.
const HOPELESS: f32 = 0.04;

/// The [`Strong::boldness`] of levels 1 to 7, and the deals that they imagine.
const LEVELS: ([f32; 7], u64) = ([0.4, 0.3, 0.235, 0.185, 0.14, 0.1, 0.055], 400);

/// The chance of winning grows as the number of dice to this power.
const DICE_POWER: f32 = 1.3;

pub(crate) struct Strong {
    /// A choice that risks the die this much more often than the best is taken 1/e as often.
    /// This is where bluffs come from: a bid on a face that it lacks is often nearly as good.
    boldness: f32,
}

impl Strong {
    pub(crate) const BEST: Self = Self { boldness: 0.012 };

    /// A few deals already judge well, so a weak level is made rash rather than hasty.
    pub(crate) fn level(level: usize) -> Level<LiarsDice> {
        Level::new(Self { boldness: LEVELS.0[level - 1] }, LEVELS.1)
    }
}

impl Agent<LiarsDice> for Strong {
    fn choose(&mut self, turn: &Turn<'_, LiarsDice>, rng: &mut Rng) -> Choice<Move> {
        let game = turn.seen.position();
        let me = turn.player;
        let meter = turn.budget.start();
        let bids = bids_this_round(turn.seen);
        let moves = worth_trying(game, me, turn.moves);
        // For each move, how often each player ends up losing the die.
        let mut losses = vec![PerPlayer::new(turn.seen.players(), 0.0); moves.len()];
        let mut deals = 0;
        while deals == 0 || deals < ENOUGH_DEALS && !meter.is_spent(deals) {
            let imagined = imagine(game, me, &bids, rng);
            for (&mv, losses) in moves.iter().zip(&mut losses) {
                losses[loser_after(imagined, mv, rng)] += 1.0;
            }
            deals += 1;
        }
        let risks: Vec<f32> = losses.iter().map(|losses| losses[me] / deals as f32).collect();
        let least = risks.iter().copied().fold(1.0, f32::min);
        let appeal =
            |index: usize| (((least - risks[index]) / self.boldness).exp() * 1000.0) as u32;
        let chosen = rng.pick_weighted(&Vec::from_iter(0..moves.len()), appeal).unwrap_or_default();
        Choice::new(moves[chosen])
            .worth(chances(game, &losses[chosen].map(|losses| losses / deals as f32)))
            .after_nodes(deals)
    }
}

/// Calling, and the low raises. An opening bid may go up to half the dice.
fn worth_trying(game: &LiarsDice, me: PlayerId, moves: &[Move]) -> Vec<Move> {
    let is_modest = |mv: &Move| match *mv {
        Move::Bid(bid) if game.standing().is_some() => {
            bid.count <= game.raises(bid.face).start() + JUMP && game.chance_of(bid, me) >= HOPELESS
        }
        Move::Bid(bid) => bid.count <= game.dice_in_play() / 2 + 1,
        _ => true,
    };
    let modest: Vec<Move> = moves.iter().copied().filter(is_modest).collect();
    if modest.is_empty() { moves.to_vec() } else { modest }
}

/// A deal in which the others tend to hold the faces that they have bid.
fn imagine(game: &LiarsDice, me: PlayerId, bids: &[(PlayerId, Bid)], rng: &mut Rng) -> LiarsDice {
    let hand = |player: PlayerId| {
        let faces_bid = || {
            game.biddable_faces().filter(|&face| {
                bids.iter().any(|&(bidder, bid)| bidder == player && bid.face == face)
            })
        };
        if player == me || faces_bid().next().is_none() {
            return game.cups[player].filled(rng);
        }
        let fit = |cup: Cup| {
            TELL.powi(faces_bid().map(|face| i32::from(game.matching(&cup, face))).sum()).min(1e6)
        };
        let hands: [Cup; HANDS_TRIED] = std::array::from_fn(|_| game.cups[player].filled(rng));
        rng.pick_weighted(&hands, |cup| (fit(cup) * 100.0) as u32).unwrap_or(hands[0])
    };
    LiarsDice { cups: PerPlayer::from_fn(game.cups.count(), hand), ..*game }
}

/// Who loses the round if `first` is played and everyone then goes by the odds.
fn loser_after(mut game: LiarsDice, first: Move, rng: &mut Rng) -> PlayerId {
    game.apply(first);
    while let Actor::Player(mover) = game.actor() {
        game.apply(by_the_odds(&game, mover, rng));
    }
    game.showdown.map(|showdown| showdown.loser).unwrap_or_default()
}

/// Makes the likeliest raise, unless the last bid is likelier to be false than that is to be true.
fn by_the_odds(game: &LiarsDice, mover: PlayerId, rng: &mut Rng) -> Move {
    let challenge_weight = game.standing().map_or(0.0, |(_, bid)| {
        // The bidder probably has one of them.
        let trusting = game.chance_of(Bid { count: bid.count - 1, ..bid }, mover);
        1.0 - (game.chance_of(bid, mover) + trusting) / 2.0
    });
    let raises = game
        .biddable_faces()
        .filter_map(|face| Some(Bid { count: game.raises(face).next()?, face }));
    let options = raises
        .map(|bid| (Move::Bid(bid), game.chance_of(bid, mover)))
        .chain(game.standing().map(|_| (Move::Liar, challenge_weight)));
    let whimsical = options.map(|(mv, safety)| (mv, safety + 0.2 * rng.fraction()));
    whimsical.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Move::Liar, |(mv, _)| mv)
}

/// Each player's chance of winning the game, given their chance of losing this round.
fn chances(game: &LiarsDice, risks: &PerPlayer<f32>) -> PerPlayer<f32> {
    let strength = |player: PlayerId, loser| {
        f32::from(game.cups[player].count.saturating_sub((player == loser).into())).powf(DICE_POWER)
    };
    let total = |loser| game.cups.players().map(|player| strength(player, loser)).sum::<f32>();
    PerPlayer::from_fn(risks.count(), |player| {
        risks.iter().map(|(loser, risk)| risk * strength(player, loser) / total(loser)).sum()
    })
}
