//! The rules, and what each player may see.

use std::ops::RangeInclusive;

use parlour_game_host::prelude::*;

pub(crate) const MAX_DICE: usize = 5;
pub(crate) const MAX_PLAYERS: usize = 6;
pub(crate) const MAX_DICE_IN_PLAY: usize = MAX_PLAYERS * MAX_DICE;

/// The claim that at least `count` dice on the table show `face`. A raise is a greater bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bid {
    /// How many dice.
    pub count: u8,
    /// Which face.
    pub face: u8,
}

/// A decision, or the roll of one die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance rolls the next die.
    Roll(u8),
    /// Opens or raises.
    Bid(Bid),
    /// Challenges the last bid.
    Liar,
}

/// One player's dice. A face is `None` until it is rolled, and to whoever may not see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cup {
    pub(crate) count: u8,
    faces: [Option<u8>; MAX_DICE],
}

impl Cup {
    fn unrolled(count: u8) -> Self {
        Self { count, ..Self::default() }
    }

    pub(crate) fn faces(&self) -> &[Option<u8>] {
        &self.faces[..usize::from(self.count)]
    }

    /// The cup with every unknown die rolled.
    pub(crate) fn filled(mut self, rng: &mut Rng) -> Self {
        for face in &mut self.faces[..usize::from(self.count)] {
            face.get_or_insert_with(|| 1 + rng.below(6) as u8);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    Roll { roller: PlayerId, die: u8, opener: PlayerId },
    Bid { mover: PlayerId, standing: Option<(PlayerId, Bid)> },
    Over,
}

/// How a round ended. Everyone has seen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Showdown {
    pub(crate) cups: PerPlayer<Cup>,
    pub(crate) bid: Bid,
    pub(crate) found: u8,
    pub(crate) loser: PlayerId,
}

/// A position of Liar's Dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LiarsDice {
    pub(crate) cups: PerPlayer<Cup>,
    pub(crate) phase: Phase,
    pub(crate) is_wild: bool,
    pub(crate) showdown: Option<Showdown>,
}

impl LiarsDice {
    /// It falls by one each round, so it also tells the rounds apart.
    pub(crate) fn dice_in_play(&self) -> u8 {
        self.cups.values().iter().map(|cup| cup.count).sum()
    }

    pub(crate) fn still_in(&self) -> PlayerSet {
        self.cups.players().filter(|&player| self.cups[player].count > 0).collect()
    }

    /// The last bid of this round, and who made it.
    pub(crate) fn standing(&self) -> Option<(PlayerId, Bid)> {
        if let Phase::Bid { standing, .. } = self.phase { standing } else { None }
    }

    pub(crate) fn after(mut self, bid: Bid) -> Self {
        self.apply(Move::Bid(bid));
        self
    }

    pub(crate) fn biddable_faces(&self) -> RangeInclusive<u8> {
        1 + u8::from(self.is_wild)..=6
    }

    /// The counts that would raise with `face`; perhaps none.
    pub(crate) fn raises(&self, face: u8) -> RangeInclusive<u8> {
        self.standing().map_or(1, |(_, bid)| bid.count + u8::from(face <= bid.face))
            ..=self.dice_in_play()
    }

    pub(crate) fn counts_as(&self, die: Option<u8>, face: u8) -> bool {
        die == Some(face) || self.is_wild && die == Some(1)
    }

    /// How many known dice of `cup` count as `face`.
    pub(crate) fn matching(&self, cup: &Cup, face: u8) -> u8 {
        cup.faces().iter().filter(|&&die| self.counts_as(die, face)).count() as u8
    }

    fn roll(&mut self, roller: PlayerId, die: u8, opener: PlayerId, face: u8) {
        self.cups[roller].faces[usize::from(die)] = Some(face);
        self.phase = match self.still_in().iter().find(|&next| next > roller) {
            _ if die + 1 < self.cups[roller].count => Phase::Roll { roller, die: die + 1, opener },
            Some(roller) => Phase::Roll { roller, die: 0, opener },
            None => Phase::Bid { mover: opener, standing: None },
        };
    }

    fn show_dice(&mut self, caller: PlayerId, bidder: PlayerId, bid: Bid) {
        let found = self.cups.values().iter().map(|cup| self.matching(cup, bid.face)).sum();
        let loser = if found >= bid.count { caller } else { bidder };
        self.showdown = Some(Showdown { cups: self.cups, bid, found, loser });
        self.cups[loser].count -= 1;
        self.cups = self.cups.map(|cup| Cup::unrolled(cup.count));
        let still_in = self.still_in();
        let opener =
            if still_in.contains(loser) { Some(loser) } else { still_in.next_after(loser) };
        self.phase = match (still_in.iter().next(), opener) {
            (Some(roller), Some(opener)) if still_in.len() > 1 => {
                Phase::Roll { roller, die: 0, opener }
            }
            _ => Phase::Over,
        };
    }

