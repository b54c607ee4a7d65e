//! The one implementation of [`AnyView`]. Every call into the game's view is guarded.

use std::cell::Cell;
use std::hash::Hash;
use std::ops::Range;

use foldhash::HashMap;
use parlour_game_core::{Game, Names, PlayerId, Refusal, Seen, Timeline};
use parlour_game_view::{Colour, Context, Drag, Hover, Panel, Scene, View};

use crate::computer::notations;
use crate::game::timeline_of;
use crate::turn::read_turn;
use crate::{AnyGame, AnyView, Crash, EntityId, Pointing, Viewpoint, pointing};

/// Gives each entity an id the first time that it appears.
struct EntityIds<E> {
    entities: Vec<E>,
    ids: HashMap<E, EntityId>,
}

impl<E: Copy + Eq + Hash> EntityIds<E> {
    fn id(&mut self, entity: E) -> EntityId {
        *self.ids.entry(entity).or_insert_with(|| {
            self.entities.push(entity);
            EntityId(self.entities.len() as u32 - 1)
        })
    }

    fn entity(&self, id: EntityId) -> Option<E> {
        self.entities.get(id.0 as usize).copied()
    }
}

/// All that a view may know.
pub(crate) struct Knowledge<G: Game> {
    seen: Seen<G>,
    viewpoint: Viewpoint,
    acting: Option<PlayerId>,
}

impl<G: Game> Knowledge<G> {
    pub(crate) fn of(game: &Timeline<G>, viewpoint: Viewpoint) -> Self {
        let seen = game.seen_at(viewpoint.ply, viewpoint.viewer);
        let acting = game.actor_at(viewpoint.ply).player().filter(|_| viewpoint.takes_moves);
        Self { seen, viewpoint, acting }
    }

    pub(crate) fn context(&self) -> Context<'_, G> {
        let mut cx =
            Context::new(&self.seen, &self.viewpoint.names, self.viewpoint.nearest, self.acting);
        cx.is_mirrored = self.viewpoint.is_mirrored;
        cx.is_upright = self.viewpoint.is_upright;
        cx
    }
}

/// Catches a view's panics, and keeps the first until it is reported.
struct Guard {
    game: &'static str,
    crash: Cell<Option<Crash>>,
}

impl Guard {
    fn call<T>(&self, method: &'static str, work: impl FnOnce() -> T) -> Option<T> {
        let keep = |crash| self.crash.set(self.crash.take().or(Some(crash)));
        Crash::catch(self.game, method, work).map_err(keep).ok()
    }
}

/// The view of a turn under way, with its draft, while another moment of the game is shown.
struct Parked<V: View> {
    view: V,
    position: V::Game,
    acting: Option<PlayerId>,
}

pub(crate) struct TypedView<V: View> {
    /// `None` once it has failed to draw.
    view: Option<V>,
    parked: Option<Parked<V>>,
    /// The length of the game when it was last shown. While that stays the same, it is only being browsed.
    length: usize,
    guard: Guard,
    known: Knowledge<V::Game>,
    ids: EntityIds<V::Entity>,
    backdrop: Scene<EntityId>,
    scene: Scene<EntityId>,
    panel: Panel<EntityId>,
    prompt: String,
    refusal: Option<Refusal>,
    revision: u64,
}

impl<V: View> TypedView<V> {
    pub(crate) fn new(game: &Timeline<V::Game>) -> Self {
        let guard = Guard { game: V::Game::about().name, crash: Cell::new(None) };
        let mut view = Self {
            view: guard.call("view", V::default),
            parked: None,
            length: game.ply(),
            guard,
            known: Knowledge::of(game, Viewpoint::onlooker(game.ply(), Names::default())),
            ids: EntityIds { entities: Vec::new(), ids: HashMap::default() },
            backdrop: Scene::new(),
            scene: Scene::new(),
            panel: Panel::new(),
            prompt: String::new(),
            refusal: None,
            revision: 0,
        };
        view.draw_backdrop();
        view.draw();
        view
    }

    fn draw_backdrop(&mut self) {
        match self.guard.call("backdrop", || V::backdrop(&self.known.context())) {
            Some(backdrop) => self.backdrop = backdrop.map(&mut |entity| self.ids.id(entity)),
            None => self.view = None,
        }
    }

    fn draw(&mut self) {
        let Some(view) = &self.view else { return };
        let cx = self.known.context();
        let scene = self.guard.call("scene", || view.scene(&cx));
        let panel = self.guard.call("panel", || view.panel(&cx));
        // Only a player who can move is prompted.
        let prompt = cx.acting.and_then(|_| self.guard.call("prompt", || view.prompt(&cx)));
        let Some((scene, panel)) = scene.zip(panel) else { return self.view = None };
        let mut id = |entity| self.ids.id(entity);
        self.scene = scene.map(&mut id);
        self.panel = panel.map(&mut id);
        self.prompt = prompt.unwrap_or_default();
        self.revision += 1;
    }

    /// Drops a draft that does not fit what is now shown, or parks it if the game is only being browsed.
    fn leave(&mut self, before: &Knowledge<V::Game>, is_browsing: bool) {
        let fits = |position: &V::Game, acting| {
            position == self.known.seen.position() && acting == self.known.acting
        };
        let mut is_kept = fits(before.seen.position(), before.acting);
        if let Some(parked) =
            self.parked.take_if(|it| !is_browsing || fits(&it.position, it.acting))
        {
            is_kept = fits(&parked.position, parked.acting);
            self.view = self.view.take().and(Some(parked.view));
        } else if !is_kept && is_browsing && before.acting.is_some() && self.parked.is_none() {
            let Some(view) = self.view.take() else { return };
            let position = before.seen.position().clone();
            self.parked = Some(Parked { view, position, acting: before.acting });
            self.view = self.guard.call("view", V::default);
        }
        if !is_kept {
            self.change("drop_draft", |view, _| view.drop_draft());
        }
    }

