//! The rules.

pub(crate) mod board;
mod dice;
mod gnubg_id;
pub(crate) mod legs;
pub(crate) mod lists;
mod notation;
pub(crate) mod position;
mod refusals;
pub(crate) mod score;
mod words;
pub(crate) mod xgid;

use parlour_game_host::prelude::*;

use crate::files;
use board::{BAR, Board, OFF, Side, each};
pub(crate) use dice::Dice;
pub(crate) use legs::steps;
pub(crate) use score::Score;

/// Why a record or a position with a beaver is refused.
pub(crate) const NO_BEAVERS: &str = "it has a beaver, and Parlour plays without beavers";

/// A position, with the score of its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Backgammon {
    /// The checkers, as `roller` sees them.
    pub(crate) board: Board,
    /// Whose turn it is. When a match is over, the winner.
    pub(crate) roller: PlayerId,
    pub(crate) phase: Phase,
    pub(crate) score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Each player rolls one die.
    Opening,
    /// The roller may double.
    Cube,
    /// The other player takes or drops.
    Doubled,
    Roll,
    Move(Dice),
    Over,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// The dice, the higher first. In an opening roll the first is player 1's.
    Dice(u8, u8),
    /// A checker moves from one place to another by one die. The bar is 25, and off is 0.
    Step(u8, u8),
    /// No step is legal.
    Pass,
    /// Offers to play for twice as much.
    Double,
    /// Declines to double.
    Roll,
    /// Accepts a double.
    Take,
    /// Refuses a double, and loses the game.
    Drop,
    /// A player gives up the game, for this number of points. It is a concession, and no legal move.
    Concede(PlayerId, u16),
    /// A player ends money play, and the game under way does not count. It is a concession too.
    End(PlayerId),
}

impl Backgammon {
    /// A single game in which player 1 is to roll. Each side is 26 counts, as in the position's JSON.
    pub fn with_checkers(sides: [[u8; 26]; 2]) -> Self {
        let [own, other] = sides.map(|counts| Side::of((0..).zip(counts)));
        Self { board: Board { own, other }, phase: Phase::Roll, ..Self::new_game(Score::new(1)) }
    }

    pub(crate) fn new_game(score: Score) -> Self {
        let board = Board { own: Side::start(), other: Side::start() };
        Self { board, roller: PlayerId::FIRST, phase: Phase::Opening, score }
    }

    /// The checkers as `player` sees them.
    #[inline]
    pub(crate) fn board_of(&self, player: PlayerId) -> Board {
        if player == self.roller { self.board } else { self.board.flipped() }
    }

    pub(crate) fn dice(&self) -> Option<Dice> {
        if let Phase::Move(dice) = self.phase { Some(dice) } else { None }
    }

    /// The position after the legal `moves`.
    pub(crate) fn after(mut self, moves: &[Move]) -> Self {
        moves.iter().for_each(|&mv| self.apply(mv));
        self
    }

    /// Ends the turn with the checkers as they stand.
    #[inline]
    pub(crate) fn end_turn(&mut self) {
        if self.board.is_won() {
            return self.end_game(self.roller, self.board.best_win());
        }
        self.board = self.board.flipped();
        self.roller = self.roller.next(2);
        self.phase = if self.score.may_double(self.roller) { Phase::Cube } else { Phase::Roll };
    }

    fn end_game(&mut self, winner: PlayerId, times: u8) {
        let score = self.score.won_by(winner, times);
        *self = match score.winner() {
            Some(_) => {
                Self { board: self.board_of(winner), roller: winner, phase: Phase::Over, score }
            }
            None => Self::new_game(score),
        };
    }

    fn step(&mut self, dice: Dice, from: u8, to: u8) {
        let die = if to == OFF { dice.die_for(&self.board, from, to) } else { None };
        let rest = dice.without(die.unwrap_or(from - to));
        self.board = self.board.moved(from, to);
        self.phase = Phase::Move(rest);
        if rest.left == 0 || self.board.sources(rest.high) == 0 {
            self.end_turn();
        }
    }
}

