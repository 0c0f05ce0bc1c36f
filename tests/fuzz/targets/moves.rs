//! Files of moves.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(file) = ostro::game::file::read(bytes) {
        file.game.certificate();
    }
});
