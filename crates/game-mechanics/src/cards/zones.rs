//! Where the cards lie, who may see them, and what has become known.

use std::ops::Index;

use parlour_game_core::PlayerId;

use super::Pile;

/// A place for cards. A game uses those that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Zone {
    /// Face down, to draw from.
    Deck,
    /// Face down, and out of play.
    Kitty,
    /// Face up, to take from.
    Market,
    /// Face up, and out of play until a reshuffle.
    Discard,
    /// Only its player sees it.
    Hand(PlayerId),
    /// Face down before a player, who alone sees it: cards to pass, or an offer to choose from.
    Aside(PlayerId),
    /// What a player has played to the trick, face up.
    Trick(PlayerId),
    /// What a player has won or laid out, face up.
    Taken(PlayerId),
}

impl Zone {
    /// Every zone at a table of `players`: those that they share, and then each one's own from `first` on.
    #[inline]
    pub fn all(first: PlayerId, players: usize) -> impl Iterator<Item = Self> + Clone {
        let seats = (first.index()..players).chain(0..first.index()).map(PlayerId::new);
        let own = |it| [Self::Hand(it), Self::Aside(it), Self::Trick(it), Self::Taken(it)];
        [Self::Deck, Self::Kitty, Self::Market, Self::Discard]
            .into_iter()
            .chain(seats.flat_map(own))
    }

    /// Whether `viewer` sees its cards; `None` is an onlooker.
    #[inline]
    pub fn is_seen_by(self, viewer: Option<PlayerId>) -> bool {
        match self {
            Self::Deck | Self::Kitty => false,
            Self::Hand(owner) | Self::Aside(owner) => viewer == Some(owner),
            Self::Market | Self::Discard | Self::Trick(_) | Self::Taken(_) => true,
        }
    }

    /// Its owner, and its place among their zones or among the shared ones.
    #[inline]
    fn place(self) -> (Option<PlayerId>, usize) {
        match self {
            Self::Deck => (None, 0),
            Self::Kitty => (None, 1),
            Self::Market => (None, 2),
            Self::Discard => (None, 3),
            Self::Hand(owner) => (Some(owner), 0),
            Self::Aside(owner) => (Some(owner), 1),
            Self::Trick(owner) => (Some(owner), 2),
            Self::Taken(owner) => (Some(owner), 3),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Contents<P> {
    /// In a player's view, only those that they know to be here.
    pub(super) cards: P,
    /// Those that everyone knows to be here, though they lie face down.
    pub(super) shown: P,
    /// The kinds that everyone knows none of its other cards to be.
    pub(super) lacks: P,
    pub(super) size: u8,
}

/// The cards that a player last [passed](Zones::pass), while that still tells them something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Gift<P> {
    /// Who got them.
    pub to: PlayerId,
    /// The cards. Only those two players see them.
    pub cards: P,
    pub(super) size: u8,
    /// What the receiver has since given up in sight of all.
    pub(super) played: P,
}

/// All the cards of one deck, in their [zones](Zone), for up to `SEATS` players.
///
/// It assumes that nobody knows the order of the deck, so each draw is a move of chance. It remembers what
/// all have seen, and forgets that when a card moves in secret. Indexing gives a zone's cards, or in a
/// player's view those that they know.
///
/// ```
/// # use parlour_game_core::{PlayerId, Rng};
/// # use parlour_game_mechanics::{Bag, Zone, Zones};
/// let [ann, bob] = [0, 1].map(PlayerId::new);
/// let mut cards = Zones::<_, 4>::new(Bag::<u8, 3>::new([2, 2, 1]), 2);
/// cards.transfer(0, Zone::Deck, Zone::Market);
/// cards.transfer(0, Zone::Market, Zone::Hand(ann));
/// cards.transfer(2, Zone::Deck, Zone::Hand(ann));
///
/// let seen = cards.seen_by(Some(bob));
/// assert_eq!((seen[Zone::Hand(ann)].counts(), seen.size(Zone::Hand(ann))), ([1, 0, 0], 2));
/// assert_eq!(seen.deal(&mut Rng::new(1))[Zone::Hand(ann)].total(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Zones<P, const SEATS: usize> {
    shared: [Contents<P>; 4],
    own: [[Contents<P>; 4]; SEATS],
    pub(super) gifts: [Option<Gift<P>>; SEATS],
    /// In a player's view, the cards of which they do not know the zone.
    pub(super) unseen: P,
    players: u8,
    /// How often the cards have been gathered.
    round: u16,
}

impl<P: Pile, const SEATS: usize> Zones<P, SEATS> {
    /// The whole `pack` in the deck.
    ///
    /// # Panics
    /// If there are more `players` than `SEATS`.
    pub fn new(pack: P, players: usize) -> Self {
        assert!(players <= SEATS, "these zones have room for {SEATS} players");
        let mut zones = Self {
            shared: Default::default(),
            own: [Default::default(); SEATS],
            gifts: [None; SEATS],
            unseen: P::default(),
            players: players as u8,
            round: 0,
        };
        zones.shared[0] = Contents { cards: pack, size: pack.total(), ..Contents::default() };
        zones
    }

