//! The axiom audit passes clean modules, and fails on each way of smuggling in an axiom.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{Run, lean};

/// Modules that each rest on a forbidden axiom: the name, the text, and the complaint expected.
const PLANTED: [(&str, &str, &str); 7] = [
    (
        "Sorry",
        "theorem unfinished : 1 = 2 := sorry",
        "unfinished rests on the forbidden axiom sorryAx",
    ),
    (
        "Native",
        "theorem compiled : 2 + 2 = 4 := by native_decide",
        "rests on the forbidden axiom compiled._native.native_decide",
    ),
    (
        "Unused",
        "axiom extra : False",
        "extra rests on the forbidden axiom extra",
    ),
    (
        "Private",
        "private theorem hidden : 1 = 2 := sorry",
        "hidden rests on the forbidden axiom sorryAx",
    ),
    (
        "Field",
        "import Outside\ndef Packets := List Packet",
        "Packets rests on the forbidden axiom inField",
    ),
    (
        "Constructor",
        "import Outside\ndef first : Choice := .plain",
        "first rests on the forbidden axiom inConstructor",
    ),
    (
        "Opaque",
        "import Outside\ntheorem same : sealed = sealed := rfl",
        "same rests on the forbidden axiom inOpaque",
    ),
];

/// A module that is imported, but not audited itself. Whether `#print axioms` sees the axiom inside
/// a structure depends on the order of names, and with this name it does not.
const OUTSIDE: &str = "
axiom inField : Nat
structure Packet where
  item : Fin inField
axiom inConstructor : Nat
inductive Choice where
  | plain
  | odd (item : Fin inConstructor)
axiom inOpaque : Nat
noncomputable opaque sealed : Nat := inOpaque
";

const CLEAN: &str = "import Outside
theorem standard (p : Prop) : p ∨ ¬ p := Classical.em p
theorem computed : 2 + 2 = 4 := by decide +kernel
";

/// Compiles a module in `folder`, where it can import the library and the modules before it.
fn compile(folder: &Path, module: &str, text: &str) -> Run {
    let file = folder.join(module.replace('.', "/")).with_extension("lean");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, text).unwrap();
    Run::of(
        Command::new("lake")
            .args(["env", "lean"])
            .arg(&file)
            .arg("--root")
            .arg(folder)
            .arg("-o")
            .arg(file.with_extension("olean"))
            .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("lean"))
            .env("LEAN_PATH", folder),
    )
}

#[test]
fn only_the_three_standard_axioms_pass() {
    lean::check("import Inekoalaty\n#audit_axioms Inekoalaty").unwrap();

    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    compile(folder, "Outside", OUTSIDE).succeeds();
    compile(folder, "Clean.Proofs", CLEAN).succeeds();
    compile(folder, "Blank", "").succeeds();
    let mut imports = String::from("import Inekoalaty.Audit\nimport Clean.Proofs\nimport Blank\n");
    for (name, text, _) in PLANTED {
        compile(folder, &format!("Planted.{name}"), text).succeeds();
        imports += &format!("import Planted.{name}\n");
    }
    let audit = |commands: &str| compile(folder, "Root", &format!("{imports}{commands}"));

    audit("#audit_axioms Clean").succeeds();

    let commands = PLANTED.map(|(name, ..)| format!("#audit_axioms Planted.{name}\n"));
    let planted = audit(&commands.concat());
    for (.., complaint) in PLANTED {
        planted.fails(1, complaint);
    }
    audit("#audit_axioms Clean Planted").fails(1, "forbidden axiom inField");

    // A prefix is whole parts of a module's name.
    let empty = audit("#audit_axioms Clean Absent\n#audit_axioms Blank\n#audit_axioms Cle");
    for prefix in ["Absent", "Blank", "Cle"] {
        empty.fails(1, &format!("no imported module under {prefix} declares"));
    }
}

/// A module that the root left out would escape the library's audit.
#[test]
fn the_root_imports_every_module() {
    let root = include_str!("../../lean/Inekoalaty.lean");
    let package = concat!(env!("CARGO_MANIFEST_DIR"), "/lean/");
    let files = walkdir::WalkDir::new(format!("{package}Inekoalaty"));
    let modules = files.into_iter().filter_map(|entry| {
        let path = entry.unwrap().into_path();
        let file = path.to_str()?.strip_prefix(package)?;
        let module = file.strip_suffix(".lean")?;
        Some(format!("import {}", module.replace('/', ".")))
    });
    let mut expected: Vec<String> = modules.collect();
    expected.sort();
    expected.extend(["".into(), "#audit_axioms Inekoalaty".into()]);
    assert_eq!(root.lines().collect::<Vec<_>>(), expected);
}
