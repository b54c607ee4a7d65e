//! What the network sees of the standard game. The mover always plays from the south.
//!
//! Besides the pieces it is given what is cheap to compute and hard to learn: the shortest
//! ways, the fences that would lengthen them, and the ways left after the worst such fence.

use parlour_game_ai::network::Encoded;
use parlour_game_host::prelude::*;

use super::traits::traits_by_slot;
use crate::ai::outlook::Outlook;
use crate::rules::{Fences, MAX_SIZE, Ways};
use crate::{Fence, Move, Orientation, Quoridor, Square};

pub(super) const SIZE: u8 = 9;
const FENCES: u8 = 10;

/// A plane's bits from here on are no square, and hold a number.
const SPARE: u32 = 97;

const SEATS: [PlayerId; 2] = [PlayerId::new(0), PlayerId::new(1)];

/// Where each group of outputs begins, after the two players' scores.
pub(super) mod output {
    pub(super) const FENCE: u16 = 2;
    pub(super) const FENCE_EFFECT: u16 = FENCE + 128;
    pub(super) const FENCE_NEAR_RIVAL: u16 = FENCE_EFFECT + 64;
    pub(super) const FENCE_ACROSS: u16 = FENCE_NEAR_RIVAL + 2 * 37;
    pub(super) const LANDING: u16 = FENCE_ACROSS + 32;
    pub(super) const DIRECTION: u16 = LANDING + 81;
    pub(super) const PROGRESS: u16 = DIRECTION + 25;
    pub(super) const LANDING_ON: u16 = PROGRESS + 5;
    pub(in super::super) const END: u16 = LANDING_ON + 8;
}

/// By a slot's index less the rival pawn's, plus `SPARE`: 1 to 36 for the slots within three
/// steps of the pawn, and otherwise 0.
const NEAR: [u8; 256] = {
    let mut near = [0; 256];
    let mut slot = 0;
    while slot < 36 {
        near[(SPARE as i32 + (slot / 6 - 3) * MAX_SIZE as i32 + slot % 6 - 3) as usize] =
            slot as u8 + 1;
        slot += 1;
    }
    near
};

/// Whether the network knows this kind of game.
pub(in crate::ai) fn is_standard(game: &Quoridor) -> bool {
    let in_hand: u8 = game.fences_left.values().iter().sum();
    let fences = usize::from(in_hand) + game.board.fences().len();
    game.size() == SIZE && game.pawns.count() == 2 && fences == 2 * usize::from(FENCES)
}

#[inline(always)]
pub(super) fn encode(game: &Quoridor, is_mirrored: bool, encoded: &mut Encoded<Move>) {
    let sight = Sight::of(game, is_mirrored);
    sight.add_planes(&mut encoded.planes);
    sight.add_pawn_moves(encoded);
    sight.add_fences(encoded);
}

/// A position as the mover sees it. Pairs have the mover first.
struct Sight {
    game: Quoridor,
    is_turned: bool,
    is_mirrored: bool,
    outlooks: [Outlook; 2],
    /// The ways that are left after the worst fence, if the other player has one to place.
    fallbacks: [Ways; 2],
}

impl Sight {
    #[inline(always)]
    fn of(game: &Quoridor, is_mirrored: bool) -> Self {
        let is_turned = game.mover != PlayerId::FIRST;
        let game = if is_turned { game.turned() } else { *game };
        let game = if is_mirrored { game.mirrored() } else { game };
        let free = game.slots_in_play();
        let of_rival = Outlook::of(&game, SEATS[1], free);
        let outlooks = [Outlook::of(&game, SEATS[0], free - of_rival.forbidden), of_rival];
        let mut fallbacks = [Ways::default(); 2];
        for player in SEATS {
            let worst = outlooks[player.index()].worst;
            if let Some((_, fence)) = worst.filter(|_| game.fences_left[player.next(2)] > 0) {
                let board = game.board.with_fence(fence);
                fallbacks[player.index()] = board.all_ways(game.pawn(player), game.goal(player));
            }
        }
        Self { game, is_turned, is_mirrored, outlooks, fallbacks }
    }