    /// The number of players.
    #[inline]
    pub fn players(&self) -> usize {
        self.players.into()
    }

    /// How often the cards have been [gathered](Self::gather).
    #[inline]
    pub fn round(&self) -> usize {
        self.round.into()
    }

    /// How many cards lie in `zone`, known or not.
    #[inline]
    pub fn size(&self, zone: Zone) -> usize {
        self.contents(zone).size.into()
    }

    /// The cards that everyone knows to be in `zone`, though they lie face down.
    #[inline]
    pub fn shown(&self, zone: Zone) -> P {
        self.contents(zone).shown
    }

    /// The kinds that everyone knows none of the other cards in `zone` to be.
    #[inline]
    pub fn lacks(&self, zone: Zone) -> P {
        self.contents(zone).lacks
    }

    /// In a player's view, the cards of which they do not know the zone.
    #[inline]
    pub fn unseen(&self) -> P {
        self.unseen
    }

    /// What `giver` last passed.
    #[inline]
    pub fn gift(&self, giver: PlayerId) -> Option<Gift<P>> {
        self.gifts[giver.index()]
    }

    /// Each kind that chance may draw from the deck. Its `chance_weight` is `zones[Zone::Deck].count(card)`.
    #[inline]
    pub fn draws(&self) -> impl Iterator<Item = P::Card> + use<P, SEATS> {
        self[Zone::Deck].plus(self.unseen).distinct().each()
    }

    /// Moves `card`, which lies in the zone `from`. Whoever sees either zone sees it go.
    #[inline]
    pub fn transfer(&mut self, card: P::Card, from: Zone, to: Zone) {
        self.transfer_all(P::of(card), from, to);
    }

    /// Like [`transfer`](Self::transfer), for several `cards`.
    #[inline]
    pub fn transfer_all(&mut self, cards: P, from: Zone, to: Zone) {
        let size = cards.total();
        let is_open = from.is_seen_by(None) || to.is_seen_by(None);
        let source = self.contents_mut(from);
        let (mut shown, mut lacks) = (cards, source.lacks.minus(source.shown));
        source.cards = source.cards.minus(cards);
        source.size -= size;
        if source.size == 0 {
            shown = if is_open { cards } else { source.shown };
            *source = Contents::default();
        } else if is_open {
            source.shown = source.shown.minus(cards);
        } else {
            // Any of the known cards may be among those that went.
            shown = P::default();
            source.lacks = lacks;
            (0..size).for_each(|_| source.shown = source.shown.minus(source.shown.distinct()));
        }

        let target = self.contents_mut(to);
        if !is_open && shown != cards {
            if target.size > target.shown.total() {
                lacks = lacks.minus(lacks.minus(target.lacks));
            }
            target.lacks = lacks;
        }
        if !to.is_seen_by(None) {
            target.shown = target.shown.plus(shown);
        }
        target.cards = target.cards.plus(cards);
        target.size += size;

        for gift in &mut self.gifts {
            if let Some(given) = gift.filter(|gift| from == Zone::Hand(gift.to)) {
                *gift = is_open.then(|| Gift { played: given.played.plus(cards), ..given });
            }
        }
    }

    /// Puts what `giver` has set [aside](Zone::Aside) into the hand of `to`. The giver remembers where those cards are.
    pub fn pass(&mut self, giver: PlayerId, to: PlayerId) {
        let cards = self[Zone::Aside(giver)];
        self.transfer_all(cards, Zone::Aside(giver), Zone::Hand(to));
        self.gifts[giver.index()] =
            Some(Gift { to, cards, size: cards.total(), played: P::default() });
    }

