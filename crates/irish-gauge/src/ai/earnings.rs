//! What a share will earn: the one forecast of money that the table states.

use parlour_game_host::prelude::*;

use super::figures::after_auction;
use super::shipped_evaluator;
use crate::rules::{BONUS, MAP, Tiles};
use crate::{IrishGauge, Move, Pounds, Railway};

/// The games that are played out. Their mean is good to about a twentieth.
const GAMES: u64 = 24;
const MAX_MOVES: usize = 1000;

/// The dividends and bonus that `railway`'s next share brings from here on, if `buyer` gets it for `price` and the network
/// then plays every seat.
pub(crate) fn share_earnings(
    game: &IrishGauge,
    railway: Id<Railway>,
    buyer: PlayerId,
    price: Pounds,
) -> Option<f32> {
    let mut network = shipped_evaluator()?;
    let sold = after_auction(game, railway, Some((buyer, price)));
    let mut total = 0.0;
    for seed in 0..GAMES {
        let mut game = sold;
        network.play_out(&mut game, MAX_MOVES, &mut Rng::new(seed), |game, mv| {
            total += paid_by(game, mv, railway)
        });
    }
    Some(total / GAMES as f32)
}

/// What `mv` pays for one share of `railway`. A dividend counts as it would come out on average.
fn paid_by(game: &IrishGauge, mv: Move, railway: Id<Railway>) -> f32 {
    match mv {
        Move::Dividends => game.expected_dividend(railway),
        Move::Track(built, tile)
            if built == railway
                && MAP.major_cities - game.track[railway] == Tiles::EMPTY.with(tile) =>
        {
            game.owners[railway].dividend(BONUS).into()
        }
        _ => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::AIS;
    use crate::rules::{Colours, Phase};

    /// For the opening and for later: what was forecast at each sale in `games` of `ai`, and what the share then got.
    fn forecasts_and_earnings(ai: &str, games: u64) -> [Vec<[f32; 2]>; 2] {
        let mut sales = [Vec::new(), Vec::new()];
        for seed in 0..games {
            let mut game = Timeline::<IrishGauge>::new(Setup::standard::<IrishGauge>(), seed);
            let mut bot = AIS.bot(ai, Rng::new(seed)).unwrap();
            while game.outcome().is_none() {
                if game.draw_chance().is_none() {
                    game.play(bot.choose(&game, &Cancel::default()).unwrap().mv).unwrap();
                }
            }
            for (ply, &mv) in game.moves().iter().enumerate() {
                let before = game.position_at(ply);
                let Some((railway, buyer, price)) = before.sale_by(mv) else { continue };
                let paid = |ply: usize| {
                    let (before, after) = (game.position_at(ply), game.position_at(ply + 1));
                    match game.moves()[ply] {
                        Move::Draw(cube) => before
                            .draw_completed_by(cube)
                            .map(|it| before.dividend(railway, Colours::of(it))),
                        _ => (after.has_bonus(railway) && !before.has_bonus(railway))
                            .then(|| before.owners[railway].dividend(BONUS)),
                    }
                };
                let earned = (ply..game.ply()).filter_map(paid).map(f32::from).sum();
                let forecast = share_earnings(before, railway, buyer, price).unwrap();
                sales[usize::from(matches!(before.phase, Phase::Auction(_)))]
                    .push([forecast, earned]);
            }
        }
        sales
    }

    /// `PARLOUR_KIT_GAMES` asks for more games.
    #[test]
    fn shares_earn_what_is_forecast() {
        let games = std::env::var("PARLOUR_KIT_GAMES").map_or(24, |games| games.parse().unwrap());
        for (stage, sales) in
            ["opening", "later"].iter().zip(forecasts_and_earnings("level6", games))
        {
            let mean =
                |of: fn(&[f32; 2]) -> f32| sales.iter().map(of).sum::<f32>() / sales.len() as f32;
            let (forecast, earned, error) =
                (mean(|it| it[0]), mean(|it| it[1]), mean(|it| (it[0] - it[1]).abs()));
            println!(
                "{stage}: {} sales, £{forecast:.1} forecast, £{earned:.1} earned, each off by £{error:.1}",
                sales.len()
            );
            assert!((forecast / earned - 1.0).abs() < 0.2, "{stage}");
        }
    }
}
