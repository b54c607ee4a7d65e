//! A turn that is being put together, and how each click changes it.

use parlour_game_host::prelude::*;

use super::{Cx, Entity};
use crate::rules::map::{Company, Hex, Hexes, companies};
use crate::rules::{BUILDS_IN_A_TURN, Phase};
use crate::{Action, ChicagoExpress, Move};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Draft {
    pub(super) action: Option<Action>,
    /// Whose share is to be sold, or whose track is built.
    pub(super) company: Option<Id<Company>>,
    /// The hexes to build on, in order, or the one to develop.
    pub(super) hexes: Vec<Hex>,
}

/// The companies for which the mover may take `action`.
pub(super) fn companies_for(game: &ChicagoExpress, action: Action) -> Vec<Id<Company>> {
    let legal = game.moves();
    let is_offered = |&company: &Id<Company>| {
        legal.iter().any(|&mv| {
            mv.action() == Some(action)
                && matches!(mv, Move::Auction(it) | Move::Build(it, _) if it == company)
        })
    };
    companies().filter(is_offered).collect()
}

/// The map and the companies after `moves`, before any dividend that they bring about.
pub(super) fn preview(game: &ChicagoExpress, moves: &[Move]) -> ChicagoExpress {
    let mut game = *game;
    for &mv in moves {
        match mv {
            Move::Build(company, hex) => game.place(company, hex),
            Move::Develop(hex) => game.develop(hex),
            _ => {}
        }
    }
    game
}

/// `game` after the legal `moves`.
pub(super) fn played(game: &ChicagoExpress, moves: &[Move]) -> ChicagoExpress {
    let mut game = *game;
    moves.iter().for_each(|&mv| game.apply(mv));
    game
}

impl Draft {
    fn of(action: Action, company: Option<Id<Company>>) -> Self {
        Self { action: Some(action), company, hexes: Vec::new() }
    }

    /// The draft as it applies now. A build that is partly played goes on.
    pub(super) fn in_context(&self, cx: &Cx<'_>) -> Self {
        match (cx.acting, cx.game.phase) {
            (Some(_), Phase::Build { company, .. }) => {
                Self { hexes: self.hexes.clone(), ..Self::of(Action::Build, Some(company)) }
            }
            (Some(_), Phase::Action(_)) => self.clone(),
            _ => Self::default(),
        }
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        let hexes = self.hexes.iter().copied();
        match (self.action, self.company) {
            (Some(Action::Auction), Some(company)) => vec![Move::Auction(company)],
            (Some(Action::Build), Some(company)) => {
                hexes.map(|hex| Move::Build(company, hex)).collect()
            }
            _ => hexes.map(Move::Develop).collect(),
        }
    }

    /// Its moves, with `done` if a build could go on.
    pub(super) fn whole_turn(&self, game: &ChicagoExpress) -> Vec<Move> {
        let mut moves = self.moves();
        moves.extend(played(game, &moves).is_mid_turn().then_some(Move::Done));
        moves
    }

    pub(super) fn preview(&self, game: &ChicagoExpress) -> ChicagoExpress {
        preview(game, &self.moves())
    }

    /// How many locomotives this turn has placed, drafted ones included.
    pub(super) fn built(&self, game: &ChicagoExpress) -> u8 {
        let played = if let Phase::Build { built, .. } = game.phase { built } else { 0 };
        (played + self.hexes.len() as u8).min(BUILDS_IN_A_TURN)
    }

    /// The hexes that can be chosen next.
    pub(super) fn sites(&self, game: &ChicagoExpress) -> Hexes {
        match (self.action, self.company) {
            (Some(Action::Develop), _) => {
                game.occupied().filter(|&hex| game.can_develop(hex)).collect()
            }
            (Some(Action::Build), Some(company)) if self.built(game) < BUILDS_IN_A_TURN => {
                self.preview(game).sites(company).collect()
            }
            _ => Hexes::EMPTY,
        }
    }

    /// The draft after a click on `entity`, if that changes it.
    pub(super) fn after_click(&self, cx: &Cx<'_>, entity: Entity) -> Option<Self> {
        let game = cx.acting.map(|_| cx.game)?;
        let with = |hexes: &[Hex]| Some(Self { hexes: hexes.to_vec(), ..self.clone() });
        let is_open = matches!(game.phase, Phase::Action(_));
        let offers = |action, company| companies_for(game, action).contains(&company);
        match (entity, entity.hex(), entity.company()) {
            (Entity::TakeBack, ..) => with(self.hexes.split_last()?.1),
            (_, Some(hex), _) if let Some(index) = self.hexes.iter().position(|&it| it == hex) => {
                with(&self.hexes[..index])
            }
            (_, Some(hex), _) if self.sites(game).contains(hex) => match self.action {
                Some(Action::Develop) => with(&[hex]),
                _ => with(&[&self.hexes[..], &[hex]].concat()),
            },
            _ if !is_open => None,
            (Entity::Cancel, ..) => Some(Self::default()),
            (Entity::Dial(action), ..)
                if game.uses_left(action) > 0 && self.action != Some(action) =>
            {
                let choices = companies_for(game, action);
                let is_obvious = action == Action::Build || choices.len() == 1;
                Some(Self::of(action, choices.first().copied().filter(|_| is_obvious)))
            }
            (_, hex, Some(company)) if self.action != Some(Action::Develop) => {
                let is_sale = matches!(entity, Entity::Certificate(..))
                    || self.action == Some(Action::Auction);
                let chosen = match is_sale {
                    true => offers(Action::Auction, company)
                        .then(|| Self::of(Action::Auction, Some(company))),
                    false => self.for_company(game, company),
                };
                let is_free = self.hexes.is_empty() || hex.is_none() && !is_sale;
                chosen.filter(|it| it != self && is_free).or_else(|| self.begun_at(game, hex?))
            }
            (_, Some(hex), _) => self.begun_at(game, hex),
            _ => None,
        }
    }

    /// A build of the same hexes for `company`, if it can make that.
    pub(super) fn for_company(&self, game: &ChicagoExpress, company: Id<Company>) -> Option<Self> {
        let mut draft = Self::of(Action::Build, Some(company));
        for &hex in &self.hexes {
            draft.sites(game).contains(hex).then(|| draft.hexes.push(hex))?;
        }
        (!game.is_mid_turn() && companies_for(game, Action::Build).contains(&company))
            .then_some(draft)
    }

    /// The turn that a first click on `hex` begins: a build by the first company that reaches it, or else
    /// its development.
    fn begun_at(&self, game: &ChicagoExpress, hex: Hex) -> Option<Self> {
        let is_meant = |mv: &Move| {
            matches!(*mv, Move::Build(_, it) | Move::Develop(it) if it == hex)
                && self.hexes.is_empty()
                && self.action.is_none_or(|action| mv.action() == Some(action))
        };
        let mv = game.moves().into_iter().find(is_meant)?;
        Some(Self {
            action: mv.action(),
            company: mv.build().map(|(company, _)| company),
            hexes: vec![hex],
        })
    }
}
