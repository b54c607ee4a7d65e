//! The rules, and what each player may see.

use mechanics::{Card, Suit, Zone};
use parlour_game_host::prelude::*;

pub(crate) type Cards = mechanics::CardSet<Card>;

pub(crate) const PLAYERS: usize = 4;
pub(crate) const PASSED: usize = 3;
pub(crate) const MOON: u8 = 26;
pub(crate) const QUEEN: Card = Card::new(Card::QUEEN, Suit::Spades);
pub(crate) const FIRST_LEAD: Card = Card::new(2, Suit::Clubs);
pub(crate) const HEARTS: Cards = Suit::Hearts.cards();

/// The cards that count against whoever takes them.
pub(crate) fn penalties() -> Cards {
    HEARTS | Cards::of(QUEEN)
}

pub(crate) fn points(cards: Cards) -> u8 {
    (cards & HEARTS).total() + 13 * cards.count(QUEEN)
}

/// A decision, or the deal of one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Features)]
pub enum Move {
    /// Chance deals the next card.
    Deal(Card),
    /// Chooses one of the three cards to pass.
    Pass(Card),
    /// Plays a card to the trick.
    Play(Card),
}

impl Move {
    pub(crate) fn card(self) -> Card {
        let (Self::Deal(card) | Self::Pass(card) | Self::Play(card)) = self;
        card
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Features)]
pub(crate) enum Phase {
    Deal,
    Pass,
    Play { leader: PlayerId },
    Over,
}

/// A position of Hearts. Of a finished trick, the taker keeps the cards that count and the others are discarded.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Features)]
pub struct Hearts {
    pub(crate) cards: mechanics::Zones<Cards, PLAYERS>,
    pub(crate) phase: Phase,
    /// Who acts, or is dealt the next card.
    pub(crate) mover: PlayerId,
    #[features(skip)]
    pub(crate) totals: PerPlayer<u8>,
    #[features(skip)]
    pub(crate) target: u8,
    #[features(skip)]
    has_passing: bool,
    queen_breaks_hearts: bool,
}

impl Hearts {
    pub(crate) fn hand(&self, player: PlayerId) -> Cards {
        self.cards[Zone::Hand(player)]
    }

    /// How many seats to the left this hand's cards are passed, or 0.
    pub(crate) fn pass_distance(&self) -> usize {
        if self.has_passing { [1, 3, 2, 0][self.cards.round() % 4] } else { 0 }
    }

    pub(crate) fn receiver(&self, giver: PlayerId) -> PlayerId {
        PlayerId::new((giver.index() + self.pass_distance()) % PLAYERS)
    }

    /// Everyone's cards in one kind of `zone`.
    pub(crate) fn all_in(&self, zone: fn(PlayerId) -> Zone) -> Cards {
        PlayerId::all(PLAYERS).fold(Cards::default(), |all, it| all | self.cards[zone(it)])
    }

    pub(crate) fn led(&self) -> Option<Suit> {
        let Phase::Play { leader } = self.phase else { return None };
        self.cards[Zone::Trick(leader)].lowest().map(Card::suit)
    }

    /// Who is taking the trick so far, and with which card.
    pub(crate) fn winning(&self) -> Option<(PlayerId, Card)> {
        let best = (self.all_in(Zone::Trick) & self.led()?.cards()).highest()?;
        Some((PlayerId::all(PLAYERS).find(|&it| self.cards[Zone::Trick(it)].contains(best))?, best))
    }

    pub(crate) fn is_first_trick(&self) -> bool {
        self.cards.size(Zone::Discard) == 0
    }

    pub(crate) fn is_broken(&self) -> bool {
        let breakers = if self.queen_breaks_hearts { penalties() } else { HEARTS };
        !((self.all_in(Zone::Taken) | self.all_in(Zone::Trick)) & breakers).is_empty()
    }

    /// The cards that the mover must play if they can, in order of duty.
    pub(crate) fn duties(&self) -> [Cards; 2] {
        match (self.led(), self.is_first_trick()) {
            (Some(suit), true) => [suit.cards(), Card::PACK - penalties()],
            (Some(suit), false) => [suit.cards(), Card::PACK],
            (None, true) => [Cards::of(FIRST_LEAD); 2],
            (None, false) if self.is_broken() => [Card::PACK; 2],
            (None, false) => [Card::PACK - HEARTS; 2],
        }
    }

    pub(crate) fn playable(&self) -> Cards {
        let (hand, [first, second]) = (self.hand(self.mover), self.duties());
        (hand & first).or(hand & second).or(hand)
    }

    /// Where the card of the next move comes from, and where it goes.
    fn route(&self) -> (Zone, Zone) {
        match self.phase {
            Phase::Deal => (Zone::Deck, Zone::Hand(self.mover)),
            Phase::Pass => (Zone::Hand(self.mover), Zone::Aside(self.mover)),
            _ => (Zone::Hand(self.mover), Zone::Trick(self.mover)),
        }
    }

    fn begin_play(&mut self) {
        let holder = PlayerId::all(PLAYERS).find(|&it| self.hand(it).contains(FIRST_LEAD));
        self.mover = holder.unwrap_or_default();
        self.phase = Phase::Play { leader: self.mover };
    }

