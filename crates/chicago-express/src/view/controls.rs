//! The top of the panel: what is going on, and what the acting player can press.

use parlour_game_host::prelude::parts::{Picker, auction_lines};
use parlour_game_host::prelude::*;

use super::draft::{Draft, companies_for};
use super::{Cx, Entity, livery};
use crate::rules::map::{MAP, companies};
use crate::rules::{Auction, BUILDS_IN_A_TURN, Dollars, Phase};
use crate::words::{development, ends_round};
use crate::{Action, ChicagoExpress, Move};

/// The height of the controls in lines, whatever the phase, so that the tables stay put.
const LINES: u8 = 5;

pub(super) fn draw(cx: &Cx<'_>, draft: &Draft, bid: Picker) -> Panel<Entity> {
    let game = cx.game;
    let round = || Panel::new().line(Text::new().strong(format!("Round {}", game.industry[0] + 1)));
    let inside = match (game.phase, draft.action) {
        (Phase::OpeningAuction(auction) | Phase::Auction(auction), _) => bidding(cx, &auction, bid),
        (_, Some(action)) => drafting(game, draft, action),
        (Phase::Over, _) => round().line("The game has ended, and the most cash wins."),
        (Phase::Build { builder, company, .. }, _) => round().line(
            Text::from(format!("{} builds for ", cx.names[builder])).then(livery(company).chip()),
        ),
        (Phase::Action(_), _) if cx.acting.is_some() => Action::ALL
            .into_iter()
            .fold(Panel::new(), |panel, action| panel.controls([offer(game, action)])),
        (Phase::Action(player), _) => {
            round().line(format!("{} chooses an action.", cx.names[player]))
        }
    };
    Panel::new().card(LINES, inside)
}

fn label(action: Action) -> &'static str {
    ["Auction a share", "Develop a hex", "Build track"][action as usize]
}

fn offer(game: &ChicagoExpress, action: Action) -> Button<Entity> {
    let button = Button::new(Entity::Dial(action), label(action));
    let left = game.uses_left(action);
    if left == 0 {
        return button.detail("").unless(Some("used up this round"));
    }
    let mut skipped = *game;
    skipped.apply(Move::Skip(action));
    button.detail(match ends_round(game, &skipped) {
        true if game.is_last_round() => "ends the game".into(),
        true => "ends the round".into(),
        false => format!("{left} left this round"),
    })
}

/// The least and the most that the acting player can bid, if they can.
pub(super) fn bid_range(cx: &Cx<'_>) -> Option<(Dollars, Dollars)> {
    let auction = cx.game.auction()?;
    let (least, most) = (auction.least_bid(cx.game.reserve(auction.lot)), cx.game.cash[cx.acting?]);
    (least <= most).then_some((least, most))
}

fn bidding(cx: &Cx<'_>, auction: &Auction, bid: Picker) -> Panel<Entity> {
    let kind =
        if matches!(cx.game.phase, Phase::Auction(_)) { "Auction: " } else { "Opening auction: " };
    let title = Text::new().strong(kind).then(livery(auction.lot).chip());
    // The company's row may be out of sight.
    let terms =
        format!(" from {}, income {}", cx.game.reserve(auction.lot), cx.game.income[auction.lot]);
    let panel = auction_lines(cx, auction, title.plain(terms));
    let Some((least, most)) = bid_range(cx) else { return panel };
    let bidding = bid.bid_controls([Entity::BidAmount, Entity::Bid], "Bid", least, most);
    panel.controls(bidding.into_iter().chain([Button::new(Entity::Pass, "Pass").into()]))
}

fn drafting(game: &ChicagoExpress, draft: &Draft, action: Action) -> Panel<Entity> {
    let is_begun = game.is_mid_turn();
    let title = match action {
        Action::Build => format!("{}: {} of {BUILDS_IN_A_TURN}", label(action), draft.built(game)),
        _ => label(action).into(),
    };
    let choice = |company| {
        let is_chosen = draft.company == Some(company);
        let is_settled =
            !is_chosen && !draft.hexes.is_empty() && draft.for_company(game, company).is_none();
        livery(company)
            .button(is_chosen)
            .unless(is_settled.then_some("A turn builds for one company."))
    };
    let choices: Vec<_> = companies_for(game, action).into_iter().map(choice).collect();
    let mut panel = Panel::new().line(Text::new().strong(title));
    if !choices.is_empty() {
        panel = panel.controls(choices);
    }
    let is_empty = draft.moves().is_empty() && !is_begun;
    let confirm = match BUILDS_IN_A_TURN - draft.built(game) {
        unused if action == Action::Build && !is_empty && !draft.sites(game).is_empty() => {
            format!("Confirm, {unused} unused")
        }
        _ => "Confirm".into(),
    };
    let confirm = Button::new(Entity::Confirm, confirm).primary();
    let mut buttons = vec![confirm.unless(is_empty.then_some("Nothing is chosen yet."))];
    if !draft.hexes.is_empty() {
        buttons.push(Button::new(Entity::TakeBack, "Take back"));
    } else if !is_begun {
        buttons.push(Button::new(Entity::Skip, "Only turn the dial"));
    }
    buttons.extend((!is_begun).then(|| Button::new(Entity::Cancel, "Cancel")));
    panel.controls(buttons).line(effect(game, draft, action))
}

/// What the draft would cost and bring.
fn effect(game: &ChicagoExpress, draft: &Draft, action: Action) -> Text<Entity> {
    let after = draft.preview(game);
    let weak = |words: &str| Text::new().weak(words);
    match (action, draft.company, draft.hexes.first()) {
        (Action::Auction, Some(company), _) => {
            format!("Bids start at {}.", game.reserve(company)).into()
        }
        (Action::Develop, _, Some(&hex)) => {
            format!("{}: {}.", MAP.land[hex].name(), development(game, hex)).into()
        }
        (Action::Build, Some(company), Some(_)) => {
            let (old, new) = (game.income[company], after.income[company]);
            let cost = Text::from(format!(
                "Costs {}. Income ",
                game.treasury[company] - after.treasury[company]
            ));
            match new > old {
                true => cost.plain("rises to ").words(new, Tone::Good).plain("."),
                false => cost.plain(format!("stays {old}.")),
            }
        }
        (Action::Build, Some(company), None) => {
            weak(&format!("Its treasury holds {}.", game.treasury[company]))
        }
        (Action::Build, None, _) => weak("No company of yours can build."),
        (Action::Auction, ..) if !companies().any(|it| game.is_on_sale(it)) => {
            weak("No share is for sale.")
        }
        (Action::Develop, ..) if draft.sites(game).is_empty() => weak("No hex can be developed."),
        _ => Text::new(),
    }
}

pub(super) fn prompt(cx: &Cx<'_>, draft: &Draft) -> &'static str {
    let has_sites = !draft.sites(cx.game).is_empty();
    match draft.action {
        None if cx.game.auction().is_some() => "Bid, or pass. The price goes to the company.",
        None => "Choose one of the three actions.",
        Some(Action::Build) if has_sites => "Click marked hexes to build, then confirm.",
        _ if !draft.moves().is_empty() => "Confirm, or change your mind.",
        Some(Action::Develop) if has_sites => "Click a marked hex to develop it.",
        Some(Action::Auction) => "Choose the company whose share is sold.",
        _ => "You can only turn this dial, or choose again.",
    }
}
