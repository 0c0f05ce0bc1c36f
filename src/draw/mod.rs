//! Pictures, as SVG and DOT.
