//! Ferries, a route game: pay cards to claim crossings, and join the islands on your secret tickets.

use std::sync::LazyLock;

use mechanics::{Bag, CardSet, Claims, GraphMap, Link, Pick, Picks, Place, Zone, Zones};
use parlour_game_host::prelude::*;

const SUITS: [&str; 4] = ["Coal", "Fish", "Salt", "Wool"];
const PLACES: &str = "Ayre 0 0, Birk 5 -.4, Cray 10 0, Dorn 14 1.6, Esk 1 3.6, Fara 6 3.2, \
    Gask 10 4, Holm 0 7, Inch 5 7, Jura 9.4 7.4, Kyle 14 6";
const LINKS: &str = "Ayre-Birk 4 Coal, Birk-Cray 4 Fish, Cray-Dorn 3 Salt, Ayre-Esk 2 Wool, \
    Birk-Fara 2 Salt, Cray-Gask 3 Wool, Dorn-Gask 3 Coal, Dorn-Kyle 3 Fish, Esk-Fara 4 Fish, \
    Fara-Gask 3 Coal, Fara-Gask 3 Salt, Esk-Holm 2 Coal, Fara-Inch 3 Wool, Gask-Jura 2 Fish, \
    Gask-Kyle 3 Wool, Holm-Inch 4 Salt, Inch-Jura 3 Coal, Jura-Kyle 4 Salt, Esk-Inch 4 Wool";
static MAP: LazyLock<GraphMap> =
    LazyLock::new(|| GraphMap::read(PLACES, LINKS, &SUITS).expect("the map is right"));

/// The two islands of each ticket by their initials. It wins or loses its `POINTS`.
const TICKETS: &[u8; 32] = b"AKDHAGBJCIEKHKBHCJDFAIEGBKFJDICE";
const POINTS: [i32; 16] = [12, 12, 9, 7, 8, 10, 11, 8, 5, 6, 6, 7, 8, 5, 8, 9];
const BOATS: u8 = 15;
const TRAIL_BONUS: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Features)]
enum Phase {
    /// Chance owes the mover this many tickets.
    Tickets(u8),
    Keep(Picks),
    /// The mover has taken this many cards.
    Act(u8),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Features)]
enum Move {
    Card(u8),
    Ticket(u8),
    Keep(Pick<u8>),
    Take(u8),
    Claim(Id<Link>),
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Features)]
struct Ferries {
    claims: Claims,
    cards: Zones<Bag<u8, 4>, 3>,
    tickets: Zones<CardSet<u8>, 3>,
    boats: PerPlayer<u8>,
    turns_left: u8,
    mover: PlayerId,
    phase: Phase,
}

fn ends(ticket: u8) -> [Id<Place>; 2] {
    [0, 1].map(|end| Id::new((TICKETS[usize::from(2 * ticket + end)] - b'A').into()))
}

/// The suit that `link` takes, and how many of it.
fn price(link: Id<Link>) -> (u8, u8) {
    (MAP[link].kind.unwrap_or(0), MAP[link].length)
}

impl Ferries {
    fn points(&self, player: PlayerId) -> i32 {
        let ticket = |ticket| {
            let ([from, to], points) = (ends(ticket), POINTS[usize::from(ticket)]);
            if self.claims.joins(player, from, to) { points } else { -points }
        };
        let trail = |player| self.claims.longest_trail(player);
        let has_bonus =
            self.phase == Phase::Over && self.boats.players().all(|it| trail(it) <= trail(player));
        let tickets: i32 = self.tickets[Zone::Hand(player)].each().map(ticket).sum();
        tickets + i32::from(BOATS - self.boats[player]) + i32::from(has_bonus) * TRAIL_BONUS
    }

    fn end_turn(&mut self) {
        let players = self.boats.count();
        let is_last_round = self.boats[self.mover] <= 2;
        self.turns_left =
            (self.turns_left - 1).min(if is_last_round { players as u8 } else { u8::MAX });
        self.mover = self.mover.next(players);
        self.phase = match self.tickets.size(Zone::Hand(self.mover)) {
            _ if self.turns_left == 0 => Phase::Over,
            0 => Phase::Tickets(4),
            _ => Phase::Act(0),
        };
    }
}

impl Game for Ferries {
    type Move = Move;
    const HAS_SECRETS: bool = true;

    fn about() -> About {
        About::new("ferries", "Ferries").players(2..=3).blurb("Join the islands on your tickets.")
    }

    fn start(setup: &Setup) -> Self {
        Self {
            claims: Claims::new(&MAP, setup.players()),
            cards: Zones::new(Bag::new([10; 4]), setup.players()),
            tickets: Zones::new((0..POINTS.len() as u8).collect(), setup.players()),
            boats: PerPlayer::new(setup.players(), BOATS),
            turns_left: 20 * setup.players() as u8,
            mover: PlayerId::FIRST,
            phase: Phase::Tickets(4),
        }
    }

