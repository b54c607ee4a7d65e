//! Still pictures of a game: its card, its diagrams, `show --svg`.

use parlour_game_core::{Game, Names, PlayerId, Seen, Setup, Timeline};
use parlour_game_view::render::beside_panel;
use parlour_game_view::{Colour, Context, Diagram, Lesson, Panel, Scene, View};

/// A whole board that nobody can click.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// What it shows; its frame is the part to show.
    pub scene: Scene<()>,
    /// The colour around it.
    pub background: Colour,
}

/// One section of a game's rules.
#[derive(Clone, Debug, PartialEq)]
pub struct RulesSection {
    /// Its heading.
    pub title: &'static str,
    /// Its words. A line end starts a paragraph.
    pub text: &'static str,
    /// The picture beside them.
    pub picture: Option<Picture>,
}

impl RulesSection {
    pub(crate) fn of<V: View, E>(
        lessons: Vec<Lesson<E>>,
        pointing_at: fn(&Diagram<E>) -> &[V::Entity],
    ) -> Vec<Self> {
        let draw =
            |diagram: Diagram<E>| Picture::of_diagram::<V, E>(&diagram, pointing_at(&diagram));
        let section =
            |Lesson { title, text, diagram, .. }| Self { title, text, picture: diagram.map(draw) };
        lessons.into_iter().map(section).collect()
    }
}

impl Picture {
    /// The board with its panel, as the player to act has them, unless the viewer is another.
    pub(crate) fn of_table<V: View>(seen: &Seen<V::Game>, names: &Names) -> Self {
        let may_see =
            |&mover: &PlayerId| seen.viewer().map_or(!V::Game::HAS_SECRETS, |it| it == mover);
        let acting = seen.position().actor().player().filter(may_see);
        let cx = Context::new(seen, names, seen.viewer().unwrap_or(PlayerId::FIRST), acting);
        let view = V::default();
        let prompt = acting.iter().fold(Panel::new(), |panel, _| panel.line(view.prompt(&cx)));
        let board = Self::of_board::<V>(&cx, &[]);
        Self { scene: beside_panel(board.scene, &prompt.then(view.panel(&cx))), ..board }
    }

    fn of_board<V: View>(cx: &Context<'_, V::Game>, pointing_at: &[V::Entity]) -> Self {
        let view = V::default();
        let backdrop = V::backdrop(cx);
        let pieces = view.scene(cx);
        let frame = crate::view::frame(&backdrop, &pieces);
        let mut scene = Scene::new().with(backdrop).with(pieces).framed(frame);
        scene.extend(pointing_at.iter().map(|&entity| view.hover(cx, entity).overlay));
        Self { scene: scene.map(&mut drop), background: V::BACKGROUND }
    }

    pub(crate) fn of_diagram<V: View, E>(diagram: &Diagram<E>, pointing_at: &[V::Entity]) -> Self {
        let game = game_of::<V::Game, E>(diagram);
        let seen = game.seen_by(Some(PlayerId::FIRST));
        let acting = game.actor().player().filter(|_| !pointing_at.is_empty());
        let names = Names::default();
        let cx = Context::new(&seen, &names, PlayerId::FIRST, acting);
        let Self { scene, background } = Self::of_board::<V>(&cx, pointing_at);
        let frame = diagram.crop.unwrap_or(scene.frame());
        Self { scene: scene.framed(frame), background }
    }
}

/// A diagram is part of a game's source, so a wrong one is its author's bug, and panics.
pub(crate) fn game_of<G: Game, E>(diagram: &Diagram<E>) -> Timeline<G> {
    let about = G::about();
    let players = diagram.players.unwrap_or(about.default_players);
    let setup = Setup::of::<G>(players, &diagram.settings)
        .unwrap_or_else(|error| panic!("a diagram of {} is wrong: {error}", about.name));
    let mut game = Timeline::new(setup, 0);
    game.play_list(&diagram.moves)
        .unwrap_or_else(|error| panic!("a diagram of {} is wrong: {error}", about.name));
    game
}
