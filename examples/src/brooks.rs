//! Brooks, a tile game: lay brooks and orchards, and send keepers to score them.

use mechanics::{Bag, Face, GrowingBoard, Spot};
use parlour_game_host::prelude::*;

/// Each tile's edges, of brook, orchard or meadow, and how many there are of it.
const TILES: [(Face, u8); 8] = [
    (Face::new("oBmB"), 3),
    (Face::new("BmBm"), 4),
    (Face::new("BBmm"), 4),
    (Face::new("bbbm"), 3),
    (Face::new("bmmm"), 2),
    (Face::new("ommm"), 5),
    (Face::new("OOBB"), 3),
    (Face::new("OmOm"), 2),
];
const KEEPERS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Features)]
enum Phase {
    Draw,
    Lay(Face),
    Keep(Spot),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Features)]
enum Move {
    Draw(u8),
    Lay(Spot, u8),
    /// Sends a keeper to a side of the new tile, or none.
    Keep(Option<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Features)]
struct Brooks {
    board: GrowingBoard,
    bag: Bag<u8, 8>,
    keepers: PerPlayer<u8>,
    points: PerPlayer<i32>,
    mover: PlayerId,
    phase: Phase,
}

fn worth(region: mechanics::Region) -> i32 {
    region.tiles as i32 * if region.terrain == 'o' && region.is_closed() { 2 } else { 1 }
}

impl Brooks {
    /// Pays the leaders of a region, if it is closed or the game is over, and sends its keepers home.
    fn score(&mut self, spot: Spot, side: u8) {
        let is_due = |region: &mechanics::Region| region.is_closed() || self.phase == Phase::Over;
        let Some(region) = self.board.region(spot, side).filter(is_due) else { return };
        region.leaders().iter().for_each(|leader| self.points[leader] += worth(region));
        self.points.players().for_each(|player| self.keepers[player] += region.markers(player));
        self.board.unmark(spot, side);
    }

    fn draw_or_end(&mut self) {
        self.phase = if self.bag.total() > 0 { Phase::Draw } else { Phase::Over };
        while self.phase == Phase::Over
            && let Some((spot, side)) =
                self.board.tiles().iter().find_map(|it| Some((it.spot, it.marker?.1)))
        {
            self.score(spot, side);
        }
    }

    /// A side of each brook and orchard on the tile at `spot`.
    fn features_at(&self, spot: Spot) -> impl Iterator<Item = u8> + use<> {
        let face = self.board.tile(spot).map(|tile| tile.face).into_iter();
        face.flat_map(|face| face.parts().filter(move |&side| face.terrain(side) != 'm'))
    }
}

impl Game for Brooks {
    type Move = Move;

    fn about() -> About {
        About::new("brooks", "Brooks").players(2..=4).usually(2).blurb("Lay brooks and orchards.")
    }

    fn start(setup: &Setup) -> Self {
        Self {
            board: GrowingBoard::new(TILES[0].0),
            bag: Bag::new(TILES.map(|(_, count)| count)),
            keepers: PerPlayer::new(setup.players(), KEEPERS),
            points: PerPlayer::new(setup.players(), 0),
            mover: PlayerId::FIRST,
            phase: Phase::Draw,
        }
    }

    fn actor(&self) -> Actor {
        match self.phase {
            Phase::Draw => Actor::Chance,
            Phase::Over => Actor::Nobody,
            _ => Actor::Player(self.mover),
        }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        match self.phase {
            Phase::Draw => moves.extend(self.bag.kinds().map(Move::Draw)),
            Phase::Lay(face) => moves.extend(self.board.fits(face).map(|it| Move::Lay(it.0, it.1))),
            Phase::Keep(spot) => {
                let is_free = |&side: &u8| {
                    self.board.region(spot, side).is_some_and(|it| it.leaders().is_empty())
                };
                let sides = self.features_at(spot).filter(|_| self.keepers[self.mover] > 0);
                moves.extend(sides.filter(is_free).map(Some).chain([None]).map(Move::Keep));
            }
            Phase::Over => {}
        }
    }

    fn chance_weight(&self, mv: Move) -> u32 {
        if let Move::Draw(kind) = mv { self.bag[kind].into() } else { 1 }
    }