    fn actor(&self) -> Actor {
        match self.phase {
            Phase::Over => Actor::Nobody,
            Phase::Tickets(_) => Actor::Chance,
            _ if self.cards.size(Zone::Market) < 4 && self.cards.size(Zone::Deck) > 0 => {
                Actor::Chance
            }
            _ => Actor::Player(self.mover),
        }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        let (hand, offer) =
            (self.cards[Zone::Hand(self.mover)], self.tickets[Zone::Aside(self.mover)]);
        let can_pay = |(suit, count)| count <= hand[suit].min(self.boats[self.mover]);
        match self.phase {
            Phase::Over => {}
            Phase::Tickets(_) => moves.extend(self.tickets.draws().map(Move::Ticket)),
            _ if self.actor() == Actor::Chance => moves.extend(self.cards.draws().map(Move::Card)),
            Phase::Keep(picks) => moves.extend(picks.moves(offer.each()).map(Move::Keep)),
            Phase::Act(taken) => {
                moves.extend(self.cards[Zone::Market].kinds().map(Move::Take));
                moves.extend(moves.is_empty().then_some(Move::Pass));
                let links = self.claims.free().filter(|&link| taken == 0 && can_pay(price(link)));
                moves.extend(links.map(Move::Claim));
            }
        }
    }

    fn chance_weight(&self, mv: Move) -> u32 {
        if let Move::Card(suit) = mv { self.cards[Zone::Deck][suit].into() } else { 1 }
    }

    fn apply(&mut self, mv: Move) {
        let (hand, aside) = (Zone::Hand(self.mover), Zone::Aside(self.mover));
        match (mv, &mut self.phase) {
            (Move::Card(suit), _) => self.cards.transfer(suit, Zone::Deck, Zone::Market),
            (Move::Ticket(ticket), &mut Phase::Tickets(owed)) => {
                self.tickets.transfer(ticket, Zone::Deck, aside);
                self.phase = if owed > 1 {
                    Phase::Tickets(owed - 1)
                } else {
                    Phase::Keep(Picks::new(2..=3))
                };
            }
            (Move::Keep(pick), Phase::Keep(picks)) => {
                if let Pick::One(ticket) = pick {
                    self.tickets.transfer(ticket, aside, hand);
                }
                if picks.act(pick) {
                    self.tickets.transfer_all(self.tickets[aside], aside, Zone::Kitty);
                    self.end_turn();
                }
            }
            (Move::Take(suit), &mut Phase::Act(taken)) => {
                self.cards.transfer(suit, Zone::Market, hand);
                if taken == 0 { self.phase = Phase::Act(1) } else { self.end_turn() }
            }
            (Move::Claim(link), _) => {
                let (suit, count) = price(link);
                (0..count).for_each(|_| self.cards.transfer(suit, hand, Zone::Discard));
                self.claims.claim(link, self.mover);
                self.boats[self.mover] -= count;
                self.end_turn();
            }
            _ => self.end_turn(),
        }
        self.cards.reshuffle_if_empty();
    }

