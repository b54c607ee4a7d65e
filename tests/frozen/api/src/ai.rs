//! `parlour-game-ai`.

mod agent {
    fn choose<Own: parlour_game_ai::Agent<G>, G: parlour_game_core::Game>(
        this: &mut Own,
        turn: &parlour_game_ai::Turn<'_, G>,
        rng: &mut parlour_game_core::Rng,
    ) -> parlour_game_ai::Choice<G::Move> {
        <Own as parlour_game_ai::Agent<G>>::choose(this, turn, rng)
    }
    fn supertraits<Own: parlour_game_ai::Agent<G>, G: parlour_game_core::Game>(
        this: Own,
    ) -> impl Send {
        this
    }
    struct Least;
    impl<G: parlour_game_core::Game> parlour_game_ai::Agent<G> for Least {
        fn choose(
            &mut self,
            _: &parlour_game_ai::Turn<'_, G>,
            _: &mut parlour_game_core::Rng,
        ) -> parlour_game_ai::Choice<G::Move> {
            unreachable!()
        }
    }
    fn as_object<G: parlour_game_core::Game>(_: &dyn parlour_game_ai::Agent<G>) {}
}

mod choice {
    fn fields<M>(this: parlour_game_ai::Choice<M>) {
        let parlour_game_ai::Choice { mv, payoffs, line, nodes, proven_within, .. } = this;
        let _: M = mv;
        let _: Option<parlour_game_core::PerPlayer<f32>> = payoffs;
        let _: Vec<M> = line;
        let _: u64 = nodes;
        let _: Option<u32> = proven_within;
    }
    fn new<M: Copy>(mv: M) -> parlour_game_ai::Choice<M> {
        <parlour_game_ai::Choice<M>>::new(mv)
    }
    fn worth<M: Copy>(
        this: parlour_game_ai::Choice<M>,
        payoffs: parlour_game_core::PerPlayer<f32>,
    ) -> parlour_game_ai::Choice<M> {
        <parlour_game_ai::Choice<M>>::worth(this, payoffs)
    }
    fn followed_by<M: Copy>(
        this: parlour_game_ai::Choice<M>,
        moves: impl IntoIterator<Item = M>,
    ) -> parlour_game_ai::Choice<M> {
        <parlour_game_ai::Choice<M>>::followed_by(this, moves)
    }
    fn proven_within<M: Copy>(
        this: parlour_game_ai::Choice<M>,
        moves: u32,
    ) -> parlour_game_ai::Choice<M> {
        <parlour_game_ai::Choice<M>>::proven_within(this, moves)
    }
    fn after_nodes<M: Copy>(
        this: parlour_game_ai::Choice<M>,
        nodes: u64,
    ) -> parlour_game_ai::Choice<M> {
        <parlour_game_ai::Choice<M>>::after_nodes(this, nodes)
    }
    fn traits_1<M>(this: parlour_game_ai::Choice<M>) -> impl Send
    where
        M: Send,
    {
        this
    }
    fn traits_2<M>(this: parlour_game_ai::Choice<M>) -> impl Sync
    where
        M: Sync,
    {
        this
    }
    fn traits_3<M>(this: parlour_game_ai::Choice<M>) -> impl Unpin
    where
        M: Unpin,
    {
        this
    }
    fn traits_4<M>(this: parlour_game_ai::Choice<M>) -> impl std::panic::UnwindSafe
    where
        M: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<M>(this: parlour_game_ai::Choice<M>) -> impl std::panic::RefUnwindSafe
    where
        M: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<M: Clone>(this: parlour_game_ai::Choice<M>) -> impl Clone {
        this
    }
    fn traits_7<M: std::fmt::Debug>(this: parlour_game_ai::Choice<M>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<M: PartialEq>(this: parlour_game_ai::Choice<M>) -> impl PartialEq {
        this
    }
}

mod turn {
    fn fields<'a, G: parlour_game_core::Game>(this: parlour_game_ai::Turn<'a, G>) {
        let parlour_game_ai::Turn { player, seen, moves, budget, .. } = this;
        let _: parlour_game_core::PlayerId = player;
        let _: &'a parlour_game_core::Seen<G> = seen;
        let _: &'a [G::Move] = moves;
        let _: &'a parlour_game_ai::Budget = budget;
    }
    fn preferring<'a, G: parlour_game_core::Game>(
        this: &parlour_game_ai::Turn<'a, G>,
        moves: &'a [G::Move],
    ) -> parlour_game_ai::Turn<'a, G> {
        <parlour_game_ai::Turn<'a, G>>::preferring(this, moves)
    }
    fn traits_1<'a, G: parlour_game_core::Game>(
        this: parlour_game_ai::Turn<'a, G>,
    ) -> impl Send + Sync + Unpin {
        this
    }
    fn traits_2<'a, G: parlour_game_core::Game>(
        this: parlour_game_ai::Turn<'a, G>,
    ) -> impl std::panic::UnwindSafe + std::panic::RefUnwindSafe
    where
        G::Move: std::panic::RefUnwindSafe,
        G: std::panic::RefUnwindSafe,
    {
        this
    }
}