    fn apply(&mut self, mv: Move) {
        match (self.phase, mv) {
            (_, Move::Draw(kind)) => {
                let face = TILES[usize::from(kind)].0;
                self.bag[kind] -= 1;
                self.phase = Phase::Lay(face);
                if self.board.fits(face).next().is_none() {
                    self.draw_or_end();
                }
            }
            (Phase::Lay(face), Move::Lay(spot, turns)) => {
                self.board.lay(spot, face.turned(turns));
                self.phase = Phase::Keep(spot);
            }
            (Phase::Keep(spot), Move::Keep(side)) => {
                if let Some(side) = side {
                    self.board.mark(spot, side, self.mover);
                    self.keepers[self.mover] -= 1;
                }
                self.features_at(spot).for_each(|side| self.score(spot, side));
                self.mover = self.mover.next(self.points.count());
                self.draw_or_end();
            }
            _ => unreachable!("the move is legal"),
        }
    }

    fn scores(&self) -> Option<PerPlayer<i32>> {
        Some(self.points)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| Outcome::highest(&self.points))
    }

    fn is_mid_turn(&self) -> bool {
        matches!(self.phase, Phase::Keep(_))
    }

    fn formality(&self) -> Option<Move> {
        (self.is_mid_turn() && self.moves().len() == 1).then_some(Move::Keep(None))
    }

    fn notation(&self, mv: Move) -> String {
        match mv {
            Move::Draw(kind) => format!("draw {kind}"),
            Move::Lay(spot, turns) => format!("lay {spot} r{turns}"),
            Move::Keep(Some(side)) => format!("keep {}", ["n", "e", "s", "w"][usize::from(side)]),
            Move::Keep(None) => "rest".into(),
        }
    }

    fn describe(&self, mv: Move, after: &Self, names: &Names) -> Option<String> {
        let name = &names[self.mover];
        match (mv, after.points[self.mover] - self.points[self.mover]) {
            (Move::Lay(spot, _), _) => Some(format!("{name} lays a tile at {spot}.")),
            (Move::Keep(_), points @ 1..) => Some(format!("{name} scores {points}.")),
            (Move::Keep(Some(_)), _) => Some(format!("{name} sends a keeper.")),
            _ => None,
        }
    }
}

