//! The standard pack of 52 cards.

use std::fmt;
use std::str::FromStr;

use parlour_game_core::Refusal;

use super::CardSet;
use crate::Kind;

const RANKS: [char; 13] = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'];

/// A suit of the standard pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// All four, in the order of their cards' numbers.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// Its 13 cards.
    #[inline]
    pub const fn cards(self) -> CardSet<Card> {
        CardSet::from_bits(0x1fff << (13 * self as u32))
    }

    /// What one of its cards is called: "club".
    pub const fn name(self) -> &'static str {
        ["club", "diamond", "heart", "spade"][self as usize]
    }

    /// Its sign: `♣`.
    pub const fn sign(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    const fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }
}

/// A card of the standard pack, with aces high. It is written `QS` or `TH`; `10`, lower case and `♠` are read too.
///
/// ```
/// # use parlour_game_mechanics::{Card, Suit};
/// let ten: Card = "10♥".parse()?;
/// assert_eq!((ten.rank(), ten.suit(), ten.to_string()), (10, Suit::Hearts, "TH".into()));
/// assert_eq!(Card::new(Card::QUEEN, Suit::Spades).name(), "queen of spades");
/// # Ok::<(), parlour_game_core::Refusal>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// All 52.
    pub const PACK: CardSet<Self> = CardSet::from_bits((1 << 52) - 1);
    /// The rank of a jack.
    pub const JACK: u8 = 11;
    /// The rank of a queen.
    pub const QUEEN: u8 = 12;
    /// The rank of a king.
    pub const KING: u8 = 13;
    /// The rank of an ace.
    pub const ACE: u8 = 14;

    /// The card of this `rank` and `suit`.
    ///
    /// # Panics
    /// Unless the rank is from 2 to 14.
    pub const fn new(rank: u8, suit: Suit) -> Self {
        assert!(2 <= rank && rank <= Self::ACE, "a rank is from 2 to 14");
        Self(13 * suit as u8 + rank - 2)
    }

    /// Its rank, from 2 to 14.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 % 13 + 2
    }

    /// Its suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize / 13]
    }

    /// Its rank as it stands in the card's corner: `10`, `Q`.
    pub fn index_mark(self) -> String {
        if self.rank() == 10 { "10".into() } else { RANKS[usize::from(self.rank() - 2)].into() }
    }

    /// What it is called: "queen of spades".
    pub fn name(self) -> String {
        const NAMES: [&str; 13] = [
            "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king", "ace",
        ];
        format!("{} of {}s", NAMES[usize::from(self.rank() - 2)], self.suit().name())
    }
}

impl Kind for Card {
    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", RANKS[usize::from(self.rank() - 2)], self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.to_uppercase().replace("10", "T");
        let read = |suit: Suit| {
            let rank = text.strip_suffix([suit.letter(), suit.sign()])?.parse::<char>().ok()?;
            Some(Self::new(RANKS.iter().position(|&it| it == rank)? as u8 + 2, suit))
        };
        let card = Suit::ALL.into_iter().find_map(read);
        card.ok_or_else(|| Refusal::new("a card is its rank and its suit, such as 2C, TH or QS"))
    }
}