mod ais {
    fn classic<G: parlour_game_core::Game, A: parlour_game_ai::Agent<G> + 'static>(
        this: parlour_game_ai::Ais<G>,
        new: fn() -> A,
    ) -> parlour_game_ai::Ais<G> {
        <parlour_game_ai::Ais<G>>::classic::<A>(this, new)
    }
    fn strong<G: parlour_game_core::Game, A: parlour_game_ai::Agent<G> + 'static>(
        this: parlour_game_ai::Ais<G>,
        new: fn() -> A,
    ) -> parlour_game_ai::Ais<G> {
        <parlour_game_ai::Ais<G>>::strong::<A>(this, new)
    }
    fn also<G: parlour_game_core::Game, A: parlour_game_ai::Agent<G> + 'static>(
        this: parlour_game_ai::Ais<G>,
        name: &'static str,
        new: impl Fn() -> A + Send + Sync + 'static,
    ) -> parlour_game_ai::Ais<G> {
        <parlour_game_ai::Ais<G>>::also::<A>(this, name, new)
    }
    fn levels<G: parlour_game_core::Game>(
        this: parlour_game_ai::Ais<G>,
        level: fn(usize) -> parlour_game_ai::Level<G>,
    ) -> parlour_game_ai::Ais<G> {
        <parlour_game_ai::Ais<G>>::levels(this, level)
    }
    fn traits_1<G: parlour_game_core::Game>(
        this: parlour_game_ai::Ais<G>,
    ) -> impl Send + Sync + Unpin + Default {
        this
    }
}

const _: usize = parlour_game_ai::LEVELS;

mod level {
    fn new<G: parlour_game_core::Game>(
        agent: impl parlour_game_ai::Agent<G> + 'static,
        nodes: u64,
    ) -> parlour_game_ai::Level<G> {
        <parlour_game_ai::Level<G>>::new(agent, nodes)
    }
    fn traits_1<G: parlour_game_core::Game>(this: parlour_game_ai::Level<G>) -> impl Send + Unpin {
        this
    }
}

mod bot {
    fn new<G: parlour_game_core::Game>(
        agent: Box<dyn parlour_game_ai::Agent<G>>,
        budget: parlour_game_ai::Budget,
        rng: parlour_game_core::Rng,
    ) -> parlour_game_ai::Bot<G> {
        <parlour_game_ai::Bot<G>>::new(agent, budget, rng)
    }
    fn budget<'s, G: parlour_game_core::Game>(
        this: &'s parlour_game_ai::Bot<G>,
    ) -> &'s parlour_game_ai::Budget {
        <parlour_game_ai::Bot<G>>::budget(this)
    }
    fn choose<G: parlour_game_core::Game>(
        this: &mut parlour_game_ai::Bot<G>,
        game: &parlour_game_core::Timeline<G>,
        cancel: &parlour_game_ai::Cancel,
    ) -> Result<parlour_game_ai::Choice<G::Move>, parlour_game_ai::Failure> {
        <parlour_game_ai::Bot<G>>::choose(this, game, cancel)
    }
    fn choose_among<G: parlour_game_core::Game>(
        this: &mut parlour_game_ai::Bot<G>,
        game: &parlour_game_core::Timeline<G>,
        moves: &[G::Move],
        budget: &parlour_game_ai::Budget,
    ) -> Result<parlour_game_ai::Choice<G::Move>, parlour_game_ai::Failure> {
        <parlour_game_ai::Bot<G>>::choose_among(this, game, moves, budget)
    }
    fn traits_1<G: parlour_game_core::Game>(this: parlour_game_ai::Bot<G>) -> impl Send + Unpin {
        this
    }
}

