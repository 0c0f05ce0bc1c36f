//! The commands, as users run them.

#[path = "../support/mod.rs"]
mod support;

mod commands;
mod draw;
mod folder;
mod game;
mod input;
mod least;
mod manual;
mod setup;
mod verify;
mod walnut;
