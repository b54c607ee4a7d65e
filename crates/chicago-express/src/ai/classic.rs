//! `classic`: the move that gains most on the other players, by a rough count in dollars.

use parlour_game_host::prelude::*;

use super::outlook::Outlook;
use crate::rules::map::{Company, Hex, MAP, Terrain};
use crate::rules::{BUILDS_IN_A_TURN, Dollars, Phase};
use crate::{ChicagoExpress, Move};

/// An error that only breaks ties.
pub(super) const TIE_BREAK: f32 = 0.01;

/// It bids up to this share of what a share should earn, since cash also wins later auctions.
const PRUDENCE: f32 = 0.75;

/// A treasury's dollar counts as this much income, when it is spent or gained.
const INCOME_OF_A_DOLLAR: f32 = 0.12;

/// A turn's track counts this share of the income that it heads for, beside what it gains.
const PROMISE: f32 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Classic {
    /// The most by which it misjudges a move, in dollars.
    pub(super) error: f32,
}

impl Agent<ChicagoExpress> for Classic {
    fn choose(&mut self, turn: &Turn<'_, ChicagoExpress>, rng: &mut Rng) -> Choice<Move> {
        let outlook = Outlook::of(turn.seen.position());
        // Only the least bid is weighed, so that a careless player is not drawn to the many others.
        let least_bid = turn.moves.iter().find(|mv| matches!(mv, Move::Bid(_)));
        let moves =
            turn.moves.iter().filter(|&mv| !matches!(mv, Move::Bid(_)) || Some(mv) == least_bid);
        let mut judge = |&mv: &Move| {
            let care = if matches!(mv, Move::Build(..) | Move::Done) { 0.5 } else { 1.0 };
            (
                gain(&outlook, turn.player, mv)
                    + self.error * care * (rng.fraction() - rng.fraction()),
                mv,
            )
        };
        let best = moves.map(&mut judge).max_by(|a, b| a.0.total_cmp(&b.0));
        Choice::new(best.map_or(turn.moves[0], |(_, mv)| mv))
    }
}

fn gain(outlook: &Outlook<'_>, player: PlayerId, mv: Move) -> f32 {
    let game = outlook.game;
    let limit =
        |bidder, company| PRUDENCE.max(1.0 / outlook.rounds) * outlook.share_worth(bidder, company);
    match mv {
        Move::Pass | Move::Done | Move::Skip(_) => 0.0,
        Move::Bid(sum) => game.auction().map_or(0.0, |it| limit(player, it.lot) - f32::from(sum)),
        Move::Auction(company) => {
            let offer = |bidder| limit(bidder, company).min(game.cash[bidder].into());
            let rivals = game.cash.players().filter(|&rival| rival != player);
            let price = rivals.map(offer).fold(game.reserve(company).into(), f32::max);
            let sold = game.shares[company].sold();
            let dilution = f32::from(sold)
                * (outlook.earnings(company, sold) - outlook.earnings(company, sold + 1));
            let harm = dilution * outlook.edge(player, company);
            match offer(player) >= price {
                true => outlook.earnings(company, sold + 1) - price - harm,
                false => -harm - (outlook.earnings(company, sold + 1) - price).max(0.0) / 2.0,
            }
        }
        Move::Build(company, hex) => {
            track_gain(outlook, company, hex) * outlook.edge(player, company)
        }
        Move::Develop(hex) => {
            let income = match *game.incomes_of(hex) {
                [now, next, ..] if MAP.land[hex].terrain.kind != Terrain::Forest => {
                    (next - now).into()
                }
                _ => 2.0 * INCOME_OF_A_DOLLAR,
            };
            income
                * outlook.rounds
                * game.companies_on(hex).map(|it| outlook.edge(player, it)).sum::<f32>()
        }
    }
}

/// What the shareholders gain in all if the turn builds on `hex`, and then on the most tempting hexes.
fn track_gain(outlook: &Outlook<'_>, company: Id<Company>, hex: Hex) -> f32 {
    let before = outlook.game;
    let built = if let Phase::Build { built, .. } = before.phase { built } else { 0 };
    let mut game = *before;
    let mut next = Some(hex);
    let mut best = f32::MIN;
    for _ in built..BUILDS_IN_A_TURN {
        let Some(hex) = next else { break };
        game.place(company, hex);
        let (site, promise) = most_tempting(&game, company);
        let income = f32::from(game.income[company] - before.income[company]);
        let spent: Dollars = before.treasury[company] - game.treasury[company];
        let later = PROMISE * (promise - most_tempting(before, company).1).max(0.0)
            - INCOME_OF_A_DOLLAR * f32::from(spent);
        let has_arrived = (game.track[company] - before.track[company]).contains(MAP.chicago);
        let bonus = if has_arrived { game.income[company].into() } else { 0.0 };
        best = best.max(income * outlook.rounds + later * (outlook.rounds - 1.0) + bonus);
        next = site;
    }
    best
}

fn most_tempting(game: &ChicagoExpress, company: Id<Company>) -> (Option<Hex>, f32) {
    let targets = Outlook::of(game).targets();
    let pulls = game.sites(company).map(|hex| {
        (hex, targets.pull(company, hex) - INCOME_OF_A_DOLLAR * f32::from(game.cost(hex)))
    });
    pulls.max_by(|a, b| a.1.total_cmp(&b.1)).map_or((None, 0.0), |(hex, pull)| (Some(hex), pull))
}