impl Game for Backgammon {
    type Move = Move;

    const EXPORTS: &'static [&'static str] = files::EXTENSIONS;

    fn about() -> About {
        About::new("backgammon", "Backgammon")
            .blurb("Race your checkers home, hit theirs on the way, and know when to double.")
            .credit("Traditional")
    }

    fn options() -> Vec<GameOption> {
        let points =
            "The points that win the match. 1 is a single game with no cube, and 0 is money play";
        let jacoby = "In money play, gammons count only once the cube is turned";
        vec![
            GameOption::number("points", 0..=score::LONGEST.into(), 1).help(points),
            GameOption::switch("jacoby", false).formerly("off").help(jacoby),
        ]
    }

    fn start(setup: &Setup) -> Self {
        Self::new_game(Score::of(setup))
    }

    #[inline]
    fn actor(&self) -> Actor {
        match self.phase {
            Phase::Opening | Phase::Roll => Actor::Chance,
            Phase::Cube | Phase::Move(_) => Actor::Player(self.roller),
            Phase::Doubled => Actor::Player(self.roller.next(2)),
            Phase::Over => Actor::Nobody,
        }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        let rolls = |allowed: fn(u8, u8) -> bool| {
            let all = (1..=6).flat_map(|one| (1..=6).map(move |other| (one, other)));
            all.filter(move |&(one, other)| allowed(one, other)).map(|(a, b)| Move::Dice(a, b))
        };
        match self.phase {
            Phase::Opening => moves.extend(rolls(|one, other| one != other)),
            Phase::Roll => moves.extend(rolls(|one, other| one >= other)),
            Phase::Cube => moves.extend([Move::Roll, Move::Double]),
            Phase::Doubled => moves.extend([Move::Take, Move::Drop]),
            Phase::Move(dice) => {
                let [high, low] = dice.sources(&self.board);
                for from in each(high | low) {
                    let step = |die: u8| Move::Step(from, from.saturating_sub(die));
                    let is_high = high >> from & 1 == 1;
                    let is_low = low >> from & 1 == 1 && !(is_high && from <= dice.low);
                    moves.extend(is_high.then(|| step(dice.high)));
                    moves.extend(is_low.then(|| step(dice.low)));
                }
                if moves.is_empty() {
                    moves.push(Move::Pass);
                }
            }
            Phase::Over => {}
        }
    }

    #[inline]
    fn apply(&mut self, mv: Move) {
        match (mv, self.phase) {
            (Move::Dice(one, other), phase) => {
                if phase == Phase::Opening {
                    self.roller = PlayerId::new(usize::from(other > one));
                }
                self.phase = Phase::Move(Dice::rolled(one, other));
            }
            (Move::Step(from, to), Phase::Move(dice)) => self.step(dice, from, to),
            (Move::Step(..) | Move::Pass, _) => self.end_turn(),
            (Move::Double, _) => self.phase = Phase::Doubled,
            (Move::Roll, _) => self.phase = Phase::Roll,
            (Move::Take, _) => {
                self.score = self.score.taken_by(self.roller.next(2));
                self.phase = Phase::Roll;
            }
            (Move::Drop, _) => self.end_game(self.roller, 1),
            (Move::Concede(loser, points), _) => {
                self.end_game(loser.next(2), (points / self.score.cube) as u8)
            }
            (Move::End(_), _) => self.phase = Phase::Over,
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| match self.score.points {
            [first, second] if first == second => Outcome::draw(2),
            [first, second] => Outcome::win(PlayerId::new(usize::from(second > first)), 2),
        })
    }

    fn notation(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        Ok(match text.parse()? {
            Move::Dice(low, high) if low < high && self.phase != Phase::Opening => {
                Move::Dice(high, low)
            }
            mv => mv,
        })
    }

    fn expand_shorthand(&self, list: &str) -> Option<String> {
        Some(lists::expand(self, list))
    }

    fn settings_in(list: &str) -> Vec<(String, String)> {
        lists::match_length(list)
            .map(|points| ("points".into(), points.into()))
            .into_iter()
            .collect()
    }

    fn write_position(&self) -> Option<String> {
        xgid::write(self)
    }

    fn setup_in(text: &str) -> Option<(usize, Vec<(String, String)>)> {
        // A position that is refused gets its reason when it is read.
        Some((2, position::read(text)?.map(|it| it.score.settings()).unwrap_or_default()))
    }

    fn read_position(text: &str, setup: &Setup) -> Result<Self, Refusal> {
        let unknown = Err("it is no XGID, and no ID of GNU Backgammon's");
        let game = position::read(text).unwrap_or(unknown).map_err(Refusal::new)?;
        match [game.score, Score::of(setup)].map(Score::kind) {
            [own, wanted] if own != wanted => {
                Err(Refusal::new(format!("it is of {own}, not of {wanted}")))
            }
            _ => Ok(game),
        }
    }

    fn import(text: &str) -> Option<Result<Import<Self>, Refusal>> {
        files::import(text)
    }

    fn export(game: &Timeline<Self>, names: &Names, extension: &str) -> Result<String, Refusal> {
        files::export(game, names, extension)
    }

    fn turn_notation(&self, turn: &[Move]) -> Option<String> {
        Some(notation::turn(self, turn))
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        refusals::why_not(self, mv).map_or(Ok(()), |reason| Err(Refusal::new(reason)))
    }

    fn concessions(&self, player: PlayerId) -> Vec<(Move, String)> {
        if self.phase == Phase::Over {
            return Vec::new();
        }
        let concession = |(times, win): (u16, &str)| {
            let points = times * self.score.cube;
            (Move::Concede(player, points), format!("{win}, for {}", text::count(points, "point")))
        };
        let wins = (1..).zip(words::WINS).take(if self.score.awaits_a_double() { 1 } else { 3 });
        let end = (Move::End(player), "an end to the session, without this game".into());
        wins.map(concession).chain(self.score.is_money().then_some(end)).collect()
    }

    fn is_endless(&self) -> bool {
        self.score.is_money()
    }

    #[inline]
    fn chance_weight(&self, mv: Move) -> u32 {
        if matches!(mv, Move::Dice(one, other) if one == other) { 1 } else { 2 }
    }

    fn formality(&self) -> Option<Move> {
        self.dice().filter(|dice| dice.sources(&self.board) == [0, 0]).map(|_| Move::Pass)
    }

    #[inline]
    fn is_mid_turn(&self) -> bool {
        self.dice().is_some_and(|dice| !dice.is_whole())
    }

    fn phase_name(&self) -> &'static str {
        match self.phase {
            Phase::Opening | Phase::Roll => "roll",
            Phase::Cube | Phase::Doubled => "cube",
            Phase::Move(_) => "move",
            Phase::Over => "over",
        }
    }

    fn scores(&self) -> Option<PerPlayer<i32>> {
        Some(PerPlayer::from_fn(2, |player| self.score.points[player.index()] as i32))
    }

    fn to_json(&self) -> Json {
        let counts = |player| (OFF..=BAR).map(|at| self.board_of(player).own.on(at)).collect();
        json!({
            "checkers": PlayerId::all(2).map(counts).collect::<Vec<Vec<u8>>>(),
            "dice": self.dice().into_iter().flat_map(Dice::each).collect::<Vec<_>>(),
            "cube": {"value": self.score.cube, "owner": self.score.owner.map(PlayerId::number)},
        })
    }

    fn to_text(&self, names: &Names) -> String {
        words::picture(self, names)
    }

    fn describe(&self, mv: Move, after: &Self, names: &Names) -> Option<String> {
        words::describe(self, mv, after, names)
    }

    fn describe_turn(&self, turn: &[Move], after: &Self, names: &Names) -> Option<String> {
        words::describe_turn(self, turn, after, names)
    }

    fn record_turn(&self, turn: &[Move], after: &Self, names: &Names) -> Option<String> {
        words::record_turn(self, turn, after, names)
    }
}
