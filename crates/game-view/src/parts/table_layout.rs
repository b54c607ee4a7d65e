//! Player areas, markets and piles, laid out round a board.

use parlour_game_core::{Game, PlayerId};

use super::badge;
use crate::{
    Anchor, Bounds, Colour, Context, Label, Outline, Placement, Point, Scene, View, point,
};

/// The sizes of a table's parts. The unit is the width of a card.
struct Plan {
    board: Point,
    /// The height of a row of rivals, and how many sit in one.
    rivals: (f32, usize),
    /// The width of the supply beside the board, or its height below.
    supply: f32,
    own: f32,
}

const WIDE: Plan = Plan { board: point(11.5, 6.6), rivals: (1.55, 4), supply: 2.9, own: 2.6 };
const UPRIGHT: Plan = Plan { board: point(9.6, 5.2), rivals: (1.45, 3), supply: 1.6, own: 2.9 };

/// The room between two parts, and the height of a player's name.
const GAP: f32 = 0.14;
const NAME_HEIGHT: f32 = 0.46;

/// Nothing is drawn larger than this.
const MAX_SCALE: f32 = 1.4;

/// A table around a board: the person's area below it, the others above in the order of play, and a supply for
/// markets and piles. On an upright screen the supply moves from the side to below the board.
///
/// It takes its size from the board, whose coordinates stay as they are.
#[derive(Clone, Debug)]
pub struct TableLayout {
    /// In seat order.
    mats: Vec<Area>,
    supply: Area,
    frame: Bounds,
}

/// A part of the table that lays out what it is given.
///
/// ```
/// # use parlour_game_view::{Bounds, parts::{Area, playing_card}, point};
/// let area = Area::new(Bounds::centred(point(0.0, 9.0), point(4.0, 3.0)), 1.0);
/// let hand = area.lay((0..20).map(|number| playing_card(number, point(0.0, 0.0), None)));
/// assert_eq!(area.bounds.union(hand.bounds()), area.bounds);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Area {
    /// Where it lies.
    pub bounds: Bounds,
    /// How wide a card is there, if there is room.
    pub unit: f32,
}

impl TableLayout {
    /// The table for the players of `cx`, around the box of the `board`.
    pub fn around<G: Game>(cx: &Context<'_, G>, board: Bounds) -> Self {
        let plan = if cx.is_upright { UPRIGHT } else { WIDE };
        let unit = (board.size().x / plan.board.x).max(board.size().y / plan.board.y);
        let corner = board.centre() - plan.board * (unit / 2.0);
        let area = |left: f32, top: f32, width: f32, height: f32| {
            let corners = [point(left, top), point(left + width, top + height)];
            Area::new(
                Bounds::around(corners.map(|at| corner + at * unit)).grown(-GAP * unit / 2.0),
                unit,
            )
        };
        let (supply, width, bottom) = match cx.is_upright {
            true => (
                area(0.0, plan.board.y, plan.board.x, plan.supply),
                plan.board.x,
                plan.board.y + plan.supply,
            ),
            false => (
                area(plan.board.x, 0.0, plan.supply, plan.board.y),
                plan.board.x + plan.supply,
                plan.board.y,
            ),
        };
        let (players, (height, most)) = (cx.seen.players(), plan.rivals);
        let rows = (players - 1).div_ceil(most);
        let columns = (players - 1).div_ceil(rows.max(1));
        let mat = |player: PlayerId| match (player.index() + players - cx.nearest.index()) % players
        {
            0 => area(0.0, bottom, width, plan.own),
            after => {
                let (row, column, width) =
                    ((after - 1) / columns, (after - 1) % columns, width / columns as f32);
                area(column as f32 * width, (row as f32 - rows as f32) * height, width, height)
            }
        };
        let mats: Vec<Area> = PlayerId::all(players).map(mat).collect();
        let whole =
            mats.iter().fold(board.union(supply.bounds), |whole, mat| whole.union(mat.bounds));
        Self { mats, supply, frame: whole.grown(GAP * unit) }
    }

