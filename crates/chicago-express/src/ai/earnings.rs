//! What a share will earn: the one forecast of money that the table states.

use parlour_game_ai::evaluators::Inference;
use parlour_game_host::prelude::*;

use super::AIS;
use crate::rules::Dollars;
use crate::rules::map::Company;
use crate::words::Events;
use crate::{ChicagoExpress, Move};

/// The games that are played out. Their mean is good to about a twentieth.
const GAMES: u64 = 16;
const MAX_MOVES: usize = 1000;

/// The dividends that the share at auction brings from here on, if the bidder gets it for `price` and the network then
/// plays every seat.
pub(crate) fn share_earnings(game: &ChicagoExpress, price: Dollars) -> Option<f32> {
    let mut network = Inference::new(AIS.checked_networks().main()?);
    let lot = game.auction()?.lot;
    let (mut sold, mut at_the_sale, mut mv) = (*game, 0.0, Move::Bid(price));
    while sold.shares[lot] == game.shares[lot] {
        at_the_sale = paid_by(&sold, mv, lot);
        sold.apply(std::mem::replace(&mut mv, Move::Pass));
    }
    let mut total = 0.0;
    for seed in 0..GAMES {
        let (mut game, mut rng) = (sold, Rng::new(seed));
        network
            .play_out(&mut game, MAX_MOVES, &mut rng, |game, mv| total += paid_by(game, mv, lot));
    }
    Some(at_the_sale + total / GAMES as f32)
}

/// What `mv` pays for one share of `company`.
fn paid_by(game: &ChicagoExpress, mv: Move, company: Id<Company>) -> f32 {
    let mut after = *game;
    after.apply(mv);
    let events = Events::between(game, &after);
    let payments = u8::from(events.ends_round) + u8::from(events.arrival == Some(company));
    (events.paying.dividend(company) * payments).into()
}

#[cfg(test)]
mod tests {
    use mechanics::Hammer;

    use super::*;
    use crate::rules::Phase;

    /// For the opening and for later: what was forecast at each winning bid in `games` of `ai`, and what the share then got.
    fn forecasts_and_earnings(ai: &str, games: u64) -> [Vec<[f32; 2]>; 2] {
        let mut sales = [Vec::new(), Vec::new()];
        for seed in 0..games {
            let mut game =
                Timeline::<ChicagoExpress>::new(Setup::standard::<ChicagoExpress>(), seed);
            let mut bot = AIS.bot(ai, Rng::new(seed)).unwrap();
            while game.outcome().is_none() {
                game.play(bot.choose(&game, &Cancel::default()).unwrap().mv).unwrap();
            }
            let mut latest_bid = None;
            for (ply, &mv) in game.moves().iter().enumerate() {
                let before = game.position_at(ply);
                latest_bid = matches!(mv, Move::Bid(_)).then_some(before).or(latest_bid);
                let Some((lot, Hammer::Sold(_, price))) =
                    Events::between(before, game.position_at(ply + 1)).sale
                else {
                    continue;
                };
                let Some(bid) = latest_bid.take() else { continue };
                let earned = (ply..game.ply())
                    .map(|ply| paid_by(game.position_at(ply), game.moves()[ply], lot))
                    .sum();
                sales[usize::from(matches!(bid.phase, Phase::Auction(_)))]
                    .push([share_earnings(bid, price).unwrap(), earned]);
            }
        }
        sales
    }

    /// All shares earn more in a long game, so a few games would not do. `PARLOUR_KIT_GAMES` asks for more.
    #[test]
    fn shares_earn_what_is_forecast() {
        let games = std::env::var("PARLOUR_KIT_GAMES").map_or(30, |games| games.parse().unwrap());
        for (stage, sales) in
            ["opening", "later"].iter().zip(forecasts_and_earnings("level6", games))
        {
            let mean =
                |of: fn(&[f32; 2]) -> f32| sales.iter().map(of).sum::<f32>() / sales.len() as f32;
            let (forecast, earned, error) =
                (mean(|it| it[0]), mean(|it| it[1]), mean(|it| (it[0] - it[1]).abs()));
            println!(
                "{stage}: {} sales, ${forecast:.1} forecast, ${earned:.1} earned, each off by ${error:.1}",
                sales.len()
            );
            assert!((forecast / earned - 1.0).abs() < 0.2, "{stage}");
        }
    }
}