    #[inline(always)]
    fn add_planes(&self, planes: &mut Vec<u128>) {
        let game = &self.game;
        // A number is a bar of as many bits, so that a small change alters few inputs.
        let bar = |number: i32, most: i32| (1_u128 << number.clamp(0, most)) - 1;
        let signed = |number: i32, most| bar(number, most) | bar(-number, most) << most;
        for player in SEATS {
            let Outlook { ways, hindering, forbidden, .. } = &self.outlooks[player.index()];
            let is_threatened = game.fences_left[player.next(2)] > 0;
            let threats = if is_threatened { *hindering } else { Fences::EMPTY };
            let worst = self.outlooks[player.index()].worst_detour() * u8::from(is_threatened);
            let fallback = self.fallbacks[player.index()].squares - ways.squares;
            planes.extend([
                1 << game.pawn(player).index() | bar(game.fences_left(player).into(), 10) << SPARE,
                ways.squares.bits() | bar(ways.distance.into(), 30) << SPARE,
                fallback.bits() | bar(worst.into(), 24) << SPARE,
                threats.horizontal.bits() | bar(threats.len() as i32, 24) << SPARE,
                threats.vertical.bits() | bar(forbidden.len() as i32, 16) << SPARE,
            ]);
        }
        let [mine, theirs] = SEATS.map(|player| i32::from(game.fences_left(player)));
        let lead =
            i32::from(self.outlooks[1].ways.distance) - i32::from(self.outlooks[0].ways.distance);
        let threat = |seat: usize| {
            i32::from(
                self.fallbacks[seat].distance.saturating_sub(self.outlooks[seat].ways.distance),
            )
        };
        let [me, rival] = SEATS.map(|player| game.pawn(player));
        let apart = me.file().abs_diff(rival.file()) + me.row().abs_diff(rival.row());
        let offset = |a: u8, b: u8| (i32::from(a) - i32::from(b)).clamp(-3, 3) + 3;
        let beside = offset(rival.row(), me.row()) * 7 + offset(rival.file(), me.file());
        let Fences { horizontal, vertical } = game.board.fences();
        planes.extend([
            horizontal.bits() | signed(lead, 15) << SPARE,
            vertical.bits() | signed(mine - theirs, 10) << SPARE,
            1 << (mine * 11 + theirs),
            // Whether the pawns are an odd number of steps apart decides who gets to jump.
            1 << beside
                | u128::from(apart % 2) << 49
                | signed(lead - threat(0), 12) << 50
                | signed(lead + threat(1), 12) << 74,
        ]);
        for player in SEATS {
            let reach = game.board.reach(game.pawn(player), game.goal(player));
            let outlook = &self.outlooks[player.index()];
            let spread = reach.farthest - outlook.ways.distance;
            planes.push(
                (game.board.squares() - reach.squares).bits() | bar(spread.into(), 18) << SPARE,
            );
        }
    }

    #[inline(always)]
    fn add_pawn_moves(&self, encoded: &mut Encoded<Move>) {
        let (game, Outlook { ways, .. }) = (&self.game, &self.outlooks[0]);
        let pawn = game.pawn(SEATS[0]);
        for landing in game.pawn_moves() {
            let files = u16::from(2 + landing.file() - pawn.file());
            let rows = u16::from(2 + landing.row() - pawn.row());
            let steps = files.abs_diff(2) + rows.abs_diff(2);
            let progress = if ways.squares.contains(landing) { steps } else { 2 + steps };
            let on = [self.fallbacks[0].squares, self.outlooks[1].ways.squares, ways.squares]
                .iter()
                .fold(0, |bits, squares| 2 * bits + u16::from(squares.contains(landing)));
            encoded.moves.push(Move::Pawn(real(landing, SIZE, self.is_turned, self.is_mirrored)));
            encoded.terms.push([
                output::LANDING + u16::from(landing.row() * SIZE + landing.file()),
                output::DIRECTION + rows * 5 + files,
                output::PROGRESS + progress,
                output::LANDING_ON + on,
            ]);
        }
    }