    /// The area of `player`, below their name.
    pub fn area(&self, player: PlayerId) -> Area {
        let mut area = self.mats[player.index()];
        area.bounds.min.y += NAME_HEIGHT * area.unit;
        area
    }

    /// The area for markets and piles.
    pub fn supply(&self) -> Area {
        self.supply
    }

    /// A mat for the supply, and one for each player with their name and `caption`. That of the player to act is lit.
    /// The scene is framed to hold the whole table, so add the rest to it.
    pub fn mats<V: View>(
        &self,
        cx: &Context<'_, V::Game>,
        caption: impl Fn(PlayerId) -> String,
    ) -> Scene<V::Entity> {
        let edge = |area: &Area| Outline::rectangle(area.bounds).rounded(0.18 * area.unit);
        let mut scene = Scene::new().with(edge(&self.supply).fill(Colour::WEAK_TEXT.opacity(0.14)));
        for (player, mat) in PlayerId::all(self.mats.len()).zip(&self.mats) {
            let (colour, unit) = (V::player_colour(player), mat.unit);
            let is_active = cx.game.actor().player() == Some(player);
            scene.add(edge(mat).fill(colour.opacity(if is_active { 0.26 } else { 0.13 })));
            scene.extend(is_active.then(|| edge(mat).stroke(0.05 * unit, colour)));
            let title = format!("{}   {}", &cx.names[player], caption(player));
            // Letters are a little over half as wide as they are high.
            let size = (0.3 * unit)
                .min((mat.bounds.size().x - 0.75 * unit) / (0.56 * title.chars().count() as f32));
            let at = mat.bounds.min + point(0.32, 0.62 * NAME_HEIGHT) * unit;
            scene.add(badge(player.number(), at, 0.36 * unit, colour));
            scene.add(
                Label::new(title, at + point(0.28 * unit, 0.0), size).anchor(Anchor::Left).bold(),
            );
        }
        scene.framed(self.frame)
    }
}

impl Area {
    /// An area of your own.
    pub fn new(bounds: Bounds, unit: f32) -> Self {
        Self { bounds, unit }
    }

    /// Its first `share`, and the rest. It is cut across its longer side.
    pub fn split(self, share: f32) -> [Self; 2] {
        let Bounds { min, max } = self.bounds;
        let cut = min.toward(max, share);
        let halves = match max.x - min.x > max.y - min.y {
            true => [[min, point(cut.x, max.y)], [point(cut.x, min.y), max]],
            false => [[min, point(max.x, cut.y)], [point(min.x, cut.y), max]],
        };
        halves.map(|corners| Self { bounds: Bounds::around(corners), ..self })
    }

    /// Lays `things` in as many rows as let them be largest, so that none covers another. Draw each around
    /// the origin, at the scale of a card.
    pub fn lay<E: Copy>(self, things: impl IntoIterator<Item = Scene<E>>) -> Scene<E> {
        let things: Vec<_> = things.into_iter().collect();
        let widest = things
            .iter()
            .fold(Bounds::EMPTY, |all, thing| all.union(thing.frame()))
            .grown(GAP / 2.0);
        let (cell, room) = (widest.size(), self.bounds.size());
        let fit = |rows: usize| {
            let columns = things.len().div_ceil(rows);
            let scale = (room.x / (cell.x * columns as f32)).min(room.y / (cell.y * rows as f32));
            (columns, scale.min(MAX_SCALE * self.unit))
        };
        let best =
            (1..=things.len()).map(fit).reduce(|best, it| if it.1 > best.1 { it } else { best });
        let Some((columns, scale)) = best else { return Scene::new() };
        let middle = Placement::at(self.bounds.centre()).scaled(scale).shifted(-widest.centre());
        let from_middle = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
        let mut scene = Scene::new();
        for (row, line) in things.chunks(columns).enumerate() {
            let y = cell.y * from_middle(row, things.len().div_ceil(columns));
            let place = |column| middle.shifted(point(cell.x * from_middle(column, line.len()), y));
            scene
                .extend(line.iter().enumerate().map(|(column, thing)| thing.placed(place(column))));
        }
        scene
    }
}
