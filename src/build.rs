//! Lists the Lean library for embedding, so that an installed binary can write it out anywhere.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut files: Vec<String> = [
        "lakefile.toml",
        "lake-manifest.json",
        "lean-toolchain",
        "Inekoalaty.lean",
    ]
    .map(Into::into)
    .into();
    collect("Inekoalaty", &mut files)?;
    files.sort();
    let entry = |file: &String| {
        format!(
            "({file:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/lean/\", {file:?}))),\n"
        )
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    println!("cargo::rerun-if-changed=lean/Inekoalaty");
    fs::write(
        out.join("library.rs"),
        format!("&[\n{}]", files.iter().map(entry).collect::<String>()),
    )
}

fn collect(folder: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(Path::new("lean").join(folder))? {
        let entry = entry?;
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            collect(&path, files)?;
        } else if path.ends_with(".lean") {
            files.push(path);
        }
    }
    Ok(())
}
