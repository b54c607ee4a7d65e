//! High Card, a tiny game with chance and secrets. Two players are each dealt one of five
//! cards. Each secretly chooses to keep it or to swap it for another. The higher card wins.

use parlour_game_host::prelude::*;

/// A move of [`HighCard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HighCardMove {
    /// Chance deals a card.
    Deal(u8),
    /// Whether the player swaps.
    Swap(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Dealing(PlayerId),
    Choosing(PlayerId),
    Swapping(PlayerId),
    Over,
}

/// A position. `None` is what is not yet there, or hidden.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HighCard {
    phase: Phase,
    cards: PerPlayer<Option<u8>>,
    swaps: PerPlayer<Option<bool>>,
}

const SECOND: PlayerId = PlayerId::new(1);

impl HighCard {
    fn unheld(&self) -> impl Iterator<Item = u8> {
        (1..=5).filter(|&card| !self.cards.values().contains(&Some(card)))
    }

    fn swapping_from(&self, seat: usize) -> Phase {
        let swapper = PlayerId::all(2).skip(seat).find(|&player| self.swaps[player] == Some(true));
        swapper.map_or(Phase::Over, Phase::Swapping)
    }

    fn are_choices_open(&self) -> bool {
        matches!(self.phase, Phase::Swapping(_) | Phase::Over)
    }
}

impl Game for HighCard {
    type Move = HighCardMove;

    const HAS_SECRETS: bool = true;

    fn about() -> About {
        About::new("high-card", "High Card")
    }

    fn start(_: &Setup) -> Self {
        Self {
            phase: Phase::Dealing(PlayerId::FIRST),
            cards: PerPlayer::new(2, None),
            swaps: PerPlayer::new(2, None),
        }
    }

    fn actor(&self) -> Actor {
        match self.phase {
            Phase::Dealing(_) | Phase::Swapping(_) => Actor::Chance,
            Phase::Choosing(player) => Actor::Player(player),
            Phase::Over => Actor::Nobody,
        }
    }

    fn legal_moves(&self, moves: &mut Vec<HighCardMove>) {
        match self.actor() {
            Actor::Chance => moves.extend(self.unheld().map(HighCardMove::Deal)),
            Actor::Player(_) => moves.extend([false, true].map(HighCardMove::Swap)),
            Actor::Nobody => {}
        }
    }

    fn apply(&mut self, mv: HighCardMove) {
        match (self.phase, mv) {
            (Phase::Dealing(player) | Phase::Swapping(player), HighCardMove::Deal(card)) => {
                self.cards[player] = Some(card)
            }
            (Phase::Choosing(player), HighCardMove::Swap(swaps)) => {
                self.swaps[player] = Some(swaps)
            }
            _ => unreachable!("{mv:?} is not legal"),
        }
        self.phase = match self.phase {
            Phase::Dealing(PlayerId::FIRST) => Phase::Dealing(SECOND),
            Phase::Dealing(_) => Phase::Choosing(PlayerId::FIRST),
            Phase::Choosing(PlayerId::FIRST) => Phase::Choosing(SECOND),
            Phase::Swapping(player) => self.swapping_from(player.number()),
            _ => self.swapping_from(0),
        };
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| Outcome::highest(&self.cards))
    }

    fn notation(&self, mv: HighCardMove) -> String {
        match mv {
            HighCardMove::Deal(card) => format!("deal {card}"),
            HighCardMove::Swap(swaps) => if swaps { "swap" } else { "keep" }.into(),
        }
    }

    fn to_json(&self) -> Json {
        json!({"cards": self.cards.values(), "swaps": self.swaps.values()})
    }

    fn seen_by(&self, viewer: Option<PlayerId>) -> Self {
        let mut seen = self.clone();
        for other in PlayerId::all(2).filter(|&player| Some(player) != viewer) {
            seen.cards[other] = None;
            seen.swaps[other] = self.swaps[other].filter(|_| self.are_choices_open());
        }
        seen
    }

    fn conceal(&self, _: HighCardMove, viewer: Option<PlayerId>, now: &Self) -> Option<String> {
        match self.phase {
            Phase::Dealing(player) | Phase::Swapping(player) if Some(player) != viewer => {
                Some("deal ?".into())
            }
            Phase::Choosing(player) if Some(player) != viewer && !now.are_choices_open() => {
                Some("?".into())
            }
            _ => None,
        }
    }

    fn deal(seen: &Seen<Self>, rng: &mut Rng) -> Self {
        let mut game = seen.position().clone();
        for player in PlayerId::all(2) {
            game.cards[player] =
                game.cards[player].or(rng.pick(&game.unheld().collect::<Vec<_>>()));
        }
        if game.phase == Phase::Choosing(SECOND) {
            game.swaps[PlayerId::FIRST].get_or_insert(rng.below(2) == 0);
        }
        game
    }
}

/// Two cards, and a button for each choice.
#[derive(Clone, Default, PartialEq)]
pub struct HighCardView;

/// What can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entity {
    /// A player's card.
    Card(PlayerId),
    /// The button that swaps, or keeps.
    Swap(bool),
}

impl View for HighCardView {
    type Game = HighCard;
    type Entity = Entity;

    fn scene(&self, cx: &Context<'_, HighCard>) -> Scene<Entity> {
        let mut scene = Scene::new();
        for (player, at) in PlayerId::all(2).zip(parts::hand(point(0.0, 0.0), 2, 2.0, 2.0)) {
            let (face, colour) = (cx.game.cards[player], Self::player_colour(player));
            scene.add(parts::card(Entity::Card(player), at, colour, face));
            scene.add(Label::new(&cx.names[player], at + point(0.0, 1.0), 0.2));
        }
        scene.framed(Bounds::centred(point(0.0, 0.0), point(6.0, 4.0)))
    }

    fn panel(&self, cx: &Context<'_, HighCard>) -> Panel<Entity> {
        let buttons = [(false, "Keep"), (true, "Swap")]
            .map(|(swaps, label)| Button::new(Entity::Swap(swaps), label));
        parts::player_panel::<Self>(cx, &[], |_, row| row)
            .controls(buttons.into_iter().filter(|_| cx.acting.is_some()))
    }

    fn click(&mut self, _: &Context<'_, HighCard>, entity: Entity) -> Vec<HighCardMove> {
        if let Entity::Swap(swaps) = entity { vec![HighCardMove::Swap(swaps)] } else { Vec::new() }
    }
}
