//! `parlour-game-core`.

fn text_quoted(input: &str) -> String {
    parlour_game_core::text::quoted(input)
}

fn text_printable(input: &str) -> String {
    parlour_game_core::text::printable(input)
}

fn text_count(number: impl std::fmt::Display, noun: &str) -> String {
    parlour_game_core::text::count(number, noun)
}

fn text_list(items: impl IntoIterator<Item = impl std::fmt::Display>, conjunction: &str) -> String {
    parlour_game_core::text::list(items, conjunction)
}

fn text_capitalized(text: impl std::fmt::Display) -> String {
    parlour_game_core::text::capitalized(text)
}

mod about {
    fn fields(this: parlour_game_core::About) {
        let parlour_game_core::About {
            id,
            name,
            blurb,
            credit,
            players,
            default_players,
            shuffles_seats,
            rules_version,
            ..
        } = this;
        let _: &'static str = id;
        let _: &'static str = name;
        let _: &'static str = blurb;
        let _: &'static str = credit;
        let _: std::ops::RangeInclusive<usize> = players;
        let _: usize = default_players;
        let _: bool = shuffles_seats;
        let _: u32 = rules_version;
    }
    fn new(id: &'static str, name: &'static str) -> parlour_game_core::About {
        <parlour_game_core::About>::new(id, name)
    }
    fn blurb(this: parlour_game_core::About, blurb: &'static str) -> parlour_game_core::About {
        <parlour_game_core::About>::blurb(this, blurb)
    }
    fn credit(this: parlour_game_core::About, credit: &'static str) -> parlour_game_core::About {
        <parlour_game_core::About>::credit(this, credit)
    }
    fn players(
        this: parlour_game_core::About,
        players: std::ops::RangeInclusive<usize>,
    ) -> parlour_game_core::About {
        <parlour_game_core::About>::players(this, players)
    }
    fn usually(this: parlour_game_core::About, default_players: usize) -> parlour_game_core::About {
        <parlour_game_core::About>::usually(this, default_players)
    }
    fn shuffle_seats(this: parlour_game_core::About) -> parlour_game_core::About {
        <parlour_game_core::About>::shuffle_seats(this)
    }
    fn rules_version(
        this: parlour_game_core::About,
        rules_version: u32,
    ) -> parlour_game_core::About {
        <parlour_game_core::About>::rules_version(this, rules_version)
    }
    fn player_counts(this: &parlour_game_core::About) -> String {
        <parlour_game_core::About>::player_counts(this)
    }
    fn traits_1(
        this: parlour_game_core::About,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug {
        this
    }
}

mod actor {
    fn variants(this: parlour_game_core::Actor) {
        match this {
            parlour_game_core::Actor::Player(f0) => {
                let _: parlour_game_core::PlayerId = f0;
            }
            parlour_game_core::Actor::Chance => {}
            parlour_game_core::Actor::Nobody => {}
        }
    }
    fn player(this: parlour_game_core::Actor) -> Option<parlour_game_core::PlayerId> {
        <parlour_game_core::Actor>::player(this)
    }
    fn traits_1(
        this: parlour_game_core::Actor,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + PartialEq
    + Eq
    + std::hash::Hash {
        this
    }
}

mod game {
    fn type_move<Own: parlour_game_core::Game>(
        value: Own::Move,
    ) -> impl Copy + Eq + std::hash::Hash + std::fmt::Debug + Send + Sync + 'static {
        value
    }
    const fn repetitions_to_draw<Own: parlour_game_core::Game>() -> Option<u32> {
        Own::REPETITIONS_TO_DRAW
    }
    const fn has_secrets<Own: parlour_game_core::Game>() -> bool {
        Own::HAS_SECRETS
    }
    fn about<Own: parlour_game_core::Game>() -> parlour_game_core::About {
        <Own as parlour_game_core::Game>::about()
    }
    fn start<Own: parlour_game_core::Game>(setup: &parlour_game_core::Setup) -> Own {
        <Own as parlour_game_core::Game>::start(setup)
    }
    fn actor<Own: parlour_game_core::Game>(this: &Own) -> parlour_game_core::Actor {
        <Own as parlour_game_core::Game>::actor(this)
    }
    fn legal_moves<Own: parlour_game_core::Game>(this: &Own, moves: &mut Vec<Own::Move>) {
        <Own as parlour_game_core::Game>::legal_moves(this, moves)
    }
    fn apply<Own: parlour_game_core::Game>(this: &mut Own, mv: Own::Move) {
        <Own as parlour_game_core::Game>::apply(this, mv)
    }
    fn outcome<Own: parlour_game_core::Game>(this: &Own) -> Option<parlour_game_core::Outcome> {
        <Own as parlour_game_core::Game>::outcome(this)
    }
    fn notation<Own: parlour_game_core::Game>(this: &Own, mv: Own::Move) -> String {
        <Own as parlour_game_core::Game>::notation(this, mv)
    }
    fn options<Own: parlour_game_core::Game>() -> Vec<parlour_game_core::GameOption> {
        <Own as parlour_game_core::Game>::options()
    }
    fn parse<Own: parlour_game_core::Game>(
        this: &Own,
        text: &str,
    ) -> Result<Own::Move, parlour_game_core::Refusal> {
        <Own as parlour_game_core::Game>::parse(this, text)
    }
    fn other_notations<Own: parlour_game_core::Game>() -> Vec<parlour_game_core::Notation<Own>> {
        <Own as parlour_game_core::Game>::other_notations()
    }
    fn check<Own: parlour_game_core::Game>(
        this: &Own,
        mv: Own::Move,
    ) -> Result<(), parlour_game_core::Refusal> {
        <Own as parlour_game_core::Game>::check(this, mv)
    }
    fn chance_weight<Own: parlour_game_core::Game>(this: &Own, mv: Own::Move) -> u32 {
        <Own as parlour_game_core::Game>::chance_weight(this, mv)
    }
    fn random_move<Own: parlour_game_core::Game>(
        this: &Own,
        rng: &mut parlour_game_core::Rng,
        scratch: &mut Vec<Own::Move>,
    ) -> Own::Move {
        <Own as parlour_game_core::Game>::random_move(this, rng, scratch)
    }
    fn count_moves<Own: parlour_game_core::Game>(
        this: &Own,
        scratch: &mut Vec<Own::Move>,
    ) -> usize {
        <Own as parlour_game_core::Game>::count_moves(this, scratch)
    }
    fn moves<Own: parlour_game_core::Game>(this: &Own) -> Vec<Own::Move> {
        <Own as parlour_game_core::Game>::moves(this)
    }
    fn formality<Own: parlour_game_core::Game>(this: &Own) -> Option<Own::Move> {
        <Own as parlour_game_core::Game>::formality(this)
    }
    fn is_mid_turn<Own: parlour_game_core::Game>(this: &Own) -> bool {
        <Own as parlour_game_core::Game>::is_mid_turn(this)
    }
    fn phase_name<Own: parlour_game_core::Game>(this: &Own) -> &'static str {
        <Own as parlour_game_core::Game>::phase_name(this)
    }
    fn scores<Own: parlour_game_core::Game>(
        this: &Own,
    ) -> Option<parlour_game_core::PerPlayer<i32>> {
        <Own as parlour_game_core::Game>::scores(this)
    }
    fn to_json<Own: parlour_game_core::Game>(this: &Own) -> parlour_game_host::prelude::Json {
        <Own as parlour_game_core::Game>::to_json(this)
    }
    fn to_text<Own: parlour_game_core::Game>(
        this: &Own,
        names: &parlour_game_core::Names,
    ) -> String {
        <Own as parlour_game_core::Game>::to_text(this, names)
    }
    fn describe<Own: parlour_game_core::Game>(
        this: &Own,
        mv: Own::Move,
        after: &Own,
        names: &parlour_game_core::Names,
    ) -> Option<String> {
        <Own as parlour_game_core::Game>::describe(this, mv, after, names)
    }
    fn seen_by<Own: parlour_game_core::Game>(
        this: &Own,
        viewer: Option<parlour_game_core::PlayerId>,
    ) -> Own {
        <Own as parlour_game_core::Game>::seen_by(this, viewer)
    }
    fn conceal<Own: parlour_game_core::Game>(
        this: &Own,
        mv: Own::Move,
        viewer: Option<parlour_game_core::PlayerId>,
        now: &Own,
    ) -> Option<String> {
        <Own as parlour_game_core::Game>::conceal(this, mv, viewer, now)
    }
    fn deal<Own: parlour_game_core::Game>(
        seen: &parlour_game_core::Seen<Own>,
        rng: &mut parlour_game_core::Rng,
    ) -> Own {
        <Own as parlour_game_core::Game>::deal(seen, rng)
    }
    fn supertraits<Own: parlour_game_core::Game>(
        this: Own,
    ) -> impl Clone + Eq + std::hash::Hash + std::fmt::Debug + Send + Sync + 'static {
        this
    }
    #[derive(Clone, Eq, Hash, Debug, PartialEq)]
    struct Least<AMove>(std::marker::PhantomData<(AMove,)>);
    impl<AMove: Copy + Eq + std::hash::Hash + std::fmt::Debug + Send + Sync + 'static>
        parlour_game_core::Game for Least<AMove>
    {
        type Move = AMove;
        fn about() -> parlour_game_core::About {
            unreachable!()
        }
        fn start(_: &parlour_game_core::Setup) -> Self {
            unreachable!()
        }
        fn actor(&self) -> parlour_game_core::Actor {
            unreachable!()
        }
        fn legal_moves(&self, _: &mut Vec<Self::Move>) {
            unreachable!()
        }
        fn apply(&mut self, _: Self::Move) {
            unreachable!()
        }
        fn outcome(&self) -> Option<parlour_game_core::Outcome> {
            unreachable!()
        }
        fn notation(&self, _: Self::Move) -> String {
            unreachable!()
        }
    }
    #[derive(Clone, Eq, Hash, Debug, PartialEq)]
    struct Most<AMove>(std::marker::PhantomData<(AMove,)>);
    impl<AMove: Copy + Eq + std::hash::Hash + std::fmt::Debug + Send + Sync + 'static>
        parlour_game_core::Game for Most<AMove>
    {
        type Move = AMove;
        const REPETITIONS_TO_DRAW: Option<u32> = unreachable!();
        const HAS_SECRETS: bool = unreachable!();
        fn about() -> parlour_game_core::About {
            unreachable!()
        }
        fn start(_: &parlour_game_core::Setup) -> Self {
            unreachable!()
        }
        fn actor(&self) -> parlour_game_core::Actor {
            unreachable!()
        }
        fn legal_moves(&self, _: &mut Vec<Self::Move>) {
            unreachable!()
        }
        fn apply(&mut self, _: Self::Move) {
            unreachable!()
        }
        fn outcome(&self) -> Option<parlour_game_core::Outcome> {
            unreachable!()
        }
        fn notation(&self, _: Self::Move) -> String {
            unreachable!()
        }
        fn options() -> Vec<parlour_game_core::GameOption> {
            unreachable!()
        }
        fn parse(&self, _: &str) -> Result<Self::Move, parlour_game_core::Refusal> {
            unreachable!()
        }
        fn other_notations() -> Vec<parlour_game_core::Notation<Self>> {
            unreachable!()
        }
        fn check(&self, _: Self::Move) -> Result<(), parlour_game_core::Refusal> {
            unreachable!()
        }
        fn chance_weight(&self, _: Self::Move) -> u32 {
            unreachable!()
        }
        fn random_move(
            &self,
            _: &mut parlour_game_core::Rng,
            _: &mut Vec<Self::Move>,
        ) -> Self::Move {
            unreachable!()
        }
        fn count_moves(&self, _: &mut Vec<Self::Move>) -> usize {
            unreachable!()
        }
        fn moves(&self) -> Vec<Self::Move> {
            unreachable!()
        }
        fn formality(&self) -> Option<Self::Move> {
            unreachable!()
        }
        fn is_mid_turn(&self) -> bool {
            unreachable!()
        }
        fn phase_name(&self) -> &'static str {
            unreachable!()
        }
        fn scores(&self) -> Option<parlour_game_core::PerPlayer<i32>> {
            unreachable!()
        }
        fn to_json(&self) -> parlour_game_host::prelude::Json {
            unreachable!()
        }
        fn to_text(&self, _: &parlour_game_core::Names) -> String {
            unreachable!()
        }
        fn describe(
            &self,
            _: Self::Move,
            _: &Self,
            _: &parlour_game_core::Names,
        ) -> Option<String> {
            unreachable!()
        }
        fn seen_by(&self, _: Option<parlour_game_core::PlayerId>) -> Self {
            unreachable!()
        }
        fn conceal(
            &self,
            _: Self::Move,
            _: Option<parlour_game_core::PlayerId>,
            _: &Self,
        ) -> Option<String> {
            unreachable!()
        }
        fn deal(_: &parlour_game_core::Seen<Self>, _: &mut parlour_game_core::Rng) -> Self {
            unreachable!()
        }
    }
}