    #[inline(always)]
    fn add_fences(&self, encoded: &mut Encoded<Move>) {
        const SEVERITY: [u8; 6] = [0, 1, 2, 3, 3, 3];
        let (game, [mine, theirs]) = (&self.game, &self.outlooks);
        let legal = game.fitting_fences() - mine.forbidden - theirs.forbidden;
        if legal.is_empty() {
            return;
        }
        let worst = mine.worst.map_or(Fences::EMPTY, |(_, fence)| Fences::of(fence));
        let traits = traits_by_slot([
            mine.ways.across,
            theirs.ways.across,
            self.fallbacks[0].across,
            self.fallbacks[1].across,
            worst.clashes(),
            mine.hindering.clashes(),
            game.board.closing_slots(),
        ]);
        let mut effects = traits;
        effects.as_flattened_mut().iter_mut().for_each(|traits| *traits /= 32);
        for (outlook, weight) in [(theirs, 16), (mine, 4)] {
            for fence in outlook.hindering {
                effects[fence.orientation as usize][fence.slot.index() % 128] +=
                    weight * SEVERITY[usize::from(outlook.detour(fence).min(5))];
            }
        }
        let near = &NEAR[SPARE as usize - game.pawn(SEATS[1]).index()..][..128];
        let real = &REAL_SLOTS[usize::from(self.is_turned)][usize::from(self.is_mirrored)];
        // Every slot is written and only the legal ones are counted, which spares a branch.
        let (mut moves, mut terms, mut count) = ([Move::Pass; 128], [[0; 4]; 128], 0);
        for (slots, orientation) in
            [(legal.horizontal, Orientation::Horizontal), (legal.vertical, Orientation::Vertical)]
        {
            let page = orientation as usize;
            let way = orientation as u16;
            for row in 0..8 {
                let in_row = (slots.bits() >> (row * MAX_SIZE)) as u8;
                for file in 0..8 {
                    let number = row * 8 + file;
                    let slot = usize::from(row * MAX_SIZE + file);
                    let fence = Fence { slot: real[usize::from(number)], orientation };
                    moves[count % 128] = Move::Fence(fence);
                    terms[count % 128] = [
                        output::FENCE + way * 64 + u16::from(number),
                        output::FENCE_EFFECT + u16::from(effects[page][slot]),
                        output::FENCE_NEAR_RIVAL + way * 37 + u16::from(near[slot]),
                        output::FENCE_ACROSS + u16::from(traits[page][slot] % 32),
                    ];
                    count += usize::from(in_row >> file & 1);
                }
            }
        }
        encoded.moves.extend_from_slice(&moves[..count]);
        encoded.terms.extend_from_slice(&terms[..count]);
    }
}

/// Where a square or slot of a grid of `size` is on the real board.
#[inline(always)]
const fn real(square: Square, size: u8, is_turned: bool, is_mirrored: bool) -> Square {
    let square = if is_mirrored { square.mirrored(size) } else { square };
    if is_turned { square.turned(size) } else { square }
}

/// The same for the 64 slots, by whether the board is turned and whether it is mirrored.
const REAL_SLOTS: [[[Square; 64]; 2]; 2] = {
    let (mut slots, mut n) = ([[[Square::at(0); 64]; 2]; 2], 0);
    while n < 256 {
        let slot = Square::at(n % 64 / 8 * MAX_SIZE as usize + n % 8);
        slots[n / 128][n / 64 % 2][n % 64] = real(slot, SIZE - 1, n / 128 == 1, n / 64 % 2 == 1);
        n += 1;
    }
    slots
};
