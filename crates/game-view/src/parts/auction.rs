//! An auction in the panel.

use parlour_game_core::text::list;
use parlour_game_core::{Game, Names, PlayerId};
use parlour_game_mechanics::{Auction, Hammer, Money};

use super::Picker;
use crate::{Button, Context, Control, Cue, Panel, Sound, Text};

/// Three lines: the `title`, the high bid, and who is out.
pub fn auction_lines<G: Game, E, Lot, const SIGN: char>(
    cx: &Context<'_, G>,
    auction: &Auction<Lot, SIGN>,
    title: Text<E>,
) -> Panel<E> {
    let names = cx.names;
    let high = match auction.high_bid {
        Some((leader, sum)) => {
            Text::new().plain("High bid ").strong(sum).plain(format!(" by {}", names[leader]))
        }
        None => "No bid yet".into(),
    };
    let out = PlayerId::all(cx.seen.players()).filter(|&player| !auction.still_in.contains(player));
    let out = list(out.map(|player| &names[player]), "and");
    let out = if out.is_empty() { "Nobody is out".into() } else { format!("Out: {out}") };
    Panel::new().line(title).line(high).line(Text::new().weak(out))
}

/// The announcement of how the auction of a `lot` has ended.
pub fn sale<E, const SIGN: char>(lot: Text<E>, hammer: Hammer<SIGN>, names: &Names) -> Cue<E> {
    let (title, words) = match hammer {
        Hammer::Sold(buyer, Money(0)) => {
            ("No bids", format!(" goes to {} for nothing.", names[buyer]))
        }
        Hammer::Sold(buyer, price) => ("Sold!", format!(" goes to {} for {price}.", names[buyer])),
        Hammer::Unsold => ("No bids", " stays unsold.".into()),
    };
    Cue::new(title).details(Panel::new().line(lot.plain(words))).sound(Sound::Gavel)
}

impl Picker {
    /// The number as a sum from `least` to `most`.
    pub fn sum<const SIGN: char>(self, least: Money<SIGN>, most: Money<SIGN>) -> Money<SIGN> {
        Money(self.value(least.into()..=most.into()) as u16)
    }

    /// A sum to set, which is the first of `entities`, and a button that says `verb` with it, which is the second.
    ///
    /// ```
    /// # use parlour_game_mechanics::Money;
    /// # use parlour_game_view::{Button, Panel, parts::Picker};
    /// let bidding = Picker::default().bid_controls(["amount", "bid"], "Bid", Money::<'$'>(7), Money(30));
    /// let panel = Panel::new().controls(bidding.into_iter().chain([Button::new("pass", "Pass").into()]));
    /// ```
    pub fn bid_controls<E, const SIGN: char>(
        self,
        entities: [E; 2],
        verb: &str,
        least: Money<SIGN>,
        most: Money<SIGN>,
    ) -> [Control<E>; 2] {
        let [amount, confirm] = entities;
        let confirm = Button::new(confirm, format!("{verb} {}", self.sum(least, most))).primary();
        [
            self.control(amount, "Bid amount", Money::<SIGN>::UNIT, least.into()..=most.into()),
            confirm.into(),
        ]
    }
}