mod failure {
    fn variants(this: parlour_game_ai::Failure) {
        match this {
            parlour_game_ai::Failure::NobodyToMove => {}
            parlour_game_ai::Failure::Crash(f0) => {
                let _: String = f0;
            }
            parlour_game_ai::Failure::IllegalMove(f0) => {
                let _: String = f0;
            }
            parlour_game_ai::Failure::NoOpinion => {}
            parlour_game_ai::Failure::EngineMissing(f0) => {
                let _: String = f0;
            }
            parlour_game_ai::Failure::EngineBroke(f0) => {
                let _: String = f0;
            }
            parlour_game_ai::Failure::EngineHung(f0) => {
                let _: String = f0;
            }
            parlour_game_ai::Failure::Spec(f0) => {
                let _: _ = f0;
            }
            _ => {}
        }
    }
    fn traits_1(
        this: parlour_game_ai::Failure,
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

mod budget {
    fn fields(this: parlour_game_ai::Budget) {
        let parlour_game_ai::Budget { time, nodes, threads, cancel, .. } = this;
        let _: Option<std::time::Duration> = time;
        let _: Option<u64> = nodes;
        let _: usize = threads;
        let _: parlour_game_ai::Cancel = cancel;
    }
    fn nodes(nodes: u64) -> parlour_game_ai::Budget {
        <parlour_game_ai::Budget>::nodes(nodes)
    }
    fn time(time: std::time::Duration) -> parlour_game_ai::Budget {
        <parlour_game_ai::Budget>::time(time)
    }
    fn start(this: &parlour_game_ai::Budget) -> parlour_game_ai::Meter {
        <parlour_game_ai::Budget>::start(this)
    }
    fn traits_1(
        this: parlour_game_ai::Budget,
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

mod cancel {
    fn cancel(this: &parlour_game_ai::Cancel) {
        <parlour_game_ai::Cancel>::cancel(this)
    }
    fn is_cancelled(this: &parlour_game_ai::Cancel) -> bool {
        <parlour_game_ai::Cancel>::is_cancelled(this)
    }
    fn traits_1(
        this: parlour_game_ai::Cancel,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug
    + Default {
        this
    }
}

mod meter {
    fn is_spent(this: &parlour_game_ai::Meter, nodes: u64) -> bool {
        <parlour_game_ai::Meter>::is_spent(this, nodes)
    }
    fn is_out_of_nodes(this: &parlour_game_ai::Meter, nodes: u64) -> bool {
        <parlour_game_ai::Meter>::is_out_of_nodes(this, nodes)
    }
    fn traits_1(
        this: parlour_game_ai::Meter,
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

mod plain {
    fn traits_1<G: parlour_game_core::Game>(
        this: parlour_game_ai::Plain<G>,
    ) -> impl Send + Sync + Default + Clone + parlour_game_ai::Guide<G> {
        this
    }
    fn traits_2<G: parlour_game_core::Game>(this: parlour_game_ai::Plain<G>) -> impl Unpin
    where
        G::Move: Unpin,
    {
        this
    }
    fn traits_3<G: parlour_game_core::Game>(
        this: parlour_game_ai::Plain<G>,
    ) -> impl std::panic::UnwindSafe
    where
        G::Move: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_4<G: parlour_game_core::Game>(
        this: parlour_game_ai::Plain<G>,
    ) -> impl std::panic::RefUnwindSafe
    where
        G::Move: std::panic::RefUnwindSafe,
    {
        this
    }
}

fn random_playout<G: parlour_game_core::Game>(
    position: &mut G,
    rng: &mut parlour_game_core::Rng,
    scratch: &mut Vec<G::Move>,
) -> usize {
    parlour_game_ai::random_playout::<G>(position, rng, scratch)
}

mod random {
    const _: parlour_game_ai::Random = parlour_game_ai::Random;
    fn traits_1(
        this: parlour_game_ai::Random,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + Copy
    + std::fmt::Debug
    + Default {
        this
    }
    fn traits_2<G: parlour_game_core::Game>(
        this: parlour_game_ai::Random,
    ) -> impl parlour_game_ai::Agent<G> {
        this
    }
}

mod guide {
    const fn tries_every_move<Own: parlour_game_ai::Guide<G>, G: parlour_game_core::Game>() -> bool
    {
        Own::TRIES_EVERY_MOVE
    }
    const fn exploration<Own: parlour_game_ai::Guide<G>, G: parlour_game_core::Game>() -> f32 {
        Own::EXPLORATION
    }
    fn candidates<Own: parlour_game_ai::Guide<G>, G: parlour_game_core::Game>(
        this: &mut Own,
        position: &G,
        candidates: &mut Vec<(G::Move, f32)>,
    ) {
        <Own as parlour_game_ai::Guide<G>>::candidates(this, position, candidates)
    }
    fn evaluate<Own: parlour_game_ai::Guide<G>, G: parlour_game_core::Game>(
        this: &mut Own,
        position: &mut G,
        players: usize,
        rng: &mut parlour_game_core::Rng,
    ) -> parlour_game_core::PerPlayer<f32> {
        <Own as parlour_game_ai::Guide<G>>::evaluate(this, position, players, rng)
    }
    fn supertraits<Own: parlour_game_ai::Guide<G>, G: parlour_game_core::Game>(
        this: Own,
    ) -> impl Clone + Send {
        this
    }
    #[derive(Clone)]
    struct Least;
    impl<G: parlour_game_core::Game> parlour_game_ai::Guide<G> for Least {
        fn candidates(&mut self, _: &G, _: &mut Vec<(G::Move, f32)>) {
            unreachable!()
        }
        fn evaluate(
            &mut self,
            _: &mut G,
            _: usize,
            _: &mut parlour_game_core::Rng,
        ) -> parlour_game_core::PerPlayer<f32> {
            unreachable!()
        }
    }
    #[derive(Clone)]
    struct Most;
    impl<G: parlour_game_core::Game> parlour_game_ai::Guide<G> for Most {
        const TRIES_EVERY_MOVE: bool = true;
        const EXPLORATION: f32 = 1.0;
        fn candidates(&mut self, _: &G, _: &mut Vec<(G::Move, f32)>) {
            unreachable!()
        }
        fn evaluate(
            &mut self,
            _: &mut G,
            _: usize,
            _: &mut parlour_game_core::Rng,
        ) -> parlour_game_core::PerPlayer<f32> {
            unreachable!()
        }
    }
}

mod tree_search {
    fn new<K>(guide: K) -> parlour_game_ai::TreeSearch<K> {
        <parlour_game_ai::TreeSearch<K>>::new(guide)
    }
    fn traits_1<K>(this: parlour_game_ai::TreeSearch<K>) -> impl Send
    where
        K: Send,
    {
        this
    }
    fn traits_2<K>(this: parlour_game_ai::TreeSearch<K>) -> impl Sync
    where
        K: Sync,
    {
        this
    }
    fn traits_3<K>(this: parlour_game_ai::TreeSearch<K>) -> impl Unpin
    where
        K: Unpin,
    {
        this
    }
    fn traits_4<K>(this: parlour_game_ai::TreeSearch<K>) -> impl std::panic::UnwindSafe
    where
        K: std::panic::UnwindSafe,
    {
        this
    }
    fn traits_5<K>(this: parlour_game_ai::TreeSearch<K>) -> impl std::panic::RefUnwindSafe
    where
        K: std::panic::RefUnwindSafe,
    {
        this
    }
    fn traits_6<K: Clone>(this: parlour_game_ai::TreeSearch<K>) -> impl Clone {
        this
    }
    fn traits_7<K: std::fmt::Debug>(this: parlour_game_ai::TreeSearch<K>) -> impl std::fmt::Debug {
        this
    }
    fn traits_8<K: Default>(this: parlour_game_ai::TreeSearch<K>) -> impl Default {
        this
    }
    fn traits_9<G: parlour_game_core::Game, K: parlour_game_ai::Guide<G>>(
        this: parlour_game_ai::TreeSearch<K>,
    ) -> impl parlour_game_ai::Agent<G> {
        this
    }
}
