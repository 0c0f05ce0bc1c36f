//! The notation of games.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = ostro::game::Game::parse(text) {
        game.solve();
    }
});