    fn finish_trick(&mut self) {
        let taker = self.winning().map_or(self.mover, |(taker, _)| taker);
        for played in PlayerId::all(PLAYERS).map(Zone::Trick) {
            let card = self.cards[played];
            let to = if points(card) > 0 { Zone::Taken(taker) } else { Zone::Discard };
            self.cards.transfer_all(card, played, to);
        }
        (self.mover, self.phase) = (taker, Phase::Play { leader: taker });
        if self.cards.size(Zone::Hand(taker)) == 0 {
            self.finish_hand();
        }
    }

    fn finish_hand(&mut self) {
        let taken = PerPlayer::from_fn(PLAYERS, |it| points(self.cards[Zone::Taken(it)]));
        let is_moon = taken.values().contains(&MOON);
        for (player, &points) in taken.iter() {
            self.totals[player] += if is_moon { MOON - points } else { points };
        }
        let is_over = self.totals.values().iter().any(|&total| total >= self.target);
        (self.mover, self.phase) =
            (PlayerId::FIRST, if is_over { Phase::Over } else { Phase::Deal });
        self.cards.gather();
    }
}

impl Game for Hearts {
    type Move = Move;
    const HAS_SECRETS: bool = true;
    const LOWEST_SCORE_WINS: bool = true;

    fn about() -> About {
        About::new("hearts", "Hearts")
            .players(PLAYERS..=PLAYERS)
            .blurb("Duck the hearts and the black queen, or take them all to shoot the moon.")
            .credit("Traditional")
    }

    fn options() -> Vec<GameOption> {
        vec![
            GameOption::number("target", 25..=200, 100).help("The score that ends the game"),
            GameOption::switch("passing", true).help("Three cards are passed before a hand"),
            GameOption::switch("queen", true).help("The queen of spades breaks hearts too"),
        ]
    }

    fn start(setup: &Setup) -> Self {
        Self {
            cards: mechanics::Zones::new(Card::PACK, PLAYERS),
            phase: Phase::Deal,
            mover: PlayerId::FIRST,
            totals: PerPlayer::new(PLAYERS, 0),
            target: setup.number("target") as u8,
            has_passing: setup.switch("passing"),
            queen_breaks_hearts: setup.switch("queen"),
        }
    }

    fn actor(&self) -> Actor {
        match self.phase {
            Phase::Deal => Actor::Chance,
            Phase::Pass | Phase::Play { .. } => Actor::Player(self.mover),
            Phase::Over => Actor::Nobody,
        }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        match self.phase {
            Phase::Deal => moves.extend(self.cards.draws().map(Move::Deal)),
            Phase::Pass => moves.extend(self.hand(self.mover).each().map(Move::Pass)),
            Phase::Play { .. } => moves.extend(self.playable().each().map(Move::Play)),
            Phase::Over => {}
        }
    }

    fn apply(&mut self, mv: Move) {
        let (from, to) = self.route();
        if let Move::Play(card) = mv {
            for shirked in self.duties().into_iter().filter(|duty| !duty.contains(card)) {
                self.cards.rule_out(shirked, from);
            }
        }
        self.cards.transfer(mv.card(), from, to);
        if self.phase != Phase::Pass || self.cards.size(to) == PASSED {
            self.mover = self.mover.next(PLAYERS);
        }
        match self.phase {
            Phase::Deal if self.cards.size(Zone::Deck) > 0 => {}
            Phase::Deal if self.pass_distance() > 0 => self.phase = Phase::Pass,
            Phase::Deal => self.begin_play(),
            Phase::Pass if self.cards.size(Zone::Aside(self.mover)) == PASSED => {
                PlayerId::all(PLAYERS).for_each(|it| self.cards.pass(it, self.receiver(it)));
                self.begin_play();
            }
            Phase::Play { leader } if leader == self.mover => self.finish_trick(),
            _ => {}
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| Outcome::lowest(&self.totals))
    }

    fn scores(&self) -> Option<PerPlayer<i32>> {
        Some(self.totals.map(|&total| total.into()))
    }

    fn is_mid_turn(&self) -> bool {
        self.phase == Phase::Pass && self.cards.size(Zone::Aside(self.mover)) > 0
    }

    fn phase_name(&self) -> &'static str {
        match self.phase {
            Phase::Deal => "deal",
            Phase::Pass => "pass",
            Phase::Play { .. } => "play",
            Phase::Over => "over",
        }
    }

    fn notation(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        self.objection(mv).map_or(Ok(()), |reason| Err(Refusal::new(reason)))
    }

    fn to_json(&self) -> Json {
        self.as_json()
    }

    fn to_text(&self, names: &Names) -> String {
        self.drawn(names)
    }

    fn describe(&self, mv: Move, after: &Self, names: &Names) -> Option<String> {
        self.narrate(&[mv], after, names)
    }

    fn describe_turn(&self, turn: &[Move], after: &Self, names: &Names) -> Option<String> {
        self.narrate(turn, after, names)
    }

    fn describe_secret(&self, _: &str, names: &Names) -> Option<String> {
        self.narrate_secret(names)
    }

    fn seen_by(&self, viewer: Option<PlayerId>) -> Self {
        Self { cards: self.cards.seen_by(viewer), ..*self }
    }

    fn conceal(&self, _: Move, viewer: Option<PlayerId>, now: &Self) -> Option<String> {
        let is_hidden = self.cards.hides(self.route(), viewer, &now.cards);
        is_hidden.then(|| format!("{} ?", self.phase_name()))
    }

    fn deal(seen: &Seen<Self>, rng: &mut Rng) -> Self {
        Self { cards: seen.position().cards.deal(rng), ..*seen.position() }
    }
}