    fn moves_by(
        &mut self,
        method: &'static str,
        input: impl FnOnce(&mut V, &Context<'_, V::Game>) -> Vec<<V::Game as Game>::Move>,
    ) -> Vec<String> {
        let moves = self.change(method, input).unwrap_or_default();
        self.draw();
        if self.known.acting.is_none() {
            return Vec::new();
        }
        let position = self.known.seen.position();
        self.refusal = moves.first().and_then(|&mv| position.check(mv).err());
        notations(position, moves)
    }

    /// A panic may leave the draft half made, so the view then starts afresh.
    fn change<T>(
        &mut self,
        method: &'static str,
        change: impl FnOnce(&mut V, &Context<'_, V::Game>) -> T,
    ) -> Option<T> {
        let view = self.view.as_mut()?;
        let result = self.guard.call(method, || change(view, &self.known.context()));
        if result.is_none() {
            self.view = self.guard.call("view", V::default);
        }
        result
    }
}

impl<V: View> AnyView for TypedView<V> {
    fn show(&mut self, game: &dyn AnyGame, viewpoint: Viewpoint) {
        let known = Knowledge::of(timeline_of(game), viewpoint);
        let before = std::mem::replace(&mut self.known, known);
        let is_browsing = std::mem::replace(&mut self.length, game.ply()) == game.ply();
        self.leave(&before, is_browsing);
        let old = &before.viewpoint;
        let new = &self.known.viewpoint;
        if (old.nearest, old.is_mirrored, old.is_upright, &old.names)
            != (new.nearest, new.is_mirrored, new.is_upright, &new.names)
        {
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

    fn backdrop(&self) -> &Scene<EntityId> {
        &self.backdrop
    }

    fn scene(&self) -> &Scene<EntityId> {
        &self.scene
    }

    fn panel(&self) -> &Panel<EntityId> {
        &self.panel
    }

    fn prompt(&self) -> &str {
        &self.prompt
    }

    fn name(&self, id: EntityId) -> Option<String> {
        let view = self.view.as_ref()?;
        let entity = self.ids.entity(id)?;
        self.guard.call("name", || view.name(&self.known.context(), entity))?
    }

    fn debug_name(&self, id: EntityId) -> String {
        self.ids.entity(id).map_or(String::new(), |entity| format!("{entity:?}"))
    }

    fn hover(&mut self, id: EntityId) -> Hover<EntityId> {
        let hover = self.view.as_ref().zip(self.ids.entity(id)).and_then(|(view, entity)| {
            self.guard.call("hover", || view.hover(&self.known.context(), entity))
        });
        hover.unwrap_or_default().map(&mut |entity| self.ids.id(entity))
    }

    fn click(&mut self, id: EntityId) -> Vec<String> {
        let Some(entity) = self.ids.entity(id) else { return Vec::new() };
        self.moves_by("click", |view, cx| view.click(cx, entity))
    }

    fn drag(&mut self, id: EntityId) -> Option<Drag<EntityId>> {
        let view = self.view.as_ref().filter(|_| self.known.acting.is_some())?;
        let entity = self.ids.entity(id)?;
        let drag = self.guard.call("drag", || view.drag(&self.known.context(), entity))??;
        Some(drag.map(&mut |entity| self.ids.id(entity)))
    }

    fn drop_on(&mut self, id: EntityId, target: EntityId) -> Vec<String> {
        let Some((entity, target)) = self.ids.entity(id).zip(self.ids.entity(target)) else {
            return Vec::new();
        };
        self.moves_by("drop_on", |view, cx| view.drop_on(cx, entity, target))
    }

    fn set_number(&mut self, id: EntityId, value: i32) {
        if let Some(entity) = self.ids.entity(id) {
            self.change("set_number", |view, _| view.set_number(entity, value));
            self.draw();
        }
    }

    fn has_figures(&self) -> bool {
        V::HAS_FIGURES
    }

    fn drop_draft(&mut self) {
        self.change("drop_draft", |view, _| view.drop_draft());
        self.draw();
    }

    fn take_refusal(&mut self) -> Option<Refusal> {
        self.refusal.take()
    }

    fn places(&mut self, plies: Range<usize>) -> Vec<EntityId> {
        let seen = self.known.seen.up_to(plies.end);
        let mut cx = self.known.context();
        (cx.seen, cx.game, cx.acting) = (&seen, seen.position(), None);
        let since = plies.start.min(seen.moves().len());
        let places = self.guard.call("places", || V::places(&cx, since)).unwrap_or_default();
        places.into_iter().map(|entity| self.ids.id(entity)).collect()
    }

    fn point(&mut self, step: usize, turn: &[String]) -> Pointing {
        let cx = self.known.context();
        let turn = read_turn(cx.game, turn).unwrap_or_default();
        let find = || Some(pointing::next(self.view.as_ref()?, &cx, step, &turn));
        let (entities, has_strayed) =
            self.guard.call("tutorial", find).flatten().unwrap_or_default();
        if has_strayed {
            self.view = self.guard.call("view", V::default);
            self.draw();
        }
        Pointing { entities: entities.into_iter().map(|it| self.ids.id(it)).collect(), has_strayed }
    }

    fn take_crash(&mut self) -> Option<Crash> {
        self.guard.crash.take()
    }

    fn can_draw(&self) -> bool {
        self.view.is_some()
    }
}