mod refusal {
    fn new(reason: impl std::fmt::Display) -> parlour_game_core::Refusal {
        <parlour_game_core::Refusal>::new(reason)
    }
    fn traits_1(
        this: parlour_game_core::Refusal,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug
    + PartialEq
    + Eq
    + std::error::Error
    + std::fmt::Display {
        this
    }
}

mod id {
    const fn new<T>(index: usize) -> parlour_game_core::Id<T> {
        <parlour_game_core::Id<T>>::new(index)
    }
    const fn index<T>(this: parlour_game_core::Id<T>) -> usize {
        <parlour_game_core::Id<T>>::index(this)
    }
    fn all<T>(count: usize) -> impl DoubleEndedIterator<Item = parlour_game_core::Id<T>> + Clone {
        <parlour_game_core::Id<T>>::all(count)
    }
    fn traits_1<T>(
        this: parlour_game_core::Id<T>,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + PartialEq
    + Eq
    + PartialOrd
    + Ord
    + std::hash::Hash
    + std::fmt::Debug
    + serde::Serialize
    + serde::de::DeserializeOwned {
        this
    }
    fn traits_2<T>(
        this: Vec<T>,
    ) -> impl std::ops::Index<parlour_game_core::Id<T>, Output = T>
    + std::ops::IndexMut<parlour_game_core::Id<T>> {
        this
    }
}

mod move_error {
    fn fields(this: parlour_game_core::MoveError) {
        let parlour_game_core::MoveError { number, line, text, reason, .. } = this;
        let _: usize = number;
        let _: usize = line;
        let _: String = text;
        let _: parlour_game_core::Refusal = reason;
    }
    fn traits_1(
        this: parlour_game_core::MoveError,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug
    + PartialEq
    + Eq
    + std::error::Error
    + std::fmt::Display {
        this
    }
}

mod notation {
    fn new<G: parlour_game_core::Game>(
        name: &'static str,
        meaning: &'static str,
        parse: fn(&G, &str) -> Result<G::Move, parlour_game_core::Refusal>,
    ) -> parlour_game_core::Notation<G> {
        <parlour_game_core::Notation<G>>::new(name, meaning, parse)
    }
    fn traits_1<G: parlour_game_core::Game>(
        this: parlour_game_core::Notation<G>,
    ) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe {
        this
    }
}

mod game_option {
    fn fields(this: parlour_game_core::GameOption) {
        let parlour_game_core::GameOption { key, help, .. } = this;
        let _: &'static str = key;
        let _: &'static str = help;
    }
    fn number(
        key: &'static str,
        range: std::ops::RangeInclusive<i64>,
        default: i64,
    ) -> parlour_game_core::GameOption {
        <parlour_game_core::GameOption>::number(key, range, default)
    }
    fn switch(key: &'static str, default: bool) -> parlour_game_core::GameOption {
        <parlour_game_core::GameOption>::switch(key, default)
    }
    fn choice(
        key: &'static str,
        choices: &'static [&'static str],
    ) -> parlour_game_core::GameOption {
        <parlour_game_core::GameOption>::choice(key, choices)
    }
    fn help(
        this: parlour_game_core::GameOption,
        help: &'static str,
    ) -> parlour_game_core::GameOption {
        <parlour_game_core::GameOption>::help(this, help)
    }
    fn step(this: parlour_game_core::GameOption, step: i64) -> parlour_game_core::GameOption {
        <parlour_game_core::GameOption>::step(this, step)
    }
    fn default_from(
        this: parlour_game_core::GameOption,
        default: fn(&parlour_game_core::Setup) -> i64,
    ) -> parlour_game_core::GameOption {
        <parlour_game_core::GameOption>::default_from(this, default)
    }
    fn traits_1(
        this: parlour_game_core::GameOption,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug {
        this
    }
}

mod setup {
    fn standard<G: parlour_game_core::Game>() -> parlour_game_core::Setup {
        <parlour_game_core::Setup>::standard::<G>()
    }
    fn of<G: parlour_game_core::Game>(
        players: usize,
        settings: &[(&str, &str)],
    ) -> Result<parlour_game_core::Setup, parlour_game_core::SetupError> {
        <parlour_game_core::Setup>::of::<G>(players, settings)
    }
    fn players(this: &parlour_game_core::Setup) -> usize {
        <parlour_game_core::Setup>::players(this)
    }
    fn rules_version(this: &parlour_game_core::Setup) -> u32 {
        <parlour_game_core::Setup>::rules_version(this)
    }
    fn number(this: &parlour_game_core::Setup, key: &str) -> i64 {
        <parlour_game_core::Setup>::number(this, key)
    }
    fn switch(this: &parlour_game_core::Setup, key: &str) -> bool {
        <parlour_game_core::Setup>::switch(this, key)
    }
    fn choice<'s>(this: &'s parlour_game_core::Setup, key: &str) -> &'s str {
        <parlour_game_core::Setup>::choice(this, key)
    }
    fn traits_1(
        this: parlour_game_core::Setup,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug
    + PartialEq
    + Eq {
        this
    }
}

mod setup_error {
    fn traits_1(
        this: parlour_game_core::SetupError,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug
    + PartialEq
    + Eq
    + std::error::Error
    + std::fmt::Display {
        this
    }
}

mod outcome {
    fn win(winner: parlour_game_core::PlayerId, players: usize) -> parlour_game_core::Outcome {
        <parlour_game_core::Outcome>::win(winner, players)
    }
    fn shared(winners: parlour_game_core::PlayerSet, players: usize) -> parlour_game_core::Outcome {
        <parlour_game_core::Outcome>::shared(winners, players)
    }
    fn draw(players: usize) -> parlour_game_core::Outcome {
        <parlour_game_core::Outcome>::draw(players)
    }
    fn highest<T: Ord>(scores: &parlour_game_core::PerPlayer<T>) -> parlour_game_core::Outcome {
        <parlour_game_core::Outcome>::highest::<T>(scores)
    }
    fn forfeit(loser: parlour_game_core::PlayerId, players: usize) -> parlour_game_core::Outcome {
        <parlour_game_core::Outcome>::forfeit(loser, players)
    }
    fn payoffs(this: &parlour_game_core::Outcome) -> parlour_game_core::PerPlayer<f32> {
        <parlour_game_core::Outcome>::payoffs(this)
    }
    fn winners(this: &parlour_game_core::Outcome) -> parlour_game_core::PlayerSet {
        <parlour_game_core::Outcome>::winners(this)
    }
    fn headline(this: &parlour_game_core::Outcome, names: &parlour_game_core::Names) -> String {
        <parlour_game_core::Outcome>::headline(this, names)
    }
    fn traits_1(
        this: parlour_game_core::Outcome,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + PartialEq {
        this
    }
}

mod per_player {
    fn new<T: Default>(players: usize, value: T) -> parlour_game_core::PerPlayer<T>
    where
        T: Clone,
    {
        <parlour_game_core::PerPlayer<T>>::new(players, value)
    }
    fn from_fn<T: Default>(
        players: usize,
        value: impl FnMut(parlour_game_core::PlayerId) -> T,
    ) -> parlour_game_core::PerPlayer<T> {
        <parlour_game_core::PerPlayer<T>>::from_fn(players, value)
    }
    fn count<T>(this: &parlour_game_core::PerPlayer<T>) -> usize {
        <parlour_game_core::PerPlayer<T>>::count(this)
    }
    fn players<T>(
        this: &parlour_game_core::PerPlayer<T>,
    ) -> impl DoubleEndedIterator<Item = parlour_game_core::PlayerId> + Clone {
        <parlour_game_core::PerPlayer<T>>::players(this)
    }
    fn values<'s, T>(this: &'s parlour_game_core::PerPlayer<T>) -> &'s [T] {
        <parlour_game_core::PerPlayer<T>>::values(this)
    }
    fn iter<'s, T>(
        this: &'s parlour_game_core::PerPlayer<T>,
    ) -> impl Iterator<Item = (parlour_game_core::PlayerId, &'s T)> + Clone {
        <parlour_game_core::PerPlayer<T>>::iter(this)
    }
    fn map<T, U: Default>(
        this: &parlour_game_core::PerPlayer<T>,
        change: impl FnMut(&T) -> U,
    ) -> parlour_game_core::PerPlayer<U> {
        <parlour_game_core::PerPlayer<T>>::map::<U>(this, change)
    }
    fn traits_1<T>(this: parlour_game_core::PerPlayer<T>) -> impl Send
    where
        T: Send,
    {
        this
    }
    fn traits_2<T>(this: parlour_game_core::PerPlayer<T>) -> impl Sync
    where
        T: Sync,
    {
        this
    }
    fn traits_3<T>(this: parlour_game_core::PerPlayer<T>) -> impl Unpin
    where
        T: Unpin,
    {
        this
    }
    fn traits_4<T>(this: parlour_game_core::PerPlayer<T>) -> impl std::panic::UnwindSafe
    where
        T: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<T>(this: parlour_game_core::PerPlayer<T>) -> impl std::panic::RefUnwindSafe
    where
        T: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<T: Clone>(this: parlour_game_core::PerPlayer<T>) -> impl Clone {
        this
    }
    fn traits_7<T: Copy>(this: parlour_game_core::PerPlayer<T>) -> impl Copy {
        this
    }
    fn traits_8<T>(
        this: parlour_game_core::PerPlayer<T>,
    ) -> impl std::ops::Index<parlour_game_core::PlayerId, Output = T>
    + std::ops::IndexMut<parlour_game_core::PlayerId> {
        this
    }
    fn traits_9<T: PartialEq>(this: parlour_game_core::PerPlayer<T>) -> impl PartialEq {
        this
    }
    fn traits_10<T: Eq>(this: parlour_game_core::PerPlayer<T>) -> impl Eq {
        this
    }
    fn traits_11<T: std::hash::Hash>(
        this: parlour_game_core::PerPlayer<T>,
    ) -> impl std::hash::Hash {
        this
    }
    fn traits_12<T: std::fmt::Debug>(
        this: parlour_game_core::PerPlayer<T>,
    ) -> impl std::fmt::Debug {
        this
    }
}

const _: usize = parlour_game_core::MAX_PLAYERS;

mod names {
    const fn constant_max_length() -> usize {
        <parlour_game_core::Names>::MAX_LENGTH
    }
    fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> parlour_game_core::Names {
        <parlour_game_core::Names>::new(names)
    }
    fn traits_1(
        this: parlour_game_core::Names,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug
    + PartialEq
    + Eq
    + Default
    + std::ops::Index<parlour_game_core::PlayerId, Output = String> {
        this
    }
}

mod player_id {
    const fn constant_first() -> parlour_game_core::PlayerId {
        <parlour_game_core::PlayerId>::FIRST
    }
    const fn new(index: usize) -> parlour_game_core::PlayerId {
        <parlour_game_core::PlayerId>::new(index)
    }
    const fn index(this: parlour_game_core::PlayerId) -> usize {
        <parlour_game_core::PlayerId>::index(this)
    }
    const fn number(this: parlour_game_core::PlayerId) -> usize {
        <parlour_game_core::PlayerId>::number(this)
    }
    const fn next(
        this: parlour_game_core::PlayerId,
        players: usize,
    ) -> parlour_game_core::PlayerId {
        <parlour_game_core::PlayerId>::next(this, players)
    }
    fn all(players: usize) -> impl DoubleEndedIterator<Item = parlour_game_core::PlayerId> + Clone {
        <parlour_game_core::PlayerId>::all(players)
    }
    fn traits_1(
        this: parlour_game_core::PlayerId,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + Default
    + PartialEq
    + Eq
    + PartialOrd
    + Ord
    + std::hash::Hash
    + std::fmt::Display
    + std::fmt::Debug {
        this
    }
    fn traits_2<T>(
        this: parlour_game_core::PerPlayer<T>,
    ) -> impl std::ops::Index<parlour_game_core::PlayerId, Output = T>
    + std::ops::IndexMut<parlour_game_core::PlayerId> {
        this
    }
    fn traits_3(
        this: parlour_game_core::PlayerSet,
    ) -> impl FromIterator<parlour_game_core::PlayerId> {
        this
    }
    fn traits_4(
        this: parlour_game_core::Names,
    ) -> impl std::ops::Index<parlour_game_core::PlayerId, Output = String> {
        this
    }
}

mod player_set {
    const fn constant_empty() -> parlour_game_core::PlayerSet {
        <parlour_game_core::PlayerSet>::EMPTY
    }
    fn all(players: usize) -> parlour_game_core::PlayerSet {
        <parlour_game_core::PlayerSet>::all(players)
    }
    const fn with(
        this: parlour_game_core::PlayerSet,
        player: parlour_game_core::PlayerId,
    ) -> parlour_game_core::PlayerSet {
        <parlour_game_core::PlayerSet>::with(this, player)
    }
    const fn without(
        this: parlour_game_core::PlayerSet,
        player: parlour_game_core::PlayerId,
    ) -> parlour_game_core::PlayerSet {
        <parlour_game_core::PlayerSet>::without(this, player)
    }
    const fn contains(
        this: parlour_game_core::PlayerSet,
        player: parlour_game_core::PlayerId,
    ) -> bool {
        <parlour_game_core::PlayerSet>::contains(this, player)
    }
    const fn len(this: parlour_game_core::PlayerSet) -> usize {
        <parlour_game_core::PlayerSet>::len(this)
    }
    const fn is_empty(this: parlour_game_core::PlayerSet) -> bool {
        <parlour_game_core::PlayerSet>::is_empty(this)
    }
    fn iter(
        this: parlour_game_core::PlayerSet,
    ) -> impl Iterator<Item = parlour_game_core::PlayerId> + Clone {
        <parlour_game_core::PlayerSet>::iter(this)
    }
    fn next_after(
        this: parlour_game_core::PlayerSet,
        player: parlour_game_core::PlayerId,
    ) -> Option<parlour_game_core::PlayerId> {
        <parlour_game_core::PlayerSet>::next_after(this, player)
    }
    fn traits_1(
        this: parlour_game_core::PlayerSet,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + Default
    + PartialEq
    + Eq
    + std::hash::Hash
    + FromIterator<parlour_game_core::PlayerId>
    + std::fmt::Debug {
        this
    }
}

mod rng {
    fn new(seed: u64) -> parlour_game_core::Rng {
        <parlour_game_core::Rng>::new(seed)
    }
    fn next_u64(this: &mut parlour_game_core::Rng) -> u64 {
        <parlour_game_core::Rng>::next_u64(this)
    }
    fn below(this: &mut parlour_game_core::Rng, limit: usize) -> usize {
        <parlour_game_core::Rng>::below(this, limit)
    }
    fn fraction(this: &mut parlour_game_core::Rng) -> f32 {
        <parlour_game_core::Rng>::fraction(this)
    }
    fn pick<T: Copy>(this: &mut parlour_game_core::Rng, items: &[T]) -> Option<T> {
        <parlour_game_core::Rng>::pick::<T>(this, items)
    }
    fn pick_weighted<T: Copy>(
        this: &mut parlour_game_core::Rng,
        items: &[T],
        weight: impl Fn(T) -> u32,
    ) -> Option<T> {
        <parlour_game_core::Rng>::pick_weighted::<T>(this, items, weight)
    }
    fn shuffle<T>(this: &mut parlour_game_core::Rng, items: &mut [T]) {
        <parlour_game_core::Rng>::shuffle::<T>(this, items)
    }
    fn traits_1(
        this: parlour_game_core::Rng,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug {
        this
    }
}

mod seen {
    fn viewer<G: parlour_game_core::Game>(
        this: &parlour_game_core::Seen<G>,
    ) -> Option<parlour_game_core::PlayerId> {
        <parlour_game_core::Seen<G>>::viewer(this)
    }
    fn players<G: parlour_game_core::Game>(this: &parlour_game_core::Seen<G>) -> usize {
        <parlour_game_core::Seen<G>>::players(this)
    }
    fn position<'s, G: parlour_game_core::Game>(this: &'s parlour_game_core::Seen<G>) -> &'s G {
        <parlour_game_core::Seen<G>>::position(this)
    }
    fn positions<'s, G: parlour_game_core::Game>(this: &'s parlour_game_core::Seen<G>) -> &'s [G] {
        <parlour_game_core::Seen<G>>::positions(this)
    }
    fn moves<'s, G: parlour_game_core::Game>(
        this: &'s parlour_game_core::Seen<G>,
    ) -> &'s [parlour_game_core::SeenMove<G::Move>] {
        <parlour_game_core::Seen<G>>::moves(this)
    }
    fn last_move<G: parlour_game_core::Game>(this: &parlour_game_core::Seen<G>) -> Option<G::Move> {
        <parlour_game_core::Seen<G>>::last_move(this)
    }
    fn notation<G: parlour_game_core::Game>(
        this: &parlour_game_core::Seen<G>,
        index: usize,
    ) -> String {
        <parlour_game_core::Seen<G>>::notation(this, index)
    }
    fn describe<G: parlour_game_core::Game>(
        this: &parlour_game_core::Seen<G>,
        index: usize,
        names: &parlour_game_core::Names,
    ) -> Option<String> {
        <parlour_game_core::Seen<G>>::describe(this, index, names)
    }
    fn traits_1<G: parlour_game_core::Game>(
        this: parlour_game_core::Seen<G>,
    ) -> impl Send + Sync + Unpin + PartialEq + Eq + std::fmt::Debug {
        this
    }
    fn traits_2<G: parlour_game_core::Game>(
        this: parlour_game_core::Seen<G>,
    ) -> impl std::panic::UnwindSafe + std::panic::RefUnwindSafe
    where
        G: std::panic::RefUnwindSafe,
        G::Move: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_3<G: Clone + parlour_game_core::Game>(
        this: parlour_game_core::Seen<G>,
    ) -> impl Clone {
        this
    }
}