    /// Shows everyone that `cards` lie in `zone`, where they stay.
    pub fn reveal(&mut self, cards: P, zone: Zone) {
        if !zone.is_seen_by(None) {
            let contents = self.contents_mut(zone);
            contents.shown = contents.shown.plus(cards.minus(contents.shown));
        }
    }

    /// Says that everyone now knows `zone` to hold none of these `kinds`, such as a suit that was not followed.
    #[inline]
    pub fn rule_out(&mut self, kinds: P, zone: Zone) {
        let contents = self.contents_mut(zone);
        contents.lacks = contents.lacks.plus(kinds).distinct();
    }

    /// If the deck has run out, makes a new one of the discards.
    #[inline]
    pub fn reshuffle_if_empty(&mut self) {
        if self.size(Zone::Deck) == 0 {
            self.transfer_all(self[Zone::Discard], Zone::Discard, Zone::Deck);
        }
    }

    /// Puts every card back into the deck for a new round. The moves of the last are then no secret.
    pub fn gather(&mut self) {
        let pack = self.zones().fold(self.unseen, |pack, zone| pack.plus(self[zone]));
        *self = Self { round: self.round.wrapping_add(1), ..Self::new(pack, self.players()) };
    }

    /// For [`Game::seen_by`](parlour_game_core::Game::seen_by): the cards as `viewer` knows them.
    #[inline]
    pub fn seen_by(&self, viewer: Option<PlayerId>) -> Self {
        let mut seen = *self;
        let given = viewer.and_then(|viewer| self.gift(viewer));
        let mut hide = |zone: Zone| {
            let contents = seen.contents_mut(zone);
            let mut known = contents.shown;
            if let Some(gift) = given.filter(|gift| zone == Zone::Hand(gift.to)) {
                known = known.plus(gift.cards.minus(gift.played).minus(known));
            }
            let hidden = std::mem::replace(&mut contents.cards, known).minus(known);
            seen.unseen = seen.unseen.plus(hidden);
        };
        hide(Zone::Deck);
        hide(Zone::Kitty);
        let others = PlayerId::all(self.players()).filter(|&other| Some(other) != viewer);
        for other in others.clone() {
            hide(Zone::Hand(other));
            hide(Zone::Aside(other));
        }
        for other in others {
            if let Some(gift) =
                seen.gifts[other.index()].as_mut().filter(|it| Some(it.to) != viewer)
            {
                gift.cards = P::default();
            }
        }
        seen
    }

    /// For [`Game::conceal`](parlour_game_core::Game::conceal): whether a card that went `from` one zone `to` another in
    /// this position is still a secret to `viewer` in the later position `now`.
    pub fn hides(&self, (from, to): (Zone, Zone), viewer: Option<PlayerId>, now: &Self) -> bool {
        // Only the cards that were set aside since the giver's previous pass are in the gift.
        let is_received = |giver| {
            let receiver = |zones: &Self| zones.gift(giver).map(|gift| gift.to);
            receiver(self).is_none() && receiver(now).is_some_and(|to| Some(to) == viewer)
        };
        self.round == now.round
            && !from.is_seen_by(viewer)
            && !to.is_seen_by(viewer)
            && !matches!(to, Zone::Aside(giver) if is_received(giver))
    }

    pub(super) fn zones(&self) -> impl Iterator<Item = Zone> + Clone + use<P, SEATS> {
        Zone::all(PlayerId::FIRST, self.players())
    }

    #[inline]
    pub(super) fn contents(&self, zone: Zone) -> &Contents<P> {
        let (owner, place) = zone.place();
        &owner.map_or(&self.shared, |owner| &self.own[owner.index()])[place]
    }

    #[inline]
    pub(super) fn contents_mut(&mut self, zone: Zone) -> &mut Contents<P> {
        let (owner, place) = zone.place();
        &mut owner.map_or(&mut self.shared, |owner| &mut self.own[owner.index()])[place]
    }
}

impl<P: Pile, const SEATS: usize> Index<Zone> for Zones<P, SEATS> {
    type Output = P;

    #[inline]
    fn index(&self, zone: Zone) -> &P {
        &self.contents(zone).cards
    }
}
