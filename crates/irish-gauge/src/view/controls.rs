//! The top of the panel: the phase, and what the acting player can press.

use parlour_game_core::{Game, Id, PlayerId};
use parlour_game_view::parts::{Picker, auction_lines};
use parlour_game_view::{Button, Context, Control, Panel, Text};

use super::draft::{Draft, buildable_railways, why_no_auction};
use super::layout::{cube_colour, livery};
use super::{Command, Entity, railway_chip};
use crate::rules::{Auction, MAP, Phase, railways};
use crate::{Cube, IrishGauge, Pounds, Railway, Tile};

type Cx<'a> = Context<'a, IrishGauge>;

fn button(command: Command, label: impl ToString) -> Button<Entity> {
    Button::new(Entity::Command(command), label)
}

fn cancel() -> Button<Entity> {
    button(Command::Cancel, "Cancel")
}

fn heading(words: impl ToString) -> Panel<Entity> {
    Panel::new().line(Text::new().strong(words))
}

pub(super) fn draw(cx: &Cx<'_>, draft: &Draft, bid: Picker) -> Panel<Entity> {
    match (cx.game.phase, draft, cx.acting) {
        (Phase::Setup, ..) => heading("Set-up").line("Each city gets a cube from the bag."),
        (Phase::Over, ..) => heading("The bag is empty")
            .line("Everyone scores their cash and the printed value of their shares."),
        (Phase::Dividends { caller, .. }, ..) => {
            heading("Dividends").line(format!("Called by {}.", cx.names[caller]))
        }
        (Phase::OpeningAuction(auction) | Phase::Auction(auction), ..) => {
            bidding(cx, &auction, bid)
        }
        (_, &Draft::Track(railway, _), Some(player)) => laying_track(cx, player, railway, draft),
        (_, &Draft::Auction(railway), Some(player)) => calling_auction(cx, player, railway, bid),
        (_, &Draft::Interest(town), Some(player)) => placing_interest(cx, player, town),
        (_, Draft::Nothing, Some(player)) => actions(cx.game, player),
        (Phase::Action(player), _, None) => {
            heading("Action").line(format!("{} chooses an action.", cx.names[player]))
        }
        (Phase::Track { builder, railway, .. }, _, None) => heading("Track").line(
            Text::new()
                .plain(format!("{} lays track for ", cx.names[builder]))
                .then(railway_chip(railway)),
        ),
    }
}

fn actions(game: &IrishGauge, player: PlayerId) -> Panel<Entity> {
    let cheapest = railways().filter_map(|railway| game.next_share(railway)).min();
    let no_auction = match cheapest {
        None => Some("every share is sold".into()),
        Some(least) => (least > game.cash[player]).then(|| format!("you need {least} for a share")),
    };
    let no_track = match (game.railways_of(player).next(), buildable_railways(game, player).next())
    {
        (None, _) => Some("you own no share"),
        (_, None) => Some("your railways cannot build"),
        _ => None,
    };
    let no_interest = game.interest_sites(player).is_empty().then_some("your track has no town");
    let payout = format!("about £{:.0} for you", game.expected_payout(player).abs());
    let actions = [
        button(Command::Track, "Lay track").detail("up to 3 points").unless(no_track),
        button(Command::Auction, "Auction a share")
            .detail(format!("from {}", cheapest.unwrap_or_default()))
            .unless(no_auction),
        button(Command::Interest, "Place an interest")
            .detail("turns a town into a city")
            .unless(no_interest),
        button(Command::Dividends, "Call dividends").detail(payout),
    ];
    actions.into_iter().fold(Panel::new(), |panel, action| panel.controls([action]))
}

fn bidding(cx: &Cx<'_>, auction: &Auction, bid: Picker) -> Panel<Entity> {
    let (game, railway) = (cx.game, auction.lot);
    let title = match game.phase {
        Phase::OpeningAuction(_) => format!("Opening auction {}/5: ", railway.index() + 1),
        _ => "Auction: ".into(),
    };
    let printed = game.next_share(railway).unwrap_or_default();
    let title = Text::new()
        .strong(title)
        .then(railway_chip(railway))
        .plain(format!(" share, printed {printed}"));
    let panel = auction_lines(cx, auction, title);
    match Draft::Nothing.bid_range(game).filter(|_| cx.acting.is_some()) {
        Some(range) => {
            panel.controls(bid_controls(range, bid, "Bid", button(Command::Pass, "Pass")))
        }
        None => panel,
    }
}