    fn scores(&self) -> Option<PerPlayer<i32>> {
        Some(PerPlayer::from_fn(self.boats.count(), |player| self.points(player)))
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| self.scores().map(|it| Outcome::highest(&it)))?
    }

    fn is_mid_turn(&self) -> bool {
        self.phase == Phase::Act(1) || matches!(self.phase, Phase::Keep(picks) if picks.has_begun())
    }

    fn notation(&self, mv: Move) -> String {
        match mv {
            Move::Card(suit) => format!("turn up {}", SUITS[usize::from(suit)]),
            Move::Take(suit) => format!("take {}", SUITS[usize::from(suit)]),
            Move::Ticket(ticket) => format!("ticket {ticket}"),
            Move::Keep(Pick::One(it)) => {
                format!("keep {}", ends(it).map(|it| &*MAP[it].name).join("-"))
            }
            Move::Claim(link) => format!("claim {}", MAP[link].name),
            Move::Keep(Pick::Done) | Move::Pass => "done".into(),
        }
    }

    fn seen_by(&self, viewer: Option<PlayerId>) -> Self {
        Self { tickets: self.tickets.seen_by(viewer), ..*self }
    }

    fn conceal(&self, mv: Move, viewer: Option<PlayerId>, _: &Self) -> Option<String> {
        let is_secret = matches!(mv, Move::Ticket(_) | Move::Keep(Pick::One(_)));
        (is_secret && viewer != Some(self.mover)).then(|| "a ticket".into())
    }

    fn deal(seen: &Seen<Self>, rng: &mut Rng) -> Self {
        Self { tickets: seen.position().tickets.deal(rng), ..*seen.position() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Entity {
    Place(Id<Place>),
    Cards(Zone, u8),
    Market(u8, usize),
    Ticket(u8),
    Play(Move),
}

#[derive(Clone, Default, PartialEq)]
struct Table(parts::Draft<u8>);

const ORIGIN: Point = point(0.0, 0.0);

fn paint(suit: u8) -> Colour {
    Colour::hex([0x4d4a52, 0x1fa3a0, 0xd9a520, 0xc0569f][usize::from(suit)])
}

fn card(entity: Entity, at: Point, suit: u8) -> Scene<Entity> {
    parts::card(entity, at, paint(suit), Some(SUITS[usize::from(suit)]))
}

impl View for Table {
    type Game = Ferries;
    type Entity = Entity;

    fn scene(&self, cx: &Context<'_, Ferries>) -> Scene<Entity> {
        let (game, map) = (cx.game, parts::Graph::of(&MAP));
        let table = parts::TableLayout::around(cx, map.bounds());
        let mut scene = table.mats::<Self>(cx, |it| format!("Boats: {}", game.boats[it]));
        scene.add(Outline::rectangle(map.bounds()).rounded(0.3).fill(Colour::hex(0xcfe6f2)));
        for link in MAP.links() {
            let (entity, (suit, _)) = (Entity::Play(Move::Claim(link)), price(link));
            scene.add(match game.claims.owner(link) {
                Some(owner) => {
                    map.claimed(entity, link, Self::player_colour(owner), owner.number())
                }
                None => map.link(entity, link, paint(suit), &SUITS[usize::from(suit)][..1]),
            });
        }
        scene.extend(MAP.places().map(|place| map.place(Entity::Place(place), place)));
        let market = game.cards[Zone::Market].each().enumerate();
        let market = market.map(|(n, suit)| card(Entity::Market(suit, n), ORIGIN, suit));
        scene.add(table.supply().lay(market));
        for (player, hand) in game.boats.players().map(|it| (it, Zone::Hand(it))) {
            let piles = game.cards[hand].kinds().map(|suit| {
                let (entity, count) = (Entity::Cards(hand, suit), game.cards[hand][suit].into());
                parts::pile(entity, ORIGIN, count, |at| card(entity, at, suit))
            });
            let tickets =
                (game.tickets[hand] | game.tickets[Zone::Aside(player)]).each().map(|it| {
                    let ([from, to], points) = (ends(it), POINTS[usize::from(it)].to_string());
                    let is_lit = self.0.contains(it) || game.claims.joins(player, from, to);
                    let colour = if is_lit { Colour::hex(0x24903a) } else { Colour::hex(0x8a7357) };
                    let lines = [&MAP[from].name, &MAP[to].name];
                    parts::titled_card(Entity::Ticket(it), ORIGIN, colour, &points, None, &lines)
                });
            scene.add(table.area(player).lay(piles.chain(tickets)));
        }
        scene
    }

    fn click(&mut self, cx: &Context<'_, Ferries>, entity: Entity) -> Vec<Move> {
        let offer = cx.game.tickets[Zone::Aside(cx.game.mover)];
        match (entity, cx.game.phase) {
            (Entity::Ticket(ticket), _) if offer.contains(ticket) => self.0.toggle(ticket),
            (Entity::Play(Move::Keep(_)), Phase::Keep(picks)) => {
                let turn = self.0.confirm(picks, offer.total().into());
                return turn.into_iter().map(Move::Keep).collect();
            }
            (Entity::Market(suit, _), _) => return vec![Move::Take(suit)],
            (Entity::Play(mv), _) => return vec![mv],
            _ => {}
        }
        Vec::new()
    }

    fn panel(&self, cx: &Context<'_, Ferries>) -> Panel<Entity> {
        let offered = cx.game.tickets.size(Zone::Aside(cx.game.mover));
        let button = match cx.game.phase {
            Phase::Keep(picks) => {
                Some(self.0.button(Entity::Play(Move::Keep(Pick::Done)), "Keep", picks, offered))
            }
            _ => cx
                .game
                .check(Move::Pass)
                .ok()
                .map(|()| Button::new(Entity::Play(Move::Pass), "Pass")),
        };
        parts::player_panel::<Self>(cx, &["Points"], |it, row| {
            row.cell(cx.game.points(it).to_string())
        })
        .controls(button.filter(|_| cx.acting.is_some()))
    }

    fn hover(&self, cx: &Context<'_, Ferries>, entity: Entity) -> Hover<Entity> {
        let Entity::Ticket(ticket) = entity else { return Hover::new().light([entity]) };
        let ([from, to], viewer) = (ends(ticket), cx.seen.viewer().unwrap_or(cx.nearest));
        let (_, way) = cx.game.claims.cheapest_way(viewer, from, to).unwrap_or_default();
        Hover::new().show(parts::Graph::of(&MAP).plan(&way, &[from, to], Colour::HINT))
    }

    fn prompt(&self, cx: &Context<'_, Ferries>) -> String {
        let is_keeping = matches!(cx.game.phase, Phase::Keep(_));
        if is_keeping {
            "Choose two or three tickets."
        } else {
            "Take two cards, or claim a crossing."
        }
        .into()
    }
}

pub(crate) fn entry() -> Entry {
    Entry::new::<Table>(Ais::default().trained(&[]))
}

#[cfg(test)]
parlour_game_testkit::conformance!(Table);
