//! Pictures for papers, as SVG and DOT. `docs/pictures.md` shows each kind.
//!
//! Exact arithmetic decides what a picture shows. Floating point only says where the ink goes.
//!
//! ```
//! use ostro::draw::{self, Format};
//!
//! let golden = "golden".parse()?;
//! assert!(draw::keys(&golden, &2.into())?.contains("has no valid move"));
//! assert!(draw::reader(&golden, &2.into(), Format::Dot)?.starts_with("digraph"));
//! # Ok::<(), ostro::Error>(())
//! ```

mod canvas;
mod game;
mod graph;
mod keys;
mod plot;
mod reader;
mod staircase;
mod stamp;

pub use game::game;
pub use keys::keys;
pub use reader::reader;
pub use staircase::Staircase;
pub use stamp::save;

/// The language of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A finished picture.
    Svg,
    /// A graph for Graphviz to lay out.
    Dot,
}

impl Format {
    /// The most nodes and the most moves in a graph.
    fn limits(self) -> [usize; 2] {
        match self {
            Self::Svg => [100, 400],
            Self::Dot => [10_000, 100_000],
        }
    }

    fn too_large(self, graph: &str, nodes: &str) -> crate::Error {
        let limit = |format: Self| {
            let [most_nodes, most_moves] = format.limits();
            format!("{most_nodes} {nodes} and {most_moves} moves")
        };
        crate::Error::Limit(match self {
            Self::Svg => format!(
                "{graph} is past the limit of {} for SVG; DOT takes {}",
                limit(self),
                limit(Self::Dot)
            ),
            Self::Dot => format!("{graph} is past the limit of {} for DOT", limit(self)),
        })
    }
}