fn bid_controls(
    (least, most): (Pounds, Pounds),
    bid: Picker,
    verb: &str,
    way_out: Button<Entity>,
) -> impl Iterator<Item = Control<Entity>> {
    let entities = [Entity::BidAmount, Entity::Command(Command::Bid)];
    bid.bid_controls(entities, verb, least, most).into_iter().chain([way_out.into()])
}

fn calling_auction(
    cx: &Cx<'_>,
    player: PlayerId,
    chosen: Option<Id<Railway>>,
    bid: Picker,
) -> Panel<Entity> {
    let choice = |railway| {
        livery(railway)
            .button(chosen == Some(railway))
            .unless(why_no_auction(cx.game, player, railway))
    };
    let panel = heading("Auction a share").controls(railways().map(choice));
    match Draft::Auction(chosen).bid_range(cx.game) {
        Some(range) => panel.controls(bid_controls(range, bid, "Open at", cancel())),
        None => panel.controls([cancel()]),
    }
}

fn laying_track(
    cx: &Cx<'_>,
    player: PlayerId,
    chosen: Id<Railway>,
    draft: &Draft,
) -> Panel<Entity> {
    let is_begun = cx.game.is_mid_turn();
    let nothing_laid = draft.tiles().is_empty();
    let left = draft
        .points_left(cx.game)
        .map_or("no more can be laid".into(), |points| format!("{} left", points.in_words()));
    let choice = |railway| {
        let is_ruled_out = railway != chosen && (is_begun || !nothing_laid);
        livery(railway)
            .button(railway == chosen)
            .unless(is_ruled_out.then_some("A turn builds for one railway only."))
    };
    let confirm = button(Command::Confirm, "Confirm track").primary();
    let finishing = [
        confirm.unless((nothing_laid && !is_begun).then_some("Click a marked hex first.")),
        button(Command::TakeBack, "Take back")
            .unless(nothing_laid.then_some("No hex is chosen yet.")),
    ];
    heading(format!("Lay track: {left}"))
        .controls(buildable_railways(cx.game, player).map(choice))
        .controls(finishing.into_iter().chain((!is_begun).then(cancel)))
}

fn placing_interest(cx: &Cx<'_>, player: PlayerId, chosen: Option<Id<Tile>>) -> Panel<Entity> {
    let town =
        |town| Button::new(Entity::Tile(town), MAP[town].name()).selected(chosen == Some(town));
    let colour = |cube: Cube| {
        let reason = match (cx.game.bag[cube], chosen) {
            (0, _) => Some("The bag holds no such cube."),
            (_, None) => Some("Choose a town first."),
            _ => None,
        };
        button(Command::Place(cube), format!("Place {cube}"))
            .colour(cube_colour(cube))
            .unless(reason)
    };
    heading("Place a special interest")
        .controls(cx.game.interest_sites(player).map(town))
        .controls(Cube::ALL.map(colour).into_iter().chain([cancel()]))
}

pub(super) fn prompt(cx: &Cx<'_>, draft: &Draft) -> &'static str {
    match (cx.game.auction(), draft) {
        (Some(_), _) => "Bid for the share, or pass and stay out.",
        (_, Draft::Nothing) => "Action phase: choose one of the four.",
        (_, Draft::Auction(None)) => "Choose the railway whose next share is sold.",
        (_, Draft::Auction(Some(_))) => {
            "Set the first bid. If nobody beats it, the share is yours."
        }
        (_, Draft::Track(..)) if draft.points_left(cx.game).is_none() => {
            "Confirm the track, or take some back."
        }
        (_, Draft::Track(..)) => "Click marked hexes to lay track, then confirm.",
        (_, Draft::Interest(None)) => "Choose a marked town to turn into a city.",
        (_, Draft::Interest(Some(_))) => "Choose the colour of the new city.",
    }
}
