//! What the table shows of the computer's thinking. Each figure takes a few milliseconds.

use parlour_game_ai::evaluators::Inference;
use parlour_game_ai::search::{GraphSearch, MoveStats};
use parlour_game_host::prelude::*;

use super::outlook::Outlook;
use crate::rules::Phase;
use crate::{IrishGauge, Move, Pounds, Railway};

type Search = GraphSearch<IrishGauge, Inference<IrishGauge>>;

/// The simulations for one way that an auction could end, and for one locomotive.
const SALE_SIMULATIONS: u64 = 100;
const TRACK_SIMULATIONS: u64 = 600;

/// The highest price at which the mover would rather have `railway`'s next share than leave it
/// to a rival for a pound less. It is `None` if even the printed value is too much, and never
/// more than the mover has. The `hinted` play settles it as far as the mover bids or passes there.
pub(crate) fn share_worth(
    evaluator: Inference<IrishGauge>,
    game: &IrishGauge,
    railway: Id<Railway>,
    hinted: &[Move],
) -> Option<Pounds> {
    let me = game.actor().player()?;
    let printed = game.next_share(railway)?;
    let mut search = GraphSearch::new(evaluator);
    let rival = keenest_rival(game, me, railway);
    let mut worth_after = |sale| worth(&mut search, &after_auction(game, railway, sale), me);
    let prices: Vec<Pounds> = printed.up_to(game.cash[me]).collect();
    let (highest_bid, refused) = bidding(game, me, hinted);
    let fair = prices.partition_point(|&price| {
        if refused.is_some_and(|refused| price >= refused) {
            return false;
        }
        let theirs =
            rival.map(|rival| (rival, Pounds::new(price.0 - 1).clamp(printed, game.cash[rival])));
        Some(price) <= highest_bid || worth_after(Some((me, price))) >= worth_after(theirs)
    });
    prices[..fair].last().copied()
}

/// The highest bid of `me` as the `moves` go on with the auction, and the price at which they pass.
fn bidding(game: &IrishGauge, me: PlayerId, moves: &[Move]) -> (Option<Pounds>, Option<Pounds>) {
    let (mut game, mut highest) = (*game, None);
    let lot = game.auction().map(|auction| auction.lot);
    for &mv in moves {
        let Some(auction) = game.auction().filter(|auction| Some(auction.lot) == lot) else {
            break;
        };
        match mv {
            Move::Bid(bid) if auction.bidder == me => highest = Some(bid),
            Move::Pass if auction.bidder == me => return (highest, Some(game.least_bid(&auction))),
            _ => {}
        }
        game.apply(mv);
    }
    (highest, None)
}

/// Who would most likely get the share if `me` did not.
fn keenest_rival(game: &IrishGauge, me: PlayerId, railway: Id<Railway>) -> Option<PlayerId> {
    let outlook = Outlook::of(game);
    let printed = game.next_share(railway)?;
    let is_in = |player| game.auction().is_none_or(|auction| auction.still_in.contains(player));
    let limit =
        |&player: &PlayerId| outlook.price_limit(player, railway).min(game.cash[player].into());
    let rivals =
        game.players().filter(|&rival| rival != me && is_in(rival) && game.cash[rival] >= printed);
    rivals.max_by(|a, b| limit(a).total_cmp(&limit(b)))
}

/// The game after the auction that is under way, or one that the mover calls, ends in `sale`.
pub(super) fn after_auction(
    game: &IrishGauge,
    railway: Id<Railway>,
    sale: Option<(PlayerId, Pounds)>,
) -> IrishGauge {
    let mut game = *game;
    if let Phase::Action(caller) = game.phase {
        game.phase = Phase::Auction(game.new_auction(railway, caller));
    }
    let opener = game.auction().map_or(PlayerId::FIRST, |auction| auction.opener);
    let gift = matches!(game.phase, Phase::OpeningAuction(_)).then_some((opener, Pounds::ZERO));
    if let Some((buyer, price)) = sale.or(gift) {
        game.sell(railway, buyer, price);
    }
    game.go_on_after_sale(railway, opener, sale.map_or(opener, |(buyer, _)| buyer));
    game
}

fn worth(search: &mut Search, game: &IrishGauge, me: PlayerId) -> f32 {
    best_of(search, game, &game.moves(), SALE_SIMULATIONS).value.payoffs[me]
}

fn best_of(
    search: &mut Search,
    game: &IrishGauge,
    moves: &[Move],
    simulations: u64,
) -> MoveStats<Move> {
    let seen = Seen::of(game, game.cash.count());
    search.analyse(&Turn::new(&seen, moves, &Budget::nodes(simulations)), &mut Rng::new(0))[0]
}

/// The best track that the mover could lay in this turn, if they can lay any.
pub(crate) fn best_track(evaluator: Inference<IrishGauge>, game: &IrishGauge) -> Vec<Move> {
    let mut search = GraphSearch::new(evaluator);
    let mut turn = Vec::new();
    let mut game = *game;
    loop {
        let mut moves = game.moves();
        moves.retain(|mv| matches!(mv, Move::Track(..) | Move::Done));
        if moves.is_empty() || !turn.is_empty() && !game.is_mid_turn() {
            return turn;
        }
        let mv = best_of(&mut search, &game, &moves, TRACK_SIMULATIONS).mv;
        game.apply(mv);
        turn.push(mv);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shares_worth_agrees_with_any_hint() {
        let mut game = Timeline::<IrishGauge>::new(Setup::standard::<IrishGauge>(), 1);
        while game.draw_chance().is_some() {}
        let game = game.position();
        let auction = game.auction().unwrap();
        let (least, all) = (game.least_bid(&auction), game.cash[auction.bidder]);
        let raised = |by| Move::Bid(Pounds::new(least.0 + by));
        let worth = |hinted: &[Move]| {
            share_worth(crate::shipped_evaluator().unwrap(), game, auction.lot, hinted)
        };
        assert_eq!(worth(&[Move::Pass]), None);
        assert_eq!(worth(&[Move::Bid(all)]), Some(all));
        let outbid = (0..game.cash.count() as u16).map(raised).chain([Move::Pass]);
        let worth = worth(&outbid.collect::<Vec<_>>()).unwrap();
        assert!((least.0..least.0 + game.cash.count() as u16).contains(&worth.0), "{worth}");
    }
}
