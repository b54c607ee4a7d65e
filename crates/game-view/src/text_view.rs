//! The table of a game that has rules and nothing more.

use std::marker::PhantomData;

use parlour_game_core::Game;

use crate::{Anchor, Bounds, Button, Context, Label, Panel, Scene, View, point};

/// The width of a monospaced letter and the height of a line, in font sizes.
const LETTER: (f32, f32) = (0.61, 1.3);

/// A short text is given the room of this many letters and lines, or it would be huge.
const LEAST_ROOM: (usize, usize) = (40, 16);

/// Shows [`Game::to_text`] as the board, and each legal move as a button.
#[derive(Clone, Debug, PartialEq)]
pub struct TextView<G>(PhantomData<G>);

impl<G> Default for TextView<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: Game> View for TextView<G> {
    type Game = G;
    type Entity = G::Move;

    fn scene(&self, cx: &Context<'_, G>) -> Scene<G::Move> {
        let text = cx.game.to_text(cx.names);
        let (letters, lines) = (
            text.lines().map(|line| line.chars().count()).max().unwrap_or(0),
            text.lines().count(),
        );
        let size = |letters: usize, lines: usize| {
            point(letters as f32 * LETTER.0, lines as f32 * LETTER.1)
        };
        let label = |(index, line)| {
            Label::new(line, size(0, index) + point(0.0, 0.5), 1.0).anchor(Anchor::Left).monospace()
        };
        let room = size(letters.max(LEAST_ROOM.0), lines.max(LEAST_ROOM.1));
        let scene: Scene<_> = text.lines().enumerate().map(label).collect();
        scene.framed(Bounds::centred(size(letters, lines) / 2.0, room).grown(1.0))
    }

    fn panel(&self, cx: &Context<'_, G>) -> Panel<G::Move> {
        let moves = cx.acting.map(|_| cx.game.moves()).unwrap_or_default();
        crate::defaults::panel::<Self>(cx)
            .controls(moves.into_iter().map(|mv| Button::new(mv, cx.game.notation(mv))))
    }

    fn click(&mut self, _: &Context<'_, G>, mv: G::Move) -> Vec<G::Move> {
        vec![mv]
    }

    fn prompt(&self, _: &Context<'_, G>) -> String {
        "Press one of the moves below.".into()
    }
}
