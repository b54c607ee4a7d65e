//! Which rule an illegal move breaks.

use parlour_game_host::prelude::*;

use crate::rules::Phase;
use crate::rules::map::{Company, Hex, MAP};
use crate::{ChicagoExpress, Move};

pub(crate) fn why_not(game: &ChicagoExpress, mv: Move) -> Refusal {
    Refusal::new(match (game.phase, mv) {
        (Phase::Over, _) => "the game is over",
        (Phase::OpeningAuction(it) | Phase::Auction(it), Move::Bid(sum))
            if let Err(refusal) = it.check_bid(sum, game.reserve(it.lot), game.cash[it.bidder]) =>
        {
            return refusal;
        }
        (Phase::OpeningAuction(_) | Phase::Auction(_), _) => "an auction is under way",
        (Phase::Build { company, .. }, Move::Build(same, hex)) if same == company => {
            return why_no_site(game, company, hex);
        }
        (Phase::Build { .. }, _) => "a turn builds for one company: go on, or say done",
        _ if mv.action().is_some_and(|it| game.uses_left(it) == 0) => {
            "that dial is used up for this round"
        }
        (_, Move::Auction(company)) if game.unsold(company) == 0 => "all of its shares are sold",
        (_, Move::Auction(_)) => "the Wabash opens when a company reaches Chicago",
        (Phase::Action(player), Move::Build(company, hex)) => {
            match game.shares[company].held_by(player) {
                0 => "only a shareholder may build for a company",
                _ => return why_no_site(game, company, hex),
            }
        }
        (_, Move::Develop(hex)) if !game.occupied().contains(hex) => "the hex has no track",
        (_, Move::Develop(hex)) if game.houses.contains(hex) => "the hex has its house",
        (_, Move::Develop(_)) => "the hex cannot be developed",
        _ => "a turn begins with auction, build, develop or skip",
    })
}

fn why_no_site(game: &ChicagoExpress, company: Id<Company>, hex: Hex) -> Refusal {
    let (track, treasury) = (game.track[company], game.treasury[company]);
    Refusal::new(match () {
        _ if track.contains(hex) => "the company is there already".into(),
        _ if !MAP.land.around(track).contains(hex) => "the hex does not touch its track".into(),
        _ if MAP.homes.contains(hex) => "nobody builds on a company's home".into(),
        _ if game.closed().contains(hex) => "a forest or mountain holds one company only".into(),
        _ if game.locomotives_left(company) == 0 => "the company has no locomotive left".into(),
        _ => format!("it costs {}, and the treasury has {treasury}", game.cost(hex)),
    })
}