    fn check_bid(&self, bid: Bid) -> Result<(), Refusal> {
        Err(Refusal::new(match self.standing() {
            _ if bid.face == 1 && self.is_wild => "ones are wild, and cannot be bid".into(),
            _ if !self.biddable_faces().contains(&bid.face) => "a die has the faces 1 to 6".into(),
            _ if !(1..=self.dice_in_play()).contains(&bid.count) => {
                format!("the count must be from 1 to {}", self.dice_in_play())
            }
            Some((_, last)) if bid <= last => {
                format!("a raise needs more dice than {last}, or as many of a higher face")
            }
            _ => return Ok(()),
        }))
    }
}

/// This round's bids with who made them, the latest first.
pub(crate) fn bids_this_round(seen: &Seen<LiarsDice>) -> Vec<(PlayerId, Bid)> {
    seen.positions().iter().rev().map_while(LiarsDice::standing).collect()
}

impl Game for LiarsDice {
    type Move = Move;

    const HAS_SECRETS: bool = true;

    fn about() -> About {
        About::new("liars-dice", "Liar's Dice")
            .players(2..=6)
            .usually(3)
            .blurb("Bid on dice that you cannot see, and call the bluff at the right moment.")
            .credit("Traditional")
    }

    fn options() -> Vec<GameOption> {
        vec![
            GameOption::number("dice", 1..=MAX_DICE as i64, 5).help("Dice for each player"),
            GameOption::switch("wild", true).help("Ones count as any face, and cannot be bid"),
        ]
    }

    fn start(setup: &Setup) -> Self {
        Self {
            cups: PerPlayer::new(setup.players(), Cup::unrolled(setup.number("dice") as u8)),
            phase: Phase::Roll { roller: PlayerId::FIRST, die: 0, opener: PlayerId::FIRST },
            is_wild: setup.switch("wild"),
            showdown: None,
        }
    }

    fn actor(&self) -> Actor {
        match self.phase {
            Phase::Roll { .. } => Actor::Chance,
            Phase::Bid { mover, .. } => Actor::Player(mover),
            Phase::Over => Actor::Nobody,
        }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        match self.phase {
            Phase::Roll { .. } => moves.extend((1..=6).map(Move::Roll)),
            Phase::Bid { standing, .. } => {
                for face in self.biddable_faces() {
                    moves.extend(self.raises(face).map(|count| Move::Bid(Bid { count, face })));
                }
                moves.extend(standing.map(|_| Move::Liar));
            }
            Phase::Over => {}
        }
    }

    fn apply(&mut self, mv: Move) {
        match (self.phase, mv) {
            (Phase::Roll { roller, die, opener }, Move::Roll(face)) => {
                self.roll(roller, die, opener, face)
            }
            (Phase::Bid { mover, .. }, Move::Bid(bid)) => {
                let next = self.still_in().next_after(mover).unwrap_or(mover);
                self.phase = Phase::Bid { mover: next, standing: Some((mover, bid)) };
            }
            (Phase::Bid { mover, standing: Some((bidder, bid)) }, Move::Liar) => {
                self.show_dice(mover, bidder, bid)
            }
            (phase, _) => unreachable!("{mv:?} is not legal in {phase:?}"),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| Outcome::shared(self.still_in(), self.cups.count()))
    }

    fn notation(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        Err(Refusal::new(match (self.phase, mv) {
            (Phase::Roll { .. }, Move::Roll(1..=6))
            | (Phase::Bid { standing: Some(_), .. }, Move::Liar) => return Ok(()),
            (Phase::Bid { .. }, Move::Bid(bid)) => return self.check_bid(bid),
            (Phase::Roll { .. }, Move::Roll(_)) => "a die has the faces 1 to 6",
            (Phase::Roll { .. }, _) => "a die must be rolled now",
            (Phase::Bid { .. }, Move::Liar) => "nobody has bid yet",
            (Phase::Bid { .. }, Move::Roll(_)) => "every die is rolled",
            (Phase::Over, _) => "the game is over",
        }))
    }

    fn phase_name(&self) -> &'static str {
        match self.phase {
            Phase::Roll { .. } => "roll",
            Phase::Bid { .. } => "bid",
            Phase::Over => "over",
        }
    }

    fn to_json(&self) -> Json {
        let dice: Vec<_> = self.cups.values().iter().map(Cup::faces).collect();
        json!({ "dice": dice, "bid": self.standing().map(|(_, bid)| bid.to_string()) })
    }

    fn to_text(&self, names: &Names) -> String {
        self.drawn(names)
    }

    fn describe(&self, mv: Move, after: &Self, names: &Names) -> Option<String> {
        self.narrate(mv, after, names)
    }

    fn seen_by(&self, viewer: Option<PlayerId>) -> Self {
        let see = |owner| {
            if Some(owner) == viewer {
                self.cups[owner]
            } else {
                Cup::unrolled(self.cups[owner].count)
            }
        };
        Self { cups: PerPlayer::from_fn(self.cups.count(), see), ..*self }
    }

    fn conceal(&self, _: Move, viewer: Option<PlayerId>, now: &Self) -> Option<String> {
        let is_anothers =
            matches!(self.phase, Phase::Roll { roller, .. } if Some(roller) != viewer);
        (is_anothers && now.dice_in_play() == self.dice_in_play()).then(|| "roll ?".into())
    }

    fn deal(seen: &Seen<Self>, rng: &mut Rng) -> Self {
        Self { cups: seen.position().cups.map(|cup| cup.filled(rng)), ..*seen.position() }
    }
}
