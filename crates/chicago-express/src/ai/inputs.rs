//! What the network is shown: the players from the mover round, the companies, and the round.

use parlour_game_ai::network::{Encoded, Encoding, PlaneWriter, Scale};
use parlour_game_core::simd::vectorized;
use parlour_game_host::prelude::*;

use super::outlook::{Outlook, Targets};
use super::policy;
use crate::rules::map::{Company, MAP, companies};
use crate::rules::{Dollars, Phase};
use crate::{Action, ChicagoExpress, Move};

pub(super) const PRICE: Scale =
    Scale::new(&[1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 24, 27, 30, 34, 39, 45, 52, 60, 72, 90], 0);
pub(super) const LEAD: Scale =
    Scale::new(&[-40, -26, -17, -11, -7, -4, -2, 0, 1, 3, 5, 8, 12, 18, 27, 41], 0);
const INCOME: Scale = Scale::new(&[1, 6, 8, 10, 12, 14, 16, 18, 21, 24, 27, 31, 35, 40, 46], 0);
const SMALL: Scale = Scale::new(&[1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 25], 0);
const SHORTFALL: Scale = Scale::new(&[-5, 0, 1, 4, 8, 13, 20], 20);

/// In quarters of a round.
const ROUNDS: Scale = Scale::new(&[5, 6, 7, 8, 10, 12, 14, 16, 18, 20], 0);

pub(super) const MAX_SEATS: usize = 6;
const BITS_OF_A_SEAT: usize = 112;

/// The projected lead in dollars that makes a player e times as likely to win: in the last round, and
/// what is added for each round before it.
const LEAD_PER_LOGIT: (f32, f32) = (5.0, 3.5);

impl Encoding for ChicagoExpress {
    const PLANES: usize = 10;
    const OUTPUTS: usize = policy::OUTPUTS as usize;

    fn seats(&self) -> usize {
        self.cash.count()
    }

    fn encode(&self, _: usize, encoded: &mut Encoded<Move>) {
        let Some(mover) = self.actor().player() else { return };
        encoded.first_seat = mover.index();
        encoded.planes.resize(Self::PLANES, 0);
        vectorized(
            #[inline(always)]
            || {
                let outlook = Outlook::of(self);
                let projections = outlook.projections();
                let lead_per_logit = LEAD_PER_LOGIT.0 + LEAD_PER_LOGIT.1 * (outlook.rounds - 1.0);
                projections.iter().for_each(|(it, total)| {
                    encoded.value_bias[it.index()] = total / lead_per_logit
                });
                let mut writer = PlaneWriter::new(&mut encoded.planes);
                write_players(self, mover, &projections, &mut writer);
                let targets = outlook.targets();
                for company in companies() {
                    write_company(&outlook, &targets, company, &mut writer);
                }
                write_round(&outlook, &mut writer);
                policy::list(&outlook, &targets, mover, encoded);
            },
        );
    }
}

#[inline(always)]
fn write_players(
    game: &ChicagoExpress,
    mover: PlayerId,
    projections: &PerPlayer<f32>,
    writer: &mut PlaneWriter<'_>,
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
        writer.go_to(place * BITS_OF_A_SEAT);
        writer.flag(true);
        writer.number(&PRICE, game.cash[player]);
        writer.number(&INCOME, payouts[player]);
        writer.number(&LEAD, lead(&game.cash.map(|&cash| cash.into())));
        writer.number(&LEAD, lead(&after_dividends));
        writer.number(&LEAD, lead(projections));
        for company in companies() {
            writer.bar(game.shares[company].held_by(player), MAP.companies[company].shares.into());
        }
        writer.flag(auction.is_some_and(|it| it.still_in.contains(player)));
        writer.flag(auction.is_some_and(|it| it.opener == player));
        writer.flag(auction.and_then(|it| it.high_bid).is_some_and(|(leader, _)| leader == player));
    }
    writer.go_to(MAX_SEATS * BITS_OF_A_SEAT);
}

#[inline(always)]
fn write_company(
    outlook: &Outlook<'_>,
    targets: &Targets,
    company: Id<Company>,
    writer: &mut PlaneWriter<'_>,
) {
    let game = outlook.game;
    let (steps, cost) = outlook.to_chicago[company];
    let track = game.track[company];
    let mut pull = 0.0;
    for hex in game.sites(company) {
        pull = targets.pull(company, hex).max(pull);
    }
    let growth = |hex| match *game.incomes_of(hex) {
        [now, next, ..] => next - now,
        _ => Dollars::ZERO,
    };
    writer.number(&INCOME, game.income[company]);
    writer.number(&SMALL, game.dividend(company));
    writer.number(&SMALL, game.treasury[company]);
    writer.number(&SMALL, game.locomotives_left(company));
    writer.number(&SMALL, steps);
    writer.number(&SMALL, 2.0 * pull);
    writer.number(&SMALL, track.map(growth).sum::<Dollars>());
    writer.number(&SHORTFALL, f32::from(cost) - f32::from(game.treasury[company]));
    writer.bar(game.shares[company].sold(), MAP.companies[company].shares.into());
    writer.flag(outlook.can_reach_chicago(company));
    MAP.industrial.iter().for_each(|&city| writer.flag(track.contains(city)));
    writer.flag(game.auction().is_some_and(|auction| auction.lot == company));
    writer
        .flag(matches!(game.phase, Phase::Build { company: building, .. } if building == company));
}

#[inline(always)]
fn write_round(outlook: &Outlook<'_>, writer: &mut PlaneWriter<'_>) {
    let game = outlook.game;
    let [(spent, _), (sold_out, _), (houses, _), _] = game.endings();
    for action in Action::ALL {
        writer.bar(game.dials[action as usize], action.uses_in_a_round().into());
    }
    [7, 3, 2].into_iter().zip(game.industry).for_each(|(most, stage)| writer.bar(stage, most));
    writer.bar(spent as u8, 3);
    writer.bar(sold_out as u8, 3);
    writer.bar(houses.saturating_sub(9) as u8, 8);
    writer.bar(outlook.sales_to_the_end, 8);
    writer.number(&ROUNDS, 4.0 * outlook.rounds);
    writer.flag(game.is_last_round());
    writer.flag(matches!(game.phase, Phase::OpeningAuction(_)));
    writer.flag(matches!(game.phase, Phase::Action(_)));
    writer.flag(matches!(game.phase, Phase::Build { built: 2, .. }));
    writer.flag(matches!(game.phase, Phase::Build { reached_chicago: true, .. }));
    writer.number(
        &PRICE,
        game.auction().map_or(Dollars::ZERO, |it| it.least_bid(game.reserve(it.lot))),
    );
}