mod seen_move {
    fn variants<M>(this: parlour_game_core::SeenMove<M>) {
        match this {
            parlour_game_core::SeenMove::Open(f0) => {
                let _: M = f0;
            }
            parlour_game_core::SeenMove::Secret(f0) => {
                let _: String = f0;
            }
        }
    }
    fn traits_1<M>(this: parlour_game_core::SeenMove<M>) -> impl Send
    where
        M: Send,
    {
        this
    }
    fn traits_2<M>(this: parlour_game_core::SeenMove<M>) -> impl Sync
    where
        M: Sync,
    {
        this
    }
    fn traits_3<M>(this: parlour_game_core::SeenMove<M>) -> impl Unpin
    where
        M: Unpin,
    {
        this
    }
    fn traits_4<M>(this: parlour_game_core::SeenMove<M>) -> impl std::panic::UnwindSafe
    where
        M: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<M>(this: parlour_game_core::SeenMove<M>) -> impl std::panic::RefUnwindSafe
    where
        M: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<M: Clone>(this: parlour_game_core::SeenMove<M>) -> impl Clone {
        this
    }
    fn traits_7<M: std::fmt::Debug>(this: parlour_game_core::SeenMove<M>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<M: PartialEq>(this: parlour_game_core::SeenMove<M>) -> impl PartialEq {
        this
    }
    fn traits_9<M: Eq>(this: parlour_game_core::SeenMove<M>) -> impl Eq {
        this
    }
    fn traits_10<M: std::hash::Hash>(this: parlour_game_core::SeenMove<M>) -> impl std::hash::Hash {
        this
    }
}

mod timeline {
    fn play_text<G: parlour_game_core::Game>(
        this: &mut parlour_game_core::Timeline<G>,
        text: &str,
    ) -> Result<G::Move, parlour_game_core::Refusal> {
        <parlour_game_core::Timeline<G>>::play_text(this, text)
    }
    fn play_list<G: parlour_game_core::Game>(
        this: &mut parlour_game_core::Timeline<G>,
        list: &str,
    ) -> Result<(), parlour_game_core::MoveError> {
        <parlour_game_core::Timeline<G>>::play_list(this, list)
    }
    fn new<G: parlour_game_core::Game>(
        setup: parlour_game_core::Setup,
        seed: u64,
    ) -> parlour_game_core::Timeline<G> {
        <parlour_game_core::Timeline<G>>::new(setup, seed)
    }
    fn setup<'s, G: parlour_game_core::Game>(
        this: &'s parlour_game_core::Timeline<G>,
    ) -> &'s parlour_game_core::Setup {
        <parlour_game_core::Timeline<G>>::setup(this)
    }
    fn seed<G: parlour_game_core::Game>(this: &parlour_game_core::Timeline<G>) -> u64 {
        <parlour_game_core::Timeline<G>>::seed(this)
    }
    fn ply<G: parlour_game_core::Game>(this: &parlour_game_core::Timeline<G>) -> usize {
        <parlour_game_core::Timeline<G>>::ply(this)
    }
    fn recorded<G: parlour_game_core::Game>(this: &parlour_game_core::Timeline<G>) -> usize {
        <parlour_game_core::Timeline<G>>::recorded(this)
    }
    fn moves<'s, G: parlour_game_core::Game>(
        this: &'s parlour_game_core::Timeline<G>,
    ) -> &'s [G::Move] {
        <parlour_game_core::Timeline<G>>::moves(this)
    }
    fn position<'s, G: parlour_game_core::Game>(this: &'s parlour_game_core::Timeline<G>) -> &'s G {
        <parlour_game_core::Timeline<G>>::position(this)
    }
    fn position_at<'s, G: parlour_game_core::Game>(
        this: &'s parlour_game_core::Timeline<G>,
        ply: usize,
    ) -> &'s G {
        <parlour_game_core::Timeline<G>>::position_at(this, ply)
    }
    fn actor<G: parlour_game_core::Game>(
        this: &parlour_game_core::Timeline<G>,
    ) -> parlour_game_core::Actor {
        <parlour_game_core::Timeline<G>>::actor(this)
    }
    fn actor_at<G: parlour_game_core::Game>(
        this: &parlour_game_core::Timeline<G>,
        ply: usize,
    ) -> parlour_game_core::Actor {
        <parlour_game_core::Timeline<G>>::actor_at(this, ply)
    }
    fn outcome<G: parlour_game_core::Game>(
        this: &parlour_game_core::Timeline<G>,
    ) -> Option<parlour_game_core::Outcome> {
        <parlour_game_core::Timeline<G>>::outcome(this)
    }
    fn outcome_at<G: parlour_game_core::Game>(
        this: &parlour_game_core::Timeline<G>,
        ply: usize,
    ) -> Option<parlour_game_core::Outcome> {
        <parlour_game_core::Timeline<G>>::outcome_at(this, ply)
    }
    fn resigned<G: parlour_game_core::Game>(
        this: &parlour_game_core::Timeline<G>,
    ) -> Option<parlour_game_core::PlayerId> {
        <parlour_game_core::Timeline<G>>::resigned(this)
    }
    fn play<G: parlour_game_core::Game>(
        this: &mut parlour_game_core::Timeline<G>,
        mv: G::Move,
    ) -> Result<(), parlour_game_core::Refusal> {
        <parlour_game_core::Timeline<G>>::play(this, mv)
    }
    fn draw_chance<G: parlour_game_core::Game>(
        this: &mut parlour_game_core::Timeline<G>,
    ) -> Option<G::Move> {
        <parlour_game_core::Timeline<G>>::draw_chance(this)
    }
    fn resign<G: parlour_game_core::Game>(
        this: &mut parlour_game_core::Timeline<G>,
        player: parlour_game_core::PlayerId,
    ) -> Result<(), parlour_game_core::Refusal> {
        <parlour_game_core::Timeline<G>>::resign(this, player)
    }
    fn undo<G: parlour_game_core::Game>(this: &mut parlour_game_core::Timeline<G>) -> bool {
        <parlour_game_core::Timeline<G>>::undo(this)
    }
    fn redo<G: parlour_game_core::Game>(this: &mut parlour_game_core::Timeline<G>) -> bool {
        <parlour_game_core::Timeline<G>>::redo(this)
    }
    fn go_to<G: parlour_game_core::Game>(
        this: &mut parlour_game_core::Timeline<G>,
        ply: usize,
    ) -> bool {
        <parlour_game_core::Timeline<G>>::go_to(this, ply)
    }
    fn seen_by<G: parlour_game_core::Game>(
        this: &parlour_game_core::Timeline<G>,
        viewer: Option<parlour_game_core::PlayerId>,
    ) -> parlour_game_core::Seen<G> {
        <parlour_game_core::Timeline<G>>::seen_by(this, viewer)
    }
    fn seen_at<G: parlour_game_core::Game>(
        this: &parlour_game_core::Timeline<G>,
        ply: usize,
        viewer: Option<parlour_game_core::PlayerId>,
    ) -> parlour_game_core::Seen<G> {
        <parlour_game_core::Timeline<G>>::seen_at(this, ply, viewer)
    }
    fn traits_1<G: parlour_game_core::Game>(
        this: parlour_game_core::Timeline<G>,
    ) -> impl Send + Sync + Unpin {
        this
    }
    fn traits_2<G: parlour_game_core::Game>(
        this: parlour_game_core::Timeline<G>,
    ) -> impl std::panic::UnwindSafe + std::panic::RefUnwindSafe
    where
        G: std::panic::RefUnwindSafe,
        G::Move: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_3<G: Clone + parlour_game_core::Game>(
        this: parlour_game_core::Timeline<G>,
    ) -> impl Clone {
        this
    }
    fn traits_4<G: std::fmt::Debug + parlour_game_core::Game>(
        this: parlour_game_core::Timeline<G>,
    ) -> impl std::fmt::Debug {
        this
    }
}