const TILING: parts::Tiling = parts::Tiling::squares(Colour::hex(0xbfd98a))
    .lines(&[('b', Colour::hex(0x62b0e8))])
    .areas(&[('o', Colour::hex(0x3f7d45))]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Entity {
    /// By how many tiles were left in the bag, so that it slides from the corner to its spot.
    InHand(u8),
    Tile(Spot),
    Open(Spot),
    Keeper(Spot),
    Play(Move),
}

/// The spot and the turns that the person is trying.
#[derive(Clone, Default, PartialEq)]
struct Table(Option<(Spot, u8)>);

impl View for Table {
    type Game = Brooks;
    type Entity = Entity;

    fn scene(&self, cx: &Context<'_, Brooks>) -> Scene<Entity> {
        let (board, mut scene) = (&cx.game.board, Scene::new());
        for tile in board.tiles() {
            scene.add(TILING.tile(Entity::Tile(tile.spot), TILING.centre(tile.spot), tile.face));
        }
        for (spot, (player, side)) in
            board.tiles().iter().filter_map(|it| Some((it.spot, it.marker?)))
        {
            let (at, colour) = (TILING.at_side(spot, side), Self::player_colour(player));
            scene.add(parts::token(Entity::Keeper(spot), at, 0.16, colour, player.number()));
        }
        let mut moves = cx.acting.map(|_| cx.game.moves()).unwrap_or_default();
        moves
            .dedup_by_key(|mv| if let Move::Lay(spot, _) = *mv { Move::Lay(spot, 0) } else { *mv });
        for mv in moves {
            let (entity, outline) = match (mv, cx.game.phase) {
                (Move::Lay(spot, _), _) => {
                    (Entity::Open(spot), TILING.outline(TILING.centre(spot), 0.9))
                }
                (Move::Keep(Some(side)), Phase::Keep(spot)) => {
                    (Entity::Play(mv), Outline::circle(TILING.at_side(spot, side), 0.17))
                }
                _ => continue,
            };
            let place = Scene::of(entity).with(outline.fill(Colour::WHITE.opacity(0.45)));
            scene.add(place.with(outline.stroke(0.025, Colour::WEAK_TEXT)));
        }
        let corner = TILING.frame(board).min + point(-0.4, 0.7);
        if let Phase::Lay(face) = cx.game.phase {
            let (at, turns) = self.0.map_or((corner, 0), |it| (TILING.centre(it.0), it.1));
            scene.add(TILING.tile(Entity::InHand(cx.game.bag.total()), at, face.turned(turns)));
        }
        scene.framed(TILING.frame(board).union(Bounds::around([corner]).grown(0.7)))
    }

    fn click(&mut self, cx: &Context<'_, Brooks>, entity: Entity) -> Vec<Move> {
        let (face, spot) = match (cx.game.phase, entity, self.0) {
            (_, Entity::Play(mv), _) => return vec![mv],
            (Phase::Lay(face), Entity::Open(spot), _) => (face, spot),
            (Phase::Lay(face), Entity::InHand(_), Some((spot, _))) => (face, spot),
            _ => return Vec::new(),
        };
        let ways = Vec::from_iter(cx.game.board.fits(face).filter(|it| it.0 == spot));
        let next = ways.iter().position(|&it| Some(it) == self.0).map_or(0, |now| now + 1);
        self.0 = ways.get(next).or(ways.first()).copied();
        Vec::new()
    }

    fn panel(&self, cx: &Context<'_, Brooks>) -> Panel<Entity> {
        let button = match (cx.game.phase, self.0) {
            (Phase::Keep(_), _) => Some(Button::new(Entity::Play(Move::Keep(None)), "No keeper")),
            (_, way) => {
                way.map(|it| Button::new(Entity::Play(Move::Lay(it.0, it.1)), "Lay it").primary())
            }
        };
        let fill = |player, row: Row<_>| {
            row.cell(Text::new().amount("", cx.game.points[player]))
                .cell(cx.game.keepers[player].to_string())
        };
        parts::player_panel::<Self>(cx, &["Points", "Keepers"], fill)
            .line(format!("{} in the bag", text::count(usize::from(cx.game.bag.total()), "tile")))
            .controls(button.filter(|_| cx.acting.is_some()))
    }

    fn hover(&self, cx: &Context<'_, Brooks>, entity: Entity) -> Hover<Entity> {
        let (board, hover) = (&cx.game.board, Hover::new().light([entity]));
        let place = match (entity, cx.game.phase) {
            (Entity::Play(Move::Keep(Some(side))), Phase::Keep(spot)) => Some((spot, side)),
            (Entity::Keeper(spot), _) => board.tile(spot).and_then(|it| Some((spot, it.marker?.1))),
            _ => None,
        };
        let Some((spot, side)) = place else { return hover };
        let tip = board.region(spot, side).map(|it| format!("It is worth {} so far.", worth(it)));
        hover
            .show(TILING.wash(board, spot, side, Colour::HINT.opacity(0.45)))
            .say(tip.unwrap_or_default())
    }

    fn prompt(&self, cx: &Context<'_, Brooks>) -> String {
        match (cx.game.phase, self.0) {
            (Phase::Keep(_), _) => "Click a ring to send a keeper there.".into(),
            (_, None) => "Click a space to try the tile there.".into(),
            _ => "Click the tile to turn it, or lay it as it is.".into(),
        }
    }

    fn advice(cx: &Context<'_, Brooks>, turn: &[Move]) -> Advice<Entity> {
        let (mut game, mut shown) = (cx.game.clone(), Scene::new());
        for &mv in turn {
            match (game.phase, mv) {
                (Phase::Lay(face), Move::Lay(spot, turns)) => {
                    shown.add(TILING.tile(
                        Entity::Open(spot),
                        TILING.centre(spot),
                        face.turned(turns),
                    ));
                    shown.add(TILING.outline(TILING.centre(spot), 1.0).stroke(0.06, Colour::HINT));
                }
                (Phase::Keep(spot), Move::Keep(Some(side))) => {
                    shown.add(Outline::circle(TILING.at_side(spot, side), 0.16).fill(Colour::HINT));
                }
                _ => {}
            }
            game.apply(mv);
        }
        Advice::because("").show(shown)
    }
}

pub(crate) fn entry() -> Entry {
    Entry::new::<Table>(Ais::default().trained(&[]))
}

#[cfg(test)]
parlour_game_testkit::conformance!(Table);
