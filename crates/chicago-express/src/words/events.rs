//! What a move or a turn has brought about, for the log and the table to tell.

use parlour_game_host::prelude::mechanics::Hammer;
use parlour_game_host::prelude::*;

use crate::ChicagoExpress;
use crate::rules::Phase;
use crate::rules::map::{Company, MAP, companies};

pub(crate) struct Events {
    /// The auction that has ended.
    pub(crate) sale: Option<(Id<Company>, Hammer<'$'>)>,
    /// The company that is paid for reaching Chicago.
    pub(crate) arrival: Option<Id<Company>>,
    pub(crate) ends_round: bool,
    /// The later position, with the incomes that its dividends were paid by.
    pub(crate) paying: ChicagoExpress,
}

impl Events {
    pub(crate) fn between(game: &ChicagoExpress, after: &ChicagoExpress) -> Self {
        let ended =
            game.auction().filter(|it| after.auction().is_none_or(|next| next.lot != it.lot));
        let sale = ended.map(|auction| {
            let (lot, price) =
                (auction.lot, after.treasury[auction.lot] - game.treasury[auction.lot]);
            let buyer = after.shares[lot].owners()[usize::from(game.shares[lot].sold())];
            (lot, buyer.map_or(Hammer::Unsold, |buyer| Hammer::Sold(buyer, price)))
        });
        let arrival = match game.phase {
            _ if after.is_mid_turn() => None,
            Phase::Build { company, reached_chicago: true, .. } => Some(company),
            _ => companies().find(|&it| (after.track[it] - game.track[it]).contains(MAP.chicago)),
        };
        let detroit = MAP.industrial[0];
        let growth = after.incomes_of(detroit)[0] - game.incomes_of(detroit)[0];
        let mut paying = *after;
        after.companies_on(detroit).for_each(|company| paying.income[company] -= growth);
        Self { sale, arrival, ends_round: ends_round(game, after), paying }
    }
}

pub(crate) fn ends_round(game: &ChicagoExpress, after: &ChicagoExpress) -> bool {
    after.industry[0] > game.industry[0] || after.phase == Phase::Over
}
