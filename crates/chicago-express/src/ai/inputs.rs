//! What the network is shown: the players from the mover round, the companies, and the round.

use parlour_game_ai::network::{Encoded, Encoding, Pen, Scale};
use parlour_game_core::simd::vectorized;
use parlour_game_host::prelude::*;

use super::outlook::Outlook;
use super::policy;
use super::strong::MAX_SEATS;
use crate::rules::map::{Company, MAP, companies};
use crate::rules::{Dollars, Phase};
use crate::{Action, ChicagoExpress};

pub(super) const PRICE: Scale =
    Scale::new(&[1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 24, 27, 30, 34, 39, 45, 52, 60, 72, 90], 0);
pub(super) const LEAD: Scale =
    Scale::new(&[-40, -26, -17, -11, -7, -4, -2, 0, 1, 3, 5, 8, 12, 18, 27, 41], 0);
const INCOME: Scale = Scale::new(&[1, 6, 8, 10, 12, 14, 16, 18, 21, 24, 27, 31, 35, 40, 46], 0);
const SMALL: Scale = Scale::new(&[1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 25], 0);
const SHORTFALL: Scale = Scale::new(&[-5, 0, 1, 4, 8, 13, 20], 20);

/// In quarters of a round.
const ROUNDS: Scale = Scale::new(&[5, 6, 7, 8, 10, 12, 14, 16, 18, 20], 0);

const BITS_OF_A_SEAT: usize = 112;

/// A projected lead of so many dollars makes a player e times as likely to win: so much in the last
/// round, and so much more for each round before it.
const DOUBT: (f32, f32) = (5.0, 3.5);

impl Encoding for ChicagoExpress {
    const PLANES: usize = 10;
    const OUTPUTS: usize = policy::OUTPUTS as usize;

    fn encode(&self, _: usize, encoded: &mut Encoded) {
        let Some(mover) = self.actor().player() else { return };
        encoded.first_seat = mover.index();
        encoded.planes.resize(Self::PLANES, 0);
        vectorized(
            #[inline(always)]
            || {
                let outlook = Outlook::of(self);
                let projections = outlook.projections();
                let doubt = DOUBT.0 + DOUBT.1 * (outlook.rounds - 1.0);
                projections
                    .iter()
                    .for_each(|(it, total)| encoded.value_bias[it.index()] = total / doubt);
                let mut pen = Pen::new(&mut encoded.planes);
                write_players(self, mover, &projections, &mut pen);
                companies().for_each(|company| write_company(&outlook, company, &mut pen));
                write_round(&outlook, &mut pen);
                policy::list(&outlook, mover, encoded);
            },
        );
    }
}

#[inline(always)]
fn write_players(
    game: &ChicagoExpress,
    mover: PlayerId,
    projections: &PerPlayer<f32>,
    pen: &mut Pen<'_>,
) {
    let seats = game.cash.count();
    let payouts = PerPlayer::from_fn(seats, |player| game.payout(player));
    let after_dividends =
        PerPlayer::from_fn(seats, |player| f32::from(game.cash[player] + payouts[player]));
    let auction = game.auction();
    for place in 0..seats {
        let player = PlayerId::new((mover.index() + place) % seats);
        let lead = |totals: &PerPlayer<f32>| {
            let others = totals.iter().filter(|&(other, _)| other != player);
            totals[player] - others.fold(f32::MIN, |most, (_, &total)| most.max(total))
        };
        pen.go_to(place * BITS_OF_A_SEAT);
        pen.flag(true);
        pen.number(&PRICE, game.cash[player]);
        pen.number(&INCOME, payouts[player]);
        pen.number(&LEAD, lead(&game.cash.map(|&cash| cash.into())));
        pen.number(&LEAD, lead(&after_dividends));
        pen.number(&LEAD, lead(projections));
        for company in companies() {
            pen.bar(game.shares[company].held_by(player), MAP.companies[company].shares.into());
        }
        pen.flag(auction.is_some_and(|it| it.still_in.contains(player)));
        pen.flag(auction.is_some_and(|it| it.opener == player));
        pen.flag(auction.and_then(|it| it.high_bid).is_some_and(|(leader, _)| leader == player));
    }
    pen.go_to(MAX_SEATS * BITS_OF_A_SEAT);
}

#[inline(always)]
fn write_company(outlook: &Outlook<'_>, company: Id<Company>, pen: &mut Pen<'_>) {
    let game = outlook.game;
    let (steps, cost) = outlook.to_chicago[company];
    let track = game.track[company];
    let targets = outlook.targets(company);
    let pull = game.sites(company).map(|hex| targets.pull(hex)).fold(0.0, f32::max);
    let growth = |hex| match *game.incomes_of(hex) {
        [now, next, ..] => next - now,
        _ => Dollars::ZERO,
    };
    pen.number(&INCOME, game.income[company]);
    pen.number(&SMALL, game.dividend(company));
    pen.number(&SMALL, game.treasury[company]);
    pen.number(&SMALL, game.locomotives_left(company));
    pen.number(&SMALL, steps);
    pen.number(&SMALL, 2.0 * pull);
    pen.number(&SMALL, track.map(growth).sum::<Dollars>());
    pen.number(&SHORTFALL, f32::from(cost) - f32::from(game.treasury[company]));
    pen.bar(game.shares[company].sold(), MAP.companies[company].shares.into());
    pen.flag(outlook.can_reach_chicago(company));
    MAP.industrial.iter().for_each(|&city| pen.flag(track.contains(city)));
    pen.flag(game.auction().is_some_and(|auction| auction.lot == company));
    pen.flag(matches!(game.phase, Phase::Build { company: building, .. } if building == company));
}

#[inline(always)]
fn write_round(outlook: &Outlook<'_>, pen: &mut Pen<'_>) {
    let game = outlook.game;
    let [(spent, _), (sold_out, _), (houses, _), _] = game.endings();
    for action in Action::ALL {
        pen.bar(game.dials[action as usize], action.uses_in_a_round().into());
    }
    [7, 3, 2].into_iter().zip(game.industry).for_each(|(most, stage)| pen.bar(stage, most));
    pen.bar(spent as u8, 3);
    pen.bar(sold_out as u8, 3);
    pen.bar(houses.saturating_sub(9) as u8, 8);
    pen.bar(outlook.sales_to_the_end, 8);
    pen.number(&ROUNDS, 4.0 * outlook.rounds);
    pen.flag(game.is_last_round());
    pen.flag(matches!(game.phase, Phase::OpeningAuction(_)));
    pen.flag(matches!(game.phase, Phase::Action(_)));
    pen.flag(matches!(game.phase, Phase::Build { built: 2, .. }));
    pen.flag(matches!(game.phase, Phase::Build { reached_chicago: true, .. }));
    pen.number(
        &PRICE,
        game.auction().map_or(Dollars::ZERO, |it| it.least_bid(game.reserve(it.lot))),
    );
}
