//! What the launcher and the command line say about a game before it starts.

use std::ops::RangeInclusive;

use crate::MAX_PLAYERS;

/// A game's name, player counts and credits.
///
/// ```
/// # use parlour_game_core::About;
/// let about = About::new("nim", "Nim").players(2..=4).blurb("Take the last stone.");
/// assert_eq!(about.default_players, 2);
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct About {
    /// The name in saved games and on the command line. It never changes.
    pub id: &'static str,
    /// The name that people see.
    pub name: &'static str,
    /// A sentence for the game's card.
    pub blurb: &'static str,
    /// Who designed the game.
    pub credit: &'static str,
    /// How many can play.
    pub players: RangeInclusive<usize>,
    /// How many play unless someone says otherwise.
    pub default_players: usize,
    /// Whether the launcher shuffles the seats unless someone says otherwise.
    pub shuffles_seats: bool,
    /// Raised whenever a rule is corrected; see [`Setup::rules_version`](crate::Setup::rules_version).
    pub rules_version: u32,
}

impl About {
    /// A game for two players.
    pub fn new(id: &'static str, name: &'static str) -> Self {
        Self {
            id,
            name,
            blurb: "",
            credit: "",
            players: 2..=2,
            default_players: 2,
            shuffles_seats: false,
            rules_version: 1,
        }
    }

    /// Sets the sentence on the game's card.
    pub fn blurb(self, blurb: &'static str) -> Self {
        Self { blurb, ..self }
    }

    /// Credits the game's designer.
    pub fn credit(self, credit: &'static str) -> Self {
        Self { credit, ..self }
    }

    /// Sets how many can play. The fewest is the default.
    ///
    /// # Panics
    /// Unless the range lies within 1 to [`MAX_PLAYERS`].
    pub fn players(self, players: RangeInclusive<usize>) -> Self {
        let (fewest, most) = (*players.start(), *players.end());
        assert!(
            1 <= fewest && fewest <= most && most <= MAX_PLAYERS,
            "a game has 1 to {MAX_PLAYERS} players"
        );
        Self { players, default_players: fewest, ..self }
    }

    /// Sets the usual number of players.
    pub fn usually(self, default_players: usize) -> Self {
        Self { default_players, ..self }
    }

    /// Says that the rules choose the first player at random.
    pub fn shuffle_seats(self) -> Self {
        Self { shuffles_seats: true, ..self }
    }

    /// Sets the version of the rules that new games use.
    pub fn rules_version(self, rules_version: u32) -> Self {
        Self { rules_version, ..self }
    }

    /// The player counts in words: "2 players", "3 to 5 players".
    pub fn player_counts(&self) -> String {
        match (*self.players.start(), *self.players.end()) {
            (fewest, most) if fewest == most => crate::text::count(most, "player"),
            (fewest, most) => format!("{fewest} to {most} players"),
        }
    }
}
