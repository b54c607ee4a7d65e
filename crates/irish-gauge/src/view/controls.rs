//! The top of the panel: the phase, and what the acting player can press.

use parlour_game_host::prelude::parts::{Picker, auction_lines};
use parlour_game_host::prelude::text::capitalized;
use parlour_game_host::prelude::*;

use super::draft::{Draft, after, buildable_railways, why_no_auction};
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
        (_, &Draft::Interest(town, cube), Some(_)) => placing_interest(cx, town, cube),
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
    let points_left = draft.points_left(cx.game);
    let left = points_left
        .map_or("no more can be laid".into(), |points| format!("{} left", points.in_words()));
    let choice = |railway| {
        let is_ruled_out = railway != chosen && draft.for_railway(cx.game, railway).is_none();
        livery(railway)
            .button(railway == chosen)
            .unless(is_ruled_out.then_some("A turn builds for one railway only."))
    };
    let is_empty = nothing_laid && !is_begun;
    let label = points_left
        .filter(|_| !is_empty)
        .map_or("Confirm track".into(), |points| format!("Confirm, {points} unspent"));
    let finishing = [
        button(Command::Confirm, label)
            .primary()
            .unless(is_empty.then_some("Click a marked hex first.")),
        button(Command::TakeBack, "Take back")
            .unless(nothing_laid.then_some("No hex is chosen yet.")),
    ];
    heading(format!("Lay track: {left}"))
        .controls(buildable_railways(cx.game, player).map(choice))
        .controls(finishing.into_iter().chain((!is_begun).then(cancel)))
        .then(preview(cx, draft))
}

fn placing_interest(cx: &Cx<'_>, town: Option<Id<Tile>>, chosen: Option<Cube>) -> Panel<Entity> {
    let colour = |cube: Cube| {
        button(Command::Place(cube), capitalized(cube))
            .colour(cube_colour(cube))
            .selected(chosen == Some(cube))
            .unless((cx.game.bag[cube] == 0).then_some("The bag holds no such cube."))
    };
    let missing = town.zip(chosen).is_none().then_some("Choose a town and a colour first.");
    heading(format!("A special interest in {}", town.map_or("a town", |town| MAP[town].name())))
        .controls(Cube::ALL.map(colour))
        .controls([button(Command::Confirm, "Place the cube").primary().unless(missing), cancel()])
        .then(preview(cx, &Draft::Interest(town, chosen)))
}

/// How the draft would change each player's average dividend.
fn preview(cx: &Cx<'_>, draft: &Draft) -> Panel<Entity> {
    let moves = draft.moves();
    let drafted = after(cx.game, &moves);
    let change = |text: Text<Entity>, player| {
        let change = drafted.expected_payout(player) - cx.game.expected_payout(player);
        let (sign, tone) = if change > 0.0 { ("+", Tone::Good) } else { ("–", Tone::Bad) };
        match change.abs() {
            ..0.05 => text,
            size => text
                .plain(format!(" {}\u{a0}", cx.names[player]))
                .words(format!("{sign}£{size:.1}"), tone),
        }
    };
    let changes = cx.game.players().fold(Text::new(), change);
    match changes.spans() {
        _ if moves.is_empty() => Panel::new(),
        _ if drafted.bag.total() == 0 => {
            Panel::new().line("This empties the bag, and ends the game.")
        }
        [] => Panel::new().line(Text::new().weak("No dividend changes yet.")),
        _ => Panel::new().line(Text::new().weak("Average dividend:").then(changes)),
    }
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
        (_, Draft::Interest(None, _)) => "Click a marked town to turn it into a city.",
        (_, Draft::Interest(_, None)) => "Choose the colour of the new city.",
        (_, Draft::Interest(..)) => "Place the cube, or try another colour.",
    }
}
