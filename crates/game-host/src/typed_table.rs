//! The one implementation of [`Table`].

use std::hash::Hash;

use parlour_game_ai::catch_crash;
use parlour_game_core::text::{capitalized, printable};
use parlour_game_core::{Game, Names, PlayerId, Seen};
use parlour_game_view::{Advice, Colour, Context, Figures, Hover, Panel, Scene, View};
use rustc_hash::FxHashMap;

use crate::computer::notations;
use crate::internal::{Play, Stage, Table, Token};
use crate::play::sealed::Sealed;
use crate::typed_play::TypedPlay;

/// Gives each entity a token the first time that it appears.
struct Tokens<E> {
    entities: Vec<E>,
    tokens: FxHashMap<E, Token>,
}

impl<E: Copy + Eq + Hash> Tokens<E> {
    fn token(&mut self, entity: E) -> Token {
        *self.tokens.entry(entity).or_insert_with(|| {
            self.entities.push(entity);
            Token(self.entities.len() as u32 - 1)
        })
    }

    fn entity(&self, token: Token) -> Option<E> {
        self.entities.get(token.0 as usize).copied()
    }
}

/// All that a view may know.
struct Knowledge<G: Game> {
    seen: Seen<G>,
    stage: Stage,
    acting: Option<PlayerId>,
}

impl<G: Game> Knowledge<G> {
    fn of<V: View<Game = G>>(game: &dyn Play, stage: Stage) -> Self {
        let seen = TypedPlay::<V>::timeline_of(game).seen_at(stage.ply, stage.viewer);
        let acting = game.actor_at(stage.ply).player().filter(|_| stage.takes_moves);
        Self { seen, stage, acting }
    }

    fn context(&self) -> Context<'_, G> {
        Context::new(&self.seen, &self.stage.names, self.stage.nearest, self.acting)
    }
}

pub(crate) struct TypedTable<V: View> {
    view: V,
    known: Knowledge<V::Game>,
    tokens: Tokens<V::Entity>,
    backdrop: Scene<Token>,
    scene: Scene<Token>,
    panel: Panel<Token>,
    revision: u64,
}

impl<V: View> TypedTable<V> {
    pub(crate) fn new(game: &dyn Play) -> Self {
        let mut table = Self {
            view: V::default(),
            known: Knowledge::of::<V>(game, Stage::onlooker(game.ply(), Names::default())),
            tokens: Tokens { entities: Vec::new(), tokens: FxHashMap::default() },
            backdrop: Scene::new(),
            scene: Scene::new(),
            panel: Panel::new(),
            revision: 0,
        };
        table.draw_backdrop();
        table.draw();
        table
    }

    fn draw_backdrop(&mut self) {
        self.backdrop =
            V::backdrop(&self.known.context()).map(&mut |entity| self.tokens.token(entity));
    }

    fn draw(&mut self) {
        let cx = self.known.context();
        let mut token = |entity| self.tokens.token(entity);
        self.scene = self.view.scene(&cx).map(&mut token);
        self.panel = self.view.panel(&cx).map(&mut token);
        self.revision += 1;
    }
}

impl<V: View> Sealed for TypedTable<V> {}

impl<V: View> Table for TypedTable<V> {
    fn show(&mut self, game: &dyn Play, stage: Stage) {
        let before = std::mem::replace(&mut self.known, Knowledge::of::<V>(game, stage));
        if before.seen.position() != self.known.seen.position()
            || before.acting != self.known.acting
        {
            self.view.drop_draft();
        }
        let (old, new) = (&before.stage, &self.known.stage);
        if old.nearest != new.nearest || old.names != new.names {
            self.draw_backdrop();
        }
        self.draw();
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn background(&self) -> Colour {
        V::BACKGROUND
    }

    fn backdrop(&self) -> &Scene<Token> {
        &self.backdrop
    }

    fn scene(&self) -> &Scene<Token> {
        &self.scene
    }

    fn panel(&self) -> &Panel<Token> {
        &self.panel
    }

    fn prompt(&self) -> String {
        self.view.prompt(&self.known.context())
    }

    fn name(&self, token: Token) -> Option<String> {
        self.view.name(&self.known.context(), self.tokens.entity(token)?)
    }

    fn debug_name(&self, token: Token) -> String {
        self.tokens.entity(token).map_or(String::new(), |entity| format!("{entity:?}"))
    }

    fn hover(&mut self, token: Token) -> Hover<Token> {
        let Some(entity) = self.tokens.entity(token) else { return Hover::new() };
        self.view.hover(&self.known.context(), entity).map(&mut |entity| self.tokens.token(entity))
    }

    fn click(&mut self, token: Token) -> Vec<String> {
        let Some(entity) = self.tokens.entity(token) else { return Vec::new() };
        let moves = self.view.click(&self.known.context(), entity);
        self.draw();
        match self.known.acting {
            Some(_) => notations(self.known.seen.position(), moves),
            None => Vec::new(),
        }
    }

    fn set_number(&mut self, token: Token, value: i32) {
        if let Some(entity) = self.tokens.entity(token) {
            self.view.set_number(entity, value);
            self.draw();
        }
    }

    fn has_figures(&self) -> bool {
        V::HAS_FIGURES
    }

    fn figures(&mut self) -> Figures<Token> {
        // A view may ask its computer player for these, and that is not trusted.
        let Figures { panel, overlay, .. } = catch_crash(|| V::figures(&self.known.context()))
            .unwrap_or_else(|crash| {
                let words = capitalized(printable(&crash.to_string()));
                Figures::new(Panel::new().line(words), Scene::new())
            });
        let mut token = |entity| self.tokens.token(entity);
        Figures::new(panel.map(&mut token), overlay.map(&mut token))
    }

    fn advice(&mut self, turn: &[String]) -> Option<Advice<()>> {
        let mut position = self.known.seen.position().clone();
        let mut moves = Vec::new();
        for (index, text) in turn.iter().enumerate() {
            let mv = position.parse(&text.to_lowercase()).ok()?;
            position.check(mv).ok()?;
            if index + 1 < turn.len() {
                position.apply(mv);
            }
            moves.push(mv);
        }
        let advise = || catch_crash(|| V::advice(&self.known.context(), &moves));
        let advice = (!moves.is_empty()).then(advise)?.unwrap_or_else(|_| Advice::because(""));
        Some(Advice::because(advice.reason).show(advice.overlay.map(&mut drop)))
    }
}
