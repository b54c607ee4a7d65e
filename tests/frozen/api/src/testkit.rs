//! `parlour-game-testkit`.

mod breach {
    fn fields(this: parlour_game_testkit::Breach) {
        let parlour_game_testkit::Breach { problem, setup, moves, .. } = this;
        let _: String = problem;
        let _: String = setup;
        let _: Vec<String> = moves;
    }
    fn traits_1(
        this: parlour_game_testkit::Breach,
    ) -> impl Send
    + Sync
    + Unpin
    + std::panic::UnwindSafe
    + std::panic::RefUnwindSafe
    + Clone
    + std::fmt::Debug
    + PartialEq
    + Eq
    + std::fmt::Display
    + std::error::Error {
        this
    }
}

mod kit {
    fn fields(this: parlour_game_testkit::Kit) {
        let parlour_game_testkit::Kit { games, seed, .. } = this;
        let _: usize = games;
        let _: u64 = seed;
    }
    fn for_view<V: parlour_game_view::View>() -> parlour_game_testkit::Kit {
        <parlour_game_testkit::Kit>::for_view::<V>()
    }
    fn check<V: parlour_game_view::View + Clone + PartialEq>(
        this: &parlour_game_testkit::Kit,
    ) -> Result<(), parlour_game_testkit::Breach> {
        <parlour_game_testkit::Kit>::check::<V>(this)
    }
    fn traits_1(
        this: parlour_game_testkit::Kit,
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

use parlour_game_testkit::conformance as _;
