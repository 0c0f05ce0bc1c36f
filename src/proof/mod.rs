//! Evidence: an answer becomes a certificate, then a Lean module, then a folder that others re-check.

pub mod certificate;
pub mod certify;
pub mod error;
pub mod files;
pub mod folder;
pub mod lean;
pub mod verify;
