//! The notation of games.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A numeral of 3 to 7 digits is a large game within the limits, which would take all the time.
    let mut numerals = text.split(|letter: char| !letter.is_ascii_digit());
    if numerals.any(|numeral| (3..8).contains(&numeral.len())) {
        return;
    }
    if let Ok(game) = ostro::game::Game::parse(text) {
        game.solve();
    }
});
