//! Recomputes the findings of the script induct.py.
